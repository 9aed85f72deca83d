"""Which sweeps count, and what is said of those that do not."""

from dataclasses import replace

import pytest

from scalewatch.api.answers.drift import service_summaries
from scalewatch.domain.answers.hardware import Hardware
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.measured.sweep import StartedCluster
from scalewatch.store.connection.address import address_of
from scalewatch.store.connection.store import Store
from tests.api.databases import default_database
from tests.api.histories import COUNTS, PRICES, PRODUCTION, Simulated, codes, day, message, releases, stored
from tests.api.usage import usage_with
from tests.support import records
from tests.support.commands import sql
from tests.support.traces import Task, simulated

HOST = Hardware(
    cluster="local", cpu="chip", cores=8, threads=1, memory_bytes=10**11, worker_memory_bytes=10**10, system="Linux"
)


def keep(sweep, trials):
    database = default_database()
    records.keep(Store(address_of("scalewatch.db")), sweep, trials)
    return database


def test_an_excluded_sweep_drives_no_cold_start_and_no_warning_of_memory_or_the_host():
    for startup_seconds, memory, host_share in ((2.0, 10**9, 0.1), (300.0, 10**10, 0.8)):
        trials = [
            replace(
                trial, usage=usage_with(peak_memory_bytes=memory, host_cpu_share=host_share * trial.planned.workers / 8)
            )
            for trial in records.curve(alpha=0, repeats=5 if memory > 10**9 else 3)
        ]
        database = keep(replace(records.sweep(size=1), cluster=StartedCluster(HOST, {}, startup_seconds)), trials)
    troubles = {"memory", "host-limit"}
    question = {"cold": True, "at": [12], "deadline": 400, "memory": "4GB"}
    assert troubles <= set(codes(*database.size(**question)))
    database.exclude(sweep=2, reason="a busy host")
    (sizing,) = database.size(**question)
    assert (sizing.cold_seconds, troubles & set(codes(sizing))) == (pytest.approx(2, abs=0.5), set())


def traced(*serial_tasks):
    tasks = [Task("map", 0.1)] * 32 + [Task(group, seconds, tuple(range(32))) for group, seconds in serial_tasks]
    trials = [simulated(tasks, workers) for workers in (1, 2, 8)]
    return [
        replace(trial, id=f"{trial.id[:-1]}{repeat}", value=trial.value * (1 + repeat / 1000))
        for repeat in range(3)
        for trial in trials
    ]


def test_a_candidates_earlier_pushes_give_neither_the_cause_nor_a_warning():
    keep(records.sweep("1.0"), traced(("merge", 0.1)))
    for _ in range(2):
        keep(records.sweep("pr", candidate=True), [*traced(("first_try", 2)), records.trial(8, 1, error="boom")])
    database = default_database()
    assert "trials-failed" in codes(*database.compare(new="pr"))
    keep(records.sweep("pr", candidate=True), traced(("merge", 0.6)))
    (comparison,) = database.compare(new="pr")
    assert (comparison.gate, comparison.cause.group) == ("fail", "merge")
    assert "trials-failed" not in codes(comparison) + codes(database.fits()[-1])


def test_promoting_a_candidate_leaves_its_pushes_out_of_the_release():
    pushes = [Simulated("1.1", alpha, candidate=True) for alpha in (0.3, 0.2)]
    stored([Simulated("1.0"), *pushes])
    database = stored([Simulated("1.1", measured=9, seed=9)])
    assert database.fits()[1].alpha.value == pytest.approx(0.05, abs=0.005)
    assert (database.drift()[0].status, database.compare()[0].gate) == ("stable", "pass")
    sweeps = "SELECT DISTINCT sweep, candidate, current_sweep FROM trials WHERE version = '1.1' ORDER BY sweep"
    assert sql("scalewatch.db", sweeps) == [(2, True, False), (3, True, False), (4, False, True)]


def worse_in(label, experiment, **shape):
    alphas = [0.1 if f"1.{place}" >= label else 0.05 for place in range(5)]
    return releases(*alphas, experiment=experiment, **shape)


def test_one_summary_names_every_regression_and_adds_up_the_costs_of_a_currency():
    database = stored(
        worse_in("1.2", "large", production=PRODUCTION)
        + worse_in("1.4", "small", production={**PRODUCTION, "size": 20})
        + worse_in("1.3", "abroad", production={**PRODUCTION, "currency": "USD", "size": 50})
    )
    (summary,) = database.overview(None)
    assert [summary] == service_summaries(database.drift())
    named = [(series.experiment, event.lead.version) for series in summary.series for event in series.regressions]
    assert sorted(named) == [("abroad", "1.3"), ("large", "1.2"), ("small", "1.4")]
    per_size = 0.05 * 15 / 16 * 100 / 3600 * 16 * 0.5 * 30
    costs = {currency: cost.value for currency, cost in summary.costs.items()}
    assert costs == pytest.approx({"EUR": 120 * per_size, "USD": 50 * per_size}, rel=0.05)


def dated(history):
    return [replace(release, released=10 * place) for place, release in enumerate(history)]


