"""Bringing a database up to this release."""

from dataclasses import dataclass

from scalewatch.analysis.fitting.fit import METHOD
from scalewatch.api.answers import drift
from scalewatch.api.answers.derive import refit
from scalewatch.api.answers.drift import keep_drift
from scalewatch.domain.words import counted
from scalewatch.log import logger_for
from scalewatch.runner.machine import is_dead
from scalewatch.store.connection.formats import FORMATS
from scalewatch.store.connection.store import Store
from scalewatch.store.derived.drifts import without_drift
from scalewatch.store.derived.fits import outdated_fits
from scalewatch.store.scheduling.leases import leases_paused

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
    with store.writing() as transaction, leases_paused(transaction, is_dead):
        outdated = outdated_fits(transaction, METHOD)
        _log.info("Rebuilding %s", counted(len(outdated), "fit"))
        refit(transaction, outdated)
        keep_drift(transaction, without_drift(transaction, drift.METHOD))
    return Upgrade(old_format, FORMATS[-1], len(outdated))
