"""Without a control, a change on the same day in most of an environment's services is probably the machine's."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from scalewatch.analysis.drift.status import Record
from scalewatch.domain.answers.drift import Change, ChangeKind, MachineEvidence
from scalewatch.domain.answers.overview import SeriesSummary
from scalewatch.domain.warning import CodedWarning, WarningCode

# A night may pass midnight.
_SAME_DAY = timedelta(hours=12)
# A service that was measured this long before counts as one of the environment's. So the first few of a night are
# not taken for most of them.
_RECENTLY = timedelta(days=8)
_FEWEST_SERVICES = 2

Environment = Mapping[str, Sequence[SeriesSummary]]
"""By service, its series in one environment."""


def may_be_the_machine(change: Change) -> bool:
    """Whether it stands, has a day, and nothing has settled whose it is."""
    return change.is_open and change.machine is None and _day_of(change) is not None


def with_probable_machine(record: Record, environment: Environment) -> Record:
    changes: list[Change] = []
    warnings: list[CodedWarning] = []
    for change in record.changes:
        day = _day_of(change) if may_be_the_machine(change) else None
        changed, measured = _services_on(day, environment) if day else (0, 0)
        if day and changed >= _FEWEST_SERVICES and 2 * changed > measured:
            changes.append(replace(change, machine=MachineEvidence.PROBABLE))
            warnings.append(_warning(change, day, changed, measured))
        else:
            changes.append(change)
    return replace(record, changes=tuple(changes), warnings=(*dict.fromkeys(warnings), *record.warnings))


def _day_of(change: Change) -> datetime | None:
    is_news_of_the_machine = change.worse and change.kind == ChangeKind.STEP and not change.is_controlled
    return change.first_seen if is_news_of_the_machine else None


def _services_on(day: datetime, environment: Environment) -> tuple[int, int]:
    """How many services got worse then, and how many could have been seen to."""
    changed = measured = 0
    for all_series in environment.values():
        days = (_day_of(change) for series in all_series for change in series.changes)
        has_changed = any(other and abs(other - day) <= _SAME_DAY for other in days)
        spans = filter(None, (series.basis.measured_between for series in all_series))
        changed += has_changed
        measured += has_changed or any(first < day <= last + _RECENTLY for first, last in spans)
    return changed, measured


def _warning(change: Change, day: datetime, changed: int, measured: int) -> CodedWarning:
    message = (
        f"{changed} of the {measured} services in this environment got worse on {day:%Y-%m-%d}. So that is probably "
        f"the machine, and not {change.version}."
    )
    remedy = "Measure the release before it again. If that is slow too, give `scalewatch accept --machine`."
    return CodedWarning(WarningCode.PROBABLY_MACHINE, message, remedy)
