"""What the numbers in a table's columns of measurements are: a time or a throughput, and in which unit."""

from collections.abc import Sequence
from dataclasses import dataclass

from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.reading import ReadingOptions
from scalewatch.domain.measured.series import Metric
from scalewatch.readers.tables.header import Header
from scalewatch.readers.vocabulary import Meaning, header_meaning, is_per, unit_meaning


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


def describe_values(header: Header, columns: Sequence[int], workers: int, options: ReadingOptions) -> ValueColumns:
    """By the options, and else by the headers. `workers` is the column of worker counts."""
    name = header.names[columns[0]]
    by_header = _common_meaning(header, columns, options)
    by_option = unit_meaning(options.unit) if options.unit else Meaning()
    metric = options.metric or by_option.metric or by_header.metric

    # A column of units, or the way in which repeats change with the count, may yet settle it.
    rows_may_tell = not options.unit and (len(columns) > 1 or "unit" in header.keys)
    if metric is None and not rows_may_tell:
        raise header.refuse(f"{name!r} may be a time or a throughput. Give --metric time or --metric throughput.")
    _check_options_fit(metric, by_option, options)

    if options.unit:
        meaning = by_option
    elif by_header.metric == metric:
        meaning = by_header
    else:
        meaning = Meaning()
    return ValueColumns(
        columns=tuple(columns),
        name=name,
        metric=metric or "time",
        unit=meaning.unit,
        unit_seconds=meaning.unit_seconds,
        per_worker=metric == "throughput" and (options.per_worker or is_per(name, header.names[workers])),
        metric_is_guessed=metric is None,
    )


def _common_meaning(header: Header, columns: Sequence[int], options: ReadingOptions) -> Meaning:
    meanings = [header_meaning(header.names[column]) for column in columns]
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
