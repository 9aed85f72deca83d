"""Measured roofs and offloads. Each is kept, and the newest of its kind is the one that counts."""

import dataclasses

import sqlalchemy as sa
from sqlmodel import col, select

from scalewatch.domain.answers.hardware import MeasuredOffload, Placement, Roofline
from scalewatch.domain.measured.series import Series
from scalewatch.store import forms
from scalewatch.store.connection.store import Transaction
from scalewatch.store.tables import OffloadRow, RooflineRow


def add_roofline(transaction: Transaction, roofline: Roofline) -> None:
    row = RooflineRow(environment=roofline.environment, record=forms.ROOFLINE.dump(roofline))
    if roofline.workloads:
        workload = roofline.workloads[0]
        row.service, row.experiment = workload.service, workload.experiment
    transaction.add(row)


def rooflines(transaction: Transaction) -> list[Roofline]:
    """By environment, the newest roofs with the newest place of each workload."""
    newest_ids = sa.select(sa.func.max(RooflineRow.id)).group_by("environment", "service", "experiment")
    query = select(RooflineRow).where(col(RooflineRow.id).in_(newest_ids)).order_by(col(RooflineRow.id))
    by_environment: dict[str, Roofline] = {}
    for row in transaction.exec(query):
        roofline = forms.ROOFLINE.load(row.record)
        if earlier := by_environment.get(row.environment):
            roofline = dataclasses.replace(
                roofline,
                workloads=earlier.workloads + roofline.workloads,
                warnings=earlier.warnings + roofline.warnings,
            )
        by_environment[row.environment] = roofline
    return list(by_environment.values())


def placement_of(transaction: Transaction, series: Series) -> Placement | None:
    query = select(RooflineRow.record).filter_by(
        environment=series.environment, service=series.service, experiment=series.experiment
    )
    record = transaction.exec(query.order_by(col(RooflineRow.id).desc()).limit(1)).first()
    return forms.ROOFLINE.load(record).workloads[0] if record else None


def add_offload(transaction: Transaction, offload: MeasuredOffload) -> None:
    record = forms.OFFLOAD.dump(offload)
    transaction.add(
        OffloadRow(service=offload.service, experiment=offload.experiment, version=offload.version, record=record)
    )


def offloads(transaction: Transaction) -> list[MeasuredOffload]:
    """The newest of each version, newest first."""
    newest_ids = sa.select(sa.func.max(OffloadRow.id)).group_by("service", "experiment", "version")
    query = select(OffloadRow.record).where(col(OffloadRow.id).in_(newest_ids)).order_by(col(OffloadRow.id).desc())
    return [forms.OFFLOAD.load(record) for record in transaction.exec(query)]
