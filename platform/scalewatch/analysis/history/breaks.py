"""Where one series of an experiment takes over from another."""

from typing import Any

from scalewatch.analysis.history.experiment import ExperimentHistory
from scalewatch.domain.answers.drift import SeriesBreak
from scalewatch.domain.measured.series import Series

# What can differ between two series of one experiment.
_IDENTITY_FIELDS = ("environment", "mode", "size", "params", "revision", "metric", "unit")


def break_before(
    history: ExperimentHistory, series: Series, version: str, previous: str | None = None
) -> SeriesBreak | None:
    """The series that this one takes over from at a version: of those that end last before it, the most alike.

    With `previous`, it is the most alike of those that have that version.
    """
    breaks = []
    dated = history.series[series].counted[version][-1].date
    for other in history.versions_tried.keys() - {series}:
        if previous:
            last_version = previous if previous in history.versions_tried[other] else None
        else:
            last_version = _last_release_before(history, other, series, version)
        if last_version:
            changed = _changed_fields(other, series)
            breaks.append(
                SeriesBreak(
                    version=version,
                    previous_version=last_version,
                    previous_series=other.id,
                    changed=changed,
                    dated=dated,
                )
            )

    def latest_then_most_alike(gap: SeriesBreak) -> tuple[int, int, str]:
        return -history.position(gap.previous_version), len(gap.changed), gap.previous_series

    return min(breaks, key=latest_then_most_alike, default=None)


def is_current(history: ExperimentHistory, series: Series) -> bool:
    """Whether a series has the newest release, or else no other has taken over from it."""
    releases = {other: labels for other in history.versions_tried if (labels := history.releases_of(other))}
    newest = max((history.position(labels[-1]) for labels in releases.values()), default=-1)
    if series not in releases:
        own = history.series[series]
        return any(history.position(label) > newest for label in (*own.counted, *own.excluded_releases))
    if history.position(releases[series][-1]) == newest:
        return True
    breaks = (break_before(history, other, labels[0]) for other, labels in releases.items())
    return not any(gap and gap.previous_series == series.id for gap in breaks)


def _last_release_before(history: ExperimentHistory, old: Series, new: Series, version: str) -> str | None:
    """The old series' last release, if it has ended by that version of the new series."""
    releases = history.releases_of(old)
    if not releases:
        return None
    end = history.position(releases[-1])
    # A series that has this version too goes on beside the new one, unless that outlasts it.
    outlasted = end < max(map(history.position, history.versions_tried[new]))
    return releases[-1] if outlasted and end <= history.position(version) else None


def _changed_fields(old: Series, new: Series) -> dict[str, tuple[Any, Any]]:
    return {
        name: (getattr(old, name), getattr(new, name))
        for name in _IDENTITY_FIELDS
        if getattr(old, name) != getattr(new, name)
    }
