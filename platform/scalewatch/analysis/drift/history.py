"""A series' drift: its estimates by version, its changes, and where it stands."""

import dataclasses
import math
from collections.abc import Iterator, Sequence
from datetime import datetime

import numpy as np

from scalewatch.analysis.drift.effects import State, Z, effect_of
from scalewatch.analysis.drift.experiment import Measured
from scalewatch.analysis.drift.shifts import Found, find_changes
from scalewatch.analysis.fit import fit_all
from scalewatch.analysis.fitting.scatter import critical
from scalewatch.domain.drift import Change, Check, Drift, Status, VersionDrift
from scalewatch.domain.estimate import UNKNOWN, Estimate
from scalewatch.domain.marks import acceptances
from scalewatch.domain.series import Series
from scalewatch.domain.sweep_trials import SweepTrials, measurements_of
from scalewatch.domain.warning import CodedWarning
from scalewatch.domain.words import counted, listed

# The search is quadratic in the number of sweeps.
MOST_SWEEPS = 2000
CHECK_TOLERANCE = 0.08
# A later change undoes an earlier one when it takes back this share of it.
_UNDONE = 0.7


def drift_of(measured: Measured, series: Series, since: datetime | None, until: datetime | None) -> Drift | None:
    """The history before the period is used too, so that a change at its first version is seen."""
    sweeps = [sweep for label in measured.releases_of(series) for sweep in measured.sweeps_of[series, label]]
    sweeps = [sweep for sweep in sweeps if not until or _date(sweep, until) <= until][-MOST_SWEEPS:]
    shown = [not since or _date(sweep, since) >= since for sweep in sweeps]
    return _History(measured, series, sweeps, shown).drift() if any(shown) else None


def _date(sweep: SweepTrials, default: datetime) -> datetime:
    return sweep.version.released_at or sweep.measured_at or default


