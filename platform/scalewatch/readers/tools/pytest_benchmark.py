"""pytest-benchmark's JSON, from tests that take the worker count as a parameter."""

from collections import defaultdict

from pydantic import BaseModel

from scalewatch.domain import limits
from scalewatch.readers.collector import Collector
from scalewatch.readers.reader import MeasurementFile
from scalewatch.readers.tools.runs import Run, collect, count_parameter, require_count, validated

NAME = "pytest-benchmark"
FORMATS = ("pytest-benchmark",)


class _Stats(BaseModel):
    median: float | None = None
    """In seconds."""
    data: list[float | None] | None = None
    """The seconds of each round; None where the report leaves them out."""


class _Test(BaseModel):
    name: str
    fullname: str = ""
    param: str | None = None
    params: dict[str, object] | None = None
    stats: _Stats

    @property
    def function(self) -> str:
        """The name without its parameters."""
        function, _, _ = (self.fullname or self.name).partition("[")
        return function


class _Report(BaseModel):
    benchmarks: list[_Test]


def recognises(file: MeasurementFile) -> bool:
    return file.has_json_key("benchmarks")


def read(file: MeasurementFile, collector: Collector) -> str:
    all_tests = validated(_Report, file.document, NAME, collector).benchmarks
    by_function: dict[str, list[_Test]] = defaultdict(list)
    for test in all_tests:
        by_function[test.function].append(test)
    count_names = {
        function: count_parameter([test.params or {} for test in tests], function, collector)
        for function, tests in by_function.items()
    }
    runs = [_run(test, count_names[function]) for function, tests in by_function.items() for test in tests]
    counts = require_count(runs, collector)
    collect(runs, collector)
    values = "each round" if all(test.stats.data for test in all_tests) else "each round, or else the median,"
    return f"{NAME}'s JSON: {counts} as the workers; {values} as a time"


def _run(test: _Test, count_name: str | None) -> Run:
    params = {name: _as_label(value) for name, value in (test.params or {}).items()}
    workers = params.pop(count_name or "", None)
    return Run(
        place=test.name,
        params={"benchmark": test.function[-limits.NAME_LENGTH :], **params},
        workers=workers,
        count_name=count_name or "",
        minor_params={"id": test.param} if test.param else {},
        values=test.stats.data or [test.stats.median],
    )


def _as_label(value: object) -> str:
    # An object's repr may hold its address, which differs in every run.
    text, _, _ = str(value).partition(" at 0x")
    return text[: limits.NAME_LENGTH]
