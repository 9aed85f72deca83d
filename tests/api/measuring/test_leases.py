import multiprocessing
from pathlib import Path

import pytest

import scalewatch
from scalewatch.api.measuring.lease import HeldLease
from scalewatch.api.scheduling.claims import claim_due
from scalewatch.api.scheduling.notify import _MENTION, routes
from scalewatch.domain.errors import LeaseLostError
from scalewatch.domain.measured.scheduling import Alert
from scalewatch.store.scheduling import leases, slots
from scalewatch.store.scheduling.alerts import add_alert
from scalewatch.store.tables import LeaseRow
from tests.support import records
from tests.support.commands import sql
from tests.support.unattended import listed, race

PAST = "'2020-01-01 00:00:00.000000'"


@pytest.fixture
def claim(store):
    store.upgrade()

    def claim(*folder, most=9):
        with store.writing() as transaction:
            return claim_due(transaction, Path("folder"), folder, most)[0]

    return claim


def test_four_schedulers_run_each_of_200_slots_once(store, url):
    store.upgrade()
    with multiprocessing.get_context("spawn").Pool(4) as pool:
        got = pool.starmap(race, [(url, 200)] * 4, chunksize=1)
    assert sorted(name for own in got for name in own) == sorted(f"e{n}" for n in range(200))
    assert sum(map(bool, got)) > 1


def test_no_two_share_a_machine_or_a_cluster(claim):
    folder = [listed("a"), listed("b"), listed("c", "tcp://x:1"), listed("d", "x:1"), listed("e", "y:1")]
    assert [one.listed.entry.experiment for one in claim(*folder)] == ["a", "c", "e"]
    assert claim(*folder) == []


def test_a_silent_holder_is_taken_over_and_can_write_no_more(claim, store, url):
    (first,) = claim(listed("a"))
    sql(url, f"UPDATE lease SET expires_at = {PAST}")
    assert scalewatch.connect(url).status()[0].state == "interrupted"
    (second,) = claim(listed("a"))
    assert second.slot == first.slot
    with pytest.raises(LeaseLostError):
        HeldLease(store, first.lease, print).write(
            lambda transaction: slots.end_slot(transaction, first.slot, "failed")
        )
    assert sql(url, "SELECT status FROM schedule_slot") == [("running",)]


def test_an_overdue_experiment_is_trouble_and_is_told_of_once(claim, store, url, cli):
    one = listed("a", alerts=["json://127.0.0.1:1"])
    (first,) = claim(one)
    with store.writing() as transaction:
        slots.end_slot(transaction, first.slot, "complete")
        leases.end_lease(transaction, first.lease)
    assert cli("status", "--db", url, "--json").json[0]["next_due"].endswith("-01-01T00:00:00+00:00")
    sql(url, f"UPDATE schedule_slot SET started_at = {PAST}")
    assert cli("status", "--db", url, "--json").json[0]["state"] == "ok"
    sql(url, f"UPDATE schedule_entry SET listed_at = {PAST}")
    (standing,) = cli("status", "--db", url, "--json", status=1).json
    assert (standing["state"], standing["warnings"][0]["code"]) == ("overdue", "stale")
    claim(one, most=0), claim(one, most=0)
    assert sql(url, "SELECT title FROM schedule_alert") == [("svc / a is overdue",)]
    claim()
    assert cli("status", "--db", url, "--json").json == []


def test_a_name_cannot_call_a_whole_channel():
    assert len(_MENTION.findall("<!channel> @everyone a < b")) == 2


def test_an_alert_follows_a_corrected_address(claim, store, url):
    old, new = (listed("a", alerts=[address]) for address in ("json://127.0.0.1:1", "json://127.0.0.1:2"))
    with store.writing() as transaction:
        add_alert(transaction, old.entry, Alert("drift", "title", "body"), routes(old.schedule.alerts))
    claim(new)
    assert sql(url, "SELECT route FROM schedule_alert") == [tuple(routes(new.schedule.alerts))]


def test_a_long_import_does_not_cost_a_holder_its_lease(claim, store):
    (first,) = claim(listed("a"))
    with store.writing() as transaction, leases.leases_paused(transaction, lambda _: False):
        transaction.get_one(LeaseRow, first.lease).expires_at = records.NOW
    assert claim(listed("a")) == []
