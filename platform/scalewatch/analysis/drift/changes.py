"""The shifts that were found, as changes with their effects."""

import dataclasses
import math
from collections.abc import Sequence

import numpy as np

from scalewatch.analysis.drift.effects import State, Z, effect_of
from scalewatch.analysis.drift.shifts import FoundShift, SweepSequence, material
from scalewatch.analysis.history.experiment import ExperimentHistory
from scalewatch.domain.answers.drift import Change, ChangeKind, Parameter
from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.measured.marks import acceptances
from scalewatch.domain.measured.series import Series
from scalewatch.domain.measured.sweep_trials import SweepTrials

# A later change undoes an earlier one when it takes back this share of it.
_UNDONE = 0.7


class Changes:
    def __init__(
        self, measured: ExperimentHistory, series: Series, sweeps: Sequence[SweepTrials], found: SweepSequence
    ) -> None:
        self._measured, self._series, self._sweeps, self._found = measured, series, sweeps, found
        self._production = measured.production[series]

    def _state(self, place: int) -> State:
        """From the nearest sweep at or before the place that was compared, else the nearest after it."""
        values = []
        for column in self._found.levels.T:
            known = np.flatnonzero(np.isfinite(column))
            values.append(
                float(column[known[max(int(np.searchsorted(known, place, "right")) - 1, 0)]]) if len(known) else 0.0
            )
        return State(values[0], values[1], values[2], self._found.speed_count)

    def described(self, shown: Sequence[bool]) -> list[Change]:
        """Those that are complete at a sweep which is `shown`."""
        found, changes = self._found.found, []
        today = self._state(len(self._sweeps) - 1)
        largest = max(self._found.grid, default=self._found.speed_count)
        accepted = acceptances(self._measured.marks, self._series.id)
        for number, one in enumerate(found):
            if not shown[one.stop]:
                continue
            start = self._state(one.previous)
            if one.parameter != Parameter.SPEED:
                start = dataclasses.replace(start, alpha=one.levels[0], beta=one.levels[1])
            # Changes of one version add up: each starts where the one before it ended.
            together = [other for other in found if (other.start, other.stop) == (one.start, one.stop)]
            # Alpha and beta that move against each other are one change of shape, with one effect.
            scaling = [other for other in together if other.parameter != Parameter.SPEED]
            traded = one in scaling and len({other.size > 0 for other in scaling}) == 2
            parts = scaling if traded else [one]
            before = end = start
            for other in together:
                before = end if other is parts[0] else before
                end = end.after(other, other.size)
            at = largest if one.parameter == Parameter.SPEED else float(one.workers[-1])
            effect, cost = effect_of(parts, before, today, self._series, self._production, at)
            first, last = self._sweeps[one.start], self._sweeps[one.stop]
            mark = accepted.get(last.version.label)
            if one.kind == ChangeKind.CREEP:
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
                    provisional=one.kind == ChangeKind.STEP and one.sweeps_since < 2,
                    harmless=one.size > 0
                    and all(end.unit_time(n) < start.unit_time(n) for n in (*one.workers, largest)),
                    undone=one.kind == ChangeKind.SPIKE or _undone(one, found[number + 1 :]),
                    accepted=mark.reason if mark and covered else None,
                    effect=effect,
                    monthly_cost=None if traded and one.size < 0 else cost,
                )
            )
        return changes

    def _values(self, one: FoundShift, before: State) -> tuple[float, float, Estimate]:
        """The parameter before and after, and the difference."""
        sizes = [one.size + side * Z * one.error for side in (0, -1, 1)]
        if one.parameter != Parameter.SPEED:
            # The search lets a parameter pass its bounds, which no law can.
            most = 1 if one.parameter == Parameter.ALPHA else math.inf
            return min(max(one.before, 0), most), min(max(one.before + one.size, 0), most), Estimate(*sizes)
        power = 1 if self._series.metric == "time" else -1
        # With a lone count other than 1, the speed is that of the count.
        single = before.unit_time(1) if self._found.grid else math.exp(before.level)
        old = (
            single * (before.count if self._series.mode == "weak" and not self._found.grid and power > 0 else 1)
        ) ** power
        value, *ends = (old * math.expm1(power * size) for size in sizes)
        return old, old + value, Estimate(value, min(ends), max(ends))

    def _by_code(self, one: FoundShift) -> bool:
        labels = [sweep.version.label for sweep in self._sweeps]
        if one.kind == ChangeKind.SPIKE:
            return labels[one.previous] != labels[one.start] and labels[one.stop] not in labels[one.stop + 1 :]
        return labels[one.previous] != labels[one.stop]


def _undone(one: FoundShift, later: Sequence[FoundShift]) -> bool:
    """Whether later changes took it back, to within what could be told or would matter."""
    own = [other for other in later if other.parameter == one.parameter and other.kind != ChangeKind.SPIKE]
    rest = one.size + sum(other.size for other in own)
    noise = 2 * math.hypot(one.error, *(other.error for other in own))
    left = rest / one.size
    return left <= 0 or (
        left < 1 - _UNDONE and (abs(rest) < noise or not material(dataclasses.replace(one, size=rest)))
    )
