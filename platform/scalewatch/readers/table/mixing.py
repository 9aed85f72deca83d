"""Finds tables whose rows, though each is sound, would be fitted as the wrong curve."""

import re
from collections.abc import Mapping, Sequence

import numpy as np
from scipy import special

from scalewatch.readers.collector import Collector, Trials
from scalewatch.readers.vocabulary import folded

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
    """A size that grows with the count is weak scaling, and not a series for each count."""
    families: dict[str, list[Trials]] = {}
    for trials in collector.sweeps:
        if trials.values and trials.size:
            families.setdefault(repr((trials.labels, trials.params, trials.sweep)), []).append(trials)
    for first, *others in families.values():
        shares = [(one.size or 0) / count for one in (first, *others) for count in set(one.workers)]
        if not others or len(shares) > len(others) + 1 or max(shares) > 1.02 * min(shares):
            continue
        if (collector.options.mode or first.mode) != "weak":
            raise collector.refuse("the size grows in step with the workers, which is weak scaling. Give --mode weak.")
        first.size = shares[0]
        for other in others:
            for name in ("workers", "values", "rounds"):
                getattr(first, name).extend(getattr(other, name))
            del other.values[:]
