"""The latencies that trials carry beside their throughput."""

from collections import defaultdict
from collections.abc import Collection

import sqlalchemy as sa

from scalewatch.domain.answers.capacity import Latencies
from scalewatch.domain.json_values import int_if_whole
from scalewatch.domain.measured.trial import TrialKind, TrialStatus
from scalewatch.store.connection.store import Transaction
from scalewatch.store.table_objects import TRIAL


def latencies_of(transaction: Transaction, sweeps: Collection[int]) -> Latencies | None:
    """Of the statistic that was stored last, as a mean and a percentile cannot be pooled."""
    query = sa.select(*TRIAL.c["workers", "latency_seconds", "latency_statistic"]).where(
        TRIAL.c.sweep_id.in_(sweeps),
        TRIAL.c.kind == TrialKind.TIMED,
        TRIAL.c.status == TrialStatus.OK,
        TRIAL.c.latency_seconds > 0,
    )
    rows = transaction.connection().execute(query.order_by(TRIAL.c.id)).all()
    if not rows:
        return None
    by_count = defaultdict(list)
    for workers, seconds, statistic in rows:
        if statistic == rows[-1].latency_statistic:
            by_count[int_if_whole(workers)].append(seconds)
    return Latencies(rows[-1].latency_statistic, by_count)
