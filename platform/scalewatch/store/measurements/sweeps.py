"""Beginning and ending sweeps."""

import dataclasses
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

from sqlmodel import select

from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.series import Series
from scalewatch.domain.measured.sweep import Sweep, SweepStatus
from scalewatch.domain.measured.trial import StopReason
from scalewatch.domain.measured.versions import Version
from scalewatch.store import forms
from scalewatch.store.connection.bulk import insert_returning_ids
from scalewatch.store.connection.store import Transaction
from scalewatch.store.measurements.names import current_name
from scalewatch.store.measurements.versions import add_versions
from scalewatch.store.table_objects import SWEEP
from scalewatch.store.tables import SeriesRow, ServiceRow, SweepRow


class FitKey(NamedTuple):
    """One version in one series."""

    series: str
    """The series' id."""
    version: int
    """The id of the version's row."""


class SweepKey(NamedTuple):
    """A stored sweep, and the fit that its trials enter."""

    id: int
    fit: FitKey


def add_sweeps(
    transaction: Transaction, sweeps: Sequence[Sweep], status: SweepStatus, known_ids: Mapping[str, int] | None = None
) -> list[SweepKey]:
    """Store the sweeps, with whichever of their services, versions and series are new.

    For sweeps of one service whose versions have just been stored, give what `version_ids` gave as `known_ids`.
    """
    by_service: dict[str, list[Sweep]] = defaultdict(list)
    for sweep in sweeps:
        by_service[sweep.series.service].append(sweep)
    row_by_uid: dict[str, dict[str, Any]] = {}
    for name, service_sweeps in by_service.items():
        latest_experiment = service_sweeps[-1].experiment
        service = _put_service(transaction, name, latest_experiment.owner if latest_experiment else None)
        id_by_label = known_ids or add_versions(transaction, service, [sweep.version for sweep in service_sweeps])
        distinct_series = {sweep.series.id: sweep.series for sweep in service_sweeps}
        for series in distinct_series.values():
            _add_series(transaction, service, series)
        for sweep in service_sweeps:
            row_by_uid[sweep.uid] = _row(sweep, id_by_label[sweep.version.label], status)
    # The rows that the sweeps refer to go first, and the sweeps get their ids in the order given.
    transaction.flush()
    rows = [row_by_uid[sweep.uid] for sweep in sweeps]
    ids = insert_returning_ids(transaction, SWEEP, rows, by="uid")
    return [SweepKey(ids[row["uid"]], FitKey(row["series_id"], row["version_id"])) for row in rows]


def version_ids(transaction: Transaction, service: str, versions: Sequence[Version]) -> dict[str, int]:
    """Store the versions or their release dates, and give the ids of all the service's versions."""
    return add_versions(transaction, _put_service(transaction, service, None), versions)


def promote_sweep(transaction: Transaction, sweep: int) -> None:
    """Make a candidate's sweep its release's. The service must then be settled."""
    transaction.get_one(SweepRow, sweep).candidate = False
    transaction.flush()


def end_sweep(
    transaction: Transaction, sweep: int, status: SweepStatus, error: str | None, stop: StopReason | None = None
) -> None:
    row = transaction.get_one(SweepRow, sweep)
    row.status = status
    row.error = error
    row.stop = stop
    row.finished_at = datetime.now(UTC)
    transaction.flush()


def _put_service(transaction: Transaction, name: str, owner: str | None) -> ServiceRow:
    row = transaction.exec(select(ServiceRow).where(ServiceRow.name == name)).first() or _new_service(transaction, name)
    row.owner = owner or row.owner
    transaction.add(row)
    transaction.flush()
    return row


def _new_service(transaction: Transaction, name: str) -> ServiceRow:
    if (current := current_name(transaction, name)) != name:
        raise InputError(f"The service {name!r} has just been renamed to {current!r}. Try again.")
    return ServiceRow(name=name)


def _add_series(transaction: Transaction, service: ServiceRow, series: Series) -> None:
    if transaction.get(SeriesRow, series.id) is None:
        fields = {key: value for key, value in vars(series).items() if key != "service"}
        transaction.add(SeriesRow(service_id=service.id, **fields))


def _row(sweep: Sweep, version_id: int, status: SweepStatus) -> dict[str, Any]:
    cluster, commit = sweep.cluster, sweep.commit
    return {
        "uid": sweep.uid,
        "series_id": sweep.series.id,
        "version_id": version_id,
        "status": status,
        "candidate": sweep.version.candidate,
        "started_at": sweep.started_at,
        "experiment": sweep.experiment.stored_copy() if sweep.experiment else None,
        "rounds": [list(order) for order in sweep.rounds] if sweep.rounds else None,
        "hardware": dataclasses.asdict(cluster.hardware) if cluster else None,
        "libraries": cluster.libraries if cluster else None,
        "startup_seconds": cluster.startup_seconds if cluster else None,
        "code": cluster.code if cluster else None,
        "commit_hash": commit.hash if commit else None,
        "committed_at": commit.date if commit else None,
        "dirty": commit.dirty if commit else None,
        "experiment_file": sweep.experiment_file,
        "same_code_as": sweep.same_code_as,
        "interleaving": sweep.interleaving,
        "dated": sweep.is_dated,
        "origin": forms.ORIGIN.dump(sweep.origin) if sweep.origin else None,
        "verifies": sweep.goal is not None,
        "is_current": sweep.goal is None,
    }
