"""Google Benchmark's JSON, as total iterations per second."""

import re
from collections import defaultdict
from typing import Literal

from pydantic import BaseModel

from scalewatch.domain.config.units import SECONDS_IN
from scalewatch.domain.measured.reading import ReadResult
from scalewatch.readers.collector import Collector
from scalewatch.readers.tools.runs import Run, collect, count_parameter, require_count, validated

# Parts of a name that say how long to measure, and not what.
_SETTINGS = ("iterations", "repeats", "min_time", "min_warmup_time")


class _Row(BaseModel):
    name: str
    run_name: str | None = None
    run_type: Literal["iteration", "aggregate"] = "iteration"
    threads: int | None = None
    real_time: float | None = None
    time_unit: str = "ns"
    error_occurred: bool = False
    error_message: str | None = None
    skipped: bool = False

    @property
    def parts(self) -> list[str]:
        return (self.run_name or self.name).split("/")

    @property
    def params(self) -> dict[str, str]:
        pairs = (part.split(":", 1) for part in self.parts[1:] if ":" in part and "::" not in part)
        numbers = {f"arg{place}": part for place, part in enumerate(filter(str.isdecimal, self.parts), 1)}
        return numbers | {name: value for name, value in pairs if name not in _SETTINGS}


class _Context(BaseModel):
    library_version: str | None = None


class _Report(BaseModel):
    context: _Context
    benchmarks: list[_Row]


def read_google_benchmark(document: object, collector: Collector) -> ReadResult:
    report = validated(_Report, document, "Google Benchmark", collector)
    families: dict[str, list[_Row]] = defaultdict(list)
    for row in report.benchmarks:
        if row.run_type == "iteration":
            families[row.parts[0]].append(row)
    if report.benchmarks and not families:
        raise collector.refuse("it holds only aggregates. Run it again without --benchmark_report_aggregates_only.")
    counts = {name: count_parameter([row.params for row in rows], name, collector) for name, rows in families.items()}
    described = require_count(counts.values(), [name for row in report.benchmarks for name in row.params], collector)
    runs = []
    for family, rows in families.items():
        for row in rows:
            if row.error_occurred or row.skipped:
                collector.skip(
                    row.name, (row.error_message or "an error")[:60] if row.error_occurred else "it was skipped"
                )
                continue
            if row.time_unit not in SECONDS_IN:
                raise collector.refuse(f"{row.name} has the unknown time_unit {row.time_unit[:20]!r}.")
            params = row.params
            workers = params.pop(counts[family] or "", None)
            plain = [part for part in row.parts if (":" not in part or "::" in part) and not part.isdecimal()]
            threads = row.threads or float(row.params["threads"] if row.params.get("threads", "").isdecimal() else 1)
            iterations = threads if threads > 1 and _is_per_thread(report.context, collector) else 1
            rate = iterations / (row.real_time * SECONDS_IN[row.time_unit]) if row.real_time else row.real_time
            runs.append(Run(row.name, {"benchmark": "/".join(plain), **params}, workers, [rate]))
    collect(runs, collector, "throughput", "iterations/s")
    return collector.reading(
        f"Google Benchmark's JSON: {described} as the workers; real_time as total iterations per second"
    )


def _is_per_thread(context: _Context, collector: Collector) -> bool:
    """From 1.9.0, real_time is one thread's time per iteration; before, it was divided by the threads."""
    if context.library_version is None:
        return False
    release = re.match(r"v?(\d{1,5})\.(\d{1,5})", context.library_version)
    if not release or int(release[1]) == 0:
        raise collector.refuse(
            "context.library_version does not name the release of Google Benchmark, and real_time changed its "
            'meaning for threads in 1.9.0. Write the release there, such as "v1.9.1".'
        )
    return (int(release[1]), int(release[2])) >= (1, 9)
