"""Bringing a database up to this release."""

from dataclasses import dataclass

from scalewatch.analysis.fitting.method import METHOD
from scalewatch.api.answers import drift
from scalewatch.api.answers.settle import settle
from scalewatch.domain.words import counted
from scalewatch.log import logger_for
from scalewatch.runner.machine import is_dead
from scalewatch.store.connection.formats import FORMATS
from scalewatch.store.connection.locks import Scope
from scalewatch.store.connection.store import Store
from scalewatch.store.derived.drifts import without_drift
from scalewatch.store.derived.fits import with_outdated_fits
from scalewatch.store.measurements.selection import service_names
from scalewatch.store.measurements.sweeps import version_ids
from scalewatch.store.scheduling.leases import leases_paused, reap

_log = logger_for(__name__)


@dataclass(frozen=True)
class Upgrade:
    """What an upgrade did."""

    old_format: str | None
    """None where the database was created."""
    new_format: str
    fits_rebuilt: int
    """Those that another version of the method had made, or that were stored in another form."""


def upgrade(store: Store) -> Upgrade:
    old_format = store.format()
    store.upgrade()
    fits_rebuilt = 0
    with store.reading() as transaction:
        outdated = {*with_outdated_fits(transaction, METHOD), *without_drift(transaction, drift.METHOD)}
    _log.info("Rebuilding the answers of %s", counted(len(outdated), "service"))
    with store.writing(Scope(outdated, schedule=True)) as transaction, leases_paused(transaction, is_dead):
        reap(transaction, is_dead)
        for service in sorted(outdated.intersection(service_names(transaction))):
            # Storing no version still renews their order.
            version_ids(transaction, service, [])
            fits_rebuilt += settle(transaction, service)
    return Upgrade(old_format, FORMATS[-1], fits_rebuilt)


def prepare_for_writing(store: Store) -> None:
    """Create the database, or upgrade it whole, so that no service is left with an older release's answers."""
    if store.format() in FORMATS[:-1]:
        upgrade(store)
    else:
        store.upgrade()
