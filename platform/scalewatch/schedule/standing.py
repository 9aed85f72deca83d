"""Where an experiment stands, from its schedule, its last slot and its last sweep."""

from datetime import datetime
from typing import Any

from scalewatch.domain.measured.scheduling import (
    CronSlot,
    ExperimentState,
    ExperimentStatus,
    LastSweep,
    ScheduledFile,
    SlotStatus,
)
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.schedule.due import due_at, is_overdue


def standing(
    listed: tuple[ScheduledFile, datetime] | None,
    slot: CronSlot | None,
    sweep: LastSweep | None,
    undelivered: int,
    now: datetime,
) -> ExperimentStatus:
    """`listed` is its entry in a scheduled folder, with the time when that was first seen."""
    entry = listed[0] if listed else None
    overdue = bool(listed and is_overdue(listed[0], slot, listed[1], now))
    state, error = _state(entry, slot if entry else None, sweep, overdue)
    of_sweep: dict[str, Any] = {}
    if sweep:
        shared = ("series", "version", "trials", "started_at", "measured_at")
        of_sweep = {"sweep": sweep.id, **{name: getattr(sweep, name) for name in shared}}
    due = listed and due_at(listed[0], slot, listed[1])
    warnings = []
    if overdue and due:
        message = f"It has been due since {due:%Y-%m-%d %H:%M} UTC, so its numbers may be out of date."
        warnings.append(
            CodedWarning(WarningCode.STALE, message, "Check that `scalewatch schedule` runs, and keeps up.")
        )
    # A sweep that somebody stopped on purpose is no trouble.
    unnoticed = state == ExperimentState.INTERRUPTED and bool(sweep and sweep.died)
    return ExperimentStatus(
        service=entry.service if entry else sweep.series.service if sweep else None,
        experiment=entry.experiment if entry else sweep.series.experiment if sweep else None,
        state=state,
        trouble=state in (ExperimentState.INVALID, ExperimentState.FAILED, ExperimentState.OVERDUE)
        or unnoticed
        or undelivered > 0,
        file=entry.file if entry else None,
        next_due=due or None,
        error=error,
        undelivered_alerts=undelivered,
        warnings=tuple(warnings),
        **of_sweep,
    )


def _state(
    entry: ScheduledFile | None, slot: CronSlot | None, sweep: LastSweep | None, overdue: bool
) -> tuple[ExperimentState, str | None]:
    if entry and entry.fault:
        return ExperimentState.INVALID, entry.fault
    if any(one and one.status == SlotStatus.RUNNING for one in (slot, sweep)):
        return ExperimentState.RUNNING, None
    # A slot can fail before it has a sweep, and a sweep by hand can follow a failed slot.
    latest = (
        slot
        if slot and slot.status != SlotStatus.SKIPPED and (not sweep or slot.started_at > sweep.started_at)
        else sweep
    )
    if latest and latest.status == SlotStatus.FAILED:
        return ExperimentState.FAILED, latest.error
    if overdue:
        return ExperimentState.OVERDUE, None
    return (
        (ExperimentState.INTERRUPTED, latest.error)
        if latest and latest.status == SlotStatus.INTERRUPTED
        else (ExperimentState.OK, None)
    )
