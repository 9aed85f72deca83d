"""All of a service's sweeps for its history, and the record of which of them are current."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import sqlalchemy as sa

from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.measured.sweep_trials import SweepTrials
from scalewatch.domain.measured.trial import TrialStatus
from scalewatch.store.connection.store import Transaction
from scalewatch.store.measurements.marks import ListedSweep
from scalewatch.store.measurements.sweeps import FitKey
from scalewatch.store.measurements.transfer import stored_sweeps
from scalewatch.store.table_objects import SERVICE, SWEEP, SWEEPS_WITH_NAMES, TRIAL


class CurrentSweeps(NamedTuple):
    """What one fit rests on."""

    ids: tuple[int, ...]
    """Ascending."""
    earlier: int
    """How many of the release's sweeps lie before a confirmed change, and are left out."""


def with_trials(transaction: Transaction, service: str, sweeps: Sequence[ListedSweep]) -> list[SweepTrials]:
    """For sweeps of one service, in the order given; also those without a successful trial."""
    successful = {sweep.id: sweep for sweep in stored_sweeps(transaction, Selection(service))}
    failures = _failed_workers(transaction, service)
    filled = []
    for sweep in sweeps:
        trials = successful.get(sweep.id) or _without_trials(sweep)
        filled.append(replace(trials, failed_workers=tuple(failures[sweep.id])) if sweep.id in failures else trials)
    return filled


def set_current(transaction: Transaction, sweeps: Sequence[ListedSweep], current: Collection[int]) -> None:
    """Record which of these sweeps are current."""
    changed = [
        {"sweep": sweep.id, "flag": sweep.id in current}
        for sweep in sweeps
        if sweep.is_current != (sweep.id in current)
    ]
    if changed:
        update = sa.update(SWEEP).where(SWEEP.c.id == sa.bindparam("sweep")).values(is_current=sa.bindparam("flag"))
        transaction.connection().execute(update, changed)


def recorded_current(transaction: Transaction, key: FitKey) -> CurrentSweeps:
    """As `set_current` left them."""
    query = sa.select(*SWEEP.c["id", "is_current", "candidate"]).where(
        SWEEP.c.series_id == key.series, SWEEP.c.version_id == key.version, SWEEP.c.excluded.is_(None)
    )
    rows = transaction.connection().execute(query.where(~SWEEP.c.verifies).order_by(SWEEP.c.id)).all()
    return CurrentSweeps(
        ids=tuple(row.id for row in rows if row.is_current),
        earlier=sum(not (row.is_current or row.candidate) for row in rows),
    )


def _failed_workers(transaction: Transaction, service: str) -> dict[int, list[float]]:
    """By sweep, the count of each trial that failed. A warm-up that fails ends its sweep, so those count too."""
    query = (
        sa.select(TRIAL.c.sweep_id, TRIAL.c.workers)
        .select_from(SWEEPS_WITH_NAMES.join(TRIAL))
        .where(SERVICE.c.name == service, TRIAL.c.status == TrialStatus.FAILED)
    )
    failures = defaultdict(list)
    for sweep_id, workers in transaction.connection().execute(query):
        failures[sweep_id].append(workers)
    return failures


def _without_trials(sweep: ListedSweep) -> SweepTrials:
    return SweepTrials(
        series=sweep.series,
        version=sweep.version,
        workers=np.empty(0),
        values=np.empty(0),
        rounds=np.empty(0, dtype=int),
        id=sweep.id,
        measured_at=sweep.started_at,
        excluded=sweep.excluded,
    )
