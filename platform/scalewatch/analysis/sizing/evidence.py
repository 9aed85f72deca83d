"""What is known of a version beside its own curve, and how a forecast takes that in."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from scalewatch.analysis.fitting.scatter import critical_at
from scalewatch.analysis.sizing.basis import Basis, Counts
from scalewatch.analysis.sizing.outlook import Failures
from scalewatch.analysis.trace.best_case import BestCase
from scalewatch.domain.answers.fit import Fit, VersionFit
from scalewatch.domain.measured.measurements import to_unit_time
from scalewatch.domain.measured.verification import Verification

# The scatter of a verified count's few runs is steadied with this many degrees of freedom from the sweep's.
_BORROWED_FREEDOM = 4
# A single failure may be an accident.
_FEWEST_FAILURES = 2

RunsByCount = dict[float, list[float]]


@dataclass(frozen=True, kw_only=True, eq=False)
class Evidence:
    earlier: Sequence[VersionFit] = ()
    """Its ancestors in the same series, oldest first."""
    best_case: BestCase | None = None
    """None without task rows, and for another size than the trace's."""
    verifications: Sequence[Verification] = ()
    """At the size asked about, oldest first."""
    failed_workers: Sequence[float] = ()
    """The count of each timed trial of its sweeps that failed."""


def verified_runs(verifications: Sequence[Verification], swept: Fit | None) -> RunsByCount:
    """At each count that was verified, its runs; with those of `swept`, the fit at the same size."""
    runs: RunsByCount = defaultdict(list)
    for verification in verifications:
        if verification.values:
            runs[verification.workers] += verification.values
    for count, values in runs.items():
        point = swept.point_at(count) if swept else None
        values += point.values if point else ()
    return dict(sorted(runs.items()))


def typical_seconds(fit: Fit, verifications: Sequence[Verification]) -> dict[float, float]:
    """By count, as `with_runs` takes them."""
    swept = {point.workers: point.typical.value for point in fit.points if point.typical.value}
    verified = verified_runs(verifications, fit)
    return swept | {count: float(np.exp(np.median(np.log(values)))) for count, values in verified.items()}


def with_runs(basis: Basis, runs: RunsByCount, fit: Fit, move_level: bool) -> Basis:
    """`move_level` is for a curve that was carried to another size, whose first real runs these are."""
    workers = np.array(list(runs), dtype=float)
    logs = [np.log(to_unit_time(np.array(runs[count]), np.array([count]), fit.metric, fit.mode)) for count in runs]
    log_time = np.array([np.median(at_count) for at_count in logs])
    if move_level:
        expected, _ = basis.centre_and_doubt(workers)
        basis = replace(basis, log_time=basis.log_time + np.nan_to_num(np.mean(log_time - expected)))

    critical = critical_at(_BORROWED_FREEDOM + len(basis.workers))
    usual_noise = np.interp(np.log(workers), np.log(basis.workers), basis.half_width) / critical
    numbers = np.array([len(at_count) for at_count in logs])
    squares = np.array([at_count.var() * len(at_count) for at_count in logs]) + _BORROWED_FREEDOM * usual_noise**2
    half_width = critical * np.sqrt(squares / (numbers - 1 + _BORROWED_FREEDOM) * (1 + 1 / numbers))
    return basis.with_counts(Counts(workers, log_time, half_width, np.zeros_like(workers)))


def recurring_failures(evidence: Evidence, swept: Fit | None) -> Failures | None:
    """A failed run meets no target. It counts where it recurs at a count, or no run there succeeded."""
    failed = Counter(evidence.failed_workers if swept else ())
    succeeded = Counter({point.workers: len(point.values) for point in swept.points} if swept else {})
    for verification in evidence.verifications:
        failed[verification.workers] += verification.failed
        succeeded[verification.workers] += len(verification.values)
    counts = sorted(failed + succeeded)
    shares = [
        failed[count] / (failed[count] + succeeded[count])
        if failed[count] >= _FEWEST_FAILURES or not succeeded[count]
        else 0.0
        for count in counts
    ]
    return Failures(np.array(counts, dtype=float), np.array(shares)) if any(shares) else None
