"""Google Benchmark's JSON, as total iterations per second."""

import re
from collections import defaultdict
from typing import Literal

from pydantic import BaseModel

from scalewatch.domain.config.units import SECONDS_IN
from scalewatch.readers.collector import Collector
from scalewatch.readers.reader import MeasurementFile
from scalewatch.readers.tools.runs import Run, collect, count_parameter, require_count, validated

NAME = "Google Benchmark"

# From this release, real_time is one thread's time per iteration; before, it was divided by the threads.
_PER_THREAD_SINCE = (1, 9)
_RELEASE = re.compile(r"v?(?P<major>\d{1,5})\.(?P<minor>\d{1,5})")
# Parts of a name that say how long to measure, and not what.
_SETTINGS = ("iterations", "repeats", "min_time", "min_warmup_time")


class _Row(BaseModel):
    name: str
    run_name: str | None = None
    run_type: Literal["iteration", "aggregate"] = "iteration"
    threads: int | None = None
    real_time: float | None = None
    """The wall time per iteration, in `time_unit`."""
    time_unit: str = "ns"
    error_occurred: bool = False
    error_message: str | None = None
    skipped: bool = False

    @property
    def parts(self) -> list[str]:
        """Of a name such as BM_Sort/8/threads:4."""
        return (self.run_name or self.name).split("/")

    @property
    def benchmark(self) -> str:
        """The name without its arguments."""
        return "/".join(part for part in self.parts if not _is_named_argument(part) and not part.isdecimal())

    @property
    def params(self) -> dict[str, str]:
        """The arguments in the name. Those that have no name of their own are arg1, arg2 and so on."""
        unnamed = [part for part in self.parts if part.isdecimal()]
        params = {f"arg{position}": part for position, part in enumerate(unnamed, 1)}
        for part in filter(_is_named_argument, self.parts[1:]):
            name, _, value = part.partition(":")
            if name not in _SETTINGS:
                params[name] = value
        return params

    @property
    def thread_count(self) -> float:
        if self.threads:
            return self.threads
        in_name = self.params.get("threads", "")
        return float(in_name) if in_name.isdecimal() else 1


class _Context(BaseModel):
    library_version: str | None = None


class _Report(BaseModel):
    context: _Context
    benchmarks: list[_Row]


def recognises(file: MeasurementFile) -> bool:
    return file.has_json_key("context")


def read(file: MeasurementFile, collector: Collector) -> str:
    report = validated(_Report, file.document, NAME, collector)
    families = _by_family(report, collector)
    count_names = {
        family: count_parameter([row.params for row in rows], family, collector) for family, rows in families.items()
    }
    all_names = [name for row in report.benchmarks for name in row.params]
    counts = require_count(count_names.values(), all_names, collector)
    runs = []
    for family, rows in families.items():
        for row in rows:
            if row.skipped and not row.error_occurred:
                collector.skip(row.name, "it was skipped")
            else:
                runs.append(_run(row, count_names[family], report.context, collector))
    collect(runs, collector, "throughput", "iterations/s")
    return f"{NAME}'s JSON: {counts} as the workers; real_time as total iterations per second"


def _is_named_argument(part: str) -> bool:
    """Such as threads:4, but not std::vector."""
    return ":" in part and "::" not in part


def _by_family(report: _Report, collector: Collector) -> dict[str, list[_Row]]:
    """The rows that are no aggregates, by the first part of their names."""
    families: dict[str, list[_Row]] = defaultdict(list)
    for row in report.benchmarks:
        if row.run_type == "iteration":
            families[row.parts[0]].append(row)
    if report.benchmarks and not families:
        raise collector.refuse("it holds only aggregates. Run it again without --benchmark_report_aggregates_only.")
    return families


def _run(row: _Row, count_name: str | None, context: _Context, collector: Collector) -> Run:
    params = row.params
    workers = params.pop(count_name or "", None)
    series_params = {"benchmark": row.benchmark, **params}
    if row.error_occurred:
        why = (row.error_message or "an error")[:60]
        return Run(place=row.name, params=series_params, workers=workers, values=[], failures=[why])
    return Run(place=row.name, params=series_params, workers=workers, values=[_total_rate(row, context, collector)])


def _total_rate(row: _Row, context: _Context, collector: Collector) -> float | None:
    """The iterations per second of all threads together. A time that is 0 or missing is passed on, to be skipped."""
    if row.time_unit not in SECONDS_IN:
        raise collector.refuse(f"{row.name} has the unknown time_unit {row.time_unit[:20]!r}.")
    is_per_thread = row.thread_count > 1 and _times_are_per_thread(context, collector)
    if not row.real_time:
        return row.real_time
    iterations = row.thread_count if is_per_thread else 1
    return iterations / (row.real_time * SECONDS_IN[row.time_unit])


def _times_are_per_thread(context: _Context, collector: Collector) -> bool:
    if context.library_version is None:
        return False
    release = _RELEASE.match(context.library_version)
    if not release or int(release["major"]) == 0:
        raise collector.refuse(
            "context.library_version does not name the release of Google Benchmark, and real_time changed its "
            'meaning for threads in 1.9.0. Write the release there, such as "v1.9.1".'
        )
    return (int(release["major"]), int(release["minor"])) >= _PER_THREAD_SINCE
