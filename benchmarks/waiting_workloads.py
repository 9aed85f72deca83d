"""Workloads whose tasks mostly wait, so that two cores can run many workers."""

import random
import time

import dask
from distributed import Lock


def wait(seconds, *_):
    time.sleep(seconds)


def waiting(seconds, *inputs):
    return dask.delayed(wait)(seconds, *inputs)


def wait_then_write(seconds, locked_seconds):
    time.sleep(seconds)
    with Lock("table"):
        time.sleep(locked_seconds)


def smooth(_):
    return waiting(0.2, *(waiting(0.04) for _ in range(96)))


def staircase(_):
    return waiting(0.05, *(waiting(0.22) for _ in range(16)))


def uneven_stages(_):
    rng = random.Random(1)
    barrier = waiting(0.05, *(waiting(0.07 * rng.lognormvariate(0, 0.6)) for _ in range(24)))
    return waiting(0.0, *(waiting(0.09, barrier) for _ in range(20)))


def locked(_):
    return waiting(0.0, *(dask.delayed(wait_then_write)(0.11, 0.012) for _ in range(32)))
