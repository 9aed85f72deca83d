"""A sweep is a candidate's or a release's from the moment it is measured."""

import json

import pytest

import scalewatch
from tests.api.data.test_transfer import exported
from tests.support.commands import sql
from tests.support.records import rows, table

PUSHES = [rows(alpha=0.3, seed=1), rows(alpha=0.25, seed=2), rows(alpha=0.05, seed=3)]


def with_pushes(url):
    database = scalewatch.connect(url)
    database.import_file(table(rows(alpha=0.05)), version="1.0")
    for push in PUSHES:
        database.import_file(table(push), version="1.1", candidate=True)
    return database


def sweeps(url):
    """Whether each of 1.1's is a candidate's, and whether it is current."""
    query = "SELECT DISTINCT sweep, candidate, current_sweep FROM trials WHERE version = '1.1' ORDER BY sweep"
    return [(bool(candidate), bool(current)) for _, candidate, current in sql(url, query)]


def nearly(text):
    """The bounds of a fit that is derived with others differ a little from those of one that is derived alone."""
    return json.loads(text, parse_float=lambda number: pytest.approx(float(number), rel=0.01))


def test_a_release_is_untouched_by_its_labels_pushes(url):
    database = with_pushes(url)
    database.import_file(table(rows(alpha=0.05, seed=4)), version="1.1")
    (fit,) = database.fits(version="1.1")
    assert (fit.candidate, fit.alpha.value) == (False, pytest.approx(0.05, abs=0.01))
    assert sweeps(url) == [(True, False)] * 3 + [(False, True)]


@pytest.mark.parametrize(("push", "alpha"), [(1, 0.25), (2, 0.05)])
def test_importing_a_push_as_the_release_promotes_just_that_sweep(url, push, alpha):
    database = with_pushes(url)
    assert database.import_file(table(PUSHES[push]), version="1.1").stored == 0
    (fit,) = database.fits(version="1.1")
    assert (fit.candidate, fit.alpha.value) == (False, pytest.approx(alpha, abs=0.02))
    assert sweeps(url) == [(number != push, number == push) for number in range(3)]


def test_a_push_that_grew_cannot_enter_the_release():
    database = with_pushes(None)
    database.import_file(table(PUSHES[2]), version="1.1")
    with pytest.raises(scalewatch.InputError, match="already a release"):
        database.import_file(table(PUSHES[2] + rows(seed=9)), version="1.1", candidate=True)


@pytest.mark.parametrize("release", [PUSHES[1], rows(alpha=0.2, seed=4)], ids=["a push", "measured anew"])
def test_a_promoted_label_survives_export_and_import(release):
    def answers(url):
        database = scalewatch.connect(url)
        return database.fits().to_json(), database.drift().to_json(), json.dumps(sweeps(url))

    database = with_pushes("first.db")
    database.import_file(table(release), version="1.1")
    text, right = exported("first.db"), answers("first.db")
    assert database.drift()[0].changes

    scalewatch.connect("copy.db").import_file("export.csv")
    assert list(map(json.loads, answers("copy.db"))) == list(map(nearly, right))
    assert json.loads(scalewatch.fit_file("export.csv").to_json()) == nearly(right[0])
    assert database.import_file("export.csv").stored == 0
    assert (answers("first.db"), exported("first.db")) == (right, text)
