"""Which scheduler gets which slot, and for how long."""

import multiprocessing

import pytest

import scalewatch
from scalewatch.api.measuring.lease import HeldLease
from scalewatch.domain.errors import LeaseLostError
from scalewatch.store.scheduling import leases, slots
from scalewatch.store.tables import LeaseRow
from tests.support import records
from tests.support.commands import sql
from tests.support.unattended import listed, race


@pytest.mark.slow
def test_four_schedulers_run_each_of_200_slots_once(store, url):
    """Forty experiments are due five times."""
    store.upgrade()
    # The schedulers are forked from one process, so the libraries are imported only once.
    processes = multiprocessing.get_context("forkserver")
    processes.set_forkserver_preload(["scalewatch.api.scheduling.claims", "psycopg"])
    winners = []
    with processes.Pool(4) as pool:
        for year in range(2010, 2015):
            names_by_scheduler = pool.starmap(race, [(url, 40)] * 4, chunksize=1)
            assert sorted(name for names in names_by_scheduler for name in names) == sorted(f"e{n}" for n in range(40))
            winners.append(sum(map(bool, names_by_scheduler)))
            sql(url, f"UPDATE schedule_slot SET started_at = '{year}-06-01 00:00:00.000000'")
    assert sql(url, "SELECT status, count(*) FROM schedule_slot GROUP BY 1") == [("complete", 200)]
    assert max(winners) > 1


def test_no_two_share_a_machine_or_a_cluster(claim):
    folder = [listed("a"), listed("b"), listed("c", "tcp://x:1"), listed("d", "x:1"), listed("e", "y:1")]
    assert [claimed.listed.scheduled_file.experiment for claimed in claim(*folder)] == ["a", "c", "e"]
    assert claim(*folder) == []


def test_a_silent_holder_is_taken_over_and_can_write_no_more(claim, store, url):
    (first,) = claim(listed("a"))
    sql(url, "UPDATE lease SET expires_at = '2020-01-01 00:00:00.000000'")
    assert scalewatch.connect(url).status()[0].state == "interrupted"
    (second,) = claim(listed("a"))
    assert second.slot == first.slot
    with pytest.raises(LeaseLostError):
        HeldLease(store, first.lease, first.service, print).write(
            lambda transaction: slots.end_slot(transaction, first.slot, "failed")
        )
    assert sql(url, "SELECT status FROM schedule_slot") == [("running",)]


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
def test_a_long_import_does_not_cost_a_holder_its_lease(claim, store):
    (first,) = claim(listed("a"))
    with store.writing() as transaction, leases.leases_paused(transaction, lambda _: False):
        transaction.get_one(LeaseRow, first.lease).expires_at = records.NOW
        transaction.flush()
    assert claim(listed("a")) == []
