"""pytest-benchmark's JSON, from tests that take the worker count as a parameter."""

from collections import defaultdict

from pydantic import BaseModel

from scalewatch.domain.measured.reading import ReadResult
from scalewatch.readers.collector import Collector
from scalewatch.readers.tools.runs import Run, collect, count_parameter, require_count, validated


class _Stats(BaseModel):
    median: float | None = None
    data: list[float | None] | None = None


class _Test(BaseModel):
    name: str
    fullname: str = ""
    param: str | None = None
    params: dict[str, object] | None = None
    stats: _Stats


class _Report(BaseModel):
    benchmarks: list[_Test]


def read_pytest_benchmark(document: object, collector: Collector) -> ReadResult:
    tests = validated(_Report, document, "pytest-benchmark", collector).benchmarks
    families: dict[str, list[_Test]] = defaultdict(list)
    for test in tests:
        families[(test.fullname or test.name).partition("[")[0]].append(test)
    counts = {name: count_parameter([t.params or {} for t in own], name, collector) for name, own in families.items()}
    described = require_count(counts.values(), [name for test in tests for name in test.params or {}], collector)
    runs = []
    for family, own in families.items():
        for test in own:
            # An object's repr may hold its address, which differs in every run.
            params = {name: str(value).partition(" at 0x")[0][:200] for name, value in (test.params or {}).items()}
            workers = params.pop(counts[family] or "", None)
            times = test.stats.data or [test.stats.median]
            runs.append(Run(test.name, {"benchmark": family[-200:], **params}, workers, times))
    collect(runs, collector)
    values = "each round" if all(test.stats.data for test in tests) else "each round, or else the median,"
    return collector.reading(f"pytest-benchmark's JSON: the parameter {described} as the workers; {values} as a time")
