"""People's decisions about sweeps and changes. They are only ever added to."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from scalewatch.domain.text_enum import TextEnum


class MarkAction(TextEnum):
    """A decision, or its undoing."""

    EXCLUDE = "exclude"
    """Set a sweep aside."""
    INCLUDE = "include"
    """Take an excluded sweep back."""
    ACCEPT = "accept"
    """Accept a version's change for the worse."""
    ACCEPT_MACHINE = "accept-machine"
    """Accept it, as a change of the machine and not of the code."""
    UNACCEPT = "unaccept"
    """Withdraw an acceptance."""
    MUTE = "mute"
    """Take a series out of the status, the gate and the alerts."""
    UNMUTE = "unmute"


_ACCEPTING = (MarkAction.ACCEPT, MarkAction.ACCEPT_MACHINE)


@dataclass(frozen=True, kw_only=True)
class Mark:
    """A decision. The latest mark on a thing is the one that holds."""

    action: MarkAction
    service: str
    experiment: str
    series: str
    """The series' id."""
    version: str
    """Of a mark on the whole series, its latest at the time."""
    sweep: int | None
    """The sweep's id for an exclusion and its undoing, and for a change of the machine within a version. Else None."""
    reason: str
    marked_at: datetime
    marked_by: str | None = None
    """The user's name. None for a mark from before that was recorded."""

    def covers(self, measured_at: datetime | None) -> bool:
        """A decision covers only what had been measured when it was made."""
        return measured_at is None or measured_at <= self.marked_at


def acceptances(marks: Iterable[Mark], series: str) -> dict[str, Mark]:
    """Those that hold in a series, by version. Give the marks oldest first."""
    return _standing(mark for mark in marks if mark.series == series and mark.sweep is None)


def machine_acceptances(marks: Iterable[Mark], series: str) -> dict[str, Mark]:
    """Likewise, those of changes between a version's own sweeps. They leave what its code did as it is."""
    own = (mark for mark in marks if mark.series == series)
    return _standing(mark for mark in own if mark.sweep is not None or mark.action == MarkAction.UNACCEPT)


def _standing(marks: Iterable[Mark]) -> dict[str, Mark]:
    latest = {mark.version: mark for mark in marks if mark.action in (*_ACCEPTING, MarkAction.UNACCEPT)}
    return {version: mark for version, mark in latest.items() if mark.action in _ACCEPTING}


def muted_reasons(marks: Iterable[Mark]) -> dict[str, str]:
    """By the id of each series that is muted. Give the marks oldest first."""
    latest = {mark.series: mark for mark in marks if mark.action in (MarkAction.MUTE, MarkAction.UNMUTE)}
    return {series: mark.reason for series, mark in latest.items() if mark.action == MarkAction.MUTE}
