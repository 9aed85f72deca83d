"""What is stored, sweep by sweep, and how much room it takes."""

from datetime import datetime

import sqlalchemy as sa

from scalewatch.domain.answers.inventory import Amount, StoredSweep
from scalewatch.domain.measured.sweep import SweepStatus
from scalewatch.store.connection.store import Transaction
from scalewatch.store.table_objects import SERIES, SERVICE, SWEEP, SWEEPS_WITH_NAMES, TRIAL, VERSION

# A trial knows how many rows it has, so the largest table is never read.
_TASK_ROWS = sa.func.coalesce(sa.func.sum(sa.case((TRIAL.c.tasks_kept, TRIAL.c.tasks))), 0)


def sweeps_of(transaction: Transaction, service: str) -> list[StoredSweep]:
    """All of them, whatever became of them, in the order in which they were stored."""
    columns = [
        *SWEEP.c["id", "series_id", "status", "started_at", "excluded", "candidate", "verifies", "is_current"],
        SERIES.c.experiment,
        VERSION.c.label,
    ]
    query = (
        sa.select(*columns, sa.func.count(TRIAL.c.id).label("trials"), _TASK_ROWS.label("task_rows"))
        .select_from(SWEEPS_WITH_NAMES.outerjoin(TRIAL))
        .where(SERVICE.c.name == service)
        .group_by(*columns)
        .order_by(SWEEP.c.id)
    )
    return [
        StoredSweep(
            id=row.id,
            series=row.series_id,
            experiment=row.experiment,
            version=row.label,
            status=SweepStatus(row.status),
            started_at=row.started_at,
            excluded=row.excluded,
            candidate=row.candidate,
            verifies=row.verifies,
            current=row.is_current,
            amount=Amount(series=1, versions=1, sweeps=1, trials=row.trials, task_rows=int(row.task_rows)),
        )
        for row in transaction.connection().execute(query)
    ]


def amounts_by_service(transaction: Transaction) -> dict[str, Amount]:
    counts = [sa.func.count(column.distinct()) for column in SWEEP.c["series_id", "version_id", "id"]]
    query = (
        sa.select(SERVICE.c.name, *counts, sa.func.count(TRIAL.c.id), _TASK_ROWS)
        .select_from(SWEEPS_WITH_NAMES.outerjoin(TRIAL))
        .group_by(SERVICE.c.name)
    )
    return {name: Amount(*map(int, numbers)) for name, *numbers in transaction.connection().execute(query)}


def last_measured(transaction: Transaction) -> dict[str, datetime]:
    """By service, when its newest sweep started."""
    query = sa.select(SERVICE.c.name, sa.func.max(SWEEP.c.started_at)).select_from(SERVICE.join(SERIES).join(SWEEP))
    return dict(transaction.connection().execute(query.group_by(SERVICE.c.name)).all())


def owners_from_files(transaction: Transaction) -> dict[str, str | None]:
    return dict(transaction.connection().execute(sa.select(*SERVICE.c["name", "owner"])).all())
