"""A result of Google Benchmark, and the console's and the CSV's ways to write it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from pydantic import BaseModel

from scalewatch.readers.collector import Collector
from scalewatch.readers.tables.grid import Grid
from scalewatch.readers.tables.numbers import parse_rate
from scalewatch.readers.tools.runs import table_records
from scalewatch.readers.vocabulary import folded

CONSOLE_HEADER = re.compile(r"^Benchmark +Time +CPU +Iterations(?P<counters>.*)$", re.MULTILINE)
RATES = {"items_per_second": "items/s", "bytes_per_second": "B/s"}
"""The unit of each rate that a benchmark may report."""

# Parts of a name that say how long to measure, and not what.
_SETTINGS = ("iterations", "repeats", "min_time", "min_warmup_time")
_AGGREGATE = re.compile(r".+_(?:mean|median|stddev|cv|BigO|RMS)")
_TIME = r"\d++(?:\.\d++)?(?:e[+-]\d++)?"
_CONSOLE_FIGURES = re.compile(rf" (?P<real>{_TIME}) (?P<unit>[mun]?s) ++(?P<cpu>{_TIME}) [mun]?s ++\d++(?P<rest>.*)")
_CONSOLE_FAULT = re.compile(r" (?P<kind>ERROR OCCURRED|SKIPPED): (?P<message>.*)")


class Row(BaseModel):
    name: str
    run_name: str | None = None
    run_type: Literal["iteration", "aggregate"] = "iteration"
    threads: int | None = None
    real_time: float | None = None
    """The wall time per iteration, in `time_unit`."""
    cpu_time: float | None = None
    time_unit: str = "ns"
    items_per_second: float | None = None
    bytes_per_second: float | None = None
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
    def settings(self) -> dict[str, str]:
        named = (part.partition(":") for part in self.parts[1:])
        return {name: value for name, _, value in named if name in _SETTINGS}

    @property
    def rates_use_wall_time(self) -> bool:
        """Otherwise a reported rate is per second of CPU time."""
        return "real_time" in self.parts or "manual_time" in self.parts or not self.cpu_time

    @property
    def thread_count(self) -> float:
        if self.threads:
            return self.threads
        in_name = self.params.get("threads", "")
        return float(in_name) if in_name.isdecimal() else 1


def _is_named_argument(part: str) -> bool:
    """Such as threads:4, but not std::vector."""
    return ":" in part and "::" not in part


def console_rows(text: str) -> Iterator[Row]:
    counters: list[str] = []
    for line in text.split("\n"):
        if header := CONSOLE_HEADER.match(line):
            counters = header["counters"].split()
        elif figures := _CONSOLE_FIGURES.search(line):
            words = figures["rest"].split()
            # The counters are named in each row, or else in the header.
            printed = dict(zip(counters, words, strict=False)) | dict(
                word.split("=", 1) for word in words if "=" in word
            )
            rates = {name: parse_rate(printed[name].removesuffix("/s"), ".", None) for name in RATES if name in printed}
            times = {"real_time": figures["real"], "cpu_time": figures["cpu"], "time_unit": figures["unit"]}
            yield _row(line[: figures.start()].strip(), {**times, **rates})
        elif fault := _CONSOLE_FAULT.search(line):
            kind = "skipped" if fault["kind"] == "SKIPPED" else "error_occurred"
            yield _row(line[: fault.start()].strip(), {kind: True, "error_message": fault["message"].strip("'")})


def table_rows(grid: Grid, collector: Collector) -> Iterator[Row]:
    numeric = ["real_time", "cpu_time", *RATES]
    for _, record in table_records(
        replace(grid, header=[folded(name).replace(" ", "_") for name in grid.header]), numeric, collector
    ):
        figures = {name: record[name] for name in numeric} | {"time_unit": record["time_unit"] or "ns"}
        failed = record.get("error_occurred", "").lower() == "true"
        yield _row(record["name"], {**figures, "error_occurred": failed, "error_message": record.get("error_message")})


def _row(name: str, fields: dict[str, object]) -> Row:
    run_type = "aggregate" if _AGGREGATE.fullmatch(name) else "iteration"
    return Row.model_validate({"name": name, "run_type": run_type, **fields})
