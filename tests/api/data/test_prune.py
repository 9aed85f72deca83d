"""Pruning keeps the cause of a change, or the answers say that it is lost."""

import json
from datetime import UTC, datetime, timedelta

import pytest

import scalewatch
from scalewatch.store.connection.address import address_of
from scalewatch.store.connection.store import Store
from tests.analysis.trace.test_trace import JOINED, SEALED
from tests.support.commands import sql
from tests.support.records import NOW, keep, sweep
from tests.support.traces import simulated

URL = "scalewatch.db"


def measure(version, tasks, days_ago, dispatch=0.001, url=URL):
    trials = [simulated(tasks, n, dispatch=dispatch + 1e-5 * k) for k in range(3) for n in (1, 2, 8)]
    keep(Store(address_of(url)), sweep(version, at=NOW - timedelta(days=days_ago)), trials)


def prune(days_ago, url=URL):
    """The sweeps that were measured more days than this before `NOW`."""
    age = datetime.now(UTC) - NOW + timedelta(days=days_ago)
    assert scalewatch.connect(url).prune(older_than=age.total_seconds()).trials


def top_causes(url=URL):
    """By drift as it is stored and as it is derived again, by the gate, and by `explain`."""
    database = scalewatch.connect(url)
    found = [
        *(
            next(change.cause for change in database.drift(until=until)[0].changes if change.parameter == "alpha")
            for until in (None, NOW)
        ),
        database.compare()[0].cause,
        database.explain(against="1.0")[0].changes[0],
    ]
    return [(cause.group, cause.seconds, cause.evidence.partition(" Splitting")[0]) for cause in found]


def test_the_cause_is_the_same_after_each_prune(url):
    # The typical trial of 1.0 is in its first sweep, and is not that sweep's own typical one.
    measure("1.0", JOINED, days_ago=40, url=url)
    measure("1.0", JOINED, days_ago=30, dispatch=0.000985, url=url)
    measure("1.1", SEALED, days_ago=20, url=url)
    right = top_causes(url)
    assert {group for group, _, _ in right} == {"seal"}
    every_change = scalewatch.connect(url).explain(against="1.0")[0].changes[1:]
    for days_ago in (35, 25, 15):
        prune(days_ago, url)
        assert top_causes(url) == right
        assert scalewatch.connect(url).explain(against="1.0")[0].changes[1:] == every_change
    assert sql(url, "SELECT count(*) FROM task") == [(0,)]


def test_a_sweep_that_was_excluded_when_pruned_still_tells_the_cause():
    measure("1.0", JOINED, days_ago=40)
    measure("1.1", SEALED, days_ago=20)
    right, database = top_causes(), scalewatch.connect()
    database.exclude(sweep=2, reason="in doubt")
    prune(15)
    database.include(sweep=2, reason="cleared")
    assert top_causes() == right
    assert len(database.explain()[0].by_workers) == 3


def test_a_summary_of_the_first_form_keeps_its_findings_and_blames_nothing():
    measure("1.0", JOINED, days_ago=40)
    measure("1.1", SEALED, days_ago=20)
    prune(15)
    for version, record in sql(URL, "SELECT version, record FROM trace_summary"):
        fields = {name: value for name, value in json.loads(record).items() if name not in ("form", "accounts")}
        sql(
            URL,
            "UPDATE trace_summary SET record = :old WHERE version = :version",
            old=json.dumps(fields),
            version=version,
        )
    assert scalewatch.connect().explain()[0].findings[0].group == "seal"
    for group, seconds, evidence in top_causes()[1:]:
        assert (group, seconds) == ("(not determined)", pytest.approx(0.9 * 7 / 8, abs=0.01))
        assert evidence.startswith("The cause can no longer be told")
