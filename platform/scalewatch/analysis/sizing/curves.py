"""The curves that answer a sizing question: a version's own, with all else that is known of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from scalewatch.analysis.sizing import growth
from scalewatch.analysis.sizing.borrowing import borrowed_counts
from scalewatch.analysis.sizing.evidence import Evidence, recurring_failures, verified_runs, with_runs
from scalewatch.analysis.sizing.host import least_log_time
from scalewatch.analysis.sizing.outlook import Outlook
from scalewatch.analysis.sizing.run_history import RunHistory
from scalewatch.analysis.sizing.steps import Steps
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.answers.run_history import is_run_history
from scalewatch.domain.answers.sizing import Assumption, ClusterFacts
from scalewatch.domain.json_values import int_if_whole

# Steps that move no measured count by this much, in log time, have not misled the fitted law.
_MISLEADING_STEP = 0.03


@dataclass(frozen=True, kw_only=True, eq=False)
class Curves:
    hopeful: Outlook
    """The curve at the size asked about; with bounds, the quicker of the two."""
    bounds: Mapping[Assumption, Outlook] = field(default_factory=dict)
    """The two curves that enclose the truth where a single size cannot show how the time grows; else empty."""
    measured_counts: list[float]
    """Those at which this version has run, rising."""
    borrowed_from: tuple[str, ...] = ()
    """The earlier versions that gave the shape at further counts."""
    history: RunHistory | None = None
    host_limit: float = -np.inf
    """The least log time that the CPUs of the workers' one host seem to allow."""


def curves_for(
    fits: Sequence[VersionFit], factor: float, facts: ClusterFacts, evidence: Evidence, wanted: Sequence[float]
) -> Curves:
    """For `factor` times the size of the first fit. `wanted` are counts that will be asked about."""
    fit = fits[0]
    if is_run_history(fits):
        history = RunHistory(fits)
        outlook = history.outlook((fit.series.size or 1) * factor)
        counts = [int_if_whole(count) for count in outlook.basis.workers.tolist()]
        return _verified_at_another_size(
            Curves(hopeful=outlook, measured_counts=counts, history=history), fit, evidence
        )

    swept = Outlook.of(fit)
    host_limit = least_log_time(facts.host_shares, swept.basis) + np.log(factor)
    if factor == 1:
        curves = _at_own_size(swept, fit, evidence, wanted)
    else:
        curves = _verified_at_another_size(_at_another_size(swept, fits, factor, evidence), fit, evidence)
    failures = recurring_failures(evidence, fit if factor == 1 else None)

    # A share that may be other programs' is only worth a warning.
    least = host_limit if facts.host_shares_are_own else -np.inf

    def limited(outlook: Outlook) -> Outlook:
        return replace(outlook, basis=replace(outlook.basis, least_log_time=least), failures=failures)

    bounds = {assumption: limited(outlook) for assumption, outlook in curves.bounds.items()}
    return replace(curves, hopeful=limited(curves.hopeful), bounds=bounds, host_limit=host_limit)


def _at_own_size(outlook: Outlook, fit: VersionFit, evidence: Evidence, wanted: Sequence[float]) -> Curves:
    runs = verified_runs(evidence.verifications, fit)
    if runs:
        outlook = outlook.refitted(with_runs(outlook.basis, runs, fit, move_level=False))
    curves = _with_earlier_versions(outlook, evidence)
    if not evidence.best_case:
        return curves
    outlook = curves.hopeful
    steps = Steps.of(evidence.best_case, np.concatenate([wanted, outlook.basis.workers]), int(outlook.farthest))
    stepped = replace(outlook.basis, steps=steps)
    has_misled = (
        len(stepped.workers) > 1 and np.abs(stepped.smooth.log_time - stepped.log_time).max() > _MISLEADING_STEP
    )
    return replace(curves, hopeful=outlook.refitted(stepped) if has_misled else replace(outlook, basis=stepped))


def _with_earlier_versions(outlook: Outlook, evidence: Evidence) -> Curves:
    counts = [int_if_whole(count) for count in outlook.basis.workers.tolist()]
    borrowed = borrowed_counts(outlook.basis, evidence.earlier)
    if not borrowed:
        return Curves(hopeful=outlook, measured_counts=counts)
    completed = outlook.refitted(outlook.basis.with_counts(borrowed.counts))
    return Curves(hopeful=completed, measured_counts=counts, borrowed_from=borrowed.versions)


def _at_another_size(swept: Outlook, fits: Sequence[VersionFit], factor: float, evidence: Evidence) -> Curves:
    fit, own_size = fits[0], fits[0].series.size
    curves = _with_earlier_versions(swept, evidence)
    if own_size and fit.alpha and len(fits) > 1:
        others = {other.series.size: Outlook.of(other) for other in fits[1:] if other.series.size}
        return replace(
            curves, hopeful=growth.at_size({own_size: curves.hopeful, **others}, own_size, own_size * factor)
        )
    # With no alpha, all of the time may be serial.
    stays = growth.serial_stays(curves.hopeful, factor, fit.alpha) if fit.alpha else curves.hopeful
    grows = growth.serial_grows(curves.hopeful, factor)
    bounds = {Assumption.SERIAL_STAYS: stays, Assumption.SERIAL_GROWS: grows}
    return replace(curves, hopeful=grows if factor < 1 else stays, bounds=bounds)


def _verified_at_another_size(curves: Curves, fit: VersionFit, evidence: Evidence) -> Curves:
    runs = verified_runs(evidence.verifications, None)
    if not runs:
        return curves

    def moved(outlook: Outlook) -> Outlook:
        return replace(outlook, basis=with_runs(outlook.basis, runs, fit, move_level=True))

    return replace(
        curves,
        hopeful=moved(curves.hopeful),
        bounds={assumption: moved(outlook) for assumption, outlook in curves.bounds.items()},
        measured_counts=sorted({*curves.measured_counts, *runs}),
    )
