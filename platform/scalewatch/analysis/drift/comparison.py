"""Two versions side by side, and what the gate says of them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from scalewatch.analysis.drift.agreeing_shifts import estimate_of
from scalewatch.analysis.drift.baselines import Baselines
from scalewatch.analysis.drift.effects import Effects, difference_of
from scalewatch.analysis.drift.gate import DEFAULT_TOLERANCE, Difference, difference, difference_from_usual
from scalewatch.analysis.drift.usual import Usual
from scalewatch.analysis.drift.verdict import verdict_on
from scalewatch.analysis.history.breaks import break_before
from scalewatch.analysis.history.experiment import ExperimentHistory, counts_of
from scalewatch.analysis.history.losses import losses
from scalewatch.analysis.history.spot_checks import spot_check
from scalewatch.domain.answers.drift import Comparison, GateVerdict, Parameter, ScalingVerdict
from scalewatch.domain.answers.estimate import UNKNOWN, Estimate
from scalewatch.domain.answers.fit import Fit
from scalewatch.domain.json_values import int_if_whole
from scalewatch.domain.measured.marks import Mark, acceptances, muted_reasons
from scalewatch.domain.measured.series import Series
from scalewatch.domain.measured.sweep_trials import SweepTrials, measured_together, measurements_of
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.domain.words import listed

# Where a version's sweeps are unclear together, this many of the latest are judged singly.
_SWEEPS_JUDGED_SINGLY = 5


@dataclass(frozen=True)
class Rules:
    """What fails the gate."""

    tolerance: float
    """The share of the speedup, or of the time, that may be lost."""
    gate_speed: bool
    """Whether a plain slowdown fails too."""


DEFAULT_RULES = Rules(tolerance=DEFAULT_TOLERANCE, gate_speed=False)


class _Ruling(NamedTuple):
    gate: GateVerdict
    accepted: str | None = None
    """The reason of the acceptance that lifted a failure."""


def comparisons(
    history: ExperimentHistory, *, old: str | None, new: str, baseline: str | None, rules: Rules
) -> list[Comparison]:
    """For each series that has the new version: first against the old version, and then against further ones."""
    new_versions = [
        _NewVersion(history, series, new, rules) for series, labels in history.versions_tried.items() if new in labels
    ]
    main = {version: version.against(old) for version in new_versions}
    # A series that is just beginning beside one that goes on is no reason to leave the gate undecided.
    going_on = {version: comparison for version, comparison in main.items() if not _is_just_beginning(comparison)}
    main = going_on or main
    further = [
        version.against(label)
        for version, comparison in main.items()
        for label in _further_versions(version.baselines, old, baseline)
        if label not in (comparison.old, new)
    ]
    return [*main.values(), *further]


def comparison_with_predecessor(history: ExperimentHistory, series: Series, label: str) -> Comparison:
    """What the gate says of a version by default."""
    return _NewVersion(history, series, label, DEFAULT_RULES).against(None)


def _is_just_beginning(comparison: Comparison) -> bool:
    """Whether the new version was measured well, but has nothing to be compared with."""
    return comparison.measured_at is not None and not comparison.workers and comparison.check is None


def _further_versions(baselines: Baselines, old: str | None, baseline: str | None) -> list[str]:
    furthest = None if old else baselines.reaching_furthest()
    pinned = baselines.pinned(baseline) if baseline else None
    return [label for label in dict.fromkeys([furthest, pinned]) if label]


class _NewVersion:
    """A new version in one series, to be set against others."""

    def __init__(self, history: ExperimentHistory, series: Series, label: str, rules: Rules) -> None:
        self.baselines = Baselines(history, series, label)
        self._history = history
        self._series = series
        self._label = label
        self._rules = rules
        self._sweeps = history.sweeps_of(series, label)
        self._counts = counts_of(self._sweeps)
        self._acceptances = acceptances(history.marks, series.id)

    def against(self, named: str | None) -> Comparison:
        """Against the version named, or else its predecessor."""
        history, series = self._history, self._series
        check = spot_check(history, series, self._label, self._rules.tolerance, named)
        old = named or (check.against if check else self.baselines.previous())
        old_sweeps = history.sweeps_of(series, old) if old else []
        shared_counts = counts_of(old_sweeps) & self._counts
        gap = None if old_sweeps or check else break_before(history, series, self._label, named)

        measured = Difference(speed=check.speed) if check else self._difference_from(old)
        current = history.series[series].current
        lost = losses(current.get(old, []) if old else [], current[self._label])
        warnings = list(lost.warnings)
        if self._sweeps and not shared_counts and not check:
            warnings.append(_nothing_shared(has_old=bool(old_sweeps), at_break=bool(gap)))
        warnings += measured.warnings
        labels = [old, self._label] if old else [self._label]
        told = {warning.code for warning in lost.warnings}
        warnings += [warning for warning in history.condition_warnings(series, labels) if warning.code not in told]
        warnings += history.fit_warnings(series, labels, [WarningCode.EARLIER_SWEEPS])

        if lost.rules_out_a_pass:
            measured = _without_good_news(measured)
        ruling = self._ruling(measured, old, is_spot_check=check is not None)
        acceptance = self._acceptances.get(self._label)
        if (
            lost.rules_out_a_pass
            and ruling.gate == GateVerdict.UNKNOWN
            and acceptance
            and self._still_holds(acceptance)
        ):
            ruling = _Ruling(GateVerdict.PASS, acceptance.reason)

        muted = muted_reasons(history.marks).get(series.id)
        if muted is not None:
            ruling = _Ruling(GateVerdict.PASS)

        fits: dict[str, Fit] = {
            label: history.fit_of[series, label] for label in labels if (series, label) in history.fit_of
        }
        old_fit, new_fit = fits.get(old or ""), fits.get(self._label)
        effects = Effects(history, series)
        effect = effects.between(old_fit, new_fit) if old_fit and new_fit else None
        return Comparison(
            service=series.service,
            experiment=series.experiment,
            series=series,
            measured_at=self._sweeps[-1].measured_at if self._sweeps else None,
            old=old or (gap.previous_version if gap else None),
            new=self._label,
            workers=tuple(map(int_if_whole, sorted(shared_counts))),
            scaling=measured.scaling,
            speed=measured.speed,
            gate=ruling.gate,
            tolerance=self._rules.tolerance,
            speedup_change=measured.speedup_change,
            time_change=measured.time_change,
            alpha_change=_parameter_change(old_fit, new_fit, Parameter.ALPHA),
            beta_change=_parameter_change(old_fit, new_fit, Parameter.BETA),
            effect=effect,
            monthly_cost=effects.monthly_cost(effect) if effect else None,
            currency=history.production[series].currency,
            faster_everywhere=measured.faster_everywhere,
            history_sweeps=measured.history_sweeps,
            accepted=ruling.accepted,
            muted=muted,
            check=check,
            breaks=(gap,) if gap else (),
            warnings=tuple(warnings),
            fits=fits,
            to_bisect=self._to_bisect(old),
        )

    def _to_bisect(self, old: str | None) -> tuple[str, str, str] | None:
        lineage = self._history.lineage
        if not (old and lineage.is_release(old) and lineage.is_release(self._label)):
            return None
        old_commit, new_commit = lineage.commit(old), lineage.commit(self._label)
        file = self._history.series[self._series].experiment_file
        if not (file and old_commit and new_commit) or old_commit == new_commit:
            return None
        return file, old_commit, new_commit

    def _difference_from(self, old: str | None) -> Difference:
        """From sweeps that were interleaved; else from the history up to the old version; else from its repeats."""
        old_sweeps = self._history.sweeps_of(self._series, old) if old else []
        if together := measured_together(old_sweeps, self._sweeps):
            direct = self._difference(*together)
            if direct.scaling != ScalingVerdict.UNKNOWN:
                return direct
        if old and (usual := self._usual_up_to(old, counts_of(old_sweeps) & self._counts)):
            return difference_from_usual(usual, measurements_of(self._sweeps, usual.counts), self._rules.tolerance)
        return self._difference(old_sweeps, self._sweeps)

    def _usual_up_to(self, old: str, counts: frozenset[float]) -> Usual | None:
        earlier = self._history.series[self._series].sweeps_up_to(old)
        if len(counts) < 2 or any(sweep.version.label == self._label for sweep in earlier):
            return None
        return Usual.among(earlier, counts)

    def _difference(self, before: Sequence[SweepTrials], after: Sequence[SweepTrials]) -> Difference:
        """On the counts that they share."""
        shared = counts_of(before) & counts_of(after)
        if not shared:
            return Difference()
        pooled = difference(measurements_of(before, shared), measurements_of(after, shared), self._rules.tolerance)
        if pooled.scaling != ScalingVerdict.UNKNOWN or len(after) < 2:
            return pooled
        # Sweeps that disagree with each other may still each be clear.
        singly = [self._difference(before, [sweep]) for sweep in after[-_SWEEPS_JUDGED_SINGLY:]]
        verdicts = {single.scaling for single in singly}
        if verdicts == {ScalingVerdict.UNKNOWN}:
            return pooled
        message = f"The sweeps of {self._label} disagree: {listed(sweep.id for sweep in after)}."
        warning = CodedWarning(
            WarningCode.SWEEPS_DIFFER, message, "If one was disturbed, give `scalewatch exclude --sweep ID`."
        )
        return replace(singly[-1] if verdicts == {ScalingVerdict.WORSE} else pooled, warnings=(warning,))

    def _ruling(self, measured: Difference, old: str | None, is_spot_check: bool) -> _Ruling:
        """An acceptance can lift a failure: then only what was measured after the accepted state is judged."""
        gate = verdict_on(measured, gate_speed=self._rules.gate_speed, at_one_count=is_spot_check)
        if gate != GateVerdict.FAIL:
            return _Ruling(gate)
        if mark := self._acceptances.get(self._label):
            return _Ruling(GateVerdict.PASS, mark.reason) if self._still_holds(mark) else _Ruling(GateVerdict.FAIL)
        if old and (accepted := self.baselines.accepted_since(old)):
            return self._ruling_against_accepted(accepted)
        return _Ruling(GateVerdict.FAIL)

    def _still_holds(self, acceptance: Mark) -> bool:
        """Whether the new version has not got worse again since it was accepted."""
        covered = [sweep for sweep in self._sweeps if acceptance.covers(sweep.measured_at)]
        later = [sweep for sweep in self._sweeps if not acceptance.covers(sweep.measured_at)]
        if not covered:
            return False
        if not later:
            return True
        return verdict_on(self._difference(covered, later), gate_speed=self._rules.gate_speed) != GateVerdict.FAIL

    def _ruling_against_accepted(self, accepted: str) -> _Ruling:
        # Straight against its trials: a spot check would go back to the forecast that was overruled.
        measured = self._difference_from(accepted)
        gate = verdict_on(measured, gate_speed=self._rules.gate_speed, at_one_count=len(self._counts) == 1)
        return _Ruling(gate, None if gate == GateVerdict.FAIL else self._acceptances[accepted].reason)


def _without_good_news(measured: Difference) -> Difference:
    """The trials that are left can show a version to be worse, but not to be as good as before."""
    scaling = ScalingVerdict.WORSE if measured.scaling == ScalingVerdict.WORSE else ScalingVerdict.UNKNOWN
    return replace(measured, scaling=scaling, faster_everywhere=False)


def _parameter_change(old: Fit | None, new: Fit | None, parameter: Parameter) -> Estimate:
    return difference_of(estimate_of(old, parameter), estimate_of(new, parameter)) if old and new else UNKNOWN


def _nothing_shared(*, has_old: bool, at_break: bool) -> CodedWarning:
    if at_break:
        message = "The versions were measured in different series, which are never compared."
        return CodedWarning(WarningCode.SERIES_CHANGED, message, "Measure the old version in the new series.")
    message = "The versions share no worker count." if has_old else "The series has no other version to compare with."
    return CodedWarning(WarningCode.FEW_POINTS, message, "Measure both versions at the same counts.")
