"""Explains a version from one traced trial per count."""

from collections.abc import Iterator, Sequence

import numpy as np

from scalewatch.analysis.fitting.fit import fit_all
from scalewatch.analysis.trace.analysed_trial import AnalysedTrial
from scalewatch.analysis.trace.best_case import BestCase
from scalewatch.analysis.trace.breakdown import from_totals
from scalewatch.analysis.trace.findings import findings
from scalewatch.analysis.trace.replay_checks import replay_warnings
from scalewatch.domain.answers.explanation import Activity, AtCount, Cause, Explanation, TracedTrial
from scalewatch.domain.answers.fit import Forecast, VersionFit
from scalewatch.domain.measured.measurements import Measurements
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.domain.words import listed, share_text

# Overhead dominates where the fitted alpha is more than this many times the graph's own,
_OVERHEAD_RATIO = 2
# unless the fitted alpha is so small that its makeup does not matter.
_NEGLIGIBLE_ALPHA = 0.02
# Nobody expects more of a recording.
_OF_SINGLE_RUNS = (WarningCode.FEW_POINTS, WarningCode.FEW_REPEATS)


def explain_version(
    fit: VersionFit,
    trials: Sequence[TracedTrial],
    with_rows: Sequence[AnalysedTrial],
    *,
    best_case: BestCase | None = None,
    at: Sequence[int] = (),
    against: str | None = None,
    changes: tuple[Cause, ...] = (),
) -> Explanation:
    """Both lists ascend by count. `at` are counts to forecast, and `changes` those since the version `against`."""
    largest = with_rows[-1] if with_rows else None
    base = with_rows[0] if len(with_rows) > 1 else None
    alpha = fit.amdahl.alpha if fit.amdahl else None
    graph_alpha = _graph_alpha(fit, with_rows) if with_rows else None
    best_seconds = {count: best_case.seconds(count) for count in sorted(set(at))} if best_case else {}
    forecasts = tuple(Forecast(count, value=seconds, low=seconds, high=None) for count, seconds in best_seconds.items())
    checks = tuple(best_case.checks) if best_case and at else ()
    origin = largest.trial.origin if largest else None
    warnings = (
        *(origin.warnings if origin else ()),
        *_missing_traces(fit, trials, with_rows),
        *_unanswered(fit, replaying=bool(at and with_rows), nothing_against=bool(against and not changes)),
        *_overhead_warning(alpha.value if alpha else None, graph_alpha),
        *replay_warnings(checks),
        *(warning for warning in fit.warnings if not (origin and warning.code in _OF_SINGLE_RUNS)),
    )
    return Explanation(
        service=fit.service,
        experiment=fit.experiment,
        series=fit.series,
        measured_at=fit.measured_at,
        version=fit.version,
        against=against,
        alpha=alpha,
        graph_alpha=graph_alpha,
        by_workers=tuple(_by_workers(fit, trials, with_rows)),
        findings=findings(largest, base, weak=fit.mode == "weak") if largest else (),
        changes=changes,
        forecasts=forecasts,
        replay=checks,
        warnings=warnings,
        fit=fit,
        largest=largest.trial if largest else None,
        on_critical_path=largest.critical_path if largest else None,
    )


def _by_workers(
    fit: VersionFit, trials: Sequence[TracedTrial], with_rows: Sequence[AnalysedTrial]
) -> Iterator[AtCount]:
    traced: dict[float, TracedTrial] = {trial.workers: trial for trial in trials}
    analysed_of = {analysed.trial: analysed for analysed in with_rows}
    for point in fit.points:
        if trial := traced.get(point.workers):
            yield _at_count(trial, analysed_of.get(trial), smallest=trials[0], weak=fit.mode == "weak")
        else:
            wall = point.typical.value if fit.metric == "time" else None
            yield AtCount(
                workers=point.workers, wall=wall, breakdown={Activity.UNEXPLAINED.value: wall} if wall else {}
            )


def _at_count(trial: TracedTrial, analysed: AnalysedTrial | None, *, smallest: TracedTrial, weak: bool) -> AtCount:
    usage, work = trial.usage, trial.work
    if analysed:
        breakdown = analysed.breakdown.seconds
        critical_path = analysed.shares(np.where(analysed.critical_path, analysed.graph.seconds, 0))
        span = sum(share.seconds for share in critical_path)
    else:
        breakdown, critical_path, span = from_totals(trial), (), None
    # Tasks that wait for each other do no more work for it.
    useful_work = work if weak else min(work, smallest.work)
    scheduler_cpu = None if trial.origin and not usage.scheduler_cpu_seconds else usage.scheduler_cpu_seconds
    return AtCount(
        workers=trial.workers,
        trial=trial.id or None,
        wall=trial.wall,
        breakdown={activity.value: seconds for activity, seconds in breakdown.items()},
        work=work,
        span=span,
        parallelism=work / span if span else None,
        critical_path=critical_path,
        scaled_speedup=work / (trial.wall * trial.threads) if weak else None,
        tasks=usage.tasks,
        workers_used=usage.workers_used,
        scheduler_cpu=scheduler_cpu,
        scheduler_seconds_per_task=scheduler_cpu / usage.tasks if scheduler_cpu is not None and usage.tasks else None,
        scheduler_saturates_at=_saturating_count(trial, useful_work),
    )


