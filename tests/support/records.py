"""Made-up records, for tests that need no cluster."""

import csv
import uuid
from datetime import UTC, datetime
from pathlib import Path

import numpy as np

from scalewatch.analysis.fitting.laws import relative_time
from scalewatch.api.answers.settle import settle
from scalewatch.domain.measured.series import Series
from scalewatch.domain.measured.sweep import Sweep
from scalewatch.domain.measured.trace import Group, Tasks, Trace
from scalewatch.domain.measured.trial import PlannedTrial, Trial
from scalewatch.domain.measured.versions import Version
from scalewatch.store.measurements.sweeps import add_sweeps
from scalewatch.store.measurements.trials import add_trial

NOW = datetime(2026, 3, 1, 12, tzinfo=UTC)


def sweep(version="1.0", service="svc", released=None, candidate=False, at=NOW, **series):
    series = Series(**{"service": service, "experiment": "job", "environment": "test", **series})
    return Sweep(uuid.uuid4().hex, series, Version(version, released, candidate), at)


def trial(workers, seconds, round=1, kind="timed", **fields):
    value = None if fields.get("error") else seconds
    return Trial(uuid.uuid4().hex, PlannedTrial(kind, workers, round, 1), NOW, seconds, value, **fields)


def curve(alpha=0.1, beta=0.0, t1=100.0, counts=(1, 2, 4, 8), repeats=3, noise=0.005, seed=0):
    rng = np.random.default_rng(seed)
    return [
        trial(n, t1 * float(relative_time(np.float64(n), alpha, beta) * np.exp(noise * rng.normal())), round)
        for round in range(1, repeats + 1)
        for n in counts
    ]


def keep(store, sweep, trials):
    store.upgrade()
    with store.writing() as transaction:
        (key,) = add_sweeps(transaction, [sweep], "complete")
        ids = [add_trial(transaction, key.id, trial) for trial in trials]
        settle(transaction, sweep.series.service, [key.fit])
    return ids


def random_trace(count, seed=0):
    rng = np.random.default_rng(seed)
    start = rng.random(count)
    moved = np.where(rng.random(count) < 0.3, start / 2, np.nan)
    needs = np.minimum(rng.integers(4, size=count), np.arange(count))
    tasks = Tasks(
        keys=[f"('load-{seed:032x}', {number})" for number in range(count)],
        group=rng.integers(2, size=count),
        worker=rng.integers(8, size=count),
        thread=rng.integers(2, size=count),
        submitted=np.zeros(count),
        start=start,
        stop=start + rng.random(count),
        transfer_start=moved,
        transfer_stop=moved * 1.5,
        transfer_seconds=np.nan_to_num(moved) / 2,
        spill_read_seconds=np.zeros(count),
        spill_write_seconds=np.zeros(count),
        cpu_seconds=rng.random(count),
        lock_seconds=np.zeros(count),
        gc_seconds=np.zeros(count),
        output_bytes=rng.integers(2**40, size=count),
        failed=rng.random(count) < 0.01,
        offsets=np.concatenate([[0], np.cumsum(needs)]),
        dependencies=rng.integers(np.repeat(np.arange(count), needs)),
    )
    return Trace((Group("load", count, 1.5, 0.5, 0.25, 0.0, 2**41), Group("sum", 1, 0.5, 0.5, 0.0, 0.0, 8)), tasks)


def table(rows, path="measured.csv"):
    """Write dictionaries as a CSV."""
    with Path(path).open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    return path


def rows(labels=(), **shape):
    """A curve as rows for `table`."""
    labels = {"service": "svc", **dict(labels)}
    return [{**labels, "workers": trial.planned.workers, "seconds": trial.value} for trial in curve(**shape)]
