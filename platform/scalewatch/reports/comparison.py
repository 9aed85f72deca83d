"""A comparison in words."""

from collections.abc import Iterator, Sequence

from scalewatch.domain.answers.drift import Comparison, GateVerdict, ScalingVerdict, SpeedVerdict
from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.answers.fit import Fit
from scalewatch.domain.words import estimate_text, figure, limit_text, percent
from scalewatch.reports.drift import break_text, check_text
from scalewatch.reports.fits import series_text, value_title
from scalewatch.reports.report import Part, Report, TextTable, unlabelled

# The table has a row for each count, and an imported file may have hundreds.
_MOST_COUNTS = 20

_GATE_TEXTS = {
    GateVerdict.PASS: "The gate passes",
    GateVerdict.FAIL: "The gate fails",
    GateVerdict.UNKNOWN: "The gate cannot decide",
}


def comparison_report(comparison: Comparison, gated: bool) -> Report:
    """The gate's verdict is told only where it was asked for, by `gated`."""
    parts: list[Part] = [
        _verdict_text(comparison, gated),
        *map(break_text, comparison.breaks),
        *_change_lines(comparison),
        *_meaning_lines(comparison),
    ]
    both_fitted = len(comparison.fits) == 2
    if both_fitted and not comparison.check:
        parts.append(_side_by_side(comparison))
    title = f"{comparison.service} / {comparison.experiment}: {comparison.new}"
    if comparison.old:
        title += f" against {comparison.old}"
    return Report(title, series_text(comparison.series), parts, unlabelled(comparison.warnings))


def _verdict_text(comparison: Comparison, gated: bool) -> str:
    text = f"Scaling: {comparison.scaling}. Speed: {comparison.speed}."
    if gated:
        text += f" {_GATE_TEXTS[comparison.gate]} at a tolerance of {comparison.tolerance * 100:g}%."
    return text


def _change_lines(comparison: Comparison) -> Iterator[str]:
    if comparison.check:
        yield check_text(comparison.check, timed=comparison.series.metric == "time")
    if comparison.time_change.value is None:
        return
    time_change = estimate_text(comparison.time_change, written=percent)
    text = f"At N = {comparison.workers[0]:g} the time changes by {time_change}."
    if comparison.speedup_change.value is not None:
        speedup_change = estimate_text(comparison.speedup_change, written=percent)
        text += f" The speedup from there to N = {comparison.workers[-1]:g} changes by {speedup_change}."
    yield text


def _meaning_lines(comparison: Comparison) -> Iterator[str]:
    if ceiling := _ceiling_text(comparison):
        yield ceiling
    alpha_fell = (comparison.alpha_change.high or 0) < 0
    beta_rose = (comparison.beta_change.low or 0) > 0
    if alpha_fell and beta_rose:
        yield "Alpha fell, but that was paid for with a rise in beta, which costs more with every worker added."
    if comparison.cause:
        yield f"The top cause: {comparison.cause.evidence}"
    if comparison.accepted:
        yield f"The change was accepted: {comparison.accepted}"


def _ceiling_text(comparison: Comparison) -> str | None:
    speed_changed = comparison.speed in (SpeedVerdict.SLOWER, SpeedVerdict.FASTER)
    if comparison.scaling == ScalingVerdict.SAME and speed_changed:
        return "The curve shifted as a whole, and its ceiling stayed."
    scales_worse = comparison.scaling == ScalingVerdict.WORSE
    speedup_fell = (comparison.speedup_change.high or 0) < -comparison.tolerance
    if comparison.faster_everywhere and (scales_worse or speedup_fell):
        return "The ceiling fell, but the version is faster at every count compared."
    if scales_worse:
        return "The ceiling moved: more workers help less than before."
    if comparison.scaling == ScalingVerdict.BETTER:
        return "The ceiling moved: more workers help more than before."
    return None


def _side_by_side(comparison: Comparison) -> TextTable:
    fits = list(comparison.fits.values())
    _, new = fits
    alphas = [estimate_text(fit.alpha) for fit in fits]
    betas = [estimate_text(fit.usl.beta if fit.usl else None, 2) for fit in fits]
    ceilings = [limit_text(fit.amdahl.ceiling if fit.amdahl else None) for fit in fits]
    peaks = [limit_text(fit.usl.peak if fit.usl else None) for fit in fits]
    rows = [
        ["USL alpha" if new.usl else "Amdahl alpha", *alphas, _signed_text(comparison.alpha_change)],
        ["beta", *betas, _signed_text(comparison.beta_change)],
        ["Amdahl ceiling", *ceilings, ""],
        ["peak (workers)", *peaks, ""],
    ]
    for workers in comparison.workers[:_MOST_COUNTS]:
        rows.append([f"{value_title(new)} at N = {workers:g}", *_typical_cells(fits, workers), ""])
    return TextTable(["", *comparison.fits, "change"], rows)


def _typical_cells(fits: Sequence[Fit], workers: float) -> Iterator[str]:
    for fit in fits:
        typical_by_count = {point.workers: point.typical for point in fit.points}
        yield estimate_text(typical_by_count.get(workers))


def _signed_text(change: Estimate) -> str:
    return estimate_text(change, written=lambda number: ("+" if number > 0 else "") + figure(number, 2))
