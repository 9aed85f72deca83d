"""What sweeps recorded beside their times: production settings, start-up, memory and CPU use."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import median

import sqlalchemy as sa

from scalewatch.domain.answers.sizing import ClusterFacts, MemoryFootprint
from scalewatch.domain.config.experiment import Experiment, Production
from scalewatch.domain.measured.series import Series
from scalewatch.domain.measured.sweep import ReferenceSweep, SweepStatus
from scalewatch.domain.measured.trial import TrialKind, TrialStatus
from scalewatch.store.connection.store import Transaction
from scalewatch.store.measurements.trials import trials_of
from scalewatch.store.table_objects import GROUP, SERIES, SERVICE, SWEEP, TRIAL, VERSION

# Dask also counts a slow read from memory as one from disk, so a trace of it is no spill.
_SPILL_SHARE = 0.05


def production_of(transaction: Transaction, series: Series) -> Production:
    """As the experiment's latest sweep had it, since prices are today's whichever version is asked about."""
    found = (
        sa.select(SWEEP.c.experiment)
        .select_from(SWEEP.join(SERIES).join(SERVICE))
        .where(SERVICE.c.name == series.service, SERIES.c.experiment == series.experiment)
        .where(SWEEP.c.experiment.is_not(None))
        .order_by((SERIES.c.environment == series.environment).desc(), SWEEP.c.id.desc())
    )
    copy = transaction.connection().scalar(found.limit(1))
    return Production(**copy["production"]).on(copy["cluster"]["device"]) if copy else Production()


def precedent(transaction: Transaction, experiment: Experiment, size: float | None) -> ReferenceSweep | None:
    """The experiment's latest sweep with a timed trial, at that size if there is one."""
    timed = sa.exists().where(
        TRIAL.c.sweep_id == SWEEP.c.id, TRIAL.c.kind == TrialKind.TIMED, TRIAL.c.status == TrialStatus.OK
    )
    found = (
        sa.select(SWEEP.c.id, SERIES.c.size, SWEEP.c.startup_seconds)
        .select_from(SWEEP.join(SERIES).join(SERVICE))
        .where(SERVICE.c.name == experiment.service, SERIES.c.experiment == experiment.name)
        .where(SERIES.c.mode == experiment.mode, SWEEP.c.experiment.is_not(None), timed)
        .order_by(
            SERIES.c.size.is_not_distinct_from(size).desc(),
            (SWEEP.c.status == SweepStatus.COMPLETE).desc(),
            SWEEP.c.id.desc(),
        )
    )
    if not (sweep := transaction.connection().execute(found.limit(1)).first()):
        return None
    counted = sa.select(TRIAL.c.workers, TRIAL.c.tasks).where(
        TRIAL.c.sweep_id == sweep.id, TRIAL.c.status == TrialStatus.OK
    )
    tasks = {int(workers): number or 0 for workers, number in transaction.connection().execute(counted)}
    return ReferenceSweep(sweep.id, sweep.size, sweep.startup_seconds or 0.0, trials_of(transaction, sweep.id), tasks)


def cluster_facts(transaction: Transaction, sizes: Sequence[Series], version: str) -> ClusterFacts:
    """Start-up and CPU use as the first series had them, and memory over all of them."""
    spills = sa.func.sum(GROUP.c.spill_seconds) > _SPILL_SHARE * sa.func.sum(GROUP.c.compute_seconds)
    spilled = sa.select(spills).where(GROUP.c.trial_id == TRIAL.c.id).scalar_subquery().label("spilled")
    of_trial = (TRIAL.c[name] for name in ("kind", "position", "workers", "wall_seconds", "peak_memory_bytes"))
    busy = (TRIAL.c.host_cpu_share - sa.func.coalesce(TRIAL.c.foreign_cpu_share, 0)).label("busy")
    found = (
        sa.select(SWEEP.c.series_id, SWEEP.c.startup_seconds, SWEEP.c.hardware, spilled, busy, *of_trial)
        .select_from(TRIAL.join(SWEEP).join(VERSION))
        .where(SWEEP.c.series_id.in_([series.id for series in sizes]), VERSION.c.label == version)
        .where(SWEEP.c.hardware.is_not(None), TRIAL.c.status == TrialStatus.OK)
        .order_by(TRIAL.c.id)
    )
    rows = transaction.connection().execute(found).all()
    own = [row for row in rows if row.series_id == sizes[0].id]
    if not own:
        return ClusterFacts()
    size_of = {series.id: series.size for series in sizes}
    peaks = defaultdict(list)
    for row in rows:
        if row.kind == TrialKind.TIMED and row.peak_memory_bytes:
            peaks[row.workers, size_of[row.series_id]].append(row)
    shares = defaultdict(list)
    for row in own:
        if row.kind == TrialKind.TIMED and row.busy is not None and row.hardware["cluster"] == "local":
            shares[row.workers].append(row.busy)
    starts = [row.startup_seconds for row in own if row.startup_seconds is not None]
    first_runs = [row.wall_seconds for row in own if row.kind == TrialKind.WARM_UP and row.position == 1]
    return ClusterFacts(
        startup_seconds=median(starts) if starts else None,
        first_run_seconds=median(first_runs) if first_runs else None,
        worker_memory_bytes=own[-1].hardware["worker_memory_bytes"],
        footprints=tuple(
            MemoryFootprint(
                *point, median(row.peak_memory_bytes for row in at), median(bool(row.spilled) for row in at) > 0.5
            )
            for point, at in peaks.items()
        ),
        host_shares={workers: median(at) for workers, at in shares.items()},
    )
