"""A version measured at one count, against an earlier version's forecast for that point."""

import math
from collections.abc import Sequence

from scalewatch.analysis.sizing.advice import advise, unanswerable
from scalewatch.domain.answers.drift import SpeedVerdict, SpotCheck
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.answers.sizing import ClusterFacts, SizingQuestion
from scalewatch.domain.config.experiment import Production


def check_against(fit: VersionFit, earlier: Sequence[VersionFit], tolerance: float) -> SpotCheck | None:
    """`earlier` are one version's fits in series that differ from this one in size at most."""
    size, (point,) = fit.series.size, fit.points
    curves = [one for one in earlier if one.alpha and bool(one.series.size) == bool(size)]
    if not curves:
        return None
    curves.sort(key=lambda one: abs(math.log((one.series.size or 1) / (size or 1))))
    question = SizingQuestion(at=(point.workers,), size=None if curves[0].series.size == size else size)
    if unanswerable(curves[0], question):
        return None
    (forecast,) = advise(curves, question, ClusterFacts(), Production()).forecasts
    speed: SpeedVerdict = SpeedVerdict.UNKNOWN
    value = point.typical.value
    if value and forecast.low and forecast.high:
        middle = forecast.value or value
        above = value > forecast.high and (forecast.value is None or value > middle * (1 + tolerance))
        below = value < forecast.low and (forecast.value is None or value < middle / (1 + tolerance))
        speed = (
            SpeedVerdict.SAME
            if not (above or below)
            else SpeedVerdict.SLOWER
            if above == (fit.metric == "time")
            else SpeedVerdict.FASTER
        )
    return SpotCheck(
        version=fit.version,
        against=curves[0].version,
        workers=point.workers,
        measured=point.typical,
        forecast=forecast,
        speed=speed,
    )
