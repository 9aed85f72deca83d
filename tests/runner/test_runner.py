"""One real cluster of four two-thread workers runs the workload that each version names."""

import collections
import itertools
import json
import os
import socket
import sys

import numpy as np
import psutil
import pytest

from scalewatch.domain import limits
from scalewatch.domain.measured.trial import PlannedTrial, TrialKind
from scalewatch.probe.driver.computing import Returned
from scalewatch.readers.experiment import read_experiment
from scalewatch.runner.runner import Runner
from tests.support.commands import experiment, processes_in

# Another interpreter shows whether its Dask and Python can be measured. A worker spills what it holds past 20 MB.
CLUSTER = f"""
[cluster]
threads = 2
memory = "2GB"
config = {{ "distributed.worker.memory.target" = 0.01 }}
python = "{os.environ.get("SERVICE_PYTHON", sys.executable)}"
"""
# Every process of the cluster imports this, so what is slow to import is left to the workloads that use it.
CODE = """
import collections, json, pathlib
import numpy as np, threadpoolctl
from distributed import Lock, Variable, as_completed, fire_and_forget, wait
from helpers import double
from lib.more import triple

def report(value):
    pathlib.Path("report.json").write_text(json.dumps(value))

def nap(*_):
    time.sleep(0.05)

def naps(trial):
    return trial.client.map(nap, range(32))

def views(trial):
    client = trial.client
    scattered = client.scatter(1, broadcast=True)
    client.wait_for_workers(trial.workers)
    seen = client.nthreads(), client.scheduler_info()["workers"], client.run(os.getpid), client.who_has()[scattered.key]
    report([len(view) for view in seen])

def processes(trial):
    report([os.getpid(), trial.client.run_on_scheduler(os.getpid), *trial.client.run(os.getpid).values()])

def blas(trial):
    def threads():
        np.ones((9, 9)) @ np.ones((9, 9))
        return [pool["num_threads"] for pool in threadpoolctl.threadpool_info()]
    report(trial.client.submit(threads).result())

def modules(trial):
    report(dask.delayed(lambda x: triple(x) + trial.workers)(dask.delayed(double)(1)).compute())

def shuffle(trial):
    import dask.dataframe as dd, pandas as pd
    table = dd.from_pandas(pd.DataFrame({"a": np.arange(1000) % 50}), npartitions=8)
    return table.shuffle("a", shuffle_method="p2p")

def rechunk(trial):
    import dask.array as da
    return da.ones((64, 64), chunks=(8, 64)).rechunk((64, 8), method="p2p").sum()

KEPT = []

def clings(trial):
    futures = trial.client.map(nap, range(3))
    KEPT.append(futures)
    trial.client.publish_dataset(cached=futures[0])
    Variable("cached").set(futures[1])
    fire_and_forget(futures[2])
    return futures

def diamond(trial):
    first, second = trial.client.nthreads()
    def on(worker, name, function, *arguments):
        return trial.client.submit(function, *arguments, key=name, workers=[worker])
    time.sleep(0.1)
    source = on(first, "source-1", np.ones, 1_000_000)
    left, right = on(first, "branch-1", nap, source), on(second, "branch-2", nap, source)
    return on(first, "join-1", nap, left, right)

def hungry(trial):
    return trial.client.submit(lambda: np.ones(40_000_000).sum())

def nested(trial):
    return {"a": [dask.delayed(double)(1), 5], "b": (trial.client.submit(double, x) for x in (2, 3))}

def plain(trial):
    return {"a": [2, 5], "b": [4, 6]}

Pair = collections.namedtuple("Pair", "views records")

def awkward(trial):
    return Pair({"a": dask.delayed(double)(1)}.values(), [(1, 2)] * 3)

def records(trial):
    return [(number, number) for number in range(100_000)]

def ignores_errors(trial):
    wait(trial.client.map(lambda x: 1 / x, [0, 1]))

def locked(trial):
    def hold(_):
        with Lock("one"):
            time.sleep(0.1)
        until = time.thread_time() + 0.02
        while time.thread_time() < until:
            pass
    for _ in as_completed(trial.client.map(hold, range(4)), with_results=True):
        pass

def leaves_early(trial):
    KEPT.append(trial.client.submit(time.sleep, 1))
    time.sleep(0.3)

def own_client(trial):
    from distributed import Client
    with Client() as client:
        client.submit(nap).result()

def spills(trial):
    parts = [dask.delayed(np.random.default_rng(seed).random)(5_000_000) for seed in range(4)]
    return dask.delayed(lambda *parts: len(parts))(*parts)

def run(trial):
    return globals()[trial.version](trial)
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("runner")


@pytest.fixture(scope="module")
def runner(folder):
    path = experiment(folder / "here", CODE, "workers = [4]", f'include = ["../lib/"]\n{CLUSTER}')
    (path.parent / "helpers.py").write_text("def double(x):\n    return 2 * x")
    (folder / "lib").mkdir()
    (folder / "lib" / "more.py").write_text("def triple(x):\n    return 3 * x")
    with Runner(read_experiment(path)) as runner:
        runner.start()
        yield runner


@pytest.fixture
def measure(runner):
    def measure(workload, workers, fails=False):
        trial = runner.measure(PlannedTrial(TrialKind.TIMED, workers, 1, 1), workload, None)
        assert bool(trial.error) == fails, trial.error
        assert runner.running
        return trial

    return measure


@pytest.fixture
def reported(measure, folder):
    def reported(workload, workers):
        measure(workload, workers)
        return json.loads((folder / "here" / "report.json").read_text())

    return reported


@pytest.mark.parametrize("workers", [1, 4, 2, 3])
def test_a_trial_has_exactly_its_workers_and_their_threads(measure, workers):
    trial = measure("naps", workers)
    tasks = trial.trace.tasks
    assert set(zip(tasks.worker, tasks.thread, strict=True)) == set(itertools.product(range(workers), (0, 1)))
    assert (trial.usage.workers_used, trial.usage.tasks) == (workers, 32)
    assert trial.usage.hosts == (socket.gethostname(),)


def test_the_workload_sees_only_its_workers(reported):
    assert reported("views", 2) == [2, 2, 2, 2]


def test_driver_scheduler_and_workers_are_separate_processes_on_loopback(reported, folder):
    assert len(set(reported("processes", 4))) == 6
    connections = [connection for process in processes_in(folder) for connection in process.net_connections()]
    listening = [connection for connection in connections if connection.status == psutil.CONN_LISTEN]
    assert {connection.laddr.ip for connection in listening} == {"127.0.0.1"}


def test_blas_has_one_thread(reported):
    assert set(reported("blas", 1)) == {1}


def test_code_in_several_modules_and_a_closure_over_the_trial(reported):
    assert reported("modules", 2) == 8


@pytest.mark.parametrize("workload", ["shuffle", "rechunk"])
def test_peer_to_peer_work_stays_on_the_trials_workers(measure, workload):
    trial = measure(workload, 2)
    assert "shuffle-barrier" in {group.name for group in trial.trace.groups}
    assert set(trial.trace.tasks.worker) <= {0, 1}


def test_nothing_is_reused_however_the_workload_clings_to_it(measure):
    assert [measure("clings", 2).usage.tasks for _ in range(3)] == [3, 3, 3]


def test_the_trace_has_dependencies_transfers_sizes_and_overheads(measure):
    trial = measure("diamond", 2)
    tasks, usage = trial.trace.tasks, trial.usage
    at = {key: place for place, key in enumerate(tasks.keys)}
    needs = {
        key: {tasks.keys[needed] for needed in tasks.dependencies[tasks.offsets[place] : tasks.offsets[place + 1]]}
        for key, place in at.items()
    }
    assert needs == {
        "source-1": set(),
        "branch-1": {"source-1"},
        "branch-2": {"source-1"},
        "join-1": {"branch-1", "branch-2"},
    }
    assert {group.name: group.tasks for group in trial.trace.groups} == {"source": 1, "branch": 2, "join": 1}
    assert tasks.output_bytes[at["source-1"]] == 8_000_000
    assert np.isnan(tasks.transfer_start[at["branch-1"]])
    moved = at["branch-2"]
    assert tasks.stop[at["source-1"]] < tasks.transfer_start[moved] < tasks.transfer_stop[moved] < tasks.start[moved]
    assert tasks.stop[moved] - tasks.start[moved] >= 0.05
    assert 0.1 <= usage.build_seconds < usage.build_seconds + usage.submit_seconds <= usage.first_task_seconds
    assert usage.first_task_seconds == pytest.approx(tasks.start.min())
    assert usage.gather_seconds == pytest.approx(trial.wall - tasks.stop.max())
    assert min(usage.scheduler_cpu_seconds, usage.driver_cpu_seconds, usage.gather_seconds) > 0


def test_lock_waits_cpu_time_and_fetches_are_recorded(measure):
    trial = measure("locked", 2)
    tasks = trial.trace.tasks
    assert all(tasks.stop - tasks.start >= tasks.lock_seconds + 0.1 + 0.02)
    assert (tasks.cpu_seconds.min() >= 0.02, tasks.lock_seconds.max() >= 0.1) == (True, True)
    assert all(tasks.submitted < tasks.start)
    assert trial.usage.fetches >= 5


def test_peak_memory_belongs_to_its_own_trial(measure):
    assert measure("hungry", 1).usage.peak_memory_bytes > measure("naps", 1).usage.peak_memory_bytes + 250e6


def test_collections_and_futures_are_computed_wherever_they_are_returned(measure):
    assert measure("nested", 1).result == measure("plain", 1).result


def test_a_result_keeps_its_types_and_all_its_work_is_done(measure):
    assert measure("awkward", 1).usage.tasks == 1
    pair = collections.namedtuple("Pair", "a b")(collections.Counter("aab"), (1,))
    assert Returned(pair).value() is pair


def test_the_clock_stops_when_a_plain_result_is_returned(measure):
    trial = measure("records", 1)
    assert trial.usage.build_seconds == pytest.approx(trial.wall, rel=0.05)


def test_a_task_that_raises_fails_the_trial_though_the_workload_only_waits(measure):
    trial = measure("ignores_errors", 1, fails=True)
    assert (trial.value, "ZeroDivisionError" in trial.error, "<lambda>" in trial.error) == (None, True, True)


def test_work_left_running_is_counted(measure):
    assert measure("leaves_early", 1).usage.unfinished_tasks == 1


def test_a_workloads_own_client_is_traced(measure):
    assert measure("own_client", 1).usage.tasks == 1


def test_past_the_task_limit_the_totals_remain(measure, monkeypatch):
    monkeypatch.setattr(limits, "TASKS_PER_TRIAL", 31)
    trial = measure("naps", 4)
    assert (trial.trace.tasks, trial.usage.tasks) == (None, 32)
    assert trial.trace.groups[0].compute_seconds >= 32 * 0.05


def test_spills_are_timed(runner, measure):
    assert runner.start().hardware.worker_memory_bytes == 2e9
    tasks = measure("spills", 1).trace.tasks
    assert tasks.spill_write_seconds.sum() > 0
    assert tasks.spill_read_seconds[-1] > 0
