"""A comparison in words."""

from collections.abc import Iterator, Sequence

from scalewatch.domain.answers.drift import Comparison, GateVerdict, ScalingVerdict
from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.answers.fit import Fit
from scalewatch.domain.answers.speed import SpeedVerdict
from scalewatch.domain.words import counted, estimate_text, figure, limit_text
from scalewatch.reports.drift import break_text
from scalewatch.reports.figures import (
    alpha_figure,
    at_workers,
    bisect_step,
    check_figures,
    check_headline,
    command_text,
    cost_figures,
    directed_text,
    effect_figure,
    peak_figures,
    run_time_figures,
    subject_of,
    time_change_text,
)
from scalewatch.reports.fits import NO_BETA, series_subtitle, value_title
from scalewatch.reports.report import CAUSE, Figure, Figures, Part, Report, TextTable
from scalewatch.reports.screen import by_version, within_a_screen

# The table has a row for each count, and an imported file may have hundreds.
_MOST_COUNTS = 20

_GATE_TEXTS = {
    GateVerdict.PASS: "The gate passes",
    GateVerdict.FAIL: "The gate fails",
    GateVerdict.UNKNOWN: "The gate cannot decide",
}


def comparison_report(
    comparison: Comparison, gated: bool, *, details: bool = True, among_others: bool = False
) -> Report:
    """The gate's verdict is told only where it was asked for, by `gated`. Without `details` it fits one screen."""
    answer = f"{subject_of(comparison.series, among_others)}: {_answer(comparison)}"
    parts: list[Part] = [f"{answer}. {_GATE_TEXTS[comparison.gate]}." if gated else answer]
    if figures := list(comparison_figures(comparison, gated, details)):
        parts.append(Figures.of(figures))
    parts += map(break_text, comparison.breaks)
    if details and len(comparison.fits) == 2 and not comparison.check:
        parts += [_side_by_side(comparison), "The change is new minus old. Brackets hold 95% intervals."]
    subtitle = series_subtitle(comparison.series, among_others, details)
    next_step = _next_step(comparison, details, among_others)
    if comparison.to_bisect and comparison.scaling == ScalingVerdict.WORSE:
        next_step = f"{next_step}\n{bisect_step(*comparison.to_bisect)}".strip()
    report = Report("", subtitle, parts, by_version(comparison.warnings), next_step)
    return report if details else within_a_screen(report)


def _answer(comparison: Comparison) -> str:
    old, new, scaling = comparison.old, comparison.new, comparison.scaling
    if comparison.check:
        return check_headline(comparison.check)
    if new not in comparison.fits:
        return f"{new} has no successful trial"
    if not old:
        return f"{new} has no version to be compared with"
    if not comparison.workers:
        return f"{new} cannot be compared with {old}"
    speed = _speed_text(comparison)
    if scaling == ScalingVerdict.WORSE:
        text = f"{new} scales worse than {old}"
        return f"{text}, but is faster at every count" if comparison.faster_everywhere else text
    if scaling == ScalingVerdict.BETTER:
        text = f"{new} scales better than {old}"
        return f"{text}, but is {speed}" if comparison.speed == SpeedVerdict.SLOWER else text
    if scaling == ScalingVerdict.SAME:
        return f"{new} is {speed} than {old}, and scales as before" if speed else f"{new} scales as {old} does"
    if speed:
        return f"{new} is {speed} than {old}; how it scales is not known"
    return f"cannot tell whether {new} scales worse than {old}"


def _speed_text(comparison: Comparison) -> str:
    """Empty without a change. The verdict is that of the smallest count, which is named where the effect differs."""
    if comparison.speed not in (SpeedVerdict.SLOWER, SpeedVerdict.FASTER):
        return ""
    time_change = (comparison.effect.time_change.value or 0) if comparison.effect else 0
    effect_agrees = (time_change > 0) == (comparison.speed == SpeedVerdict.SLOWER)
    where = "" if effect_agrees else f" on {counted(comparison.workers[0], comparison.series.noun)}"
    return f"{comparison.speed}{where}"


