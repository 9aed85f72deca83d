"""A series' drift over a period, and where it stands."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from scalewatch.analysis.detection.shifts import find_changes
from scalewatch.analysis.drift.changes import ChangeDescriber
from scalewatch.analysis.history.breaks import break_before, is_current
from scalewatch.analysis.history.experiment import ExperimentHistory, counts_of
from scalewatch.analysis.history.spot_checks import spot_check
from scalewatch.analysis.history.versions import estimates_by_version
from scalewatch.domain.answers.drift import Change, Drift, DriftStatus, SeriesBreak, SpeedVerdict, SpotCheck, status_by
from scalewatch.domain.measured.marks import acceptances
from scalewatch.domain.measured.series import Series
from scalewatch.domain.measured.sweep_trials import SweepTrials
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.domain.words import counted, listed

# The search is quadratic in the number of sweeps, so only the newest are used.
_MOST_SWEEPS = 2000
# How far a version measured at one count may miss its forecast: the same as the gate's default.
_CHECK_TOLERANCE = 0.08


def drift_of(
    history: ExperimentHistory, series: Series, since: datetime | None, until: datetime | None
) -> Drift | None:
    """None where the series has no release in the period.

    The history before the period is used too, so that a change at its first version is seen.
    """
    sweeps = [sweep for label in history.releases_of(series) for sweep in history.sweeps_of(series, label)]
    sweeps = [sweep for sweep in sweeps if not until or _date(sweep, default=until) <= until][-_MOST_SWEEPS:]
    in_period = [not since or _date(sweep, default=since) >= since for sweep in sweeps]
    if not any(in_period):
        return None
    return _Period(history, series, sweeps, in_period).drift()


def _date(sweep: SweepTrials, default: datetime) -> datetime:
    return sweep.version.released_at or sweep.measured_at or default


class _Period:
    """A series' sweeps up to the end of a period. `in_period` says which of them lie within it."""

    def __init__(
        self, history: ExperimentHistory, series: Series, sweeps: Sequence[SweepTrials], in_period: Sequence[bool]
    ) -> None:
        self._history = history
        self._series = series
        self._sweeps = sweeps
        self._in_period = in_period
        self._sequence = find_changes(sweeps)
        self._production = history.production[series]
        self._sweeps_by_version: dict[str, list[SweepTrials]] = {}
        for sweep, included in zip(sweeps, in_period, strict=True):
            if included:
                self._sweeps_by_version.setdefault(sweep.version.label, []).append(sweep)

    def drift(self) -> Drift:
        series, changes, checks = self._series, self._changes(), self._checks()
        return Drift(
            service=series.service,
            experiment=series.experiment,
            series=series,
            measured_at=max((sweep.measured_at for sweep in self._sweeps if sweep.measured_at), default=None),
            metric=series.metric,
            unit=series.unit,
            currency=self._production.currency,
            status=self._status(changes, checks),
            current=is_current(self._history, series),
            versions=tuple(estimates_by_version(list(self._sweeps_by_version.values()), self._sequence.grid)),
            changes=changes,
            checks=checks,
            breaks=self._breaks(),
            marks=tuple(mark for mark in self._history.marks if mark.series == series.id),
            warnings=tuple(self._warnings(changes)),
        )

    def _changes(self) -> tuple[Change, ...]:
        """Those that became complete within the period."""
        describer = ChangeDescriber(self._history, self._series, self._sweeps, self._sequence)
        return tuple(describer.describe(shift) for shift in self._sequence.found if self._in_period[shift.stop])

    def _checks(self) -> tuple[SpotCheck, ...]:
        checks = (spot_check(self._history, self._series, label, _CHECK_TOLERANCE) for label in self._sweeps_by_version)
        return tuple(check for check in checks if check)

    def _breaks(self) -> tuple[SeriesBreak, ...]:
        """The break at the series' beginning, if that lies within the period."""
        if not self._in_period[0]:
            return ()
        gap = break_before(self._history, self._series, self._sweeps[0].version.label)
        return (gap,) if gap else ()

    def _status(self, changes: Sequence[Change], checks: Sequence[SpotCheck]) -> DriftStatus:
        if self._has_open_check(checks):
            return DriftStatus.WORSE
        if status := status_by(changes):
            return status
        return DriftStatus.STABLE if self._is_comparable() else DriftStatus.UNKNOWN

    def _has_open_check(self, checks: Sequence[SpotCheck]) -> bool:
        """Whether a failed check is the last word on its count, and was not accepted."""
        accepted = acceptances(self._history.marks, self._series.id)
        failed = {check.version for check in checks if check.speed == SpeedVerdict.SLOWER}
        open_count = 0.0
        for label, sweeps in self._sweeps_by_version.items():
            largest_count = max(counts_of(sweeps))
            if label in accepted:
                open_count = 0.0
            elif label in failed:
                open_count = max(open_count, largest_count)
            elif largest_count >= open_count:
                open_count = 0.0
        return open_count > 0

    def _is_comparable(self) -> bool:
        """Whether the newest curve could be compared with another version's."""
        compared = self._sequence.compared
        if len({self._sweeps[position].version.label for position in compared}) < 2:
            return False
        newest_curve = max(position for position, sweep in enumerate(self._sweeps) if len(sweep.counts) > 1)
        return newest_curve in compared and self._in_period[newest_curve]

    def _warnings(self, changes: Sequence[Change]) -> Iterator[CodedWarning]:
        grid, workers = self._sequence.grid, self._production.workers
        if not self._is_comparable():
            lacks_repeats = any(len(sweep.values) == len(sweep.counts) for sweep in self._sweeps)
            code = WarningCode.FEW_REPEATS if grid and lacks_repeats else WarningCode.FEW_POINTS
            message = "Following scaling takes two versions that share two counts, with enough repeats for their noise."
            yield CodedWarning(code, message, "Measure more, at the same counts.")
        if changes and grid and workers and workers > max(grid):
            message = (
                f"Effects are for {counted(workers, 'worker')}, beyond the counts compared ({listed(sorted(grid))})."
            )
            yield CodedWarning(WarningCode.EXTRAPOLATED, message, "Check them with a sweep at that count.")
        newest = list(self._sweeps_by_version)[-1]
        yield from self._history.condition_warnings(self._series, [*(change.version for change in changes), newest])
