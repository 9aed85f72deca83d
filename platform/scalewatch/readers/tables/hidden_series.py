"""Finds columns that mark separate series, whose rows would otherwise be fitted as repeats of one curve."""

import re
from collections.abc import Hashable, Mapping, Sequence

import numpy as np
from scipy import special

from scalewatch.domain.measured.measurements import Floats, Ints
from scalewatch.readers.vocabulary import folded, is_count

# A column marks series where chance alone would explain as much less often than this,
_SIGNIFICANCE = 0.01
# and where it moves the values by more than this, as a root mean square of their logarithms.
_LEAST_EFFECT = 0.05
# A series has several counts. A column with a value per row, or per count, marks none.
_LEAST_POINTS_PER_LEVEL = 2
# With fewer points than this, a full grid of levels and points is not taken for a design.
_LEAST_POINTS_IN_DESIGN = 3
# Keeps the F ratio finite where a column explains everything.
_LEAST_VARIANCE = 1e-12
# Columns that tell repeats apart, however slow one of them was.
_OF_REPEATS = re.compile(r"\b(?:run|rep|repeat|repetition|trial|iteration|iter|attempt|sample|seed|date|timestamp)\b")


def hidden_series(
    points: Sequence[Hashable], values: Sequence[float], unused: Mapping[str, Sequence[str]]
) -> list[str]:
    """The names of the unused columns that explain why the supposed repeats of a point differ.

    Each sequence has an item per trial. A point is a worker count in a sweep, and a level is a column's distinct cell.
    """
    numbers: dict[Hashable, int] = {}
    point_of_trial = np.array([numbers.setdefault(point, len(numbers)) for point in points])
    logs = np.log(values)
    point_means = np.bincount(point_of_trial, logs) / np.bincount(point_of_trial)
    residuals = logs - point_means[point_of_trial]
    return [name for name, cells in unused.items() if _marks_series(name, cells, point_of_trial, residuals)]


def _marks_series(name: str, cells: Sequence[str], point_of_trial: Ints, residuals: Floats) -> bool:
    levels, level_of_trial = np.unique(cells, return_inverse=True)
    trial_count, level_count, point_count = len(cells), len(levels), int(point_of_trial.max()) + 1
    # Each pair of a level and a point that occurs, as one number.
    pairs = np.unique(level_of_trial * point_count + point_of_trial)

    # Such as threads beside workers, or the Q of a P × Q grid. A single letter, such as n, may be anything.
    is_second_count = (is_count(name) and len(folded(name)) > 1) or folded(name) == "q"
    varies_within_a_point = len(pairs) > point_count
    if is_second_count and varies_within_a_point:
        return True

    if _OF_REPEATS.search(folded(name)):
        return False
    freedom = trial_count - point_count
    points_per_level = np.bincount(pairs // point_count)
    if not 1 < level_count <= freedom or np.median(points_per_level) < _LEAST_POINTS_PER_LEVEL:
        return False

    # Each level with each point exactly once is a design, however alike the series turn out.
    is_full_grid = trial_count == level_count * point_count == len(pairs)
    if is_full_grid and point_count >= _LEAST_POINTS_IN_DESIGN and not _is_numbering(cells):
        return True
    return _explains_residuals(level_of_trial, level_count, residuals, freedom)


def _explains_residuals(level_of_trial: Ints, level_count: int, residuals: Floats, freedom: int) -> bool:
    """A one-way analysis of variance. `freedom` is the residuals' degrees of freedom."""
    explained = (np.bincount(level_of_trial, residuals) ** 2 / np.bincount(level_of_trial)).sum()
    unexplained = (residuals**2).sum() - explained
    freedom_between = level_count - 1
    freedom_within = freedom - freedom_between
    f_ratio = explained / freedom_between / max(unexplained / freedom_within, _LEAST_VARIANCE)
    p_value = special.fdtrc(freedom_between, freedom_within, f_ratio)
    return bool(explained / len(residuals) > _LEAST_EFFECT**2 and p_value < _SIGNIFICANCE)


def _is_numbering(cells: Sequence[str]) -> bool:
    """Whether they count from 0 or from 1, as the numbers of repeats do."""
    distinct = {cell.strip() for cell in cells}
    return any(distinct == set(map(str, range(first, first + len(distinct)))) for first in (0, 1))
