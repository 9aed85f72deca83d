"""The visits of bisections, which are kept so that one can be resumed."""

from datetime import UTC, datetime

import sqlalchemy as sa
from sqlmodel import col, select

from scalewatch.domain.config.experiment import Experiment
from scalewatch.domain.measured.visit import Visit
from scalewatch.store.connection.store import Transaction
from scalewatch.store.table_objects import VISIT
from scalewatch.store.tables import VisitRow


def put_visit(transaction: Transaction, bisection: str, experiment: Experiment, visit: Visit) -> None:
    """Replaces what was stored of the same visit."""
    stored_id = transaction.scalar(sa.select(VISIT.c.id).where(VISIT.c.uid == visit.uid))
    row = VisitRow(
        id=stored_id,
        uid=visit.uid,
        bisection=bisection,
        service=experiment.service,
        experiment=experiment.name,
        visited_at=datetime.now(UTC),
        commit_hash=visit.commit,
        environment=visit.environment,
        pairs=list(map(list, visit.pairs)),
        trials=visit.trials,
        timed_out=visit.timed_out,
        error=visit.error,
        confirms=visit.confirms,
    )
    transaction.merge(row)
    transaction.flush()


def visits_of(transaction: Transaction, bisection: str) -> list[Visit]:
    """Oldest first."""
    rows = transaction.exec(select(VisitRow).where(VisitRow.bisection == bisection).order_by(col(VisitRow.id)))
    return [
        Visit(
            uid=row.uid,
            commit=row.commit_hash,
            environment=row.environment,
            pairs=tuple((smallest, largest) for smallest, largest in row.pairs),
            trials=row.trials,
            timed_out=row.timed_out,
            error=row.error,
            confirms=row.confirms,
        )
        for row in rows
    ]


def drop_visits(transaction: Transaction, bisection: str) -> None:
    transaction.connection().execute(sa.delete(VISIT).where(VISIT.c.bisection == bisection))
