from datetime import timedelta

import pytest

from scalewatch.domain.measured.sweep import Sweep
from scalewatch.store.connection.address import address_of
from scalewatch.store.connection.store import Store
from tests.support.records import NOW, curve, keep, sweep


@pytest.fixture
def measure():
    """Stores a sweep of a version in the default database, a day after the one before."""
    store = Store(address_of("scalewatch.db"))
    kept: list[Sweep] = []

    def measure(version, trials=None, series=(), **shape):
        kept.append(sweep(version, at=NOW + timedelta(days=len(kept)), **dict(series)))
        keep(store, kept[-1], trials or curve(seed=len(kept), **shape))

    return measure
