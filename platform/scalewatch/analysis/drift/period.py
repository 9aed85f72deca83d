"""A series' drift over a period, and where it stands."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from scalewatch.analysis.drift.changes import Changes
from scalewatch.analysis.drift.shifts import find_changes
from scalewatch.analysis.history.experiment import ExperimentHistory
from scalewatch.analysis.history.versions import by_version
from scalewatch.domain.answers.drift import Change, Drift, DriftStatus, SpeedVerdict, SpotCheck, status_by
from scalewatch.domain.measured.marks import acceptances
from scalewatch.domain.measured.series import Series
from scalewatch.domain.measured.sweep_trials import SweepTrials
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.domain.words import counted, listed

# The search is quadratic in the number of sweeps.
MOST_SWEEPS = 2000
CHECK_TOLERANCE = 0.08


def drift_of(
    measured: ExperimentHistory, series: Series, since: datetime | None, until: datetime | None
) -> Drift | None:
    """The history before the period is used too, so that a change at its first version is seen."""
    sweeps = [sweep for label in measured.releases_of(series) for sweep in measured.sweeps_of[series, label]]
    sweeps = [sweep for sweep in sweeps if not until or _date(sweep, until) <= until][-MOST_SWEEPS:]
    shown = [not since or _date(sweep, since) >= since for sweep in sweeps]
    return _History(measured, series, sweeps, shown).drift() if any(shown) else None


def _date(sweep: SweepTrials, default: datetime) -> datetime:
    return sweep.version.released_at or sweep.measured_at or default


class _History:
    def __init__(
        self, measured: ExperimentHistory, series: Series, sweeps: Sequence[SweepTrials], shown: Sequence[bool]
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
        changes = Changes(measured, series, self._sweeps, self._found).described(self._shown)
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
            versions=tuple(by_version(list(self._by_version.values()), self._found.grid)),
            changes=tuple(changes),
            checks=checks,
            breaks=(first,) if first else (),
            marks=tuple(mark for mark in measured.marks if mark.series == series.id),
            warnings=tuple(self._warnings(changes)),
        )

    def _status(self, changes: Sequence[Change], checks: Sequence[SpotCheck]) -> DriftStatus:
        if self._open_check(checks):
            return DriftStatus.WORSE
        return status_by(changes) or (DriftStatus.STABLE if self._comparable() else DriftStatus.UNKNOWN)

    def _open_check(self, checks: Sequence[SpotCheck]) -> bool:
        """Whether a failed check is the last word on its count, and was not accepted."""
        accepted = acceptances(self._measured.marks, self._series.id)
        verdicts = {check.version: check.speed for check in checks}
        failed_at = 0.0
        for label, sweeps in self._by_version.items():
            reach = max(max(sweep.counts) for sweep in sweeps)
            if label in accepted:
                failed_at = 0.0
            elif verdicts.get(label) == SpeedVerdict.SLOWER:
                failed_at = max(failed_at, reach)
            elif reach >= failed_at:
                failed_at = 0.0
        return failed_at > 0

    def _comparable(self) -> bool:
        """Whether the newest curve could be compared with another version's."""
        curves = [place for place, sweep in enumerate(self._sweeps) if len(sweep.counts) > 1]
        versions = {self._sweeps[place].version.label for place in self._found.compared}
        return len(versions) > 1 and curves[-1] in self._found.compared and self._shown[curves[-1]]

    def _warnings(self, changes: Sequence[Change]) -> Iterator[CodedWarning]:
        grid, workers = self._found.grid, self._production.workers
        if not self._comparable():
            repeats = any(len(sweep.values) == len(sweep.counts) for sweep in self._sweeps) and grid
            message = "Following scaling takes two versions that share two counts, with enough repeats for their noise."
            yield CodedWarning(
                WarningCode.FEW_REPEATS if repeats else WarningCode.FEW_POINTS,
                message,
                "Measure more, at the same counts.",
            )
        if changes and grid and workers and workers > max(grid):
            message = (
                f"Effects are for {counted(workers, 'worker')}, beyond the counts compared ({listed(sorted(grid))})."
            )
            yield CodedWarning(WarningCode.EXTRAPOLATED, message, "Check them with a sweep at that count.")
        labels = [*(change.version for change in changes), list(self._by_version)[-1]]
        yield from self._measured.doubts(self._series, labels)
