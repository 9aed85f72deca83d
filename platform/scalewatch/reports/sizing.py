"""A sizing in words."""

from collections.abc import Iterator

from scalewatch.domain.answers.estimate import UNKNOWN
from scalewatch.domain.answers.fit import Forecast
from scalewatch.domain.answers.sizing import NextSweep, Sizing
from scalewatch.domain.words import counted, duration, estimate_text, figure, listed, money_text
from scalewatch.reports.fits import series_text, value_title
from scalewatch.reports.report import Part, Report, TextTable, unlabelled

# The counts to measure next stay within one line.
_MOST_NEXT_COUNTS = 12

_ASSUMPTION_TEXTS = {"serial-stays": "stays as it is", "serial-grows": "changes with the data"}


def sizing_report(sizing: Sizing) -> Report:
    parts: list[Part] = [*_scope_lines(sizing), *_answer_lines(sizing), _forecast_table(sizing), *_limit_lines(sizing)]
    if sizing.measure_next:
        parts.append(_next_sweep_text(sizing.measure_next, sizing.currency))
    title = f"{sizing.service} / {sizing.experiment}, version {sizing.version}"
    return Report(title, series_text(sizing.series), parts, unlabelled(sizing.warnings))


def _scope_lines(sizing: Sizing) -> Iterator[str]:
    """How the question differs from what was measured."""
    if sizing.grow:
        size = f"size {sizing.size:,}, which is " if sizing.size else ""
        yield f"For {size}{sizing.grow:.3g} times the size measured."
    if sizing.cold_seconds is not None:
        largest = sizing.fit.points[-1].workers
        yield f"Times include {duration(sizing.cold_seconds)} to start and warm up, as measured at N = {largest:g}."


def _answer_lines(sizing: Sizing) -> Iterator[str]:
    target = _target_text(sizing)
    if target is None:
        return
    for bound in sizing.bounds:
        answer = f"{counted(bound.workers, 'worker')} for" if bound.workers else "no count reaches"
        yield f"If the serial time {_ASSUMPTION_TEXTS[bound.assumption]}: {answer} {target}."
    if not sizing.workers:
        yield from _no_answer_lines(sizing, target)
    elif not sizing.bounds:
        yield f"{counted(sizing.workers, 'worker')} for {target}. {_cautious_text(sizing)}"


def _target_text(sizing: Sizing) -> str | None:
    if sizing.deadline is not None:
        return f"a deadline of {duration(sizing.deadline)}"
    if sizing.throughput is None:
        return None
    if sizing.metric == "throughput":
        unit = sizing.unit
    elif sizing.series.size:
        unit = "units of size per second"
    else:
        unit = "of the measured workloads per second"
    return f"{figure(sizing.throughput)} {unit}"


def _cautious_text(sizing: Sizing) -> str:
    if sizing.workers_cautious == sizing.workers:
        return "That holds even at the worse end of the interval."
    if sizing.workers_cautious:
        return f"Use {sizing.workers_cautious:,} to meet it at the worse end of the interval."
    return "No count meets it at the worse end of the interval."


def _no_answer_lines(sizing: Sizing, target: str) -> Iterator[str]:
    if len(sizing.fit.points) < 2:
        yield f"The workers for {target} are not determined: only one count was measured."
    elif best := sizing.best:
        value = _forecast_text(sizing, best)
        yield f"No count reaches {target}. The best to be had is {value}, at N = {best.workers:,}."


def _forecast_table(sizing: Sizing) -> TextTable:
    cost_by_count = {cost.workers: cost for cost in sizing.costs}
    has_monthly_costs = any(cost.per_month for cost in sizing.costs)
    in_currency = f" ({sizing.currency})" if sizing.currency else ""
    headers = ["N", "time of a run" if sizing.metric == "time" else value_title(sizing.fit)]
    if sizing.costs:
        headers.append(f"cost per run{in_currency}")
    if has_monthly_costs:
        headers.append(f"per month{in_currency}")
    rows = []
    for forecast in sizing.forecasts:
        row = [f"{forecast.workers:,}", _forecast_text(sizing, forecast)]
        if cost := cost_by_count.get(forecast.workers):
            row.append(estimate_text(cost.per_run))
            if has_monthly_costs:
                row.append(estimate_text(cost.per_month))
        rows.append(row)
    return TextTable(headers, rows)


def _forecast_text(sizing: Sizing, forecast: Forecast) -> str:
    return estimate_text(forecast.estimate, written=duration if sizing.metric == "time" else None)


def _limit_lines(sizing: Sizing) -> Iterator[str]:
    if sizing.efficient_up_to != UNKNOWN:
        count = estimate_text(sizing.efficient_up_to, written="{:,.0f}".format)
        yield f"The most workers at an efficiency of {sizing.efficiency:.0%} or more: {count}."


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
