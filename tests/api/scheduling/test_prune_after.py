"""A scheduler drops old task rows after a slot."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

import scalewatch
from scalewatch.store.connection.address import address_of
from scalewatch.store.connection.store import Store
from tests.support.commands import sql
from tests.support.records import keep, sweep
from tests.support.traces import Task, simulated

DATABASE = "scalewatch.db"
TASKS = [*[Task("map", 0.1)] * 4, Task("merge", 0.5, (0, 1, 2, 3))]


def store_sweep(experiment, version, days_ago):
    started = datetime.now(UTC) - timedelta(days=days_ago)
    trials = [simulated(TASKS, workers) for workers in (1, 2)]
    keep(Store(address_of(DATABASE)), sweep(version, at=started, experiment=experiment), trials)


def schedule_with_its_sweep_done(experiment, settings):
    """Its slot was interrupted right after the last sweep stored, so finishing the slot needs no cluster."""
    Path(f"{experiment}.toml").write_text(
        f'service = "svc"\nworkers = [1, 2]\nworkload.function = "a:b"\n[schedule]\ncron = "0 0 1 1 *"\n{settings}'
    )
    now = f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S.%f}"
    sql(
        DATABASE,
        "INSERT INTO schedule_slot (service, experiment, due_at, started_at, status, lease) "
        "VALUES ('svc', :experiment, :now, :now, 'interrupted', 'ended')",
        experiment=experiment,
        now=now,
    )
    sql(DATABASE, "UPDATE sweep SET slot = (SELECT max(id) FROM schedule_slot) WHERE id = (SELECT max(id) FROM sweep)")


def test_prune_after_drops_only_the_older_task_rows_of_its_own_experiment():
    for experiment, settings in (("pruned", 'prune_after = "30d"'), ("whole", "")):
        store_sweep(experiment, "1.0", days_ago=31)
        store_sweep(experiment, "1.1", days_ago=29)
        schedule_with_its_sweep_done(experiment, settings)
    database = scalewatch.connect()
    fits, (before,) = database.fits(), database.explain(experiment="pruned", version="1.0")

    assert [outcome.status for outcome in database.schedule(".", once=True)] == ["complete", "complete"]

    task_rows = "SELECT experiment, version, count(*) FROM tasks JOIN trials USING (trial) GROUP BY 1, 2 ORDER BY 1, 2"
    assert sql(DATABASE, task_rows) == [("pruned", "1.1", 10), ("whole", "1.0", 10), ("whole", "1.1", 10)]
    (after,) = database.explain(experiment="pruned", version="1.0")
    assert before.findings
    assert (database.fits(), after.findings) == (fits, before.findings)