class _History:
    def __init__(
        self, measured: Measured, series: Series, sweeps: Sequence[SweepTrials], shown: Sequence[bool]
    ) -> None:
        self._measured, self._series, self._sweeps, self._shown = measured, series, sweeps, shown
        self._found = find_changes(sweeps)
        self._production = measured.production[series]
        self._by_version: dict[str, list[SweepTrials]] = {}
        for sweep, included in zip(sweeps, shown, strict=True):
            if included:
                self._by_version.setdefault(sweep.version.label, []).append(sweep)

    def drift(self) -> Drift:
        measured, series = self._measured, self._series
        changes = self._changes()
        checks = tuple(filter(None, (measured.check(series, label, CHECK_TOLERANCE) for label in self._by_version)))
        first = measured.break_before(series, self._sweeps[0].version.label) if self._shown[0] else None
        newest = max(measured.place(label) for other in measured.tried for label in measured.releases_of(other))
        own_newest = measured.releases_of(series)[-1]
        replaced = any(
            (found := measured.break_before(other, labels[0])) and found.previous_series == series.id
            for other in measured.tried
            if (labels := measured.releases_of(other))
        )
        return Drift(
            service=series.service,
            experiment=series.experiment,
            series=series,
            measured_at=max(filter(None, (sweep.measured_at for sweep in self._sweeps)), default=None),
            metric=series.metric,
            unit=series.unit,
            currency=self._production.currency,
            status=self._status(changes, checks),
            current=measured.place(own_newest) == newest or not replaced,
            versions=tuple(self._versions()),
            changes=tuple(changes),
            checks=checks,
            breaks=(first,) if first else (),
            marks=tuple(mark for mark in measured.marks if mark.series == series.id),
            warnings=tuple(self._warnings(changes)),
        )

    def _versions(self) -> Iterator[VersionDrift]:
        grid, groups = self._found.grid, list(self._by_version.values())
        shared = [grid if grid and any(grid <= sweep.counts for sweep in own) else None for own in groups]
        for own, fit in zip(groups, fit_all(list(map(measurements_of, groups, shared))), strict=True):
            law = fit.usl or fit.amdahl
            yield VersionDrift(
                version=own[0].version.label,
                released_at=own[0].version.released_at,
                measured_at=own[-1].measured_at,
                sweeps=tuple(sweep.id for sweep in own),
                workers=tuple(point.workers for point in fit.points),
                law=fit.law,
                alpha=fit.alpha or UNKNOWN,
                beta=fit.usl.beta if fit.usl else UNKNOWN,
                speed=law.single_worker if law else fit.points[0].typical if fit.points[0].workers == 1 else UNKNOWN,
                scheduler_seconds_per_task=_scheduler_time(own, shared=grid),
            )

    def _state(self, place: int) -> State:
        """From the nearest sweep at or before the place that was compared, else the nearest after it."""
        values = []
        for column in self._found.levels.T:
            known = np.flatnonzero(np.isfinite(column))
            values.append(
                float(column[known[max(int(np.searchsorted(known, place, "right")) - 1, 0)]]) if len(known) else 0.0
            )
        return State(values[0], values[1], values[2], self._found.speed_count)

    def _changes(self) -> list[Change]:
        found, changes = self._found.found, []
        today = self._state(len(self._sweeps) - 1)
        largest = max(self._found.grid, default=self._found.speed_count)
        accepted = acceptances(self._measured.marks, self._series.id)
        for number, one in enumerate(found):
            if not self._shown[one.stop]:
                continue
            start = self._state(one.previous)
            if one.parameter != "speed":
                start = dataclasses.replace(start, alpha=one.levels[0], beta=one.levels[1])
            # Changes of one version add up: each starts where the one before it ended.
            together = [other for other in found if (other.start, other.stop) == (one.start, one.stop)]
            before = end = start
            for other in together:
                before = end if other is one else before
                end = end.after(other, other.size)
            effect, cost = effect_of(one, before, today, self._series, self._production, largest)
            first, last = self._sweeps[one.start], self._sweeps[one.stop]
            mark = accepted.get(last.version.label)
            if one.kind == "creep":
                # Accepting a version near its end covers a creep; much more of it is a new change.
                late = self._sweeps[one.stop - (one.stop - one.start) // 3 :]
                mark = next((accepted[s.version.label] for s in late if s.version.label in accepted), None)
            covered = mark and (not first.measured_at or first.measured_at <= mark.marked_at)
            old, new, change = self._values(one, before)
            changes.append(
                Change(
                    version=last.version.label,
                    since=self._sweeps[one.previous].version.label,
                    sweep=first.id,
                    parameter=one.parameter,
                    kind=one.kind,
                    before=old,
                    after=new,
                    change=change,
                    worse=one.size > 0,
                    by_code=self._by_code(one),
                    provisional=one.kind == "step" and one.sweeps_since < 2,
                    harmless=one.size > 0
                    and all(end.unit_time(n) < start.unit_time(n) for n in (*one.workers, largest)),
                    undone=one.kind == "spike" or _undone(one, found[number + 1 :]),
                    accepted=mark.reason if mark and covered else None,
                    effect=effect,
                    monthly_cost=cost,
                )
            )
        return changes

    def _values(self, one: Found, before: State) -> tuple[float, float, Estimate]:
        """The parameter before and after, and the difference."""
        sizes = [one.size + side * Z * one.error for side in (0, -1, 1)]
        if one.parameter != "speed":
            return one.before, one.before + one.size, Estimate(*sizes)
        power = 1 if self._series.metric == "time" else -1
        # With a lone count other than 1, the speed is that of the count.
        single = before.unit_time(1) if self._found.grid else math.exp(before.level)
        old = (
            single * (before.count if self._series.mode == "weak" and not self._found.grid and power > 0 else 1)
        ) ** power
        value, *ends = (old * math.expm1(power * size) for size in sizes)
        return old, old + value, Estimate(value, min(ends), max(ends))

    def _by_code(self, one: Found) -> bool:
        labels = [sweep.version.label for sweep in self._sweeps]
        if one.kind == "spike":
            return labels[one.previous] != labels[one.start] and labels[one.stop] not in labels[one.stop + 1 :]
        return labels[one.previous] != labels[one.stop]

    def _status(self, changes: Sequence[Change], checks: Sequence[Check]) -> Status:
        lasting = [change for change in changes if not change.undone and not change.harmless]
        newest = list(self._by_version)[-1]
        failed = any(check.speed == "slower" and check.version == newest for check in checks)
        if any(change.worse and not change.accepted for change in lasting) or (
            failed and newest not in acceptances(self._measured.marks, self._series.id)
        ):
            return "worse"
        # A gain that only takes back a loss of the period leaves things as they were.
        losses = {change.parameter for change in changes if change.worse and change.undone and change.kind != "spike"}
        if any(not change.worse and change.parameter not in losses for change in lasting):
            return "better"
        return "stable" if self._comparable() else "unknown"

    def _comparable(self) -> bool:
        """Whether the newest curve could be compared with another version's."""
        curves = [place for place, sweep in enumerate(self._sweeps) if len(sweep.counts) > 1]
        versions = {self._sweeps[place].version.label for place in self._found.compared}
        return len(versions) > 1 and curves[-1] in self._found.compared and self._shown[curves[-1]]

    def _warnings(self, changes: Sequence[Change]) -> Iterator[CodedWarning]:
        grid, workers = self._found.grid, self._production.workers
        if not self._comparable():
            repeats = any(len(sweep.values) == len(sweep.counts) for sweep in self._sweeps) and grid
            message = "Scaling can only be followed over two versions that share two worker counts, with repeats."
            yield CodedWarning("few-repeats" if repeats else "few-points", message, "Measure more, at the same counts.")
        if changes and grid and workers and workers > max(grid):
            message = (
                f"Effects are for {counted(workers, 'worker')}, beyond the counts compared ({listed(sorted(grid))})."
            )
            yield CodedWarning("extrapolated", message, "Check them with a sweep at that count.")
        labels = [*(change.version for change in changes), list(self._by_version)[-1]]
        yield from self._measured.doubts(self._series, labels)


def _undone(one: Found, later: Sequence[Found]) -> bool:
    rest = one.size + sum(other.size for other in later if other.parameter == one.parameter and other.kind != "spike")
    return rest / one.size < 1 - _UNDONE


def _scheduler_time(sweeps: Sequence[SweepTrials], shared: frozenset[float]) -> Estimate:
    """The mean over the counts, with the scatter within them as its error."""
    known = [sweep for sweep in sweeps if "tasks" in sweep.extras and "scheduler_cpu_seconds" in sweep.extras]
    if not known:
        return UNKNOWN
    tasks, cpu = (
        np.concatenate([sweep.extras[name] for sweep in known]) for name in ("tasks", "scheduler_cpu_seconds")
    )
    workers = np.concatenate([sweep.workers for sweep in known])
    usable = (tasks > 0) & (cpu > 0) & (np.isin(workers, list(shared)) | (not shared & set(workers.tolist())))
    if not usable.any():
        return UNKNOWN
    logs, count = np.log(cpu[usable] / tasks[usable]), np.unique(workers[usable], return_inverse=True)[1]
    repeats = np.bincount(count)
    means = np.bincount(count, logs) / repeats
    freedom = len(logs) - len(means)
    if not freedom:
        return Estimate(math.exp(means.mean()), None, None)
    error = math.sqrt(((logs - means[count]) ** 2).sum() / freedom * (1 / repeats).sum()) / len(means)
    half = float(critical(np.array([freedom]))[0]) * error
    return Estimate(*(math.exp(means.mean() + side * half) for side in (0, -1, 1)))
