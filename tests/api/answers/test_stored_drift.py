"""A drift that was kept is the one that would be derived, whatever was written since."""

import dataclasses
from datetime import UTC, datetime

from scalewatch.api.answers.derive import refit
from scalewatch.api.viewer import Viewer
from scalewatch.store.measurements.sweeps import add_sweeps
from scalewatch.store.measurements.trials import add_trial
from tests.support import records
from tests.support.commands import sql


def test_every_write_renews_or_forgets_it(store, url):
    viewer = Viewer(url)

    def status():
        kept, derived = (viewer.drift(until=until).to_json() for until in (None, "2999-01-01"))
        assert kept == derived
        return viewer.overview(None)[0].status

    rows = []
    for number in range(6):
        labels = {"version": f"1.{number}", "released": f"2026-0{number + 1}-01"}
        rows += records.rows(labels, alpha=0.05 if number < 3 else 0.1, seed=number)
    viewer.import_file(records.table(rows))
    assert (status(), sql(url, "SELECT count(*) FROM drift")) == ("worse", [(1,)])
    for month in (2, 5):
        since = datetime(2026, month, 1, tzinfo=UTC)
        assert viewer.overview(since)[0].status == viewer.drift(since=since)[0].status
    viewer.accept("svc", version="1.3", reason="planned")
    assert status() == "stable"
    viewer.accept("svc", version="1.3", reason="no", undo=True)
    viewer.exclude("svc", version="1.5", reason="noisy")
    assert status() == "worse"
    later = dataclasses.replace(records.sweep("1.6"), series=viewer.series("svc")[0])
    records.keep(store, later, records.curve(alpha=0.05))
    assert (sql(url, "SELECT count(*) FROM drift"), status()) == ([(1,)], "stable")
    with store.writing() as transaction:
        running = dataclasses.replace(records.sweep("1.7"), series=later.series)
        (key,) = add_sweeps(transaction, [running], "running")
        for trial in records.curve(alpha=0.2):
            add_trial(transaction, key.id, trial)
        refit(transaction, key.fit)
    assert (sql(url, "SELECT count(*) FROM drift"), status()) == ([(0,)], "worse")
