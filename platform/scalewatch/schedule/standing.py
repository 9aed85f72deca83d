"""Where an experiment stands, from its schedule, its last slot and its last sweep."""

import dataclasses
from datetime import datetime

from scalewatch.domain.measured.scheduling import (
    CronSlot,
    ExperimentState,
    ExperimentStatus,
    LastSweep,
    ScheduledFile,
    SlotStatus,
)
from scalewatch.domain.measured.sweep import SweepStatus
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.schedule.due import due_at, is_overdue

_TROUBLED_STATES = (ExperimentState.INVALID, ExperimentState.FAILED, ExperimentState.OVERDUE)
# Ending in any other way leaves an experiment OK.
_STATE_OF_SLOT = {
    SlotStatus.FAILED: ExperimentState.FAILED,
    SlotStatus.INTERRUPTED: ExperimentState.INTERRUPTED,
}
_STATE_OF_SWEEP = {
    SweepStatus.FAILED: ExperimentState.FAILED,
    SweepStatus.INTERRUPTED: ExperimentState.INTERRUPTED,
}


def scheduled_standing(
    scheduled_file: ScheduledFile,
    *,
    listed_at: datetime,
    slot: CronSlot | None,
    sweep: LastSweep | None,
    undelivered_alerts: int,
    now: datetime,
) -> ExperimentStatus:
    """Of a file in a scheduled folder, which has had its schedule since `listed_at`."""
    due = due_at(scheduled_file, slot, listed_at)
    overdue = is_overdue(scheduled_file, slot, listed_at, now)
    state, error = _state(scheduled_file.fault, slot, sweep, overdue)
    status = ExperimentStatus(
        service=scheduled_file.service,
        experiment=scheduled_file.experiment,
        state=state,
        trouble=_is_trouble(state, sweep) or undelivered_alerts > 0,
        file=scheduled_file.file,
        next_due=due,
        error=error,
        undelivered_alerts=undelivered_alerts,
        warnings=(_stale_warning(due),) if overdue and due else (),
    )
    return _with_sweep(status, sweep) if sweep else status


def unscheduled_standing(sweep: LastSweep) -> ExperimentStatus:
    """Of an experiment that is only run by hand."""
    state, error = _state(fault=None, slot=None, sweep=sweep, overdue=False)
    status = ExperimentStatus(
        service=sweep.series.service,
        experiment=sweep.series.experiment,
        state=state,
        trouble=_is_trouble(state, sweep),
        error=error,
    )
    return _with_sweep(status, sweep)


def as_muted(status: ExperimentStatus, reason: str | None) -> ExperimentStatus:
    return status if reason is None else dataclasses.replace(status, muted=reason, trouble=False, warnings=())


def _state(
    fault: str | None, slot: CronSlot | None, sweep: LastSweep | None, overdue: bool
) -> tuple[ExperimentState, str | None]:
    """With the error that goes with it."""
    if fault:
        return ExperimentState.INVALID, fault
    if (slot and slot.status == SlotStatus.RUNNING) or (sweep and sweep.status == SweepStatus.RUNNING):
        return ExperimentState.RUNNING, None
    state, error = _latest_outcome(slot, sweep)
    if overdue and state != ExperimentState.FAILED:
        return ExperimentState.OVERDUE, None
    return state, error


def _latest_outcome(slot: CronSlot | None, sweep: LastSweep | None) -> tuple[ExperimentState, str | None]:
    """A slot can fail before it has a sweep, and a sweep by hand can follow a failed slot."""
    if slot and slot.status != SlotStatus.SKIPPED and (not sweep or slot.started_at > sweep.started_at):
        if slot.status in _STATE_OF_SLOT:
            return _STATE_OF_SLOT[slot.status], slot.error
    elif sweep and sweep.status in _STATE_OF_SWEEP:
        return _STATE_OF_SWEEP[sweep.status], sweep.error
    return ExperimentState.OK, None


def _is_trouble(state: ExperimentState, sweep: LastSweep | None) -> bool:
    if state == ExperimentState.INTERRUPTED:
        # A sweep that somebody stopped on purpose is no trouble.
        return sweep is not None and sweep.died
    return state in _TROUBLED_STATES


def _stale_warning(due: datetime) -> CodedWarning:
    message = f"It has been due since {due:%Y-%m-%d %H:%M} UTC, so its numbers may be out of date."
    return CodedWarning(WarningCode.STALE, message, "Check that `scalewatch schedule` runs, and keeps up.")


def _with_sweep(status: ExperimentStatus, sweep: LastSweep) -> ExperimentStatus:
    return dataclasses.replace(
        status,
        sweep=sweep.id,
        series=sweep.series,
        version=sweep.version,
        trials=sweep.trials,
        planned_trials=sweep.planned_trials,
        started_at=sweep.started_at,
        finished_at=sweep.finished_at,
        measured_at=sweep.measured_at,
    )
