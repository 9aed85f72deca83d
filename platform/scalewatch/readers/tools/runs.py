"""What the benchmark tools share: named runs with parameters, one of which is the worker count."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from scalewatch.domain.errors import suggest
from scalewatch.domain.measured.series import Metric
from scalewatch.readers.collector import Collector, Place
from scalewatch.readers.draft import SweepDraft, split_size
from scalewatch.readers.vocabulary import folded, is_count

Model = TypeVar("Model", bound=BaseModel)

# Among a benchmark's parameters, these are as likely to be its size.
_DOUBTFUL_COUNTS = ("n", "p", "load")
# The reading options that only a table needs.
_TABLE_OPTIONS = {
    "value_columns": "--value-column",
    "repeat_columns": "--repeat-column",
    "unit": "--unit",
    "per_worker": "--per-worker",
    "sheet": "--sheet",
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
    if given := collector.options.workers_column:
        return next((name for name in names if folded(name) == folded(given)), None)
    candidates = _likely_counts(names, params_of_runs, is_scan)
    if len(candidates) > 1:
        raise collector.refuse(
            f"the worker count of {benchmark} may be {' or '.join(candidates)}. Name it with --workers-column."
        )
    return candidates[0] if candidates else None


def _likely_counts(names: list[str], params_of_runs: Sequence[Mapping[str, object]], is_scan: bool) -> list[str]:
    if is_scan and len(names) == 1:
        return [name for name in names if is_count(name)]
    counts = [name for name in names if is_count(name) and folded(name) not in _DOUBTFUL_COUNTS]
    if varying := [name for name in counts if len({str(params.get(name)) for params in params_of_runs}) > 1]:
        return varying
    # A fixed count beside something else that varies is a sweep of that other thing.
    nothing_varies = all(params == params_of_runs[0] for params in params_of_runs)
    return counts if nothing_varies or is_scan else []


def require_count(count_names: Iterable[str | None], all_names: Iterable[str], collector: Collector) -> str:
    """The parameters that are counts, in words. It is an error where there is none."""
    if counts := sorted({name for name in count_names if name}):
        return " or ".join(map(repr, counts))
    hint = suggest(collector.options.workers_column or "", dict.fromkeys(all_names), "parameters")
    raise collector.refuse(f"no parameter is clearly the worker count. Name it with --workers-column. {hint}")


def collect(runs: Iterable[Run], collector: Collector, metric: Metric = "time", unit: str = "s") -> None:
    """Add the runs to the collector, as a sweep for each set of parameters."""
    _check_options(collector, metric, unit)
    drafts: dict[str, SweepDraft] = {}
    for run in runs:
        params, size = split_size(run.params)
        series = repr((sorted(params.items()), size))
        if series not in drafts:
            drafts[series] = collector.begin(SweepDraft(metric=metric, unit=unit, params=params, size=size))
        try:
            workers = float(str(run.workers))
        except ValueError:
            collector.skip(run.place, "it has no worker count")
            continue
        for value in run.values:
            collector.add(drafts[series], run.place, workers, math.nan if value is None else value)
        for why in run.failures:
            collector.fail(drafts[series], run.place, workers, why)
    collector.check_spelling()


def _check_options(collector: Collector, metric: Metric, unit: str) -> None:
    options = collector.options
    misplaced = [flag for name, flag in _TABLE_OPTIONS.items() if getattr(options, name)]
    only_repeats_the_unit = misplaced == ["--unit"] and options.unit in (unit, "ns/op")
    if misplaced and not only_repeats_the_unit:
        raise collector.refuse(f"this format says what its values are. Leave out {' and '.join(misplaced)}.")
    if options.metric not in (None, metric):
        raise collector.refuse(f"this format is read as a {metric}. Leave out --metric.")
