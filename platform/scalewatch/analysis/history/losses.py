"""What a version lost that its curve does not show: counts that failed or were left out, and a share of slow runs."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import betaln, gammaln

from scalewatch.analysis.fitting.scatter import MAD_TO_DEVIATION
from scalewatch.analysis.history.experiment import counts_of
from scalewatch.analysis.history.passed_over import no_successful_trial
from scalewatch.domain.measured.measurements import Floats
from scalewatch.domain.measured.sweep_trials import SweepTrials
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.domain.words import figure, listed

# A run is slow from this many times its count's usual time, and this many deviations of the usual runs.
_SLOW_FACTOR = 1.4
_SLOW_DEVIATIONS = 4
# The usual time is this quantile of a count's runs: below the median, as half of them may be slow.
_USUAL_QUANTILE = 0.3
# Fewer slow runs than this are accidents.
_FEWEST_SLOW_RUNS = 3
# They are new where the old version's share would give as many with less than this chance.
_NEW_BELOW_CHANCE = 0.01
# Before its own runs are seen, a version is taken to be slow in about one run of 40.
_PRIOR_SLOW_RUNS, _PRIOR_USUAL_RUNS = 0.25, 10.0
# This quantile of the gaps between normal values is so many of their standard deviations.
_GAP_QUANTILE, _GAP_IN_DEVIATIONS = 0.25, 0.45
# Bounds the number of those gaps, which is quadratic.
_MOST_RUNS_FOR_GAPS = 50


@dataclass(frozen=True)
class Losses:
    warnings: tuple[CodedWarning, ...] = ()
    rules_out_a_pass: bool = False
    """A range that shrank is only told. A count that failed, or a new share of slow runs, is no pass."""


def losses(old: Sequence[SweepTrials], new: Sequence[SweepTrials]) -> Losses:
    """Give the current sweeps of each version, also those without a successful trial."""
    if not new:
        return Losses()
    label, old_counts, new_counts = new[0].version.label, counts_of(old), counts_of(new)
    if not new_counts:
        return Losses((no_successful_trial(label),), rules_out_a_pass=True)

    failed_counts = {count for sweep in new for count in sweep.failed_workers} - new_counts
    # A count that the old version could not run either is no loss.
    failed_counts -= {count for sweep in old for count in sweep.failed_workers} - old_counts
    missing_counts = old_counts - new_counts
    # Failures end a sweep early, so they also answer for the counts that it never reached.
    lost_counts = failed_counts | missing_counts if any(sweep.failed_workers for sweep in new) else failed_counts
    blocking = [_counts_failed(label, lost_counts)] if lost_counts else []
    if old_counts and (slow := _new_slow_runs(old, new)):
        blocking.append(slow)

    unchecked = {count for count in missing_counts - lost_counts if count > max(new_counts)}
    # A single count is a spot check, which is meant to be short.
    told = [_range_shrank(label, unchecked, old[0].version.label)] if unchecked and len(new_counts) > 1 else []
    return Losses((*blocking, *told), rules_out_a_pass=bool(blocking))


def _counts_failed(label: str, counts: set[float]) -> CodedWarning:
    message = f"Version {label} has no successful trial at N = {listed(sorted(counts))}."
    return CodedWarning(WarningCode.TRIALS_FAILED, message, "Mend the failure, and measure it again.")


def _range_shrank(label: str, counts: set[float], old_label: str) -> CodedWarning:
    message = f"N = {listed(sorted(counts))} went unchecked: {old_label} was measured there, and {label} was not."
    return CodedWarning(WarningCode.RANGE_SHRANK, message, "Measure those counts too, as scaling fails there first.")


def _new_slow_runs(old: Sequence[SweepTrials], new: Sequence[SweepTrials]) -> CodedWarning | None:
    """Slow runs mostly begin at some count, so the largest count is tried, then the largest two, and so on."""
    counts = sorted(counts_of(old) & counts_of(new), reverse=True)
    if not counts:
        return None
    new_excess = [_log_excess(new, count) for count in counts]
    if sum((excess > np.log(_SLOW_FACTOR)).sum() for excess in new_excess) < _FEWEST_SLOW_RUNS:
        return None
    old_excess = [_log_excess(old, count) for count in counts]
    # A few old runs may hide the noise that the new ones show, and noise often grows with the count.
    overall = _deviation_of_usual_runs(new_excess)
    nearby = [
        _deviation_of_usual_runs([*old_excess[at : at + 2], *new_excess[at : at + 2]]) for at in range(len(counts))
    ]
    limits = [_slow_from(excess, max(overall, near)) for excess, near in zip(old_excess, nearby, strict=True)]
    old_slow = [excess > limit for excess, limit in zip(old_excess, limits, strict=True)]
    new_slow = [excess > limit for excess, limit in zip(new_excess, limits, strict=True)]

    def chance(largest: int) -> float:
        before, after = np.concatenate(old_slow[:largest]), np.concatenate(new_slow[:largest])
        if after.sum() < _FEWEST_SLOW_RUNS:
            return 1.0
        return _chance_of_as_many(int(after.sum()), len(after), int(before.sum()), len(before))

    largest = min(range(1, len(counts) + 1), key=chance)
    if chance(largest) >= _NEW_BELOW_CHANCE:
        return None
    before, after = np.concatenate(old_slow[:largest]), np.concatenate(new_slow[:largest])
    factor = float(np.exp(np.median(np.concatenate(new_excess[:largest])[after])))
    message = (
        f"{after.sum()} of {len(after)} runs of {new[0].version.label} at N = {listed(sorted(counts[:largest]))} took "
        f"about {figure(factor, 2)} times as long as the rest; of {old[0].version.label}, {before.sum()} of "
        f"{len(before)} did. The fit sets such runs aside."
    )
    return CodedWarning(WarningCode.SLOW_RUNS, message, "Find their cause, or accept the version.")


def _log_excess(sweeps: Sequence[SweepTrials], count: float) -> Floats:
    """How much longer each run took than is usual in its sweep, in log time."""
    excesses = []
    for sweep in sweeps:
        logs = np.log(sweep.values[sweep.workers == count]) * (-1 if sweep.series.metric == "throughput" else 1)
        if len(logs):
            excesses.append(logs - np.quantile(logs, _USUAL_QUANTILE))
    return np.concatenate(excesses)


def _deviation_of_usual_runs(excess_by_count: Sequence[Floats]) -> float:
    """From the smaller gaps between the runs at each count, which slow runs leave much as they are."""
    latest = [excess[-_MOST_RUNS_FOR_GAPS:] for excess in excess_by_count]
    gaps = np.concatenate([np.subtract.outer(runs, runs)[np.triu_indices(len(runs), 1)] for runs in latest])
    return float(np.quantile(np.abs(gaps), _GAP_QUANTILE) / _GAP_IN_DEVIATIONS) if len(gaps) else 0.0


def _slow_from(old_excess: Floats, least_deviation: float) -> float:
    deviation = MAD_TO_DEVIATION * np.median(np.abs(old_excess - np.median(old_excess)))
    return float(max(np.log(_SLOW_FACTOR), _SLOW_DEVIATIONS * max(deviation, least_deviation)))


def _chance_of_as_many(slow: int, runs: int, old_slow: int, old_runs: int) -> float:
    """The upper tail of the beta-binomial distribution."""
    a, b = _PRIOR_SLOW_RUNS + old_slow, _PRIOR_USUAL_RUNS + old_runs - old_slow
    k = np.arange(slow, runs + 1)
    log_ways = gammaln(runs + 1) - gammaln(k + 1) - gammaln(runs - k + 1)
    return float(np.exp(log_ways + betaln(k + a, runs - k + b) - betaln(a, b)).sum())
