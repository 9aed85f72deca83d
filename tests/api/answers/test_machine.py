"""Code or machine, and muting, on simulated histories."""

import pytest

import scalewatch
from scalewatch.api.viewer import Viewer
from scalewatch.schedule.alerts import drift_alerts
from scalewatch.schedule.recipient import Recipient
from tests.api.histories import PRODUCTION, Simulated, codes, releases, stored
from tests.support import records

BEFORE = releases(0.05, 0.05, 0.05)


def controlled(suspect, old_again, suspect_again=None):
    """The suspect's first sweep, and then the control. Each is given as what sets it apart."""
    control = {"interleaving": "control", "measured": 4}
    again = Simulated("1.3", **(suspect if suspect_again is None else suspect_again), **control)
    return stored([*BEFORE, Simulated("1.3", **suspect), Simulated("1.2", **old_again, **control), again])


def titles(drift):
    return [alert.title for alert in drift_alerts(drift, (), Recipient(""))]


@pytest.mark.parametrize("moved", [{"t1": 150}, {"alpha": 0.15}], ids=["speed", "scaling"])
def test_where_both_moved_no_release_is_blamed(cli, moved):
    database = controlled(moved, moved)
    (drift,), (comparison,) = database.drift(), database.compare(gate_speed=True)
    assert {(change.by_code, change.machine, change.cause) for change in drift.changes} == {(False, "measured", None)}
    assert comparison.gate == "pass"
    assert titles(drift) == ["test: the machine got slower, and no release is blamed"]
    assert "svc: the machine got slower, and no release is the cause" in cli("drift").out


def test_where_only_the_suspect_moved_it_is_the_code():
    (drift,) = controlled({"alpha": 0.15}, {}).drift()
    assert [(change.version, change.by_code, change.machine) for change in drift.changes] == [("1.3", True, None)]
    assert titles(drift) == ["svc / job: 1.3 scales worse than 1.2"]


def test_a_slow_machine_does_not_excuse_a_release_that_is_worse_too():
    database = controlled({"alpha": 0.15, "t1": 150}, {"t1": 150})
    assert titles(database.drift()[0]) == [
        "test: the machine got slower, and no release is blamed",
        "svc / job: 1.3 scales worse than 1.2",
    ]
    assert database.compare()[0].gate == "fail"


def test_accepting_the_machines_change_leaves_the_same_versions_own_regression_standing(cli):
    control = {"alpha": 0.15, "t1": 150, "interleaving": "control"}
    later = [Simulated("1.3", **control), Simulated("1.4", **control), Simulated("1.4", alpha=0.15, t1=150)]
    database = stored([*BEFORE, Simulated("1.3", alpha=0.15), Simulated("1.3", alpha=0.15), *later])

    def standing():
        return [(change.parameter, change.machine) for change in database.drift()[0].changes if change.is_open]

    assert standing() == [("alpha", None), ("speed", "measured")]
    assert "svc: got worse in 1.3, and when the machine changed (sweep " in cli("drift").out
    database.accept("svc", version="1.3", reason="a new kernel", machine=True)
    (comparison,) = database.compare(old="1.2", new="1.3")
    assert (standing(), comparison.gate, "machine-changed" in codes(comparison)) == ([("alpha", None)], "fail", True)
    database.accept("svc", version="1.3", reason="a mistake", undo=True)
    assert len(standing()) == 2


def test_a_bad_hour_that_is_over_by_the_control_blames_no_release():
    database = controlled({"alpha": 0.15}, {}, suspect_again={})
    assert not any(change.is_open and change.by_code for change in database.drift()[0].changes)
    assert database.compare()[0].gate == "pass"


