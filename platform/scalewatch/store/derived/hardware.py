"""Measured roofs and offloads. Each is kept, and the newest of its kind is the one that counts."""

import sqlalchemy as sa
from pydantic import TypeAdapter
from sqlmodel import col, select

from scalewatch.domain.answers.hardware import MeasuredOffload, Placement, Roofline
from scalewatch.domain.measured.series import Series
from scalewatch.store.connection.store import Transaction
from scalewatch.store.tables import OffloadRow, RooflineRow

_ROOFLINE, _OFFLOAD = TypeAdapter(Roofline), TypeAdapter(MeasuredOffload)


def add_roofline(transaction: Transaction, one: Roofline) -> None:
    names = (one.workloads[0].service, one.workloads[0].experiment) if one.workloads else (None, None)
    record = _ROOFLINE.dump_json(one).decode()
    transaction.add(RooflineRow(environment=one.environment, service=names[0], experiment=names[1], record=record))


def rooflines(transaction: Transaction) -> list[Roofline]:
    """By environment, the newest roofs with the newest place of each workload."""
    newest = sa.select(sa.func.max(RooflineRow.id)).group_by("environment", "service", "experiment")
    found: dict[str, Roofline] = {}
    for row in transaction.exec(
        select(RooflineRow).where(col(RooflineRow.id).in_(newest)).order_by(col(RooflineRow.id))
    ):
        one, before = _ROOFLINE.validate_json(row.record), found.get(row.environment)
        if before:
            merged = {"workloads": before.workloads + one.workloads, "warnings": before.warnings + one.warnings}
            one = Roofline(**{**vars(one), **merged})
        found[row.environment] = one
    return list(found.values())


def placement_of(transaction: Transaction, series: Series) -> Placement | None:
    own = select(RooflineRow.record).filter_by(
        environment=series.environment, service=series.service, experiment=series.experiment
    )
    record = transaction.exec(own.order_by(col(RooflineRow.id).desc()).limit(1)).first()
    return _ROOFLINE.validate_json(record).workloads[0] if record else None


def add_offload(transaction: Transaction, one: MeasuredOffload) -> None:
    record = _OFFLOAD.dump_json(one).decode()
    transaction.add(OffloadRow(service=one.service, experiment=one.experiment, version=one.version, record=record))


def offloads(transaction: Transaction) -> list[MeasuredOffload]:
    """The newest of each version, newest first."""
    newest = sa.select(sa.func.max(OffloadRow.id)).group_by("service", "experiment", "version")
    found = select(OffloadRow.record).where(col(OffloadRow.id).in_(newest)).order_by(col(OffloadRow.id).desc())
    return [_OFFLOAD.validate_json(record) for record in transaction.exec(found)]
