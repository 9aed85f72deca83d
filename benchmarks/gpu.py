"""On a real GPU: task times against CUDA events, the roofs against bare CuPy, and a forecast of the speedup."""

import tempfile
from pathlib import Path
from statistics import median

import scalewatch
from benchmarks.figure import Figure
from scalewatch.api.bundled import bundled
from tests.support.commands import experiment, sql

KERNELS = """
import cupy
EVENTS = []
def kernel(matrix, times):
    events = cupy.cuda.Event(), cupy.cuda.Event()
    events[0].record()
    for _ in range(times):
        matrix @ matrix
    events[1].record()
    EVENTS.append(events)
def elapsed():
    return cupy.cuda.get_elapsed_time(*EVENTS[-1]) / 1000
def load(trial):
    return trial.client.submit(cupy.random.random, (4096, 4096))
def run(trial):
    return trial.client.submit(kernel, trial.data, trial.size)
def note(trial):
    print(*trial.client.run(elapsed).values(), file=open("events", "a"), flush=True)
"""
SETTINGS = 'setup = "job.py:load"\nteardown = "job.py:note"\n[cluster]\ndevice = "gpu"'


def bare_rates(cupy):
    """FLOP/s by type of number, and the bandwidth in bytes per second."""
    from cupyx.profiler import benchmark

    def rate(amount, function, *arguments):
        return amount / median(benchmark(function, arguments, n_repeat=9, n_warmup=2).gpu_times[0])

    flops = {}
    for dtype in ("float64", "float32", "float16"):
        matrix = cupy.random.random((8192, 8192)).astype(dtype)
        flops[dtype] = rate(2 * 8192**3, cupy.matmul, matrix, matrix.copy())
    return {**flops, "bandwidth": rate(24 * 2**27, cupy.add, cupy.ones(2**27), cupy.ones(2**27))}


def task_times(folder, database):
    database.run(experiment(folder, KERNELS, "workers = [1]", SETTINGS), size=[5, 50])
    tasks = sql(folder / "gpu.db", "SELECT kind, compute_seconds FROM task_groups ORDER BY trial")
    pairs = zip(tasks, map(float, (folder / "events").read_text().split()), strict=True)
    worst = max(abs(ours / events - 1) for (kind, ours), events in pairs if kind == "timed" and events >= 0.01)
    return Figure(
        "Task times of kernels of 10 ms or more", f"at most {worst:.1%} off", "CUDA events", "≤ 5%", worst <= 0.05
    )


def roofs(database, cupy):
    _core, _host, roof, *_ = database.roofline()[-1].roofs
    for what, bare in bare_rates(cupy).items():
        share = roof.flops.get(what, roof.bandwidth).value / bare
        yield Figure(
            f"The {what} roof, {roof.name}", f"{share:.0%}", f"CuPy: {bare / 1e9:,.0f} G/s", "≥ 90%", share >= 0.9
        )


def offload_forecast(database):
    (forecast,) = database.offload(bundled("matmul"), size=[512, 1024, 2048, 4096], at=3072, repeats=3).forecasts
    ours = forecast.speedup.value
    measured = database.offload(bundled("matmul"), size=3072, repeats=3).speedup.value
    met = abs(ours / measured - 1) <= 0.15
    return Figure("The offload speedup at a size left out", f"{ours:.1f}", f"measured: {measured:.1f}", "± 15%", met)


def measure():
    try:
        import cupy

        cupy.cuda.runtime.getDeviceCount()
    except (ImportError, RuntimeError):
        yield Figure("Task times, roofs and offload on a GPU", "not run: no GPU")
        return
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        database = scalewatch.connect(folder / "gpu.db")
        yield task_times(folder, database)
        yield from roofs(database, cupy)
        yield offload_forecast(database)
