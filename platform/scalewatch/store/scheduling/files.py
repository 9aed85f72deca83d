"""The files of scheduled folders, as their schedulers last saw them."""

import dataclasses
import json
from collections.abc import Sequence
from datetime import datetime

from sqlmodel import select

from scalewatch.domain.measured.scheduling import ScheduledFile
from scalewatch.store.connection.store import Transaction
from scalewatch.store.tables import EntryRow


def put_scheduled_files(
    transaction: Transaction, folder: str, scheduled_files: Sequence[ScheduledFile], now: datetime
) -> list[datetime]:
    """Make the folder's files these. Gives the time since which each has had its schedule and its fault."""
    rows = {row.key: row for row in transaction.exec(select(EntryRow))}
    keys = [_key(scheduled_file) for scheduled_file in scheduled_files]
    for unlisted_key in rows.keys() - set(keys):
        if rows[unlisted_key].folder == folder:
            transaction.delete(rows[unlisted_key])
    for key, scheduled_file in zip(keys, scheduled_files, strict=True):
        row = rows.get(key)
        if row is None:
            rows[key] = EntryRow(key=key, folder=folder, listed_at=now, **vars(scheduled_file))
            transaction.add(rows[key])
            continue
        if row.cron != scheduled_file.cron or row.fault != scheduled_file.fault:
            row.listed_at = now
        row.sqlmodel_update({**vars(scheduled_file), "folder": folder})
    transaction.flush()
    return [rows[key].listed_at for key in keys]


def stored_scheduled_files(transaction: Transaction) -> list[tuple[ScheduledFile, datetime]]:
    """Of all folders, each with the time since which it has had its schedule and its fault."""
    return [(_scheduled_file(row), row.listed_at) for row in transaction.exec(select(EntryRow))]


def _key(scheduled_file: ScheduledFile) -> str:
    if scheduled_file.service:
        return json.dumps([scheduled_file.service, scheduled_file.experiment])
    return json.dumps(scheduled_file.file)


def _scheduled_file(row: EntryRow) -> ScheduledFile:
    return ScheduledFile(**{field.name: getattr(row, field.name) for field in dataclasses.fields(ScheduledFile)})
