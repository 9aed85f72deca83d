"""Twenty real sweeps of unchanged code, each on a new cluster, stored as twenty versions."""

import tempfile
from itertools import pairwise
from pathlib import Path

import scalewatch
from benchmarks.figure import Figure
from scalewatch.domain.answers.drift import GateVerdict
from tests.support.commands import experiment

WORKLOAD = """
import hashlib

def call(number):
    time.sleep(0.05)
    return hashlib.pbkdf2_hmac("sha256", bytes([number]), b"", 30_000)

def merge(parts):
    time.sleep(0.05)
    return len(set(parts))

def run(trial):
    return dask.delayed(merge)([dask.delayed(call)(number) for number in range(24)])
"""


def measure():
    versions = [f"1.{number}" for number in range(20)]
    with tempfile.TemporaryDirectory() as folder:
        path = experiment(Path(folder), WORKLOAD, "workers = [1, 2, 4, 8]\nrepeats = 3")
        database = scalewatch.connect(Path(folder) / "noise.db")
        for version in versions:
            database.run(path, version=version)
        (drift,) = database.drift()
        gates = [database.compare(old=old, new=new)[0].gate for old, new in pairwise(versions)]
    alphas = [version.alpha.value for version in drift.versions]
    failed = sum(gate != GateVerdict.PASS for gate in gates)
    yield Figure(
        "20 real sweeps of one unchanged workload, which waits and computes",
        f"{drift.status}, with {len(drift.changes)} changes; {failed} of 19 gates fail",
        f"alpha ranged from {min(alphas):.3f} to {max(alphas):.3f}",
        "no drift; ≤ 2",
        not drift.changes and failed <= 2,
    )
