"""Does a real sweep find a planted alpha? The tasks wait, so two cores can run 16 workers."""

import tempfile
from pathlib import Path

import scalewatch
from benchmarks.figure import Figure
from tests.support.commands import experiment

WORKLOAD = """
def wait(seconds, *_):
    time.sleep(seconds)

def run(trial):
    alpha = float(trial.version)
    serial = dask.delayed(wait)(10 * alpha)
    return dask.delayed(wait)(0, *(dask.delayed(wait)(10 * (1 - alpha) / 48, serial) for _ in range(48)))
"""


def measure():
    with tempfile.TemporaryDirectory() as folder:
        path = experiment(Path(folder), WORKLOAD, "workers = [1, 2, 4, 8, 16]\nrepeats = 3")
        fits = scalewatch.connect(Path(folder) / "planted.db").run(path, version=["0.04", "0.12"])
    for law, name in (("usl", "USL"), ("amdahl", "Amdahl")):
        low, high = (getattr(fit, law).alpha.value for fit in fits)
        yield Figure(
            f"{name} alpha of 10 s of work on 1 to 16 workers",
            f"{low:.4f} and {high:.4f}; difference {high - low:.4f}",
            "planted: 0.04 and 0.12",
            "each ± 0.035; difference ± 0.015",
            max(abs(low - 0.04), abs(high - 0.12)) <= 0.035 and abs(high - low - 0.08) <= 0.015,
        )