def test_a_change_can_be_put_down_to_the_machine(cli):
    database = stored(releases(0.05, 0.05, 0.15, production=PRODUCTION))
    (mark,) = cli("accept", "svc", "--version", "1.2", "--machine", "--reason", "a new kernel", "--json").json
    (drift,) = database.drift()
    assert (mark["action"], drift.status, database.compare()[0].gate) == ("accept-machine", "stable", "pass")
    assert [(change.by_code, change.machine, change.accepted) for change in drift.changes] == [
        (False, "marked", "a new kernel")
    ]
    database.accept("svc", version="1.2", reason="it was the code", undo=True)
    assert [(change.by_code, change.machine) for change in database.drift()[0].changes] == [(True, None)]


def fleet(first_bad_days, **more):
    """A service for each day from which it is worse; None for one that never is."""
    for number, first_bad in enumerate(first_bad_days):
        alphas = [0.15 if first_bad and day >= first_bad else 0.05 for day in range(6)]
        database = stored(releases(*alphas, service=f"s{number}", **more))
    return database


@pytest.mark.parametrize(
    ("first_bad_days", "is_flagged"),
    [((4, 4, None), True), ((4, 4, None, None), False), ((4, 2, None), False), ((4,), False)],
    ids=["most", "half", "other-days", "alone"],
)
def test_a_change_on_one_day_in_most_services_is_probably_the_machine(first_bad_days, is_flagged):
    database = fleet(first_bad_days)
    (drift,), (comparison,) = database.drift("s0"), database.compare("s0", new="1.4")
    summary = next(service for service in database.overview(None) if service.service == "s0").worst
    assert ["probably-machine" in codes(each) for each in (drift, comparison, summary)] == [is_flagged] * 3
    assert [change.machine for change in drift.changes] == ["probable" if is_flagged else None]
    assert ("probably got slower" in titles(drift)[0]) == is_flagged


def test_other_environments_say_nothing():
    stored(releases(0.05, 0.05, 0.05, 0.05, 0.15, 0.15, service="other", environment="elsewhere"))
    assert "probably-machine" not in codes(fleet([4]).drift("s0")[0])


@pytest.mark.parametrize("is_dated", [False, True])
def test_the_time_of_an_import_is_no_date_but_a_files_own_is(is_dated):
    database = scalewatch.connect()
    for number, alpha in enumerate((0.05, 0.05, 0.15)):
        dates = {"released": f"2026-03-0{number + 1}"} if is_dated else {}
        labels = [{"service": service, "version": f"1.{number}", **dates} for service in "abc"]
        database.import_file(
            records.table([row for each in labels for row in records.rows(each, alpha=alpha, seed=number)])
        )
    assert [(drift.status, "probably-machine" in codes(drift)) for drift in database.drift()] == [
        ("worse", is_dated)
    ] * 3


def test_a_muted_series_leaves_the_status_the_gate_and_the_alerts(cli):
    flaky = releases(0.05, 0.05, 0.2, 0.2, experiment="flaky", production=PRODUCTION)
    database = stored([*flaky, *releases(0.05, 0.05, 0.05, 0.05)])
    gate = ("compare", "svc", "--old", "1.1", "--gate")
    cli(*gate, status=1)
    cli("accept", "svc", "--version", "1.3", "--experiment", "job", "--reason", "unrelated")
    assert "The series was muted" in cli("mute", "svc", "--experiment", "flaky", "--reason", "a shared disk").out
    muted, other = database.drift()
    assert (muted.status, muted.muted, other.status, titles(muted)) == ("muted", "a shared disk", "stable", [])
    (service,) = Viewer().overview(None)
    assert (service.status, service.costs) == ("stable", {})
    assert "a shared disk" in cli(*gate).out
    assert "none is known to have got worse" in cli("drift").out
    cli("mute", "svc", "--reason", "retired")
    assert Viewer().overview(None)[0].status == "muted"
    assert len(database.mute("svc", reason="mended", undo=True)) == 2
    assert database.drift()[0].status == "worse"
    cli(*gate, status=1)
    assert "is muted" in cli("mute", "svc", "--undo", "--reason", "again", status=2).err
