"""Which trace to replay, and how far its replay can be trusted."""

from collections.abc import Iterator, Sequence

from scalewatch.analysis.trace.analysed_trial import AnalysedTrial
from scalewatch.analysis.trace.best_case import source_count
from scalewatch.domain.answers.explanation import ReplayCheck
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.domain.words import listed

# A replay that misses a measured time by more than this share is not to be planned on.
_MOST_ERROR = 0.2


def tasks_by_count(trials: Sequence[AnalysedTrial]) -> dict[int, int]:
    return {analysed.trial.workers: analysed.trial.usage.tasks or 0 for analysed in trials}


def replay_source(trials: Sequence[AnalysedTrial]) -> AnalysedTrial:
    count = source_count(tasks_by_count(trials))
    return next(analysed for analysed in trials if analysed.trial.workers == count)


def replay_checks(source: AnalysedTrial, fit: VersionFit) -> tuple[ReplayCheck, ...]:
    """At each whole count that was measured. A weak-scaling graph belongs to its own count."""
    checks = []
    for point in fit.points:
        workers = int(point.workers)
        has_graph = fit.mode == "strong" or workers == source.trial.workers
        if point.typical.value and workers == point.workers and has_graph:
            checks.append(
                ReplayCheck(point.workers, measured=point.typical.value, replayed=source.replay.wall(workers))
            )
    return tuple(checks)


def replay_warnings(checks: Sequence[ReplayCheck]) -> Iterator[CodedWarning]:
    missed = [check.workers for check in checks if abs(check.replayed / check.measured - 1) > _MOST_ERROR]
    if missed:
        message = f"The replay is more than {_MOST_ERROR:.0%} off at the measured N = {listed(missed)}."
        yield CodedWarning(WarningCode.POOR_REPLAY, message, "Do not plan on its forecasts; use `scalewatch size`.")
