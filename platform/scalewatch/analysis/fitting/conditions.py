"""Warnings about the conditions under which trials were measured."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from statistics import median

from scalewatch.domain import limits
from scalewatch.domain.measured.series import Mode
from scalewatch.domain.measured.trial import ResultDigest, StopReason, TrialConditions
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.domain.words import counted, listed

# From this share of a host's CPUs, the host limits the curve and not the workload.
SATURATED_CPU_SHARE = 0.9
# A host can be saturated in one phase and idle in another; the workers' wait for a CPU still shows it.
_SATURATED_WAIT_SHARE = 0.2
# From this share of a host's CPUs, other processes count as a load and not as its usual background.
_FOREIGN_CPU_SHARE = 0.3

Condition = Callable[[TrialConditions], bool]


def check_conditions(trials: Sequence[TrialConditions], mode: Mode) -> list[CodedWarning]:
    succeeded = [trial for trial in trials if not trial.failed]
    return [
        *_mixed_code(succeeded),
        *map(same_code, dict.fromkeys(filter(None, (trial.same_code_as for trial in succeeded)))),
        *trials_failed([trial.workers for trial in trials if trial.failed]),
        *_task_problems(succeeded),
        *_host_saturated(succeeded),
        *_foreign_load(succeeded),
        *_result_changed(succeeded, mode),
        *_stopped_short(succeeded),
    ]


def same_code(other_label: str) -> CodedWarning:
    message = f"It runs the same code as {other_label}, and nothing in the experiment tells the two apart."
    return CodedWarning(
        WarningCode.SAME_CODE, message, "For two states of the code, give --ref two commits that differ."
    )


def _mixed_code(trials: Sequence[TrialConditions]) -> Iterator[CodedWarning]:
    code_by_sweep = {trial.sweep: trial.code for trial in trials if trial.code}
    older = sorted(sweep for sweep, code in code_by_sweep.items() if code != code_by_sweep[max(code_by_sweep)])
    if older:
        message = "The workload's files changed between this version's sweeps, so its figures mix old and new code."
        remedy = (
            "Give each state of the code its own --version, or set each old sweep aside: "
            f"`scalewatch exclude --sweep {older[-1]} --reason 'old code'`."
        )
        yield CodedWarning(WarningCode.MIXED_CODE, message, remedy)


def earlier_sweeps_left_out(current: int, earlier: int) -> Iterator[CodedWarning]:
    if earlier:
        message = (
            f"This version changed between its own sweeps, so this rests on the {counted(current, 'sweep')} after "
            f"the change and not on the {earlier} before."
        )
        yield CodedWarning(WarningCode.EARLIER_SWEEPS, message, "`scalewatch drift` shows the change.")


def results_agree(first: ResultDigest, second: ResultDigest, tolerance: float) -> bool:
    if first.exact != second.exact or len(first.sums) != len(second.sums):
        return False
    return all(
        abs(first_sum - second_sum) <= tolerance * max(first_size, second_size)
        for (first_sum, first_size), (second_sum, second_size) in zip(first.sums, second.sums, strict=True)
    )


def _counts_where_ever(trials: Sequence[TrialConditions], holds: Condition) -> list[float]:
    return sorted({trial.workers for trial in trials if holds(trial)})


def _counts_where_mostly(trials: Sequence[TrialConditions], holds: Condition) -> list[float]:
    """The counts at which it holds for at least half of a sweep's trials."""
    by_sweep_and_count: dict[tuple[int, float], list[bool]] = defaultdict(list)
    for trial in trials:
        by_sweep_and_count[trial.sweep, trial.workers].append(holds(trial))
    return sorted({workers for (_, workers), flags in by_sweep_and_count.items() if median(flags) >= 1 / 2})


def trials_failed(failed_workers: Sequence[float]) -> Iterator[CodedWarning]:
    """Give the count of each trial that failed."""
    if failures := len(failed_workers):
        counts = sorted(set(failed_workers))
        message = f"{counted(failures, 'trial')} failed, at N = {listed(counts)}. The fit uses only the others."
        yield CodedWarning(
            WarningCode.TRIALS_FAILED, message, "The errors are in the file that was read, or in the SQL view `trials`."
        )


