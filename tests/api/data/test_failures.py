"""Runs that a file says failed are stored as failed trials."""

import csv
import io

import pytest

import scalewatch
from tests.support.commands import sql
from tests.support.records import rows, table


def succeeded(version, sweep="", **shape):
    return rows({"version": version, "sweep": sweep, "status": "ok"}, **shape)


def failed(version, *counts, sweep=""):
    labels = {"service": "svc", "version": version, "sweep": sweep, "status": "failed"}
    return [{**labels, "workers": count, "seconds": ""} for count in counts]


def failures(url):
    return sql(url, "SELECT version, workers FROM trials WHERE status = 'failed' ORDER BY version, workers")


def test_a_count_that_failed_does_not_pass_the_gate(cli):
    path = table(succeeded("1.0") + succeeded("1.1", counts=(1, 2, 4), seed=1) + failed("1.1", 8, 8, 8))
    database = scalewatch.connect()
    imported = database.import_file(path)
    assert (imported.stored, [warning.code for warning in imported.warnings]) == (24, ["rows-skipped"])
    assert database.compare()[0].gate != "pass"
    for fits in (database.fits(), scalewatch.fit_file(path)):
        told = [[warning.message for warning in fit.warnings if warning.code == "trials-failed"] for fit in fits]
        assert told == [[], ["3 trials failed, at N = 8. The fit uses only the others."]]
    assert len(list(csv.DictReader(io.StringIO(cli("export").out)))) == 21


def test_the_reference_file_does_not_pass(reference):
    database = scalewatch.connect()
    database.import_file(reference / "faults" / "largest_count_failed.csv")
    assert database.compare()[0].gate != "pass"


def test_a_release_whose_rows_all_failed_is_known_and_not_stable(cli):
    path = table(succeeded("1.0") + succeeded("1.1", seed=1) + failed("1.2", 1, 2, 4, 8))
    cli("import", path)
    database = scalewatch.connect()
    (comparison,) = database.compare()
    assert (comparison.new, comparison.gate != "pass") == ("1.2", True)
    assert database.drift()[0].status != "stable"
    assert [fit.version for fit in scalewatch.fit_file(path)] == ["1.0", "1.1"]
    assert "nothing to fit" in cli("fit", path, "--version", "1.2", status=2).err
    assert "Stored 4 trials" in cli("import", path, "--version", "1.2", "--db", "picked.db").out


def test_a_file_of_failures_alone_is_refused():
    with pytest.raises(scalewatch.InputError, match=r"no measurements.*line 2"):
        scalewatch.connect().import_file(table(failed("1.0", 1, 2)))


def test_failures_are_stored_once_however_the_file_is_saved_or_grows(url):
    database = scalewatch.connect(url)
    first = succeeded("1.0") + failed("1.0", 16) + failed("1.1", 1)
    grown = first + failed("1.0", 16) + failed("1.1", 1, 2)
    mended = grown + succeeded("1.1", seed=1)
    files = (first, first[::-1], grown, grown, mended, mended[::-1], first)
    assert [database.import_file(table(saved)).stored for saved in files] == [14, 0, 3, 0, 12, 0, 0]
    assert failures(url) == [("1.0", 16), ("1.0", 16), ("1.1", 1), ("1.1", 1), ("1.1", 2)]
    assert sql(url, "SELECT count(DISTINCT sweep) FROM trials") == [(2,)]


def test_sweeps_with_the_same_failures_are_told_apart():
    database = scalewatch.connect()
    nights = [
        *failed("1", 8, sweep="a"),
        *failed("1", 8, 8, sweep="b"),
        *succeeded("1", "c"),
        *failed("1", 8, sweep="c"),
    ]
    another_night = succeeded("1", "d", seed=1) + failed("1", 8, sweep="d")
    assert [database.import_file(table(saved)).stored for saved in (nights, nights[::-1], another_night)] == [16, 0, 13]


def test_a_push_that_fails_as_an_earlier_one_did_is_not_taken_for_it():
    database = scalewatch.connect()
    for seed, works in enumerate((False, True, False)):
        other = [{**row, "experiment": "other"} for row in succeeded("pr", seed=seed)]
        own = [{**row, "experiment": "job"} for row in (succeeded("pr") if works else failed("pr", 1, 2))]
        database.import_file(table(other + own), candidate=True)
        assert ("job" in [fit.experiment for fit in database.fits()]) == works
