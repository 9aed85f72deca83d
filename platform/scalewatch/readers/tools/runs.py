"""What the benchmark tools share: named runs with parameters, one of which is the worker count."""

import math
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import zip_longest
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from scalewatch.domain import limits
from scalewatch.domain.config.names import checked_name
from scalewatch.domain.errors import suggest
from scalewatch.domain.measured.series import Metric
from scalewatch.domain.measured.sweep_trials import LATENCY
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.readers.collector import Collector, Place, Readings
from scalewatch.readers.counts_in_names import CountInName, counts_in_names, lone_numbers
from scalewatch.readers.draft import Standing, SweepDraft, split_size
from scalewatch.readers.tables.grid import Grid
from scalewatch.readers.tables.numbers import AmbiguousError, bare, parse_number
from scalewatch.readers.vocabulary import is_count, is_same_name, is_summary, is_sure_count, noun_of

Model = TypeVar("Model", bound=BaseModel)

_UNNAMED = re.compile(r"arg\d+|[A-Za-z]")
# Numbers alone show a count where there are so many, none is larger than this, and the time falls to this share.
_LEAST_SHOWN_COUNTS = 3
_MOST_SHOWN_COUNT = 512
_LEAST_SHOWN_FALL = 0.7
# Printed figures have three digits, so work within this factor is the same.
_SAME_WORK = 1.1
_MOST_READINGS = 8
_NAMES = ("benchmark", "command")
# The reading options that only a table needs.
_TABLE_OPTIONS = {
    "value_columns": "--value-column",
    "repeat_columns": "--repeat-column",
    "unit": "--unit",
    "per_worker": "--per-worker",
    "latency_column": "--latency-column",
}


@dataclass(frozen=True, kw_only=True)
class Run:
    """One benchmark at one worker count."""

    place: Place
    params: Mapping[str, object]
    """What tells its series. The worker count is not among them."""
    workers: object
    """As the file has it, which may be text; None where it has none."""
    values: Sequence[float | None]
    """The seconds or throughput of each repeat; None where the file has no number."""
    failures: Sequence[str] = ()
    """Why each of the other repeats failed."""
    metric: Metric = "time"
    unit: str = "s"
    count_name: str = ""
    """What the file calls the count."""
    minor_params: Mapping[str, str] = field(default_factory=dict)
    """As a draft has them."""
    labels: Mapping[str, str] = field(default_factory=dict)
    released: datetime | None = None
    latency: tuple[str, float] | None = None
    """The statistic and the seconds of a latency beside a single throughput."""
    is_certain: bool = False
    """Whether the tool leaves no doubt that more workers should make it better."""


def validated(model: type[Model], document: object, tool: str, collector: Collector) -> Model:
    """A tool's JSON as its model, or an error that names the first part that does not fit."""
    try:
        return model.model_validate(document)
    except ValidationError as error:
        fault = error.errors()[0]
        location = "/".join(map(str, fault["loc"]))
        raise collector.refuse(f"it is not as {tool} writes it: {location}: {fault['msg']}.") from None


def count_parameter(
    params_of_runs: Sequence[Mapping[str, object]], benchmark: str, collector: Collector, is_scan: bool = False
) -> str | None:
    """Which parameter of a benchmark is the worker count; None where none clearly is.

    In a scan, the parameters are there to be varied, so less evidence is needed.
    """
    names = list(dict.fromkeys(name for params in params_of_runs for name in params))
    if collector.options.workers_pattern and collector.count_of_file:
        return None
    if given := collector.options.workers_column:
        return next((name for name in names if is_same_name(name, given)), None)
    candidates = _likely_counts(names, params_of_runs, is_scan)
    if len(candidates) > 1:
        why = f"the worker count of {benchmark} may be {' or '.join(candidates)}. Name it with --workers-column."
        raise collector.ask(why, _readings(candidates))
    return candidates[0] if candidates else None


def _likely_counts(names: list[str], params_of_runs: Sequence[Mapping[str, object]], is_scan: bool) -> list[str]:
    if is_scan and len(names) == 1:
        return [name for name in names if is_count(name)]
    counts = [name for name in names if is_sure_count(name)]
    if varying := [name for name in counts if len({str(params.get(name)) for params in params_of_runs}) > 1]:
        return varying
    # A fixed count beside something else that varies is a sweep of that other thing.
    nothing_varies = all(params == params_of_runs[0] for params in params_of_runs)
    return counts if nothing_varies or is_scan else []


def varying_names(params_of_runs: Sequence[Mapping[str, object]]) -> list[str]:
    names = dict.fromkeys(name for params in params_of_runs for name in params)
    return [name for name in names if len({str(params.get(name)) for params in params_of_runs}) > 1]


def is_shown_to_count(name: str, seconds: Iterable[tuple[object, float | None]], collector: Collector) -> bool:
    """For the one parameter that varies, where it has no name but a letter or its place. `seconds` are by its values.

    A size makes a run longer. So small whole numbers that make it shorter are taken for counts, with a warning.
    """
    if not _UNNAMED.fullmatch(name) or collector.options.workers_column or collector.count_of_file:
        return False
    pairs = [(str(count), time) for count, time in seconds if time]
    if not all(count.isdecimal() and len(count) < 5 for count, _ in pairs):
        return False
    by_count = sorted({int(count): time for count, time in pairs}.items())
    if len(by_count) < _LEAST_SHOWN_COUNTS or not 0 < by_count[0][0] <= 2 or by_count[-1][0] > _MOST_SHOWN_COUNT:
        return False
    if min(time for _, time in by_count) > _LEAST_SHOWN_FALL * by_count[0][1]:
        return False
    message = f"The file does not say what {name!r} is. It was taken for the count, as the time falls with it."
    warning = CodedWarning(WarningCode.READING_IN_DOUBT, message, f"To confirm that, give --workers-column {name}.")
    if warning not in collector.warnings:
        collector.warnings.append(warning)
    return True


