"""Answers a sizing question from the fits of one version."""

import dataclasses
import math
from collections.abc import Iterator, Sequence
from typing import get_args

import numpy as np

from scalewatch.analysis.sizing import growth
from scalewatch.analysis.sizing.forecast import Times, as_forecasts, extrapolated
from scalewatch.analysis.sizing.host import check_host
from scalewatch.analysis.sizing.memory import check_memory
from scalewatch.analysis.sizing.outlook import Outlook
from scalewatch.domain import limits
from scalewatch.domain.answers.estimate import UNKNOWN, Estimate
from scalewatch.domain.answers.fit import Forecast, VersionFit
from scalewatch.domain.answers.sizing import (
    Assumption,
    ClusterFacts,
    Cost,
    GrowthBound,
    NextSweep,
    Sizing,
    SizingQuestion,
)
from scalewatch.domain.config.experiment import Production
from scalewatch.domain.json_values import int_if_whole
from scalewatch.domain.measured.measurements import Floats
from scalewatch.domain.warning import CodedWarning, WarningCode

_TRIALS = 5
_LISTED = 12
# A sweep much further out than this would be paid for on a guess.
_NEXT_STEP = 4


def unanswerable(fit: VersionFit, question: SizingQuestion) -> str | None:
    """Why the question does not fit the series, if it does not."""
    if question.deadline is not None and fit.metric == "throughput":
        return f"measures a throughput in {fit.unit}, so it has no time to meet a deadline. Ask with --throughput"
    if question.deadline is not None and fit.mode == "weak":
        return "is weak scaling, where more workers do more work and never finish sooner. Ask with --throughput"
    if (question.size or question.grow) and fit.metric == "throughput":
        return "measures a throughput, and how that changes with the size is not modelled. Measure that size"
    if question.size and fit.series.size is None:
        return "has no size to compare --size with. Ask with --grow"
    return None


def advise(fits: Sequence[VersionFit], question: SizingQuestion, facts: ClusterFacts, production: Production) -> Sizing:
    """`fits` differ only in size. The first is the one that the answer is given for."""
    return _Advice(fits, question, facts, production).sizing()


