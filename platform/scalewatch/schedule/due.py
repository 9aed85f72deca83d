"""When an experiment is due."""

from collections.abc import Iterator
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from cronsim import CronSim

from scalewatch.domain.measured.scheduling import CronSlot, ScheduledFile, SlotStatus


def times_after(entry: ScheduledFile, moment: datetime) -> Iterator[datetime]:
    """As Debian's cron: a time that a clock change skips comes right after it, and one that it repeats comes once."""
    if entry.cron:
        times = (time.astimezone(UTC) for time in CronSim(entry.cron, moment.astimezone(ZoneInfo(entry.timezone))))
        yield from (time for time in times if time > moment)


def due_at(entry: ScheduledFile, last: CronSlot | None, listed_at: datetime) -> datetime | None:
    """Counting from the last start, not the last slot, makes all the slots that were missed one."""
    if not entry.cron:
        return None
    if last is None:
        return listed_at
    return last.started_at if last.status == SlotStatus.INTERRUPTED else next(times_after(entry, last.started_at), None)


def is_overdue(entry: ScheduledFile, last: CronSlot | None, listed_at: datetime, now: datetime) -> bool:
    """A schedule that is new or was changed cannot have been missed before."""
    due = due_at(entry, last, listed_at)
    return due is not None and (now - max(due, listed_at)).total_seconds() > entry.grace
