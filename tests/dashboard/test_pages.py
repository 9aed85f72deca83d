"""The pages give the commands' answers. They run without a browser here."""

import html
import re
from datetime import UTC, datetime, timedelta

import pytest
from streamlit.testing.v1 import AppTest

from scalewatch.api.viewer import Viewer
from scalewatch.domain.measured.scheduling import ExperimentState, ExperimentStatus
from scalewatch.domain.words import share_estimate_text
from scalewatch.reports.web import runs
from scalewatch.store.connection.address import address_of
from scalewatch.store.connection.store import Store
from tests.support.records import curve, keep, sweep, trial

DATABASE = "pages.db"
SERIES_PAGES = ("drift", "compare", "size", "explain")


def release(version, days_ago=0, trials=None, experiment="job", **shape):
    date = datetime.now(UTC) - timedelta(days=days_ago)
    measured = sweep(version, released=date, at=date, experiment=experiment)
    keep(Store(address_of(DATABASE)), measured, trials or curve(seed=days_ago, **shape))


def _script(name, database):
    """Streamlit runs this function's source on its own, so it imports what it needs."""
    import importlib

    from scalewatch.api.viewer import Viewer
    from scalewatch_dashboard import address, parts

    address.begin()
    with parts.section():
        importlib.import_module(f"scalewatch_dashboard.{name}").page(Viewer(database))


def visit(name, **query):
    page = AppTest.from_function(_script, args=(name, DATABASE), default_timeout=60)
    page.query_params.update(query)
    page.run()
    assert not page.exception
    return page


def words(page):
    return html.unescape(re.sub(r"<[^>]*>", "", "\n".join(tables(page))))


def tables(page):
    return [element.proto.body for element in page.get("html")]


@pytest.fixture
def _branched():
    """The latest release is a patch to the old line."""
    release("1.9.0", 30, alpha=0.05)
    release("2.0.0", 20, alpha=0.2)
    release("1.9.1", 10, alpha=0.05)


@pytest.mark.usefixtures("_branched")
@pytest.mark.parametrize("name", ["size", "explain"])
def test_a_page_answers_for_the_main_lines_newest_release(name):
    assert visit(name).selectbox("url-version").value == "2.0.0"


@pytest.mark.usefixtures("_branched")
@pytest.mark.parametrize(
    ("chosen", "pair"),
    [
        ([], "1.9.1 scales as 1.9.0 does"),
        (["1.9.0", "2.0.0", "1.9.1"], "1.9.1 scales as 1.9.0 does"),
        (["2.0.0", "1.9.1"], "1.9.1 scales better than 2.0.0"),
    ],
)
def test_compare_judges_a_version_against_its_predecessor_unless_that_is_not_shown(chosen, pair):
    page = visit("compare", **({"version": chosen} if chosen else {}))
    assert pair in words(page)
    assert page.multiselect("url-version").value == (chosen or ["1.9.0", "1.9.1"])


@pytest.mark.parametrize("name", ["overview", *SERIES_PAGES])
def test_a_series_whose_only_sweep_is_excluded_says_so(name):
    release("1.0")
    Viewer(DATABASE).exclude("svc", version="1.0", reason="a busy host")
    assert "Every sweep of release 1.0 is excluded" in words(visit(name))


@pytest.mark.parametrize("name", ["overview", "drift", "size"])
def test_a_newest_release_whose_trials_all_failed_is_named(name):
    release("1.0", 10)
    release("1.1", trials=[trial(1, 1.0, error="out of memory")])
    assert "1.1 has no successful trial" in words(visit(name))


@pytest.mark.parametrize("name", ["overview", "drift"])
@pytest.mark.parametrize("has_release_in_period", [False, True])
def test_a_period_does_not_hide_a_regression_that_still_stands(name, has_release_in_period):
    release("1.0", 200)
    release("1.1", 100, alpha=0.3)
    if has_release_in_period:
        release("1.2", 1, alpha=0.3)
    page = visit(name, days="30")
    assert re.search("got worse|scales worse|still stands", words(page))
    assert "verdict good" not in "".join(tables(page))


def test_compare_shows_each_version_one_alpha_and_no_peak_that_the_data_does_not_give():
    release("1.0", 10, counts=(1, 8))
    release("1.1", alpha=0.3)
    shown = "".join(tables(visit("compare", law="amdahl")))
    assert all(share_estimate_text(fit.alpha) in shown for fit in Viewer(DATABASE).fits())
    assert not re.search(r">(Amdahl alpha|beta|peak)", shown)


def test_the_overview_names_every_regression_with_its_experiment_and_release():
    for version, days_ago, load_alpha, train_alpha in [
        ("1.0", 30, 0.1, 0.1),
        ("1.1", 20, 0.3, 0.1),
        ("1.2", 10, 0.3, 0.2),
    ]:
        release(version, days_ago, experiment="load", alpha=load_alpha)
        release(version, days_ago, experiment="train", alpha=train_alpha)
    release("1.3", 5, experiment="train", alpha=0.2, t1=300, counts=(8,))
    page = visit("overview")
    for expected in ("load: in 1.1,", "train: in 1.2,", "train: in 1.3, a spot check"):
        assert expected in words(page)


def test_runs_gives_progress_and_times_with_failures_first():
    began = datetime(2026, 3, 1, 12, tzinfo=UTC)
    of_a_sweep = {"service": "svc", "sweep": 1, "trials": 5, "planned_trials": 20, "started_at": began}
    failed = ExperimentStatus(
        experiment="a",
        state=ExperimentState.FAILED,
        trouble=True,
        finished_at=began + timedelta(seconds=90),
        **of_a_sweep,
    )
    running = ExperimentStatus(experiment="b", state=ExperimentState.RUNNING, trouble=False, **of_a_sweep)
    first, second = runs.table([failed, running], began + timedelta(minutes=3)).split("<tr>")[2:]
    assert all(part in first for part in ('"badge bad">failed', "5 of 20", "2026-03-01 12:00", "90.0 s"))
    assert all(part in second for part in ('<progress value="5" max="20">', "3.00 min so far"))
