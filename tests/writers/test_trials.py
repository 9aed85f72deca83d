import csv
import io
import json
import math

import numpy as np

from scalewatch.domain.measured.series import Series
from scalewatch.domain.measured.sweep_trials import EXTRAS, SweepTrials
from scalewatch.domain.measured.versions import Version
from scalewatch.writers.trials import write_trials_csv, write_trials_json


def sweep(version="1.0", **series):
    return SweepTrials(
        series=Series(service="etl", experiment="job", environment="test", **series),
        version=Version(version),
        workers=np.array([1.0, 2.5]),
        values=np.array([10.0, 4.25]),
        rounds=np.array([1, 0]),
        extras={name: np.array([3.0, math.nan]) for name in EXTRAS},
    )


def written(write, *arguments):
    file = io.StringIO()
    write(*arguments, file)
    return file.getvalue()


def test_each_metric_has_a_column_and_a_row_fills_one():
    text = written(write_trials_csv, [sweep(), sweep(metric="throughput", unit="rows/s")], {"throughput", "time"})
    rows = csv.DictReader(io.StringIO(text))
    assert [(row["workers"], row["seconds"], row["throughput"], row["round"], row["tasks"]) for row in rows] == [
        ("1", "10.0", "", "1", "3"),
        ("2.5", "4.25", "", "", ""),
        ("1", "", "10.0", "1", "3"),
        ("2.5", "", "4.25", "", ""),
    ]


def test_only_the_csv_guards_against_formulas():
    sweeps = [sweep("=1+1", params={"a": "ü"})]
    row = next(csv.DictReader(io.StringIO(written(write_trials_csv, sweeps, {"time"}))))
    assert (row["version"], row["params"], row["candidate"]) == ("'=1+1", '{"a": "ü"}', "false")
    first, second = json.loads(written(write_trials_json, sweeps))
    assert (first["version"], first["params"], first["candidate"]) == ("=1+1", {"a": "ü"}, False)
    assert (second["round"], second["tasks"]) == (None, None)


def test_no_trials_give_a_header_or_an_empty_list():
    (header,) = written(write_trials_csv, [], set()).splitlines()
    assert header.startswith("service,experiment,version,workers,seconds,unit,")
    assert json.loads(written(write_trials_json, [])) == []
