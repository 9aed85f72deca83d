"""What the tests and the soak of unattended running share."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

from scalewatch.api.scheduling.claims import claim_due
from scalewatch.domain.config.experiment import Experiment
from scalewatch.domain.measured.scheduling import ScheduledFile
from scalewatch.readers.folder import ListedExperiment
from scalewatch.store.connection.address import address_of
from scalewatch.store.connection.store import Store
from scalewatch.store.scheduling import leases, slots


@contextmanager
def receiver(*first_answers):
    """A local HTTP server for alerts: its address, and each answer that it gave with the alert."""
    answers, seen = list(first_answers), []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            alert = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            seen.append((answers.pop(0) if answers else 200, alert))
            self.send_response(seen[-1][0])
            self.end_headers()

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"json://bot:alert-pw-9@127.0.0.1:{server.server_port}/", seen
        finally:
            server.shutdown()


def listed(name, address=None, cron="0 0 1 1 *", **schedule):
    settings = {"cluster": {"address": address}, "schedule": {"cron": cron, **schedule}}
    experiment = Experiment(service="svc", name=name, workers=[1], workload={"function": "a:b"}, **settings)
    scheduled_file = ScheduledFile(name, "svc", name, cron, grace=experiment.schedule.grace)
    return ListedExperiment(scheduled_file, experiment, experiment.schedule)


def race(url, number):
    """A scheduler whose jobs do nothing: the names of the experiments that it got."""
    store, folder, got = Store(address_of(url)), [listed(f"e{n}", f"host-{n}:1") for n in range(number)], []
    while True:
        with store.writing() as transaction:
            claims, _ = claim_due(transaction, Path("folder"), folder, 4)
        if not claims:
            return got
        for claim in claims:
            got.append(claim.listed.scheduled_file.experiment)
            with store.writing() as transaction:
                slots.end_slot(transaction, claim.slot, "complete")
                leases.end_lease(transaction, claim.lease)
