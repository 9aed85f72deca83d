"""Answers a sizing question from the fits of one version."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from scalewatch.analysis.sizing import caveats
from scalewatch.analysis.sizing.choice import choice_of
from scalewatch.analysis.sizing.cost import costs_of
from scalewatch.analysis.sizing.evidence import Evidence
from scalewatch.analysis.sizing.forecast import extrapolated
from scalewatch.analysis.sizing.host import check_host, with_host_limit
from scalewatch.analysis.sizing.memory import check_memory
from scalewatch.analysis.sizing.next_sweep import next_sweep
from scalewatch.analysis.sizing.proof import Proof
from scalewatch.analysis.sizing.scenario import Scenario
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.answers.sizing import ClusterFacts, Grounds, GrowthBound, Odds, Sizing, SizingQuestion
from scalewatch.domain.config.experiment import Production
from scalewatch.domain.measured.series import percentile_of
from scalewatch.domain.warning import CodedWarning
from scalewatch.domain.words import counted

# The curve that is drawn has this many points, and reaches at least this many times the largest count measured.
_CURVE_POINTS = 80
_CURVE_REACH = 2
# Further out than this many times the counts that are known, a good chance is only a wide interval.
_HOPE_REACH = 2
# A count with a smaller chance than this is not worth a try,
_LEAST_HOPE = 0.25
# and one within this of the best chance is as good as that, or better if it was measured.
_AS_LIKELY = 0.1


class _Needed(NamedTuple):
    """The fewest workers that meet the target, as `Sizing` has them."""

    workers: int | None = None
    cautious: int | None = None
    advised: int | None = None


def unanswerable(fit: VersionFit, question: SizingQuestion) -> str | None:
    """Why the question does not fit the series, if it does not."""
    if fit.metric == "latency" and question.latency is None:
        if percentile := percentile_of(fit.metric, fit.unit):
            return f"measures a {percentile} latency, which gives no throughput or forecast. Ask with --latency"
        if question.deadline is not None or question.size or question.grow:
            return "measures a latency. Ask with --latency or --throughput"
    if question.deadline is not None and fit.metric == "throughput":
        return f"measures a throughput in {fit.unit}, so it has no time to meet a deadline. Ask with --throughput"
    if question.deadline is not None and fit.mode == "weak":
        return "is weak scaling, where more workers do more work and never finish sooner. Ask with --throughput"
    if (question.size or question.grow) and fit.metric == "throughput":
        return "measures a throughput, and how that changes with the size is not modelled. Measure that size"
    if question.size and fit.series.size is None:
        return "has no size to compare --size with. Ask with --grow"
    return None


def advise(
    fits: Sequence[VersionFit],
    question: SizingQuestion,
    facts: ClusterFacts,
    production: Production,
    evidence: Evidence | None = None,
) -> Sizing:
    """`fits` differ only in size. The first is the one that the answer is given for."""
    evidence = evidence or Evidence()
    scenario = Scenario.of(fits, question, facts, evidence)
    fit, needed, best = scenario.fit, _needed(scenario), scenario.hopeful.best()
    proof = Proof(scenario.target, fit, evidence, is_swept_size=scenario.grow is None) if scenario.target else None
    proven = proof.fewest() if proof else None
    verified = proof.verified(needed.advised) if proof else None
    likeliest = _likeliest(scenario, needed.workers) if proof and not needed.advised else None
    chosen = int(verified.workers) if verified else needed.advised

    named = [count for count in (*needed, chosen, proven, likeliest and likeliest.workers) if count]
    listed = question.at or [*scenario.sample_of_counts, scenario.measured_counts[-1], *named]
    # Where no count meets the target, the answer offers the likeliest, or else the best to be had.
    fallback = best if question.has_target else None
    offered = chosen or (likeliest.workers if likeliest else fallback)
    relied_on = [*question.at, *([offered] if offered else [])]

    price = production.cost_per_worker_hour if question.cost_per_worker_hour is None else question.cost_per_worker_hour
    runs_per_month = question.runs_per_month or production.runs_per_month
    priced_runs = scenario.forecasts([*listed, *named]) if fit.metric == "time" else ()
    warnings = (
        *caveats.about_size(scenario, question, production),
        *caveats.not_measured(scenario, question, facts),
        *caveats.unverified(scenario, chosen, proven),
        *_limit_warnings(scenario, facts, chosen or needed.workers, relied_on),
        *caveats.of_the_fit(scenario, relied_on),
    )
    sizing = Sizing(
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
        confidence=question.confidence,
        cold_seconds=scenario.cold_seconds,
        workers_advised=needed.advised,
        chance=scenario.chance(needed.advised) if needed.advised else None,
        workers_proven=proven,
        verified=verified,
        likeliest=likeliest,
        workers=needed.workers,
        workers_cautious=needed.cautious,
        forecasts=scenario.forecasts(listed),
        best=scenario.forecasts([best])[0] if best else None,
        peak=scenario.peak(),
        efficiency=question.efficiency,
        efficient_up_to=scenario.efficient_up_to(question.efficiency),
        bounds=_growth_bounds(scenario, listed),
        currency=production.currency,
        costs=() if price is None else costs_of(priced_runs, price, runs_per_month),
        measure_next=next_sweep(scenario, question, workers=needed.workers, cautious=needed.cautious, price=price),
        warnings=warnings,
        fit=fit,
        price=price,
        choice=choice_of(chosen, scenario, proof) if chosen and proof else None,
        proof=proof.at(proven) if proof and proven else None,
        miss=proof.largest_miss() if proof else None,
        grounds=_grounds(scenario, facts, evidence),
        curve=scenario.forecasts(_counts_to_draw(scenario, [*relied_on, *filter(None, [needed.workers])])),
        work=scenario.work if fit.metric != "throughput" and question.throughput is not None else None,
    )
    return replace(sizing, rates=tuple(map(sizing.as_asked, sizing.forecasts))) if sizing.work else sizing


def _needed(scenario: Scenario) -> _Needed:
    """With bounds, `workers` and `cautious` are the counts of the hopeful and of the gloomy one."""
    target = scenario.target
    if target is None:
        return _Needed()

    def never_last(count: int | None) -> float:
        return count or math.inf

    confidence = scenario.question.confidence
    advised = max((outlook.fewest_with_chance(target, confidence) for outlook in scenario.outlooks), key=never_last)
    if not scenario.bounds:
        return _Needed(scenario.hopeful.fewest(target), scenario.hopeful.fewest_cautious(target), advised)
    fewer, more = sorted((outlook.fewest(target) for outlook in scenario.outlooks), key=never_last)
    return _Needed(fewer, more, advised)


def _likeliest(scenario: Scenario, by_estimate: int | None) -> Odds | None:
    reach = max(_HOPE_REACH * scenario.hopeful.basis.workers[-1], by_estimate or 0)
    counts = scenario.hopeful.counts_up_to(reach)
    chances = np.array(scenario.chances(counts.tolist()))
    if chances.max() < _LEAST_HOPE:
        return None
    as_likely = np.flatnonzero(chances >= chances.max() - _AS_LIKELY)
    first = next((place for place in as_likely if counts[place] in scenario.measured_counts), as_likely[0])
    return Odds(int(counts[first]), float(chances[first]))


def _growth_bounds(scenario: Scenario, listed: Sequence[float]) -> tuple[GrowthBound, ...]:
    target = scenario.target
    return tuple(
        GrowthBound(
            assumption=assumption,
            workers=outlook.fewest(target) if target else None,
            workers_cautious=outlook.fewest_cautious(target) if target else None,
            forecasts=scenario.forecasts(listed, outlook),
        )
        for assumption, outlook in scenario.bounds.items()
    )


def _grounds(scenario: Scenario, facts: ClusterFacts, evidence: Evidence) -> Grounds:
    basis, history = scenario.hopeful.basis, scenario.curves.history
    return Grounds(
        counts=tuple(scenario.measured_counts),
        is_runnable=facts.is_measured,
        borrowed_from=scenario.curves.borrowed_from,
        replayed_tasks=evidence.best_case.tasks if basis.steps and evidence.best_case else None,
        history_runs=history.runs if history else None,
        sizes=tuple(scenario.measured_sizes),
        slow_runs=(basis.slow_runs.slow, basis.slow_runs.runs) if basis.slow_runs else None,
    )


def _counts_to_draw(scenario: Scenario, relied_on: Sequence[float]) -> list[float]:
    measured = scenario.measured_counts
    span = np.array([*measured, *relied_on, _CURVE_REACH * measured[-1]])
    counts = np.geomspace(span.min(), span.max(), _CURVE_POINTS)
    if scenario.hopeful.basis.steps:
        counts = counts.round().clip(min=1)
    return [*counts.tolist(), *measured, *relied_on]


def _limit_warnings(
    scenario: Scenario, facts: ClusterFacts, workers: int | None, relied_on: Sequence[float]
) -> list[CodedWarning]:
    """Of memory, of the counts measured and of the host. `relied_on` were asked about or are advised."""
    warnings: list[CodedWarning] = []
    if workers:
        warnings += check_memory(
            facts.footprints,
            limit_bytes=scenario.question.memory or facts.worker_memory_bytes,
            workers=workers,
            series=scenario.fit.series,
            factor=scenario.factor,
        )
    lenders = scenario.curves.borrowed_from
    note = f"The shape there is borrowed from {counted(len(lenders), 'earlier version')}." if lenders else ""
    is_borrowed = max(relied_on, default=0) <= scenario.hopeful.basis.workers[-1]
    warnings += extrapolated(scenario.measured_counts, relied_on, note if is_borrowed else "")

    hopeful, at_risk = scenario.hopeful, [*relied_on]
    if scenario.target and not workers and np.isfinite(hopeful.basis.least_log_time):
        at_risk += filter(
            None, [replace(hopeful, basis=with_host_limit(hopeful.basis, -np.inf)).fewest(scenario.target)]
        )
    return [*warnings, *check_host(facts, hopeful.basis, scenario.curves.host_limit, at_risk)]
