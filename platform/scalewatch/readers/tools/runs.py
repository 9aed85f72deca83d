"""What the benchmark tools share: named runs with parameters, one of which is the worker count."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from scalewatch.domain.errors import suggest
from scalewatch.domain.measured.series import Metric
from scalewatch.readers.collector import Collector, Trials, split_size
from scalewatch.readers.vocabulary import folded, is_count

Model = TypeVar("Model", bound=BaseModel)
_TABLE_OPTIONS = {
    "value_columns": "--value-column",
    "repeat_columns": "--repeat-column",
    "unit": "--unit",
    "per_worker": "--per-worker",
    "sheet": "--sheet",
}


@dataclass(frozen=True)
class Run:
    """`place` names it in messages. `params` tell its series, and do not hold the count."""

    place: int | str
    params: Mapping[str, object]
    workers: object
    values: Sequence[float | None]


def validated(model: type[Model], document: object, tool: str, collector: Collector) -> Model:
    try:
        return model.model_validate(document)
    except ValidationError as error:
        fault = error.errors()[0]
        raise collector.refuse(
            f"it is not as {tool} writes it: {'/'.join(map(str, fault['loc']))}: {fault['msg']}."
        ) from None


def count_parameter(
    runs: Sequence[Mapping[str, object]], what: str, collector: Collector, scan: bool = False
) -> str | None:
    """Which parameter of one benchmark's runs is the worker count. A lone `n` is only in a `scan`."""
    names = list(dict.fromkeys(name for params in runs for name in params))
    if given := collector.options.workers_column:
        return next((name for name in names if folded(name) == folded(given)), None)
    counts = [name for name in names if is_count(name) and folded(name) not in ("n", "p", "load")]
    varying = [name for name in counts if len({str(params.get(name)) for params in runs}) > 1]
    # A fixed count beside something else that varies is a sweep of that other thing.
    fixed = all(params == runs[0] for params in runs)
    found = (
        varying
        or (counts if fixed or scan else [])
        or [name for name in names if scan and is_count(name) and len(names) == 1]
    )
    if len(found) > 1:
        raise collector.refuse(
            f"the worker count of {what} may be {' or '.join(found)}. Name it with --workers-column."
        )
    return found[0] if found else None


def require_count(found: Iterable[str | None], names: Iterable[str], collector: Collector) -> str:
    """The parameters that are counts, in words. It is an error where there is none."""
    if counts := sorted(set(filter(None, found))):
        return " or ".join(map(repr, counts))
    hint = suggest(collector.options.workers_column or "", dict.fromkeys(names), "parameters")
    raise collector.refuse(f"no parameter is clearly the worker count. Name it with --workers-column. {hint}")


def collect(runs: Iterable[Run], collector: Collector, metric: Metric = "time", unit: str = "s") -> None:
    options = collector.options
    misplaced = [flag for name, flag in _TABLE_OPTIONS.items() if getattr(options, name)]
    # Saying again what the format says does no harm.
    if misplaced and not (misplaced == ["--unit"] and options.unit in (unit, "ns/op")):
        raise collector.refuse(f"this format says what its values are. Leave out {' and '.join(misplaced)}.")
    if options.metric not in (None, metric):
        raise collector.refuse(f"this format is read as a {metric}. Leave out --metric.")
    series: dict[str, Trials] = {}
    for run in runs:
        params, size = split_size(run.params)
        key = repr((sorted(params.items()), size))
        trials = series.get(key) or series.setdefault(key, collector.begin(Trials(metric, unit, params, size=size)))
        try:
            workers = float(str(run.workers))
        except ValueError:
            collector.skip(run.place, "it has no worker count")
            continue
        for value in run.values:
            collector.add(trials, run.place, workers, math.nan if value is None else value)
    collector.check_spelling()
