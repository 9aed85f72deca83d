"""The text of `go test -bench`, with -cpu or with a sub-benchmark such as /workers=4."""

import io
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from scalewatch.readers.collector import Collector
from scalewatch.readers.reader import MeasurementFile
from scalewatch.readers.tools.runs import Run, collect, count_parameter, require_count

NAME = "Go benchmark text"

# Without a run at one CPU, a larger number at the end of a name is a size.
_MOST_CPUS = 512
_RESULT_LINE = re.compile(r"^Benchmark\S*[ \t]+\S+[ \t].{0,200}?ns/op", re.MULTILINE)
_WITH_SUFFIX = re.compile(r"(?P<stem>.+)-(?P<number>\d{1,8})")
# The parameter that the suffix becomes.
_CPU = "cpu"


@dataclass(frozen=True)
class _Result:
    line: int
    package: str
    name: str
    """In full, as in BenchmarkPool/workers=4-8."""
    seconds: float
    """Per operation."""


class _SplitName(NamedTuple):
    stem: str
    cpus: str


class _Case(NamedTuple):
    """A result, with the parameters in its name."""

    result: _Result
    params: dict[str, str]


def recognises(file: MeasurementFile) -> bool:
    if file.is_json:
        return False
    text = file.text()
    return bool(_RESULT_LINE.search(text if "\n" in text else text.replace("\r", "\n")))


def read(file: MeasurementFile, collector: Collector) -> str:
    runs, count_names = [], []
    for benchmark, cases in _by_benchmark(_results(file.text(), collector)).items():
        count_name = count_parameter([case.params for case in cases], benchmark, collector)
        count_names.append(count_name)
        for result, params in cases:
            workers = params.pop(count_name or "", None)
            series_params = {"benchmark": benchmark, **params}
            runs.append(Run(place=result.line, params=series_params, workers=workers, values=[result.seconds]))
    all_names = [_CPU, *(name for run in runs for name in run.params)]
    # Where every line was skipped, the collector's error says more.
    counts = require_count(count_names, all_names, collector) if runs else ""
    collect(runs, collector)
    return f"{NAME}: {counts} as the workers; ns/op as a time"


def _results(text: str, collector: Collector) -> list[_Result]:
    results = []
    package = ""
    for line, content in enumerate(io.StringIO(text, newline=None), 1):
        match content.split():
            case ["pkg:", *_] as words:
                package = words[-1]
            case ["---", "FAIL:", *_]:
                collector.skip(line, "the benchmark failed")
            case [name, _iterations, *fields] if name.startswith("Benchmark"):
                nanoseconds = _nanoseconds_per_operation(fields)
                if nanoseconds is None:
                    collector.skip(line, "it has no plain number of ns/op")
                else:
                    results.append(_Result(line=line, package=package, name=name, seconds=nanoseconds / 1e9))
    return results


def _nanoseconds_per_operation(fields: Sequence[str]) -> float | None:
    """Fields come in pairs, so a number that is split or has a word before it is out of step."""
    numbers, units = fields[::2], fields[1::2]
    try:
        return float(dict(zip(units, numbers, strict=False))["ns/op"])
    except (KeyError, ValueError):
        return None


def _by_benchmark(results: Sequence[_Result]) -> dict[str, list[_Case]]:
    """A benchmark is a name without its parameters, with its package where the file has several."""
    split_names = _split_names({result.name for result in results})
    has_several_packages = len({result.package for result in results}) > 1
    benchmarks: dict[str, list[_Case]] = defaultdict(list)
    for result in results:
        stem, cpus = split_names[result.name]
        path = [result.package] if has_several_packages else []
        params = {}
        for part in stem.split("/"):
            if "=" in part[1:]:
                name, _, value = part.partition("=")
                params[name] = value
            else:
                path.append(part)
        benchmarks["/".join(path)].append(_Case(result, {**params, _CPU: cpus}))
    return benchmarks


def _split_names(names: set[str]) -> dict[str, _SplitName]:
    """Each name without Go's suffix for the CPUs, and that count.

    Go leaves the suffix out at 1, so `sha-256` may be a whole name. It is one where the file also
    has it with a suffix.
    """
    suffixed = {name: parts for name in names if (parts := _WITH_SUFFIX.fullmatch(name))}
    stems = {parts["stem"] for parts in suffixed.values()}
    split_names = {name: _SplitName(name, "1") for name in names}
    for name, parts in suffixed.items():
        ends_in_size = int(parts["number"]) > _MOST_CPUS and parts["stem"] not in names
        if name not in stems and not ends_in_size:
            split_names[name] = _SplitName(parts["stem"], parts["number"])
    return split_names
