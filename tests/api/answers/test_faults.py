"""Kinds of history on which an answer can be confidently wrong: each simulated, and then as its reference file."""

from dataclasses import replace

import pytest

from scalewatch.domain.answers.drift import events_of, monthly_cost
from tests.api.databases import default_database
from tests.api.histories import COUNTS, PRODUCTION, Simulated, codes, message, releases, stored


def found(drift):
    return [(change.version, change.parameter, change.kind, change.worse) for change in drift.changes]


def rises(*labels):
    return [(label, "alpha", "step", True) for label in labels]


def gate(database, **versions):
    comparison = database.compare(**versions)[0]
    return comparison.old, comparison.new, comparison.gate


def added_cost(old, new):
    """The truth, for `PRODUCTION`."""
    return 100 * (new.seconds(16) - old.seconds(16)) / 3600 * 16 * 0.5 * 30


@pytest.mark.parametrize(
    ("alphas", "steps"),
    [
        ((0.03, 0.03, 0.07, 0.07, 0.07, 0.13), ["1.2", "1.5"]),
        ((0.04, 0.04, 0.08, 0.08, 0.12, 0.12), ["1.2", "1.4"]),
        ((0.02, 0.05, 0.05, 0.05, 0.09, 0.09, 0.09, 0.2), ["1.1", "1.4", "1.7"]),
    ],
)
def test_several_rises_in_a_short_history_are_each_named_and_their_costs_add_up(alphas, steps):
    history = releases(*alphas, production=PRODUCTION)
    (drift,) = stored(history).drift()
    assert (drift.status, found(drift)) == ("worse", rises(*steps))
    assert monthly_cost(drift.changes).value == pytest.approx(added_cost(history[0], history[-1]), rel=0.03)


@pytest.mark.parametrize("kind", [{}, {"metric": "throughput"}, {"mode": "weak"}], ids=["time", "throughput", "weak"])
def test_added_serial_time_has_one_whole_effect_and_one_cost(kind):
    """Half a minute more at every count is a change of speed, and one of alpha."""
    old = Simulated("1.0", 0.05, t1=200, production={**PRODUCTION, "size": None, "run_time": 3600}, **kind)
    new = replace(old, version="1.1", t1=230, alpha=40 / 230)
    database = stored([old, new])
    (event,) = events_of(database.drift()[0].changes)
    (comparison,) = database.compare()
    truth = new.seconds(16) / old.seconds(16) - 1
    assert [part.parameter for part in event.parts] == ["speed", "alpha"]
    assert event.effect == comparison.effect
    assert event.effect.time_change.value == pytest.approx(truth, rel=0.03)
    assert monthly_cost(event.parts) == comparison.monthly_cost
    assert comparison.monthly_cost.value == pytest.approx(truth / (1 + truth) * 16 * 0.5 * 30, rel=0.03)


def test_a_step_within_a_creep_is_paid_for_once():
    alphas = [0.05 + 0.002 * place for place in range(16)]
    history = [
        replace(release, t1=130 if place >= 8 else 100)
        for place, release in enumerate(releases(*alphas, production=PRODUCTION, noise=0.005))
    ]
    (drift,) = stored(history).drift()
    step, creep = drift.changes
    assert found(drift) == [("1.8", "speed", "step", True), ("1.15", "alpha", "creep", True)]
    assert step.monthly_cost.value == pytest.approx(added_cost(history[7], history[8]), rel=0.05)
    whole = added_cost(history[int(creep.since.removeprefix("1."))], history[-1])
    assert monthly_cost(drift.changes).value == pytest.approx(whole, rel=0.03)


@pytest.mark.parametrize(
    "labels",
    [
        ["2.0+ffe0001", "2.0+b000002", "2.0+a1"],
        ["2.0", "2.1", "2.1-hotfix2"],
        ["1.1.0", "1.1.1", "1.1.1a"],
        ["2.0", "2.0-p9", "2.0-p1"],
    ],
    ids=lambda labels: labels[-1],
)
def test_the_last_suffix_to_appear_is_the_newest(labels):
    database = stored([Simulated(label, alpha) for label, alpha in zip(labels, (0.05, 0.05, 0.1), strict=True)])
    assert gate(database) == (*labels[1:], "fail")
    assert found(*database.drift()) == rises(labels[-1])
    assert database.size()[0].version == labels[-1]


