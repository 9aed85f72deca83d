"""A series' drift over its whole history, and where it stands."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from scalewatch.analysis.drift.agreement import why_the_gate_differs
from scalewatch.analysis.drift.baselines import Baselines
from scalewatch.analysis.drift.changes import changes_on
from scalewatch.analysis.drift.comparison import DEFAULT_RULES, comparison_with_predecessor
from scalewatch.analysis.drift.effects import Effects
from scalewatch.analysis.drift.status import status_of
from scalewatch.analysis.history.breaks import break_before, is_current
from scalewatch.analysis.history.experiment import ExperimentHistory, counts_of
from scalewatch.analysis.history.losses import Losses, losses
from scalewatch.analysis.history.passed_over import passed_over
from scalewatch.analysis.history.spot_checks import spot_check
from scalewatch.analysis.history.versions import version_drift
from scalewatch.domain.answers.drift import Change, Drift, SeriesBreak, SpotCheck, StatusBasis
from scalewatch.domain.answers.speed import SpeedVerdict
from scalewatch.domain.measured.marks import acceptances, muted_reasons
from scalewatch.domain.measured.series import Series
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.domain.words import counted


def drift_of(history: ExperimentHistory, series: Series) -> Drift | None:
    """None where the series has only candidates."""
    own = history.series[series]
    if not own.excluded_releases and not any(map(history.lineage.is_release, own.counted)):
        return None
    return _SeriesDrift(history, series).drift()


class _SeriesDrift:
    def __init__(self, history: ExperimentHistory, series: Series) -> None:
        self._history = history
        self._series = series
        self._own = history.series[series]
        self._newest = self._own.main_line[-1] if self._own.main_line else None
        self._accepted = acceptances(history.marks, series.id)
        self._failed_releases = [label for label in self._own.counted if label not in self._own.measured]

    def drift(self) -> Drift:
        history, series, own = self._history, self._series, self._own
        changes, checks, lost = self._changes(), self._checks(), self._losses()
        all_sweeps = [sweep for sweeps in own.counted.values() for sweep in sweeps if not sweep.version.candidate]
        muted = muted_reasons(history.marks).get(series.id)
        days = [sweep.known_day for sweep in all_sweeps if sweep.known_day]
        basis = StatusBasis(
            newest=self._newest,
            dated=max((sweep.date for sweep in all_sweeps if sweep.date), default=own.last_excluded_date),
            failed_check=self._open_check(checks),
            is_in_doubt=self._is_in_doubt(lost),
            is_comparable=self._is_comparable(),
            is_muted=muted is not None,
            measured_between=(min(days), max(days)) if days else None,
        )
        measured = [sweep.measured_at for label in own.releases for sweep in own.measured[label]]
        drift = Drift(
            service=series.service,
            experiment=series.experiment,
            series=series,
            measured_at=max(filter(None, measured), default=None),
            metric=series.metric,
            unit=series.unit,
            currency=history.production[series].currency,
            status=status_of(changes, basis),
            muted=muted,
            current=is_current(history, series),
            versions=tuple(version_drift(history, series, label) for label in own.releases),
            changes=changes,
            checks=checks,
            breaks=self._breaks(),
            marks=tuple(mark for mark in history.marks if mark.series == series.id),
            warnings=tuple(self._warnings(changes, lost)),
            basis=basis,
            experiment_file=own.experiment_file,
        )
        return replace(drift, warnings=(*drift.warnings, *self._gate_warnings(drift)))

    def _changes(self) -> tuple[Change, ...]:
        effects = Effects(self._history, self._series)
        changes = [change for line in self._own.lines for change in changes_on(self._history, line, effects)]
        return tuple(sorted(changes, key=lambda change: self._history.position(change.version)))

    def _checks(self) -> tuple[SpotCheck, ...]:
        tolerance = DEFAULT_RULES.tolerance
        checks = (spot_check(self._history, self._series, label, tolerance) for label in self._own.releases)
        return tuple(check for check in checks if check)

    def _breaks(self) -> tuple[SeriesBreak, ...]:
        """The break at the series' beginning."""
        gap = break_before(self._history, self._series, self._own.releases[0]) if self._own.releases else None
        return (gap,) if gap else ()

    def _losses(self) -> Losses:
        """Of the main line's newest release, against the one that its gate takes."""
        if not self._newest:
            return Losses()
        predecessor = Baselines(self._history, self._series, self._newest).previous()
        return losses(self._own.current[predecessor] if predecessor else [], self._own.current[self._newest])

    def _is_in_doubt(self, lost: Losses) -> bool:
        lineage = self._history.lineage
        highest_tried = lineage.highest(self._own.counted)
        return highest_tried != self._newest or (lost.rules_out_a_pass and self._newest not in self._accepted)

    def _open_check(self, checks: Sequence[SpotCheck]) -> SpotCheck | None:
        """The failed check on the main line that is the last word on its count, and was not accepted."""
        failed = {check.version: check for check in checks if check.speed == SpeedVerdict.SLOWER}
        standing = None
        for label in self._own.main_line:
            check = failed.get(label)
            if label in self._accepted:
                standing = None
            elif check:
                standing = check if standing is None or check.workers >= standing.workers else standing
            elif standing and max(counts_of(self._own.successful(label))) >= standing.workers:
                standing = None
        return standing

    def _is_comparable(self) -> bool:
        """Whether the main line's newest curve could be compared with another version's."""
        if not self._own.lines:
            return False
        line = self._own.lines[0]
        compared = line.sequence.compared
        if len({line.labels[position] for position in compared}) < 2:
            return False
        return max(position for position, sweep in enumerate(line.sweeps) if len(sweep.counts) > 1) in compared

    def _warnings(self, changes: Sequence[Change], lost: Losses) -> Iterator[CodedWarning]:
        history, own = self._history, self._own
        yield from passed_over(
            history.lineage, self._newest, excluded=own.excluded_releases, failed=self._failed_releases
        )
        if not self._newest:
            return
        yield from lost.warnings
        if not self._is_comparable() and not changes:
            yield self._what_is_lacking()
        if forecast := next((change.effect for change in changes if change.effect.is_forecast), None):
            message = (
                f"The effects at {counted(forecast.workers, 'worker')} are forecasts: that count was not measured."
            )
            yield CodedWarning(WarningCode.EXTRAPOLATED, message, "Add it to the experiment's workers.")
        conditions = history.condition_warnings(self._series, [*(change.version for change in changes), self._newest])
        told = {warning.code for warning in lost.warnings}
        yield from (warning for warning in conditions if warning.code not in told)

    def _what_is_lacking(self) -> CodedWarning:
        """Why nothing could be compared, and what would mend it."""
        line, newest = self._own.lines[0], self._newest
        if len(self._own.main_line) < 2:
            message = f"{newest} has no earlier release in this series to be compared with."
            return CodedWarning(WarningCode.FEW_POINTS, message, "Measure one with `scalewatch run FILE --version V`.")
        newest_counts = counts_of(self._own.successful(newest or ""))
        earlier = [sweep for sweep in line.sweeps if sweep.version.label != newest]
        if not any(len(newest_counts & sweep.counts) > 1 for sweep in earlier):
            message = f"{newest} shares fewer than two worker counts with the releases before it."
            return CodedWarning(
                WarningCode.FEW_POINTS, message, "Measure the same counts, with `scalewatch run --workers`."
            )
        if any(len(sweep.values) == len(sweep.counts) for sweep in line.sweeps):
            message = "With one trial per count, a change cannot be told from this history's noise."
            return CodedWarning(WarningCode.FEW_REPEATS, message, "Measure again with `scalewatch run --repeats 5`.")
        message = f"The trials of {newest} scatter too much for a change to show."
        return CodedWarning(WarningCode.NOISY, message, "Measure with more --repeats, or on a quieter machine.")

    def _gate_warnings(self, drift: Drift) -> Iterator[CodedWarning]:
        """Where the newest release has a regression that its gate would not fail."""
        newest = self._own.releases[-1] if self._own.releases else None
        if newest and any(change.is_open and change.version == newest for change in drift.changes):
            comparison = comparison_with_predecessor(self._history, self._series, newest)
            if warning := why_the_gate_differs(comparison, drift):
                yield warning
