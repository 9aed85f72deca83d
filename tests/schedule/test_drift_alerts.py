from datetime import UTC, datetime, timedelta

import pytest

import scalewatch
from scalewatch.schedule.alerts import drift_alerts, drift_subject_prefix, unconfirmed
from scalewatch.schedule.recipient import Recipient
from scalewatch.store.connection.address import address_of
from scalewatch.store.connection.store import Store
from tests.support.records import NOW, curve, keep, sweep, trial


class History:
    def __init__(self):
        self.store = Store(address_of("scalewatch.db"))
        self.sweeps = 0
        self.told = set()

    def measure(self, version, times=1, released=None, extra=list, **shape):
        for _ in range(times):
            self.sweeps += 1
            at = NOW + timedelta(days=self.sweeps)
            date = released and datetime(2026, 1, released, tzinfo=UTC)
            keep(self.store, sweep(version, released=date, at=at), curve(seed=self.sweeps, **shape) + extra())

    @property
    def drift(self):
        return scalewatch.connect().drift()[0]

    def new_alerts(self):
        """As the store keeps them: one for each subject."""
        alerts = [
            alert for alert in drift_alerts(self.drift, self.told, Recipient("")) if alert.subject not in self.told
        ]
        self.told |= {alert.subject for alert in alerts}
        return alerts

    def new_titles(self):
        return [alert.title.removeprefix("svc / job: ") for alert in self.new_alerts()]


@pytest.fixture
def history():
    history = History()
    history.measure("1.0", times=2, released=1, alpha=0.05)
    return history


def test_a_regression_in_two_parameters_is_one_alert_with_the_whole_change(history):
    history.measure("1.1", alpha=0.15, t1=200, noise=0.001)
    assert unconfirmed(history.drift)
    assert history.new_alerts() == []
    history.measure("1.1", alpha=0.15, t1=200, noise=0.001)
    assert {change.parameter for change in history.drift.changes} == {"alpha", "speed"}
    (alert,) = history.new_alerts()
    assert alert.title == "svc / job: 1.1 scales worse than 1.0"
    assert alert.body.startswith("At 8 workers: 51.")
    assert f"{history.drift.changes[0].effect.time_change.value:.0%} slower" in alert.body
    assert history.new_alerts() == []


@pytest.mark.parametrize("name", ["alpha", "beta", "speed", "check"])
def test_a_regression_told_under_any_subject_is_not_told_again(history, name):
    history.measure("1.1", times=2, alpha=0.15, t1=200)
    history.told.add(f"{drift_subject_prefix(history.drift)} {name} 1.1")
    assert history.new_alerts() == []


def test_a_further_regression_between_the_sweeps_of_a_version_is_told(history):
    history.measure("1.1", times=3, alpha=0.15)
    assert len(history.new_alerts()) == 1
    history.measure("1.1", times=3, alpha=0.35)
    assert history.new_titles() == ["1.1 scales worse than in its earlier sweeps"]
    assert history.new_alerts() == []


def test_an_alert_says_why_the_gate_passes(history):
    history.measure("1.1", times=2, alpha=0.05, t1=150)
    (alert,) = history.new_alerts()
    assert alert.title == "svc / job: 1.1 is slower than 1.0"
    assert "while the gate passes it" in alert.body


def test_a_run_of_slow_spot_checks_is_one_alert(history):
    history.measure("1.1", t1=300, counts=(8,))
    assert unconfirmed(history.drift)
    history.measure("1.1", t1=300, counts=(8,))
    assert history.new_titles() == ["1.1 is slower than 1.0 led to expect"]
    history.measure("1.2", times=2, t1=300, counts=(8,))
    assert history.new_alerts() == []


def test_a_branch_is_measured_again_only_in_its_own_slot(history):
    history.measure("2.0", released=2, alpha=0.05)
    history.measure("1.0.1", released=3, alpha=0.2)
    assert unconfirmed(history.drift)
    history.measure("2.0", released=2, alpha=0.05)
    assert not unconfirmed(history.drift)
    history.measure("1.0.1", released=3, alpha=0.2)
    assert history.new_titles() == ["1.0.1 scales worse than 1.0"]


def test_a_lost_count_is_told(history):
    history.measure("1.1", alpha=0.05, counts=(1, 2, 4), extra=lambda: [trial(8, 1, error="no")])
    assert history.new_titles() == ["1.1 fails at a worker count that 1.0 could run"]


def test_new_slow_runs_are_told(history):
    history.measure("1.1", alpha=0.05, repeats=7, extra=lambda: [trial(8, 50, round) for round in range(8, 13)])
    assert history.new_titles() == ["1.1 has more slow runs than 1.0"]


def test_a_series_without_versions_raises_nothing(history):
    scalewatch.connect().exclude("svc", version="1.0", all=True, reason="a backup ran")
    assert not history.drift.versions
    assert not unconfirmed(history.drift)
    assert history.new_alerts() == []
