"""A sizing in words."""

from collections.abc import Iterator

from scalewatch.domain.answers.estimate import UNKNOWN
from scalewatch.domain.answers.fit import Forecast
from scalewatch.domain.answers.sizing import Sizing
from scalewatch.domain.words import counted, duration, estimate_text, figure, limit_text, listed
from scalewatch.reports.fits import series_text, value_title
from scalewatch.reports.report import Report, TextTable

_ASSUMPTIONS = {"serial-stays": "stays as it is", "serial-grows": "changes with the data"}


def sizing_report(sizing: Sizing) -> Report:
    parts: list[str | TextTable] = [
        *_scope(sizing),
        *_answer(sizing),
        forecast_table(sizing),
        *_limits(sizing),
        *_next(sizing),
    ]
    title = f"{sizing.service} / {sizing.experiment}, version {sizing.version}"
    return Report(title, series_text(sizing.series), parts, [("", warning) for warning in sizing.warnings])


def forecast_table(sizing: Sizing) -> TextTable:
    costs = {cost.workers: cost for cost in sizing.costs}
    money = f" ({sizing.currency})" if sizing.currency else ""
    monthly = any(cost.per_month for cost in sizing.costs)
    headers = ["N", "time of a run" if sizing.metric == "time" else value_title(sizing.fit)]
    headers += [f"cost per run{money}"] * bool(costs) + [f"per month{money}"] * monthly
    rows = []
    for forecast in sizing.forecasts:
        cost = costs.get(forecast.workers)
        prices = [estimate_text(cost.per_run), *[estimate_text(cost.per_month)] * monthly] if cost else []
        rows.append([f"{forecast.workers:,}", _value(sizing, forecast), *prices])
    return TextTable(headers, rows)


def _value(sizing: Sizing, forecast: Forecast) -> str:
    return estimate_text(forecast.estimate, written=duration if sizing.metric == "time" else None)


def _scope(sizing: Sizing) -> Iterator[str]:
    if sizing.grow:
        size = f"size {sizing.size:,}, which is " if sizing.size else ""
        yield f"For {size}{sizing.grow:.3g} times the size measured."
    if sizing.cold_seconds is not None:
        largest = sizing.fit.points[-1].workers
        yield f"Times include {duration(sizing.cold_seconds)} to start and warm up, as measured at N = {largest:g}."


def _answer(sizing: Sizing) -> Iterator[str]:
    if sizing.deadline is not None:
        target = f"a deadline of {duration(sizing.deadline)}"
    elif sizing.throughput is not None:
        per_second = "units of size per second" if sizing.series.size else "of the measured workloads per second"
        target = f"{figure(sizing.throughput)} {sizing.unit if sizing.metric == 'throughput' else per_second}"
    else:
        return
    for bound in sizing.bounds:
        found = f"{counted(bound.workers, 'worker')} for" if bound.workers else "no count reaches"
        yield f"If the serial time {_ASSUMPTIONS[bound.assumption]}: {found} {target}."
    if sizing.workers and not sizing.bounds:
        cautious = sizing.workers_cautious
        safe = f"Use {cautious:,} to meet it" if cautious else "No count meets it"
        safe = "That holds even" if cautious == sizing.workers else safe
        yield f"{counted(sizing.workers, 'worker')} for {target}. {safe} at the worse end of the interval."
    elif not sizing.workers and len(sizing.fit.points) < 2:
        yield f"The workers for {target} are not determined: only one count was measured."
    elif not sizing.workers and (best := sizing.best):
        yield f"No count reaches {target}. The best to be had is {_value(sizing, best)}, at N = {best.workers:,}."


def _limits(sizing: Sizing) -> Iterator[str]:
    if sizing.fit.usl:
        yield f"Peak, past which more workers are slower: {limit_text(sizing.peak)}."
    efficient = sizing.efficient_up_to
    if efficient != UNKNOWN:
        count = estimate_text(efficient, written="{:,.0f}".format)
        yield f"The most workers at an efficiency of {sizing.efficiency:.0%} or more: {count}."


def _next(sizing: Sizing) -> Iterator[str]:
    if not (sweep := sizing.measure_next):
        return
    at_size = (
        "" if not sweep.grow else f" at size {sweep.size:,}" if sweep.size else f" with {sweep.grow:g} times the data"
    )
    text = f"Measure next: N = {listed(sweep.workers, 12)}{at_size}."
    if sweep.worker_hours and sweep.worker_hours.low is not None:
        price = f", costing {estimate_text(sweep.cost)} {sizing.currency or ''}".rstrip() if sweep.cost else ""
        taken = estimate_text(sweep.worker_hours.times(3600), written=duration)
        text += f" Five rounds take {taken} of worker time{price}."
    yield text