def _task_problems(trials: Sequence[TrialConditions]) -> Iterator[CodedWarning]:
    if counts := _counts_where_ever(trials, lambda trial: trial.tasks == 0):
        message = f"No task finished on the workers at N = {listed(counts)}, so those times are not the cluster's."
        remedy = "Return the workload's collections or futures, or use trial.client."
        yield CodedWarning(WarningCode.NO_TASKS, message, remedy)
    if counts := _counts_where_ever(trials, lambda trial: bool(trial.unfinished_tasks)):
        message = (
            f"Tasks were still running when the clock stopped at N = {listed(counts)}, so those times are too short."
        )
        remedy = "Return every future, or wait for it in the workload."
        yield CodedWarning(WarningCode.UNFINISHED_TASKS, message, remedy)
    if counts := _counts_where_ever(trials, lambda trial: (trial.tasks or 0) > limits.TASKS_PER_TRIAL):
        message = (
            f"Trials at N = {listed(counts)} passed the limit of {limits.TASKS_PER_TRIAL:,} tasks. They keep their "
            "time and their totals, but no task rows."
        )
        yield CodedWarning(WarningCode.TOO_MANY_TASKS, message, "Use larger chunks or a smaller size.")


def _host_saturated(trials: Sequence[TrialConditions]) -> Iterator[CodedWarning]:
    def saturated(trial: TrialConditions) -> bool:
        busy = (trial.host_cpu_share or 0) >= SATURATED_CPU_SHARE
        waiting = (trial.cpu_wait_share or 0) >= _SATURATED_WAIT_SHARE
        return busy or waiting

    if counts := _counts_where_mostly(trials, saturated):
        message = (
            f"The host's CPUs were saturated at N = {listed(counts)}, so there the curve describes the "
            "machine and not the workload."
        )
        remedy = "Use a host with more cores than workers × threads, and stop other work on it."
        yield CodedWarning(WarningCode.HOST_SATURATED, message, remedy)


def _foreign_load(trials: Sequence[TrialConditions]) -> Iterator[CodedWarning]:
    if counts := _counts_where_mostly(trials, lambda trial: (trial.foreign_cpu_share or 0) >= _FOREIGN_CPU_SHARE):
        message = f"Other processes took {_FOREIGN_CPU_SHARE:.0%} or more of a worker's host at N = {listed(counts)}."
        remedy = "Unless they are part of the service, measure on a quiet host."
        yield CodedWarning(WarningCode.FOREIGN_LOAD, message, remedy)


def _result_changed(trials: Sequence[TrialConditions], mode: Mode) -> Iterator[CodedWarning]:
    """Only within a sweep, as the data may change between two. Weak scaling has a result per count."""
    if counts := _counts_with_another_result(trials, lambda trial: (trial.sweep, trial.workers)):
        message = f"The result differs between repeats at N = {listed(counts)}, so trials may do different work."
        remedy = "Seed the workload, raise workload.tolerance, or add a check hook that returns what must agree."
        yield CodedWarning(WarningCode.RESULT_CHANGED, message, remedy)
    elif mode == "strong" and (counts := _counts_with_another_result(trials, lambda trial: trial.sweep)):
        message = f"The result at N = {listed(counts)} differs from that at the smallest count."
        remedy = "Make every count do the same work, raise workload.tolerance, or add a check hook."
        yield CodedWarning(WarningCode.RESULT_CHANGED, message, remedy)


def _counts_with_another_result(
    trials: Sequence[TrialConditions], group_of: Callable[[TrialConditions], object]
) -> list[float]:
    """Where a trial disagrees with the first of its group, which is a trial at the group's smallest count."""
    first_results: dict[object, ResultDigest] = {}
    counts = set()
    for trial in sorted(trials, key=lambda trial: trial.workers):
        if trial.result is None:
            continue
        expected = first_results.setdefault(group_of(trial), trial.result)
        if not results_agree(expected, trial.result, trial.tolerance):
            counts.add(trial.workers)
    return sorted(counts)


def _stopped_short(trials: Sequence[TrialConditions]) -> Iterator[CodedWarning]:
    if not trials:
        return
    if all(trial.stop == StopReason.QUICK for trial in trials):
        message = "A quick night measured only the smallest and the largest count, which showed no change."
        remedy = "For the whole curve, as before sizing a cluster, measure it with `scalewatch run`."
        yield CodedWarning(WarningCode.QUICK_NIGHT, message, remedy)
    newest = max(trials, key=lambda trial: trial.sweep)
    if newest.stop == StopReason.BUDGET:
        message = "The budget ended the sweep early."
        yield CodedWarning(WarningCode.BUDGET_REACHED, message, "Raise budget, or lower size.")
    elif newest.stop == StopReason.IMPRECISE:
        message = "Every count had its repeats before alpha was known to the precision asked for."
        yield CodedWarning(WarningCode.PRECISION_MISSED, message, "Raise repeats, or add a larger count.")
