"""A sweep while its file is being read."""

import math
from array import array
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, Self

from scalewatch.domain.config.names import checked_name
from scalewatch.domain.config.secrets import masked
from scalewatch.domain.measured.series import WORKER, Metric, Mode
from scalewatch.domain.text_enum import TextEnum

# The names that a file's columns or the reading options may give a sweep.
LABELS = ("service", "experiment", "version", "environment")
# A longer run of digits may be infinite as a float.
_LARGEST_SIZE = 1e300


class Standing(TextEnum):
    """How far the file says what a sweep's numbers are."""

    GUESSED = "guessed"
    """From names, so numbers that disagree raise a question."""
    PLAIN = "plain"
    """In the plainest words, so numbers that disagree raise a warning."""
    CERTAIN = "certain"


@dataclass(eq=False, kw_only=True)
class SweepDraft:
    """What the file says of a sweep, and its trials so far. The reading options are applied afterwards."""

    metric: Metric
    unit: str = "s"
    """Of `values`. A time is always in seconds."""
    params: dict[str, Any] = field(default_factory=dict)
    """What tells its series from the file's others, such as a benchmark's name."""
    minor_params: dict[str, str] = field(default_factory=dict)
    """These become parameters only where sweeps that differ in them would else be taken for repeats."""
    noun: str = WORKER
    standing: Standing = Standing.GUESSED
    latency_statistic: str | None = None
    """Of the latencies among the extras."""
    labels: dict[str, str] = field(default_factory=dict)
    """Those of `LABELS` that the file gives."""
    mode: Mode | None = None
    """None where the file does not say that it is weak scaling."""
    size: float | None = None
    """The data size; None where the file gives none."""
    revision: int = 1
    released: datetime | None = None
    """The version's release date; None where the file gives none."""
    candidate: bool = False
    measured_at: datetime | None = None
    """When the sweep began, which only an export tells."""
    name: str = ""
    """The cell of a column `sweep`; empty where there is none."""
    excluded: str | None = None
    """Why an exported sweep was set aside; None where it counts."""
    workers: "array[float]" = field(default_factory=lambda: array("d"))
    """The worker count of each trial."""
    values: "array[float]" = field(default_factory=lambda: array("d"))
    """The seconds, or the total throughput, of each trial."""
    rounds: "array[int]" = field(default_factory=lambda: array("i"))
    """The round of each trial; 0 where it is not known."""
    extras: "dict[str, array[float]]" = field(default_factory=dict)
    """Further columns, by the names in `EXTRAS`; NaN where a trial has none."""
    failed_workers: list[float] = field(default_factory=list)
    """The worker count of each run that the file says failed."""

    @property
    def has_trials(self) -> bool:
        """Successful or failed."""
        return bool(self.values or self.failed_workers)

    def empty_at_size(self, size: float) -> Self:
        """The same sweep at another size, with no trials yet."""
        no_trials: dict[str, Any] = {"workers": array("d"), "values": array("d"), "rounds": array("i")}
        return replace(self, size=size, extras={}, failed_workers=[], **no_trials)

    @property
    def meaning(self) -> str:
        """Equal for drafts of one sweep, of which only some need give the release date."""
        series = self.metric, self.unit, sorted(self.params.items()), self.mode, self.size, self.revision
        sweep = self.candidate, self.measured_at, self.name, self.excluded, self.latency_statistic
        return repr((series, sorted(self.labels.items()), sweep))

    def add_extra(self, name: str, value: float) -> None:
        """For the trial that was added last."""
        self._padded_extra(name, len(self.values) - 1).append(value)

    def take_in(self, other: Self) -> None:
        for name in {*self.extras, *other.extras}:
            self._padded_extra(name, len(self.values)).extend(other._padded_extra(name, len(other.values)))
        self.workers += other.workers
        self.values += other.values
        self.rounds += other.rounds
        self.failed_workers += other.failed_workers
        self.released = self.released or other.released

    def _padded_extra(self, name: str, length: int) -> "array[float]":
        column = self.extras.setdefault(name, array("d"))
        column.extend([math.nan] * (length - len(column)))
        return column


def split_size(params: Mapping[str, object]) -> tuple[dict[str, Any], float | None]:
    """Parameters as text, and apart from them the one called `size` where it is a positive number."""
    texts = {
        checked_name(str(name), "parameter"): checked_name(_without_secret(str(name), str(value)) or "-", str(name))
        for name, value in params.items()
    }
    for name, text in texts.items():
        if name.lower() == "size" and _is_size(text):
            return {other: value for other, value in texts.items() if other != name}, float(text)
    return texts, None


def _without_secret(name: str, value: str) -> str:
    """A number, such as a count of tokens, is no secret, and tells series apart."""
    text: str = masked(value, "" if _is_size(value) else name)
    return text


def _is_size(text: str) -> bool:
    return text.replace(".", "", 1).isdecimal() and 0 < float(text) < _LARGEST_SIZE
