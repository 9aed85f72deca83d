"""The workloads of the studies."""

import json
import random
import time

import dask
import dask.bag


def add(*values):
    return sum(filter(None, values))


def short_tasks(trial):
    """Tasks of 5 ms that only wait, summed in a tree, so that Dask's own work is most of what the CPUs do."""
    level = [dask.delayed(time.sleep)(0.005) for _ in range(trial.size)]
    while len(level) > 1:
        level = [dask.delayed(add)(*level[first : first + 8]) for first in range(0, len(level), 8)]
    return level[0]


def fetch(page):
    """A page of made-up events, after a wait such as an object store's."""
    time.sleep(0.1)
    rng = random.Random(page)
    return [json.dumps({"user": rng.randrange(500), "bytes": rng.randrange(10_000)}) for _ in range(1000)]


def heavy_users(trial):
    events = dask.bag.from_sequence(range(trial.size), npartitions=trial.size).map(fetch).flatten().map(json.loads)
    totals = events.foldby("user", lambda total, event: total + event["bytes"], 0, lambda a, b: a + b, 0)
    return totals.topk(10, key=1)