def counts_by_name(seconds: Mapping[str, float | None], collector: Collector) -> dict[str, CountInName]:
    """The counts inside the names of benchmarks or commands, which are the keys of their times."""
    if collector.options.workers_pattern and collector.count_of_file:
        return {}
    counts = counts_in_names(seconds, collector.options.workers_column)
    for lone in lone_numbers(name for name in seconds if name not in counts):
        word = next(iter(lone.values())).word
        if is_shown_to_count(word, [(each.workers, seconds[name]) for name, each in lone.items()], collector):
            counts |= lone
    return counts


def require_count(runs: Sequence[Run], collector: Collector, other_names: Iterable[str] = ()) -> str:
    """The parameters that are counts, in words. It is an error where there is none."""
    if counts := sorted({run.count_name for run in runs if run.count_name}):
        return " or ".join(map(repr, counts))
    if collector.count_of_file:
        return "the number in the file's name"
    # Where every run was skipped, the collector's error says more.
    if not runs and collector.has_skipped:
        return ""
    names = [
        name for name in dict.fromkeys([*other_names, *(n for run in runs for n in run.params)]) if name not in _NAMES
    ]
    hint = suggest(collector.options.workers_column or "", names, "parameters")
    varying = [name for name in [*other_names, *varying_names([run.params for run in runs])] if name not in _NAMES]
    raise collector.ask(
        f"no parameter is clearly the worker count. Name it with --workers-column. {hint}", _readings(varying)
    )


def _readings(names: Sequence[str]) -> Readings:
    return {f"it is {name!r}": ["--workers-column", name] for name in names[:_MOST_READINGS]}


def collect(runs: Iterable[Run], collector: Collector, own_options: Collection[str] = ()) -> None:
    """Add the runs to the collector, as a sweep for each set of parameters. The tool has heeded `own_options`."""
    drafts: dict[str, SweepDraft] = {}
    for run in runs:
        described = _draft_of(run, collector, own_options)
        draft = drafts.setdefault(repr((described.meaning, described.minor_params)), described)
        if draft is described:
            collector.begin(draft)
        try:
            workers = float(str(collector.count_of_file if run.workers is None else run.workers))
        except ValueError:
            collector.skip(run.place, "it has no worker count")
            continue
        for value in run.values:
            if collector.add(draft, run.place, workers, math.nan if value is None else value) and run.latency:
                draft.add_extra(LATENCY, run.latency[1])
        for why in run.failures:
            collector.fail(draft, run.place, workers, why)
    collector.check_spelling()


def _draft_of(run: Run, collector: Collector, own_options: Collection[str]) -> SweepDraft:
    metric = "latency" if run.metric == "time" and collector.options.metric == "latency" else run.metric
    _check_options(collector, metric, run.unit, own_options)
    params, size = split_size(run.params)
    return SweepDraft(
        metric=metric,
        unit=run.unit,
        params=params,
        minor_params=dict(run.minor_params),
        size=size,
        labels={name: checked_name(label[: limits.NAME_LENGTH], name) for name, label in run.labels.items()},
        released=run.released,
        noun=noun_of(run.count_name),
        standing=Standing.CERTAIN if run.is_certain or metric != "time" else Standing.GUESSED,
        latency_statistic=run.latency[0] if run.latency else None,
    )


def _check_options(collector: Collector, metric: Metric, unit: str, own_options: Collection[str]) -> None:
    options = collector.options
    misplaced = [flag for name, flag in _TABLE_OPTIONS.items() if getattr(options, name) and flag not in own_options]
    only_repeats_the_unit = misplaced == ["--unit"] and options.unit in (unit, "ns/op")
    if misplaced and not only_repeats_the_unit:
        raise collector.refuse(f"this format says what its values are. Leave out {' and '.join(misplaced)}.")
    if options.metric not in (None, metric):
        raise collector.refuse(f"this format is read as a {metric}. Leave out --metric.")


def work_varies(work_of_runs: Iterable[float]) -> bool:
    """Whether one iteration does more at some counts than at others, so that its time alone would mislead."""
    work = list(work_of_runs)
    return max(work) > _SAME_WORK * min(work)


def table_records(grid: Grid, numeric: Collection[str], collector: Collector) -> Iterator[tuple[int, dict[str, Any]]]:
    """A tool's table by line, and each row by its columns' names. Those in `numeric` hold a number or None."""
    columns = [column for column, name in enumerate(grid.header) if name in numeric]
    # The tools write no thousands marks.
    has_commas = any("," in cells[column] for cells in grid.sample for column in columns)
    mark = collector.options.decimal or ("," if has_commas else ".")
    for line, cells in grid.rows():
        if is_summary(cells[0]):
            collector.skip(line, "a summary")
            continue
        record: dict[str, Any] = dict(zip_longest(grid.header, [cell.strip() for cell in cells], fillvalue=""))
        if record.pop("", "") and len(cells) > len(grid.header):
            raise collector.refuse(f"line {line} has {len(cells)} cells under a header of {len(grid.header)}.")
        for name in numeric:
            try:
                record[name] = parse_number(bare(record.get(name, "")), mark)
            except AmbiguousError as doubt:
                raise collector.refuse(f"line {line} has {record[name][:30]!r}, which {doubt}.") from None
        yield line, record
