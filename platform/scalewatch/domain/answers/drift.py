"""How a series changed over its versions, and how two versions compare."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.answers.explanation import Cause
from scalewatch.domain.answers.fit import Fit, Forecast, LawName
from scalewatch.domain.answers.speed import SpeedVerdict
from scalewatch.domain.json_values import PRIVATE
from scalewatch.domain.measured.marks import Mark
from scalewatch.domain.measured.series import Metric, Series
from scalewatch.domain.text_enum import TextEnum
from scalewatch.domain.viewable import Viewable, WithTrials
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
    MUTED = "muted"
    """Somebody has taken it out of the status, the gate and the alerts."""


WORST_FIRST = (DriftStatus.WORSE, DriftStatus.UNKNOWN, DriftStatus.STABLE, DriftStatus.BETTER, DriftStatus.MUTED)


class MachineEvidence(TextEnum):
    """Why a change is put down to the machine, or to whatever else all releases share."""

    MEASURED = "measured"
    """The predecessor was measured again beside the release, and had moved too."""
    MARKED = "marked"
    """Somebody said so."""
    PROBABLE = "probable"
    """Most of the environment's services got worse on the same day."""


class ScalingVerdict(TextEnum):
    """How the new version gains from more workers, against the old one."""

    WORSE = "worse"
    BETTER = "better"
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
    """A version within its series. The estimates are those of its fit."""

    version: str
    commit: str | None
    """The hash that its label stands for; None where that is not known."""
    released_at: datetime | None
    measured_at: datetime | None
    """When its latest sweep was measured."""
    sweeps: tuple[int, ...]
    """The ids of its sweeps that count."""
    current_sweeps: tuple[int, ...]
    """Those of them that the estimates rest on: all, or those after a confirmed change between two of them."""
    predecessor: str | None
    """The release of this series that it grew from; None for the first."""
    branch: bool
    """Whether it lies off the main line."""
    workers: tuple[int | float, ...]
    """The counts that the estimates rest on."""
    law: LawName | None
    """The law that `alpha` is from; None with a single count."""
    alpha: Estimate
    beta: Estimate
    speed: Estimate
    """A single worker's seconds, or its throughput."""
    scheduler_seconds_per_task: Estimate
    """The scheduler's CPU time per task, as a mean over the counts."""
    peak: Estimate | None = field(metadata=PRIVATE)
    """None unless the data sets beta apart from 0."""


@dataclass(frozen=True, kw_only=True)
class Effect:
    """The whole difference between two fits, at a worker count."""

    workers: int | float
    """The production count, or else the largest that both have."""
    time_change: Estimate
    """The share by which the time changes there; above 0 is slower."""
    ceiling_before: float | None
    """The fit's speedup ceiling; None where it has none."""
    ceiling_after: float | None
    peak_before: float | None
    """The count with the most speedup; None unless the data sets beta apart from 0."""
    peak_after: float | None
    run_time_before: float | None
    """The seconds of a production run; None where production is not described well enough."""
    run_time_after: float | None
    value_before: float = field(metadata=PRIVATE)
    """The experiment's own seconds or throughput at `workers`."""
    value_after: float = field(metadata=PRIVATE)
    is_forecast: bool = field(metadata=PRIVATE)
    """Whether a fit lacks that count, so that its forecast stands in."""


class ChangeBasis(TextEnum):
    """What a change's values before and after are."""

    VERSIONS = "versions"
    """The estimates of the two versions, as every table shows them."""
    SOME_SWEEPS = "some-sweeps"
    """Estimates from the sweeps on either side, which are not all that their version's fit has."""
    SHARED_COUNTS = "shared-counts"
    """The history's levels on the counts that both sides have, since their own fits rest on different ones."""


