"""A file of measurements: how to read it, and what it held."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Literal

from scalewatch.domain.json_values import as_list
from scalewatch.domain.measured.series import Metric, Mode
from scalewatch.domain.measured.sweep_trials import SweepTrials
from scalewatch.domain.warning import CodedWarning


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
            object.__setattr__(self, name, as_list(getattr(self, name)))


@dataclass(frozen=True)
class ReadResult:
    """`account` says what was read as what."""

    sweeps: Sequence[SweepTrials]
    account: str
    warnings: tuple[CodedWarning, ...]
