"""Explaining stored versions from their traces."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from scalewatch.analysis.hardware.roofline import bandwidth_warning
from scalewatch.analysis.sizing.evidence import typical_seconds
from scalewatch.analysis.sizing.one_run import with_other_counts
from scalewatch.analysis.trace.analysed_trial import with_task_rows
from scalewatch.analysis.trace.best_case import BestCase, is_cut_by_count
from scalewatch.analysis.trace.explain import explain_version
from scalewatch.analysis.trace.group_whatif import group_whatif
from scalewatch.analysis.trace.pruned import restored_from, summary_for_pruning
from scalewatch.analysis.trace.replay_checks import replay_source, tasks_by_count
from scalewatch.api.answers.causes import causes_between
from scalewatch.api.answers.evidence import current_verifications
from scalewatch.api.answers.fit import checked_counts
from scalewatch.api.answers.fits import fits_in
from scalewatch.api.answers.labels import stored_label
from scalewatch.api.answers.newest import NewestReleases
from scalewatch.api.results import Results
from scalewatch.domain.answers.explanation import Cause, Explanation, TracedTrial, TraceSummary
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.answers.whatif import GroupWhatIf
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.verification import Verification
from scalewatch.domain.warning import CodedWarning
from scalewatch.store.connection.store import Store, Transaction
from scalewatch.store.derived.hardware import placement_of
from scalewatch.store.measurements.pruning import trace_summary_of
from scalewatch.store.measurements.selection import conditions
from scalewatch.store.measurements.settings import production_of
from scalewatch.store.measurements.traced_trials import all_within, traced_trial, typical_trials

# Far beyond any real speedup, and well within what a task's time can be divided by.
_LEAST_SPEEDUP = 1e-6
_MOST_SPEEDUP = 1e12
# Keeps an error message short.
_MOST_CHOICES_LISTED = 20


def explain(store: Store, selection: Selection, against: str | None, at: Sequence[float]) -> Results[Explanation]:
    counts = whole_counts(at)
    with store.reading() as transaction:
        selection = replace(selection, version=stored_label(transaction, selection.service, selection.version))
        against = stored_label(transaction, selection.service, against)
        # Refuses a version that is not stored.
        conditions(transaction, Selection(selection.service, version=against))
        newest = NewestReleases(transaction, selection)
        return Results(
            _explained(transaction, fit, against, counts, newest.passed_over(fit.series, fit.version))
            for fit in _newest_fits(transaction, selection, newest)
        )


def explanation_of(
    fit: VersionFit,
    trials: Sequence[TracedTrial],
    counts: Sequence[int],
    against: str | None = None,
    changes: tuple[Cause, ...] = (),
    verifications: Sequence[Verification] = (),
    price: float | None = None,
) -> Explanation:
    """`trials` ascend by count."""
    with_rows = with_task_rows(trials)
    is_one_recording = len(fit.points) == len(with_rows) == 1 and with_rows[0].trial.origin
    best_case = None
    # A weak-scaling graph belongs to its own count.
    if with_rows and fit.mode == "strong" and (counts or is_one_recording):
        walls: dict[float, float] = {analysed.trial.workers: analysed.trial.wall for analysed in with_rows}
        measured = typical_seconds(fit, verifications) if fit.metric == "time" else walls
        best_case = BestCase(replay_source(with_rows), measured, is_cut_by_count(tasks_by_count(with_rows)))
    explanation = explain_version(
        fit, trials, with_rows, best_case=best_case, at=counts, against=against, changes=changes
    )
    if best_case and is_one_recording:
        return with_other_counts(explanation, fit, with_rows[0], best_case, counts, price)
    return explanation


def trace_summary(transaction: Transaction, fit: VersionFit) -> TraceSummary:
    """What to keep of a version's explanation when its task rows are pruned."""
    explanation = explanation_of(fit, _traced_trials(transaction, fit), counts=())
    return summary_for_pruning(_with_kept_summary(transaction, explanation, fit))


