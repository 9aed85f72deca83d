"""Timed trials as a CSV that `import` reads back, or as the same rows in JSON."""

import csv
import json
import math
from collections.abc import Collection, Iterable, Iterator
from typing import Any, TextIO

from scalewatch.domain.json_values import int_if_whole, json_value
from scalewatch.domain.measured.sweep_trials import EXTRAS, SweepTrials
from scalewatch.domain.spreadsheet import escape_formula
from scalewatch.writers.json_list import json_list_pieces

_VALUE_COLUMNS = {"time": "seconds", "throughput": "throughput", "latency": "latency"}
_COLUMNS_BEFORE_VALUES = ("service", "experiment", "version", "workers")
_COLUMNS_AFTER_VALUES = (
    "unit",
    "mode",
    "size",
    "params",
    "revision",
    "environment",
    "released",
    "candidate",
    "sweep",
    "measured_at",
    "excluded",
    "round",
    *EXTRAS,
    "latency_statistic",
    "noun",
)


def write_trials_csv(sweeps: Iterable[SweepTrials], metrics: Collection[str], file: TextIO) -> None:
    """A row per trial. `metrics` are those of the sweeps, and each gets a column."""
    value_columns = [name for metric, name in _VALUE_COLUMNS.items() if metric in metrics] or ["seconds"]
    columns = [*_COLUMNS_BEFORE_VALUES, *value_columns, *_COLUMNS_AFTER_VALUES]
    file.write(",".join(columns) + "\n")
    # With every text in quotes, a semicolon or a tab in it cannot start a cell of its own.
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    writer.writerows([_cell(row.get(column)) for column in columns] for row in _rows(sweeps))


def write_trials_json(sweeps: Iterable[SweepTrials], file: TextIO) -> None:
    """A list with an object per trial."""
    file.writelines(json_list_pieces(_rows(sweeps)))
    file.write("\n")


def _cell(value: object) -> object:
    if isinstance(value, dict | bool):
        return json.dumps(value, ensure_ascii=False)
    return escape_formula(value) if isinstance(value, str) else value


def _rows(sweeps: Iterable[SweepTrials]) -> Iterator[dict[str, Any]]:
    for sweep in sweeps:
        sweep_fields = _sweep_fields(sweep)
        value_column = _VALUE_COLUMNS[sweep.series.metric]
        columns = (sweep.workers, sweep.values, sweep.rounds, *sweep.extras.values())
        for workers, value, round, *extras in zip(*(column.tolist() for column in columns), strict=True):
            yield {
                **sweep_fields,
                "workers": int_if_whole(workers),
                value_column: value,
                "round": round or None,
                **dict(zip(EXTRAS, map(_number_if_known, extras), strict=True)),
            }


def _sweep_fields(sweep: SweepTrials) -> dict[str, Any]:
    """What is the same in all its rows."""
    series, version = sweep.series, sweep.version
    return {
        "service": series.service,
        "experiment": series.experiment,
        "environment": series.environment,
        "mode": series.mode,
        "size": series.size,
        "params": series.params,
        "revision": series.revision,
        "unit": series.unit,
        "version": version.label,
        "released": json_value(version.released_at),
        "candidate": version.candidate,
        "sweep": sweep.label,
        "measured_at": json_value(sweep.measured_at),
        "excluded": sweep.excluded,
        "latency_statistic": sweep.latency_statistic,
        "noun": series.noun,
    }


def _number_if_known(number: float) -> float | None:
    return None if math.isnan(number) else int_if_whole(number)
