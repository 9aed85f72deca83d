"""Explaining stored versions from their traces."""

import dataclasses
from collections.abc import Sequence

from scalewatch.analysis.hardware.roofline import bandwidth_warning
from scalewatch.analysis.trace.causes import causes
from scalewatch.analysis.trace.explain import explain as explained
from scalewatch.analysis.trace.group_whatif import group_whatif
from scalewatch.analysis.trace.run import AnalysedTrial
from scalewatch.api.answers.fit import checked_counts
from scalewatch.api.answers.fits import fits_in
from scalewatch.api.results import Results
from scalewatch.domain.answers.explanation import Cause, Explanation, TracedTrial, TraceSummary
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.answers.whatif import GroupWhatIf
from scalewatch.domain.errors import InputError
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.store.connection.store import Store, Transaction
from scalewatch.store.derived.hardware import placement_of
from scalewatch.store.measurements.pruning import summary_of
from scalewatch.store.measurements.selection import conditions
from scalewatch.store.measurements.traced_trials import any_excluded, traced_trial, typical_trials


def explain(store: Store, selection: Selection, against: str | None, at: Sequence[float]) -> Results[Explanation]:
    counts = _whole_counts(at)
    with store.reading() as transaction:
        conditions(transaction, Selection(selection.service, version=against))
        found = Results[Explanation]()
        for fit in _newest(transaction, selection):
            if against == fit.version:
                raise InputError(f"Version {against} cannot be set against itself. Name the other with --version.")
            changes = changes_between(transaction, fit.series.id, against, fit.version) if against else ()
            fresh = explained(fit, _trials(transaction, fit), counts, against, changes)
            limited = bandwidth_warning(placement_of(transaction, fit.series), fit)
            found.append(_with_summary(transaction, dataclasses.replace(fresh, warnings=(*limited, *fresh.warnings))))
    return found


def summarised(transaction: Transaction, series: str, version: str) -> TraceSummary | None:
    """None where the version has no fit."""
    for fit in fits_in(transaction, Selection(series=series, version=version)):
        found = _with_summary(transaction, explained(fit, _trials(transaction, fit), [], None, ()))
        of_traces = tuple(warning for warning in found.warnings if warning.code == WarningCode.OVERHEAD_DOMINATES)
        return TraceSummary(found.graph_alpha, found.by_workers, found.findings, of_traces)
    return None


def _with_summary(transaction: Transaction, fresh: Explanation) -> Explanation:
    """What was kept at pruning stands in for task rows, while the trials that it rests on still count."""
    summary = summary_of(transaction, fresh.series.id, fresh.version)
    if not summary or any(one.span is not None for one in fresh.by_workers):
        return fresh
    if any_excluded(transaction, [one.trial for one in summary.by_workers if one.trial]):
        return fresh
    pruned = CodedWarning(
        WarningCode.NO_TRACES,
        "The task rows were pruned. The breakdown and findings were kept, but there is no timeline or replay.",
        "Measure the version again for those.",
    )
    others = (warning for warning in fresh.warnings if warning.code != pruned.code)
    return dataclasses.replace(fresh, **{**vars(summary), "warnings": (*summary.warnings, *others, pruned)})


def whatif_group(
    store: Store, selection: Selection, group: str, speedup: float | None, split: int | None, at: float | None
) -> GroupWhatIf:
    if speedup is None and split is None:
        raise InputError("Give --speedup, --split or both.")
    if not (speedup is None or 1e-6 < speedup < 1e12) or not (split is None or split >= 1):
        raise InputError("--speedup must be a positive number, and --split at least 1.")
    counts = _whole_counts([] if at is None else [at])
    with store.reading() as transaction:
        fits = [
            fit for fit in _newest(transaction, selection) if typical_trials(transaction, fit.series.id, fit.version)
        ]
        if len(fits) > 1:
            choices = ", ".join(f"{fit.series.id} ({fit.experiment}, {fit.version})" for fit in fits[:20])
            raise InputError(f"Several series have traces. Choose one with --experiment or --series: {choices}.")
        runs = [run for fit in fits for trial in _trials(transaction, fit) if (run := AnalysedTrial.of(trial))]
    if not runs:
        raise InputError("That version has no task rows to replay. Measure it with `scalewatch run`.")
    return group_whatif(fits[0], runs, group, speedup or 1.0, split or 1, counts[0] if counts else None)


def changes_between(
    transaction: Transaction, series: str, old: str, new: str, smallest: bool = False
) -> tuple[Cause, ...]:
    """At the largest count at which both have a trace, or else the smallest."""
    before, after = (typical_trials(transaction, series, version) for version in (old, new))
    if not (shared := before.keys() & after.keys()):
        return ()
    count = min(shared) if smallest else max(shared)
    return causes(traced_trial(transaction, before[count]), traced_trial(transaction, after[count]))


def top_cause(transaction: Transaction, series: str, old: str, new: str, worse: bool, of_speed: bool) -> Cause | None:
    """The largest of those that point the same way as the change."""
    found = changes_between(transaction, series, old, new, smallest=of_speed) if old != new else ()
    return next((cause for cause in found if (cause.seconds > 0) == worse), None)


def _newest(transaction: Transaction, selection: Selection) -> list[VersionFit]:
    """Of each series, the version named or else the newest release."""
    fits = fits_in(transaction, selection)
    return list({fit.series: fit for fit in fits if selection.version or not fit.candidate}.values())


def _trials(transaction: Transaction, fit: VersionFit) -> list[TracedTrial]:
    return [traced_trial(transaction, id) for id in typical_trials(transaction, fit.series.id, fit.version).values()]


def _whole_counts(at: Sequence[float]) -> list[int]:
    counts = checked_counts(at)
    if any(count != int(count) for count in counts):
        raise InputError("--at must be a whole number of workers for a replay.")
    return [int(count) for count in counts]
