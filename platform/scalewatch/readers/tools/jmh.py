"""JMH's JSON, CSV and console output."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean

from pydantic import BaseModel, Field, RootModel

from scalewatch.domain import limits
from scalewatch.readers.collector import Collector, Place
from scalewatch.readers.reader import MeasurementFile
from scalewatch.readers.tables.grid import Grid
from scalewatch.readers.tools.runs import (
    Run,
    collect,
    count_parameter,
    counts_by_name,
    require_count,
    table_records,
    validated,
)
from scalewatch.readers.vocabulary import unit_meaning

NAME = "JMH"
FORMATS = ("jmh",)

_THREADS = "threads"
_MODES = {"Throughput": "thrpt", "Average time": "avgt", "Sampling time": "sample", "Single shot invocation time": "ss"}
_CONSOLE = re.compile(r"^(?:# JMH |Benchmark [^\n]{0,500} Mode +Cnt +Score)", re.MULTILINE)
_SETTING = re.compile(r"# (?P<name>Threads|Benchmark mode|Benchmark|Parameters|Fork): (?P<text>.*)")
_ITERATION = re.compile(r"Iteration +\d+: (?P<score>\d+(?:[.,]\d+)?)(?: ±\S+ \S+)? (?P<unit>\S+/\S+)")
_PARAMETER_PREFIX = "param: "


@dataclass
class _Result:
    place: Place
    benchmark: str
    mode: str
    params: dict[str, str]
    """With the threads, where they are known."""
    unit: str = ""
    forks: list[list[float]] = field(default_factory=list)
    """The score of each iteration in each."""
    names_its_threads: bool = True
    """False where a parameter `threads` is the benchmark's own, and JMH's are not stated."""

    @property
    def values(self) -> list[float]:
        """The iterations of one fork share its compiled code, so the forks are the repeats where there are several."""
        forks = [scores for scores in self.forks if scores]
        return forks[0] if len(forks) == 1 else list(map(fmean, forks))


class _Metric(BaseModel):
    score: float
    unit: str = Field(alias="scoreUnit")
    forks: list[list[float]] | None = Field(None, alias="rawData")


class _Entry(BaseModel):
    benchmark: str
    mode: str
    threads: int
    params: dict[str, str] = {}
    metric: _Metric = Field(alias="primaryMetric")


def recognises(file: MeasurementFile) -> bool:
    if file.is_json:
        return isinstance(file.document, list) and b'"primaryMetric"' in file.data
    return (b"JMH" in file.data or b"Score" in file.data) and bool(_CONSOLE.search(file.plain_text()))


def read(file: MeasurementFile, collector: Collector) -> str:
    if not file.is_json:
        lines = file.plain_text().split("\n")
        return f"{NAME}'s output: {_collect(_console_results(lines) or list(_summary_results(lines)), collector)}"
    results = [
        _Result(
            place=f"result {number}",
            benchmark=entry.benchmark,
            mode=entry.mode,
            params=_with_threads(entry.params, str(entry.threads)),
            unit=entry.metric.unit,
            forks=entry.metric.forks or [[entry.metric.score]],
        )
        for number, entry in enumerate(validated(RootModel[list[_Entry]], file.document, NAME, collector).root, 1)
    ]
    return f"{NAME}'s JSON: {_collect(results, collector)}"


def recognises_table(grid: Grid) -> bool:
    return {"benchmark", "mode", _THREADS, "score", "unit"} <= {name.lower() for name in grid.header}


def read_table(grid: Grid, collector: Collector) -> str:
    prefix = len(_PARAMETER_PREFIX)
    parameters = {name.lower(): name[prefix:] for name in grid.header if name.lower().startswith(_PARAMETER_PREFIX)}
    results = []
    for line, record in table_records(
        replace(grid, header=[name.lower() for name in grid.header]), ["score"], collector
    ):
        params = _with_threads(
            {name: record[column] for column, name in parameters.items() if record[column]}, record[_THREADS]
        )
        if not _is_secondary(record["benchmark"]):
            results.append(
                _Result(line, record["benchmark"], record["mode"], params, record["unit"], [[record["score"] or 0]])
            )
    return f"{NAME}'s table: {_collect(results, collector)}"


def _with_threads(params: dict[str, str], threads: str) -> dict[str, str]:
    """A parameter may have the same name."""
    return {**params, "JMH threads" if _THREADS in params else _THREADS: threads}


def _is_secondary(benchmark: str) -> bool:
    """Such as a profiler's `run:gc.count`."""
    return ":" in benchmark


