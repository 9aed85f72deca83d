"""A comparison in words."""

from collections.abc import Iterator

from scalewatch.domain.answers.drift import Comparison, GateVerdict, ScalingVerdict, SpeedVerdict
from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.answers.fit import Fit
from scalewatch.domain.words import estimate_text, figure, limit_text, percent
from scalewatch.reports.drift import break_text, check_text
from scalewatch.reports.fits import series_text, value_title
from scalewatch.reports.report import Report, TextTable

_GATE = {
    GateVerdict.PASS: "The gate passes",
    GateVerdict.FAIL: "The gate fails",
    GateVerdict.UNKNOWN: "The gate cannot decide",
}


def comparison_report(comparison: Comparison, gated: bool) -> Report:
    c = comparison
    verdict = f"Scaling: {c.scaling}. Speed: {c.speed}."
    if gated:
        verdict += f" {_GATE[c.gate]} at a tolerance of {c.tolerance * 100:g}%."
    parts: list[str | TextTable] = [verdict, *map(break_text, c.breaks), *_meaning(c)]
    if len(c.fits) == 2 and not c.check:
        parts.append(_side_by_side(c))
    title = f"{c.service} / {c.experiment}: {c.new}" + (f" against {c.old}" if c.old else "")
    return Report(title, series_text(c.series), parts, [("", warning) for warning in c.warnings])


def _meaning(c: Comparison) -> Iterator[str]:
    if c.check:
        yield check_text(c.check, c.series.metric == "time")
    if c.time_change.value is not None:
        text = f"At N = {c.workers[0]:g} the time changes by {estimate_text(c.time_change, written=percent)}."
        if c.speedup_change.value is not None:
            change = estimate_text(c.speedup_change, written=percent)
            text += f" The speedup from there to N = {c.workers[-1]:g} changes by {change}."
        yield text
    if c.scaling == ScalingVerdict.SAME and c.speed in (SpeedVerdict.SLOWER, SpeedVerdict.FASTER):
        yield "The curve shifted as a whole, and its ceiling stayed."
    elif c.faster_everywhere and (c.scaling == ScalingVerdict.WORSE or (c.speedup_change.high or 0) < -c.tolerance):
        yield "The ceiling fell, but the version is faster at every count compared."
    elif c.scaling in (ScalingVerdict.WORSE, ScalingVerdict.BETTER):
        helps = "less" if c.scaling == ScalingVerdict.WORSE else "more"
        yield f"The ceiling moved: more workers help {helps} than before."
    if (c.alpha_change.high or 0) < 0 < (c.beta_change.low or 0):
        yield "Alpha fell, but that was paid for with a rise in beta, which costs more with every worker added."
    if c.cause:
        yield f"The top cause: {c.cause.evidence}"
    if c.accepted:
        yield f"The change was accepted: {c.accepted}"


def _side_by_side(c: Comparison) -> TextTable:
    def signed(change: Estimate) -> str:
        return estimate_text(change, written=lambda number: ("+" if number > 0 else "") + figure(number, 2))

    def column(fit: Fit) -> list[str]:
        at = {point.workers: point.typical for point in fit.points}
        laws = [estimate_text(fit.alpha), estimate_text(fit.usl.beta if fit.usl else None, 2)]
        limits = [limit_text(fit.amdahl.ceiling if fit.amdahl else None), limit_text(fit.usl.peak if fit.usl else None)]
        return [*laws, *limits, *(estimate_text(at.get(workers)) for workers in c.workers[:20])]

    old, new = c.fits.values()
    names = [f"{'USL' if new.usl else 'Amdahl'} alpha", "beta", "Amdahl ceiling", "peak (workers)"]
    names += [f"{value_title(new)} at N = {workers:g}" for workers in c.workers[:20]]
    changes = [signed(c.alpha_change), signed(c.beta_change), *[""] * (len(names) - 2)]
    return TextTable(
        ["", *c.fits, "change"], list(map(list, zip(names, column(old), column(new), changes, strict=True)))
    )
