"""A version measured at one count, against an earlier version's forecast for that point."""

import math
from itertools import takewhile

from scalewatch.analysis.history.experiment import ExperimentHistory
from scalewatch.analysis.sizing.advice import advise, unanswerable
from scalewatch.domain.answers.drift import SpotCheck
from scalewatch.domain.answers.fit import Forecast, VersionFit
from scalewatch.domain.answers.sizing import ClusterFacts, SizingQuestion
from scalewatch.domain.answers.speed import SpeedVerdict
from scalewatch.domain.config.experiment import Production
from scalewatch.domain.measured.series import Metric, Series


def spot_check(
    history: ExperimentHistory, series: Series, version: str, tolerance: float, against: str | None = None
) -> SpotCheck | None:
    """None unless the version has just one count, and the other version can forecast it."""
    fit = history.fit_of.get((series, version))
    if fit is None or len(fit.points) > 1:
        return None
    curves = _reference_curves(history, fit, against)
    if not curves:
        return None
    (point,) = fit.points
    nearest = curves[0]
    question = SizingQuestion(at=(point.workers,), size=None if nearest.series.size == series.size else series.size)
    if unanswerable(nearest, question):
        return None
    (forecast,) = advise(curves, question, ClusterFacts(), Production()).forecasts
    return SpotCheck(
        version=version,
        against=nearest.version,
        workers=point.workers,
        measured=point.typical,
        forecast=forecast,
        speed=_speed_verdict(point.typical.value, forecast, fit.metric, tolerance),
        dated=history.sweeps_of(series, version)[-1].date,
        unchecked_versions=tuple(takewhile(lambda label: label != nearest.version, history.lineage.ancestors(version))),
    )


def _reference_curves(history: ExperimentHistory, fit: VersionFit, against: str | None) -> list[VersionFit]:
    """One version's curves in the series that differ from the fit's in size at most, the nearest size first.

    By default, that version is the nearest ancestor that has a curve.
    """
    family = [other for other in history.fits if other.series.family == fit.series.family and other.alpha]
    if not against:
        against = history.lineage.predecessor(fit.version, {curve.version for curve in family})

    def size_distance(curve: VersionFit) -> float:
        return abs(math.log((curve.series.size or 1) / (fit.series.size or 1)))

    return sorted((curve for curve in family if curve.version == against), key=size_distance)


def _speed_verdict(measured: float | None, forecast: Forecast, metric: Metric, tolerance: float) -> SpeedVerdict:
    """A difference counts where it is both outside the forecast's interval and past the tolerance."""
    if not (measured and forecast.low and forecast.high):
        return SpeedVerdict.UNKNOWN
    above, below = measured > forecast.high, measured < forecast.low
    if forecast.value is not None:
        expected = forecast.value or measured
        above = above and measured > expected * (1 + tolerance)
        below = below and measured < expected / (1 + tolerance)
    if not (above or below):
        return SpeedVerdict.SAME
    slower = below if metric == "throughput" else above
    return SpeedVerdict.SLOWER if slower else SpeedVerdict.FASTER
