"""A public function refuses a value of the wrong kind, and takes every spelling of the right kind."""

import inspect
import io
import pickle
import tempfile
from collections import deque
from datetime import date, datetime, timedelta
from decimal import Decimal
from fractions import Fraction
from pathlib import Path, PurePath

import numpy as np
import pandas as pd
import pytest

import scalewatch
from scalewatch import InputError, whatif
from scalewatch.domain.arguments import checks_arguments
from scalewatch.domain.measured.reading import ReadingOptions
from tests.support.records import rows, table

METHODS = [name for name in dir(scalewatch.Database) if not name.startswith("_")]
FUNCTIONS = {
    **{name: getattr(scalewatch, name) for name in ("Database", "connect", "fit", "fit_file", "explain_file")},
    **{f"whatif.{name}": getattr(whatif, name) for name in whatif.__all__},
    **{f"Database.{name}": getattr(scalewatch.connect("unused.db"), name) for name in METHODS},
}
WITH_ARGUMENTS = [name for name, function in FUNCTIONS.items() if inspect.signature(function).parameters]

# By the names of the arguments, values that they must refuse, whatever their annotations say.
WRONG = {
    "service experiment environment series group reason old new baseline against good bad owner currency": [
        ["a"],
        1,
        Path("a"),
        b"a",
    ],
    "workers_column unit sheet metric mode decimal loss latency_column format workers_pattern value_pattern": [
        ["a"],
        1,
    ],
    "version ref value_columns repeat_columns group_by": [1.1, [1], b"a"],
    "folder url verify output": [3, ["a"], b"a"],
    "file": [3, [3], b"a"],
    "released since until": [20260331, 1.5, ["2026-03-31"], timedelta(1)],
    "candidate resume cold gate_speed all undo as_json once dry_run per_worker restart machine clear yes": [
        "no",
        [True],
    ],
    "at": [["a"], date(2026, 3, 31)],
    "workers seconds throughput size": ["many", ["a"], date(2026, 3, 31)],
    "repeats split sweep jobs": ["2", 2.5, [2], True],
    "confidence grow efficiency cost_per_worker_hour runs_per_month tolerance": ["2", [2], True],
    "share speedup overhead cpu_time factor": ["2", [2], True, 2j],
    "run_time budget deadline latency older_than memory": [[2], date(2026, 3, 31), np.timedelta64(5, "ns")],
    "progress note": ["print", True],
    "groups": ["1:2:3", (1, 2, 3), [(1, 2)], [(1, 2, "3")], None],
}
WRONG_BY_NAME = {name: values for names, values in WRONG.items() for name in names.split()}


class Located:
    def __init__(self, path):
        self.path = path

    def __fspath__(self):
        return self.path


@pytest.fixture
def database():
    database = scalewatch.connect()
    database.import_file(table(rows({"version": "1"}) + rows({"version": "2"}, seed=1)))
    return database


@pytest.mark.parametrize("name", WITH_ARGUMENTS)
def test_every_public_argument_refuses_the_wrong_kinds(name):
    function = FUNCTIONS[name]
    for parameter in inspect.signature(function).parameters.values():
        for value in [{"a": 1}, object(), *WRONG_BY_NAME[parameter.name]]:
            with pytest.raises(InputError, match=f"^{parameter.name} must be .+, not .+"):
                function(**{parameter.name: value})


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda db: db.run({"service": "etl"}), "file must be text or a path, not a dictionary."),
        (lambda db: db.import_file(None), "file must be text, a path or a list of texts or paths, not None."),
        (lambda db: db.fits(["etl"]), "service must be text or None, not a list of 1 item."),
        (lambda db: db.fits(version=1.1), "version must be text or None, not the number 1.1."),
        (lambda db: db.accept("etl", version=None, reason="fine"), "version must be text, not None."),
        (
            lambda db: db.run("a.toml", workers="1,2"),
            "workers must be a whole number, a list of whole numbers or None, not text.",
        ),
        (
            lambda db: db.plan("a.toml", version=["1", 2]),
            "version must be text, a list of texts or None, not a list that holds the number 2.",
        ),
        (
            lambda db: db.export(io.BytesIO()),
            "file must be a text file that is open for writing, not an object of type BytesIO.",
        ),
        (lambda db: scalewatch.fit(None, [1]), "workers must be a list of numbers, not None."),
        (lambda db: scalewatch.fit([1], [1], mode=1), "mode must be 'strong' or 'weak', not the number 1."),
        (
            lambda db: scalewatch.connect(b"postgresql://me:secret@host/db"),
            "url must be text, a path or None, not an object of type bytes.",
        ),
    ],
)
def test_the_message_names_the_argument_and_what_it_expects(call, message):
    with pytest.raises(InputError) as raised:
        call(scalewatch.connect())
    assert str(raised.value) == message


@pytest.mark.parametrize("name", FUNCTIONS)
def test_every_default_is_of_the_right_kind(name):
    """A function with the same signature stands in, as the real one might start a cluster."""
    signature = inspect.signature(FUNCTIONS[name])

    def stand_in(**arguments):
        return list(arguments)

    stand_in.__signature__ = signature
    optional = [parameter for parameter in signature.parameters.values() if parameter.default is not parameter.empty]
    defaults = {parameter.name: parameter.default for parameter in optional}
    assert checks_arguments(stand_in)(**defaults) == list(defaults)


