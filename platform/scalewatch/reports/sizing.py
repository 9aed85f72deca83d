"""A sizing in words."""

from collections.abc import Iterator, Sequence

from scalewatch.domain.answers.estimate import UNKNOWN, Estimate
from scalewatch.domain.answers.fit import Forecast
from scalewatch.domain.answers.sizing import Choice, NextSweep, Sizing, Tally, by_work
from scalewatch.domain.warning import WarningCode
from scalewatch.domain.words import (
    abridged,
    chance_text,
    counted,
    duration,
    estimate_text,
    figure,
    listed,
    money_text,
    plural,
)
from scalewatch.reports.capacity import capacity_report
from scalewatch.reports.figures import at_workers, command_text, subject_of, value_text, with_own_noun
from scalewatch.reports.fits import series_subtitle, value_title
from scalewatch.reports.report import Figure, Figures, Part, Report, TextTable, unlabelled
from scalewatch.reports.screen import within_a_screen

# The counts to measure next stay within one line.
_MOST_NEXT_COUNTS = 12
_MOST_VERSIONS_NAMED = 3
# These are about alpha, and change no forecast.
_ONLY_IN_DETAILS = (WarningCode.ALPHA_VARIES, WarningCode.SUPERLINEAR)

_ASSUMPTIONS = {"serial-stays": ("One bound", "stays as it is"), "serial-grows": ("The other", "changes with the data")}


def sizing_reports(sizings: Sequence[Sizing], *, details: bool, table: bool) -> Iterator[Report]:
    """Shapes that do the same work stand in one table. Without `details`, only the cheapest has a report beside it."""
    for shapes in by_work(sizings):
        is_ranking = len(shapes) > 1 and target_text(shapes[0])
        if is_ranking:
            yield shapes_report(shapes)
        for sizing in shapes[:1] if is_ranking and shapes[0].rank and not details else shapes:
            yield sizing_report(sizing, details=details, among_others=len(sizings) > 1, table=table)


def sizing_report(sizing: Sizing, *, details: bool = False, among_others: bool = False, table: bool = False) -> Report:
    """`table` adds the forecasts, which an answer without a target always has."""
    if sizing.capacity:
        return capacity_report(sizing, sizing.capacity, details=details, among_others=among_others)
    parts: list[Part] = [f"{subject_of(sizing.series, among_others)}: {_answer(sizing)}"]
    parts.append(Figures.of([*_target_figures(sizing), *_scope_figures(sizing)]))
    if details or table or not target_text(sizing):
        parts.append(_forecast_table(sizing))
    if details:
        parts += _limit_lines(sizing)
    unsaid = () if details else (*_ONLY_IN_DETAILS, *([WarningCode.OUTLIERS] if sizing.grounds.slow_runs else []))
    warnings = unlabelled(
        with_own_noun(warning, sizing.series) for warning in sizing.warnings if warning.code not in unsaid
    )
    report = Report("", series_subtitle(sizing.series, among_others, details), parts, warnings, _next_step(sizing))
    return report if details or table else within_a_screen(report)


def shapes_report(shapes: Sequence[Sizing]) -> Report:
    """For answers to one target that differ only in their environment, the cheapest first."""
    first = shapes[0]
    if first.rank and first.choice:
        workers = counted(first.choice.forecast.workers, first.series.noun)
        answer = f"the cheapest way to {target_text(first)} is {workers} of {first.series.environment}"
    elif any(shape.choice for shape in shapes):
        answer = f"the cheapest way to {target_text(first)} is not determined, as that takes prices in one currency"
    else:
        answer = f"no shape can be relied on to {target_text(first)}"
    cost_title = "cost per run" if first.deadline is not None else "cost per hour"
    headers = ["", "shape", "version", "workers", _value_title(first), "chance", cost_title]
    return Report("", "", [f"{first.service}: {answer}", TextTable(headers, list(map(_shape_row, shapes)))])


def _shape_row(shape: Sizing) -> list[str]:
    start = [str(shape.rank or ""), shape.series.environment, shape.version]
    if not (choice := shape.choice):
        return [*start, "none", f"at best {_value(shape, shape.best)}" if shape.best else "", "", ""]
    cost = _amount(shape, choice_cost) if (choice_cost := shape.cost_of(choice.forecast)) else "no price"
    return [
        *start,
        f"{choice.forecast.workers:,}",
        _value(shape, choice.forecast),
        chance_text(choice.chance, shape.confidence),
        cost,
    ]


