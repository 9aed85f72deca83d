"""Answers a sizing question from the fits of one version."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from scalewatch.analysis.sizing import caveats
from scalewatch.analysis.sizing.cost import costs_of
from scalewatch.analysis.sizing.forecast import extrapolated
from scalewatch.analysis.sizing.host import check_host
from scalewatch.analysis.sizing.memory import check_memory
from scalewatch.analysis.sizing.next_sweep import next_sweep
from scalewatch.analysis.sizing.outlook import Outlook
from scalewatch.analysis.sizing.scenario import MOST_LISTED, Scenario
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.answers.sizing import ClusterFacts, GrowthBound, Sizing, SizingQuestion
from scalewatch.domain.config.experiment import Production
from scalewatch.domain.warning import CodedWarning

# The curve that is drawn has this many points, and reaches at least this many times the largest count measured.
_CURVE_POINTS = 80
_CURVE_REACH = 2


class _Needed(NamedTuple):
    """The fewest workers that meet the target, as `Sizing` has them."""

    workers: int | None
    cautious: int | None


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
    scenario = Scenario.of(fits, question, facts)
    fit = scenario.fit
    needed = _needed(scenario, question)
    advised = [count for count in needed if count]
    best = scenario.hopeful.best()

    listed = question.at or [*scenario.sample_of_counts, scenario.measured_counts[-1], *advised]
    relied_on = [*question.at, *advised]
    if best and question.has_target and needed.workers is None:
        # No count meets the target, so the answer offers the best to be had.
        relied_on.append(best)

    price = production.cost_per_worker_hour if question.cost_per_worker_hour is None else question.cost_per_worker_hour
    runs_per_month = question.runs_per_month or production.runs_per_month
    priced_runs = scenario.forecasts([*listed, *advised]) if fit.metric == "time" else ()
    return Sizing(
        service=fit.service,
        experiment=fit.experiment,
        series=fit.series,
        version=fit.version,
        measured_at=fit.measured_at,
        metric=fit.metric,
        unit=fit.unit,
        size=scenario.size,
        grow=scenario.grow,
        deadline=question.deadline,
        throughput=question.throughput,
        cold_seconds=scenario.cold_seconds,
        workers=needed.workers,
        workers_cautious=needed.cautious,
        forecasts=scenario.forecasts(listed),
        best=scenario.forecasts([best])[0] if best else None,
        peak=scenario.peak(),
        efficiency=question.efficiency,
        efficient_up_to=scenario.efficient_up_to(question.efficiency),
        bounds=_growth_bounds(scenario, question, listed),
        currency=production.currency,
        costs=() if price is None else costs_of(priced_runs, price, runs_per_month),
        measure_next=next_sweep(scenario, question, workers=needed.workers, cautious=needed.cautious, price=price),
        warnings=_warnings(scenario, question, facts, production, workers=needed.workers, relied_on=relied_on),
        fit=fit,
        curve=scenario.forecasts(_counts_to_draw(scenario, relied_on)),
    )


def _needed(scenario: Scenario, question: SizingQuestion) -> _Needed:
    """With bounds, the two counts are those of the hopeful and of the gloomy one."""
    if not scenario.bounds:
        return _needed_by(scenario.hopeful, scenario, question)
    counts = [_needed_by(outlook, scenario, question).workers for outlook in scenario.outlooks]
    fewer, more = sorted(counts, key=lambda count: count or math.inf)
    return _Needed(workers=fewer, cautious=more)


def _needed_by(outlook: Outlook, scenario: Scenario, question: SizingQuestion) -> _Needed:
    cold_seconds = scenario.cold_seconds or 0.0
    # In weak scaling a run does a unit of work for each worker, so they share a cold start.
    shared_seconds = 0.0
    if question.throughput is not None:
        # A timed run does `size` units of work; in weak scaling, that many for each worker.
        work = 1 if scenario.fit.metric == "throughput" else (scenario.size or scenario.factor)
        unit_time = work / question.throughput
        if scenario.fit.mode == "weak":
            shared_seconds = cold_seconds
        else:
            unit_time -= cold_seconds
    elif question.deadline is not None:
        unit_time = question.deadline - cold_seconds
    else:
        return _Needed(workers=None, cautious=None)
    return _Needed(
        workers=outlook.fewest(unit_time, shared_seconds=shared_seconds),
        cautious=outlook.fewest(unit_time, cautious=True, shared_seconds=shared_seconds),
    )


def _growth_bounds(scenario: Scenario, question: SizingQuestion, listed: Sequence[float]) -> tuple[GrowthBound, ...]:
    bounds = []
    for assumption, outlook in scenario.bounds.items():
        needed = _needed_by(outlook, scenario, question)
        bounds.append(
            GrowthBound(
                assumption=assumption,
                workers=needed.workers,
                workers_cautious=needed.cautious,
                forecasts=scenario.forecasts(listed, outlook),
            )
        )
    return tuple(bounds)


def _counts_to_draw(scenario: Scenario, relied_on: Sequence[float]) -> list[float]:
    measured = scenario.measured_counts
    span = np.array([*measured, *relied_on, _CURVE_REACH * measured[-1]])
    return [*np.geomspace(span.min(), span.max(), _CURVE_POINTS).tolist(), *measured[:MOST_LISTED]]


def _warnings(
    scenario: Scenario,
    question: SizingQuestion,
    facts: ClusterFacts,
    production: Production,
    *,
    workers: int | None,
    relied_on: Sequence[float],
) -> tuple[CodedWarning, ...]:
    """`relied_on` are the counts that were asked about or are advised."""
    series, basis = scenario.fit.series, scenario.as_measured.basis
    warnings = [*caveats.about_size(scenario, question, production), *caveats.not_measured(scenario, question, facts)]
    if workers:
        warnings += check_memory(
            facts.footprints,
            limit_bytes=question.memory or facts.worker_memory_bytes,
            workers=workers,
            series=series,
            factor=scenario.factor,
        )
    warnings += extrapolated(basis, relied_on)
    warnings += check_host(facts.host_shares, basis, relied_on)
    warnings += caveats.of_the_fit(scenario)
    return tuple(warnings)
