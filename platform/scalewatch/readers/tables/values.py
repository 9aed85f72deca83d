"""What the numbers in a table's columns of measurements are: a time or a throughput, and in which unit."""

from collections.abc import Sequence
from dataclasses import dataclass

from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.reading import ReadingOptions
from scalewatch.domain.measured.series import MEAN, Metric
from scalewatch.readers.tables.evidence import Evidence
from scalewatch.readers.tables.header import Header
from scalewatch.readers.vocabulary import (
    SPEEDUP,
    Meaning,
    has_scale_factor,
    header_meaning,
    is_load,
    is_per,
    is_speedup,
    latency_statistic,
    unit_meaning,
)

EITHER_METRIC = {"it is a time in seconds": ["--metric", "time"], "it is a throughput": ["--metric", "throughput"]}

_LEAST_FALL = 0.85


@dataclass(frozen=True, kw_only=True)
class ValueColumns:
    """The measurements of one series."""

    columns: tuple[int, ...]
    """Several where each is a repeat."""
    name: str
    """The header of the first."""
    metric: Metric
    unit: str | None
    """As the file or the option spells it; None where neither gives one."""
    unit_seconds: float | None
    """The seconds in that unit; None for a throughput, or where the unit is not known."""
    per_worker: bool
    """Whether a value is each worker's throughput, and not the total."""
    metric_is_guessed: bool
    """Whether they are taken for times only because nothing says what they are."""
    statistic: str | None = None
    """Of a latency: `mean`, or a percentile such as `p99`."""


def describe_values(
    header: Header, evidence: Evidence, columns: Sequence[int], workers: int, options: ReadingOptions
) -> ValueColumns:
    """By the options, and else by the headers and the cells. `workers` is the column of worker counts."""
    name = header.names[columns[0]]
    by_header = _common_meaning(header, evidence, columns, options)
    by_option = unit_meaning(options.unit) if options.unit else Meaning()
    metric = "time" if options.metric == "latency" else options.metric or by_option.metric or by_header.metric

    # A column of units, or the way in which repeats change with the count, may yet settle it.
    rows_may_tell = not options.unit and (len(columns) > 1 or "unit" in header.keys)
    if metric is None and not rows_may_tell:
        raise header.refuse(f"{name!r} may be a time or a throughput. Give --metric.", EITHER_METRIC)
    _check_options_fit(metric, by_option, options)
    if metric != "throughput" and not options.unit and has_scale_factor(name):
        raise header.refuse(f"{name!r} has a factor in its unit. Give the unit that results, such as --unit ms.")

    if options.unit:
        meaning = by_option
    elif by_header.metric == metric:
        meaning = by_header
    else:
        meaning = Meaning()
    is_latency = options.metric == "latency" or (
        metric == "time" and not (options.metric or options.mode) and _is_latency(header, evidence, columns[0], workers)
    )
    return ValueColumns(
        columns=tuple(columns),
        name=name,
        metric="latency" if is_latency else metric or "time",
        statistic=(latency_statistic(name) or MEAN) if is_latency else None,
        unit=meaning.unit,
        unit_seconds=meaning.unit_seconds,
        per_worker=metric == "throughput" and (options.per_worker or is_per(name, header.names[workers])),
        metric_is_guessed=metric is None,
    )


def describe_latencies(header: Header, evidence: Evidence, column: int) -> ValueColumns | None:
    """None where neither the header nor the cells give their unit."""
    name = header.names[column]
    meaning = header_meaning(name)
    if not ((meaning.unit_seconds and evidence.are_bare(column)) or evidence.meaning(column).metric == "time"):
        return None
    return ValueColumns(
        columns=(column,),
        name=name,
        metric="latency",
        statistic=latency_statistic(name),
        unit=meaning.unit,
        unit_seconds=meaning.unit_seconds,
        per_worker=False,
        metric_is_guessed=False,
    )


def _is_latency(header: Header, evidence: Evidence, column: int, workers: int) -> bool:
    """A `latency` that falls with more threads is the time of one job."""
    if header.is_export or not latency_statistic(header.names[column]):
        return header.is_export and header.keys[column] == "latency"
    typical = list(evidence.by_count(column, workers).values())
    falls = bool(typical) and min(typical) < _LEAST_FALL * typical[0] and typical[-1] < 2 * typical[0]
    return is_load(header.names[workers]) or (len(typical) > 1 and not falls)


def _meaning_of(header: Header, evidence: Evidence, column: int) -> Meaning:
    name = header.names[column]
    by_name, by_cells = header_meaning(name), evidence.meaning(column)
    if is_speedup(name):
        return Meaning("throughput", SPEEDUP)
    if by_cells.metric and (not by_name.metric or (by_cells.metric == by_name.metric and not by_name.unit)):
        return by_cells
    return Meaning("time") if latency_statistic(name) and not by_name.metric else by_name


def _common_meaning(header: Header, evidence: Evidence, columns: Sequence[int], options: ReadingOptions) -> Meaning:
    meanings = [_meaning_of(header, evidence, column) for column in columns]
    if len({(meaning.metric, meaning.unit_seconds) for meaning in meanings}) > 1 and not options.unit:
        raise header.refuse("the repeat columns' headers differ in their units.")
    return meanings[0]


def _check_options_fit(metric: Metric | None, by_option: Meaning, options: ReadingOptions) -> None:
    if metric == "time" and by_option.unit and not by_option.unit_seconds:
        raise InputError(f"--unit {options.unit!r} is no unit of time. Use ns, us, ms, s, min, h or d.")
    if metric == "throughput" and by_option.metric == "time":
        raise InputError(f"--unit {options.unit!r} is a time. A throughput's unit is like rows/s.")
    if options.per_worker and metric != "throughput":
        raise InputError("--per-worker is for a throughput per worker. For times of weak scaling give --mode weak.")
