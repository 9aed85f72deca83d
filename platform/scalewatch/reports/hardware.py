"""Roofs and offloads in words."""

from collections.abc import Iterator, Sequence

from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.answers.hardware import (
    AtSize,
    Bottleneck,
    GroupGain,
    MeasuredOffload,
    Placement,
    Roof,
    Roofline,
    SizeForecast,
)
from scalewatch.domain.words import NOT_DETERMINED, counted, duration, estimate_text, figure
from scalewatch.reports.report import Part, Report, TextTable, unlabelled
from scalewatch.reports.screen import within_a_screen


def roofline_report(roofline: Roofline) -> Report:
    parts: list[Part] = [
        _roofline_answer(roofline),
        *map(_placement_text, roofline.workloads),
        _roof_table(roofline.roofs),
    ]
    return within_a_screen(Report("", roofline.environment, parts, unlabelled(roofline.warnings)))


def _roofline_answer(roofline: Roofline) -> str:
    if len(roofline.workloads) == 1:
        (placement,) = roofline.workloads
        limit = "the memory's bandwidth" if placement.bound == Bottleneck.MEMORY else "arithmetic"
        return f"{placement.service}: its limit is {limit}"
    return "The most that this hardware can compute, and move through memory"


def _roof_table(roofs: Sequence[Roof]) -> TextTable:
    columns = {"roof": [roof.name for roof in roofs]}
    dtypes = dict.fromkeys(dtype for roof in roofs for dtype in roof.flops)
    for dtype in dtypes:
        columns[f"{dtype} (GFLOP/s)"] = [_giga_text(roof.flops.get(dtype)) for roof in roofs]
    columns["memory (GB/s)"] = [_giga_text(roof.bandwidth) for roof in roofs]
    if any(roof.host_to_device for roof in roofs):
        columns["from the host (GB/s)"] = [_giga_text(roof.host_to_device) for roof in roofs]
    return TextTable.from_columns(columns)


def _placement_text(placement: Placement) -> str:
    text = (
        f"{placement.service} / {placement.experiment} is {placement.bound}: "
        f"{figure(placement.intensity)} FLOP per byte, with the ridge at {estimate_text(placement.ridge)}. "
        f"A worker reaches {_giga_text(placement.flops_per_second)} GFLOP/s "
        f"of the {_giga_text(placement.attainable)} that its roof allows."
    )
    if not placement.saturates_at:
        return text
    text += f" A host's bandwidth runs out at {estimate_text(placement.saturates_at, 2)} workers"
    if (placement.saturates_at.low or 0) > placement.workers_per_host:
        text += f", more than the {placement.workers_per_host} that it has cores for"
    return f"{text}."


def offload_report(offload: MeasuredOffload, details: bool = True) -> Report:
    answer, *sentences = _answer_sentences(offload)
    parts: list[Part] = [
        f"{offload.service}: {answer}",
        *filter(None, [" ".join(sentences)]),
        _verdict_table(offload.sizes),
    ]
    if offload.forecasts:
        parts.append(_forecast_table(offload.forecasts))
    devices = f"CPU: {offload.cpu_environment}. GPU: {offload.gpu_environment}"
    subtitle = f"{offload.experiment}, version {offload.version}, on {counted(offload.workers, 'worker')}. {devices}"
    if not details:
        next_step = "The dashboard's page Hardware has the rest, as --details would."
        return within_a_screen(Report("", subtitle, parts, unlabelled(offload.warnings), next_step))
    parts.append(_gpu_time_table(offload.sizes))
    if any(at_size.cpu_cost or at_size.gpu_cost for at_size in offload.sizes):
        parts.append(_cost_table(offload.sizes, offload.currency))
    if gains := offload.sizes[-1].groups:
        parts.append(_gain_table(gains))
    return Report("", subtitle, parts, unlabelled(offload.warnings))


def _answer_sentences(offload: MeasuredOffload) -> Iterator[str]:
    if offload.verdict is None:
        yield "there is no verdict, as the two devices' results differ"
        return
    largest_size = offload.sizes[-1].size
    where = f" at size {largest_size:,}" if largest_size else ""
    yield f"the GPU is {offload.verdict}{where}, with a speedup of {estimate_text(offload.speedup)}"
    if offload.break_even_size.value is not None:
        yield f"It breaks even at size {estimate_text(offload.break_even_size)}."
    elif largest_size:
        ahead = (offload.speedup.value or 0) >= 1
        yield "It is ahead at every size measured." if ahead else "It is behind at the largest size measured."
    yield f"Starting it and its first run add {duration(offload.startup_seconds)}, which no speedup here includes."


def _verdict_table(sizes: Sequence[AtSize]) -> TextTable:
    columns = {
        "size": [_size_text(at_size.size) for at_size in sizes],
        "CPU": [_time_text(at_size.cpu_seconds) for at_size in sizes],
        "GPU": [_time_text(at_size.gpu_seconds) for at_size in sizes],
        "speedup": [estimate_text(at_size.speedup) for at_size in sizes],
        "verdict": [at_size.verdict or NOT_DETERMINED for at_size in sizes],
    }
    return TextTable.from_columns(columns)


def _gpu_time_table(sizes: Sequence[AtSize]) -> TextTable:
    columns = {
        "size": [_size_text(at_size.size) for at_size in sizes],
        "GPU compute": [_time_text(at_size.compute) for at_size in sizes],
        "transfer": [_time_text(at_size.transfer) for at_size in sizes],
        "set-up": [_time_text(at_size.setup) for at_size in sizes],
        "factor": [estimate_text(at_size.factor) for at_size in sizes],
    }
    return TextTable.from_columns(columns)


def _cost_table(sizes: Sequence[AtSize], currency: str | None) -> TextTable:
    in_currency = f" ({currency})" if currency else ""
    columns = {
        "size": [_size_text(at_size.size) for at_size in sizes],
        f"a run on CPU{in_currency}": [estimate_text(at_size.cpu_cost, 2) for at_size in sizes],
        f"a run on GPU{in_currency}": [estimate_text(at_size.gpu_cost, 2) for at_size in sizes],
    }
    return TextTable.from_columns(columns)


def _gain_table(gains: Sequence[GroupGain]) -> TextTable:
    columns = {
        "only this group on the GPU": [gain.group for gain in gains],
        "its tasks' speedup, with their copies": [estimate_text(gain.factor) for gain in gains],
        "the run's speedup, at best": [estimate_text(gain.speedup) for gain in gains],
    }
    return TextTable.from_columns(columns)


def _forecast_table(forecasts: Sequence[SizeForecast]) -> TextTable:
    rows = [[_size_text(forecast.size), estimate_text(forecast.speedup)] for forecast in forecasts]
    return TextTable(["size", "forecast speedup"], rows)


def _giga_text(rate: Estimate | None) -> str:
    return estimate_text(rate.times(1e-9)) if rate else ""


def _time_text(seconds: Estimate) -> str:
    return estimate_text(seconds, written=duration)


def _size_text(size: float | None) -> str:
    return "" if size is None else f"{size:,}"
