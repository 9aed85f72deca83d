"""How a series changed over its versions, and how two versions compare."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.answers.explanation import Cause
from scalewatch.domain.answers.fit import Fit, Forecast, LawName
from scalewatch.domain.json_values import PRIVATE
from scalewatch.domain.measured.marks import Mark
from scalewatch.domain.measured.series import Metric, Series
from scalewatch.domain.text_enum import TextEnum
from scalewatch.domain.warning import CodedWarning


class Parameter(TextEnum):
    """What a change changed."""

    ALPHA = "alpha"
    """The serial fraction."""
    BETA = "beta"
    """The cost of workers coordinating with each other."""
    SPEED = "speed"
    """A single worker's time or throughput."""


class ChangeKind(TextEnum):
    """The shape of a change over the versions."""

    STEP = "step"
    """At one version, and it stays."""
    CREEP = "creep"
    """A little with every version."""
    SPIKE = "spike"
    """For a version or a few, and then back."""


class DriftStatus(TextEnum):
    """Where a series stands, over the period that was asked about."""

    WORSE = "worse"
    """A change for the worse is neither undone nor accepted."""
    BETTER = "better"
    STABLE = "stable"
    UNKNOWN = "unknown"
    """Too few comparable versions to tell."""


WORST_FIRST = (DriftStatus.WORSE, DriftStatus.UNKNOWN, DriftStatus.STABLE, DriftStatus.BETTER)


class ScalingVerdict(TextEnum):
    """How the new version gains from more workers, against the old one."""

    WORSE = "worse"
    BETTER = "better"
    SAME = "same"
    UNKNOWN = "unknown"


class SpeedVerdict(TextEnum):
    """How fast the new version is at one count, against the old one."""

    SLOWER = "slower"
    FASTER = "faster"
    SAME = "same"
    UNKNOWN = "unknown"


class GateVerdict(TextEnum):
    """Whether a version may ship."""

    PASS = "pass"
    FAIL = "fail"
    UNKNOWN = "unknown"
    """The measurements allow both."""


@dataclass(frozen=True, kw_only=True)
class VersionDrift:
    """The estimates rest on `workers`: the counts that the series shares, where this version has them."""

    version: str
    released_at: datetime | None
    measured_at: datetime | None
    sweeps: tuple[int, ...]
    workers: tuple[int | float, ...]
    law: LawName | None
    alpha: Estimate
    beta: Estimate
    speed: Estimate
    scheduler_seconds_per_task: Estimate


@dataclass(frozen=True, kw_only=True)
class Effect:
    """What a change does at a worker count: the production count, or else the largest that was compared.

    `time_change` is a share. The times of a run are those of production, where that is described.
    """

    workers: int | float
    time_change: Estimate
    ceiling_before: float | None
    ceiling_after: float | None
    peak_before: float | None
    peak_after: float | None
    run_time_before: float | None
    run_time_after: float | None


@dataclass(frozen=True, kw_only=True)
class Change:
    """`since` is the last version before the change; a creep runs from there to `version`.

    Speed is a single worker's time or throughput.

    `by_code` is false where the change lies between sweeps of one version. A worsening is
    `harmless` where the version got faster at every count all the same.
    """

    version: str
    since: str
    sweep: int
    parameter: Parameter
    kind: ChangeKind
    before: float
    after: float
    change: Estimate
    worse: bool
    by_code: bool
    provisional: bool
    harmless: bool
    undone: bool
    accepted: str | None
    effect: Effect
    monthly_cost: Estimate | None
    cause: Cause | None = None

    @property
    def is_open(self) -> bool:
        """Whether it is a worsening that still stands."""
        return self.worse and not (self.undone or self.harmless or self.accepted)


def status_by(changes: Sequence[Change]) -> DriftStatus | None:
    """What the changes of a period say, if anything."""
    if any(change.is_open for change in changes):
        return DriftStatus.WORSE
    # A gain that only takes back a loss of the period leaves things as they were.
    losses = {
        change.parameter for change in changes if change.worse and change.undone and change.kind != ChangeKind.SPIKE
    }
    gains = (change for change in changes if not (change.worse or change.undone or change.harmless))
    return DriftStatus.BETTER if any(change.parameter not in losses for change in gains) else None


def monthly_cost(changes: Sequence[Change]) -> Estimate | None:
    """Of the worsenings that still stand."""
    costs = [change.monthly_cost for change in changes if change.is_open and change.monthly_cost]
    return Estimate.total(costs) if costs else None


@dataclass(frozen=True, kw_only=True)
class SpotCheck:
    """A version that was measured at one count, against what an earlier one forecast for that point."""

    version: str
    against: str
    workers: int | float
    measured: Estimate
    forecast: Forecast
    speed: SpeedVerdict


@dataclass(frozen=True, kw_only=True)
class SeriesBreak:
    """Where a series takes over from another. `changed` holds the old and the new value by name."""

    version: str
    previous_version: str
    previous_series: str
    changed: dict[str, tuple[Any, Any]] = field(hash=False)


@dataclass(frozen=True, kw_only=True)
class Drift:
    """A series is `current` until another takes over from it."""

    service: str
    experiment: str
    series: Series
    measured_at: datetime | None
    metric: Metric
    unit: str
    currency: str | None
    status: DriftStatus
    current: bool
    versions: tuple[VersionDrift, ...]
    changes: tuple[Change, ...]
    checks: tuple[SpotCheck, ...]
    breaks: tuple[SeriesBreak, ...]
    marks: tuple[Mark, ...]
    warnings: tuple[CodedWarning, ...]


@dataclass(frozen=True, kw_only=True)
class Comparison:
    """`speedup_change` is a share, at the largest shared count; `time_change` is one at the smallest."""

    service: str
    experiment: str
    series: Series
    measured_at: datetime | None
    old: str | None
    new: str
    workers: tuple[int | float, ...]
    scaling: ScalingVerdict
    speed: SpeedVerdict
    gate: GateVerdict
    tolerance: float
    speedup_change: Estimate
    time_change: Estimate
    alpha_change: Estimate
    beta_change: Estimate
    faster_everywhere: bool
    accepted: str | None
    check: SpotCheck | None
    cause: Cause | None = None
    breaks: tuple[SeriesBreak, ...]
    warnings: tuple[CodedWarning, ...]
    fits: dict[str, Fit] = field(metadata=PRIVATE, repr=False, hash=False)
