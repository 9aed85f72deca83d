"""Workers on hosts of their own, behind a slow link and a broken one."""

import subprocess
from pathlib import Path

import pytest

from tests.support.clusters import running_cluster, state
from tests.support.commands import COMMAND, eventually, experiment, scalewatch, sql
from tests.support.hosts import BRIDGE, two_hosts

pytestmark = pytest.mark.clusters

# Whichever worker joins the parts fetches the other's 2 MB.
JOINS = """
def make(_):
    time.sleep(0.5)
    return os.urandom(1_000_000)
def join(parts):
    return sum(map(len, parts))
def run(trial):
    return dask.delayed(join)([dask.delayed(make)(part) for part in range(4)])
"""
BURNS = """
def burn(_):
    until = time.thread_time() + 0.5
    while time.thread_time() < until:
        pass
def run(trial):
    return trial.client.map(burn, range(4), pure=False)
"""
# The third trial lasts until the link is cut.
STALLS = """
def run(trial):
    print(file=open("trials", "a"), flush=True)
    if len(open("trials").read()) == 3:
        futures = trial.client.map(time.sleep, [5] * 4, pure=False)
        open("stalled", "w").close()
        return futures
    return trial.client.map(time.sleep, [0.1] * 4, pure=False)
"""
TRIALS = "SELECT trial, status, wall_seconds FROM trials ORDER BY trial"


@pytest.fixture
def cluster():
    with two_hosts() as hosts, running_cluster(0, host=BRIDGE) as cluster:
        cluster.hosts = hosts
        yield cluster


def add_workers(cluster, hosts):
    for host in hosts:
        cluster.add_worker(host=host.address, prefix=host.prefix)
    cluster.client.wait_for_workers(len(hosts))


def on(cluster, folder, code, top):
    return experiment(folder, code, top, f'[cluster]\naddress = "{cluster.address}"\nwait = 20')


def test_containers_of_one_machine_are_no_foreign_load_to_each_other(cluster, tmp_path):
    add_workers(cluster, cluster.hosts)
    assert len(set(cluster.client.run(lambda: __import__("socket").gethostname()).values())) == 2
    scalewatch("run", on(cluster, tmp_path, BURNS, "workers = [2]\nrepeats = 3"))
    assert sql("scalewatch.db", "SELECT min(foreign_cpu_share) FROM trials")[0][0] < 0.2


def test_a_slow_link_is_explained_as_transfer(cluster, tmp_path):
    add_workers(cluster, cluster.hosts)
    for host in cluster.hosts:
        host.limit("8mbit")
    scalewatch("run", on(cluster, tmp_path, JOINS, "workers = [1, 2]\nrepeats = 3"))
    (explanation,) = scalewatch("explain", "svc", "--json").json
    (finding,) = explanation["findings"]
    assert (finding["pattern"], finding["group"]) == ("transfer", "join")
    # 2 MB at 8 Mbit/s, for which one worker waits and the other idles.
    assert finding["seconds"] == pytest.approx(2, rel=0.2)
    assert [count["breakdown"]["transfer"] for count in explanation["by_workers"]] == pytest.approx([0, 1], rel=0.2)


def test_a_worker_that_is_cut_off_loses_no_trial_and_frees_the_rest(cluster, tmp_path):
    add_workers(cluster, cluster.hosts)
    path = on(cluster, tmp_path, STALLS, "workers = [2]\nrepeats = 4\nwarmup = 0\ntimeout = 20")
    with subprocess.Popen([*COMMAND, "run", path], stderr=subprocess.PIPE, text=True) as run:
        eventually(Path("stalled").exists)
        before = sql("scalewatch.db", TRIALS)
        cluster.hosts[1].cut_off()
        said = run.communicate(timeout=300)[1]
    assert (run.returncode, "bug in scalewatch" in said) == (3, False)
    after = sql("scalewatch.db", TRIALS)
    assert (len(before), after[:2]) == (2, before)
    assert "ok" not in {trial.status for trial in after[2:]}
    eventually(lambda: state(cluster) == (1, 1, []))
    assert cluster.client.submit(abs, -3).result(10) == 3


def test_a_runner_that_is_cut_off_loses_no_trial_and_frees_the_cluster(cluster, tmp_path):
    of_workers, of_runner = cluster.hosts
    add_workers(cluster, [of_workers] * 2)
    path = on(cluster, tmp_path, STALLS, "workers = [1]\nrepeats = 4\nwarmup = 0")
    with subprocess.Popen([*of_runner.prefix, *COMMAND, "run", path], stderr=subprocess.PIPE, text=True) as run:
        eventually(Path("stalled").exists)
        before = sql("scalewatch.db", TRIALS)
        assert state(cluster)[:2] == (1, 1)
        of_runner.cut_off()
        eventually(lambda: state(cluster) == (2, 2, []), seconds=40)
        said = run.communicate(timeout=300)[1]
    assert (run.returncode, "bug in scalewatch" in said) == (3, False)
    assert (len(before), sql("scalewatch.db", TRIALS)[:2]) == (2, before)
    assert "Cannot reach a Dask scheduler" in said
    scalewatch("run", path)
