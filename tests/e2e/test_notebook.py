"""`record` and `sweep` on a user's own client, Dask's own files, and the example notebook."""

import json
import logging
import os
import signal
import subprocess
import sys
import threading
import time
import zipfile
from pathlib import Path

import dask
import dask.array as da
import nbformat
import pytest
from distributed import Client, LocalCluster, default_client, get_task_stream, performance_report, wait, worker_client
from nbclient import NotebookClient

import scalewatch
from tests.support.commands import eventually, processes_in

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("forking")]


@pytest.fixture(scope="module")
def _cluster():
    with LocalCluster(n_workers=3, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0") as cluster:
        yield cluster


@pytest.fixture
def client(_cluster):
    with Client(_cluster) as opened:
        yield opened


def job(seconds=0.05):
    def load(_):
        time.sleep(seconds)

    def merge(*_):
        time.sleep(2 * seconds)

    return dask.delayed(merge)(*map(dask.delayed(load), range(6)))


def state_of(client):
    """All that must be as it was."""

    def of_scheduler(dask_scheduler):
        names = [*dask_scheduler.plugins, *dask_scheduler.handlers]
        return sorted(name for name in names if "scalewatch" in name), len(dask_scheduler.running)

    return (
        client.run_on_scheduler(of_scheduler),
        client.run(lambda dask_worker: (os.getpid(), "scalewatch" in dask_worker.extensions)),
        default_client(),
        dask.config.get("scheduler-address", None),
        [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGALRM)],
        logging.getLogger("distributed").level,
    )


def test_a_recording_has_the_true_graph_of_its_own_client_only(client, cli):
    before = state_of(client)
    with Client(client.scheduler.address, set_as_default=False) as other, scalewatch.record(client) as recording:
        foreign = other.submit(time.sleep, 0.3)
        job().compute()
        wait(foreign)
    assert state_of(client) == before
    explanation = recording.explain(at=[6])
    (run,) = explanation.by_workers
    assert (run.workers, run.tasks, sum(run.breakdown.values())) == (3, 7, pytest.approx(run.wall))
    assert len(explanation.largest.trace.tasks.dependencies) == 6
    assert [warning.code for warning in explanation.warnings] == ["foreign-load", "one-run"]

    recording.save("night.scalewatch")
    (saved,) = cli("explain", "--from", "night.scalewatch", "--at", 6, "--json").json
    in_memory = json.loads(scalewatch.Results([explanation]).to_json())[0]
    assert [saved[key] for key in ("by_workers", "forecasts")] == [
        in_memory[key] for key in ("by_workers", "forecasts")
    ]
    assert "Stored 1 trial" in cli("import", "night.scalewatch").out

    with zipfile.ZipFile("night.scalewatch") as whole, zipfile.ZipFile("spoilt", "w") as spoilt:
        for name in whole.namelist():
            spoilt.writestr(name, b"\x09\0\0\0" * 6 if name == "dependencies" else whole.read(name))
    assert "damaged" in cli("explain", "--from", "spoilt", status=2).err
    Path("half").write_bytes(Path("night.scalewatch").read_bytes()[:900])
    assert "damaged" in cli("explain", "--from", "half", status=2).err


def test_tasks_that_tasks_submit_are_recorded(client):
    def fan_out():
        with worker_client() as inner:
            inner.gather(inner.map(abs, range(4)))

    with scalewatch.record(client) as recording:
        client.submit(fan_out).result()
    assert recording.explain().by_workers[0].tasks == 5


def test_a_job_that_raises_keeps_its_error_and_its_recording(client):
    with pytest.raises(ZeroDivisionError), scalewatch.record(client) as recording:
        client.submit(lambda: time.sleep(0.01) or 1 / 0).result()
    assert recording.explain().warnings[0].code == "partial-recording"


def test_the_job_goes_on_where_recording_fails(client):
    def lose_it(dask_scheduler):
        for name in [name for name in dask_scheduler.plugins if "scalewatch" in name]:
            del dask_scheduler.plugins[name]

    def night():
        with scalewatch.record(client) as recording:
            client.run_on_scheduler(lose_it)
            result = client.submit(abs, -1).result()
        recording.save("night.scalewatch")
        return recording, result

    with pytest.warns(UserWarning, match="Recording failed"):
        recording, result = night()
    assert (result, Path("night.scalewatch").exists()) == (1, False)
    with pytest.raises(scalewatch.RunError, match="lost the recording"):
        recording.explain()


def test_a_crash_leaves_no_recorder(client):
    before = state_of(client)
    code = (
        "import os, sys, distributed, scalewatch\nwith scalewatch.record(distributed.Client(sys.argv[1])): os._exit(7)"
    )
    assert subprocess.run([sys.executable, "-c", code, client.scheduler.address]).returncode == 7
    eventually(lambda: state_of(client) == before)


