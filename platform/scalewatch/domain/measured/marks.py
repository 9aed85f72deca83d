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
    UNACCEPT = "unaccept"
    """Withdraw an acceptance."""


@dataclass(frozen=True, kw_only=True)
class Mark:
    """`sweep` is set for an exclusion and its undoing. The latest mark on a thing is the one that holds."""

    action: MarkAction
    service: str
    experiment: str
    series: str
    version: str
    sweep: int | None
    reason: str
    marked_at: datetime


def acceptances(marks: Iterable[Mark], series: str) -> dict[str, Mark]:
    """Those that hold in a series, by version."""
    latest = {mark.version: mark for mark in marks if mark.series == series and mark.sweep is None}
    return {version: mark for version, mark in latest.items() if mark.action == MarkAction.ACCEPT}
