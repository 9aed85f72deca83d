"""Sweeps through dask-jobqueue on a real Slurm."""

import subprocess
from pathlib import Path

import pytest

from tests.support.commands import COMMAND, eventually, experiment, processes_in, scalewatch, sql
from tests.support.slurm import CPUS, slurm_cluster

pytestmark = pytest.mark.clusters

CLUSTER = """
[cluster]
class = "dask_jobqueue.SLURMCluster"
{settings}
[cluster.options]
cores = {cores}
memory = "1GB"
walltime = "{walltime}"
interface = "lo"
scheduler_options = {{ dashboard = false, dashboard_address = "127.0.0.1:0" }}
worker_extra_args = ["--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
"""
SLEEPS = """
def nap(_):
    time.sleep({seconds})
    return "SLURM_JOB_ID" in os.environ
def run(trial):
    open("began", "w").close()
    assert all(trial.client.gather(trial.client.map(nap, range(4), pure=False)))
"""


@pytest.fixture(scope="module")
def _slurm():
    with slurm_cluster() as slurm:
        yield slurm


@pytest.fixture
def slurm(_slurm, monkeypatch):
    monkeypatch.setenv("SLURM_CONF", str(_slurm.config))
    yield _slurm
    _slurm("scancel", "--me")
    eventually(lambda: not _slurm("squeue", "--noheader"))


def on_slurm(folder, top, settings="", seconds=0.5, cores=1, walltime="00:10:00"):
    cluster = CLUSTER.format(settings=settings, cores=cores, walltime=walltime)
    return experiment(folder, SLEEPS.format(seconds=seconds), top, cluster)


def occupy(slurm, cpus):
    """Another user's job. Gives its number."""
    (job,) = slurm(
        "sbatch",
        "--parsable",
        f"--cpus-per-task={cpus}",
        "--mem=1M",
        "--chdir=/",
        "--output=/dev/null",
        "--wrap=sleep 600",
    )
    eventually(lambda: slurm("squeue", "--noheader", "--jobs", job, "--format", "%T") == ["RUNNING"])
    return job


@pytest.mark.parametrize("cores", [1, 2])
def test_a_sweep_finds_the_speedup_and_leaves_no_job(slurm, tmp_path, cores):
    (fit,) = scalewatch("run", on_slurm(tmp_path, "workers = [1, 2, 4]\nrepeats = 2", cores=cores), "--json").json
    assert fit["series"]["environment"].endswith("SLURMCluster")
    walls = dict(sql("scalewatch.db", "SELECT workers, min(wall_seconds) FROM trials GROUP BY workers"))
    assert walls == pytest.approx({1: 2.0, 2: 1.0, 4: 0.5}, rel=0.25)
    eventually(lambda: not slurm.jobs(), seconds=15)


def test_time_in_the_queue_is_no_part_of_a_trial(slurm, tmp_path):
    other = occupy(slurm, CPUS)
    with subprocess.Popen([*COMMAND, "run", on_slurm(tmp_path, "workers = [2]\nrepeats = 1\ntimeout = 5")]) as run:
        eventually(lambda: slurm.jobs() == ["PENDING"] * 2)
        with pytest.raises(subprocess.TimeoutExpired):
            run.wait(10)
        slurm("scancel", other)
    assert run.returncode == 0
    assert sql("scalewatch.db", "SELECT DISTINCT status FROM trials") == [("ok",)]


def test_jobs_that_never_start_are_cancelled(slurm, tmp_path):
    occupy(slurm, CPUS - 1)
    done = scalewatch("run", on_slurm(tmp_path, "workers = [2]", "wait = 15"), status=3)
    assert "1 of the 2 needed, after 15 s. Raise cluster.wait if its jobs are queued" in " ".join(done.err.split())
    eventually(lambda: not slurm.jobs(), seconds=15)


def test_a_sweep_outlasts_its_jobs_wall_time(slurm, tmp_path):
    """Slurm counts whole minutes, and looks every 30 s."""
    path = on_slurm(tmp_path, "workers = [1]\nrepeats = 12", seconds=2, walltime="00:01:00")
    scalewatch("run", path)
    assert "TIMEOUT" in slurm.jobs("TIMEOUT")
    walls = sql("scalewatch.db", "SELECT wall_seconds FROM trials WHERE status = 'ok' AND kind <> 'warm-up'")
    assert [wall for (wall,) in walls] == pytest.approx([8.0] * 12, rel=0.1)


def test_a_killed_run_leaves_no_job(slurm, tmp_path):
    with subprocess.Popen([*COMMAND, "run", on_slurm(tmp_path, "workers = [2]", seconds=100)]) as run:
        eventually(Path("began").exists)
        assert slurm.jobs() == ["RUNNING"] * 2
        run.kill()
    eventually(lambda: not slurm.jobs() and not processes_in(tmp_path))


def test_a_run_killed_in_the_queue_leaves_no_job(slurm, tmp_path):
    occupy(slurm, CPUS)
    with subprocess.Popen([*COMMAND, "run", on_slurm(tmp_path, "workers = [2]")]) as run:
        eventually(lambda: slurm.jobs() == ["PENDING"] * 2)
        run.kill()
    eventually(lambda: not slurm.jobs() and not processes_in(tmp_path))
