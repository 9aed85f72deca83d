"""Whole sweeps in and out: what `import` stores and `export` reads."""

from collections.abc import Iterator, Sequence
from itertools import groupby, repeat
from typing import Any

import numpy as np
import sqlalchemy as sa

from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.measured.sweep_trials import EXTRAS, SweepTrials
from scalewatch.domain.measured.trial import TrialKind, TrialStatus
from scalewatch.domain.measured.versions import Version
from scalewatch.store.connection.bulk import cells, insert_rows
from scalewatch.store.connection.store import Transaction
from scalewatch.store.measurements.selection import conditions, series_by_id
from scalewatch.store.table_objects import SERIES, SERVICE, SWEEP, SWEEPS_WITH_NAMES, TRIAL, VERSION
from scalewatch.store.tables import TrialRow

_CHUNK = 50_000


def add_file_trials(transaction: Transaction, sweeps: Sequence[tuple[int, SweepTrials]]) -> None:
    """The trials of each file's sweep, under the stored sweep with that id."""
    fixed = {"kind": TrialKind.TIMED, "status": TrialStatus.OK, "position": 0, "attempt": 1, "tasks_kept": False}

    def rows() -> Iterator[tuple[Any, ...]]:
        for sweep, one in sweeps:
            for first in range(0, len(one.values), _CHUNK):
                part = slice(first, first + _CHUNK)
                own = [column[part].tolist() for column in (one.workers, one.values, one.rounds)]
                extras = [cells(one.extras[name][part]) if name in one.extras else repeat(None) for name in EXTRAS]
                extras[0] = (None if tasks is None else int(tasks) for tasks in extras[0])
                yield from zip(repeat(sweep), *map(repeat, fixed.values()), *own, *extras)

    insert_rows(transaction, TrialRow, ["sweep_id", *fixed, "workers", "value", "round", *EXTRAS], rows())


def stored_sweeps(
    transaction: Transaction, selection: Selection, versions: Sequence[str] | None = None
) -> Iterator[SweepTrials]:
    """Each sweep's successful timed trials, in an order that keeps that of the versions.

    The sweep's uid is its label.
    """
    connection = transaction.connection()
    where = conditions(transaction, selection)
    if versions is not None:
        where.append(VERSION.c.label.in_(versions))
    series = series_by_id(
        transaction, sa.select(SWEEP.c.series_id).select_from(SWEEPS_WITH_NAMES).where(*where).correlate(None)
    )
    of_version = (VERSION.c.label, VERSION.c.released_at, VERSION.c.candidate)
    described = sa.select(SWEEP.c.id, SWEEP.c.uid, SWEEP.c.series_id, SWEEP.c.started_at, SWEEP.c.excluded, *of_version)
    sweeps = {row.id: row for row in connection.execute(described.select_from(SWEEPS_WITH_NAMES).where(*where))}
    found = (
        sa.select(*(TRIAL.c[name] for name in ("sweep_id", "workers", "value", "round", *EXTRAS)))
        .select_from(SWEEPS_WITH_NAMES.join(TRIAL))
        .where(*where, TRIAL.c.kind == TrialKind.TIMED, TRIAL.c.status == TrialStatus.OK)
        .order_by(SERVICE.c.name, VERSION.c.appearance, SWEEP.c.id, TRIAL.c.id)
    )
    for id, rows in groupby(connection.execute(found.execution_options(yield_per=_CHUNK)), key=lambda row: row[0]):
        _, workers, values, rounds, *extras = np.array([tuple(row) for row in rows], dtype=float).T
        sweep = sweeps[id]
        yield SweepTrials(
            series=series[sweep.series_id],
            version=Version(sweep.label, sweep.released_at, sweep.candidate),
            workers=workers,
            values=values,
            rounds=rounds.astype(int),
            id=id,
            label=sweep.uid,
            measured_at=sweep.started_at,
            excluded=sweep.excluded,
            extras=dict(zip(EXTRAS, extras, strict=True)),
        )


def stored_metrics(transaction: Transaction, selection: Selection) -> set[str]:
    found = sa.select(SERIES.c.metric).select_from(SWEEPS_WITH_NAMES).where(*conditions(transaction, selection))
    return set(transaction.connection().scalars(found.distinct()))


def uid_is_free(transaction: Transaction, uid: str) -> bool:
    return transaction.connection().scalar(sa.select(SWEEP.c.id).where(SWEEP.c.uid == uid)) is None
