"""The few figures that open a page."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from scalewatch.domain.answers.drift import Comparison, Drift, Effect, monthly_cost, regressions_of
from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.answers.explanation import Activity, Explanation
from scalewatch.domain.answers.sizing import Sizing
from scalewatch.domain.measured.series import Series, percentile_of
from scalewatch.domain.warning import WarningCode
from scalewatch.domain.words import (
    NOT_DETERMINED,
    chance_text,
    counted,
    duration,
    estimate_text,
    figure,
    money_text,
    plural,
    share_estimate_text,
    share_text,
)
from scalewatch.reports.drift import largest_first, sole_event
from scalewatch.reports.events import cause_of
from scalewatch.reports.figures import SERIAL_SHARE, at_workers, time_change_text, value_pair
from scalewatch.reports.sizing import cost_texts, with_interval
from scalewatch.reports.web.pieces import Tile, Tone

ALPHA_MEANING = "The serial share (alpha) is the part of the work that more workers do not speed up. Lower is better."
INTERVALS = "Brackets and bars hold 95% intervals."


def estimate_tile(label: str, text: str, more: str = "", tone: Tone = Tone.PLAIN) -> Tile:
    """For a text such as `16% (15% to 17%)`, whose interval moves into the note."""
    value, bracket, interval = text.partition(" (")
    return Tile(label, value, " ".join(filter(None, [f"({interval}" if bracket else "", more])), tone)


def cost_tile(cost: Estimate, currency: str | None, more: str = "") -> Tile:
    if _tone_of_rise(cost) == Tone.PLAIN and cost.low is not None:
        return Tile("Change in cost a month", "none seen", money_text(cost, currency))
    label = "Extra cost a month" if _tone_of_rise(cost) == Tone.BAD else "Change in cost a month"
    tile = estimate_tile(label, estimate_text(cost), more, _tone_of_rise(cost))
    return tile._replace(value=f"{tile.value} {currency or ''}".strip())


def drift_tiles(drift: Drift) -> Iterator[Tile]:
    regressions = largest_first(regressions_of(drift.changes))
    event = sole_event(drift) or next(iter(regressions), None)
    if event:
        tile = _effect_tile(event.effect, drift.series)
        yield tile._replace(label=f"{tile.label}, in {event.lead.version}")
    newest = next((each for each in drift.versions if each.version == drift.basis.newest), None)
    if newest and not percentile_of(drift.metric, drift.unit):
        yield estimate_tile(f"{SERIAL_SHARE} in {newest.version}", share_estimate_text(newest.alpha))
    if regressions:
        cost = monthly_cost(drift.changes)
        of_all = f"for {len(regressions)} changes" if len(regressions) > 1 else ""
        yield cost_tile(cost, drift.currency, of_all) if cost else _no_price()
    if event and (cause := cause_of(event)):
        yield Tile("Top cause", cause.group, str(cause.source or ""))
    elif drift.measured_at:
        main_line = sum(not version.branch for version in drift.versions)
        yield Tile("Last measured", f"{drift.measured_at:%Y-%m-%d}", counted(main_line, "release"))


def comparison_tiles(comparison: Comparison) -> Iterator[Tile]:
    if not comparison.effect:
        return
    yield _effect_tile(comparison.effect, comparison.series)
    for label, fit in comparison.fits.items():
        if fit.alpha:
            yield estimate_tile(f"{SERIAL_SHARE} in {label}", share_estimate_text(fit.alpha))
    if comparison.monthly_cost:
        yield cost_tile(comparison.monthly_cost, comparison.currency)


def sizing_tiles(sizing: Sizing) -> Iterator[Tile]:
    nouns = plural(sizing.series.noun).capitalize()
    chance: Callable[[float], str] = partial(chance_text, confidence=sizing.confidence)
    if sizing.capacity and sizing.workers_advised:
        yield Tile(nouns, f"{sizing.workers_advised:,}", "at most")
        yield estimate_tile("Latency", estimate_text(sizing.capacity.latency, written=duration))
        if sizing.chance is not None:
            yield Tile("Chance", chance(sizing.chance), "that a run stays within it")
    elif choice := sizing.choice:
        forecast, tally = choice.forecast, choice.tally
        yield Tile(nouns, f"{forecast.workers:,}", f"for release {sizing.version}")
        grounds = f"{tally.met} of {counted(tally.runs, 'run')} met it" if tally else "by forecast: it has not been run"
        if not tally and any(warning.code == WarningCode.UNVERIFIED for warning in sizing.warnings):
            grounds = "if the time falls smoothly between the counts measured"
        is_sure = choice.chance >= sizing.confidence and tally
        yield Tile("Chance", chance(choice.chance), grounds, Tone.GOOD if is_sure else Tone.DOUBT)
        yield estimate_tile("A run", with_interval(sizing, forecast))
        if cost := sizing.cost_of(forecast):
            yield Tile("Costs", *cost_texts(sizing, forecast.workers, cost))
        else:
            yield Tile("Costs", NOT_DETERMINED, "without a price")


def explanation_tiles(explanation: Explanation) -> Iterator[Tile]:
    largest = next(count for count in reversed(explanation.by_workers) if count.tasks)
    if not largest.wall:
        return
    yield Tile(at_workers(largest.workers, explanation.series), duration(largest.wall), "in a typical run")
    computing = largest.breakdown.get(Activity.COMPUTE, 0)
    yield Tile("Spent on the work itself", share_text(computing / largest.wall), duration(computing))
    for finding in explanation.findings[:1]:
        where = f" at {finding.source}" if finding.source else ""
        yield Tile("Largest loss", finding.group, f"{duration(finding.seconds)}{where}", Tone.DOUBT)
    if largest.parallelism:
        yield Tile("Threads that it can keep busy", figure(largest.parallelism), "at most, by its graph")


def fleet_cost_tiles(costs: Mapping[str, Sequence[Estimate]]) -> Iterator[Tile]:
    """One for each currency."""
    for currency, of_services in sorted(costs.items()):
        yield cost_tile(Estimate.total(list(of_services)), currency, f"for {counted(len(of_services), 'service')}")
    if not costs:
        yield _no_price()


def _no_price() -> Tile:
    return Tile("Extra cost a month", NOT_DETERMINED, "without a price and runs a month")


def _effect_tile(effect: Effect, series: Series) -> Tile:
    after, before = value_pair(effect.value_after, effect.value_before, series)
    values = f"{after}, was {before}{', by forecast' if effect.is_forecast else ''}"
    change = time_change_text(effect.time_change, series)
    return estimate_tile(at_workers(effect.workers, series), change, values, _tone_of_rise(effect.time_change))


def _tone_of_rise(change: Estimate) -> Tone:
    """Plain unless its interval leaves out 0."""
    if (change.low or 0) > 0:
        return Tone.BAD
    return Tone.GOOD if (change.high or 0) < 0 else Tone.PLAIN
