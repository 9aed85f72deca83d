"""When an experiment is due."""

from collections.abc import Iterator
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from cronsim import CronSim

from scalewatch.domain.measured.scheduling import CronSlot, ScheduledFile, SlotStatus


def times_after(scheduled_file: ScheduledFile, moment: datetime) -> Iterator[datetime]:
    """As Debian's cron: when the clock changes, a fixed time of day comes once, and a wildcard follows the clock."""
    if not scheduled_file.cron:
        return
    local_moment = moment.astimezone(ZoneInfo(scheduled_file.timezone))
    for local_time in CronSim(scheduled_file.cron, local_moment):
        time = local_time.astimezone(UTC)
        if time > moment:
            yield time


def due_at(scheduled_file: ScheduledFile, last: CronSlot | None, listed_at: datetime) -> datetime | None:
    """Counting from the last start, not the last slot, makes all the slots that were missed one."""
    if not scheduled_file.cron:
        return None
    if last is None:
        return listed_at
    if last.status == SlotStatus.INTERRUPTED:
        return last.started_at
    return next(times_after(scheduled_file, last.started_at), None)


def is_overdue(scheduled_file: ScheduledFile, last: CronSlot | None, listed_at: datetime, now: datetime) -> bool:
    """A schedule that is new or was changed cannot have been missed before."""
    due = due_at(scheduled_file, last, listed_at)
    if due is None:
        return False
    waited = now - max(due, listed_at)
    return waited.total_seconds() > scheduled_file.grace
