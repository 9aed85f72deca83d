"""A running cluster that grows and shrinks with its load."""

import subprocess
import time
from pathlib import Path

import pytest
from distributed import Client, LocalCluster

from tests.support.commands import COMMAND, eventually, experiment, scalewatch, sql

pytestmark = pytest.mark.clusters

# The pause leaves every worker idle for many of the cluster's checks.
PAUSES = """
def run(trial):
    open("began", "w").close()
    time.sleep(2)
    return trial.client.map(time.sleep, [0.25] * 6, pure=False)
"""


@pytest.fixture
def cluster():
    with LocalCluster(n_workers=0, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0") as cluster:
        cluster.adapt(minimum=0, maximum=3, interval="200ms", wait_count=2)
        yield cluster


def on(cluster, folder, top, settings=""):
    return experiment(folder, PAUSES, top, f'[cluster]\naddress = "{cluster.scheduler_address}"\n{settings}')


def test_it_grows_for_a_sweep_keeps_its_workers_and_shrinks_afterwards(cluster, tmp_path):
    scalewatch("run", on(cluster, tmp_path, "workers = [1, 3]\nrepeats = 2"))
    assert sql("scalewatch.db", "SELECT DISTINCT status FROM trials") == [("ok",)]
    assert sql("scalewatch.db", "SELECT count(DISTINCT worker) FROM tasks") == [(3,)]
    eventually(lambda: not cluster.scheduler.workers)


def test_another_client_is_served_and_the_sweep_goes_on(cluster, tmp_path):
    with Client(cluster, set_as_default=False) as other:
        kept = other.submit(pow, 2, 5)
        assert kept.result(60) == 32
        with subprocess.Popen([*COMMAND, "run", on(cluster, tmp_path, "workers = [1, 2]\nrepeats = 2")]) as run:
            eventually(Path("began").exists)
            assert other.gather(other.map(time.sleep, [0.5] * 12, pure=False)) == [None] * 12
        assert (run.returncode, kept.result(10)) == (0, 32)
    statuses = sql("scalewatch.db", "SELECT status, count(*) FROM trials GROUP BY status ORDER BY status")
    assert statuses == [("discarded", 1), ("ok", 5)]


def test_a_maximum_below_the_sweep_is_named(cluster, tmp_path):
    done = scalewatch("run", on(cluster, tmp_path, "workers = [4]", "wait = 2"), status=3)
    assert "Raise the adaptive cluster's maximum" in " ".join(done.err.split())
    eventually(lambda: not cluster.scheduler.workers)
