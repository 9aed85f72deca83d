"""The sets of worker counts on which a series' sweeps are compared."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

Grid = frozenset[float]

# Each grid is another search, and another chance of a false alarm.
_MOST_GRIDS = 4
# Only the commonest sets of counts and their overlaps are considered, as the pairs grow quadratically.
_COMMONEST_SETS = 12
# Beyond this many counts, a grid ranks only by how many sweeps have it.
_MOST_USEFUL_COUNTS = 12


def choose_grids(sweep_counts: Sequence[Grid]) -> list[Grid]:
    """First the counts that say most about most sweeps; then others that link more sweeps or reach further."""
    members = {grid: sweeps_with(grid, sweep_counts) for grid in _possible_grids(sweep_counts)}

    def most_informative_first(grid: Grid) -> tuple[int, list[float]]:
        speedups_per_sweep = min(len(grid), _MOST_USEFUL_COUNTS) - 1
        return -len(members[grid]) * speedups_per_sweep, sorted(grid)

    chosen = []
    compared_up_to = [0.0] * len(sweep_counts)
    for grid in sorted(members, key=most_informative_first):
        # Each sweep after the first is compared with those before it, up to the grid's largest count.
        reaching_further = [sweep for sweep in members[grid][1:] if compared_up_to[sweep] < max(grid)]
        if reaching_further:
            chosen.append(grid)
        for sweep in reaching_further:
            compared_up_to[sweep] = max(grid)
    return chosen[:_MOST_GRIDS]


def sweeps_with(grid: Grid, sweep_counts: Sequence[Grid]) -> list[int]:
    """The positions of the sweeps that have every count of the grid."""
    return [position for position, counts in enumerate(sweep_counts) if grid <= counts]


def commonest_count(sweep_counts: Sequence[Grid]) -> float:
    """The smallest of those that most sweeps have."""
    frequency = Counter(count for counts in sweep_counts for count in counts)
    return min(frequency, key=lambda count: (-frequency[count], count))


def _possible_grids(sweep_counts: Sequence[Grid]) -> set[Grid]:
    commonest = [counts for counts, _ in Counter(sweep_counts).most_common(_COMMONEST_SETS)]
    overlaps = [first & second for first, second in combinations(commonest, 2)]
    return {grid for grid in (*commonest, *overlaps) if len(grid) > 1}
