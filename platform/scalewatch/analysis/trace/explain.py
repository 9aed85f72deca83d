"""Explains a version from one traced trial per count."""

from collections.abc import Iterator, Sequence

import numpy as np

from scalewatch.analysis.fitting.fit import fit_all
from scalewatch.analysis.trace.breakdown import from_totals
from scalewatch.analysis.trace.findings import findings
from scalewatch.analysis.trace.run import AnalysedTrial
from scalewatch.domain.answers.explanation import AtCount, Cause, Explanation, ReplayCheck, TracedTrial
from scalewatch.domain.answers.fit import Forecast, VersionFit
from scalewatch.domain.measured.measurements import Measurements
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.domain.words import listed

_FAR_OFF = 0.2


def explain(
    fit: VersionFit, trials: Sequence[TracedTrial], at: Sequence[int], against: str | None, changes: tuple[Cause, ...]
) -> Explanation:
    """`trials` ascend by count."""
    runs = [run for trial in trials if (run := AnalysedTrial.of(trial))]
    weak = fit.mode == "weak"
    traced: dict[float, AtCount] = {
        trial.workers: _at_count(trial, next((r for r in runs if r.trial is trial), None), weak, trials[0])
        for trial in trials
    }
    graph_alpha = _graph_alpha(fit, runs) if runs else None
    # A weak-scaling graph belongs to its own count.
    source = replay_source(runs) if runs and at and not weak else None
    replayed = reproduced(source, fit) if source else ()
    best = [(count, source.replay.wall(count)) for count in sorted(set(at))] if source else []
    return Explanation(
        service=fit.service,
        experiment=fit.experiment,
        series=fit.series,
        measured_at=fit.measured_at,
        version=fit.version,
        against=against,
        alpha=fit.amdahl.alpha if fit.amdahl else None,
        graph_alpha=graph_alpha,
        by_workers=tuple(
            traced.get(point.workers) or _untraced(fit, point.workers, point.typical.value) for point in fit.points
        ),
        findings=findings(runs[-1], runs[0] if len(runs) > 1 else None, weak) if runs else (),
        changes=changes,
        forecasts=tuple(Forecast(count, seconds, seconds, None) for count, seconds in best),
        replay=replayed,
        warnings=(
            *_missing(fit, trials, runs, bool(at), bool(against and not changes)),
            *_doubts(fit, graph_alpha, replayed),
            *fit.warnings,
        ),
        largest=runs[-1].trial if runs else None,
        on_critical_path=runs[-1].critical_path if runs else None,
    )


def replay_source(runs: Sequence[AnalysedTrial]) -> AnalysedTrial:
    """The smallest count has the least contention, but one worker shows no transfers.

    A workload that cuts its work by the count has its most parallel graph at the largest.
    """
    if runs[-1].trial.usage.tasks != runs[0].trial.usage.tasks:
        return runs[-1]
    return next((run for run in runs if run.trial.workers > 1), runs[0])


def reproduced(source: AnalysedTrial, fit: VersionFit) -> tuple[ReplayCheck, ...]:
    return tuple(
        ReplayCheck(point.workers, point.typical.value, source.replay.wall(int(point.workers)))
        for point in fit.points
        if point.typical.value
        and point.workers == int(point.workers)
        and (fit.mode == "strong" or point.workers == source.trial.workers)
    )


def _at_count(trial: TracedTrial, run: AnalysedTrial | None, weak: bool, first: TracedTrial) -> AtCount:
    usage, work = trial.usage, sum(group.compute_seconds for group in trial.trace.groups)
    path = run.shares(run.graph.seconds * run.critical_path) if run else ()
    span = sum(share.seconds for share in path) if run else None
    scheduler = usage.scheduler_cpu_seconds
    # Tasks that wait for each other do no more work for it.
    useful = work if weak else min(work, sum(group.compute_seconds for group in first.trace.groups))
    return AtCount(
        workers=trial.workers,
        trial=trial.id,
        wall=trial.wall,
        breakdown=run.breakdown.seconds if run else from_totals(trial),
        work=work,
        span=span,
        parallelism=work / span if span else None,
        critical_path=path,
        scaled_speedup=work / (trial.wall * trial.threads) if weak else None,
        tasks=usage.tasks,
        workers_used=usage.workers_used,
        scheduler_cpu=scheduler,
        scheduler_seconds_per_task=scheduler / usage.tasks if usage.tasks else None,
        # Where the workers would get through the tasks as quickly as the scheduler hands them out.
        scheduler_saturates_at=useful / (scheduler * trial.threads) if scheduler and usage.tasks else None,
    )


