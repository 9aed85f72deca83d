"""Why drift and the gate say different things of a release, where they rightly can.

Drift weighs a version against the whole history. The gate weighs it against one other, with a tolerance.
"""

from scalewatch.domain.answers.drift import Change, ChangeKind, Comparison, Drift, GateVerdict, Parameter
from scalewatch.domain.warning import CodedWarning, WarningCode

_LOSS_CODES = {WarningCode.TRIALS_FAILED, WarningCode.SLOW_RUNS}
_NOISE_CODES = {WarningCode.FEW_REPEATS, WarningCode.NOISY}


def why_the_gate_differs(comparison: Comparison, drift: Drift) -> CodedWarning | None:
    """None where they agree, or speak of different versions."""
    new = comparison.new
    if comparison.accepted or comparison.muted or not _is_against_predecessor(comparison, drift):
        return None
    own_changes = [change for change in drift.changes if change.version == new]
    regressions = [change for change in own_changes if change.is_open]
    if comparison.gate == GateVerdict.FAIL:
        agrees = comparison.check or any(change.worse for change in own_changes)
        return None if agrees else _only_the_gate_fails(new)
    if regressions:
        return _only_drift_finds(comparison, min(regressions, key=Change.leading_first))
    return None


def still_standing(comparison: Comparison, drift: Drift) -> CodedWarning | None:
    """For a comparison that does not fail, the main line's regressions in other versions."""
    labels = [
        change.version
        for change in drift.changes
        if change.is_open and not (change.branch or change.is_the_machines) and change.version != comparison.new
    ]
    if not labels or comparison.muted or comparison.gate == GateVerdict.FAIL:
        return None
    versions = ", ".join(dict.fromkeys(labels))
    message = f"`drift` says worse, because of {versions}. This comparison judges only {comparison.new}."
    return _warning(message, "See `scalewatch drift`.")


def machine_changed_between(comparison: Comparison, drift: Drift) -> CodedWarning | None:
    """Where the old version was last measured before a change of the machine, and the new one after it."""
    if len(comparison.fits) < 2:
        return None
    old, new = (max(fit.sweeps, default=0) for fit in comparison.fits.values())
    for change in drift.changes:
        if change.is_the_machines and not change.undone and min(old, new) < change.sweep <= max(old, new):
            message = f"The machine changed between the two, at sweep {change.sweep}, and these figures hold that too."
            return CodedWarning(
                WarningCode.MACHINE_CHANGED, message, "For the code alone, measure both in one run, with --ref twice."
            )
    return None


def _is_against_predecessor(comparison: Comparison, drift: Drift) -> bool:
    """Or against the one before that, where the predecessor has no curve."""
    versions = {version.version: version for version in drift.versions}
    if comparison.new not in versions:
        return False
    earlier = versions[comparison.new].predecessor
    while earlier and earlier != comparison.old and versions[earlier].law is None:
        earlier = versions[earlier].predecessor
    return earlier == comparison.old or (earlier is None and not comparison.workers)


def _only_the_gate_fails(new: str) -> CodedWarning:
    message = f"The gate fails {new}. `drift` asks for more before it names a change, and names none."
    return _warning(message, f"Measure {new} again to settle it.")


def _only_drift_finds(comparison: Comparison, change: Change) -> CodedWarning:
    verdict = "passes it" if comparison.gate == GateVerdict.PASS else "cannot decide"
    opening = f"`drift` finds {comparison.new} worse, while the gate {verdict}:"
    if change.is_the_machines:
        return _warning(f"The machine got slower while {comparison.new} was new.", "See `scalewatch drift`.")
    if not change.by_code:
        return _warning(f"{opening} the change lies between its own sweeps.", "Look at the machines or the data.")
    if change.kind == ChangeKind.CREEP:
        return _warning(f"{opening} it built up since {change.since}.", f"Gate with --baseline {change.since}.")
    if comparison.gate == GateVerdict.UNKNOWN:
        reason, remedy = _why_undecided(comparison)
        return _warning(f"{opening} {reason}", remedy)
    if change.parameter == Parameter.SPEED:
        return _warning(f"{opening} it scales as before, and is only slower.", "To fail that too, give --gate-speed.")
    reason = f"it sees no loss of speedup above the tolerance of {comparison.tolerance:.0%}."
    return _warning(f"{opening} {reason}", "To fail smaller losses, lower --tolerance and add repeats.")


def _why_undecided(comparison: Comparison) -> tuple[str, str]:
    """The reason, and its remedy."""
    codes = {warning.code for warning in comparison.warnings}
    if len(comparison.workers) < 2:
        return "scaling takes two counts that both versions have.", "Measure both at the same counts."
    if codes & _LOSS_CODES and not codes & _NOISE_CODES:
        return "it passes nothing whose runs failed or turned slow.", "Mend those, and measure again."
    if comparison.history_sweeps:
        return "the history is too noisy to judge a single version by.", "Measure both again, in one run."
    reason = "two versions alone show too little of the noise, which `drift` learns from the whole history."
    return reason, "Give the gate more repeats of both."


def _warning(message: str, remedy: str) -> CodedWarning:
    return CodedWarning(WarningCode.GATE_DIFFERS, message, remedy)
