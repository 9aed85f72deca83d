"""Roofs and offloads in words."""

from collections.abc import Iterator

from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.answers.hardware import MeasuredOffload, Placement, Roofline
from scalewatch.domain.words import NOT_DETERMINED, counted, duration, estimate_text, figure
from scalewatch.reports.report import Report, TextTable


def _giga(rate: Estimate | None) -> str:
    return estimate_text(rate.times(1e-9)) if rate else ""


def _time(seconds: Estimate) -> str:
    return estimate_text(seconds, written=duration)


def roofline_report(one: Roofline) -> Report:
    dtypes = list(dict.fromkeys(dtype for roof in one.roofs for dtype in roof.flops))
    copies = any(roof.host_to_device for roof in one.roofs)
    headers = ["roof", *(f"{dtype} (GFLOP/s)" for dtype in dtypes), "memory (GB/s)", *["from the host (GB/s)"] * copies]
    rows = [
        [
            roof.name,
            *(_giga(roof.flops.get(d)) for d in dtypes),
            _giga(roof.bandwidth),
            *[_giga(roof.host_to_device)] * copies,
        ]
        for roof in one.roofs
    ]
    parts: list[str | TextTable] = [*map(_placement_text, one.workloads), TextTable(headers, rows)]
    return Report("Roofline", one.environment, parts, [("", warning) for warning in one.warnings])


def _placement_text(one: Placement) -> str:
    text = (
        f"{one.service} / {one.experiment} is {one.bound}: {figure(one.intensity)} FLOP per byte, with the ridge at "
        f"{estimate_text(one.ridge)}. A worker reaches {_giga(one.flops_per_second)} GFLOP/s of the "
        f"{_giga(one.attainable)} that its roof allows."
    )
    if not one.saturates_at:
        return text
    beyond = (one.saturates_at.low or 0) > one.workers_per_host
    room = f", more than the {one.workers_per_host} that it has cores for" if beyond else ""
    return f"{text} A host's bandwidth runs out at {estimate_text(one.saturates_at, 2)} workers{room}."


def offload_report(one: MeasuredOffload) -> Report:
    def size(value: float | None) -> str:
        return "" if value is None else f"{value:,}"

    verdicts = [
        [
            size(at.size),
            _time(at.cpu_seconds),
            _time(at.gpu_seconds),
            estimate_text(at.speedup),
            at.verdict or NOT_DETERMINED,
        ]
        for at in one.sizes
    ]
    split = [
        [size(at.size), *map(_time, (at.compute, at.transfer, at.setup)), estimate_text(at.factor)] for at in one.sizes
    ]
    parts: list[str | TextTable] = [
        " ".join(offload_answer(one)),
        TextTable(["size", "CPU", "GPU", "speedup", "verdict"], verdicts),
        TextTable(["size", "GPU compute", "transfer", "set-up", "factor"], split),
    ]
    if any(at.cpu_cost or at.gpu_cost for at in one.sizes):
        money = f" ({one.currency})" if one.currency else ""
        costs = [[size(at.size), estimate_text(at.cpu_cost, 2), estimate_text(at.gpu_cost, 2)] for at in one.sizes]
        parts.append(TextTable(["size", f"a run on CPU{money}", f"a run on GPU{money}"], costs))
    if gains := [
        [gain.group, estimate_text(gain.factor), estimate_text(gain.speedup)] for gain in one.sizes[-1].groups
    ]:
        parts.append(
            TextTable(
                ["only this group on the GPU", "its tasks' speedup, with their copies", "the run's speedup, at best"],
                gains,
            )
        )
    if one.forecasts:
        parts.append(
            TextTable(["size", "forecast speedup"], [[size(f.size), estimate_text(f.speedup)] for f in one.forecasts])
        )
    title = f"{one.service} / {one.experiment}, version {one.version}, on {counted(one.workers, 'worker')}"
    subtitle = f"CPU: {one.cpu_environment}. GPU: {one.gpu_environment}"
    return Report(title, subtitle, parts, [("", warning) for warning in one.warnings])


def offload_answer(one: MeasuredOffload) -> Iterator[str]:
    largest, even = one.sizes[-1].size, one.break_even_size
    if one.verdict is None:
        yield "There is no verdict, as the two devices' results differ."
        return
    yield f"The GPU is {one.verdict}{f' at size {largest:,}' if largest else ''}: speedup {estimate_text(one.speedup)}."
    if even.value is not None:
        yield f"It breaks even at size {estimate_text(even)}."
    elif largest:
        yield f"It is {'ahead at every' if (one.speedup.value or 0) >= 1 else 'behind at the largest'} size measured."
    yield f"Starting it and its first run add {duration(one.startup_seconds)}, which no speedup here includes."