def verification_note(sizing: Sizing, forecast: Forecast, runs: int, warm_ups: int, paid_workers: int) -> str:
    """What verifying a count will take, said before it starts."""
    text = (
        f"Verifying {sizing.version} on {counted(forecast.workers, sizing.series.noun)}: up to {counted(runs, 'run')}"
    )
    text += f" and {counted(warm_ups, 'warm-up')}" if warm_ups else ""
    if sizing.metric != "time" or forecast.low is None:
        return f"{text}, whose cost is not determined"
    seconds = forecast.estimate.times((runs + warm_ups) * paid_workers)
    cost = f", costing {money_text(seconds.times(sizing.price / 3600), sizing.currency, 2)}" if sizing.price else ""
    return f"{text} should take {estimate_text(seconds, written=duration)} of worker time{cost}"


def target_text(sizing: Sizing) -> str | None:
    """Such as `finish within 30 s`."""
    if sizing.deadline is not None:
        return f"finish within {duration(sizing.deadline)}"
    return None if sizing.throughput is None else f"reach {figure(sizing.throughput)} {rate_unit(sizing)}"


def rate_unit(sizing: Sizing) -> str:
    if sizing.metric == "throughput":
        return sizing.unit
    if sizing.metric == "latency":
        return "requests per second"
    return "units of size per second" if sizing.series.size else "workloads per second"


def _answer(sizing: Sizing) -> str:
    target = target_text(sizing)
    if target is None and sizing.metric == "latency":
        return f"what a request to {sizing.version} should take"
    if target is None:
        last = sizing.forecasts[-1]
        run = f"a run of {sizing.version} on {counted(last.workers, sizing.series.noun)}"
        return f"{run} should {'take' if _is_time(sizing) else 'reach'} {with_interval(sizing, last)}"
    if choice := sizing.choice:
        workers = counted(choice.forecast.workers, sizing.series.noun)
        if _has_warning(sizing, WarningCode.UNVERIFIED) and (sizing.workers_proven or 0) > choice.forecast.workers:
            return f"{workers} should {target}, but only {sizing.workers_proven:,} is proven"
        if choice.chance < sizing.confidence:
            return f"{workers} met the target when verified, but all runs together leave it in doubt"
        return f"use {workers} to {target}"
    if len(sizing.grounds.counts) < 2 and not sizing.grounds.replayed_tasks:
        return f"how many workers would {target} is not determined, as only one count was measured"
    if sizing.workers or sizing.likeliest:
        return f"no count can be expected to {target} with a chance of {100 * sizing.confidence:g}%"
    return f"no count can be expected to {target}"


def _target_figures(sizing: Sizing) -> Iterator[Figure]:
    if not target_text(sizing):
        return
    if sizing.choice:
        yield from _choice_figures(sizing, sizing.choice)
    else:
        yield from _fallback_figures(sizing)
    chosen = sizing.choice.forecast.workers if sizing.choice else None
    if sizing.proof and sizing.proof.workers != chosen:
        yield "Proven", f"{counted(sizing.proof.workers, sizing.series.noun)}: {_tally_text(sizing, sizing.proof)}"
    if sizing.miss and not sizing.choice:
        yield "Missed", _tally_text(sizing, sizing.miss)
    for bound in sizing.bounds:
        needed = counted(bound.workers, sizing.series.noun) if bound.workers else "no count"
        label, assumption = _ASSUMPTIONS[bound.assumption]
        yield label, f"{needed}, if the serial time {assumption}"


def _choice_figures(sizing: Sizing, choice: Choice) -> Iterator[Figure]:
    workers = choice.forecast.workers
    yield at_workers(workers, sizing.series), with_interval(sizing, choice.forecast)
    if choice.tally:
        grounds = f": {_tally_text(sizing, choice.tally)}"
    elif _has_warning(sizing, WarningCode.UNVERIFIED):
        grounds = " if the time falls smoothly between the counts measured, and else not determined"
    else:
        grounds = f", by forecast: {workers:,} has not been run"
    yield "Chance", f"{chance_text(choice.chance, sizing.confidence)}{grounds}"
    if cost := sizing.cost_of(choice.forecast):
        yield "Costs", " ".join(cost_texts(sizing, workers, cost))
    if fewer := choice.fewer:
        counts, verb = f"{fewer.forecast.workers:,}", "take" if _is_time(sizing) else "reach"
        text = f"would {verb} {_value(sizing, fewer.forecast)}"
        if fewer.step_from:
            counts = counts if fewer.step_from == fewer.forecast.workers else f"{fewer.step_from:,} to {counts}"
            text += ", as the tasks then need another wave"
        elif fewer.tally and fewer.tally.has_missed:
            text += f", and missed it in {fewer.tally.runs - fewer.tally.met} of {counted(fewer.tally.runs, 'run')}"
        else:
            text += f", with a chance {_chance_after_of(sizing, fewer.chance)}"
        if fewer.forecast.low is not None:
            yield "Fewer?", f"{counts} {text}"
    if sizing.workers_advised and sizing.workers_advised > workers:
        yield (
            "Safer",
            f"{counted(sizing.workers_advised, sizing.series.noun)} for a chance of {100 * sizing.confidence:g}%",
        )


