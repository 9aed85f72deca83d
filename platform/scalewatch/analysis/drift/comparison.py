"""Two versions side by side, and what the gate says of them."""

import dataclasses
from dataclasses import dataclass

from scalewatch.analysis.drift.experiment import Measured
from scalewatch.analysis.drift.gate import Difference, difference
from scalewatch.domain.drift import Check, Comparison, Gate
from scalewatch.domain.marks import acceptances
from scalewatch.domain.plain import whole
from scalewatch.domain.series import Series
from scalewatch.domain.sweep_trials import measurements_of
from scalewatch.domain.warning import CodedWarning
from scalewatch.domain.words import listed


@dataclass(frozen=True)
class Rules:
    """With `speed`, a plain slowdown fails the gate too."""

    tolerance: float
    speed: bool


def comparisons(measured: Measured, old: str | None, new: str, baseline: str | None, rules: Rules) -> list[Comparison]:
    """For each series that has the new version."""
    having = [series for series, labels in measured.tried.items() if new in labels]
    found = [_compared(measured, series, old, new, rules) for series in having]
    # A series that is just beginning beside one that goes on is no reason to leave the gate undecided.
    found = [one for one in found if one.workers or one.check or (one.series, new) not in measured.fit_of] or found
    pinned = [one.series for one in found if baseline and baseline not in (one.old, new)]
    return found + [_compared(measured, series, baseline, new, rules) for series in pinned]


def _compared(measured: Measured, series: Series, old: str | None, new: str, rules: Rules) -> Comparison:
    earlier = [label for label in measured.releases_of(series) if measured.place(label) < measured.place(new)]
    fit = measured.fit_of.get((series, new))
    check = measured.check(series, new, rules.tolerance, old)
    if fit and len(fit.points) > 1:
        # A release that was only checked at one count has no curve to compare with.
        earlier = [label for label in earlier if measured.fit_of[series, label].alpha] or earlier
    previous = old or (check.against if check else earlier[-1] if earlier else None)
    before, after = (measured.sweeps_of.get((series, label or ""), []) for label in (previous, new))
    counts = [frozenset[float]().union(*(sweep.counts for sweep in own)) for own in (before, after)]
    shared = counts[0] & counts[1]
    found = Difference()
    if shared and not check:
        found = difference(measurements_of(before, shared), measurements_of(after, shared), rules.tolerance)
    elif check:
        found = Difference(speed=check.speed)
    gap = None if before or check else measured.break_before(series, new, old)
    warnings = [*found.warnings, *measured.doubts(series, [previous or "", new])]
    if not shared and not check:
        warnings.insert(0, _nothing_shared(bool(before), bool(after), gap is not None))
    if (lost := counts[0] - counts[1]) and fit and any(warning.code == "trials-failed" for warning in fit.warnings):
        message = f"Version {new} has no successful trial at N = {listed(sorted(lost))}."
        warnings.insert(0, CodedWarning("trials-failed", message, "Mend the failure, and measure it again."))
        found = found if found.scaling == "worse" else dataclasses.replace(found, scaling="unknown")
        found = dataclasses.replace(found, faster_everywhere=False)

    gate, accepted = _gate(found, check, rules), None
    marks = acceptances(measured.marks, series.id)
    since = [v for v in marks if v == new or measured.place(previous or new) < measured.place(v) < measured.place(new)]
    if gate == "fail" and since:
        # What was accepted is the new normal, and only what came after it is judged.
        latest = new if new in since else max(since, key=measured.place)
        gate = "pass" if latest == new else _compared(measured, series, latest, new, rules).gate
        accepted = marks[latest].reason if gate == "pass" else None
    return Comparison(
        **{**vars(found), "warnings": tuple(warnings)},
        service=series.service,
        experiment=series.experiment,
        series=series,
        measured_at=fit.measured_at if fit else None,
        old=previous or (gap.previous_version if gap else None),
        new=new,
        workers=tuple(map(whole, sorted(shared))),
        gate=gate,
        tolerance=rules.tolerance,
        accepted=accepted,
        check=check,
        breaks=(gap,) if gap else (),
        fits={label: one for label in (previous or "", new) if (one := measured.fit_of.get((series, label)))},
    )


def _gate(found: Difference, check: Check | None, rules: Rules) -> Gate:
    if found.speed == "slower" and (rules.speed or check):
        return "fail"
    if found.faster_everywhere:
        return "pass"
    if found.scaling == "worse":
        return "fail"
    return "unknown" if found.scaling == "unknown" or (rules.speed and found.speed == "unknown") else "pass"


def _nothing_shared(has_old: bool, has_new: bool, after_break: bool) -> CodedWarning:
    if not has_new:
        return CodedWarning("trials-failed", "The new version has no successful trial.", "Measure it again.")
    if after_break:
        message = "The versions were measured in different series, which are never compared."
        return CodedWarning("series-changed", message, "Measure the old version in the new series.")
    message = "The versions share no worker count." if has_old else "The series has no other version to compare with."
    return CodedWarning("few-points", message, "Measure both versions at the same counts.")
