"""A service's name, wherever it stands."""

import dataclasses
import json

import sqlalchemy as sa
from sqlmodel import select

from scalewatch.domain.config.names import name_fault
from scalewatch.domain.measured.scheduling import ScheduledFile
from scalewatch.store import forms
from scalewatch.store.connection.store import Transaction
from scalewatch.store.measurements.selection import unknown_service
from scalewatch.store.table_objects import ALERT, ENTRY, FORMER_NAME, LEASE, SERVICE
from scalewatch.store.tables import OffloadRow, RooflineRow, Row

# Found by their column, so that a new table is renamed and deleted with its service. A lease ends by itself.
TABLES_BY_NAME = [table for table in Row.metadata.sorted_tables if "service" in table.c and table is not LEASE]


def stored_names(transaction: Transaction) -> list[str]:
    """Also of services that have no sweep, but only a verdict on offloading, say, or a failed night."""
    query = sa.union(sa.select(SERVICE.c.name), *(sa.select(table.c.service) for table in TABLES_BY_NAME))
    return sorted(filter(None, transaction.connection().scalars(query)))


def check_stored(transaction: Transaction, service: str) -> None:
    names = stored_names(transaction)
    if name_fault(service) or service not in names:
        raise unknown_service(transaction, service, names)


def rename_service(transaction: Transaction, old: str, new: str) -> None:
    """Its series keep their ids. The service must then be settled."""
    connection = transaction.connection()
    _rename_in_records(transaction, old, new)
    _rename_in_keys(transaction, old, new)
    connection.execute(sa.update(SERVICE).where(SERVICE.c.name == old).values(name=new))
    for table in TABLES_BY_NAME:
        connection.execute(sa.update(table).where(table.c.service == old).values(service=new))
    connection.execute(sa.delete(FORMER_NAME).where(FORMER_NAME.c.name == new))
    connection.execute(sa.insert(FORMER_NAME).values(name=old, service=new))


def _rename_in_records(transaction: Transaction, old: str, new: str) -> None:
    for offload_row in transaction.exec(select(OffloadRow).filter_by(service=old)):
        offload = forms.OFFLOAD.load(offload_row.record)
        offload_row.record = forms.OFFLOAD.dump(dataclasses.replace(offload, service=new))
    for roofline_row in transaction.exec(select(RooflineRow).filter_by(service=old)):
        roofline = forms.ROOFLINE.load(roofline_row.record)
        workloads = tuple(dataclasses.replace(workload, service=new) for workload in roofline.workloads)
        roofline_row.record = forms.ROOFLINE.dump(dataclasses.replace(roofline, workloads=workloads))
    transaction.flush()


def _rename_in_keys(transaction: Transaction, old: str, new: str) -> None:
    """Else a scheduled file would seem new, and a failure that was told would be told again."""
    connection = transaction.connection()
    for key, experiment in connection.execute(sa.select(*ENTRY.c["key", "experiment"]).filter_by(service=old)).all():
        connection.execute(sa.update(ENTRY).filter_by(key=key).values(key=json.dumps([new, experiment])))
    for alert in connection.execute(sa.select(*ALERT.c["id", "subject", "experiment"]).filter_by(service=old)).all():
        old_title, new_title = (ScheduledFile("", name, alert.experiment).title for name in (old, new))
        if alert.subject.endswith(f" {old_title}"):
            subject = alert.subject.removesuffix(old_title) + new_title
            connection.execute(sa.update(ALERT).filter_by(id=alert.id).values(subject=subject))