def _fallback_figures(sizing: Sizing) -> Iterator[Figure]:
    if likeliest := sizing.likeliest:
        yield (
            "Best chance",
            f"{chance_text(likeliest.chance, sizing.confidence)}, on {counted(likeliest.workers, sizing.series.noun)}",
        )
    if (best := sizing.best) and not (sizing.bounds or (likeliest and sizing.workers)):
        yield "Best to be had", f"{with_interval(sizing, best)} on {counted(best.workers, sizing.series.noun)}"


def _scope_figures(sizing: Sizing) -> Iterator[Figure]:
    """What the answer is for, and what it rests on."""
    grounds = sizing.grounds
    if grounds.slow_runs:
        slow, runs = grounds.slow_runs
        yield "Slow runs", f"{slow} of {runs} runs were far slower than the rest, and the forecast counts them"
    if grounds.history_runs:
        yield "For", f"size {sizing.size:,}"
    elif sizing.grow:
        size = f"size {sizing.size:,}, which is " if sizing.size else ""
        yield "For", f"{size}{sizing.grow:.3g} times the size measured"
    if sizing.cold_seconds is not None:
        largest = sizing.fit.points[-1].workers
        yield (
            "Cold start",
            f"adds {duration(sizing.cold_seconds)}, as measured on {counted(largest, sizing.series.noun)}",
        )
    least, most = grounds.counts[0], grounds.counts[-1]
    counts = (
        f"{least:,} to {most:,} {plural(sizing.series.noun)}" if least < most else counted(most, sizing.series.noun)
    )
    sources = [f"{sizing.version} on {counts}"]
    if grounds.history_runs:
        sizes = f"sizes {grounds.sizes[0]:,} to {grounds.sizes[-1]:,}"
        sources = [f"{grounds.history_runs} runs of {sources[0]}, at {sizes}, fitted together"]
    if grounds.borrowed_from:
        names = abridged(list(reversed(grounds.borrowed_from)), _MOST_VERSIONS_NAMED)
        sources.append(f"the shape of earlier versions at other counts ({names})")
    if grounds.replayed_tasks:
        sources.append(f"a replay of its {counted(grounds.replayed_tasks, 'task')}")
    yield "Rests on", "; ".join(sources)


def cost_texts(sizing: Sizing, workers: float, cost: Estimate) -> tuple[str, str]:
    """The amount, and the words that follow it."""
    amount = _amount(sizing, cost)
    if sizing.deadline is None:
        return amount, "an hour"
    if _is_not_production(sizing):
        return amount, "a run of this size"
    per_month = next((each.per_month for each in sizing.costs if each.workers == workers), None)
    return amount, f"a run, {_amount(sizing, per_month)} a month" if per_month else "a run"


def _amount(sizing: Sizing, cost: Estimate) -> str:
    """Its interval is that of the time, which stands beside it."""
    if cost.value is None:
        return money_text(cost, sizing.currency, 2)
    return f"{figure(cost.value, 2)} {sizing.currency or ''}".strip()


def _tally_text(sizing: Sizing, tally: Tally) -> str:
    text = f"{tally.met} of {counted(tally.runs, 'run')} at {tally.workers:,} met it"
    if not tally.values or sizing.work:
        return text
    least, most = (value_text(value, sizing.series) for value in (min(tally.values), max(tally.values)))
    return f"{text} ({least if least == most else f'{least} to {most}'})"


def _chance_after_of(sizing: Sizing, chance: float) -> str:
    text = chance_text(chance, sizing.confidence)
    return f"of {text}" if text[0].isdigit() else text


def _has_warning(sizing: Sizing, code: WarningCode) -> bool:
    return any(warning.code == code for warning in sizing.warnings)


