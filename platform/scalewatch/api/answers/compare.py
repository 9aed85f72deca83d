"""The comparison of two versions."""

import dataclasses
from collections.abc import Sequence

from scalewatch.analysis.drift.comparison import Rules, comparisons
from scalewatch.api.answers.drift import experiments_of
from scalewatch.api.answers.explain import top_cause
from scalewatch.api.results import Results
from scalewatch.domain.answers.drift import Comparison, ScalingVerdict, SpeedVerdict
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.errors import InputError
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.store.connection.store import Store, Transaction
from scalewatch.store.measurements.marks import listed_sweeps
from scalewatch.store.measurements.selection import conditions, service_names


def compare(
    store: Store, selection: Selection, old: str | None, new: str | None, baseline: str | None, rules: Rules
) -> Results[Comparison]:
    if not 0 <= rules.tolerance < 1:
        raise InputError(f"--tolerance must be a share below 100%, such as 8% or 0.08, not {rules.tolerance:g}.")
    if new is not None and new in (old, baseline):
        raise InputError(f"Version {new} cannot be compared with itself.")
    with store.reading() as transaction:
        for label in (old, baseline):
            conditions(transaction, Selection(selection.service, version=label))
        conditions(transaction, dataclasses.replace(selection, version=new))
        set_aside = _set_aside(transaction, selection, [old, new, baseline])
        found = Results[Comparison]()
        for measured in (
            one for service in service_names(transaction, selection) for one in experiments_of(transaction, service)
        ):
            if not selection.service and old and not any(old in labels for labels in measured.tried.values()):
                continue
            chosen = {series: labels for series, labels in measured.tried.items() if selection.has(series)}
            releases = [label for labels in chosen.values() for label in labels if label in measured.places]
            newest = new or max(releases, key=measured.place, default=None)
            if newest is not None and newest == old:
                raise InputError(f"Version {old} is the newest release. Name the other version with --new.")
            own = comparisons(measured, old, newest, baseline, rules) if newest else []
            # The default passes over a newest release that is all excluded, which must not go unsaid.
            skipped = set_aside.get((own[0].service, own[0].experiment), ()) if own and not new else ()
            own = [
                dataclasses.replace(one, warnings=(*skipped, *one.warnings)) for one in own if selection.has(one.series)
            ]
            found += [_with_its_cause(transaction, one) for one in own]
    return found


def _set_aside(
    transaction: Transaction, selection: Selection, named: Sequence[str | None]
) -> dict[tuple[str, str], tuple[CodedWarning]]:
    """A warning for each experiment whose newest release has only excluded sweeps. Naming one is an error."""
    listed = listed_sweeps(transaction, Selection(selection.service))
    for label in filter(None, named):
        if all(one.excluded for one in listed if one.version.label == label):
            raise InputError(f"Every sweep of version {label} is excluded. Take one back with `scalewatch include`.")
    newest = {
        (one.series.service, one.series.experiment): one.version.label for one in listed if not one.version.candidate
    }
    kept = {(one.series.service, one.series.experiment, one.version.label) for one in listed if not one.excluded}
    return {
        key: (
            CodedWarning(
                WarningCode.EXCLUDED, f"Every sweep of the newest release, {label}, is excluded.", "Measure it again."
            ),
        )
        for key, label in newest.items()
        if (*key, label) not in kept
    }


def _with_its_cause(transaction: Transaction, one: Comparison) -> Comparison:
    of_speed = one.scaling == ScalingVerdict.SAME
    verdict = one.speed if of_speed else one.scaling
    if not one.old or verdict in (ScalingVerdict.SAME, ScalingVerdict.UNKNOWN):
        return one
    cause = top_cause(
        transaction, one.series.id, one.old, one.new, verdict in (ScalingVerdict.WORSE, SpeedVerdict.SLOWER), of_speed
    )
    return dataclasses.replace(one, cause=cause)