def _untraced(fit: VersionFit, workers: float, typical: float | None) -> AtCount:
    wall = typical if fit.metric == "time" else None
    return AtCount(workers=workers, wall=wall, breakdown={"unexplained": wall} if wall else {})


def _graph_alpha(fit: VersionFit, runs: Sequence[AnalysedTrial]) -> float | None:
    """Amdahl's alpha for the graph on an ideal scheduler, at the counts measured."""
    first = runs[0]
    # A workload may build another graph for each count.
    own = {
        run.trial.workers: run for run in runs if fit.mode == "weak" or run.trial.usage.tasks != first.trial.usage.tasks
    }
    counts = sorted(own if fit.mode == "weak" else {int(point.workers) for point in fit.points} - {0})
    if len(counts) < 2 and fit.mode == "strong":
        counts = [1, max(*counts, 2)]
    seconds = np.array([own.get(count, first).replay.ideal(count) for count in counts])
    if len(counts) < 2 or not seconds.all():
        return None
    none = np.zeros(len(counts), dtype=int)
    amdahl = fit_all([Measurements(np.array(counts, dtype=float), seconds, none, none, mode=fit.mode)])[0].amdahl
    return amdahl.alpha.value if amdahl else None


def _missing(
    fit: VersionFit,
    trials: Sequence[TracedTrial],
    runs: Sequence[AnalysedTrial],
    replaying: bool,
    nothing_against: bool,
) -> Iterator[CodedWarning]:
    if not trials:
        message = "This version has no traces, as imported data never does, so only its times and its alpha are known."
        yield CodedWarning(WarningCode.NO_TRACES, message, "Measure it with `scalewatch run`.")
    elif lacking := sorted({point.workers for point in fit.points} - {run.trial.workers for run in runs}):
        message = f"There are no task rows at N = {listed(lacking)}, so the span and the patterns are unknown there."
        yield CodedWarning(WarningCode.NO_TRACES, message, "Measure those counts again.")
    if len(runs) == 1:
        message = "With traces at one count, tasks that get slower as workers are added cannot be seen."
        yield CodedWarning(WarningCode.FEW_POINTS, message, "Also measure one worker and a larger count.")
    if replaying and runs and fit.mode == "weak":
        message = "In weak scaling each count has its own graph, so a count that was not run has none to replay."
        yield CodedWarning(WarningCode.NOT_MEASURED, message, "Ask `scalewatch size --at N`.")
    if nothing_against:
        message = "The two versions have no traces at the same count in this series."
        yield CodedWarning(WarningCode.NO_TRACES, message, "Measure both with `scalewatch run`.")


def _doubts(fit: VersionFit, graph_alpha: float | None, replayed: Sequence[ReplayCheck]) -> Iterator[CodedWarning]:
    alpha = fit.amdahl.alpha.value if fit.amdahl else None
    if alpha and graph_alpha is not None and alpha > max(2 * graph_alpha, 0.02):
        message = (
            f"Only {graph_alpha:.2g} of the fitted alpha of {alpha:.2g} is the graph's own. The rest belongs to the "
            "scheduler, the driver, transfers and contention."
        )
        yield CodedWarning(
            WarningCode.OVERHEAD_DOMINATES, message, "Where the findings blame the coordinator, measure a larger size."
        )
    yield from replay_doubts(replayed)


def replay_doubts(replayed: Sequence[ReplayCheck]) -> Iterator[CodedWarning]:
    if off := [one for one in replayed if abs(one.replayed / one.measured - 1) > _FAR_OFF]:
        message = (
            f"The replay is more than {_FAR_OFF:.0%} off at the measured N = {listed(one.workers for one in off)}."
        )
        yield CodedWarning(WarningCode.POOR_REPLAY, message, "Do not plan on its forecasts; use `scalewatch size`.")
