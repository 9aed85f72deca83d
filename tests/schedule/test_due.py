from datetime import UTC, datetime, timedelta

import pytest

from scalewatch.domain.measured.scheduling import CronSlot, ScheduledFile
from scalewatch.schedule.due import due_at

BERLIN = ScheduledFile("file", "svc", "job", "30 2 * * *", "Europe/Berlin")


def starts(entry, moment, until, step=timedelta(minutes=10)):
    """When a scheduler that looks at every step would start it."""
    last, found = CronSlot(1, "svc", "job", moment, moment, "complete", None), []
    while (moment := moment + step) < until:
        if due_at(entry, last, moment) <= moment:
            last = CronSlot(1, "svc", "job", moment, moment, "complete", None)
            found.append(f"{moment:%d %H:%M}")
    return found


@pytest.mark.parametrize(
    ("month", "day", "expected"),
    [(3, 28, ["28 01:30", "29 01:00", "30 00:30"]), (10, 24, ["24 00:30", "25 00:30", "26 01:30"])],
)
def test_once_a_night_across_a_change_of_the_clock(month, day, expected):
    first = datetime(2026, month, day, tzinfo=UTC)
    assert starts(BERLIN, first, first + timedelta(days=2, hours=5)) == expected


def test_a_late_start_in_the_repeated_hour_is_not_followed_by_a_second():
    late = datetime(2026, 10, 25, 1, 10, tzinfo=UTC)
    assert starts(BERLIN, late, late + timedelta(hours=25)) == ["26 01:30"]


def test_an_hourly_experiment_runs_in_both_of_the_repeated_hours():
    first = datetime(2026, 10, 24, 23, 30, tzinfo=UTC)
    hourly = ScheduledFile("file", cron="0 * * * *", timezone="Europe/Berlin")
    assert starts(hourly, first, first + timedelta(hours=3)) == ["25 00:00", "25 01:00", "25 02:00"]


def test_a_week_of_downtime_is_one_run():
    first = datetime(2026, 6, 1, 12, tzinfo=UTC)
    assert starts(BERLIN, first, first + timedelta(days=15), timedelta(days=7)) == ["08 12:00", "15 12:00"]


def test_a_wildcard_has_no_time_in_the_skipped_hour():
    first = datetime(2026, 3, 28, 23, 30, tzinfo=UTC)
    half_hourly = ScheduledFile("file", cron="*/30 2 * * *", timezone="Europe/Berlin")
    assert starts(half_hourly, first, first + timedelta(hours=26)) == ["30 00:00", "30 00:30"]
