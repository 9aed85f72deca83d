"""Sweeps on a cluster that already runs, and that others use."""

import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import cloudpickle
import pytest
from distributed import Event, get_client

from tests.support.clusters import running_cluster, state
from tests.support.commands import COMMAND, eventually, experiment, sql
from tests.support.programs import free_port

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("forking")]

HOLDS = """
import pathlib
def hold(flag):
    pathlib.Path(flag).touch()
def run(trial):
    if not pathlib.Path("held").exists():
        trial.client.submit(hold, os.path.abspath("held")).result()
        time.sleep(600)
    return trial.client.map(time.sleep, [0.01] * 4, pure=False)
"""
ONCE = "workers = [1]\nrepeats = 1\nwarmup = 0"


@pytest.fixture(scope="module")
def cluster():
    with running_cluster(3) as cluster, cluster.client.as_current():
        yield cluster


WHOLE = (3, 3, [])


def on(cluster, folder, code, top=ONCE, workload="", settings=""):
    return experiment(folder, code, top, f'{workload}\n[cluster]\naddress = "{cluster.address}"\n{settings}')


@contextmanager
def measuring(path):
    with subprocess.Popen([*COMMAND, "run", path], stderr=subprocess.PIPE, text=True) as runner:
        try:
            yield runner
        finally:
            runner.kill()


def test_every_kind_of_work_gets_n_workers_and_the_cluster_is_left_as_found(cluster, cli, tmp_path, monkeypatch):
    code = """
    import dask.array as da, dask.dataframe as dd, pandas as pd
    from distributed import Client, worker_client
    from lib.more import triple
    def nested():
        with worker_client() as inner:
            return inner.submit(abs, -4).result()
    def late(_):
        import helper
        return helper.NAME + os.environ["MY_KEY"][:2]
    def run(trial):
        client = trial.client
        with Client(name="mine", set_as_default=False) as mine:
            seen = len(mine.nthreads()), len(client.scheduler_info()["workers"]), mine.submit(triple, 1).result()
        held = client.scatter([1, 2, 3], hash=False)
        assert (*seen, len(set(sum(map(tuple, client.who_has(held).values()), ())))) == (2, 2, 3, 2)
        assert client.submit(late, trial).result() == "helperhu"
        assert client.submit(nested).result() == 4
        client.publish_dataset(**{trial.id: held[0]})
        table = dd.from_pandas(pd.DataFrame({"a": range(99)}), npartitions=6).shuffle("a", shuffle_method="p2p")
        return table, da.ones((16, 16), chunks=(2, 16)).rechunk((16, 2), method="p2p").sum()
    """
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib" / "more.py").write_text("def triple(x):\n    return 3 * x")
    (tmp_path / "helper.py").write_text("NAME = 'helper'")
    monkeypatch.setenv("MY_KEY", "hunter22")
    theirs = cluster.client.submit(pow, 2, 5)
    cluster.client.publish_dataset(theirs=theirs)
    path = on(cluster, tmp_path, code, "workers = [2]\nrepeats = 2", 'include = ["lib/"]\npass_env = ["MY_*"]')
    (fit,) = cli("run", path, "--json").json
    assert fit["series"]["environment"].endswith("running")
    assert sql("scalewatch.db", "SELECT count(DISTINCT worker), count(DISTINCT tasks) FROM tasks, trials") == [(2, 1)]
    assert (state(cluster), theirs.result(), cluster.client.list_datasets()) == (WHOLE, 32, ("theirs",))

    def left():
        import os

        return [*{"job", "lib", "helper"} & sys.modules.keys(), *os.environ.keys() & {"MY_KEY"}]

    eventually(lambda: not any(cluster.client.run(left).values()), 5)


def test_another_clients_work_gets_the_workers_back_and_the_trial_is_tried_again(cluster, tmp_path):
    with measuring(on(cluster, tmp_path, HOLDS)) as runner:
        eventually(Path("held").exists)
        assert (state(cluster)[:2], len(cluster.client.nthreads())) == ((1, 1), 3)
        futures = cluster.client.map(lambda _: __import__("time").sleep(0.3) or __import__("os").getpid(), range(9))
        assert len(set(cluster.client.gather(futures))) == 3
        assert runner.wait(60) == 0, runner.stderr.read()
    assert sql("scalewatch.db", "SELECT status, attempt FROM trials ORDER BY trial") == [("discarded", 1), ("ok", 2)]


class Submitter:
    def submit(self):
        return get_client().submit(abs, -5, pure=False).result()


@pytest.mark.parametrize("work", ["scatter", "direct", "actor"])
def test_giving_way_is_bounded(cluster, tmp_path, work):
    cloudpickle.register_pickle_by_value(sys.modules[__name__])
    actor = cluster.client.submit(lambda: Submitter(), actor=True).result()
    with measuring(on(cluster, tmp_path, HOLDS, settings="retries = 0")) as runner:
        eventually(Path("held").exists)
        if work == "actor":
            assert actor.submit().result(30) == 5
        else:
            cluster.client.scatter(7, direct=work == "direct")
        assert (runner.wait(60), "raise cluster.retries" in runner.stderr.read()) == (3, True)


def test_a_busy_cluster_is_not_taken(cluster, cli, tmp_path):
    busy = cluster.client.submit(lambda: Event("go").wait())
    done = cli("run", on(cluster, tmp_path, HOLDS, settings="wait = 1"), status=3)
    Event("go", cluster.client).set()
    assert ("kept the cluster busy" in done.err, Path("held").exists(), busy.result()) == (True, False, True)


