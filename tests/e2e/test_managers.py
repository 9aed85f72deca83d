"""Clusters that a manager starts."""

import subprocess
from pathlib import Path

import pytest

from tests.support.commands import COMMAND, eventually, experiment, processes_in, sql

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("forking")]

MANAGER = """
from dask_jobqueue.local import LocalCluster
class Noting(LocalCluster):
    def __init__(self, image, token, limit=99, cores=1):
        self.image, self.limit = image, limit
        assert len(token) > 3, "refused " + token
        loopback = {"host": "127.0.0.1", "dashboard": False, "dashboard_address": "127.0.0.1:0"}
        extra = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        network = {"scheduler_options": loopback, "worker_extra_args": extra}
        super().__init__(cores=cores, memory="1GB", nanny=cores > 1, **network)
    def scale(self, n):
        n and print(n, file=open(self.image + ".log", "a"), flush=True)
        super().scale(min(n, self.limit))
    def close(self, *arguments):
        super().close(*arguments)
        print("closed", file=open(self.image + ".log", "a"), flush=True)
"""
COUNTS = """
def run(trial):
    total = trial.client.run_on_scheduler(lambda dask_scheduler: len(dask_scheduler.workers))
    assert total == trial.workers
    return trial.client.map(time.sleep, [0.01] * 4, pure=False)
"""


def managed(folder, code, top, settings="", options=""):
    (folder / "manager.py").write_text(MANAGER)
    options = f'{{ image = "etl-{{version}}", token = "written-out"{options} }}'
    return experiment(folder, code, top, f'[cluster]\nclass = "manager.Noting"\noptions = {options}\n{settings}')


def test_each_version_has_its_own_cluster_and_each_count_is_visited_once(cli, tmp_path):
    path = managed(tmp_path, COUNTS, "workers = [1, 2]\nrepeats = 2", 'resize = "once"')
    fits = cli("run", path, "--version", "a", "--version", "b", "--json").json
    assert [Path(f"etl-{version}.log").read_text().split() for version in "ab"] == [["2", "1", "closed"]] * 2
    assert sql("scalewatch.db", "SELECT count(*) FROM trials WHERE kind = 'warm-up'") == [(2,)]
    assert fits[0]["series"]["environment"].endswith("Noting")
    assert b"written-out" not in Path("scalewatch.db").read_bytes()
    assert processes_in(tmp_path) == []


def test_fresh_workers_are_warmed_up(cli, tmp_path):
    cli("run", managed(tmp_path, COUNTS, "workers = [1, 2]\nrepeats = 3"))
    trials = sql("scalewatch.db", "SELECT kind, workers FROM trials ORDER BY trial")
    grown = [place for place in range(1, len(trials)) if trials[place].workers > trials[place - 1].workers]
    assert {trials[place].kind for place in (0, *grown)} == {"warm-up"}
    assert grown
    assert Path("etl-unversioned.log").read_text().split()[:3] == ["2", "1", "2"]


def test_a_cluster_that_is_never_resized_keeps_its_workers_and_pauses_the_spare_ones(cli, tmp_path):
    code = """
    def run(trial):
        assert trial.client.run_on_scheduler(lambda dask_scheduler: len(dask_scheduler.workers)) == 2
        return trial.client.map(time.sleep, [0.05] * 4, pure=False)
    """
    cli("run", managed(tmp_path, code, "workers = [1, 2]\nrepeats = 2", 'resize = "never"'))
    assert Path("etl-unversioned.log").read_text().split() == ["2", "closed"]
    assert sql("scalewatch.db", "SELECT workers FROM trials WHERE kind = 'warm-up'") == [(2,)]
    used = "SELECT DISTINCT workers, count(DISTINCT worker) FROM tasks JOIN trials USING (trial) GROUP BY trial"
    assert sorted(sql("scalewatch.db", used)) == [(1, 1), (2, 2)]


def test_a_job_may_hold_several_workers(cli, tmp_path):
    code = "def run(trial):\n    return trial.client.map(time.sleep, [0.05] * 4, pure=False)"
    cli("run", managed(tmp_path, code, "workers = [1, 2]\nrepeats = 1", options=", cores = 2"))
    used = "SELECT DISTINCT workers, count(DISTINCT worker) FROM tasks JOIN trials USING (trial) GROUP BY trial"
    assert sorted(sql("scalewatch.db", used)) == [(1, 1), (2, 2)]


ENDS_ITS_WORKER = """
def end():
    if {always} or not os.path.exists("ended"):
        open("ended", "w").close()
        os._exit(1)
def run(trial):
    return trial.client.submit(end, pure=False)
"""


def test_a_trial_that_loses_a_worker_is_tried_again(cli, tmp_path):
    cli("run", managed(tmp_path, ENDS_ITS_WORKER.format(always=False), "workers = [1]\nrepeats = 1\nwarmup = 0"))
    statuses = [status for (status,) in sql("scalewatch.db", "SELECT status FROM trials ORDER BY trial")]
    assert (statuses[0], set(statuses[1:])) == ("discarded", {"ok"})


def test_a_trial_that_loses_a_worker_twice_fails(cli, tmp_path):
    path = managed(tmp_path, ENDS_ITS_WORKER.format(always=True), "workers = [1]\nrepeats = 1\nwarmup = 0")
    assert "wall time outlasts" in " ".join(cli("run", path, status=3).err.split())


def test_too_few_workers_end_the_wait_and_the_cluster(cli, tmp_path):
    done = cli("run", managed(tmp_path, COUNTS, "workers = [2]", "wait = 2", ", limit = 1"), status=3)
    assert "of the 2 needed, after 2 s" in done.err
    assert Path("etl-unversioned.log").read_text().split() == ["2", "closed"]


@pytest.mark.usefixtures("new_interpreters")
def test_the_cluster_is_closed_after_the_runner_is_killed_and_the_driver_hangs(tmp_path):
    code = "import ctypes\ndef run(trial):\n    open('hung', 'w').close(); ctypes.PyDLL(None).pause()"
    with subprocess.Popen([*COMMAND, "run", managed(tmp_path, code, "workers = [1]")]) as runner:
        eventually(Path("hung").exists)
        runner.kill()
    eventually(lambda: not processes_in(tmp_path))
    assert Path("etl-unversioned.log").read_text().split() == ["1", "closed"]


def test_a_label_cannot_reach_a_job_script(cli, tmp_path):
    assert (
        "would reach a shell"
        in cli("run", managed(tmp_path, COUNTS, "workers = [1]"), "--version", "a;b", status=2).err
    )
