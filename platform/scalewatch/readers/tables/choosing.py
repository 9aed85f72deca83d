"""Which columns hold the counts and the measurements, where no option names them. A choice needs evidence."""

from collections.abc import Collection, Sequence

from scalewatch.domain.measured.reading import ReadingOptions
from scalewatch.domain.measured.series import MEAN
from scalewatch.readers.collector import Collector
from scalewatch.readers.tables.evidence import Evidence
from scalewatch.readers.tables.grid import HEADER
from scalewatch.readers.tables.header import Header
from scalewatch.readers.tables.values import ValueColumns, describe_latencies
from scalewatch.readers.vocabulary import (
    SPEEDUP,
    count_columns,
    folded,
    header_meaning,
    is_derived,
    is_load,
    is_repeat,
    is_speedup,
    is_wall_time,
    latency_statistic,
)

VALUE_KEYS = ("seconds", "throughput")
"""The plainest names for a measurement, which an export uses too."""

# Of several latencies, the first of these that there is stands beside the measurement.
_LATENCY_ORDER = ("p99", "p95", "p90", "p99.9", MEAN)
# Shares of a core come in steps such as tenths or eighths, which are all whole numbers of this.
_COUNT_STEP = 1 / 40
_NUMBERINGS = ("rank", "thread", "core", "cpu", "node", "gpu", "process", "client", "user")


def workers_column(header: Header, evidence: Evidence, collector: Collector, taken: Collection[int]) -> int:
    given = collector.options.workers_column
    if given and (given != HEADER or HEADER in header.keys):
        return header.column_for(given, "--workers-column")
    free = [column for column in header.named_columns if column not in taken]
    called_workers = [column for column in free if header.keys[column] == "workers"]
    candidates = called_workers or _likely_counts(header, evidence, free)
    if len(candidates) > 1:
        why = f"the worker count may be {header.alternatives(candidates)}. Name it with --workers-column."
        raise header.refuse(why, header.readings(candidates, "--workers-column"))
    if not candidates:
        varying = _possible_counts(evidence, free)
        why = "no column is clearly the worker count. Name it with --workers-column."
        raise header.refuse(why, header.readings(varying, "--workers-column"))
    if not called_workers:
        _check_count(header, evidence, candidates[0], free, collector)
    return candidates[0]


def _likely_counts(header: Header, evidence: Evidence, columns: Sequence[int]) -> list[int]:
    named = [column for column in count_columns(header.names) if column in columns]
    numeric = list(filter(evidence.holds_numbers, named)) or named
    varying = list(filter(evidence.varies, numeric)) or numeric
    # A load generator's threads only carry its clients.
    loads = [column for column in varying if is_load(header.names[column])]
    return (
        loads
        if all(header.keys[column] == "threads" for column in varying if column not in loads) and loads
        else varying
    )


def _possible_counts(evidence: Evidence, columns: Sequence[int]) -> list[int]:
    return [at for at in columns if evidence.varies(at) and evidence.are_bare(at) and _are_counts(evidence.numbers(at))]


def _are_counts(numbers: Sequence[float]) -> bool:
    return all(number > 0 and number.is_integer() for number in numbers)


def _check_count(header: Header, evidence: Evidence, column: int, free: Sequence[int], collector: Collector) -> None:
    numbers, name = set(evidence.numbers(column)), header.names[column]
    uneven = [number for number in numbers if round(number / _COUNT_STEP, 6) % 1 or (number > 16 and number % 1)]
    if 2 * len(uneven) > len(numbers) or evidence.meaning(column).metric:
        why = f"{name!r} is named like a count, but its numbers look like measurements."
    elif header.keys[column] in _NUMBERINGS and len(numbers) > 1 and numbers == set(range(len(numbers))):
        why = f"{name!r} runs from 0, so it may number the workers and not count them."
    else:
        return
    others = [at for at in _possible_counts(evidence, free) if at != column]
    readings = {
        f"the count is {header.listed([at])}": ["--workers-column", header.for_option(at)]
        for at in [*others[:5], column]
    }
    collector.doubt(why, readings)


def value_columns(
    header: Header, evidence: Evidence, options: ReadingOptions, workers: int, taken: Collection[int]
) -> list[list[int]]:
    """For each series, its column of measurements, or its columns of repeats."""
    if options.repeat_columns:
        return [[header.column_for(name, "--repeat-column") for name in options.repeat_columns]]
    if options.value_columns:
        return [[header.column_for(name, "--value-column")] for name in options.value_columns]

    free = [column for column in header.named_columns if column not in taken]
    if header.is_export and (exported := [at for at in free if header.keys[at] in (*VALUE_KEYS, "latency")]):
        return [[column] for column in exported]

    not_derived = [column for column in free if not is_derived(header.names[column])]
    repeats = [column for column in not_derived if is_repeat(header.names[column])]
    if len(repeats) > 1 and not any(header.keys[column] in VALUE_KEYS for column in free):
        return [repeats]

    if named := _named_measurements(header, options, not_derived):
        candidates = _best_of(named, header, evidence, workers)
    elif by_cells := [column for column in not_derived if evidence.meaning(column).metric]:
        absolute = [column for column in by_cells if evidence.meaning(column).unit != SPEEDUP]
        candidates = _best_of(absolute or by_cells, header, evidence, workers)
        # Nothing but their names tells them apart, so they are the same figure of different things.
        if len({evidence.meaning(column).metric for column in candidates}) == 1:
            return [[column] for column in candidates]
    elif speedups := [column for column in free if is_speedup(header.names[column])]:
        others = [at for at in not_derived if at not in speedups and evidence.varies(at)]
        candidates = others if others and (options.metric or options.unit) else speedups
    else:
        numeric = list(filter(evidence.holds_numbers, not_derived))
        # A measurement is seldom a whole number, so those that are come last.
        candidates = sorted(numeric, key=lambda column: _are_counts(evidence.numbers(column)))
    if len(candidates) == 1:
        return [candidates]
    raise _which_measurement(header, candidates, is_named=bool(named))