def with_a_branch(main_alpha, branch_alpha):
    """3.2.1 ships after 4.0."""
    alphas = {"3.1": 0.05, "3.2": 0.05, "4.0": main_alpha, "3.2.1": branch_alpha}
    return [Simulated(label, alpha, released=number) for number, (label, alpha) in enumerate(alphas.items())]


def test_a_release_on_a_branch_hides_no_regression():
    database = stored(with_a_branch(0.1, 0.05))
    (drift,) = database.drift()
    assert (drift.status, found(drift)) == ("worse", rises("4.0"))
    assert database.size()[0].version == database.explain()[0].version == drift.basis.newest == "4.0"
    assert gate(database) == ("3.2", "3.2.1", "pass")
    assert "4.0" in message(*database.compare(), "gate-differs")


def test_a_release_on_a_branch_is_not_blamed_for_lacking_a_gain():
    database = stored([*with_a_branch(0.02, 0.05), Simulated("4.0.1", 0.02, released=9)])
    assert gate(database, new="3.2.1") == ("3.2", "3.2.1", "pass")
    assert gate(database) == ("4.0", "4.0.1", "pass")
    assert found(*database.drift()) == [("4.0", "alpha", "step", False)]


def test_a_regression_on_a_branch_fails_its_gate_and_leaves_the_status_alone():
    database = stored(with_a_branch(0.05, 0.1))
    (drift,) = database.drift()
    assert (drift.status, found(drift), drift.changes[0].branch) == ("stable", rises("3.2.1"), True)
    assert gate(database) == ("3.2", "3.2.1", "fail")


@pytest.mark.parametrize("later", [{"alpha": 0.12}, {"alpha": 0.02}, {"t1": 140}], ids=str)
def test_after_a_change_between_nights_only_the_later_nights_count(later):
    before, after = Simulated("1.0"), Simulated("1.0", **later)
    database = stored([before] * 6 + [after] * 3)
    (fit,), (sizing,) = database.fits(), database.size(at=[16])
    assert fit.alpha.value == pytest.approx(after.alpha, abs=0.004)
    assert sizing.forecasts[0].value == pytest.approx(after.seconds(16), rel=0.02)
    assert all("earlier-sweeps" in codes(answer) for answer in (fit, sizing))
    (version,) = database.drift()[0].versions
    assert (len(version.sweeps), version.current_sweeps) == (9, (7, 8, 9))


def test_one_odd_night_sets_no_sweep_aside():
    (fit,) = stored([Simulated("1.0")] * 6 + [Simulated("1.0", 0.12)]).fits()
    assert len(fit.sweeps) == 7


def test_a_gain_of_the_machine_hides_no_loss_of_the_code():
    database = stored([Simulated("1.0", 0.12)] * 6 + [Simulated("1.0", 0.04)] * 4 + [Simulated("1.1", 0.08)])
    (comparison,), (drift,) = database.compare(), database.drift()
    assert (comparison.gate, drift.status) == ("fail", "worse")
    assert comparison.alpha_change.value == drift.changes[-1].change.value == pytest.approx(0.04, abs=0.005)
    assert "earlier-sweeps" in codes(comparison)


@pytest.mark.parametrize("failing", [(16,), (4,), (8, 16)], ids=str)
@pytest.mark.parametrize("t1", [100, 50], ids=["as-fast", "faster"])
def test_a_count_that_failed_is_no_pass(failing, t1):
    database = stored([*releases(0.05, 0.05), Simulated("1.2", t1=t1, failing=failing)])
    (comparison,), (drift,) = database.compare(), database.drift()
    assert (comparison.gate, drift.status) == ("unknown", "unknown")
    assert all(str(failing[-1]) in message(answer, "trials-failed") for answer in (comparison, drift))


def test_a_range_that_shrank_passes_with_a_warning_that_names_the_counts():
    database = stored([Simulated("1.0", counts=(*COUNTS, 24, 48)), Simulated("1.1")])
    (comparison,), (drift,) = database.compare(), database.drift()
    assert comparison.gate == "pass"
    assert all("24, 48" in message(answer, "range-shrank") for answer in (comparison, drift))


