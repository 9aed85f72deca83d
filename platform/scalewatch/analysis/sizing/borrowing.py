"""The shape of earlier versions, at the counts that they were measured at and this version was not."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from scalewatch.analysis.fitting.scatter import TINY, critical_at
from scalewatch.analysis.sizing.basis import Basis, Counts
from scalewatch.analysis.sizing.forecast import typical_log_times
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.measured.measurements import Bools, Floats

# Older versions say little about today's.
_MOST_VERSIONS = 20
# The borrowed shape is moved to this many of the version's own counts, the nearest ones.
_ANCHORS = 2
# With one shared count, a version that scales worse looks like one that is slower.
_FEWEST_SHARED_COUNTS = 2
# What few versions cannot show counts as one more that is off by so much: in its forecast, in log time,
_PRIOR_ERROR = 0.06
# and in its serial time, as a share of the time at the largest count.
_PRIOR_SERIAL_SHARE = 0.04
# Even versions that all agree leave this error, in log time.
_LEAST_ERROR = 0.025
# More versions than this make the interval no narrower, as real tails are heavy.
_MOST_FREEDOM = 12
# Prior and floor are worth so many degrees of freedom.
_PRIOR_FREEDOM = 6
# New serial time may grow in another way than alpha's, so what it adds is doubted by this share.
_DOUBT_OF_ADDED_TIME = 0.3
# Serial time that was removed takes at most this share off any count's time.
_MOST_REMOVED = 0.2
# The shared counts' level is 1 on average, and a wild curve must not bring it to 0.
_LEAST_LEVEL = 0.1
# A count is left out where fewer versions have it than this share of those that reach furthest.
_LEAST_SHARE_OF_VERSIONS = 0.5


@dataclass(frozen=True)
class Borrowed:
    counts: Counts
    versions: tuple[str, ...]
    """Those that lent their shape, oldest first."""


def borrowed_counts(own: Basis, earlier: Sequence[VersionFit]) -> Borrowed | None:
    """`earlier` are the version's ancestors in its series, oldest first. None where they add nothing."""
    grid, lenders = _lenders(frozenset(own.workers.tolist()), earlier)
    if not lenders:
        return None
    is_shared = np.isin(grid, own.workers)
    curves = np.array([typical_log_times(fit)[np.isin(_counts_of(fit), grid)] for fit in lenders])
    shape = _Shape(grid, is_shared, curves)

    shared = own.log_time[np.isin(own.workers, grid)]
    log_time, added = shape.completed(shared)
    errors = np.array([curve[~is_shared] - shape.completed(curve[is_shared])[0] for curve in curves])
    number = len(lenders)
    variance = ((errors**2).sum(0) + _PRIOR_ERROR**2) / number * (1 + 1 / number)
    # Where the shared counts disagree with the shape, so may the others.
    misfit = shape.misfit(shared) ** 2
    doubt = np.sqrt(np.maximum(variance, misfit) + _LEAST_ERROR**2 + (_DOUBT_OF_ADDED_TIME * added) ** 2)
    half_width = critical_at(min(number + _PRIOR_FREEDOM, _MOST_FREEDOM)) * doubt
    # The curves are of typical runs, and a single run scatters as the version's own do.
    of_a_run = np.interp(np.log(grid[~is_shared]), np.log(own.workers), own.half_width) if own.has_repeats else 0
    counts = Counts(grid[~is_shared], log_time, np.hypot(half_width, of_a_run), may_be_quicker=np.maximum(added, 0))
    return Borrowed(counts, tuple(fit.version for fit in lenders))


def _lenders(own: frozenset[float], earlier: Sequence[VersionFit]) -> tuple[Floats, list[VersionFit]]:
    """The counts to go by, and the latest versions that have them all."""
    grids = [(fit, frozenset(_counts_of(fit).tolist())) for fit in earlier if fit.alpha]
    useful = [(fit, grid) for fit, grid in grids if len(grid & own) >= _FEWEST_SHARED_COUNTS and grid - own]
    useful = useful[-_MOST_VERSIONS:]
    if not useful:
        return np.empty(0), []
    frequency = Counter(count for _, grid in useful for count in grid)
    # The latest of those that reach furthest, without the counts that it alone has.
    widest = max((grid for _, grid in reversed(useful)), key=max)
    rare = {count for count in widest if frequency[count] < _LEAST_SHARE_OF_VERSIONS * frequency[max(widest)]}
    chosen = widest - rare if len((widest - rare) & own) >= _FEWEST_SHARED_COUNTS and widest - rare - own else widest
    return np.array(sorted(chosen)), [fit for fit, grid in useful if chosen <= grid]


def _counts_of(fit: VersionFit) -> Floats:
    return np.array([point.workers for point in fit.points], dtype=float)


class _Shape:
    """The earlier versions' median curve, which completes another from its shared counts."""

    def __init__(self, workers: Floats, is_shared: Bools, curves: Floats) -> None:
        self._is_shared = is_shared
        self._log_time = np.median(curves - curves[:, is_shared].mean(1, keepdims=True), axis=0)
        # What more serial work adds at each count, as a share of the time there; about 1 at the largest.
        self._serial_profile = np.exp(self._log_time[-1] - self._log_time) * (1 - workers[0] / workers)
        distances = np.abs(np.log(workers[~is_shared, None] / workers[is_shared]))
        self._anchors = np.argsort(distances, axis=1)[:, :_ANCHORS]
        shares = np.array([self._serial_share(curve[is_shared]) for curve in curves])
        self._usual_square = ((shares**2).sum() + _PRIOR_SERIAL_SHARE**2) / (len(curves) + 1)

    def completed(self, shared: Floats) -> tuple[Floats, Floats]:
        """The log time at the other counts, and how much of that is new serial time beyond what the anchors show."""
        added = self._added(shared)
        moved = (shared - (self._log_time + added)[self._is_shared])[self._anchors].mean(1)
        beyond_anchors = added[~self._is_shared] - added[self._is_shared][self._anchors].mean(1)
        return (self._log_time + added)[~self._is_shared] + moved, beyond_anchors

    def misfit(self, shared: Floats) -> float:
        return float(np.std(shared - (self._log_time + self._added(shared))[self._is_shared]))

    def _added(self, shared: Floats) -> Floats:
        """In log time. A share that the earlier versions show by chance is shrunk away."""
        share = self._serial_share(shared)
        shrunk = share * max(1 - self._usual_square / max(share**2, TINY), 0)
        added: Floats = np.log1p(np.maximum(shrunk * self._serial_profile, -_MOST_REMOVED))
        return added

    def _serial_share(self, shared: Floats) -> float:
        """The new serial time that the shared counts show, as a share of the time at the largest count."""
        gaps = shared - self._log_time[self._is_shared]
        profile = self._serial_profile[self._is_shared]
        design = np.column_stack([np.ones(len(shared)), profile])
        (level, slope), *_ = np.linalg.lstsq(design, np.exp(gaps - gaps.mean()))
        return float(slope / max(level, _LEAST_LEVEL))
