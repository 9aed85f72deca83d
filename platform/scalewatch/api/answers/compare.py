"""The comparison of two versions."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from scalewatch.analysis.drift.causes import question_about_comparison
from scalewatch.analysis.drift.comparison import Rules, comparisons
from scalewatch.analysis.drift.verdict import overall_verdict
from scalewatch.analysis.history.experiment import ExperimentHistory
from scalewatch.api.answers.causes import top_cause
from scalewatch.api.answers.history import histories_of
from scalewatch.api.results import Results
from scalewatch.domain.answers.drift import Comparison, GateVerdict
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.errors import InputError
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.store.connection.store import Store, Transaction
from scalewatch.store.measurements.marks import ListedSweep, listed_sweeps
from scalewatch.store.measurements.selection import conditions, service_names


def compare(
    store: Store, selection: Selection, old: str | None, new: str | None, baseline: str | None, rules: Rules
) -> Results[Comparison]:
    if not 0 <= rules.tolerance < 1:
        raise InputError(f"--tolerance must be a share below 100%, such as 8% or 0.08, not {rules.tolerance:g}.")
    if new is not None and new in (old, baseline):
        raise InputError(f"Version {new} cannot be compared with itself.")
    with store.reading() as transaction:
        _check_names_exist(transaction, selection, old, new, baseline)
        sweeps = listed_sweeps(transaction, Selection(selection.service))
        _check_not_excluded(sweeps, [old, new, baseline])
        # The default passes over a newest release that is all excluded, which must not go unsaid.
        passed_over = {} if new else _excluded_newest_releases(sweeps)

        results = Results[Comparison]()
        for service in service_names(transaction, selection):
            for history in histories_of(transaction, service):
                for comparison in _compare_experiment(history, selection, old, new, baseline, rules):
                    label = passed_over.get((service, comparison.experiment))
                    results.append(_completed(transaction, comparison, passed_over=label))
    return results


def gate_verdict(results: Iterable[Comparison], *, allow_unknown: bool) -> GateVerdict:
    """Whether a version may ship, by all its comparisons together."""
    return overall_verdict([comparison.gate for comparison in results], allow_unknown=allow_unknown)


def _check_names_exist(
    transaction: Transaction, selection: Selection, old: str | None, new: str | None, baseline: str | None
) -> None:
    """`conditions` refuses a name that is not stored. Only the new version must be in the series selected."""
    for label in (old, baseline):
        conditions(transaction, Selection(selection.service, version=label))
    conditions(transaction, replace(selection, version=new))


def _check_not_excluded(sweeps: Sequence[ListedSweep], named: Sequence[str | None]) -> None:
    for label in filter(None, named):
        if all(sweep.excluded for sweep in sweeps if sweep.version.label == label):
            raise InputError(f"Every sweep of version {label} is excluded. Take one back with `scalewatch include`.")


def _excluded_newest_releases(sweeps: Sequence[ListedSweep]) -> dict[tuple[str, str], str]:
    """By service and experiment, the newest release where it has only excluded sweeps."""
    newest = {}
    counted = set()
    for sweep in sweeps:
        experiment = (sweep.series.service, sweep.series.experiment)
        if not sweep.version.candidate:
            newest[experiment] = sweep.version.label
        if not sweep.excluded:
            counted.add((experiment, sweep.version.label))
    return {experiment: label for experiment, label in newest.items() if (experiment, label) not in counted}


def _compare_experiment(
    history: ExperimentHistory,
    selection: Selection,
    old: str | None,
    new: str | None,
    baseline: str | None,
    rules: Rules,
) -> list[Comparison]:
    # Without a service, naming the old version chooses the experiments that have it.
    if old and not selection.service and not history.was_tried(old):
        return []
    new = new or history.newest_release(filter(selection.has, history.versions_tried))
    if not new:
        return []
    if new == old:
        raise InputError(f"Version {old} is the newest release. Name the other version with --new.")
    in_all_series = comparisons(history, old=old, new=new, baseline=baseline, rules=rules)
    return [comparison for comparison in in_all_series if selection.has(comparison.series)]


def _completed(transaction: Transaction, comparison: Comparison, passed_over: str | None) -> Comparison:
    """With its cause, and a warning where a newer release was passed over."""
    warnings = comparison.warnings
    if passed_over:
        message = f"Every sweep of the newest release, {passed_over}, is excluded."
        warnings = (CodedWarning(WarningCode.EXCLUDED, message, "Measure it again."), *warnings)
    cause = top_cause(transaction, comparison.series, question_about_comparison(comparison))
    return replace(comparison, cause=cause, warnings=warnings)
