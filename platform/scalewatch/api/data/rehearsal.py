"""A long import into SQLite, which has one writer at a time, does its computing outside the lock.

The fits are made before it, and the drift after it. Until a drift is stored, whoever reads it derives it.
"""

import pickle
import uuid
from collections import defaultdict
from collections.abc import Collection, Iterable

from scalewatch.analysis.drift.overview import summarise_series
from scalewatch.api.answers import drift
from scalewatch.api.answers.derive import KnownFits, fitted_ahead
from scalewatch.api.answers.history import ServiceHistory, history_of
from scalewatch.api.answers.settle import settle_fits
from scalewatch.domain.measured.sweep_trials import SweepTrials, measurements_of
from scalewatch.store.connection.store import Store, Transaction
from scalewatch.store.derived.drifts import is_reserved, put_drift, reserve_drift
from scalewatch.store.measurements.sweeps import FitKey

# Fewer sweeps than this are stored in well under a second.
LONG_IMPORT_SWEEPS = 200
# Up to here, fits wait as objects of about 10 kB. Beyond, they wait pickled, and histories are read again.
_MOST_SWEEPS_IN_MEMORY = 20_000


class Rehearsal:
    """Call `fit_ahead` before the transaction, `settle` within it, and `store_drifts` after it."""

    def __init__(self, sweep_count: int) -> None:
        self._has_room = sweep_count <= _MOST_SWEEPS_IN_MEMORY
        self._fits: dict[str, KnownFits | bytes] = {}
        self._histories: dict[str, ServiceHistory | None] = {}
        self._token = uuid.uuid4().hex

    def fit_ahead(self, service: str, new_sweeps: Iterable[SweepTrials]) -> None:
        """As if each version had only these sweeps, and all were current. Any other is fitted within the lock."""
        by_version = defaultdict(list)
        for sweep in new_sweeps:
            if len(sweep.values) and not sweep.excluded:
                by_version[sweep.series.id, sweep.version.label].append(sweep)
        fits = fitted_ahead([measurements_of(sweeps) for sweeps in by_version.values()])
        self._fits[service] = fits if self._has_room else pickle.dumps(fits)

    def settle(self, transaction: Transaction, service: str, with_new_trials: Collection[FitKey]) -> None:
        fits = self._fits.pop(service)
        history = settle_fits(
            transaction, service, with_new_trials, pickle.loads(fits) if isinstance(fits, bytes) else fits
        )
        self._histories[service] = history if self._has_room else None
        reserve_drift(transaction, service, self._token)

    def store_drifts(self, store: Store) -> None:
        """Not that of a service which somebody has changed meanwhile."""
        while self._histories:
            service, history = self._histories.popitem()
            with store.reading() as transaction:
                if not is_reserved(transaction, service, self._token):
                    continue
                drifts = drift.derive_drift(transaction, history or history_of(transaction, service, is_settled=True))
            summaries = list(map(summarise_series, drifts))
            with store.writing() as transaction:
                if is_reserved(transaction, service, self._token):
                    put_drift(transaction, service, drifts, summaries, drift.METHOD)