@dataclass(frozen=True, kw_only=True)
class Change:
    """A change in one parameter of a series."""

    version: str
    """The version at which it is complete."""
    since: str
    """The last version before it; a creep runs from there to `version`."""
    sweep: int
    """The id of the first sweep that differs."""
    parameter: Parameter
    kind: ChangeKind
    before: float
    """The parameter's value. Speed is a single worker's seconds, or its throughput."""
    after: float
    change: Estimate
    """The difference, in the same unit."""
    worse: bool
    by_code: bool
    """False where it lies between sweeps of one version, or is known to be the machine's."""
    machine: MachineEvidence | None
    """None where nothing points to the machine."""
    provisional: bool
    """Whether it is a step that rests on a single sweep: its first, or without repeats the only one before it."""
    harmless: bool
    """Whether it is a worsening in a version that got faster at every count all the same."""
    undone: bool
    """Whether later changes took it back, as is always so for a spike."""
    accepted: str | None
    """The reason with which it was accepted; None where it was not."""
    branch: bool
    """Whether it lies off the main line, and so leaves the status alone."""
    effect: Effect
    """The whole change, which the changes of other parameters at the same place share."""
    monthly_cost: Estimate | None
    """What that adds per month, in the drift's currency. None where unknown, or given with one of those others."""
    basis: ChangeBasis = field(metadata=PRIVATE)
    dated: datetime | None = field(metadata=PRIVATE)
    """Its version's release date if the code changed, and else when the sweep that completes it was measured."""
    first_seen: datetime | None = field(metadata=PRIVATE)
    """When the first sweep that differs was measured; None where that is not known."""
    is_controlled: bool = field(metadata=PRIVATE)
    """Whether it also showed while the two versions were interleaved, and so is the code's."""
    sweeps_before: tuple[int, ...] = field(metadata=PRIVATE)
    """The ids of the sweeps on either side."""
    sweeps_after: tuple[int, ...] = field(metadata=PRIVATE)
    cause: Cause | None = None
    """The largest cause that the traces show; None without traces, or where none points this way."""

    @property
    def is_open(self) -> bool:
        """Whether it is a worsening that still stands."""
        return self.worse and not (self.undone or self.harmless or self.accepted)

    @property
    def is_the_machines(self) -> bool:
        """Whether that is known, and not only probable."""
        return self.machine in (MachineEvidence.MEASURED, MachineEvidence.MARKED)

    def leading_first(self) -> tuple[bool, bool, bool, int]:
        """A sort key among the changes at one place: what still stands and is sure, and scaling before speed."""
        return not self.is_open, not self.worse, self.provisional, list(Parameter).index(self.parameter)


@dataclass(frozen=True)
class ChangeEvent:
    """The changes at one place in the history. People are told of them as one, with one effect, cost and cause."""

    parts: tuple[Change, ...]

    @property
    def lead(self) -> Change:
        return min(self.parts, key=Change.leading_first)

    @property
    def effect(self) -> Effect:
        return self.lead.effect


def events_of(changes: Sequence[Change]) -> list[ChangeEvent]:
    """For the changes of one series."""
    by_place: dict[tuple[object, ...], list[Change]] = {}
    for change in changes:
        by_place.setdefault((change.sweep, change.version, change.kind, change.sweeps_after), []).append(change)
    return [ChangeEvent(tuple(parts)) for parts in by_place.values()]


def regressions_of(changes: Sequence[Change]) -> list[ChangeEvent]:
    """The main line's worsenings that still stand, oldest first."""
    return [event for event in events_of(changes) if event.lead.is_open and not event.lead.branch]


def monthly_cost(changes: Sequence[Change]) -> Estimate | None:
    """Of the main line's worsenings that still stand."""
    return _main_line_cost(change for change in changes if change.is_open)


def accepted_monthly_cost(changes: Sequence[Change]) -> Estimate | None:
    """Of the main line's accepted worsenings. Accepting a change does not stop its cost."""
    accepted = (change for change in changes if change.worse and change.accepted)
    return _main_line_cost(change for change in accepted if not (change.undone or change.harmless))


def _main_line_cost(changes: Iterable[Change]) -> Estimate | None:
    costs = [change.monthly_cost for change in changes if change.monthly_cost and not change.branch]
    return Estimate.total(costs) if costs else None


@dataclass(frozen=True, kw_only=True)
class SpotCheck:
    """A version that was measured at one count, against what an earlier one forecast for that point."""

    version: str
    against: str
    """The version whose forecast it is."""
    workers: int | float
    measured: Estimate
    """The typical seconds or throughput at `workers`."""
    forecast: Forecast
    speed: SpeedVerdict
    dated: datetime | None = field(metadata=PRIVATE)
    """The version's release date, or else when it was last measured."""
    unchecked_versions: tuple[str, ...] = field(metadata=PRIVATE)
    """Those between `against` and `version`."""

    def repeats_a_regression(self, changes: Sequence[Change]) -> bool:
        """Whether a change that stands lies between it and its forecast, so that both tell of one regression."""
        return any(change.is_open and change.version in (*self.unchecked_versions, self.version) for change in changes)


