"""Deleting sweeps, and all that would be left pointing at them."""

from collections.abc import Collection
from dataclasses import replace

import sqlalchemy as sa
from sqlmodel import col, select

from scalewatch.domain.answers.explanation import TraceSummary
from scalewatch.domain.measured.marks import MarkAction
from scalewatch.store import forms
from scalewatch.store.connection.store import Transaction
from scalewatch.store.table_objects import DRIFT, FIT, GROUP, MARK, SERIES, SERVICE, SWEEP, TASK, TRIAL, VERSION
from scalewatch.store.tables import SummaryRow
from scalewatch.store.upkeep.services import TABLES_BY_NAME

# A statement takes only so many values.
_SWEEPS_AT_ONCE = 500
# Of a mark: whether its series still has a sweep of its version.
_HAS_SWEEP = sa.exists().where(SWEEP.c.series_id == MARK.c.series_id, SWEEP.c.version_id == MARK.c.version_id)


def delete_sweeps(transaction: Transaction, service: str, sweeps: Collection[int]) -> None:
    """A version or a series goes with its last sweep. What stays of the service must then be settled."""
    connection = transaction.connection()
    service_id = connection.scalar(sa.select(SERVICE.c.id).where(SERVICE.c.name == service))
    ids = list(sweeps)
    touched_versions: set[int] = set()
    for first in range(0, len(ids), _SWEEPS_AT_ONCE):
        batch = ids[first : first + _SWEEPS_AT_ONCE]
        touched_versions.update(connection.scalars(sa.select(SWEEP.c.version_id).where(SWEEP.c.id.in_(batch))))
        _delete_with_trials(transaction, batch)

    own_series = sa.select(SERIES.c.id).where(SERIES.c.service_id == service_id)
    _move_mutes(transaction, own_series)
    connection.execute(sa.delete(MARK).where(MARK.c.series_id.in_(own_series), ~_HAS_SWEEP))
    for version_id in sorted(touched_versions):
        if not connection.scalar(sa.select(SWEEP.c.id).where(SWEEP.c.version_id == version_id).limit(1)):
            _delete_version(transaction, service, version_id)
    is_empty = ~sa.exists().where(SWEEP.c.series_id == SERIES.c.id)
    connection.execute(sa.delete(SERIES).where(SERIES.c.service_id == service_id, is_empty))
    connection.execute(sa.delete(DRIFT).where(DRIFT.c.service_id == service_id))


def delete_service(transaction: Transaction, service: str) -> None:
    """What is left of it once its sweeps are gone."""
    connection = transaction.connection()
    service_id = sa.select(SERVICE.c.id).where(SERVICE.c.name == service).scalar_subquery()
    connection.execute(sa.delete(VERSION).where(VERSION.c.service_id == service_id))
    connection.execute(sa.delete(SERVICE).where(SERVICE.c.name == service))
    for table in TABLES_BY_NAME:
        connection.execute(sa.delete(table).where(table.c.service == service))


def _delete_with_trials(transaction: Transaction, sweeps: Collection[int]) -> None:
    connection = transaction.connection()
    trials = sa.select(TRIAL.c.id).where(TRIAL.c.sweep_id.in_(sweeps))
    _forget_in_summaries(transaction, sweeps, set(connection.scalars(trials)))
    for table in (TASK, GROUP):
        connection.execute(sa.delete(table).where(table.c.trial_id.in_(trials)))
    for table in (TRIAL, MARK):
        connection.execute(sa.delete(table).where(table.c.sweep_id.in_(sweeps)))
    fits = sa.select(*SWEEP.c["series_id", "version_id"]).where(SWEEP.c.id.in_(sweeps))
    connection.execute(sa.delete(FIT).where(sa.tuple_(*FIT.c["series_id", "version_id"]).in_(fits)))
    connection.execute(sa.delete(SWEEP).where(SWEEP.c.id.in_(sweeps)))


def _forget_in_summaries(transaction: Transaction, sweeps: Collection[int], trials: set[int]) -> None:
    """What pruning kept of these trials. SQLite may give their ids to later ones."""
    series = sa.select(SWEEP.c.series_id).where(SWEEP.c.id.in_(sweeps))
    for row in transaction.exec(select(SummaryRow).where(col(SummaryRow.series_id).in_(series))).all():
        stored = forms.TRACE_SUMMARY.load(row.record)
        rests_on_them = any(at_count.trial in trials for at_count in stored.by_workers)
        accounts = tuple(account for account in stored.accounts if account.trial not in trials)
        summary = TraceSummary(accounts=accounts) if rests_on_them else replace(stored, accounts=accounts)
        if not (summary.accounts or any(at_count.trial for at_count in summary.by_workers)):
            transaction.delete(row)
        elif summary != stored:
            row.record = forms.TRACE_SUMMARY.dump(summary)
    transaction.flush()


def _move_mutes(transaction: Transaction, series: sa.Select[tuple[str]]) -> None:
    """A mute is of the whole series, and outlasts the version that it was noted at."""
    of_same_series = SWEEP.c.series_id == MARK.c.series_id
    another_version = sa.select(sa.func.max(SWEEP.c.version_id)).where(of_same_series).scalar_subquery()
    transaction.connection().execute(
        sa.update(MARK)
        .where(MARK.c.series_id.in_(series), MARK.c.action.in_([MarkAction.MUTE, MarkAction.UNMUTE]))
        .where(~_HAS_SWEEP, sa.exists().where(of_same_series))
        .values(version_id=another_version)
    )


def _delete_version(transaction: Transaction, service: str, version_id: int) -> None:
    """Those that grew from it now grow from its own predecessor."""
    connection = transaction.connection()
    version = connection.execute(sa.select(VERSION).where(VERSION.c.id == version_id)).one()
    of_service = VERSION.c.service_id == version.service_id
    children = sa.update(VERSION).where(of_service, VERSION.c.grew_from == version.label)
    connection.execute(children.values(grew_from=version.grew_from))
    is_twin = (SWEEP.c.same_code_as == version.label) & SWEEP.c.version_id.in_(
        sa.select(VERSION.c.id).where(of_service)
    )
    connection.execute(sa.update(SWEEP).where(is_twin).values(same_code_as=None))
    for table in TABLES_BY_NAME:
        if "version" in table.c:
            connection.execute(sa.delete(table).filter_by(service=service, version=version.label))
    connection.execute(sa.delete(VERSION).where(VERSION.c.id == version_id))
