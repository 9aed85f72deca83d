"""Timed trials as a CSV that `import` reads back."""

import csv
import json
import math
from collections.abc import Iterator
from typing import Any, TextIO

from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.json_values import int_if_whole, json_value
from scalewatch.domain.measured.sweep_trials import EXTRAS
from scalewatch.domain.spreadsheet import escape_formula
from scalewatch.store.connection.store import Store, Transaction
from scalewatch.store.measurements.transfer import stored_metrics, stored_sweeps

_VALUE = {"time": "seconds", "throughput": "throughput"}
_REST = ("unit", "mode", "size", "params", "revision", "environment", "released", "candidate", "sweep", "measured_at")


def export(store: Store, selection: Selection, file: TextIO, as_json: bool = False) -> None:
    with store.reading() as transaction:
        metrics = stored_metrics(transaction, selection) or {"time"}
        rows = _rows(transaction, selection)
        if as_json:
            file.write("[")
            file.writelines(f"{',' * bool(number)}\n{json.dumps(row)}" for number, row in enumerate(rows))
            file.write("\n]\n")
            return
        values = [name for metric, name in _VALUE.items() if metric in metrics]
        names = ["service", "experiment", "version", "workers", *values, *_REST, "excluded", "round", *EXTRAS]
        file.write(",".join(names) + "\n")
        # With every text in quotes, a semicolon or a tab in it cannot start a cell of its own.
        writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
        writer.writerows([_cell(row.get(name)) for name in names] for row in rows)


def _cell(value: object) -> object:
    if isinstance(value, dict | bool):
        return json.dumps(value, ensure_ascii=False)
    return escape_formula(value) if isinstance(value, str) else value


def _rows(transaction: Transaction, selection: Selection) -> Iterator[dict[str, Any]]:
    for sweep in stored_sweeps(transaction, selection):
        series, version = sweep.series, sweep.version
        shared = {name: value for name, value in vars(series).items() if name not in ("id", "metric")}
        shared |= {
            "version": version.label,
            "released": json_value(version.released_at),
            "candidate": version.candidate,
        }
        shared |= {"sweep": sweep.label, "measured_at": json_value(sweep.measured_at), "excluded": sweep.excluded}
        columns = (sweep.workers, sweep.values, sweep.rounds, *sweep.extras.values())
        for workers, value, round, *extras in zip(*(column.tolist() for column in columns), strict=True):
            known = {name: None if math.isnan(x) else int_if_whole(x) for name, x in zip(EXTRAS, extras, strict=True)}
            yield {
                **shared,
                "workers": int_if_whole(workers),
                _VALUE[series.metric]: value,
                "round": round or None,
                **known,
            }
