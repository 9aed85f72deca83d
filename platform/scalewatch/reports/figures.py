"""The labelled figures that drift, comparisons and alerts share. Each word follows its number's sign."""

import shlex
from typing import TYPE_CHECKING

from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.answers.speed import SpeedVerdict
from scalewatch.domain.measured.commits import short_hash
from scalewatch.domain.measured.series import Series
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.domain.words import (
    counted,
    duration,
    estimate_text,
    figure,
    money_text,
    plural,
    share_estimate_text,
    share_text,
)
from scalewatch.reports.report import Figure

if TYPE_CHECKING:
    from scalewatch.domain.answers.drift import Effect, SpotCheck

SERIAL_SHARE = "Serial share"

_ABOUT_A_CURVE = (WarningCode.RETROGRADE, WarningCode.SUPERLINEAR, WarningCode.EXTRAPOLATED, WarningCode.UNVERIFIED)
_CHECK_TEXTS = {
    SpeedVerdict.SLOWER: "is slower than {} led to expect",
    SpeedVerdict.FASTER: "is faster than {} led to expect",
    SpeedVerdict.SAME: "is as fast as {} led to expect",
    SpeedVerdict.UNKNOWN: "cannot be judged by the forecast of {}",
}


def value_text(value: float, series: Series) -> str:
    """A measurement with its unit."""
    return f"{figure(value)} {series.unit}" if series.metric == "throughput" else duration(value)


def value_pair(first: float, second: float, series: Series) -> tuple[str, str]:
    """Two values that are read together. Where one time is in seconds, so is the other."""
    texts = value_text(first, series), value_text(second, series)
    if series.metric != "throughput" and any(text.endswith(" s") for text in texts):
        return f"{figure(first)} s", f"{figure(second)} s"
    return texts


def at_workers(workers: float, series: Series) -> str:
    return f"At {counted(workers, series.noun)}"


def with_own_noun(warning: CodedWarning, series: Series) -> CodedWarning:
    """A warning about a curve is written before it is known what N counts."""
    if warning.code not in _ABOUT_A_CURVE:
        return warning
    message, remedy = (text.replace("workers", plural(series.noun)) for text in (warning.message, warning.remedy))
    return CodedWarning(warning.code, message, remedy)


def directed_text(change: Estimate, *, rise: str, fall: str) -> str:
    """Such as `20% lower (15% to 25%)`. An end of the interval that points the other way is negative."""
    if change.value is None:
        return share_estimate_text(change)
    is_fall = change.value < 0
    value, interval = share_estimate_text(_negated(change) if is_fall else change).split(" ", 1)
    return f"{value} {fall if is_fall else rise} {interval}"


def time_change_text(change: Estimate, series: Series) -> str:
    """The share is always one of time, so beside a throughput it says so."""
    if series.metric != "throughput":
        return directed_text(change, rise="slower", fall="less time")
    return directed_text(change, rise="more time per unit", fall="less time per unit")


def effect_figure(effect: "Effect", series: Series) -> Figure:
    after, before = value_pair(effect.value_after, effect.value_before, series)
    text = f"{after}, was {before}: {time_change_text(effect.time_change, series)}"
    return at_workers(effect.workers, series), f"{text}, by forecast" if effect.is_forecast else text


def alpha_figure(before: float, after: float, basis: str = "") -> Figure:
    """`basis` says what the values are, where they are not the two versions' own."""
    return SERIAL_SHARE, f"{share_text(after)}, was {share_text(before)} (alpha{basis})"


def peak_figures(effect: "Effect", series: Series) -> list[Figure]:
    """Nothing unless the data sets beta apart from 0 on either side."""
    if not (effect.peak_before or effect.peak_after):
        return []
    nouns = plural(series.noun)
    after, before = (
        f"{figure(peak)} {nouns}" if peak else "none seen" for peak in (effect.peak_after, effect.peak_before)
    )
    return [("Peak", f"{after}, was {before} (past it, more {nouns} are slower)")]


def run_time_figures(effect: "Effect") -> list[Figure]:
    if not (effect.run_time_before and effect.run_time_after):
        return []
    return [("In production", f"{duration(effect.run_time_after)} a run, was {duration(effect.run_time_before)}")]


def cost_figures(cost: Estimate | None, currency: str | None, details: bool) -> list[Figure]:
    """With `details`, the amount has its interval."""
    if cost is None or cost.value is None:
        return []
    is_saving = cost.value < 0
    amount = _negated(cost) if is_saving else cost
    rounded = f"about {figure(abs(cost.value))} {currency or ''}".strip()
    may_be_nothing = amount.low is not None and amount.low <= 0
    money = money_text(amount, currency) if details or may_be_nothing else rounded
    return [("Saves", f"{money} a month") if is_saving else ("Costs", f"{money} a month more")]


def check_headline(check: "SpotCheck") -> str:
    return f"{check.version} {_CHECK_TEXTS[check.speed].format(check.against)}"


def check_figures(check: "SpotCheck", series: Series) -> list[Figure]:
    def spelt(estimate: Estimate) -> str:
        return estimate_text(estimate, written=lambda value: value_text(value, series))

    return [
        (at_workers(check.workers, series), f"{spelt(check.measured)}, the only count measured"),
        ("Forecast", f"{spelt(check.forecast.estimate)}, from {check.against}"),
    ]


def subject_of(series: Series, among_others: bool) -> str:
    """What a headline starts with. The service is enough where the output has no other series."""
    return f"{series.service} / {series.experiment}" if among_others else series.service


def command_text(name: str, series: Series, among_others: bool, *options: str) -> str:
    """A command about this series, ready to paste into a shell."""
    narrowing = ["--series", series.id] if among_others else []
    return shlex.join(["scalewatch", *name.split(), series.service, *narrowing, *options])


def bisect_step(experiment_file: str, good_hash: str, bad_hash: str) -> str:
    """A command for the root of the repository."""
    ends = ["--good", short_hash(good_hash), "--bad", short_hash(bad_hash)]
    return f"For the commit: {shlex.join(['scalewatch', 'bisect', experiment_file, *ends])}"


def _negated(estimate: Estimate) -> Estimate:
    return Estimate(*(None if end is None else -end for end in (estimate.value, estimate.high, estimate.low)))
