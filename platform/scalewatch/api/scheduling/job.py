"""One slot of a scheduled experiment, in a process of its own that ends with its scheduler."""

import json
import os
import signal
import sys
import threading
from functools import partial
from pathlib import Path

from scalewatch.api.answers.drift import drift
from scalewatch.api.data.prune import prune
from scalewatch.api.measuring.lease import HeldLease, patiently
from scalewatch.api.measuring.request import RunRequest
from scalewatch.api.measuring.run import run
from scalewatch.api.scheduling.notify import routes
from scalewatch.domain.answers.drift import Drift
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.config.experiment import ExperimentFile
from scalewatch.domain.errors import LeaseLostError, RunError, ScalewatchError
from scalewatch.domain.measured.scheduling import ScheduledFile, SlotStatus
from scalewatch.domain.measured.sweep import Progress, SweepStatus
from scalewatch.readers.experiment import read_experiment
from scalewatch.runner.runner import Runner
from scalewatch.schedule.alerts import drift_alerts, drift_subject, unconfirmed
from scalewatch.store.connection.address import address_of
from scalewatch.store.connection.store import Store, Transaction
from scalewatch.store.scheduling.alerts import add_alert, subjects
from scalewatch.store.scheduling.leases import DIED
from scalewatch.store.scheduling.recovery import latest_sweeps
from scalewatch.store.scheduling.slots import end_slot, ended_sweeps


class _Job:
    def __init__(self, holding: HeldLease, slot: int, file: ExperimentFile) -> None:
        self._holding, self._slot, self._file, self._experiment = holding, slot, file, file.experiment

    def run(self) -> SlotStatus:
        """Each step first looks at what is stored, so that a slot can be taken up anywhere."""
        experiment, store = self._experiment, self._holding.store
        if not self._ended() and experiment.schedule.only_new_versions and self._is_known():
            return SlotStatus.SKIPPED
        if not self._ended():
            self._sweep()
        if len(self._ended()) == 1 and any(map(unconfirmed, self._drifts())):
            _note("Measuring again, to confirm a change")
            self._sweep()
        for found in self._drifts():
            self._holding.write(partial(self._raise, found))
        if seconds := experiment.schedule.prune_after:
            prune(store, Selection(experiment.service, experiment.name), seconds)
        return SlotStatus.COMPLETE

    def _sweep(self) -> None:
        def report(progress: Progress) -> None:
            _note(f"{self._experiment.service} / {self._experiment.name}: {progress.step}")

        run(self._holding.store, RunRequest(self._file.path, resume=True), report, self._holding)

    def _ended(self) -> list[str]:
        """The series of each sweep that the slot has completed."""
        sweeps = self._holding.write(lambda transaction: ended_sweeps(transaction, self._slot))
        if failed := [sweep.error for sweep in sweeps if sweep.status == SweepStatus.FAILED]:
            raise RunError(failed[0])
        return [sweep.series_id for sweep in sweeps]

    def _is_known(self) -> bool:
        with Runner(self._file) as runner:
            label = runner.version()
        latest = self._holding.write(lambda transaction: latest_sweeps(transaction, self._experiment, [label]))
        return bool(latest) and max(latest, key=lambda one: one.key.id).status == SweepStatus.COMPLETE

    def _drifts(self) -> list[Drift]:
        selections = [Selection(self._experiment.service, series=series) for series in set(self._ended())]
        return patiently(lambda: [one for s in selections for one in drift(self._holding.store, s, None, None)], _note)

    def _raise(self, found: Drift, transaction: Transaction) -> None:
        schedule, entry = self._experiment.schedule, ScheduledFile("", found.service, found.experiment)
        for alert in drift_alerts(found, subjects(transaction, drift_subject(found)), schedule.dashboard):
            add_alert(transaction, entry, alert, routes(schedule.alerts))


def _note(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def _stop(number: int, _: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    sys.exit(128 + number)


def _watch_scheduler(holding: HeldLease) -> None:
    os.read(0, 1)
    holding.cause = DIED
    os.kill(os.getpid(), signal.SIGTERM)


def main() -> None:
    """The order comes on standard input, which keeps the database's password off the command line."""
    signal.signal(signal.SIGTERM, _stop)
    order = json.loads(sys.stdin.readline())
    with HeldLease(Store(address_of(order["database"])), order["lease"], _note, order["slot"]) as holding:
        threading.Thread(target=_watch_scheduler, args=(holding,), daemon=True).start()
        try:
            status, error = _Job(holding, order["slot"], read_experiment(Path(order["file"]))).run(), None
        except LeaseLostError as lost:
            sys.exit(str(lost))
        except ScalewatchError as failure:
            status, error = SlotStatus.FAILED, str(failure)
        except Exception as bug:
            status, error = SlotStatus.FAILED, holding.store.address.hide(f"This is a bug in scalewatch: {bug!r}")
        try:
            holding.write(lambda transaction: end_slot(transaction, order["slot"], status, error))
        except ScalewatchError as failure:
            sys.exit(str(failure))


if __name__ == "__main__":
    main()
