import csv
import dataclasses
import re
import uuid
from contextlib import chdir
from datetime import UTC, datetime
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

import scalewatch
from benchmarks import simulate
from scalewatch.analysis.detection.detect import detect
from scalewatch.analysis.detection.doubts import Doubts
from scalewatch.analysis.detection.shifts import find_changes
from scalewatch.domain.config.experiment import Experiment
from tests.api.databases import default_database
from tests.api.usage import usage_with
from tests.support.commands import sql
from tests.support.records import curve, keep, rows, sweep, table

COUNTS = (1, 2, 4, 8, 16, 32)


def stored(*shapes, url=None):
    """A version 1.0, 1.1, ... for each shape, which may bring its own `labels`."""
    measured = []
    for place, shape in enumerate(shapes):
        usual = {"alpha": 0.05, "beta": 0.0005, "counts": COUNTS, "noise": 0.01, "seed": place}
        labels = {"version": f"1.{place}", "sweep": place, "environment": "e", "size": 1, **shape.get("labels", {})}
        measured += rows(**{**usual, **shape, "labels": labels})
    database = scalewatch.connect(url) if url else default_database()
    database.import_file(table(measured))
    return database


def summary(drift):
    return drift.status, [(change.version, change.parameter, change.kind) for change in drift.changes]


SAME, SERIAL = {}, {"alpha": 0.1}


HISTORIES = {
    "unchanged": ([SAME] * 8, "stable", []),
    "alpha-rises": ([SAME] * 4 + [SERIAL] * 4, "worse", [("1.4", "alpha", "step")]),
    "alpha-falls": ([SERIAL] * 4 + [SAME] * 4, "better", [("1.4", "alpha", "step")]),
    "two-versions": ([SAME, SERIAL], "worse", [("1.1", "alpha", "step")]),
    "beta-rises": ([SAME] * 4 + [{"beta": 0.002}] * 4, "worse", [("1.4", "beta", "step")]),
    "uniformly-faster": ([SAME] * 4 + [{"t1": 60}] * 4, "better", [("1.4", "speed", "step")]),
    "one-bad-version": ([SAME] * 4 + [SERIAL] + [SAME] * 3, "stable", [("1.4", "alpha", "spike")]),
    "step-undone": (
        [SAME] * 4 + [SERIAL] * 3 + [SAME] * 3,
        "stable",
        [("1.4", "alpha", "step"), ("1.7", "alpha", "step")],
    ),
    "creep": ([{"alpha": 0.05 + 0.002 * n} for n in range(15)], "worse", [("1.14", "alpha", "creep")]),
    # The parallel part is halved, and the seconds of the rest stay, so their shares rise.
    "faster-parallel-part": (
        [SAME] * 4 + [{"t1": 52.5, "alpha": 0.095, "beta": 0.00095}] * 4,
        "better",
        [("1.4", "speed", "step"), ("1.4", "alpha", "step"), ("1.4", "beta", "step")],
    ),
    "after-a-short-sweep": (
        [SAME] * 4 + [{"counts": (1, 2, 4)}] + [SAME] * 3 + [{"beta": 0.002}],
        "worse",
        [("1.8", "beta", "step")],
    ),
    "in-a-short-sweep": ([SAME] * 6 + [{"counts": (1, 2, 4, 8), "alpha": 0.15}], "worse", [("1.6", "alpha", "step")]),
    "two-counts": (
        [{"counts": (1, 8)}] * 3 + [{"counts": (1, 8), "alpha": 0.1}] * 3,
        "worse",
        [("1.3", "alpha", "step")],
    ),
    "step-partly-undone": (
        [SAME] * 4 + [{"alpha": 0.25}] * 4 + [SERIAL] * 4,
        "worse",
        [("1.4", "alpha", "step"), ("1.8", "alpha", "step")],
    ),
    "too-noisy": ([{"noise": 0.2}] * 2, "unknown", []),
    "one-version": ([SAME], "unknown", []),
    "no-repeats": ([{"repeats": 1}] * 2, "unknown", []),
    "no-shared-counts": ([{"counts": (1, 2, 4)}, {"counts": (8, 16, 32)}], "unknown", []),
}