def _is_not_production(sizing: Sizing) -> bool:
    """A month of such runs would then pass for the production job's bill."""
    return _has_warning(sizing, WarningCode.NOT_PRODUCTION_SIZE)


def _is_time(sizing: Sizing) -> bool:
    """Whether the answer's figures are."""
    return sizing.metric != "throughput" and not sizing.work


def _value_title(sizing: Sizing) -> str:
    if sizing.work:
        return rate_unit(sizing)
    return {"time": "time of a run", "latency": "latency"}.get(sizing.metric) or value_title(sizing.fit)


def _value(sizing: Sizing, forecast: Forecast) -> str:
    value = sizing.as_asked(forecast).value
    if value is None:
        return with_interval(sizing, forecast)
    return duration(value) if _is_time(sizing) else f"{figure(value)} {rate_unit(sizing)}"


def with_interval(sizing: Sizing, forecast: Forecast) -> str:
    return _cell(sizing, forecast) if _is_time(sizing) else f"{_cell(sizing, forecast)} {rate_unit(sizing)}"


def _cell(sizing: Sizing, forecast: Forecast) -> str:
    return estimate_text(sizing.as_asked(forecast).estimate, written=duration if _is_time(sizing) else None)


def _forecast_table(sizing: Sizing) -> TextTable:
    cost_by_count = {cost.workers: cost for cost in sizing.costs}
    in_currency = f" ({sizing.currency})" if sizing.currency else ""
    spelt = duration if _is_time(sizing) else figure
    columns = {
        "N": [f"{forecast.workers:,}" for forecast in sizing.forecasts],
        _value_title(sizing): [_cell(sizing, forecast) for forecast in sizing.forecasts],
        f"9 runs in 10 {'within' if _is_time(sizing) else 'reach'}": [
            spelt(p90) if (p90 := sizing.as_asked(forecast).p90) else "" for forecast in sizing.forecasts
        ],
    }
    costs = [cost_by_count[forecast.workers] for forecast in sizing.forecasts] if sizing.costs else []
    if costs:
        columns[f"cost per run{in_currency}"] = [estimate_text(cost.per_run) for cost in costs]
    if any(cost.per_month for cost in costs) and not _is_not_production(sizing):
        columns[f"per month{in_currency}"] = [estimate_text(cost.per_month) for cost in costs]
    return TextTable.from_columns(columns)


def _limit_lines(sizing: Sizing) -> Iterator[str]:
    if sizing.efficient_up_to != UNKNOWN:
        count = estimate_text(sizing.efficient_up_to, written="{:,.0f}".format)
        yield f"The most workers at an efficiency of {sizing.efficiency:.0%} or more: {count}."
    if sizing.measure_next:
        yield _next_sweep_text(sizing.measure_next, sizing.currency)


def _next_step(sizing: Sizing) -> str:
    if not target_text(sizing) and sizing.metric == "latency":
        return f"For the most {plural(sizing.series.noun)} within a latency, give --latency."
    if not target_text(sizing):
        takes_deadline = sizing.metric == "time" and sizing.series.mode == "strong"
        return (
            f"For the fewest {plural(sizing.series.noun)}, give {'--deadline' if takes_deadline else '--throughput'}."
        )
    choice = sizing.choice
    if not (choice or sizing.likeliest):
        return (
            f"For what holds it back: {command_text('explain', sizing.series, False)}"
            if sizing.grounds.replayed_tasks
            else ""
        )
    if choice and choice.tally and choice.tally.is_proven:
        return ""
    if sizing.grounds.is_runnable:
        return "To prove it by running it, add --verify with the experiment's file."
    workers = choice.forecast.workers if choice else sizing.likeliest and sizing.likeliest.workers
    return f"To prove it, run on {counted(workers or 0, sizing.series.noun)} three times, and import those runs."


def _next_sweep_text(sweep: NextSweep, currency: str | None) -> str:
    text = f"Measure next: N = {listed(sweep.workers, _MOST_NEXT_COUNTS)}{_next_size_text(sweep)}."
    if not sweep.worker_hours or sweep.worker_hours.low is None:
        return text
    worker_time = estimate_text(sweep.worker_hours.times(3600), written=duration)
    price = f", costing {money_text(sweep.cost, currency)}" if sweep.cost else ""
    return f"{text} Five rounds take {worker_time} of worker time{price}."


def _next_size_text(sweep: NextSweep) -> str:
    if not sweep.grow:
        return ""
    return f" at size {sweep.size:,}" if sweep.size else f" with {sweep.grow:g} times the data"
