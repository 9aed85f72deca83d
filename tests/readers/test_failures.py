"""Which rows are failed runs, and which are only no measurements."""

import json

import pytest

from tests.readers.tables.test_tables import read
from tests.readers.tools.test_tools import hyperfine


def failures(text, **options):
    reading = read(text, **options)
    assert "rows-skipped" in [warning.code for warning in reading.warnings]
    return [sweep.failed_workers for sweep in reading.sweeps]


@pytest.mark.parametrize(
    ("columns", "good", "cells", "is_failure"),
    [
        *(("status", "ok", cell, True) for cell in ("failed", "ERROR", "Timed out", "OUT_OF_MEMORY", "137", "500")),
        *(("status", "ok", cell, False) for cell in ("skipped", "PENDING", "running", "cancelled", "?!x", "204")),
        *(("exit_code", "0", cell, True) for cell in ("1", "-9", "0:9", "SIGKILL")),
        ("exit_code", "0", "n/a", False),
        ("error", "", "MemoryError", True),
        ("error", "", "skipped: no GPU", False),
        ("failed", "no", "yes", True),
        ("success", "true", "false", True),
        ("status,exit_code", "ok,0", "odd,1", True),
        ("status,success", "ok,true", "pending,false", False),
        ("kind,status", "timed,ok", "warm-up,failed", False),
    ],
)
def test_a_failure_must_be_said(columns, good, cells, is_failure):
    text = (
        f"workers,seconds,{columns}\n1,9,{good}\n2,5,{cells}\n4,,{cells}\n8,crashed,{cells}\n0,1,{cells}\n?,1,{cells}"
    )
    assert failures(text) == [(2, 4, 8) if is_failure else ()]


def test_a_value_that_cannot_be_read_is_no_failure():
    assert failures("workers,seconds,status\n1,9,ok\n2,--,ok\n4,-1,ok") == [()]


def test_a_failed_row_with_missing_or_faulty_labels_makes_no_sweep():
    text = "version,released,workers,seconds,status\n1,2026-01-01,1,9,ok\n,,2,,failed\n1,?,4,,failed\n1,,8,,failed"
    assert failures(text) == [(8,)]


def test_a_failed_row_needs_no_unit():
    assert failures("workers,throughput,unit,status\n2,,,failed\n1,9,rows/s,ok") == [(2,)]


def test_a_version_whose_runs_all_failed_keeps_its_place():
    text = "version,workers,seconds,status\nfir,1,9,ok\nash,1,,failed\nelm,1,9,ok"
    assert [sweep.version.label for sweep in read(text).sweeps] == ["fir", "ash", "elm"]


def test_a_failure_in_weak_scaling_joins_its_size_per_worker():
    assert failures("workers,size,seconds,status\n1,10,9,ok\n2,20,9,ok\n4,40,,failed", mode="weak") == [(4,)]


def test_hyperfines_exit_codes():
    results = [hyperfine("x", 1, code, j=workers) for workers, code in ((1, 0), (2, 1), (4, None))]
    assert failures(json.dumps({"results": results})) == [(2, 4)]


def test_google_benchmarks_errors_but_not_its_skips():
    outcomes = {1: {"real_time": 1}, 2: {"skipped": True}, 4: {"error_occurred": True}}
    benchmarks = [{"name": f"BM/threads:{threads}", **outcome} for threads, outcome in outcomes.items()]
    assert failures(json.dumps({"context": {}, "benchmarks": benchmarks})) == [(4,)]
