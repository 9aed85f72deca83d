"""A file of measurements: how to read it, and what it held."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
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
    """The title of a workbook's sheet, or the number or heading of a table in Markdown."""
    latency_column: str | None = None
    """The column of latencies that stand beside the measurements."""
    format: str | None = None
    """Which reader takes the files."""
    workers_pattern: str | None = None
    """A regular expression whose group is the worker count, in a log or else in its file's name."""
    value_pattern: str | None = None
    """A regular expression whose group is a measurement in a log."""

    def as_flags(self) -> list[str]:
        """Those that are given, as on the command line."""
        flags = []
        for option in fields(self):
            flag, value = flag_of(option.name), getattr(self, option.name)
            if value is True:
                flags.append(flag)
            elif isinstance(value, list | tuple):
                flags += [word for each in value for word in (flag, each)]
            elif value is not None and value is not False:
                flags += [flag, str(value)]
        return flags


def flag_of(option: str) -> str:
    return f"--{option.replace('_', '-').replace('columns', 'column')}"


@dataclass(frozen=True)
class ReadResult:
    """What a file held."""

    sweeps: Sequence[SweepTrials]
    account: str
    """What was read as what, in words that follow "Read FILE as"."""
    warnings: tuple[CodedWarning, ...]
