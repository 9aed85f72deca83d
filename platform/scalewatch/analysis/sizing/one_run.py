"""What a single recorded run says of other counts, and of changes to its slowest parts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from scalewatch.analysis.sizing.forecast import as_forecasts, basis_of, from_one_run
from scalewatch.analysis.sizing.steps import Steps
from scalewatch.analysis.trace.analysed_trial import AnalysedTrial
from scalewatch.analysis.trace.best_case import BestCase
from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.answers.explanation import Explanation, GroupGain, Move, RunCost
from scalewatch.domain.answers.fit import Fit
from scalewatch.domain.answers.sizing import cost_of_a_run

# The counts that are forecast unless others are asked for, as multiples of the run's own.
_USUAL_FACTORS = (0.5, 1, 2, 4)
_MOST_GAINS = 3
_MOST_PIECES = 8
_FASTER = 2


def with_other_counts(
    explanation: Explanation,
    fit: Fit,
    analysed: AnalysedTrial,
    best_case: BestCase,
    at: Sequence[int],
    price: float | None,
) -> Explanation:
    """For a version with one count. The forecasts are those that `size` would give."""
    own = analysed.trial.workers
    usual = {max(round(own * factor), 1) for factor in _USUAL_FACTORS}
    counts = np.array(sorted(set(at) or usual), dtype=float)
    basis = replace(basis_of(fit), steps=Steps.of(best_case, counts, most=None))
    forecasts = as_forecasts(fit, counts, basis.at(counts))
    costs = tuple(
        RunCost(each.workers, cost_of_a_run(each, 1.0), None if price is None else cost_of_a_run(each, price))
        for each in forecasts
    )
    return replace(
        explanation,
        alpha=_serial_share(best_case, max(own, 2)),
        forecasts=forecasts,
        costs=costs,
        gains=tuple(_gains(explanation, analysed)),
        warnings=(*explanation.warnings, from_one_run(own)),
    )


def _serial_share(best_case: BestCase, workers: int) -> Estimate:
    """By the Karp-Flatt formula. No graph follows Amdahl's law, so the range is over up to four times the count."""
    single = best_case.seconds(1)
    shares = [
        float(np.clip((best_case.seconds(count) / single - 1 / count) / (1 - 1 / count), 0, 1))
        for count in (workers, 2 * workers, 4 * workers)
    ]
    return Estimate(shares[0], min(shares), max(shares))


def _gains(explanation: Explanation, analysed: AnalysedTrial) -> Iterator[GroupGain]:
    """Splitting the groups that hold others up, and halving the time of that with the most work."""
    trial, replay = analysed.trial, analysed.replay
    before = replay.wall(trial.workers)
    ways = min(max(trial.total_threads, 2), _MOST_PIECES)
    to_split = dict.fromkeys(finding.group for finding in explanation.findings if finding.move == Move.PARTITION)
    for group in list(to_split)[: _MOST_GAINS - 1]:
        after = replay.wall(trial.workers, pieces=np.where(analysed.in_group(group), ways, 1))
        yield GroupGain(group, split=ways, faster=1, speedup=before / after)
    for most in analysed.shares(analysed.graph.seconds)[:1]:
        after = replay.wall(trial.workers, replay.seconds / np.where(analysed.in_group(most.group), _FASTER, 1))
        yield GroupGain(most.group, split=1, faster=_FASTER, speedup=before / after)
