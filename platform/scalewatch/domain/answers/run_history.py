"""Which fits are no sweeps, but production runs that each had their own size and count."""

from collections import defaultdict
from collections.abc import Sequence

from scalewatch.domain.answers.fit import VersionFit

_FEWEST_RUNS = 3


def is_run_history(fits: Sequence[VersionFit]) -> bool:
    """For one version's fits that differ only in size: whether they are mostly single counts, and no real curve."""
    are_single = [len(fit.points) == 1 for fit in fits]
    runs = sum(len(point.values) for fit in fits for point in fit.points)
    are_sized_times = all(fit.metric == "time" and fit.series.size for fit in fits)
    has_no_curve = sum(are_single) > len(fits) / 2 and not any(fit.usl for fit in fits)
    return len(fits) > 1 and runs >= _FEWEST_RUNS and are_sized_times and has_no_curve


def run_histories(fits: Sequence[VersionFit]) -> list[list[VersionFit]]:
    groups = defaultdict(list)
    for fit in fits:
        groups[fit.series.family, fit.version].append(fit)
    return list(filter(is_run_history, groups.values()))
