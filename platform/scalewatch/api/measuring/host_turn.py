"""Runs that would measure on one host at once: they take turns, or are told that they disturb each other."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from scalewatch.api.measuring.lease import HeldLease, patiently
from scalewatch.domain.config.experiment import Cluster
from scalewatch.domain.words import duration
from scalewatch.runner.machine import is_dead, is_on_this_host
from scalewatch.runner.neighbours import Presence
from scalewatch.store.scheduling import leases

_LOOK_SECONDS = 0.5
_DISTURBED = (
    "warning: Another scalewatch run is measuring on this host, and the two disturb each other. "
    "Measure again when it has ended. `scalewatch status` gives this sweep's number, for `scalewatch exclude`."
)


@contextmanager
def turn_on_host(lease: HeldLease, cluster: Cluster, note: Callable[[str], None]) -> Iterator[Callable[[], None]]:
    """Waits for the earlier runs of the same database. Gives a look for any others, which tells of them once.

    A running cluster has turns of its own.
    """
    if not is_on_this_host(cluster) or lease.has_turn:
        yield lambda: None
        return
    _wait_for_earlier_runs(lease, cluster.wait, note)
    was_told = False

    def look_for_neighbours() -> None:
        nonlocal was_told
        if presence.has_neighbours() and not was_told:
            was_told = True
            note(_DISTURBED)

    with Presence() as presence:
        look_for_neighbours()
        lease.has_turn = True
        try:
            yield look_for_neighbours
        finally:
            lease.has_turn = False


def _wait_for_earlier_runs(lease: HeldLease, seconds: float, note: Callable[[str], None]) -> None:
    def services_ahead() -> list[str]:
        with lease.store.reading() as transaction:
            return [other.service or "another service" for other in leases.ahead_of(transaction, lease.id, is_dead)]

    if not (ahead := patiently(services_ahead, note)):
        return
    note(f"Waiting up to {duration(seconds)} (cluster.wait) for its turn, as a run of {ahead[0]} measures on this host")
    deadline = time.monotonic() + seconds
    while patiently(services_ahead, note):
        if time.monotonic() > deadline:
            note("The other run has not ended, so this one goes on beside it")
            return
        time.sleep(_LOOK_SECONDS)
