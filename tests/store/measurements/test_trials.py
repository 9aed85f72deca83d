import dataclasses
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import numpy as np
import pytest

import scalewatch
from scalewatch.store.measurements.traces import trace_of
from tests.support.commands import sql
from tests.support.records import curve, keep, random_trace, sweep, trial


@pytest.mark.parametrize("count", [0, 1, 120_000])
def test_a_trace_comes_back_whole(store, count):
    trace = random_trace(count)
    (stored,) = keep(store, sweep(), [trial(1, 1.0, trace=trace)])
    with store.reading() as transaction:
        back = trace_of(transaction, stored)
    assert back.groups == trace.groups
    for name, column in vars(trace.tasks).items():
        np.testing.assert_array_equal(getattr(back.tasks, name), column, err_msg=name)


def test_a_trial_is_stored_with_its_trace_or_not_at_all(store, url):
    trace = random_trace(30_000)
    trace.tasks.keys[-1] = None
    with pytest.raises(scalewatch.DatabaseError):
        keep(store, sweep(), [trial(1, 1.0, trace=trace)])
    assert sql(url, "SELECT (SELECT count(*) FROM trial), (SELECT count(*) FROM task)") == [(0, 0)]


def test_a_fit_uses_all_sweeps_but_no_warm_up_or_failure(store, url):
    keep(store, sweep(), [trial(8, 999.0, 0, "warm-up"), trial(8, 0.01, error="boom"), *curve()])
    keep(store, sweep(), curve(t1=150, seed=1))
    (fit,) = scalewatch.connect(url).fits("svc")
    assert [len(point.values) for point in fit.points] == [6, 6, 6, 6]
    assert fit.amdahl.alpha.value == pytest.approx(0.1, abs=0.003)
    assert "trials-failed" in [warning.code for warning in fit.warnings]


def test_fits_come_in_release_order_with_candidates_last(store, url):
    for one in (sweep("1.10"), sweep("pr-7", candidate=True), sweep("2.0"), sweep("1.9")):
        keep(store, one, curve(repeats=1))
    assert [fit.version for fit in scalewatch.connect(url).fits()] == ["1.9", "1.10", "2.0", "pr-7"]
    keep(store, sweep("pr-7"), curve(repeats=1))
    assert sql(url, "SELECT version_order FROM fits WHERE version = 'pr-7'") == [(4,)]


def test_narrowing(store, url):
    keep(store, sweep("1", released=datetime(2020, 1, 1, tzinfo=UTC)), curve())
    large = sweep("2", size=8, environment="big", params={"x": 0.1})
    keep(store, large, curve())
    keep(store, sweep("3", service="other", experiment="second"), curve())
    database = scalewatch.connect(url)

    def versions(*service, **narrowing):
        return [fit.version for fit in database.fits(*service, **narrowing)]

    assert (versions(), versions("svc"), versions("svc", version="2")) == (["3", "1", "2"], ["1", "2"], ["2"])
    assert (
        versions(environment="big") == versions(series=large.series.id) == versions("svc", since="2021-01-01") == ["2"]
    )
    assert versions(experiment="second") == ["3"]
    assert database.fits(version="2")[0].series == large.series
    for narrowing, said in (({"service": "scv"}, "'svc'"), ({"service": "svc", "version": "3"}, "are: 1, 2")):
        with pytest.raises(scalewatch.InputError, match=said):
            database.fits(**narrowing)


def test_names_stay_text(store, url):
    name = "x'; DROP TABLE fit; -- %s :a ü"
    keep(store, sweep(name, name), curve())
    assert [(fit.service, fit.version) for fit in scalewatch.connect(url).fits(name, version=name)] == [(name, name)]


def test_writers_at_once_leave_a_fit_of_all_their_trials(store, url):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda seed: keep(store, sweep(), curve(seed=seed)), range(4)))
    assert sql(url, "SELECT trials FROM fits") == [(48,)]


def test_the_views_show_what_the_api_does(store, url):
    timed = curve(beta=0.002)
    keep(store, sweep(), [dataclasses.replace(timed[0], trace=random_trace(5)), *timed[1:]])
    (fit,) = scalewatch.connect(url).fits()
    (row,) = sql(url, "SELECT * FROM fits")
    assert (row.service, row.version, row.series, row.law) == ("svc", "1.0", fit.series.id, "usl")
    assert scalewatch.Estimate(row.alpha, row.alpha_low, row.alpha_high) == fit.usl.alpha
    assert (row.peak, row.ceiling) == (fit.usl.peak.value, fit.amdahl.ceiling.value)
    assert [value for (value,) in sql(url, "SELECT value FROM trials ORDER BY trial")] == [t.value for t in timed]
    assert sql(url, "SELECT task_group, tasks FROM task_groups ORDER BY 1") == [("load", 5), ("sum", 1)]
    assert sql(url, "SELECT count(*) FROM tasks JOIN trials USING (trial) WHERE workers = 1") == [(5,)]


def test_fits_by_another_method_are_derived_on_reading_and_stored_by_upgrade(store, url):
    keep(store, sweep(), curve())
    database = scalewatch.connect(url)
    right = database.fits()
    sql(url, "UPDATE fit SET method = 0, record = '', usl_alpha = 9")
    assert database.fits() == right
    assert sql(url, "SELECT alpha FROM fits") == [(9,)]
    assert database.upgrade().fits_rebuilt == 1
    assert sql(url, "SELECT alpha FROM fits") == [(right[0].alpha.value,)]


def test_results_convert_to_a_frame(store, url):
    keep(store, sweep("1"), curve())
    keep(store, sweep("2"), curve(counts=(1, 2)))
    frame = scalewatch.connect(url).fits().to_frame()
    assert list(frame["version"]) == ["1", "2"]
    assert list(frame["usl.alpha.value"].isna()) == [False, True]
    assert "usl" not in frame
