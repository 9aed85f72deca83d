"""Warnings about the conditions under which trials were measured."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from statistics import median

from scalewatch.domain import limits
from scalewatch.domain.measured.series import Mode
from scalewatch.domain.measured.trial import ResultDigest, StopReason, TrialConditions
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.domain.words import counted, listed

BUSY = 0.9
# A host can be saturated in one phase and idle in another; the workers' wait for a CPU still shows it.
_WAITING = 0.2
_FOREIGN = 0.3


def check_conditions(trials: Sequence[TrialConditions], mode: Mode) -> list[CodedWarning]:
    succeeded = [trial for trial in trials if not trial.failed]
    loads = (*_saturated(succeeded), *_foreign(succeeded))
    return [*_failed(trials), *_tasks(succeeded), *loads, *_result_changed(succeeded, mode), *_stopped(succeeded)]


def _counts(trials: Sequence[TrialConditions], chosen: Callable[[TrialConditions], object]) -> str:
    return listed(sorted({trial.workers for trial in trials if chosen(trial)}))


def _failed(trials: Sequence[TrialConditions]) -> Iterator[CodedWarning]:
    if failures := sum(trial.failed for trial in trials):
        where = _counts(trials, lambda trial: trial.failed)
        message = f"{counted(failures, 'trial')} failed, at N = {where}. The fit uses only the others."
        yield CodedWarning(WarningCode.TRIALS_FAILED, message, "Read the errors in the SQL view `trials`.")


def _tasks(trials: Sequence[TrialConditions]) -> Iterator[CodedWarning]:
    if where := _counts(trials, lambda trial: trial.tasks == 0):
        message = f"No task finished on the workers at N = {where}, so those times are not the cluster's."
        yield CodedWarning(
            WarningCode.NO_TASKS, message, "Return the workload's collections or futures, or use trial.client."
        )
    if where := _counts(trials, lambda trial: trial.unfinished_tasks):
        message = f"Tasks were still running when the clock stopped at N = {where}, so those times are too short."
        yield CodedWarning(
            WarningCode.UNFINISHED_TASKS, message, "Return every future, or wait for it in the workload."
        )
    if where := _counts(trials, lambda trial: (trial.tasks or 0) > limits.TASKS_PER_TRIAL):
        message = (
            f"Trials at N = {where} passed the limit of {limits.TASKS_PER_TRIAL:,} tasks. They keep their "
            "time and their totals, but no task rows."
        )
        yield CodedWarning(WarningCode.TOO_MANY_TASKS, message, "Use larger chunks or a smaller size.")


def _mostly(trials: Sequence[TrialConditions], holds: Callable[[TrialConditions], bool]) -> list[float]:
    """The counts at which it holds for at least half of a sweep's trials."""
    by_count: dict[tuple[int, float], list[bool]] = defaultdict(list)
    for trial in trials:
        by_count[trial.sweep, trial.workers].append(holds(trial))
    return sorted({workers for (_, workers), flags in by_count.items() if median(flags) >= 0.5})


def _foreign(trials: Sequence[TrialConditions]) -> Iterator[CodedWarning]:
    if counts := _mostly(trials, lambda trial: (trial.foreign_cpu_share or 0) >= _FOREIGN):
        message = f"Other processes took {_FOREIGN:.0%} or more of a worker's host at N = {listed(counts)}."
        yield CodedWarning(
            WarningCode.FOREIGN_LOAD, message, "Unless they are part of the service, measure on a quiet host."
        )


def _stopped(trials: Sequence[TrialConditions]) -> Iterator[CodedWarning]:
    stop = max(trials, key=lambda trial: trial.sweep).stop if trials else None
    if stop == StopReason.BUDGET:
        yield CodedWarning(
            WarningCode.BUDGET_REACHED, "The budget ended the sweep early.", "Raise budget, or lower size."
        )
    elif stop == StopReason.IMPRECISE:
        message = "Every count had its repeats before alpha was known to the precision asked for."
        yield CodedWarning(WarningCode.PRECISION_MISSED, message, "Raise repeats, or add a larger count.")


def _saturated(trials: Sequence[TrialConditions]) -> Iterator[CodedWarning]:
    if counts := _mostly(
        trials, lambda one: (one.host_cpu_share or 0) >= BUSY or (one.cpu_wait_share or 0) >= _WAITING
    ):
        message = (
            f"The host's CPUs were saturated at N = {listed(counts)}, so there the curve describes the "
            "machine and not the workload."
        )
        remedy = "Use a host with more cores than workers × threads, and stop other work on it."
        yield CodedWarning(WarningCode.HOST_SATURATED, message, remedy)


def _result_changed(trials: Sequence[TrialConditions], mode: Mode) -> Iterator[CodedWarning]:
    """Only within a sweep, as the data may change between two. Weak scaling has a result per count."""
    first_at: dict[tuple[int, float], ResultDigest] = {}
    smallest: dict[int, ResultDigest] = {}
    repeats, counts = set(), set()
    for trial in sorted(trials, key=lambda trial: trial.workers):
        if trial.result is None:
            continue
        if not results_agree(
            first_at.setdefault((trial.sweep, trial.workers), trial.result), trial.result, trial.tolerance
        ):
            repeats.add(trial.workers)
        if mode == "strong" and not results_agree(
            smallest.setdefault(trial.sweep, trial.result), trial.result, trial.tolerance
        ):
            counts.add(trial.workers)
    if repeats:
        message = (
            f"The result differs between repeats at N = {listed(sorted(repeats))}, so trials may do different work."
        )
        remedy = "Seed the workload, raise workload.tolerance, or add a check hook that returns what must agree."
        yield CodedWarning(WarningCode.RESULT_CHANGED, message, remedy)
    elif counts:
        message = f"The result at N = {listed(sorted(counts))} differs from that at the smallest count."
        remedy = "Make every count do the same work, raise workload.tolerance, or add a check hook."
        yield CodedWarning(WarningCode.RESULT_CHANGED, message, remedy)


def results_agree(one: ResultDigest, other: ResultDigest, tolerance: float) -> bool:
    if one.exact != other.exact or len(one.sums) != len(other.sums):
        return False
    pairs = zip(one.sums, other.sums, strict=True)
    return all(abs(a - b) <= tolerance * max(size_a, size_b) for (a, size_a), (b, size_b) in pairs)
