"""Setting a sweep aside, taking it back, and accepting a change."""

from scalewatch.api.answers.derive import refit
from scalewatch.api.answers.drift import keep_drift
from scalewatch.api.results import Results
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.config.names import checked_reason
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.marks import Mark, MarkAction, acceptances
from scalewatch.store.connection.store import Store, Transaction
from scalewatch.store.measurements.marks import ListedSweep, add_mark, listed_sweeps, marks_of


def set_excluded(
    store: Store, selection: Selection, sweep: int | None, every: bool, reason: str, excluded: bool
) -> Results[Mark]:
    reason = checked_reason(reason)
    if sweep is None and not (selection.service and selection.version):
        raise InputError("Name the sweep: give the service and --version, or --sweep.")
    if sweep is not None and not 0 < sweep < 2**31:
        raise InputError(f"There is no sweep {sweep}.")
    with store.writing() as transaction:
        named = listed_sweeps(transaction, selection, sweep)
        chosen = [one for one in named if one.excluded != excluded]
        if not named:
            raise InputError(f"There is no sweep {sweep}{' of that service and version' if selection.service else ''}.")
        if not chosen:
            raise InputError(f"Sweep {named[-1].id} is {'already' if excluded else 'not'} excluded.")
        if len(chosen) > 1 and not every:
            lines = [
                f"  {s.id}: {s.started_at:%Y-%m-%d %H:%M} UTC, {s.series.experiment}, series {s.series.id}"
                for s in chosen
            ]
            raise InputError("\n".join(["Several sweeps fit. Choose one with --sweep, or give --all.", *lines[-30:]]))
        marks = Results(
            _mark(transaction, MarkAction.EXCLUDE if excluded else MarkAction.INCLUDE, one, one.id, reason)
            for one in chosen
        )
        refit(transaction, list({one.key for one in chosen}))
        keep_drift(transaction, {one.series.service for one in chosen})
    return marks


def set_accepted(store: Store, selection: Selection, reason: str, accepted: bool) -> Results[Mark]:
    """In every series of the selection that has the version."""
    reason = checked_reason(reason)
    with store.writing() as transaction:
        chosen = list({one.key: one for one in listed_sweeps(transaction, selection)}.values())
        if not accepted:
            marks = marks_of(transaction, chosen[0].series.service)
            chosen = [one for one in chosen if one.version.label in acceptances(marks, one.series.id)]
        if not chosen:
            raise InputError(f"Version {selection.version} has not been accepted.")
        made = Results(
            _mark(transaction, MarkAction.ACCEPT if accepted else MarkAction.UNACCEPT, one, None, reason)
            for one in chosen
        )
        keep_drift(transaction, {one.series.service for one in chosen})
    return made


def _mark(transaction: Transaction, action: MarkAction, of: ListedSweep, sweep: int | None, reason: str) -> Mark:
    return Mark(
        action=action,
        service=of.series.service,
        experiment=of.series.experiment,
        series=of.series.id,
        version=of.version.label,
        sweep=sweep,
        reason=reason,
        marked_at=add_mark(transaction, action, of.key, sweep, reason),
    )
