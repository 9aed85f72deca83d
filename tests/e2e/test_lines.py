"""The line of the user's code that stands for each group, on real workers."""

from pathlib import Path

import pytest

from tests.support.clusters import running_cluster
from tests.support.commands import experiment, sql

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("forking")]

STEPS = """import time

def wait_mostly_here():
    time.sleep(0.1)
    time.sleep(0.7)  # busiest
    time.sleep(0.1)

def passing_on(function):
    def wrapper(*arguments):
        return function(*arguments)
    wrapper.__wrapped__, wrapper.__name__ = function, function.__name__
    return wrapper

class Scaler:
    def __call__(self, block):  # scaler
        return block * 2
"""
JOB = """
import functools
import dask.array as da
import dask.bag as db
import dask.dataframe as dd
import pandas as pd
from library import steps

def long_task():
    steps.wait_mostly_here()

@steps.passing_on  # decorated
def decorated():
    return 1

def enrich(part, by):  # enrich
    return part + by

def double(item):  # double
    return 2 * item

def run(trial):
    client = trial.client
    dask.delayed(abs)(-1).compute()  # abs
    client.submit(round, 1.5).result()  # round
    client.submit(lambda: 1).result()  # lambda
    da.ones(8, chunks=4).map_blocks(steps.Scaler(), name="scaled", dtype=float).compute()
    total = da.arange(8, chunks=4).cumsum(0)  # cumsum
    total.compute()
    db.from_sequence([1, 2]).map(double).compute()
    frame = dd.from_pandas(pd.DataFrame({"a": range(8), "b": 1}), npartitions=2)
    frame.map_partitions(functools.partial(enrich, by=1)).compute()
    grouped = frame.groupby("b").a.sum()
    grouped.compute()  # grouped
    return dask.delayed(long_task)(), dask.delayed(decorated)(), frame.a.std()  # returned
"""


def marked(file, mark):
    lines = Path("work", file).read_text().splitlines()
    return file, next(number for number, line in enumerate(lines, 1) if line.endswith(f"# {mark}"))


def write(cluster=""):
    path = experiment(Path("work"), JOB, "workers = [2]\nrepeats = 1", cluster)
    Path("work/library").mkdir()
    Path("work/library/__init__.py").touch()
    Path("work/library/steps.py").write_text(STEPS)
    return path


def check_stored_lines():
    query = "SELECT task_group, source_kind, source_file, source_line FROM task_groups WHERE kind = 'timed'"
    stored = {name: (kind, (file, line)) for name, kind, file, line in sql("scalewatch.db", query)}

    def of(word):
        return {source for name, source in stored.items() if word in name}

    assert of("long_task") == {("sampled", marked("library/steps.py", "busiest"))}, stored
    assert of("scaled") == {("function", marked("library/steps.py", "scaler"))}, stored
    for word in ("decorated", "enrich", "double", "lambda"):
        assert ("function", marked("job.py", word)) in of(word), stored
    assert of("abs") == {("built", marked("job.py", "abs"))}, stored
    assert ("built", marked("job.py", "cumsum")) in of("cumsum"), stored
    assert of("round") == {("computed", marked("job.py", "round"))}, stored
    assert ("computed", marked("job.py", "grouped")) in stored.values(), stored
    assert ("result", marked("job.py", "returned")) in stored.values(), stored
    assert all(kind for kind, _ in stored.values()), stored


def test_each_group_has_its_line_and_findings_carry_it_also_after_pruning(cli):
    cli("run", write())
    check_stored_lines()
    file, line = marked("library/steps.py", "busiest")
    for _ in range(2):
        (explanation,) = cli("explain", "--json").json
        finding = next(finding for finding in explanation["findings"] if finding["group"] == "long_task")
        assert finding["source"] == {"file": file, "line": line}
        assert f"Its busiest line is {file}:{line}." in cli("explain").out
        cli("db", "prune", "--older-than", "0s")


def test_shipped_files_keep_their_own_names(cli):
    with running_cluster(2) as cluster:
        cli("run", write(f'[cluster]\naddress = "{cluster.address}"'))
    check_stored_lines()