def test_a_second_runner_waits_and_a_frozen_one_loses_the_cluster(cluster, cli, tmp_path):
    with measuring(on(cluster, tmp_path, HOLDS)) as runner:
        eventually(Path("held").exists)
        runner.send_signal(signal.SIGSTOP)
        second = on(cluster, tmp_path / "second", HOLDS, settings="wait = 1")
        assert "Another sweep has held the cluster" in cli("run", second, status=3).err
        eventually(lambda: state(cluster) == WHOLE)
        runner.send_signal(signal.SIGCONT)
        assert runner.wait(60) == 0, runner.stderr.read()


def test_a_killed_runner_leaves_the_cluster_whole(cluster, tmp_path):
    with measuring(on(cluster, tmp_path, HOLDS)):
        eventually(Path("held").exists)
    eventually(lambda: state(cluster) == WHOLE, 15)


def test_a_result_that_another_client_holds_is_not_taken_for_speed(cluster, cli, tmp_path):
    held = cluster.client.submit(abs, -1, key="same")
    held.result()
    code = "def run(trial): return trial.client.submit(abs, -1, key='same')"
    assert "already held the result of the task same" in cli("run", on(cluster, tmp_path, code), status=3).err


def test_a_published_dataset_that_a_trial_reads_stays_also_where_it_failed(cluster, cli, tmp_path):
    futures = cluster.client.map(lambda x: 1 / x, [0, 1])
    futures[0].exception(), futures[1].result()
    cluster.client.publish_dataset(input=futures)
    code = "def run(trial): return trial.client.submit(sum, trial.client.get_dataset('input'))"
    assert "ZeroDivisionError" in cli("run", on(cluster, tmp_path, code), status=3).err
    assert "input" in cluster.client.list_datasets()


def test_a_script_and_a_command_run_there(cluster, cli, tmp_path):
    Path("script.py").write_text(
        "from distributed import Client\nc = Client()\nc.gather(c.map(abs, range(len(c.nthreads()))))"
    )
    Path("say.sh").write_text('echo "rate $1"')
    start = (
        f'service = "svc"\nworkers = [2]\nrepeats = 1\nwarmup = 0\ncluster.address = "{cluster.address}"\n[workload]\n'
    )
    Path("a.toml").write_text(start + 'command = "python script.py"\ndask = true')
    Path("b.toml").write_text(
        start + 'command = "sh say.sh {workers}"\nmetric = { kind = "throughput", pattern = "rate (.)" }'
    )
    cli("run", "a.toml")
    cli("run", "b.toml")
    (script, command) = sql("scalewatch.db", "SELECT tasks, value FROM trials ORDER BY trial")
    assert (script.tasks, tuple(command)) == (2, (None, 2))


def test_unfit_workers_are_named(cli, tmp_path):
    (tmp_path / "site" / "etl-1.0.dist-info").mkdir(parents=True)
    (tmp_path / "site" / "etl-1.0.dist-info" / "METADATA").write_text("Name: etl\nVersion: 1.0")
    (tmp_path / "site" / "job.py").write_text("# another module")
    with running_cluster(0) as cluster:
        cluster.add_worker(PYTHONPATH=str(tmp_path / "site"))
        cluster.client.wait_for_workers(1)
        path = on(cluster, tmp_path / "a", HOLDS, ONCE + '\nversion = { package = "etl" }')
        assert "has its own module job" in cli("run", path, status=3).err
        path.with_name("job.py").rename(path.with_name("other.py"))
        path.write_text(path.read_text().replace("job.py", "other.py"))
        assert "is 2.0, but etl 1.0 is installed" in cli("run", path, "--version", "2.0", status=2).err
        cluster.add_worker(threads=2)
        cluster.client.wait_for_workers(2)
        assert "mixed hardware (1 × " in cli("run", path, "--workers", 2, status=3).err

        def age(dask_scheduler):
            next(iter(dask_scheduler.workers.values())).versions["packages"]["distributed"] = "2020.1.0"

        cluster.client.run_on_scheduler(age)
        assert "has distributed 2020.1.0, but the driver has" in cli("run", path, status=3).err


def test_workers_that_differ_are_measured_only_where_that_is_allowed(cli, tmp_path):
    code = "def run(trial): return trial.client.map(time.sleep, [0.05] * 6, pure=False)"
    top = "workers = [2]\nrepeats = 1\nwarmup = 0"
    with running_cluster(1) as cluster:
        cluster.add_worker(threads=2)
        cluster.client.wait_for_workers(2)
        refused = cli("run", on(cluster, tmp_path, code, top), status=3)
        assert "set cluster.allow_mixed_hardware = true" in refused.err
        assert sql("scalewatch.db", "SELECT count(*) FROM trials") == [(0,)]
        cli("run", on(cluster, tmp_path, code, top, settings="allow_mixed_hardware = true"))
    assert sql("scalewatch.db", "SELECT status, workers FROM trials") == [("ok", 2)]
    assert sql("scalewatch.db", "SELECT count(DISTINCT worker) FROM tasks") == [(2,)]


def test_an_unreachable_scheduler_is_named(cli, tmp_path):
    settings = f'[cluster]\naddress = "tcp://127.0.0.1:{free_port()}"\nconfig.distributed.comm.timeouts.connect = "1s"'
    assert (
        "Cannot reach a Dask scheduler at tcp://127"
        in cli("run", experiment(tmp_path, HOLDS, ONCE, settings), status=3).err
    )