def _saturating_count(trial: TracedTrial, useful_work: float) -> float | None:
    """Where the workers would get through the tasks as quickly as the scheduler hands them out."""
    if not (trial.usage.scheduler_cpu_seconds and trial.usage.tasks):
        return None
    return useful_work / (trial.usage.scheduler_cpu_seconds * trial.threads)


def _graph_alpha(fit: VersionFit, with_rows: Sequence[AnalysedTrial]) -> float | None:
    """Amdahl's alpha for the graph on an ideal scheduler, at the counts measured."""
    graphs = _graph_at_each_count(fit, with_rows)
    seconds = np.array([analysed.replay.ideal(count) for count, analysed in graphs.items()])
    if len(graphs) < 2 or not seconds.all():
        return None
    counts, zeros = np.array(list(graphs), dtype=float), np.zeros(len(graphs), dtype=int)
    (ideal,) = fit_all([Measurements(workers=counts, values=seconds, sweeps=zeros, rounds=zeros, mode=fit.mode)])
    return ideal.amdahl.alpha.value if ideal.amdahl else None


def _graph_at_each_count(fit: VersionFit, with_rows: Sequence[AnalysedTrial]) -> dict[int, AnalysedTrial]:
    """The smallest count's graph stands for all, except where the workload builds another."""
    if fit.mode == "weak":
        return {analysed.trial.workers: analysed for analysed in with_rows}
    smallest = with_rows[0]
    other_graphs = {
        analysed.trial.workers: analysed
        for analysed in with_rows
        if analysed.trial.usage.tasks != smallest.trial.usage.tasks
    }
    counts = sorted({int(point.workers) for point in fit.points} - {0})
    if len(counts) < 2:
        # A replay can supply the second count that a law takes.
        counts = [1, max(*counts, 2)]
    return {count: other_graphs.get(count, smallest) for count in counts}


def _missing_traces(
    fit: VersionFit, trials: Sequence[TracedTrial], with_rows: Sequence[AnalysedTrial]
) -> Iterator[CodedWarning]:
    lacking = sorted({point.workers for point in fit.points} - {analysed.trial.workers for analysed in with_rows})
    if not trials:
        message = "This version has no traces, as imports and plain commands never do. Only its times are known."
        yield CodedWarning(WarningCode.NO_TRACES, message, "Measure a Dask workload with `scalewatch run`.")
    elif lacking:
        message = f"Single tasks were not kept at N = {listed(lacking)}, so what limits those runs is not known."
        yield CodedWarning(WarningCode.NO_TRACES, message, "Measure those counts again.")
    if len(with_rows) == 1 and not with_rows[0].trial.origin:
        message = "With traces at one count, tasks that get slower as workers are added cannot be seen."
        yield CodedWarning(WarningCode.FEW_POINTS, message, "Also measure one worker and a larger count.")


def _unanswered(fit: VersionFit, *, replaying: bool, nothing_against: bool) -> Iterator[CodedWarning]:
    """For forecasts and changes that were asked for, and cannot be given."""
    if replaying and fit.mode == "weak":
        message = "In weak scaling each count has its own graph, so a count that was not run has none to replay."
        yield CodedWarning(WarningCode.NOT_MEASURED, message, "Ask `scalewatch size --at N`.")
    if nothing_against:
        message = "The two versions have no traces at the same count in this series."
        yield CodedWarning(WarningCode.NO_TRACES, message, "Measure both with `scalewatch run`.")


def _overhead_warning(alpha: float | None, graph_alpha: float | None) -> Iterator[CodedWarning]:
    if alpha is None or graph_alpha is None:
        return
    if alpha > max(_OVERHEAD_RATIO * graph_alpha, _NEGLIGIBLE_ALPHA):
        message = (
            f"The serial share is {share_text(alpha)}, but the tasks alone give {share_text(graph_alpha)}. "
            "The rest belongs to the scheduler, the driver, transfers and contention."
        )
        remedy = "If your real job is larger, measure a larger size, where overhead counts for less."
        yield CodedWarning(WarningCode.OVERHEAD_DOMINATES, message, remedy)
