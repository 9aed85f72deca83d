"""Where a series stands, over its whole history or a period. Drift and the overview both ask here."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import TypeVar

from scalewatch.domain.answers.drift import Change, ChangeKind, Drift, DriftStatus, StatusBasis
from scalewatch.domain.answers.overview import SeriesSummary
from scalewatch.domain.warning import CodedWarning, WarningCode

Record = TypeVar("Record", Drift, SeriesSummary)


def status_of(changes: Sequence[Change], basis: StatusBasis) -> DriftStatus:
    """It follows the main line."""
    if basis.is_muted:
        return DriftStatus.MUTED
    main_line = [change for change in changes if not change.branch]
    if basis.failed_check or any(change.is_open for change in main_line):
        return DriftStatus.WORSE
    if basis.is_in_doubt:
        return DriftStatus.UNKNOWN
    if _has_a_gain(main_line):
        return DriftStatus.BETTER
    return DriftStatus.STABLE if basis.is_comparable else DriftStatus.UNKNOWN


def since_date(record: Record, since: datetime) -> Record | None:
    """With the changes and breaks of the period, and the status that they give.

    None where nothing happened in the period, and no regression stands.
    """
    basis = record.basis
    changes = tuple(change for change in record.changes if _is_within(change.dated, since))
    earlier = [
        change.version
        for change in record.changes
        if change.is_open and not (change.branch or basis.is_muted or _is_within(change.dated, since))
    ]
    if basis.failed_check and not _is_within(basis.failed_check.dated, since):
        earlier.append(basis.failed_check.version)
        basis = replace(basis, failed_check=None)
    if not (_is_within(basis.dated, since) or changes or (earlier and record.current)):
        return None
    return replace(
        record,
        changes=changes,
        breaks=tuple(gap for gap in record.breaks if _is_within(gap.dated, since)),
        basis=basis,
        status=status_of(changes, basis),
        warnings=(_still_standing(earlier), *record.warnings) if earlier else record.warnings,
    )


def drift_since(drift: Drift, since: datetime) -> Drift | None:
    """Also with only the checks of the period, and its versions beside those that the rest speaks of."""
    narrowed = since_date(drift, since)
    if narrowed is None:
        return None
    spoken_of = {drift.basis.newest, *(change.version for change in narrowed.changes)}
    versions = tuple(
        version
        for version in drift.versions
        if version.version in spoken_of or _is_within(version.released_at or version.measured_at, since)
    )
    checks = tuple(check for check in drift.checks if _is_within(check.dated, since))
    return replace(narrowed, versions=versions, checks=checks)


def _has_a_gain(changes: Sequence[Change]) -> bool:
    """A gain that only takes back a loss of the period leaves things as they were."""
    taken_back = {
        change.parameter for change in changes if change.worse and change.undone and change.kind != ChangeKind.SPIKE
    }
    improved = {change.parameter for change in changes if not (change.worse or change.undone or change.harmless)}
    return bool(improved - taken_back)


def _is_within(date: datetime | None, since: datetime) -> bool:
    return date is None or date >= since


def _still_standing(labels: Sequence[str]) -> CodedWarning:
    message = f"It got worse before this period, in {', '.join(dict.fromkeys(labels))}, and still is."
    return CodedWarning(WarningCode.BEFORE_PERIOD, message, "Widen the period to see it.")
