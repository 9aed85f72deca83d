"""A file of measurements: how to read it, and what it held."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Literal

from scalewatch.domain.measured.series import Metric, Mode
from scalewatch.domain.measured.sweep_trials import SweepTrials
from scalewatch.domain.warning import CodedWarning

DecimalMark = Literal[".", ","]


@dataclass(frozen=True, kw_only=True)
class ReadingOptions:
    """What a file does not say itself. The fields are the command line's reading options.

    None leaves a matter to the file. A service, experiment, version or environment picks that label where the file
    has several, and otherwise sets it.
    """

    service: str | None = None
    experiment: str | None = None
    version: str | None = None
    environment: str | None = None
    size: float | None = None
    """The data size that was measured."""
    released: str | date | None = None
    """The version's release date."""
    candidate: bool = False
    """Whether the version stays out of the release order."""
    workers_column: str | None = None
    """The column, or a tool's parameter, that holds the worker count."""
    value_columns: Sequence[str] = ()
    """Columns of measurements, each a series of its own."""
    repeat_columns: Sequence[str] = ()
    """Columns of measurements that are repeats in one series."""
    group_by: Sequence[str] = ()
    """Columns whose values each mark a series."""
    metric: Metric | None = None
    unit: str | None = None
    """Of the values in the file, such as ms or rows/s."""
    mode: Mode | None = None
    per_worker: bool = False
    """Whether a throughput is that of each worker, and not the total."""
    decimal: DecimalMark | None = None
    sheet: str | None = None
    """The title of a workbook's sheet."""


@dataclass(frozen=True)
class ReadResult:
    """What a file held."""

    sweeps: Sequence[SweepTrials]
    account: str
    """What was read as what, in words that follow "Read FILE as"."""
    warnings: tuple[CodedWarning, ...]
