"""Bringing a database up to this release."""

from dataclasses import dataclass

from scalewatch.analysis.fitting.fit import METHOD
from scalewatch.api.answers import drift
from scalewatch.api.answers.derive import refit
from scalewatch.api.answers.drift import keep_drift
from scalewatch.runner.machine import is_dead
from scalewatch.store.connection.formats import FORMATS
from scalewatch.store.connection.store import Store
from scalewatch.store.derived.drifts import without_drift
from scalewatch.store.derived.fits import outdated_fits
from scalewatch.store.scheduling.leases import leases_paused


@dataclass(frozen=True)
class Upgrade:
    """`old_format` is None where the database was created."""

    old_format: str | None
    new_format: str
    fits_rebuilt: int


def upgrade(store: Store) -> Upgrade:
    old = store.format()
    store.upgrade()
    with store.writing() as transaction, leases_paused(transaction, is_dead):
        outdated = outdated_fits(transaction, METHOD)
        refit(transaction, outdated)
        keep_drift(transaction, without_drift(transaction, drift.METHOD))
    return Upgrade(old, FORMATS[-1], len(outdated))