class _Advice:
    def __init__(
        self, fits: Sequence[VersionFit], question: SizingQuestion, facts: ClusterFacts, production: Production
    ) -> None:
        self._fit, self._question, self._facts, self._production = fits[0], question, facts, production
        fit, measured = fits[0], fits[0].series.size
        self._factor = question.size / measured if question.size and measured else question.grow or 1.0
        self._size = int_if_whole(question.size or measured * self._factor) if measured else None
        self._own = Outlook.of(fit)
        by_size = {one.series.size: Outlook.of(one) for one in fits if one.series.size}
        self._sizes = sorted(by_size)
        if self._factor == 1:
            self._outlooks = [self._own]
        elif measured and fit.alpha and len(by_size) > 1:
            self._outlooks = [growth.at_size(by_size, measured, measured * self._factor)]
        else:
            # With no alpha, all of the time may be serial.
            stays = growth.serial_stays(self._own, self._factor, fit.alpha) if fit.alpha else self._own
            self._outlooks = [stays, growth.serial_grows(self._own, self._factor)]
        self._bounded = len(self._outlooks) > 1
        self._cold = self._cold_seconds()
        given = question.cost_per_worker_hour
        self._price = production.cost_per_worker_hour if given is None else given

    def sizing(self) -> Sizing:
        fit, question = self._fit, self._question
        counts = [(self._fewest(one, False), self._fewest(one, True)) for one in self._outlooks]
        workers, cautious = counts[0]
        if self._bounded:
            workers, cautious = sorted((pair[0] for pair in counts), key=lambda count: count or math.inf)
        advised = [count for count in (workers, cautious) if count]
        measured = [point.workers for point in fit.points]
        listed = question.at or [*measured[:: math.ceil(len(measured) / _LISTED)], measured[-1], *advised]
        best = self._outlooks[self._bounded and self._factor < 1].best()
        no_count = self._has_target and workers is None
        relied_on = [*question.at, *advised, *([best] if best and no_count else [])]
        bounds = zip(get_args(Assumption), counts, self._outlooks, strict=False)
        span = np.array([*measured, *relied_on, 2 * measured[-1]])
        return Sizing(
            service=fit.service,
            experiment=fit.experiment,
            series=fit.series,
            version=fit.version,
            measured_at=fit.measured_at,
            metric=fit.metric,
            unit=fit.unit,
            size=self._size,
            grow=None if self._factor == 1 else self._factor,
            deadline=question.deadline,
            throughput=question.throughput,
            cold_seconds=self._cold,
            workers=workers,
            workers_cautious=cautious,
            forecasts=self._forecasts(listed),
            best=self._forecasts([best])[0] if best else None,
            peak=self._peak(),
            efficiency=question.efficiency,
            efficient_up_to=_enclosing([one.efficient_up_to(question.efficiency) for one in self._outlooks]),
            bounds=tuple(
                GrowthBound(name, *pair, self._forecasts(listed, [one])) for name, pair, one in bounds if self._bounded
            ),
            currency=self._production.currency,
            costs=self._costs([*listed, *advised]),
            measure_next=self._next(workers, cautious),
            warnings=(
                *self._warnings(workers),
                *extrapolated(self._own.basis, relied_on),
                *check_host(self._facts.host_shares, self._own.basis, relied_on),
                *self._of_the_fit(),
            ),
            fit=fit,
            curve=self._forecasts([*np.geomspace(span.min(), span.max(), 80).tolist(), *measured[:_LISTED]]),
        )

    @property
    def _has_target(self) -> bool:
        return self._question.deadline is not None or self._question.throughput is not None

    def _cold_seconds(self) -> float | None:
        """Starting the cluster, and what the first run on fresh workers takes more than a warm one."""
        facts = self._facts
        if not self._question.cold or facts.startup_seconds is None or self._fit.metric != "time":
            return None
        return facts.startup_seconds + max(
            (facts.first_run_seconds or 0) - (self._fit.points[-1].typical.value or 0), 0
        )

    def _fewest(self, outlook: Outlook, cautious: bool) -> int | None:
        deadline, throughput, cold = self._question.deadline, self._question.throughput, self._cold or 0
        if throughput is None:
            return None if deadline is None else outlook.fewest(deadline - cold, cautious)
        # A timed run does `size` units of work; in weak scaling, that many for each worker.
        work = 1 if self._fit.metric == "throughput" else self._size or self._factor
        weak = self._fit.mode == "weak"
        return outlook.fewest(work / throughput - cold * (not weak), cautious, cold * weak)

    def _forecasts(self, counts: Sequence[float], outlooks: Sequence[Outlook] = ()) -> tuple[Forecast, ...]:
        workers = np.unique(np.array(counts, dtype=float))
        return as_forecasts(self._fit, workers, _joined(outlooks or self._outlooks, workers), self._cold or 0)

    def _peak(self) -> Estimate:
        return _enclosing([outlook.peak for outlook in self._outlooks])

    def _costs(self, counts: Sequence[float]) -> tuple[Cost, ...]:
        if self._price is None or self._fit.metric != "time":
            return ()
        runs = self._question.runs_per_month or self._production.runs_per_month
        per_run = {one.workers: one.estimate.times(one.workers * self._price / 3600) for one in self._forecasts(counts)}
        return tuple(Cost(workers, cost, cost.times(runs) if runs else None) for workers, cost in per_run.items())

    def _next(self, workers: int | None, cautious: int | None) -> NextSweep | None:
        measured = [point.workers for point in self._fit.points]
        largest = measured[-1]
        if self._factor != 1 and (self._bounded or not self._sizes[0] <= (self._size or 0) <= self._sizes[-1]):
            counts = measured[:: math.ceil(len(measured) / _LISTED)]
        elif workers and workers <= largest:
            if workers in measured and workers == cautious:
                return None
            counts = [workers]
        elif self._own.turns_over:
            return None
        else:
            wanted = 1.5 * workers if workers else _NEXT_STEP * largest if self._has_target else 2 * largest
            counts = [math.ceil(min(wanted, _NEXT_STEP * largest, limits.WORKERS))]
        # Each sweep has its own level, so it needs a count that links it to the others.
        counts = sorted({*counts, largest if counts != [largest] else measured[0]})
        at = np.array(counts, dtype=float)
        runs = as_forecasts(self._fit, at, _joined(self._outlooks, at))
        hours = Estimate.total([run.estimate.times(_TRIALS * run.workers / 3600) for run in runs])
        timed = self._fit.metric == "time"
        return NextSweep(
            workers=tuple(counts),
            size=self._size,
            grow=None if self._factor == 1 else self._factor,
            worker_hours=hours if timed else None,
            cost=hours.times(self._price) if timed and self._price is not None else None,
        )

    def _of_the_fit(self) -> Iterator[CodedWarning]:
        for warning in self._fit.warnings:
            if self._factor == 1:
                yield warning
            else:
                remedy = "The turn moves with the size." if warning.code == WarningCode.RETROGRADE else warning.remedy
                yield CodedWarning(warning.code, f"At the size measured: {warning.message}", remedy)

    def _warnings(self, workers: int | None) -> Iterator[CodedWarning]:
        question, facts, production, series = self._question, self._facts, self._production, self._fit.series
        if self._bounded:
            message = "Only one size was measured, so whether the serial time grows with the data is not determined."
            yield CodedWarning(WarningCode.ONE_SIZE, message, "Sweep this version at a second size, with `run --size`.")
        elif self._factor != 1 and not self._sizes[0] <= (self._size or 0) <= self._sizes[-1]:
            message = f"Size {self._size:,} lies outside the measured {self._sizes[0]:,} to {self._sizes[-1]:,}."
            yield CodedWarning(
                WarningCode.EXTRAPOLATED, message, "Check it with a sweep at that size, even of one count."
            )
        elif (
            self._factor == 1
            and not question.size
            and (production.run_time or production.size not in (None, series.size))
        ):
            message = "These figures are for the experiment's own size, and not for the production run."
            yield CodedWarning(WarningCode.NOT_PRODUCTION_SIZE, message, "Ask for the production size with --size.")
        lacking = {
            "--cold needs a start-up time": question.cold and self._cold is None,
            "--memory needs the workers' peak memory": question.memory and not facts.footprints,
            "A cost needs the time of a run": question.cost_per_worker_hour and self._fit.metric != "time",
        }
        for need in filter(lacking.get, lacking):
            message = f"{need}, which this series does not have, so the answer leaves it out."
            yield CodedWarning(WarningCode.NOT_MEASURED, message, "Measure the service with `scalewatch run`.")
        if workers:
            limit = question.memory or facts.worker_memory_bytes
            yield from check_memory(facts.footprints, limit, workers, series.size, self._factor, series.mode == "weak")


def _joined(outlooks: Sequence[Outlook], workers: Floats) -> Times:
    """Of two bounds, only the ends are known."""
    times = [outlook.basis.at(workers) for outlook in outlooks]
    if len(times) == 1:
        return times[0]
    return Times(workers * np.nan, np.minimum(*(one.low for one in times)), np.maximum(*(one.high for one in times)))


def _enclosing(estimates: Sequence[Estimate]) -> Estimate:
    if len(estimates) == 1:
        return estimates[0]
    _, lows, highs = zip(*map(dataclasses.astuple, estimates), strict=True)
    if all(low is None for low in lows):
        return UNKNOWN
    return Estimate(None, min(low for low in lows if low is not None), None if None in highs else max(highs))
