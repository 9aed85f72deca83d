"""The sweeps that put sizing advice to the test, and what else `size` reads beside the fits."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

import sqlalchemy as sa

from scalewatch.domain.config.experiment import Experiment
from scalewatch.domain.measured.series import Series
from scalewatch.domain.measured.trial import TrialKind, TrialStatus
from scalewatch.domain.measured.verification import Verification
from scalewatch.store.connection.store import Transaction
from scalewatch.store.measurements.selection import series_of_sweeps
from scalewatch.store.table_objects import SERIES, SERVICE, SWEEP, SWEEPS_WITH_NAMES, TRIAL, VERSION


def verifications_of(transaction: Transaction, series: Series, version: str, after: int) -> list[Verification]:
    """In that series and those that differ from it only in size, oldest first. Only sweeps with a higher id."""
    where = [
        SERVICE.c.name == series.service,
        VERSION.c.label == version,
        SWEEP.c.verifies,
        SWEEP.c.excluded.is_(None),
        SWEEP.c.id > after,
    ]
    query = (
        sa.select(*SWEEP.c["series_id", "rounds"], *TRIAL.c["sweep_id", "kind", "status", "value", "worker_seconds"])
        .select_from(SWEEPS_WITH_NAMES.join(TRIAL))
        .where(*where)
        .order_by(TRIAL.c.id)
    )
    trials_by_sweep = defaultdict(list)
    for row in transaction.connection().execute(query):
        trials_by_sweep[row.sweep_id].append(row)
    series_of = series_of_sweeps(transaction, where) if trials_by_sweep else {}
    return [
        _verification(trials, own.size)
        for trials in trials_by_sweep.values()
        if (own := series_of[trials[0].series_id]).family == series.family
    ]


def _verification(trials: list[Any], size: float | None) -> Verification:
    rounds = trials[0].rounds
    return Verification(
        sweep=trials[0].sweep_id,
        workers=rounds[0][0],
        size=size,
        values=tuple(row.value for row in trials if row.kind == TrialKind.TIMED and row.status == TrialStatus.OK),
        failed=sum(row.status == TrialStatus.FAILED for row in trials),
        planned_runs=len(rounds),
        worker_seconds=sum(row.worker_seconds or 0 for row in trials),
    )


def failed_workers(transaction: Transaction, sweeps: Collection[int]) -> list[float]:
    """The count of each timed trial of these sweeps that failed."""
    query = sa.select(TRIAL.c.workers).where(
        TRIAL.c.sweep_id.in_(sweeps), TRIAL.c.kind == TrialKind.TIMED, TRIAL.c.status == TrialStatus.FAILED
    )
    return list(transaction.connection().scalars(query))


def latest_environment(transaction: Transaction, experiment: Experiment) -> str | None:
    """That of the latest sweep which was measured on this kind of worker, as far as the settings tell."""

    def kind_of_worker(settings: dict[str, Any]) -> list[object]:
        return [settings["environment"], *(settings["cluster"].get(key) for key in ("threads", "device", "class"))]

    query = (
        sa.select(SERIES.c.environment, SWEEP.c.experiment)
        .select_from(SWEEPS_WITH_NAMES)
        .where(SERVICE.c.name == experiment.service, SERIES.c.experiment == experiment.name)
        .where(SWEEP.c.experiment.is_not(None), SWEEP.c.excluded.is_(None), ~SWEEP.c.verifies)
        .order_by(SWEEP.c.id.desc())
    )
    wanted = kind_of_worker(experiment.stored_copy())
    rows = transaction.connection().execute(query).all()
    return next((str(environment) for environment, settings in rows if kind_of_worker(settings) == wanted), None)