def whatif_group(
    store: Store, selection: Selection, group: str, speedup: float | None, split: int | None, at: float | None
) -> GroupWhatIf:
    if speedup is None and split is None:
        raise InputError("Give --speedup, --split or both.")
    speedup = 1.0 if speedup is None else speedup
    split = 1 if split is None else split
    if not (_LEAST_SPEEDUP < speedup < _MOST_SPEEDUP and split >= 1):
        raise InputError("--speedup must be a positive number, and --split at least 1.")
    workers = None if at is None else whole_counts([at])[0]
    with store.reading() as transaction:
        fit = _only_traced_fit(transaction, selection)
        trials = with_task_rows(_traced_trials(transaction, fit)) if fit else []
    if not fit or not trials:
        raise InputError("That version has no task rows to replay. Measure it with `scalewatch run`.")
    return group_whatif(fit, trials, group, speedup=speedup, split=split, workers=workers)


def _explained(
    transaction: Transaction,
    fit: VersionFit,
    against: str | None,
    counts: Sequence[int],
    passed_over: Sequence[CodedWarning],
) -> Explanation:
    if against == fit.version:
        raise InputError(f"Version {against} cannot be set against itself. Name the other with --version.")
    changes = causes_between(transaction, _current_sweeps(transaction, fit, against), fit.sweeps) if against else ()
    trials, verifications = _traced_trials(transaction, fit), current_verifications(transaction, fit, fit.series.size)
    price = production_of(transaction, fit.series).cost_per_worker_hour
    explanation = explanation_of(fit, trials, counts, against, changes, verifications, price)
    hardware_warnings = bandwidth_warning(placement_of(transaction, fit.series), fit)
    explanation = replace(explanation, warnings=(*passed_over, *hardware_warnings, *explanation.warnings))
    return _with_kept_summary(transaction, explanation, fit)


def _current_sweeps(transaction: Transaction, fit: VersionFit, version: str) -> tuple[int, ...]:
    """Of another version in the fit's series."""
    in_series = fits_in(transaction, Selection(fit.service, series=fit.series.id))
    return next((other.sweeps for other in in_series if other.version == version), ())


def _with_kept_summary(transaction: Transaction, explanation: Explanation, fit: VersionFit) -> Explanation:
    """What was kept at pruning stands in for task rows, while the trials that it rests on still count."""
    summary = trace_summary_of(transaction, explanation.series.id, explanation.version)
    has_task_rows = any(at_count.span is not None for at_count in explanation.by_workers)
    if not summary or not summary.by_workers or has_task_rows:
        return explanation
    if not all_within(transaction, [at_count.trial for at_count in summary.by_workers if at_count.trial], fit.sweeps):
        return explanation
    return restored_from(summary, explanation)


def _newest_fits(transaction: Transaction, selection: Selection, newest: NewestReleases) -> list[VersionFit]:
    """Of each series, the version named or else the main line's newest release."""
    by_series = defaultdict(list)
    for fit in fits_in(transaction, selection):
        by_series[fit.series].append(fit)
    return list(filter(None, map(newest.among, by_series.values())))


def _only_traced_fit(transaction: Transaction, selection: Selection) -> VersionFit | None:
    newest = _newest_fits(transaction, selection, NewestReleases(transaction, selection))
    traced = [fit for fit in newest if typical_trials(transaction, fit.sweeps)]
    if len(traced) > 1:
        listed = traced[:_MOST_CHOICES_LISTED]
        choices = ", ".join(f"{fit.series.id} ({fit.experiment}, {fit.version}{_size_text(fit)})" for fit in listed)
        raise InputError(f"Several series have traces. Choose one with --experiment or --series: {choices}.")
    return traced[0] if traced else None


def _size_text(fit: VersionFit) -> str:
    return f", size {fit.series.size:,}" if fit.series.size else ""


def _traced_trials(transaction: Transaction, fit: VersionFit) -> list[TracedTrial]:
    """The typical trial at each count, ascending."""
    trial_ids = typical_trials(transaction, fit.sweeps).values()
    return [traced_trial(transaction, trial_id) for trial_id in trial_ids]


def whole_counts(at: Sequence[float]) -> list[int]:
    counts = checked_counts(at)
    if any(count != int(count) for count in counts):
        raise InputError("--at must be a whole number of workers for a replay.")
    return [int(count) for count in counts]
