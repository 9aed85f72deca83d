"""Google Benchmark's JSON, CSV and console output, as a total throughput."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pydantic import BaseModel

from scalewatch.domain.config.units import SECONDS_IN
from scalewatch.readers.collector import Collector, Readings
from scalewatch.readers.reader import MeasurementFile
from scalewatch.readers.tables.grid import Grid
from scalewatch.readers.tools.google_benchmark_rows import CONSOLE_HEADER, RATES, Row, console_rows, table_rows
from scalewatch.readers.tools.runs import (
    Run,
    collect,
    count_parameter,
    counts_by_name,
    is_shown_to_count,
    require_count,
    validated,
    varying_names,
    work_varies,
)
from scalewatch.readers.vocabulary import folded

NAME = "Google Benchmark"

_Release = tuple[int, ...]
# From this release, real_time is one thread's time per iteration; before, it was divided by the threads.
_PER_THREAD_SINCE = (1, 9, 0)
# From that release until this one, a reported rate was that of one thread.
_TOTAL_RATE_SINCE = (1, 9, 5)
# A stand-in for any release from 1.9.0 on.
_ASSUMED_NEW = (1, 99, 0)
_OLD, _NEW = "google-benchmark-1.8", "google-benchmark-1.9"
_RELEASE_OF_FORMAT = {_OLD: (1, 8, 0), _NEW: _ASSUMED_NEW}
FORMATS = ("google-benchmark", *_RELEASE_OF_FORMAT)

_RELEASE = re.compile(r"v?(\d{1,5})\.(\d{1,5})(?:\.(\d{1,5}))?")
# A thread's CPU time and its wall time are alike within this factor, where it is always busy.
_ALIKE = 1.25


class _Context(BaseModel):
    library_version: str | None = None


class _Report(BaseModel):
    context: _Context
    benchmarks: list[Row]


def recognises(file: MeasurementFile) -> bool:
    if file.is_json:
        return file.has_json_key("context")
    return b"Iterations" in file.data and bool(CONSOLE_HEADER.search(file.plain_text()))


def read(file: MeasurementFile, collector: Collector) -> str:
    if not file.is_json:
        rows = _without_aggregates(list(console_rows(file.plain_text())), collector)
        return f"{NAME}'s output: {_collect(rows, _release_by_times(rows, collector), collector)}"
    report = validated(_Report, file.document, NAME, collector)
    rows = _without_aggregates(report.benchmarks, collector)
    return f"{NAME}'s JSON: {_collect(rows, _stated_release(report.context, rows, collector), collector)}"


def recognises_table(grid: Grid) -> bool:
    return {"name", "real time", "time unit"} <= set(map(folded, grid.header))


def read_table(grid: Grid, collector: Collector) -> str:
    rows = _without_aggregates(list(table_rows(grid, collector)), collector)
    return f"{NAME}'s table: {_collect(rows, _release_by_times(rows, collector), collector)}"


def _without_aggregates(rows: Sequence[Row], collector: Collector) -> list[Row]:
    iterations = [row for row in rows if row.run_type == "iteration"]
    if rows and not iterations:
        raise collector.refuse("it holds only aggregates. Run it again without --benchmark_report_aggregates_only.")
    return iterations


def _stated_release(context: _Context, rows: Sequence[Row], collector: Collector) -> _Release:
    """Only releases from 1.8.4 on name themselves."""
    stated = _RELEASE.match(context.library_version or "")
    if stated and int(stated[1]):
        return tuple(int(part or 0) for part in stated.groups())
    if collector.options.format in _RELEASE_OF_FORMAT:
        return _RELEASE_OF_FORMAT[collector.options.format]
    if context.library_version is not None and any(row.thread_count > 1 for row in rows):
        raise collector.ask(*_doubt_about_release("context.library_version does not name the release"))
    return _RELEASE_OF_FORMAT[_OLD]


def _release_by_times(rows: Sequence[Row], collector: Collector) -> _Release:
    """One thread's CPU time cannot pass its own wall time. Where it does, that was divided by the threads."""
    if collector.options.format in _RELEASE_OF_FORMAT:
        return _RELEASE_OF_FORMAT[collector.options.format]
    threaded = [row for row in rows if row.thread_count > 1 and row.real_time]
    busy = [
        (row.cpu_time or 0) / (row.real_time or 1)
        for row in threaded
        if not {"process_time", "manual_time"}.intersection(row.parts)
    ]
    if any(share > _ALIKE for share in busy):
        return _RELEASE_OF_FORMAT[_OLD]
    if threaded and not any(share > 1 / _ALIKE for share in busy):
        raise collector.ask(*_doubt_about_release("it does not name the release"))
    if threaded:
        # Threads that wait for each other, or for a CPU, give older releases the same look.
        collector.doubt(
            *_doubt_about_release("the times look like those of 1.9, but it names no release"), is_plain=True
        )
    return _RELEASE_OF_FORMAT[_NEW]


