"""Finds tables whose rows, though each is sound, would be fitted as the wrong curve."""

import dataclasses
import re
from array import array
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from scipy import special

from scalewatch.readers.collector import Collector, Trials
from scalewatch.readers.vocabulary import folded, is_count

_CERTAIN = 0.01
_MATERIAL = 0.05
# Columns that tell repeats apart, however slow one of them was.
_OF_REPEATS = re.compile(r"\b(?:run|rep|repeat|repetition|trial|iteration|iter|attempt|sample|seed|date|timestamp)\b")


def hidden_series(points: Sequence[object], values: Sequence[float], unused: Mapping[str, Sequence[str]]) -> list[str]:
    """The unused columns that explain why the supposed repeats of a point differ."""
    codes: dict[object, int] = {}
    point = np.array([codes.setdefault(one, len(codes)) for one in points])
    logs = np.log(values)
    residuals = logs - (np.bincount(point, logs) / np.bincount(point))[point]
    total, freedom = (residuals**2).sum(), len(logs) - len(codes)
    found = []
    for name, cells in unused.items():
        level = np.unique(cells, return_inverse=True)[1]
        levels = level.max() + 1
        if is_count(name) and len(np.unique(level * len(codes) + point)) > len(codes) and len(folded(name)) > 1:
            found.append(name)
            continue
        # A series has several counts. A column with a value per row, or per count, marks none.
        spans = np.bincount(np.unique(level * len(codes) + point) // len(codes))
        if _OF_REPEATS.search(folded(name)) or levels < 2 or freedom < levels or np.median(spans) < 2:
            continue
        # Each level with each point exactly once is a design, however alike the series turn out.
        designed = len(logs) == levels * len(codes) == spans.sum() and len(codes) > 2 and not _numbering(cells)
        explained = (np.bincount(level, residuals) ** 2 / np.bincount(level)).sum()
        ratio = explained / (levels - 1) / max((total - explained) / (freedom - levels + 1), 1e-12)
        chance = special.fdtrc(levels - 1, freedom - levels + 1, ratio)
        if designed or (explained / len(logs) > _MATERIAL**2 and chance < _CERTAIN):
            found.append(name)
    return found


def _numbering(cells: Sequence[str]) -> bool:
    distinct = {cell.strip() for cell in cells}
    return any(distinct == {str(first + n) for n in range(len(distinct))} for first in (0, 1))


def join_growing_sizes(collector: Collector) -> None:
    """Sizes that grow with the count are the totals of weak scaling, whose series go by the size per worker."""
    families: dict[str, list[Trials]] = {}
    for trials in collector.sweeps:
        if trials.values and trials.size:
            families.setdefault(repr((trials.labels, trials.params, trials.sweep)), []).append(trials)
    for family in families.values():
        shares = {_share(one, count) for one in family for count in set(one.workers)}
        if len(shares) >= len(family):
            continue
        if (collector.options.mode or family[0].mode) != "weak":
            raise collector.refuse("the size grows in step with the workers, which is weak scaling. Give --mode weak.")
        empty: dict[float, dict[str, Any]] = {
            share: {"workers": array("d"), "values": array("d"), "rounds": array("i")} for share in shares
        }
        joined = {share: dataclasses.replace(family[0], size=share, **empty[share]) for share in sorted(shares)}
        for one in family:
            for row in zip(one.workers, one.values, one.rounds, strict=True):
                collector.add(joined[_share(one, row[0])], "", *row)
            del one.values[:]
        collector.sweeps += joined.values()


def _share(trials: Trials, count: float) -> float:
    return float(f"{(trials.size or 0) / count:.4g}")
