"""A file of measurements: how to read it, and what it held."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Literal

from scalewatch.domain.measurements import Floats, Ints
from scalewatch.domain.series import Metric, Mode, Series
from scalewatch.domain.versions import Version
from scalewatch.domain.warning import CodedWarning

# What an export keeps of a trial beside its value, so that warnings and overheads survive it.
EXTRAS = ("tasks", "scheduler_cpu_seconds", "host_cpu_share", "cpu_wait_share")


@dataclass(frozen=True, kw_only=True)
class ReadingOptions:
    """What a file does not say itself. The fields are the command line's reading options."""

    service: str | None = None
    experiment: str | None = None
    version: str | None = None
    environment: str | None = None
    size: float | None = None
    released: str | date | None = None
    candidate: bool = False
    workers_column: str | None = None
    value_columns: Sequence[str] = ()
    repeat_columns: Sequence[str] = ()
    group_by: Sequence[str] = ()
    metric: Metric | None = None
    unit: str | None = None
    mode: Mode | None = None
    per_worker: bool = False
    decimal: Literal[".", ","] | None = None
    sheet: str | None = None

    def __post_init__(self) -> None:
        # One name on its own would be taken letter by letter.
        for name in ("value_columns", "repeat_columns", "group_by"):
            if isinstance(getattr(self, name), str):
                object.__setattr__(self, name, [getattr(self, name)])


@dataclass(frozen=True, eq=False)
class FileSweep:
    """One sweep as a file holds it. Values are seconds or total throughput; extras are NaN where unknown."""

    series: Series
    version: Version
    workers: Floats
    values: Floats
    rounds: Ints
    label: str = ""
    measured_at: datetime | None = None
    extras: Mapping[str, Floats] = field(default_factory=dict)


@dataclass(frozen=True)
class Reading:
    """`account` says what was read as what."""

    sweeps: Sequence[FileSweep]
    account: str
    warnings: tuple[CodedWarning, ...]