def test_dasks_own_report_and_task_stream_agree(client):
    with performance_report("report.html"), get_task_stream(plot="save", filename="plot.html") as stream:
        job(0.1).compute()
    Path("stream.json").write_text(json.dumps(stream.data, default=str))
    work = sum(
        span["stop"] - span["start"]
        for task in stream.data
        for span in task["startstops"]
        if span["action"] == "compute"
    )
    for name in ("report.html", "plot.html", "stream.json"):
        explanation = scalewatch.explain_file(name)
        (run,) = explanation.by_workers
        assert (run.tasks, run.work) == (7, pytest.approx(work, abs=1e-4))
        assert {share.group for share in run.critical_path} == {"load", "merge"}


def test_a_sweep_on_the_users_client_leaves_it_and_its_data_as_they_were(client, capfd):
    data = da.ones(60, chunks=10).persist()
    wait(data)
    before, seen = state_of(client), []

    def work(trial):
        seen.append(trial.workers)
        return client.compute((data + trial.workers).sum()).result() and None

    fit = scalewatch.sweep(work, workers=[1, 3], repeats=2, client=client)
    assert sorted(seen) == [1, 1, 3, 3, 3]
    assert "round 2 of 2" in capfd.readouterr().err
    assert list(fit.trials()["workers"]) == [1, 1, 3, 3]
    assert not Path("scalewatch.db").exists()

    stored = scalewatch.sweep(data.sum(), [1, 2], repeats=1, client=client, service="etl", version="1.0")
    assert scalewatch.connect().fits("etl") == [stored]
    assert scalewatch.connect().explain()[0].by_workers[0].workers_used == 1
    assert state_of(client) == before
    assert data.sum().compute() == 60


@pytest.mark.parametrize("by_signal", [False, True])
def test_an_interrupt_gives_the_client_back(client, by_signal):
    before = state_of(client)

    def work(trial):
        if trial.workers == 1 and not by_signal:
            raise KeyboardInterrupt
        if trial.workers == 1:
            threading.Timer(0.2, signal.pthread_kill, (threading.main_thread().ident, signal.SIGINT)).start()
            return job(0.4)
        return job(0.01)

    with pytest.raises(KeyboardInterrupt):
        scalewatch.sweep(work, workers=[1, 3], client=client)
    eventually(lambda: state_of(client) == before, seconds=10)
    assert client.submit(abs, -2).result() == 2


def test_a_failure_names_the_users_line_and_gives_the_client_back(client):
    before = state_of(client)
    with pytest.raises(scalewatch.RunError, match="ZeroDivisionError"):
        scalewatch.sweep(lambda trial: dask.delayed(lambda: 1 / 0)(), [1, 2], client=client)
    with pytest.raises(scalewatch.RunError, match="timeout"):
        scalewatch.sweep(lambda trial: time.sleep(5), [1, 2], client=client, timeout=0.3)
    eventually(lambda: state_of(client) == before, seconds=10)


def test_workers_that_are_threads_of_this_process():
    with Client(processes=False, n_workers=2, threads_per_worker=1, dashboard_address="127.0.0.1:0") as client:
        with scalewatch.record(client) as recording:
            job(0.01).compute()
        assert recording.explain().by_workers[0].tasks == 7
        assert len(scalewatch.sweep(job(0.01), [1, 2], repeats=1, client=client).points) == 2


@pytest.mark.parametrize("options", [{"work": 5}, {"workers": [0]}, {"client": "tcp://127.0.0.1:1"}, {"repeats": 0}])
def test_bad_arguments_are_refused_before_anything_starts(options):
    with pytest.raises(scalewatch.InputError, match=next(iter(options))):
        scalewatch.sweep(**{"work": job(), **options})


@pytest.mark.usefixtures("new_interpreters")
def test_the_example_notebook_runs_in_a_real_kernel(tmp_path):
    notebook = nbformat.read(Path(__file__).parents[2] / "examples" / "scaling.ipynb", 4)
    NotebookClient(notebook, timeout=300, extra_arguments=["--HistoryManager.enabled=False"]).execute()
    shown = [output["data"] for cell in notebook.cells for output in cell.get("outputs", ()) if "data" in output]
    pages = "".join(data.get("text/html", "") for data in shown)
    assert all(part in pages for part in ("Serial share", "vega", "<code>merge</code>"))
    assert all(len(data["text/plain"]) < 1000 for data in shown)
    eventually(lambda: not processes_in(tmp_path))
