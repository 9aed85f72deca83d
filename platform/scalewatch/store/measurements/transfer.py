"""Whole sweeps in and out: what `import` stores and `export` reads."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby, repeat
from operator import itemgetter
from typing import Any

import numpy as np
import sqlalchemy as sa

from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.measured.sweep_trials import EXTRAS, SweepTrials
from scalewatch.domain.measured.trial import TrialKind, TrialStatus
from scalewatch.domain.measured.versions import Version
from scalewatch.store.connection.bulk import cells, insert_rows, number_rows
from scalewatch.store.connection.store import Transaction
from scalewatch.store.measurements.selection import conditions, series_of_sweeps
from scalewatch.store.table_objects import SERIES, SERVICE, SWEEP, SWEEPS_WITH_NAMES, TRIAL, VERSION

# Rows are made this many at a time, so that a large sweep is never all objects.
_CHUNK = 50_000
# A file's trials are all timed ones.
_FILE_CELLS = {"kind": TrialKind.TIMED.value, "position": 0, "attempt": 1, "tasks_kept": False}
_SUCCESS_CELLS = {**_FILE_CELLS, "status": TrialStatus.OK.value}
_FAILURE_CELLS = {
    **_FILE_CELLS,
    "status": TrialStatus.FAILED.value,
    "round": 0,
    "error": "Its file says that it failed.",
}


def add_file_trials(transaction: Transaction, sweeps: Sequence[tuple[int, SweepTrials]]) -> None:
    """The trials of each file's sweep, under the stored sweep with that id."""
    # Each cell that is bound takes time, and most files have none of these.
    extras = [name for name in EXTRAS if any(name in trials.extras for _, trials in sweeps)]
    statistic = ["latency_statistic"] if any(trials.latency_statistic for _, trials in sweeps) else []
    rows = chain.from_iterable(_trial_rows(sweep_id, trials, extras, bool(statistic)) for sweep_id, trials in sweeps)
    columns = ["sweep_id", "workers", "value", "round", *extras, *statistic]
    insert_rows(transaction, TRIAL, columns, rows, constants=_SUCCESS_CELLS)
    failures = ((sweep_id, workers) for sweep_id, trials in sweeps for workers in trials.failed_workers)
    insert_rows(transaction, TRIAL, ["sweep_id", "workers"], failures, constants=_FAILURE_CELLS)


def refresh_statistics(transaction: Transaction) -> None:
    """PostgreSQL gathers none of uncommitted rows, and without them it scans every trial for each service."""
    connection = transaction.connection()
    if connection.dialect.name == "postgresql":
        # It never waits for another import, which could then deadlock.
        connection.exec_driver_sql(f"ANALYZE (SKIP_LOCKED) {TRIAL.name}, {SWEEP.name}")


def _trial_rows(
    sweep_id: int, trials: SweepTrials, extra_names: Sequence[str], with_statistic: bool
) -> Iterator[tuple[Any, ...]]:
    statistic = [repeat(trials.latency_statistic)] if with_statistic else []
    for first in range(0, len(trials.values), _CHUNK):
        part = slice(first, first + _CHUNK)
        measured = [column[part].tolist() for column in (trials.workers, trials.values, trials.rounds)]
        extras = [_extra_cells(trials, name, part) for name in extra_names]
        yield from zip(repeat(sweep_id), *measured, *extras, *statistic)


def _extra_cells(trials: SweepTrials, name: str, part: slice) -> Iterable[float | None]:
    if name not in trials.extras:
        return repeat(None)
    values: list[float | None] = cells(trials.extras[name][part])
    if name == "tasks":
        return (None if tasks is None else int(tasks) for tasks in values)
    return values


def stored_sweeps(transaction: Transaction, selection: Selection) -> Iterator[SweepTrials]:
    """Each sweep's successful timed trials, in an order that keeps that of the versions.

    The sweep's uid is its label.
    """
    connection = transaction.connection()
    where = [*conditions(transaction, selection), ~SWEEP.c.verifies]
    series_of = series_of_sweeps(transaction, where)
    statistic = sa.select(sa.func.max(TRIAL.c.latency_statistic)).where(TRIAL.c.sweep_id == SWEEP.c.id)
    sweep_query = sa.select(
        *SWEEP.c[
            "id", "uid", "series_id", "started_at", "excluded", "candidate", "interleaving", "dated", "experiment_file"
        ],
        *VERSION.c["label", "released_at"],
        statistic.scalar_subquery().label("latency_statistic"),
    )
    sweeps = {row.id: row for row in connection.execute(sweep_query.select_from(SWEEPS_WITH_NAMES).where(*where))}
    trial_query = (
        sa.select(*TRIAL.c["sweep_id", "workers", "value", "round", *EXTRAS])
        .select_from(SWEEPS_WITH_NAMES.join(TRIAL))
        .where(*where, TRIAL.c.kind == TrialKind.TIMED, TRIAL.c.status == TrialStatus.OK)
        .order_by(_by_code_point(connection, SERVICE.c.name), VERSION.c.appearance, SWEEP.c.id, TRIAL.c.id)
    )
    for sweep_id, rows in groupby(number_rows(transaction, trial_query), key=itemgetter(0)):
        _, workers, values, rounds, *extras = np.array(list(rows), dtype=float).T
        sweep = sweeps[sweep_id]
        yield SweepTrials(
            series=series_of[sweep.series_id],
            version=Version(sweep.label, sweep.released_at, sweep.candidate),
            workers=workers,
            values=values,
            rounds=rounds.astype(int),
            id=sweep_id,
            label=sweep.uid,
            measured_at=sweep.started_at,
            excluded=sweep.excluded,
            extras=dict(zip(EXTRAS, extras, strict=True)),
            latency_statistic=sweep.latency_statistic,
            interleaving=sweep.interleaving,
            experiment_file=sweep.experiment_file,
            is_dated=sweep.dated,
        )


def _by_code_point(connection: sa.Connection, column: sa.Column[str]) -> sa.ColumnElement[str]:
    """As SQLite sorts, whatever the server's language."""
    return column.collate("C") if connection.dialect.name == "postgresql" else column


def stored_metrics(transaction: Transaction, selection: Selection) -> set[str]:
    query = sa.select(SERIES.c.metric).select_from(SWEEPS_WITH_NAMES).where(*conditions(transaction, selection))
    return set(transaction.connection().scalars(query.distinct()))


def uid_is_free(transaction: Transaction, uid: str) -> bool:
    return transaction.connection().scalar(sa.select(SWEEP.c.id).where(SWEEP.c.uid == uid)) is None