def comparison_figures(comparison: Comparison, gated: bool, details: bool) -> Iterator[Figure]:
    if comparison.check:
        yield from check_figures(comparison.check, comparison.series)
    elif effect := comparison.effect:
        yield effect_figure(effect, comparison.series)
        yield from _verdict_figures(comparison, gated, details)
        old_alpha, new_alpha = (fit.alpha.value if fit.alpha else None for fit in comparison.fits.values())
        is_same_law = len({fit.law for fit in comparison.fits.values()}) == 1
        if is_same_law and old_alpha is not None and new_alpha is not None:
            yield alpha_figure(old_alpha, new_alpha)
        yield from peak_figures(effect, comparison.series)
        if details:
            yield from run_time_figures(effect)
        yield from cost_figures(comparison.monthly_cost, comparison.currency, details)
    if comparison.cause:
        yield CAUSE, comparison.cause.evidence
    if comparison.accepted:
        yield "Accepted", comparison.accepted
    if comparison.muted is not None:
        yield "Muted", comparison.muted


def _verdict_figures(comparison: Comparison, gated: bool, details: bool) -> Iterator[Figure]:
    """What the verdicts on speed and on scaling rest on."""
    if comparison.time_change.value is None or not comparison.effect:
        return
    smallest, largest = comparison.workers[0], comparison.workers[-1]
    if (details or _speed_text(comparison)) and smallest != comparison.effect.workers:
        change = time_change_text(comparison.time_change, comparison.series)
        yield at_workers(smallest, comparison.series), f"{change}, by the gate's estimate"
    if (details or gated) and comparison.speedup_change.value is not None:
        change = directed_text(comparison.speedup_change, rise="higher", fall="lower")
        tolerance = f"; the tolerance is {comparison.tolerance * 100:g}%" if gated else ""
        yield "Speedup", f"{change} from {smallest:g} to {counted(largest, comparison.series.noun)}{tolerance}"
    if details or gated:
        yield "Judged by", _basis_text(comparison)


def _basis_text(comparison: Comparison) -> str:
    if comparison.history_sweeps:
        return f"the usual curve and the noise of the last {comparison.history_sweeps} sweeps, up to {comparison.old}"
    return "the repeats of these two versions"


def _next_step(comparison: Comparison, details: bool, among_others: bool) -> str:
    old, new, series = comparison.old, comparison.new, comparison.series
    if old and comparison.cause:
        return f"Next: {command_text('explain', series, among_others, '--version', new, '--against', old)}"
    if old and comparison.effect and not (details or comparison.check):
        return f"Next: {command_text('compare', series, among_others, '--old', old, '--new', new, '--details')}"
    return ""


def _side_by_side(comparison: Comparison) -> TextTable:
    fits = list(comparison.fits.values())
    _, new = fits
    rows = [["alpha", *(estimate_text(fit.alpha) for fit in fits), _signed_text(comparison.alpha_change)]]
    if any(fit.peak for fit in fits):
        betas = [estimate_text(fit.usl.beta, 2) if fit.usl and fit.peak else NO_BETA for fit in fits]
        rows.append(["beta", *betas, _signed_text(comparison.beta_change) if all(fit.peak for fit in fits) else ""])
        rows.append(["peak (workers)", *(limit_text(fit.peak) if fit.peak else "" for fit in fits), ""])
    rows.append(["Amdahl ceiling", *(limit_text(fit.amdahl.ceiling if fit.amdahl else None) for fit in fits), ""])
    for workers in comparison.workers[:_MOST_COUNTS]:
        rows.append([f"{value_title(new)} at N = {workers:g}", *_typical_cells(fits, workers), ""])
    return TextTable(["", *comparison.fits, "change"], rows)


def _typical_cells(fits: Sequence[Fit], workers: float) -> Iterator[str]:
    for fit in fits:
        typical_by_count = {point.workers: point.typical for point in fit.points}
        yield estimate_text(typical_by_count.get(workers))


def _signed_text(change: Estimate) -> str:
    return estimate_text(change, written=lambda number: ("+" if number > 0 else "") + figure(number))
