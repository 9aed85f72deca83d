"""Two versions side by side, and what the gate says of them."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass

from scalewatch.analysis.drift.gate import Difference, difference
from scalewatch.analysis.fitting.fit import fit_all
from scalewatch.analysis.history.experiment import ExperimentHistory
from scalewatch.domain.answers.drift import Comparison, GateVerdict, ScalingVerdict, SpeedVerdict, SpotCheck
from scalewatch.domain.answers.fit import Fit
from scalewatch.domain.json_values import int_if_whole
from scalewatch.domain.measured.marks import acceptances
from scalewatch.domain.measured.series import Series
from scalewatch.domain.measured.sweep_trials import SweepTrials, measurements_of
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.domain.words import listed


@dataclass(frozen=True)
class Rules:
    """With `speed`, a plain slowdown fails the gate too."""

    tolerance: float
    speed: bool


def comparisons(
    measured: ExperimentHistory, old: str | None, new: str, baseline: str | None, rules: Rules
) -> list[Comparison]:
    """For each series that has the new version."""
    pairs = [_Pairs(measured, series, new, rules) for series, labels in measured.tried.items() if new in labels]
    found = [(pair, pair.against(old)) for pair in pairs]
    # A series that is just beginning beside one that goes on is no reason to leave the gate undecided.
    found = [(pair, one) for pair, one in found if one.workers or one.check or not one.measured_at] or found
    further = [
        pair.against(label)
        for pair, one in found
        for label in dict.fromkeys([None if old else pair.reaching_furthest(), baseline and pair.pinned(baseline)])
        if label and label not in (one.old, new)
    ]
    return [one for _, one in found] + further


def _counts(sweeps: Sequence[SweepTrials]) -> frozenset[float]:
    return frozenset[float]().union(*(sweep.counts for sweep in sweeps))


class _Pairs:
    """A new version in one series, to be set against others."""

    def __init__(self, measured: ExperimentHistory, series: Series, new: str, rules: Rules) -> None:
        self._measured, self._series, self._new, self._rules = measured, series, new, rules
        self._after = self._sweeps(new)
        self._marks = acceptances(measured.marks, series.id)
        self._earlier = [label for label in measured.releases_of(series) if measured.place(label) < measured.place(new)]
        if len(_counts(self._after)) > 1:
            # A release that was only checked at one count has no curve to compare with.
            self._earlier = [label for label in self._earlier if measured.fit_of[series, label].alpha] or self._earlier

    def reaching_furthest(self) -> str | None:
        """The latest release that shares the largest count, lest one short sweep blind the gate."""
        own = _counts(self._after)
        reach = {label: max(own & _counts(self._sweeps(label)), default=0) for label in reversed(self._earlier)}
        return max(reach, key=reach.__getitem__, default=None) if len(own) > 1 else None

    def pinned(self, baseline: str) -> str | None:
        """What was accepted since is the new normal."""
        if not any(baseline in labels for labels in self._measured.tried.values()):
            return None
        return self._accepted_since(baseline) or baseline

    def against(self, old: str | None) -> Comparison:
        measured, series, new, after = self._measured, self._series, self._new, self._after
        check = measured.check(series, new, self._rules.tolerance, old)
        previous = old or (check.against if check else self._earlier[-1] if self._earlier else None)
        before = self._sweeps(previous)
        shared = _counts(before) & _counts(after)
        found = Difference(speed=check.speed) if check else self._difference(before, after)
        gap = None if before or check else measured.break_before(series, new, old)
        warnings = [*found.warnings, *measured.doubts(series, [previous or "", new])]
        if not shared and not check:
            warnings.insert(0, _nothing_shared(bool(before), bool(after), gap is not None))
        failures = any(warning.code == WarningCode.TRIALS_FAILED for warning in measured.doubts(series, [new]))
        if failures and (lost := _counts(before) - _counts(after)):
            message = f"Version {new} has no successful trial at N = {listed(sorted(lost))}."
            warnings.insert(
                0, CodedWarning(WarningCode.TRIALS_FAILED, message, "Mend the failure, and measure it again.")
            )
            scaling: ScalingVerdict = (
                ScalingVerdict.WORSE if found.scaling == ScalingVerdict.WORSE else ScalingVerdict.UNKNOWN
            )
            found = dataclasses.replace(found, scaling=scaling, faster_everywhere=False)

        gate, accepted = _gate(found, check, self._rules), None
        if gate == GateVerdict.FAIL:
            gate, accepted = self._with_acceptance(previous)
        both = {label: own for label, own in ((previous or "", before), (new, after)) if own}
        fits: dict[str, Fit] = dict(
            zip(both, fit_all([measurements_of(own, shared or None) for own in both.values()]), strict=True)
        )
        return Comparison(
            **{**vars(found), "warnings": tuple(warnings)},
            service=series.service,
            experiment=series.experiment,
            series=series,
            measured_at=after[-1].measured_at if after else None,
            old=previous or (gap.previous_version if gap else None),
            new=new,
            workers=tuple(map(int_if_whole, sorted(shared))),
            gate=gate,
            tolerance=self._rules.tolerance,
            accepted=accepted,
            check=check,
            breaks=(gap,) if gap else (),
            fits=fits,
        )

    def _sweeps(self, label: str | None) -> list[SweepTrials]:
        """A candidate's label is reused for each push, so only its latest sweep is its code."""
        sweeps = self._measured.sweeps_of.get((self._series, label or ""), [])
        return sweeps if label in self._measured.places else sweeps[-1:]

    def _difference(self, before: Sequence[SweepTrials], after: Sequence[SweepTrials]) -> Difference:
        if not (shared := _counts(before) & _counts(after)):
            return Difference()
        found = difference(measurements_of(before, shared), measurements_of(after, shared), self._rules.tolerance)
        if found.scaling != ScalingVerdict.UNKNOWN or len(after) < 2:
            return found
        # Sweeps that disagree with each other may still each be clear.
        each = [self._difference(before, [sweep]) for sweep in after[-5:]]
        if all(one.scaling == ScalingVerdict.UNKNOWN for one in each):
            return found
        message = f"The sweeps of {self._new} disagree: {listed(sweep.id for sweep in after)}."
        found = each[-1] if all(one.scaling == ScalingVerdict.WORSE for one in each) else found
        return dataclasses.replace(
            found, warnings=(CodedWarning(WarningCode.SWEEPS_DIFFER, message, "Exclude any that is bad."),)
        )

    def _accepted_since(self, old: str) -> str | None:
        place = self._measured.place
        return max((v for v in self._marks if place(old) < place(v) < place(self._new)), key=place, default=None)

    def _with_acceptance(self, old: str | None) -> tuple[GateVerdict, str | None]:
        """Only what was measured after the accepted state is judged."""
        if mark := self._marks.get(self._new):
            known = [sweep for sweep in self._after if not sweep.measured_at or sweep.measured_at <= mark.marked_at]
            later = [sweep for sweep in self._after if sweep not in known]
            still = known and (
                not later or _gate(self._difference(known, later), None, self._rules) != GateVerdict.FAIL
            )
            return (GateVerdict.PASS, mark.reason) if still else (GateVerdict.FAIL, None)
        if old and (latest := self._accepted_since(old)):
            # Straight against its trials: a check would go back to the forecast that was overruled.
            found = self._difference(self._sweeps(latest), self._after)
            one_count = len(_counts(self._after)) == 1
            gate = (
                GateVerdict.FAIL
                if one_count and found.speed == SpeedVerdict.SLOWER
                else _gate(found, None, self._rules)
            )
            return gate, None if gate == GateVerdict.FAIL else self._marks[latest].reason
        return GateVerdict.FAIL, None


def _gate(found: Difference, check: SpotCheck | None, rules: Rules) -> GateVerdict:
    if found.speed == SpeedVerdict.SLOWER and (rules.speed or check):
        return GateVerdict.FAIL
    if found.faster_everywhere:
        return GateVerdict.PASS
    if found.scaling == ScalingVerdict.WORSE:
        return GateVerdict.FAIL
    return (
        GateVerdict.UNKNOWN
        if found.scaling == ScalingVerdict.UNKNOWN or (rules.speed and found.speed == SpeedVerdict.UNKNOWN)
        else GateVerdict.PASS
    )


def _nothing_shared(has_old: bool, has_new: bool, after_break: bool) -> CodedWarning:
    if not has_new:
        return CodedWarning(WarningCode.TRIALS_FAILED, "The new version has no successful trial.", "Measure it again.")
    if after_break:
        message = "The versions were measured in different series, which are never compared."
        return CodedWarning(WarningCode.SERIES_CHANGED, message, "Measure the old version in the new series.")
    message = "The versions share no worker count." if has_old else "The series has no other version to compare with."
    return CodedWarning(WarningCode.FEW_POINTS, message, "Measure both versions at the same counts.")
