"""Beginning and ending sweeps."""

import dataclasses
from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from sqlmodel import select

from scalewatch.domain.measured.series import Series
from scalewatch.domain.measured.sweep import Sweep, SweepStatus
from scalewatch.domain.measured.trial import StopReason
from scalewatch.domain.measured.versions import Version
from scalewatch.store.connection.store import Transaction
from scalewatch.store.measurements.versions import add_versions
from scalewatch.store.tables import SeriesRow, ServiceRow, SweepRow


class FitKey(NamedTuple):
    """One version in one series."""

    series: str
    version: int


class SweepKey(NamedTuple):
    id: int
    fit: FitKey


def add_sweeps(transaction: Transaction, sweeps: Sequence[Sweep], status: SweepStatus) -> list[SweepKey]:
    """Store the sweeps, with whichever of their services, versions and series are new."""
    by_service: dict[str, list[Sweep]] = defaultdict(list)
    for sweep in sweeps:
        by_service[sweep.series.service].append(sweep)
    rows: dict[str, SweepRow] = {}
    for name, own in by_service.items():
        service = _service(transaction, name, own[-1].experiment.owner if own[-1].experiment else None)
        versions = add_versions(transaction, service, [sweep.version for sweep in own])
        for series in {sweep.series.id: sweep.series for sweep in own}.values():
            _add_series(transaction, service, series)
        rows |= {sweep.uid: _row(sweep, versions[sweep.version.label], status) for sweep in own}
    ordered = [rows[sweep.uid] for sweep in sweeps]
    transaction.flush()
    transaction.add_all(ordered)
    transaction.flush()
    return [SweepKey(row.id, FitKey(row.series_id, row.version_id)) for row in ordered]


def version_ids(transaction: Transaction, service: str, versions: Sequence[Version]) -> dict[str, int]:
    """Store the versions or their release dates, and give the ids of all the service's versions."""
    return add_versions(transaction, _service(transaction, service, None), versions)


def end_sweep(
    transaction: Transaction, sweep: int, status: SweepStatus, error: str | None, stop: StopReason | None = None
) -> None:
    row = transaction.get_one(SweepRow, sweep)
    row.status, row.error, row.stop, row.finished_at = status, error, stop, datetime.now(UTC)
    transaction.flush()


def _service(transaction: Transaction, name: str, owner: str | None) -> ServiceRow:
    row = transaction.exec(select(ServiceRow).where(ServiceRow.name == name)).first() or ServiceRow(name=name)
    row.owner = owner or row.owner
    transaction.add(row)
    transaction.flush()
    return row


def _add_series(transaction: Transaction, service: ServiceRow, series: Series) -> None:
    if transaction.get(SeriesRow, series.id) is None:
        fields = {key: value for key, value in vars(series).items() if key != "service"}
        transaction.add(SeriesRow(service_id=service.id, **fields))


def _row(sweep: Sweep, version: int, status: SweepStatus) -> SweepRow:
    cluster = sweep.cluster
    return SweepRow(
        uid=sweep.uid,
        series_id=sweep.series.id,
        version_id=version,
        status=status,
        started_at=sweep.started_at,
        experiment=sweep.experiment.stored_copy() if sweep.experiment else None,
        rounds=[list(order) for order in sweep.rounds] if sweep.rounds else None,
        hardware=dataclasses.asdict(cluster.hardware) if cluster else None,
        libraries=cluster.libraries if cluster else None,
        startup_seconds=cluster.startup_seconds if cluster else None,
        code=cluster.code if cluster else None,
    )