@pytest.mark.parametrize("kind", [{}, {"metric": "throughput"}], ids=["time", "throughput"])
@pytest.mark.parametrize("between", [[], [{"counts": (16,), "repeats": 1}]], ids=["directly", "after-a-spot-check"])
def test_a_new_share_of_slow_runs_is_no_pass_until_it_is_accepted(kind, between):
    old = Simulated("1.0", repeats=10, **kind)
    checked = [replace(old, version="1.1", **shape) for shape in between]
    database = stored([old, *checked, replace(old, version="1.2", slow_rounds=(2, 9))])
    (comparison,), (drift,) = database.compare(), database.drift()
    assert (comparison.gate, drift.status) == ("unknown", "unknown")
    assert all("4 of 20" in message(answer, "slow-runs") for answer in (comparison, drift))
    database.accept("svc", version="1.2", reason="a known retry")
    assert (database.compare()[0].gate, database.drift()[0].status) == ("pass", "stable")


def test_slow_runs_that_were_there_before_pass():
    assert gate(stored(releases(0.05, 0.05, repeats=10, slow_rounds=(2, 5, 9)))) == ("1.0", "1.1", "pass")


@pytest.mark.parametrize("place", [1, 2])
def test_a_version_that_starts_at_another_count_is_no_change(place):
    history = releases(0.05, 0.05, 0.05, counts=(*COUNTS, 32))
    history[place] = replace(history[place], counts=(4, 8, 16, 32))
    database = stored(history)
    (drift,) = database.drift()
    assert (drift.status, drift.changes, database.compare()[0].gate) == ("stable", (), "pass")
    assert [version.alpha.value for version in drift.versions] == pytest.approx([0.05] * 3, abs=0.01)


@pytest.fixture
def fault(reference):
    def imported(name):
        database = default_database(f"{name}.db")
        database.import_file(reference / "faults" / f"{name}.csv")
        return database

    return imported


@pytest.mark.parametrize(
    ("name", "status", "changes", "verdict", "warning"),
    [
        ("two_steps", "worse", rises("1.2.0", "1.5.0"), ("1.4.0", "1.5.0", "fail"), None),
        ("three_levels", "worse", rises("1.2.0", "1.4.0"), ("1.4.0", "1.5.0", "pass"), "gate-differs"),
        ("build_suffixes", "worse", rises("1.2.3+a123456"), ("1.2.3+a123456", "fail"), None),
        ("hotfix", "worse", rises("1.2.3-hotfix1"), ("1.2.3", "1.2.3-hotfix1", "fail"), None),
        ("branch_hides_regression", "worse", rises("2.0.0"), ("1.9.0", "1.9.1", "pass"), "gate-differs"),
        ("branch_is_innocent", "better", [("2.0.0", "alpha", "step", False)], ("1.9.0", "1.9.1", "pass"), None),
        ("largest_count_failed", "unknown", [], ("1.0", "1.1", "unknown"), "trials-failed"),
        ("range_shrank", "stable", [], ("1.0", "1.1", "pass"), "range-shrank"),
        ("slow_runs_appear", "unknown", [], ("1.0", "1.1", "unknown"), "slow-runs"),
        ("first_counts_differ", "stable", [], ("1.1", "1.2", "pass"), None),
    ],
)
def test_a_reference_files_drift_and_gate(fault, name, status, changes, verdict, warning):
    database = fault(name)
    (drift,) = database.drift()
    assert (drift.status, found(drift)) == (status, changes)
    assert gate(database)[-len(verdict) :] == verdict
    assert warning is None or warning in codes(database.compare()[0])


def test_the_reference_files_figures(fault):
    (event,) = events_of(fault("added_minute").drift()[0].changes)
    assert (event.effect.workers, event.effect.time_change.value) == (8, pytest.approx(0.54, abs=0.01))

    assert fault("branch_hides_regression").size()[0].version == "2.0.0"

    nights = fault("changed_between_nights")
    assert nights.fits()[0].alpha.value == pytest.approx(0.1, abs=0.005)
    assert nights.size(at=[16])[0].forecasts[0].value == pytest.approx(15.6, abs=0.2)

    (comparison,) = fault("machine_improved_then_code_worsened").compare()
    assert comparison.gate == "fail"
    assert [fit.alpha.value for fit in comparison.fits.values()] == pytest.approx([0.03, 0.06], abs=0.01)
