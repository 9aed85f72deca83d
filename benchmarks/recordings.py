"""Forecasts from one run against real runs, a large Spark log, and what `record` costs."""

import gzip
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from contextlib import nullcontext
from pathlib import Path
from statistics import median

import dask
from distributed import Client, LocalCluster, performance_report

import scalewatch
from benchmarks.figure import Figure
from benchmarks.waiting_workloads import waiting
from scalewatch.probe.cluster.local import QUIET_CONFIG

HERE = Path(__file__).parent
SPARK_PYTHON = HERE.parent / ".venv" / "spark" / "bin" / "python"
REAL_LOG = HERE.parents[1] / "shared" / "data" / "traces" / "spark_nds_q72.jsonl.gz"
SLOTS = (4, 8, 16)
PAIRS = 7


def map_and_merge():
    waiting(0.8, *(waiting(0.4) for _ in range(48))).compute()


def uneven_stages():
    rng = random.Random(1)
    barrier = waiting(0.3, *(waiting(0.4 * rng.lognormvariate(0, 0.3)) for _ in range(40)))
    waiting(0.0, *(waiting(0.4, barrier) for _ in range(20))).compute()


def rounds():
    for _ in range(3):
        waiting(0.0, *(waiting(0.2, waiting(0.2)) for _ in range(24))).compute()
        time.sleep(0.2)


def errors_figure(what, explanation, measured):
    errors = [forecast.value / seconds - 1 for forecast, seconds in zip(explanation.forecasts, measured, strict=True)]
    return Figure(
        f"From one run on 4 slots to 8 and 16; {what}",
        ", ".join(f"{error:+.1%}" for error in errors),
        ", ".join(f"measured {seconds:.2f} s" for seconds in measured),
        "± 10%",
        max(map(abs, errors)) <= 0.1,
    )


def dask_client(workers):
    with dask.config.set(QUIET_CONFIG):
        cluster = LocalCluster(n_workers=workers, threads_per_worker=1, dashboard_address="127.0.0.1:0")
    client = Client(cluster)
    waiting(0.0, *(waiting(0.1) for _ in range(2 * workers))).compute()
    return cluster, client


def seconds_of(job):
    began = time.perf_counter()
    job()
    return time.perf_counter() - began


def dask_figures(folder):
    jobs, recordings, measured = (map_and_merge, uneven_stages, rounds), {}, {}
    for slots in SLOTS:
        cluster, client = dask_client(slots)
        with cluster, client:
            for job in jobs:
                if slots == SLOTS[0]:
                    with performance_report(folder / f"{job.__name__}.html"), scalewatch.record(client) as recording:
                        job()
                    recordings[job] = recording
                else:
                    measured.setdefault(job, []).append(median(seconds_of(job) for _ in range(3)))
    for job in jobs:
        yield errors_figure(f"Dask, `{job.__name__}`, recorded", recordings[job].explain(SLOTS[1:]), measured[job])
        of_report = scalewatch.explain_file(folder / f"{job.__name__}.html", at=SLOTS[1:])
        yield errors_figure("the same from its performance report", of_report, measured[job])


def spark_log(folder, job, slots):
    logs = folder / f"{job}-{slots}"
    logs.mkdir()
    variables = {**os.environ, "PYSPARK_PYTHON": str(SPARK_PYTHON), "SPARK_LOCAL_IP": "127.0.0.1"}
    command = [SPARK_PYTHON, HERE / "spark_jobs.py", job, str(slots), logs]
    subprocess.run(command, env=variables, check=True, capture_output=True)
    return next(logs.iterdir())


def spark_figures(folder, prefix):
    for job in (f"{prefix}map_and_merge", f"{prefix}skewed_shuffle", f"{prefix}rounds"):
        first, *others = (spark_log(folder, job, slots) for slots in SLOTS)
        measured = [scalewatch.explain_file(log).by_workers[0].wall for log in others]
        explanation = scalewatch.explain_file(first, at=[slots // SLOTS[0] for slots in SLOTS[1:]])
        yield errors_figure(f"Spark, `{job}`", explanation, measured)


def write_large_log(path):
    """The real log's jobs, over and over, with later times and new numbers."""
    lines = gzip.decompress(REAL_LOG.read_bytes()).splitlines(keepends=True)
    first = next(place for place, line in enumerate(lines) if b"SparkListenerStageSubmitted" in line[:50])
    head, body, end = lines[:first], b"".join(lines[first:-1]), lines[-1]
    body = b"".join(line for line in body.splitlines(True) if b"SparkListenerExecutorAdded" not in line[:50])
    head += [line for line in lines[first:] if b"SparkListenerExecutorAdded" in line[:50]]
    numbered = re.compile(rb'"(Stage ID|Task ID|Timestamp|(?:Launch|Finish|Submission|Completion) Time)":(\d+)')

    def shifted(text, copy):
        step = {b"Stage ID": 100, b"Task ID": 20_000}
        return numbered.sub(lambda m: b'"%s":%d' % (m[1], int(m[2]) + copy * step.get(m[1], 120_000)), text)

    copies = -(-(10**9) // len(body))
    with path.open("wb") as file:
        file.writelines([*head, *(shifted(body, copy) for copy in range(copies)), shifted(end, copies - 1)])


def large_log_figure(folder):
    path = folder / "large"
    # In a process of its own, as a child's peak memory starts from its parent's.
    subprocess.run([sys.executable, "-m", "benchmarks.recordings", path], check=True)

    def parse():
        with path.open("rb") as lines:
            for line in lines:
                json.loads(line)

    baseline, began = seconds_of(parse), time.perf_counter()
    command = [sys.executable, "-m", "scalewatch", "explain", "--from", path, "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        tasks = json.load(process.stdout)[0]["by_workers"][0]["tasks"]
        gigabytes = os.wait4(process.pid, 0)[2].ru_maxrss / 1e6
    ratio = (time.perf_counter() - began) / baseline
    return Figure(
        f"`explain --from` a Spark log of {path.stat().st_size / 1e9:.2f} GB and {tasks:,} tasks",
        f"{ratio:.2f} ×, {gigabytes:.2f} GB",
        f"`json.loads` of its lines: {baseline:.1f} s",
        "≤ 2; < 1 GB",
        ratio <= 2 and gigabytes < 1,
    )


def cost_figure():
    cluster, client = dask_client(8)

    def job(recorded):
        with scalewatch.record(client) if recorded else nullcontext():
            waiting(0.0, *(waiting(0.1) for _ in range(320))).compute()

    with cluster, client:
        pairs = [[seconds_of(lambda each=each: job(each)) for each in (False, True)] for _ in range(PAIRS)]
    added = median(recorded / plain - 1 for plain, recorded in pairs)
    plain = f"without: {median(plain for plain, _ in pairs):.2f} s"
    return Figure(
        f"`record` around 320 tasks of 100 ms, median of {PAIRS} pairs", f"{added:+.1%}", plain, "≤ 2%", added <= 0.02
    )


def measure():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if REAL_LOG.exists():
            yield large_log_figure(folder)
        else:
            yield Figure("A large Spark log", "not run: the reference data is not here")
        yield cost_figure()
        yield from dask_figures(folder)
        yield from spark_figures(folder, "jvm_")
        yield from spark_figures(folder, "")


if __name__ == "__main__":
    write_large_log(Path(sys.argv[1]))