@dataclass(frozen=True, kw_only=True)
class SeriesBreak:
    """Where a series takes over from another."""

    version: str
    """The version of the new series."""
    previous_version: str
    """The version of the old series."""
    previous_series: str
    """The old series' id."""
    changed: dict[str, tuple[Any, Any]] = field(hash=False)
    """The old and the new value of each field of the series that differs, by name."""
    dated: datetime | None = field(default=None, metadata=PRIVATE)
    """The version's release date, or else when it was last measured."""


@dataclass(frozen=True, kw_only=True)
class StatusBasis:
    """What a series' status rests on, beside its changes."""

    newest: str | None
    """The main line's newest release that has a successful trial."""
    dated: datetime | None
    """The latest date of any release: its release date, or else when it was measured."""
    failed_check: SpotCheck | None
    """The spot check that was slower than forecast, and that nothing has answered since."""
    is_in_doubt: bool
    """Whether the highest release failed, lost a count, or has a new share of slow runs."""
    is_comparable: bool
    """Whether the newest curve was compared precisely enough for finding nothing to mean something."""
    is_muted: bool
    measured_between: tuple[datetime, datetime] | None
    """When its first and its last sweep were measured; None where that is not known of any."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Drift(Viewable):
    """How a series changed over a period."""

    service: str
    experiment: str
    series: Series
    measured_at: datetime | None
    """When the latest of its sweeps was measured."""
    metric: Metric
    unit: str
    """That of the measured values."""
    currency: str | None
    """That of the monthly costs; None where production names none."""
    status: DriftStatus
    muted: str | None
    """The reason for which it is muted; None where it is not."""
    current: bool
    """True until another series takes over from it."""
    versions: tuple[VersionDrift, ...]
    """The releases of the period that have a successful trial, oldest first. There may be none.

    Those that its status and its changes are of are among them, even where they came before the period.
    """
    changes: tuple[Change, ...]
    checks: tuple[SpotCheck, ...]
    """For the releases that were measured at a single count."""
    breaks: tuple[SeriesBreak, ...]
    """The break with which the series begins, if that lies in the period."""
    marks: tuple[Mark, ...]
    warnings: tuple[CodedWarning, ...]
    basis: StatusBasis = field(metadata=PRIVATE, repr=False)
    experiment_file: str | None = field(metadata=PRIVATE, repr=False)
    """Its path within its repository; None outside of one."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Comparison(WithTrials):
    """A new version against an old one, in one series."""

    service: str
    experiment: str
    series: Series
    measured_at: datetime | None
    """When the new version was last measured; None where it has no successful trial."""
    old: str | None
    """None where there is no version to compare with."""
    new: str
    workers: tuple[int | float, ...]
    """The counts that both versions have."""
    scaling: ScalingVerdict
    speed: SpeedVerdict
    gate: GateVerdict
    tolerance: float
    """The share of the speedup, or of the time, whose loss is let pass."""
    speedup_change: Estimate
    """A share, at the largest shared count; below 0 is worse."""
    time_change: Estimate
    """A share, at the smallest shared count; above 0 is slower."""
    alpha_change: Estimate
    """The new fit's alpha less the old one's. Its interval holds only the noise within the sweeps."""
    beta_change: Estimate
    """Likewise; it takes three counts in each."""
    effect: Effect | None
    """The whole change, as drift gives it; None where the versions share no count."""
    monthly_cost: Estimate | None
    """What that adds per month; None where production is not described well enough."""
    currency: str | None
    faster_everywhere: bool
    """Whether the new version is faster, and so at every shared count, which passes whatever its scaling."""
    history_sweeps: int
    """How many sweeps, up to the old version's, gave the usual curve and its noise. 0 where the repeats had to."""
    accepted: str | None
    """The reason of the acceptance that lifted a failure; None where none did."""
    muted: str | None
    """The reason for which the series is muted, so that the gate passes whatever it shows; None where it is not."""
    check: SpotCheck | None
    """Where the new version has a single count, how that compares with its forecast."""
    cause: Cause | None = None
    """The largest cause that the traces show; None without traces, or without a change."""
    breaks: tuple[SeriesBreak, ...]
    """The break between the versions, where the old one is in another series."""
    warnings: tuple[CodedWarning, ...]
    fits: dict[str, Fit] = field(metadata=PRIVATE, repr=False, hash=False)
    """The versions' own fits, by label, the old one first."""
    to_bisect: tuple[str, str, str] | None = field(default=None, metadata=PRIVATE)
    """The experiment's file and the old and the new version's hashes, where both are releases with known commits."""
