"""The output of `go test -bench`, as text or with -json. The count is -cpu, or a part of a benchmark's name."""

import io
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from pydantic import BaseModel, Field, ValidationError

from scalewatch.readers.collector import Collector
from scalewatch.readers.counts_in_names import lone_numbers
from scalewatch.readers.reader import MeasurementFile
from scalewatch.readers.tools.runs import Run, collect, count_parameter, counts_by_name, require_count, work_varies
from scalewatch.readers.vocabulary import header_meaning

NAME = "Go benchmark text"
FORMATS = ("go",)

# Without a run at one CPU, a larger number at the end of a name is a size.
_MOST_CPUS = 512
_RESULT_LINE = re.compile(r"^Benchmark\S*[ \t]+(?:\S+[ \t].{0,200}?ns/op|\d+[ \t]+[\d.]+ \S+/)", re.MULTILINE)
_JSON_EVENT = re.compile(r'\s*\{[^\n]{0,200}"Action" ?:')
_PER_OPERATION = "ns/op"
# The lines that give a label, by their first word.
_LABEL_LINES = {"cpu:": "environment", "commit:": "version"}
_WITH_SUFFIX = re.compile(r"(?P<stem>.+)-(?P<number>\d{1,8})")
# The parameter that the suffix becomes.
_CPU = "cpu"


@dataclass(frozen=True)
class _Result:
    line: int
    package: str
    name: str
    """In full, as in BenchmarkPool/workers=4-8."""
    figures: Mapping[str, float]
    """By unit, such as ns/op."""
    labels: Mapping[str, str]


class _Event(BaseModel):
    package: str = Field("", alias="Package")
    output: str = Field("", alias="Output")


class _SplitName(NamedTuple):
    stem: str
    cpus: str


class _Case(NamedTuple):
    """A result, with the parameters in its name."""

    result: _Result
    params: dict[str, str]


def recognises(file: MeasurementFile) -> bool:
    if file.is_json:
        return bool(_JSON_EVENT.match(file.text()))
    return b"Benchmark" in file.data and bool(_RESULT_LINE.search(file.plain_text()))


def read(file: MeasurementFile, collector: Collector) -> str:
    text = _output_of_events(file.plain_text(), collector) if file.is_json else file.plain_text()
    results = _results(text, collector)
    split_names = _split_names({result.name for result in results})
    seconds = {split_names[result.name].stem: result.figures.get(_PER_OPERATION) for result in results}
    benchmarks = _by_benchmark(results, split_names)
    by_cpu = {
        split_names[case.result.name].stem for cases in benchmarks.values() if _varies_cpus(cases) for case in cases
    }
    in_names = counts_by_name({stem: time for stem, time in seconds.items() if stem not in by_cpu}, collector)

    runs = []
    for benchmark, cases in benchmarks.items():
        count_name = count_parameter([case.params for case in cases], benchmark, collector)
        for result, params in cases:
            stem = split_names[result.name].stem
            if count_name in (None, _CPU) and (in_name := in_names.get(stem)):
                name = benchmark.partition(stem.partition("/")[0])[0] + in_name.template
                run = _run(result, {"benchmark": name, _CPU: params[_CPU]}, in_name.workers, in_name.word)
            else:
                workers = params.pop(count_name or "", None)
                run = _run(result, {"benchmark": benchmark, **params}, workers, count_name or "")
            runs.append((result, run))
    _check_single_counts([run for _, run in runs], seconds, collector)
    counts = require_count([run for _, run in runs], collector)
    measured = list(_measured(runs, collector))
    collect((run for _, run in measured), collector, own_options=["--value-column"])
    values = dict.fromkeys(f"{unit} as a {run.metric}" for unit, run in measured)
    labels = [
        f"{word[:-1]} as the {name}"
        for word, name in _LABEL_LINES.items()
        if any(name in each.labels for each in results)
    ]
    return f"{NAME}: {'; '.join([f'{counts} as the workers', *values, *labels])}"


def _run(result: _Result, params: Mapping[str, str], workers: str | None, count_name: str) -> Run:
    return Run(
        place=result.line,
        params=params,
        workers=workers,
        count_name=count_name,
        values=(),
        labels=result.labels,
        is_certain=count_name == _CPU,
    )


def _varies_cpus(cases: Sequence[_Case]) -> bool:
    return len({case.params[_CPU] for case in cases}) > 1