@pytest.mark.parametrize(("shapes", "status", "changes"), HISTORIES.values(), ids=HISTORIES)
def test_what_changed_and_where(shapes, status, changes):
    assert summary(*stored(*shapes).drift()) == (status, changes)


@pytest.fixture(scope="module")
def shared_database(tmp_path_factory):
    return scalewatch.connect(tmp_path_factory.mktemp("drift") / "shared.db")


def test_unchanged_histories_seldom_raise_an_alarm():
    rng = np.random.default_rng(1)
    grids = [COUNTS[:5]] * 8 + [(*COUNTS, 64)] * 8
    cases = [{}, {"noise": 0.005, "alpha_spread": 0.003}, {"grids": grids, "cliff": 1.8}] * 30
    changes_by_history = [find_changes(simulate.history(rng, [0.05] * 16, **case)).shifts for case in cases]
    assert np.mean([any(change.parameter != "speed" for change in changes) for changes in changes_by_history]) <= 0.06


@settings(max_examples=25)
@given(
    st.lists(
        st.tuples(st.sets(st.sampled_from([0.5, 1, 2, 8, 512]), min_size=1), st.integers(1, 3)), min_size=1, max_size=7
    ),
    st.integers(0, 99),
)
def test_any_history_gives_strict_json(shared_database, designs, seed):
    rng, service = np.random.default_rng(seed), uuid.uuid4().hex
    trials = [
        {"version": place // 2, "sweep": place, "workers": n, "seconds": np.exp(rng.normal() * (seed % 4))}
        for place, (counts, repeats) in enumerate(designs)
        for n in sorted(counts) * repeats
    ]
    shared_database.import_file(table(trials), service=service)
    drifts = shared_database.drift(service)
    assert len(drifts[0].versions) == (len(designs) + 1) // 2
    assert all(results.to_json() for results in (drifts, shared_database.compare(service)))


def test_a_step_is_provisional_until_a_second_sweep_and_a_change_within_a_version_is_not_the_codes():
    again = {**SERIAL, "labels": {"version": "1.3"}}
    (first,) = stored(SAME, SAME, SAME, SERIAL, url="a.db").drift()[0].changes
    (confirmed,) = stored(SAME, SAME, SAME, SERIAL, again, url="b.db").drift()[0].changes
    (within,) = stored(SAME, SAME, SAME, SAME, again, url="c.db").drift()[0].changes
    assert [(change.version, change.provisional, change.by_code) for change in (first, confirmed, within)] == [
        ("1.3", True, True),
        ("1.3", False, True),
        ("1.3", True, False),
    ]


def test_the_effect_on_a_production_run_and_the_bill(store, url, cli):
    production = {
        "workers": 24,
        "run_time": "47m",
        "cost_per_worker_hour": 0.17,
        "currency": "EUR",
        "runs_per_month": 30,
    }
    experiment = Experiment(service="svc", name="job", workers=[1], workload={"function": "a:b"}, production=production)
    usage = usage_with(tasks=100, scheduler_cpu_seconds=0.05)
    for place, alpha in enumerate([0.05] * 3 + [0.1] * 3):
        trials = [
            dataclasses.replace(trial, usage=usage) for trial in curve(alpha, counts=COUNTS, noise=0.001, seed=place)
        ]
        keep(store, dataclasses.replace(sweep(f"1.{place}"), experiment=experiment), trials)
    (drift,) = cli("drift", "--db", url, "--json").json
    (change,) = drift["changes"]
    before = 47 * 60 * (0.05 + 0.95 / 24) / (0.1 + 0.9 / 24)
    cost = (47 * 60 - before) / 3600 * 24 * 0.17 * 30
    assert (change["before"], change["after"]) == pytest.approx((0.05, 0.1), abs=0.001)
    assert [
        change["effect"][key] for key in ("ceiling_before", "ceiling_after", "run_time_before", "run_time_after")
    ] == pytest.approx([20, 10, before, 2820], rel=0.01)
    assert change["monthly_cost"]["low"] < cost < change["monthly_cost"]["high"] < 1.1 * cost
    assert drift["versions"][0]["scheduler_seconds_per_task"]["value"] == pytest.approx(0.0005)
    printed = cli("drift", "--db", url, "--markdown", "--details").out
    assert all(part in printed for part in ("1.3 scales worse than 1.2", "EUR a month", "|---|"))


def test_a_period_goes_by_release_dates_and_sees_a_change_at_its_start():
    dated = [
        {**shape, "labels": {"released": f"2026-0{n + 1}-15"}} for n, shape in enumerate([SAME] * 3 + [SERIAL] * 4)
    ]
    database = stored(*dated)
    (spring,) = database.drift(since="2026-04-01", until="2026-05-15")
    assert ([version.version for version in spring.versions], summary(spring)) == (
        ["1.3", "1.4"],
        ("worse", [("1.3", "alpha", "step")]),
    )
    assert [summary(*database.drift(**period)) for period in ({"since": "2026-05-01"}, {"until": "2026-03-31"})] == [
        ("stable", [])
    ] * 2
    far_ahead = datetime(2030, 1, 1, tzinfo=UTC)
    assert [warning.code for drift in database.drift(since=far_ahead) for warning in drift.warnings] == [
        "before-period"
    ]
    database.accept("svc", version="1.3", reason="known")
    assert database.drift(since=far_ahead) == []


def test_new_hardware_is_a_break_and_no_regression(cli):
    moved = {**SERIAL, "labels": {"environment": "new"}}
    old, new = stored(SAME, SAME, moved).drift()
    assert [(drift.status, drift.current, drift.changes) for drift in (old, new)] == [
        ("stable", False, ()),
        ("unknown", True, ()),
    ]
    assert (new.breaks[0].previous_version, new.breaks[0].changed) == ("1.1", {"environment": ("e", "new")})
    for versions in ([], ["--old", "1.0", "--new", "1.2"]):
        assert 'environment "e" became "new"' in cli("compare", "--gate", *versions, status=3).out


@pytest.mark.parametrize(("t1", "speed", "status", "exit"), [(300, "same", "stable", 3), (600, "slower", "worse", 1)])
def test_one_count_at_another_size_is_checked_against_the_forecast(cli, t1, speed, status, exit):
    database = stored(SAME, SAME, {"counts": (24,), "t1": t1 * 0.95, "labels": {"size": 3}})
    (check,) = database.drift()[1].checks
    assert (check.version, check.against, check.workers, check.speed) == ("1.2", "1.1", 24, speed)
    assert (database.drift()[1].status == "worse") == (status == "worse")
    assert "the only count measured" in cli("compare", "--gate", status=exit).out


GATES = {
    "unchanged": (SAME, [], ("same", "same"), 0, "The gate passes"),
    "alpha-rises": (SERIAL, [], ("worse", "same"), 1, "1.1 scales worse than 1.0. The gate fails"),
    "within-tolerance": (SERIAL, ["--tolerance", "50%"], ("same", "same"), 0, "tolerance of 50%"),
    "alpha-falls": ({"alpha": 0.02}, [], ("better", "same"), 0, "scales better"),
    "slower": ({"t1": 130}, [], ("same", "slower"), 0, "slower than 1.0, and scales as before"),
    "slower-with-gate-speed": ({"t1": 130}, ["--gate-speed"], ("same", "slower"), 1, "The gate fails"),
    "faster-parallel-part": ({"t1": 52.5, "alpha": 0.09}, [], ("worse", "faster"), 0, "but is faster at every count"),
    "alpha-traded-for-beta": (
        {"alpha": 0.02, "beta": 0.003},
        [],
        ("worse", "same"),
        1,
        "past it, more workers are slower",
    ),
    "no-repeats": ({"repeats": 1}, [], ("unknown", "same"), 3, "few-repeats"),
    "no-repeats-allowed": ({"repeats": 1}, ["--allow-unknown"], ("unknown", "same"), 0, "cannot decide"),
    "small-counts": ({"counts": (1, 2)}, [], ("same", "same"), 0, "small-counts"),
    "too-noisy": ({"noise": 0.9}, [], ("unknown", "unknown"), 3, "noisy"),
}


@pytest.mark.parametrize(("new", "options", "verdicts", "exit", "printed"), GATES.values(), ids=GATES)
def test_the_gate(cli, new, options, verdicts, exit, printed):
    stored(SAME, new)
    tolerance = options if "--tolerance" in options else []
    (comparison,) = cli("compare", "--json", *tolerance).json
    assert [comparison[key] for key in ("old", "new", "scaling", "speed")] == ["1.0", "1.1", *verdicts]
    assert printed in cli("compare", "svc", "--gate", *options, status=exit).out


def test_the_changes_of_alpha_and_beta_hold_the_truth():
    (comparison,) = stored(SAME, {"alpha": 0.08, "beta": 0.001}).compare()
    assert comparison.alpha_change.low < 0.03 < comparison.alpha_change.high < 0.04
    assert 0 < comparison.beta_change.low < 0.0005 < comparison.beta_change.high


def test_a_new_cliff_fails_the_gate():
    cliff = [
        {**row, "seconds": row["seconds"] * (1.12 if row["workers"] == 32 else 1)}
        for row in rows({"version": "2"}, counts=COUNTS)
    ]
    database = default_database()
    database.import_file(table(rows({"version": "1"}, counts=COUNTS, seed=1) + cliff))
    assert database.compare()[0].gate == "fail"


@pytest.mark.parametrize("failing", [(32,), COUNTS])
def test_a_version_whose_trials_fail_does_not_pass(store, url, failing):
    for label in ("1.0", "1.1"):
        keep(store, sweep(label), curve(counts=COUNTS))
    broken = [
        dataclasses.replace(trial, value=None, error="boom") if trial.planned.workers in failing else trial
        for trial in curve(counts=COUNTS)
    ]
    keep(store, sweep("1.2"), broken)
    (comparison,) = scalewatch.connect(url).compare()
    assert (comparison.new, comparison.gate) == ("1.2", "unknown")


def test_a_candidate_is_gated_without_entering_the_history(cli):
    database = stored(SAME, SAME)
    database.import_file(table(rows({"environment": "e", "size": 1}, counts=COUNTS)), version="pr-7", candidate=True)
    assert cli("compare", "--new", "pr-7", "--gate", "--json", status=1).json[0]["old"] == "1.1"
    assert (database.compare()[0].new, summary(*database.drift())) == ("1.1", ("stable", []))


def test_a_pinned_baseline_sees_small_steps_add_up_until_they_are_accepted(cli):
    database = stored(*({"alpha": 0.05 + 0.004 * n} for n in range(6)))
    cli("compare", "--gate")
    comparisons = cli("compare", "--gate", "--baseline", "1.0", "--json", status=1).json
    assert [comparison["old"] for comparison in comparisons] == ["1.4", "1.0"]
    database.accept("svc", version="1.4", reason="known")
    cli("compare", "--gate", "--baseline", "1.0")


def test_a_short_sweep_does_not_blind_the_next_gate():
    comparisons = stored(SAME, {"counts": (1, 2)}, {"alpha": 0.3, "t1": 70}).compare()
    assert [(comparison.old, comparison.gate) for comparison in comparisons] == [("1.1", "pass"), ("1.0", "fail")]


def test_a_candidate_is_judged_by_its_latest_sweep():
    database = stored(SAME)
    for seed, alpha in enumerate([0.05] * 4 + [0.08], 1):
        pushed = rows({"environment": "e", "size": 1}, alpha=alpha, beta=0.0005, counts=COUNTS, seed=seed)
        database.import_file(table(pushed), version="pr", candidate=True)
    assert database.compare(new="pr")[0].gate == "fail"


def test_bad_sweeps_that_disagree_still_fail():
    (comparison,) = stored(SAME, {"alpha": 0.3}, {**SERIAL, "labels": {"version": "1.1"}}).compare()
    assert (comparison.gate, comparison.warnings[0].code) == ("fail", "sweeps-differ")


@pytest.mark.parametrize(("alpha", "gate"), [(0.1, "pass"), (0.4, "fail")])
def test_an_acceptance_covers_only_what_was_known(alpha, gate):
    database = stored(SAME, SERIAL)
    database.accept("svc", version="1.1", reason="known")
    again = rows({"environment": "e", "size": 1}, alpha=alpha, beta=0.0005, counts=COUNTS, seed=9)
    database.import_file(table(again), version="1.1")
    assert database.compare()[0].gate == gate


def test_a_failed_check_stays_until_that_count_is_measured_again():
    assert stored(SAME, SAME, {"counts": (32,), "t1": 250}, {"counts": (1,)}).drift()[0].status == "worse"


def test_alpha_traded_for_beta_has_one_effect():
    fell, rose = stored(*[SAME] * 4, *[{"alpha": 0.02, "beta": 0.003}] * 4).drift()[0].changes
    truth = (1 / 32 + 0.02 * 31 / 32 + 0.003 * 31) / (1 / 32 + 0.05 * 31 / 32 + 0.0005 * 31) - 1
    assert fell.effect == rose.effect
    assert rose.effect.time_change.value == pytest.approx(truth, abs=0.03)


def test_an_excluded_newest_release_is_not_passed_over_in_silence(cli):
    database = stored(SAME, SAME, SERIAL)
    database.exclude("svc", version="1.2", reason="noisy host")
    assert [(comparison.new, comparison.warnings[0].code) for comparison in database.compare()] == [("1.1", "excluded")]
    assert "excluded" in cli("compare", "--new", "1.2", status=2).err


def test_accepting_and_undoing_it(url, cli):
    database = stored(SAME, SAME, SERIAL, url=url)
    cli("accept", "svc", "--version", "1.2", "--reason", "audit log", "--db", url)
    (drift,) = database.drift()
    assert (drift.status, drift.changes[0].accepted) == ("stable", "audit log")
    assert re.search("Accepted +audit log", cli("compare", "--gate", "--db", url).out)
    cli("accept", "svc", "--version", "1.2", "--undo", "--reason", "too dear", "--db", url)
    cli("compare", "--gate", "--db", url, status=1)
    assert [(mark.action, mark.reason) for mark in database.drift()[0].marks] == [
        ("accept", "audit log"),
        ("unaccept", "too dear"),
    ]


def test_excluding_and_including(url, cli):
    database = stored(SAME, SAME, {**SERIAL, "labels": {"version": "1.1"}}, url=url)
    before = database.fits()
    assert (
        "Choose one with --sweep"
        in cli("exclude", "svc", "--version", "1.1", "--reason", "x", "--db", url, status=2).err
    )
    cli("exclude", "--sweep", 3, "--reason", "=noisy neighbour", "--db", url)
    assert database.fits()[1].alpha.value == pytest.approx(0.05, abs=0.005)
    assert summary(*database.drift()) == ("stable", [])
    assert sql(url, "SELECT count(*), count(excluded) FROM trials") == [(54, 18)]

    with Path("all.csv").open("w", encoding="utf-8") as file:
        database.export(file)
    assert scalewatch.connect("copy.db").import_file("all.csv").fits().to_json() == database.fits().to_json()

    database.exclude("svc", version="1.1", reason="all of it")
    assert [fit.version for fit in database.fits()] == ["1.0"]
    cli("include", "svc", "--version", "1.1", "--all", "--reason", "it was real", "--db", url)
    assert database.fits() == before


@pytest.fixture(scope="module")
def two_versions(tmp_path_factory):
    """A database for tests that do not change it."""
    with chdir(tmp_path_factory.mktemp("two-versions")):
        stored(SAME, SAME)
        return Path("scalewatch.db").absolute()


@pytest.mark.parametrize(
    ("command", "error"),
    [
        ("drift scv", "'svc'"),
        ("compare svc --old 1.00", "'1.0'"),
        ("compare --new 1.0 --old 1.0", "itself"),
        ("compare --tolerance 8", "--tolerance"),
        ("drift --since 2026-02-01 --until 2026-01-01", "later"),
        ("accept svc --version 1.11 --reason x", "'1.1'"),
        ("include svc --version 1.0 --reason x", "not excluded"),
        ("exclude --sweep 99 --reason x", "no sweep 99"),
        ("exclude svc --reason x", "--version"),
    ],
)
def test_mistakes_exit_with_2(cli, two_versions, command, error):
    assert error in cli(*command.split(), "--db", two_versions, status=2).err


def test_names_stay_text_in_markdown(cli):
    name = "![i](http://x) <b>|*a* `c` @all #1"
    stored(
        {"labels": {"service": name}},
        {**SERIAL, "labels": {"version": name, "service": name}},
        {"labels": {"service": "b"}},
    )
    for command in ("drift", "compare"):
        page = MarkdownIt("commonmark").enable("table").render(cli(command, "--markdown").out)
        assert not any(tag in page for tag in ("<img", "<b>", "<em>", "<a ", "@all", "http://"))
        assert "&lt;b&gt;|*a* `c`" in page


def test_the_reference_cases(reference):
    database = default_database()
    for name in ("uniformly_faster", "zero_variance", "big_then_small"):
        database.import_file(reference / "cases" / f"{name}.csv")
    (faster,) = database.compare("uniformly_faster")
    assert (faster.speed, faster.gate, faster.time_change.value) == ("faster", "pass", pytest.approx(1 / 1.5 - 1))
    assert summary(*database.drift("uniformly_faster"))[1] == [("new", "speed", "step")]
    assert summary(*database.drift("zero_variance")) == ("stable", [])
    (constant,) = database.compare("zero_variance")
    assert (constant.scaling, constant.speed) == ("same", "same")
    (drift,) = database.drift("big_then_small")
    changes = [(change.version, change.parameter, change.after / change.before) for change in drift.changes]
    assert changes == [("v11", "speed", pytest.approx(0.3, abs=0.01)), ("v21", "speed", pytest.approx(1.1, abs=0.01))]


def test_the_reference_histories(reference):
    def shifts(name):
        with (reference / "history" / f"{name}.csv").open() as file:
            logs = np.log([[float(row["value"])] for row in csv.DictReader(file)])
        return detect(
            logs,
            np.full((len(logs), 1, 1), 1e-8),
            np.arange(len(logs)),
            np.array([0.02]),
            Doubts(of_speed=True, has_repeats=True),
        ).shifts

    tiger, mongo = shifts("tigerbeetle"), shifts("mongodb_flat_outliers")
    large_steps = [shift for shift in tiger if shift.kind == "step" and abs(np.expm1(shift.size)) >= 0.05]
    assert [(step.start, step.size > 0) for step in large_steps] == [(15, False), (71, True)]
    assert ("spike", 10) in [(shift.kind, shift.start) for shift in tiger]
    assert {4, 90} <= {shift.start for shift in mongo if shift.kind == "spike"}
    assert not [shift for shift in mongo if shift.kind != "spike" and abs(shift.size) > 0.01]
