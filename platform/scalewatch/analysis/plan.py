"""The order of a sweep's trials, and the time that is left of it."""

import math
import random
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean

import numpy as np

from scalewatch.domain.series import Mode


def shuffled_rounds(counts: Sequence[int], repeats: int, rng: random.Random) -> tuple[tuple[int, ...], ...]:
    """An order for each round. None comes twice until all have been used, and never twice in a row."""
    orders = math.factorial(min(len(counts), 10))
    rounds: list[tuple[int, ...]] = []
    used: set[tuple[int, ...]] = set()
    while len(rounds) < repeats:
        if len(used) == orders:
            used = {rounds[-1]} if orders > 1 else set()
        order = tuple(rng.sample(counts, len(counts)))
        if order not in used:
            used.add(order)
            rounds.append(order)
    return tuple(rounds)


def seconds_left(remaining: Iterable[int], taken: Mapping[int, Sequence[float]], mode: Mode) -> float | None:
    """For trials at the remaining counts, from what trials took so far at each count."""
    if not taken:
        return None
    counts = sorted(taken)
    means = [fmean(taken[count]) for count in counts]
    left = np.fromiter(remaining, float)
    seconds = np.exp(np.interp(np.log(left), np.log(counts), np.log(means)))
    # Below the counts seen so far, assume the worst: that the time grows as the workers shrink.
    return float((seconds * (np.maximum(counts[0] / left, 1) if mode == "strong" else 1)).sum())
