"""What a change would buy."""

from dataclasses import dataclass

from scalewatch.domain.answers.explanation import ReplayCheck
from scalewatch.domain.measured.series import Series
from scalewatch.domain.text_enum import TextEnum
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


@dataclass(frozen=True, kw_only=True)
class WhatIf:
    """`limit` is the speedup if the local one were endless, and None where that has no end.

    `break_even` is the local speedup at which the total is 1, and None where none is enough.
    """

    local: float | None
    speedup: float
    limit: float | None
    break_even: float | None
    table: tuple[Step, ...]


@dataclass(frozen=True, kw_only=True)
class Offload(WhatIf):
    """Work that takes the CPU less than `break_even_cpu_time` is quicker left there."""

    verdict: OffloadVerdict
    break_even_cpu_time: float | None


@dataclass(frozen=True, kw_only=True)
class Profile(WhatIf):
    """The local speedup is the worker count. From `serial_dominates` workers on, most of the time is serial."""

    alpha: float
    serial_dominates: float | None


@dataclass(frozen=True, kw_only=True)
class GroupWhatIf(WhatIf):
    """By a replay at `workers`, so a best case. The local speedup is the factor, or else the number of pieces."""

    service: str
    experiment: str
    series: Series
    version: str
    group: str
    workers: int
    seconds_before: float
    seconds_after: float
    next_limit: str
    replay: tuple[ReplayCheck, ...]
    warnings: tuple[CodedWarning, ...]