def _check_single_counts(runs: Sequence[Run], stems: Iterable[str], collector: Collector) -> None:
    """Where the suffix is always the same while a number in the names varies, that may be the count."""
    is_one_suffix = len({(run.count_name, run.workers) for run in runs}) == 1 and runs[0].count_name == _CPU
    words = [each.word for lone in lone_numbers(stems) for each in lone.values()]
    if is_one_suffix and words and not collector.count_of_file and not collector.options.workers_column:
        readings = {f"the count is {word!r}": ["--workers-column", word] for word in [*words, _CPU]}
        collector.doubt(f"every benchmark ran on {runs[0].workers} CPUs, and a number in their names varies.", readings)


def _measured(runs: Sequence[tuple[_Result, Run]], collector: Collector) -> Iterator[tuple[str, Run]]:
    """Each run with its value, after the unit that it was taken from."""
    by_series = defaultdict(list)
    for result, run in runs:
        by_series[repr(run.params)].append((result, run))
    for of_series in by_series.values():
        wanted = collector.options.value_columns
        for unit in wanted or [_best_unit([result.figures for result, _ in of_series])]:
            meaning = header_meaning(unit)
            is_rate = (collector.options.metric or meaning.metric) == "throughput" and not meaning.unit_seconds
            if not (is_rate or meaning.unit_seconds):
                raise collector.refuse(f"{unit[:40]!r} is no unit of time. If it is a rate, give --metric throughput.")
            for result, run in of_series:
                if unit not in result.figures:
                    collector.skip(result.line, f"it has no plain number of {unit[:40]}")
                    continue
                run = replace(run, params={**run.params, "column": unit}) if len(wanted) > 1 else run
                if is_rate:
                    yield unit, replace(run, values=[result.figures[unit]], metric="throughput", unit=unit)
                else:
                    yield unit, replace(run, values=[result.figures[unit] * (meaning.unit_seconds or 1)])


def _best_unit(all_figures: Sequence[Mapping[str, float]]) -> str:
    """The time of an operation, unless it is missing, or a reported rate shows that operations differ in their work."""
    for unit in all_figures[0]:
        if header_meaning(unit).metric == "throughput" and all(figures.get(unit) for figures in all_figures):
            work = [figures[unit] * figures.get(_PER_OPERATION, 0) for figures in all_figures]
            if not any(work) or (all(work) and work_varies(work)):
                return unit
    return _PER_OPERATION


def _output_of_events(text: str, collector: Collector) -> str:
    """-json cuts the text into pieces, and packages take turns."""
    pieces = defaultdict(list)
    for line, content in enumerate(text.split("\n"), 1):
        if content.lstrip().startswith("{"):
            try:
                event = _Event.model_validate_json(content)
            except ValidationError:
                raise collector.refuse(f"line {line} is not as `go test -json` writes it.") from None
            pieces[event.package].append(event.output)
    return "".join(piece for of_package in pieces.values() for piece in of_package)


def _results(text: str, collector: Collector) -> list[_Result]:
    results = []
    package = ""
    labels: dict[str, str] = {}
    for line, content in enumerate(io.StringIO(text), 1):
        match content.split():
            case ["pkg:", *_] as words:
                package = words[-1]
            case [word, *label] if word in _LABEL_LINES and label:
                labels = {**labels, _LABEL_LINES[word]: " ".join(label)}
            case ["---", "FAIL:", *_]:
                collector.skip(line, "the benchmark failed")
            case [name, _iterations, *fields] if name.startswith("Benchmark"):
                if figures := _figures(fields):
                    results.append(_Result(line=line, package=package, name=name, figures=figures, labels=labels))
                else:
                    collector.skip(line, f"it has no plain number of {_PER_OPERATION}")
    return results


def _figures(fields: Sequence[str]) -> dict[str, float]:
    """Fields come in pairs, so a number that is split or has a word before it is out of step."""
    figures = {}
    for number, unit in zip(fields[::2], fields[1::2], strict=False):
        with suppress(ValueError):
            figures[unit] = float(number)
    return figures


def _by_benchmark(results: Sequence[_Result], split_names: Mapping[str, _SplitName]) -> dict[str, list[_Case]]:
    """A benchmark is a name without its parameters, with its package where the file has several."""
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
