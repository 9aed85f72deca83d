"""What a change would buy."""

from dataclasses import dataclass

from scalewatch.domain.answers.explanation import ReplayCheck
from scalewatch.domain.measured.series import Series
from scalewatch.domain.text_enum import TextEnum
from scalewatch.domain.viewable import Viewable
from scalewatch.domain.warning import CodedWarning


class OffloadVerdict(TextEnum):
    """Whether moving the work to a GPU pays."""

    WORTHWHILE = "worthwhile"
    MARGINAL = "marginal"
    NOT_WORTHWHILE = "not worthwhile"


@dataclass(frozen=True)
class Step:
    """The total speedup that a local one gives."""

    local: float
    total: float


@dataclass(frozen=True, kw_only=True, repr=False)
class WhatIf(Viewable):
    """What making one part faster does to the whole."""

    local: float | None
    """The speedup of the part that changes."""
    speedup: float
    """That of the whole."""
    limit: float | None
    """The speedup if the local one were endless; None where that has no end."""
    break_even: float | None
    """The local speedup at which the total is 1; None where none is enough."""
    table: tuple[Step, ...]
    """By rising local speedup."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Offload(WhatIf):
    """The local speedup is the device's, on work that moves there whole."""

    verdict: OffloadVerdict
    break_even_cpu_time: float | None
    """Work that takes the CPU less than this is quicker left there; None where the device is no faster."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Profile(WhatIf):
    """The local speedup is the worker count."""

    alpha: float
    """The serial share of a single worker's time."""
    serial_dominates: float | None
    """The count from which most of the time is serial; None where alpha is 0."""


@dataclass(frozen=True, kw_only=True, repr=False)
class GroupWhatIf(WhatIf):
    """By a replay at `workers`, so a best case. The local speedup is the factor, or else the number of pieces."""

    service: str
    experiment: str
    series: Series
    version: str
    group: str
    """The group of tasks that is made faster, or split."""
    workers: int
    seconds_before: float
    """The wall time of the replay as it was measured."""
    seconds_after: float
    """That with the change."""
    next_limit: str
    """In words, what holds the run back after the change."""
    replay: tuple[ReplayCheck, ...]
    """How near the replay comes to the measurements."""
    warnings: tuple[CodedWarning, ...]