def _console_results(lines: Sequence[str]) -> list[_Result]:
    results: list[_Result] = []
    threads = mode = ""
    for number, line in enumerate(lines, 1):
        setting, iteration = _SETTING.match(line), _ITERATION.match(line)
        match (setting["name"], setting["text"].strip()) if setting else ():
            case "Threads", text:
                threads = text.partition(" ")[0]
            case "Benchmark mode", text:
                mode = _MODES.get(text.partition(",")[0], text)
            case "Benchmark", text:
                results.append(_Result(number, text, mode, _with_threads({}, threads), forks=[[]]))
            case "Parameters", text if results:
                pairs = (pair.partition(" = ") for pair in text[1:-1].split(", "))
                results[-1].params = _with_threads({name: value for name, _, value in pairs}, threads)
            case "Fork", _ if results:
                results[-1].forks.append([])
        if iteration and results:
            results[-1].unit = iteration["unit"]
            results[-1].forks[-1].append(_score(iteration["score"]))
    return results


def _summary_results(lines: Sequence[str]) -> Iterator[_Result]:
    """The table at the end of a run, which is often all that is kept. It does not name the threads."""
    names: list[str] | None = None
    for number, words in enumerate(map(str.split, lines), 1):
        if words[:1] == ["Benchmark"] and "Mode" in words:
            names = [word.strip("()") for word in words[1 : words.index("Mode")]]
        elif names is not None and len(words) > len(names) + 3 and not _is_secondary(words[0]):
            mode, *figures, unit = words[len(names) + 1 :]
            # The count of iterations and the error are left out where there was one iteration.
            score = figures[min(len(figures) - 1, 1)]
            if mode in _MODES.values():
                params = {name: value for name, value in zip(names, words[1:], strict=False) if value != "N/A"}
                yield _Result(number, words[0], mode, params, unit, [[_score(score)]], names_its_threads=False)


def _score(text: str) -> float:
    """JMH writes the decimal mark of its locale, and no thousands marks. 0 is skipped as no measurement."""
    return float(text.replace(",", ".")) if re.fullmatch(r"\d+(?:[.,]\d+)?", text) else 0


def _collect(results: Sequence[_Result], collector: Collector) -> str:
    """Returns the account."""
    by_benchmark = defaultdict(list)
    for result in results:
        if result.values:
            by_benchmark[result.benchmark].append(result)
        else:
            collector.skip(result.place, "it has no score")
    in_names = counts_by_name(dict.fromkeys(by_benchmark), collector) if len(by_benchmark) > 1 else {}
    runs = []
    for benchmark, own in by_benchmark.items():
        count_name = _count_name(benchmark, own, collector)
        for result in own:
            params, name, word = dict(result.params), benchmark, count_name
            workers = params.pop(count_name or "", None)
            if (in_name := in_names.get(benchmark)) and workers in (None, in_name.workers, "1"):
                # With @Threads, each count has a method of its own.
                word = _THREADS if workers == in_name.workers else in_name.word
                _, workers, name = in_name
            runs.append(_run(result, {"benchmark": name[-limits.NAME_LENGTH :], **params}, workers, word, collector))
    counts = require_count(runs, collector)
    collect(runs, collector)
    metrics = " or ".join(dict.fromkeys("mean latency" if run.metric == "latency" else run.metric for run in runs))
    return f"{counts} as the workers; the score as the {metrics}"


def _count_name(benchmark: str, results: Sequence[_Result], collector: Collector) -> str | None:
    """The threads, also where a file has one count of them beside other parameters that vary."""
    all_params = [result.params for result in results]
    has_threads = all(_THREADS in params for params in all_params) and not collector.options.workers_column
    name = count_parameter(all_params, benchmark, collector)
    return name or (_THREADS if has_threads and (collector.count_of_file or len(results) == 1) else None)


def _run(
    result: _Result, params: dict[str, str], workers: str | None, count_name: str | None, collector: Collector
) -> Run:
    run = Run(place=result.place, params=params, workers=workers, count_name=count_name or "", values=result.values)
    meaning = unit_meaning(result.unit)
    if meaning.metric == "throughput":
        return replace(run, metric="throughput", unit=result.unit)
    if not meaning.unit_seconds:
        raise collector.refuse(f"{result.benchmark[:100]} has the unknown unit {result.unit[:20]!r}.")
    # Each of JMH's own threads times its own calls, one after another.
    has_own_threads = result.names_its_threads and "JMH threads" not in result.params
    counts_own_threads = count_name is None or (has_own_threads and count_name == _THREADS)
    is_latency = counts_own_threads and collector.options.metric != "time"
    seconds = [value * meaning.unit_seconds for value in result.values]
    return replace(
        run, metric="latency" if is_latency else "time", values=seconds, params={**params, "mode": result.mode}
    )
