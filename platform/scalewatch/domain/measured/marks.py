"""People's decisions about sweeps and changes. They are only ever added to."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

MarkAction = Literal["exclude", "include", "accept", "unaccept"]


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
    return {version: mark for version, mark in latest.items() if mark.action == "accept"}