def _named_measurements(header: Header, options: ReadingOptions, columns: Sequence[int]) -> list[int]:
    wanted = "time" if options.metric == "latency" else options.metric
    metrics = {
        at: header_meaning(header.names[at]).metric or (latency_statistic(header.names[at]) and "time")
        for at in columns
    }
    return [column for column, metric in metrics.items() if metric and wanted in (None, metric)]


def _best_of(columns: Sequence[int], header: Header, evidence: Evidence, workers: int) -> list[int]:
    """Those that have the best claim to be the measurement."""
    names = header.names
    if plain := [column for column in columns if header.keys[column] in VALUE_KEYS]:
        columns = plain
    statistics = {column: latency_statistic(names[column]) for column in columns}
    others = [column for column in columns if not statistics[column]]
    if not others:
        means = [column for column in columns if statistics[column] == MEAN]
        return means or _preferred_latencies(statistics)
    metrics = {at: header_meaning(names[at]).metric or evidence.meaning(at).metric for at in others}
    rates = [column for column in others if metrics[column] == "throughput"]
    times = _without_medians([column for column in others if metrics[column] != "throughput"], header)
    if len(walls := [column for column in times if is_wall_time(names[column])]) == 1:
        times = walls
    if len(rates) == 1 and is_load(names[workers]):
        return rates
    if len(rates) == len(times) == 1:
        # Then they tell one story, and either gives the same fit.
        if evidence.product_is_level(rates[0], times[0], workers, per_worker=False):
            return times
        if evidence.product_is_level(rates[0], times[0], workers, per_worker=True) or (
            not evidence.varies(times[0]) and evidence.varies(rates[0])
        ):
            return rates
    if len(rates) > 1 and not times and (counted := [at for at in rates if folded(names[at]).startswith("req")]):
        return counted
    return sorted([*rates, *times])


def _without_medians(columns: Sequence[int], header: Header) -> list[int]:
    """A median beside the mean of the same runs adds nothing."""
    names = {column: f" {folded(header.names[column])} " for column in columns}
    of_means = {
        name.replace(f" {word} ", " median ")
        for name in names.values()
        for word in ("mean", "avg", "average")
        if f" {word} " in name
    }
    return [column for column in columns if names[column] not in of_means]


def _preferred_latencies(statistics: dict[int, str | None]) -> list[int]:
    best = next((each for each in _LATENCY_ORDER if each in statistics.values()), next(iter(statistics.values())))
    return [column for column, statistic in statistics.items() if statistic == best]


def _which_measurement(header: Header, candidates: Sequence[int], is_named: bool) -> Exception:
    readings = dict(header.readings(candidates, "--value-column"))
    if 1 < len(candidates) == len(readings):
        readings["each is a series"] = [word for flags in readings.values() for word in flags]
    if is_named:
        return header.refuse(
            f"the measurement may be {header.alternatives(candidates)}. Name it with --value-column.", readings
        )
    remedy = "Name it with --value-column or --repeat-column, with --metric and --unit."
    return header.refuse(f"no column is clearly a time or a throughput. {remedy}", readings)


def latency_beside(
    header: Header, evidence: Evidence, options: ReadingOptions, values: Sequence[ValueColumns], taken: Collection[int]
) -> ValueColumns | None:
    """A column of latencies whose unit is known, beside the one measurement of a load test."""
    has_room = len(values) == 1 and len(values[0].columns) == 1 and values[0].metric != "time" and not header.is_export
    if options.latency_column:
        latencies = describe_latencies(header, evidence, header.column_for(options.latency_column, "--latency-column"))
        if not (has_room and latencies):
            raise header.refuse("--latency-column needs a unit in its header or cells, and one throughput beside it.")
        return latencies
    free = [at for at in header.named_columns if at not in taken and not is_derived(header.names[at])]
    described = [
        describe_latencies(header, evidence, at) for at in free if has_room and latency_statistic(header.names[at])
    ]
    by_column = {each.columns[0]: each for each in described if each}
    preferred = _preferred_latencies({at: each.statistic for at, each in by_column.items()}) if by_column else []
    return by_column[preferred[0]] if len(preferred) == 1 and preferred[0] not in values[0].columns else None