@pytest.mark.parametrize(("since", "status"), [(15, "worse"), (25, "stable"), (99, "stable")])
def test_a_period_says_that_an_earlier_regression_still_stands(since, status):
    database = stored(dated(worse_in("1.2", "job")))
    (drift,), (summary,) = database.drift(since=day(since)), database.overview(day(since))
    assert drift.status == summary.status == status
    assert drift.warnings == summary.worst.warnings
    if status != "worse":
        assert "1.2" in message(drift, "before-period")
    database.accept("svc", version="1.2", reason="known")
    assert not any("before-period" in codes(drift) for drift in database.drift(since=day(since)))


def test_a_change_between_the_nights_of_an_old_release_is_dated_by_its_night():
    nights = [Simulated("1.0", alpha, released=0) for alpha in [0.05] * 6 + [0.1] * 3]
    (drift,) = stored(nights).drift(since=day(5))
    assert (drift.status, [version.version for version in drift.versions]) == ("worse", ["1.0"])
    assert "before-period" not in codes(drift)


def test_a_regression_costs_the_same_in_a_period_that_ends_before_the_next():
    """Production's run time is today's."""
    production = {"workers": 16, "run_time": "1h", **PRICES}
    database = stored(dated(releases(0.05, 0.05, 0.1, 0.1, 0.3, 0.3, production=production)))
    (then,) = database.drift(until=day(35))[0].changes
    assert then.monthly_cost == database.drift()[0].changes[0].monthly_cost


@pytest.mark.parametrize("size", [1, 3], ids=["same-size", "other-size"])
def test_a_failed_spot_check_names_its_release(size):
    database = stored(dated([*releases(0.05, 0.05), Simulated("1.2", t1=200 * size, counts=(16,), size=size)]))
    for (summary,) in (database.overview(None), service_summaries(database.drift())):
        assert (summary.status, summary.worst.basis.failed_check.version) == ("worse", "1.2")
    assert "1.2" in message(database.drift(since=day(25))[-1], "before-period")


SMALL_STEP = releases(*[0.05] * 8, 0.058, noise=0.002)
ONE_TRIAL_EACH = releases(*[0.05] * 4, 0.15, repeats=1)


@pytest.mark.parametrize(
    ("history", "verdict", "reason"),
    [
        (SMALL_STEP, "pass", "tolerance"),
        (ONE_TRIAL_EACH, "unknown", "noise"),
        ([*ONE_TRIAL_EACH[:-1], Simulated("1.3.1", counts=(16,)), ONE_TRIAL_EACH[-1]], "unknown", "noise"),
        ([*releases(0.05, 0.05, 0.05), Simulated("1.3", t1=130)], "pass", "only slower"),
        ([*releases(0.05, 0.05, 0.05), Simulated("1.3", t1=130, failing=(16,))], "unknown", "failed"),
        (releases(*(0.05 + 0.002 * place for place in range(15))), "pass", "built up"),
    ],
    ids=["small-step", "one-trial-each", "after-a-spot-check", "only-slower", "a-count-failed", "creep"],
)
def test_where_drift_says_worse_and_the_gate_does_not_both_say_why(history, verdict, reason):
    database = stored(history)
    (comparison,), (drift,) = database.compare(), database.drift()
    assert (drift.status, comparison.gate) == ("worse", verdict)
    assert message(comparison, "gate-differs") == message(drift, "gate-differs")
    assert reason in message(drift, "gate-differs")


def test_a_release_whose_trials_all_failed_is_not_stable():
    database = stored([*releases(0.05, 0.05), Simulated("1.2", failing=COUNTS)])
    assert database.drift()[0].status == database.overview(None)[0].status == database.compare()[0].gate == "unknown"
    for (answer,) in (database.drift(), database.compare(), database.size(), database.explain()):
        assert "1.2" in message(answer, "trials-failed")


def test_an_excluded_newest_release_is_named_by_every_answer():
    database = stored(releases(0.05, 0.05, 0.1))
    database.exclude("svc", version="1.2", reason="a noisy host")
    for (answer,) in (database.drift(), database.compare(), database.size(), database.explain()):
        assert "1.2" in message(answer, "excluded")


def test_an_excluded_only_sweep_does_not_vanish():
    database = stored(releases(0.05))
    database.exclude("svc", version="1.0", reason="a noisy host")
    (drift,), (summary,) = database.drift(), database.overview(None)
    assert (drift.status, drift.versions, summary.status) == ("unknown", (), "unknown")
    ((_, warning),) = database.releases_without_a_fit(Selection())
    assert drift.warnings == summary.worst.warnings == (warning,)


def test_a_release_before_the_period_is_not_said_to_have_failed():
    database = stored(dated([*releases(0.05, 0.05), Simulated("1.2", failing=COUNTS)]))

    def said(since):
        return [warning.message for _, warning in database.releases_without_a_fit(Selection(since=day(since)))]

    assert (said(15), said(25)) == (["Version 1.2 has no successful trial."], [])


@pytest.mark.parametrize(("beta", "peaks"), [(0, [None, None]), (0.004, pytest.approx([15.4, 15.0], rel=0.1))])
def test_an_effect_has_a_peak_only_where_beta_is_apart_from_zero(beta, peaks):
    history = releases(*[0.05, 0.05, 0.1, 0.1] * 3, beta=beta, noise=0.02)
    changes = [change for change in stored(history).drift()[0].changes if change.worse]
    assert changes
    for change in changes:
        assert [change.effect.peak_before, change.effect.peak_after] == peaks