@pytest.mark.parametrize("spell", [float, np.int64, np.float32, np.array, Decimal, Fraction])
def test_any_number_is_a_number(database, spell):
    assert whatif.stage(0.5, spell(2)) == whatif.stage(0.5, 2)
    assert database.size(deadline=spell(40), memory=spell(2**30 + 0.5)) == database.size(deadline=40, memory=2**30)
    assert [mark.sweep for mark in database.exclude(sweep=spell(2), reason="noisy")] == [2]


@pytest.mark.parametrize("spell", [tuple, np.array, pd.Series, pd.Index, deque, iter])
def test_any_sequence_is_a_list(spell):
    path = table([{"workers": 1, "a": 2, "b": 3}])
    fits = scalewatch.fit_file(path, value_columns=spell(["a", "b"]), unit="s")
    assert [fit.series.params for fit in fits] == [{"column": "a"}, {"column": "b"}]


def test_an_experiment_takes_numpy_and_pandas():
    Path("job.py").write_text("def run(trial): ...")
    Path("job.toml").write_text('service = "etl"\nworkers = [1]\n[workload]\nfunction = "job.py:run"')
    (plan,) = scalewatch.connect().plan(
        "job.toml", version=pd.Series(["a"]), workers=np.array([1, 2]), size=range(5, 6), repeats=np.int64(3)
    )
    assert (plan.version, list(plan.workers)) == ("a", [1, 2])


@pytest.mark.parametrize("spell", [tuple, np.array, pd.Series, deque, lambda numbers: list(map(str, numbers))])
def test_a_fit_takes_whatever_numpy_reads_as_numbers(spell):
    fit = scalewatch.fit(spell([1, 2, 3]), spell([6.0, 3.5, 2.75]), at=spell([8]))
    assert fit == scalewatch.fit(range(1, 4), [6.0, 3.5, 2.75], at=8)


def test_the_groups_of_a_mix_may_be_any_rows():
    groups = [(1, 2, 3), (2, 2, 1)]
    for spelt in (np.array(groups), list(map(list, groups)), pd.DataFrame(groups).itertuples(index=False)):
        assert whatif.mix(spelt) == whatif.mix(groups)


@pytest.mark.parametrize("spell", [Path, PurePath, Located, np.str_])
def test_any_path_is_a_path(database, spell):
    assert scalewatch.connect(spell("scalewatch.db")).import_file(spell("measured.csv")).known == 24


@pytest.mark.parametrize(
    "day", ["2020-03-31", date(2020, 3, 31), pd.Timestamp("2020-03-31"), np.datetime64("2020-03-31", "ns")]
)
def test_any_date_is_a_date(database, day):
    database.import_file(table(rows()), version="0", released=day)
    assert [fit.version for fit in database.fits(since=day)] == ["0", "1", "2"]
    assert [fit.version for fit in database.fits(since=datetime.fromisoformat("2020-04-01"))] == ["1", "2"]


def test_durations_flags_and_none_for_an_empty_list(database):
    for deadline in ("1m", "60", timedelta(minutes=1), pd.Timedelta("60s")):
        assert database.size(deadline=deadline, at=None) == database.size(deadline=60)
    for flag, meant in ((1, True), (np.True_, True), (0, False), (None, False)):
        assert scalewatch.fit_file("measured.csv", candidate=flag, group_by=None)[0].candidate is meant


def test_an_export_goes_to_any_text_file(database):
    with tempfile.NamedTemporaryFile("w+", dir=".") as file:
        database.export(file)
        file.seek(0)
        assert len(file.readlines()) == 25


def test_the_keywords_that_narrow(database):
    series = database.fits()[0].series
    narrowing = {"experiment": "imported", "environment": "imported", "series": series.id, "since": "2020-01-01"}
    calls = {
        database.exclude: {"reason": "noisy"},
        database.include: {"reason": "fine"},
        database.accept: {"reason": "meant"},
    }
    for method, arguments in calls.items():
        assert [mark.version for mark in method("svc", version="2", **arguments, **narrowing)] == ["2"]
    for method, arguments in {**calls, database.prune: {}, database.whatif_group: {"group": "g", "split": 2}}.items():
        for name in ("version", "experiment", "environment", "series"):
            with pytest.raises(InputError, match=f"No {name} 'other' is stored"):
                method("svc", **arguments, **{"version": "2", **narrowing, name: "other"})


@pytest.mark.parametrize("name", ["fit_file", "Database.import_file"])
def test_every_reading_option_is_a_keyword_with_the_same_default(name):
    defaults = {key: parameter.default for key, parameter in inspect.signature(FUNCTIONS[name]).parameters.items()}
    assert vars(ReadingOptions()).items() <= defaults.items()


def test_a_call_that_does_not_fit_the_signature_is_a_type_error():
    with pytest.raises(TypeError, match=r"fits\(\) got an unexpected keyword argument 'verison'"):
        scalewatch.connect().fits(verison="1")
    with pytest.raises(TypeError, match="positional"):
        scalewatch.connect().fits("etl", "1")


def test_the_functions_can_be_sent_to_another_process():
    for function in (scalewatch.fit, scalewatch.fit_file, scalewatch.Database.fits, whatif.stage):
        assert pickle.loads(pickle.dumps(function)) is function