def _doubt_about_release(why: str) -> tuple[str, Readings]:
    readings = {"it is older than 1.9.0": ["--format", _OLD], "it is 1.9.0 or later": ["--format", _NEW]}
    return f"{why} of {NAME}, and real_time changed its meaning for threads in 1.9.0.", readings


def _collect(rows: Sequence[Row], release: _Release, collector: Collector) -> str:
    """Returns the account."""
    families: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        if row.skipped and not row.error_occurred:
            collector.skip(row.name, "it was skipped")
        elif row.time_unit not in SECONDS_IN:
            raise collector.refuse(f"{row.name} has the unknown time_unit {row.time_unit[:20]!r}.")
        else:
            families[row.parts[0]].append(row)
    by_series: dict[str, list[tuple[Row, Run]]] = defaultdict(list)
    for row, run in _with_counts(families, collector):
        by_series[repr(run.params)].append((row, run))
    runs = [run for of_series in by_series.values() for run in _with_values(of_series, release)]
    counts = require_count(runs, collector)
    collect(runs, collector)
    units = " or ".join(dict.fromkeys(run.unit for run in runs))
    rule = ""
    if any(row.thread_count > 1 for row in rows):
        rule = f", with times as {'from' if release >= _PER_THREAD_SINCE else 'before'} release 1.9"
    return f"{counts} as the workers; the total {units} as the throughput{rule}"


def _with_counts(families: dict[str, list[Row]], collector: Collector) -> Iterator[tuple[Row, Run]]:
    count_names = {family: _count_argument(family, rows, collector) for family, rows in families.items()}
    without = {row.benchmark: _seconds(row) for name, rows in families.items() if not count_names[name] for row in rows}
    in_names = counts_by_name(without, collector)
    for family, rows in families.items():
        for row in rows:
            params, count_name, benchmark = row.params, count_names[family], row.benchmark
            workers = params.pop(count_name or "", None)
            if not count_name and benchmark in in_names:
                count_name, workers, benchmark = in_names[benchmark]
            run = Run(
                place=row.name,
                params={"benchmark": benchmark, **params},
                minor_params=row.settings,
                workers=workers,
                count_name=count_name or "",
                values=(),
                failures=[(row.error_message or "an error")[:60]] if row.error_occurred else (),
                metric="throughput",
            )
            yield row, run


def _count_argument(family: str, rows: Sequence[Row], collector: Collector) -> str | None:
    all_params = [row.params for row in rows]
    if name := count_parameter(all_params, family, collector):
        return name
    match varying_names(all_params):
        case [name] if is_shown_to_count(name, [(row.params.get(name), _seconds(row)) for row in rows], collector):
            return name
    return None


def _with_values(of_series: Sequence[tuple[Row, Run]], release: _Release) -> Iterator[Run]:
    """Iterations per second, unless a reported rate shows that the work of an iteration changes with the count."""
    measured = [row for row, _ in of_series if not row.error_occurred]
    reported = (name for name in RATES if measured and all(getattr(row, name) and row.real_time for row in measured))
    rate = next((name for name in reported if _work_changes(measured, name, release)), None)
    for row, run in of_series:
        seconds = _seconds(row)
        iterations = row.thread_count if release >= _PER_THREAD_SINCE else 1
        work = _work_of_an_iteration(row, rate, release) if rate and not row.error_occurred else 1
        # A time that is 0 or missing is passed on, to be skipped.
        values = [] if row.error_occurred else [seconds and iterations * work / seconds]
        yield replace(run, values=values, unit=RATES[rate] if rate else "iterations/s")


def _work_changes(rows: Sequence[Row], rate: str, release: _Release) -> bool:
    """Where the release is assumed, work that falls just as the threads grow shows rates of one thread."""
    work = [_work_of_an_iteration(row, rate, release) for row in rows]
    of_all_threads = [each * row.thread_count for each, row in zip(work, rows, strict=True)]
    return work_varies(work) and (release != _ASSUMED_NEW or work_varies(of_all_threads))


def _work_of_an_iteration(row: Row, rate: str, release: _Release) -> float:
    time = row.real_time if row.rates_use_wall_time else row.cpu_time
    is_of_all_threads = release >= _TOTAL_RATE_SINCE or (release < _PER_THREAD_SINCE and not row.rates_use_wall_time)
    work: float = getattr(row, rate) * (time or 0) * SECONDS_IN[row.time_unit]
    return work / row.thread_count if is_of_all_threads else work


def _seconds(row: Row) -> float | None:
    return row.real_time and row.real_time * SECONDS_IN[row.time_unit]
