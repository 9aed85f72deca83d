"""The comparison of two versions."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from scalewatch.analysis.drift.agreement import machine_changed_between, still_standing, why_the_gate_differs
from scalewatch.analysis.drift.causes import question_about_comparison
from scalewatch.analysis.drift.comparison import Rules, comparisons
from scalewatch.analysis.drift.verdict import overall_verdict
from scalewatch.analysis.history.experiment import ExperimentHistory
from scalewatch.analysis.history.passed_over import all_excluded
from scalewatch.api.answers import drift
from scalewatch.api.answers.causes import top_cause
from scalewatch.api.answers.history import history_of
from scalewatch.api.answers.labels import stored_label
from scalewatch.api.answers.same_day import SameDay
from scalewatch.api.results import Results
from scalewatch.domain.answers.drift import Comparison, Drift, GateVerdict
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.errors import InputError
from scalewatch.domain.warning import CodedWarning
from scalewatch.store.connection.store import Store, Transaction
from scalewatch.store.derived.drifts import stored_drift
from scalewatch.store.measurements.marks import listed_sweeps
from scalewatch.store.measurements.selection import conditions, service_names


def compare(
    store: Store, selection: Selection, old: str | None, new: str | None, baseline: str | None, rules: Rules
) -> Results[Comparison]:
    if not 0 <= rules.tolerance < 1:
        raise InputError(f"--tolerance must be a share below 100%, such as 8% or 0.08, not {rules.tolerance:g}.")
    with store.reading() as transaction:
        old, new, baseline = (stored_label(transaction, selection.service, name) for name in (old, new, baseline))
        if new is not None and new in (old, baseline):
            raise InputError(f"Version {new} cannot be compared with itself. Give --old another version.")
        _check_names_exist(transaction, selection, old, new, baseline)
        _check_not_excluded(transaction, selection, [old, new, baseline])
        results, same_day = Results[Comparison](), drift.same_day_in(transaction)
        for service in service_names(transaction, selection):
            drifts = stored_drift(transaction, service, drift.METHOD)
            history = history_of(transaction, service, is_settled=drifts is not None)
            if drifts is None:
                drifts = drift.derive_drift(transaction, history)
            drift_by_series = {series_drift.series: series_drift for series_drift in drifts}
            for experiment in history.experiments:
                for comparison in _compare_experiment(experiment, selection, old, new, baseline, rules):
                    # The default passes over a newest release that is all excluded, which must not go unsaid.
                    passed_over = () if new else _excluded_since(experiment, comparison.new)
                    beside_drift = _beside_drift(comparison, drift_by_series.get(comparison.series), same_day)
                    warnings = (*passed_over, *comparison.warnings, *beside_drift)
                    cause = top_cause(transaction, question_about_comparison(comparison))
                    results.append(replace(comparison, cause=cause, warnings=warnings))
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


def _check_not_excluded(transaction: Transaction, selection: Selection, named: Sequence[str | None]) -> None:
    for label in filter(None, named):
        if all(sweep.excluded for sweep in listed_sweeps(transaction, Selection(selection.service, version=label))):
            raise InputError(f"Every sweep of version {label} is excluded. Take one back with `scalewatch include`.")


def _excluded_since(history: ExperimentHistory, version: str) -> list[CodedWarning]:
    """For the experiment's newest release, where it is later than this version and has only excluded sweeps."""
    excluded = [label for series in history.series.values() for label in series.excluded_releases]
    newest = max(excluded, key=history.position, default=version)
    is_passed_over = history.position(newest) > history.position(version) and not history.was_tried(newest)
    return [all_excluded(newest)] if is_passed_over else []


def _beside_drift(comparison: Comparison, series_drift: Drift | None, same_day: SameDay) -> list[CodedWarning]:
    if series_drift is None:
        return []
    warning = why_the_gate_differs(comparison, series_drift) or still_standing(comparison, series_drift)
    own_changes = tuple(change for change in series_drift.changes if change.version == comparison.new)
    of_the_new = replace(series_drift, changes=own_changes, warnings=())
    return [
        *same_day.flagged(of_the_new, comparison.series.environment).warnings,
        *filter(None, [machine_changed_between(comparison, series_drift), warning]),
    ]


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
    selected = list(filter(selection.has, history.versions_tried))
    new = new or history.newest_release(selected) or history.newest_ref(selected)
    if not new:
        return []
    if new == old:
        raise InputError(f"Version {old} is the newest release. Name the other version with --new.")
    in_all_series = comparisons(history, old=old, new=new, baseline=baseline, rules=rules)
    return [comparison for comparison in in_all_series if selection.has(comparison.series)]
