"""Which counts have shown that they meet a target, and which to run next to find the fewest."""

import math
from collections.abc import Sequence

from scalewatch.analysis.sizing.evidence import Evidence
from scalewatch.analysis.sizing.target import Target
from scalewatch.domain.answers.fit import Fit
from scalewatch.domain.answers.sizing import Sizing, Tally
from scalewatch.domain.measured.verification import FEWEST_PROVING_RUNS

# With no advice, a search starts no further out than this many times the largest count that has run.
_LARGEST_STEP = 4
# With a smaller chance than this, a count's runs may have met the target by luck.
_SURE_FROM = 0.95


class Proof:
    """A count is proven where all of its runs met the target, and they were enough."""

    def __init__(self, target: Target, fit: Fit, evidence: Evidence, is_swept_size: bool) -> None:
        def tally(workers: float, values: tuple[float, ...], failed: int, needed: int) -> Tally:
            met = target.runs_that_meet_it(values, workers, fit)
            return Tally(workers, runs=len(values) + failed, met=met, values=values, needed=needed)

        self._swept = {
            point.workers: tally(
                point.workers, point.values, evidence.failed_workers.count(point.workers), FEWEST_PROVING_RUNS
            )
            for point in (fit.points if is_swept_size else ())
            if point.workers == int(point.workers)
        }
        # A count's latest verification speaks for it, unless it was cut short before it could tell.
        verified = [
            tally(each.workers, each.values, each.failed, max(each.planned_runs, FEWEST_PROVING_RUNS))
            for each in evidence.verifications
        ]
        self._verified = {each.workers: each for each in verified if each.is_proven or each.has_missed}

    def at(self, workers: float) -> Tally | None:
        return self._verified.get(workers) or self._swept.get(workers)

    def fewest(self) -> int | None:
        tallies = map(self.at, self._swept.keys() | self._verified.keys())
        return min((int(tally.workers) for tally in tallies if tally and tally.is_proven), default=None)

    def largest_miss(self) -> Tally | None:
        missed = [tally for tally in self._verified.values() if tally.has_missed]
        return max(missed, key=lambda tally: tally.workers, default=None)

    def verified(self, advised: int | None) -> Tally | None:
        """None also where it was verified for a harder target, and fewer workers will do for this one."""
        proven = [tally for tally in self._verified.values() if tally.is_proven]
        fewest = min(proven, key=lambda tally: tally.workers, default=None)
        if not fewest or not advised or fewest.workers <= advised:
            return fewest
        below = self.at(fewest.workers - 1), self.at(advised)
        return fewest if any(tally and tally.has_missed for tally in below) else None


def next_to_verify(sizing: Sizing, tried: Sequence[Tally]) -> int | None:
    """`sizing` knows what this search has `tried`. None where the fewest count is proven, or none is worth a try."""
    proven = min((int(tally.workers) for tally in tried if tally.is_proven), default=None)
    missed = [int(tally.workers) for tally in tried if tally.has_missed]
    if proven is None:
        return _upwards(sizing, max(missed, default=0))
    floor = max((count for count in missed if count < proven), default=0)
    if proven - floor == 1:
        return None
    if sizing.workers and floor < sizing.workers < proven:
        return sizing.workers
    # The forecast expects a miss. Each time that it is wrong, the step grows.
    step = 2 ** max(sum(tally.is_proven for tally in tried) - 2, 0)
    return max(proven - step, math.ceil((floor + proven) / 2) if step > 1 else floor + 1)


def is_too_close(sizing: Sizing, workers: int) -> bool:
    """Whether a count that has just been proven should be run once more."""
    choice = sizing.choice
    return bool(choice and choice.forecast.workers == workers and choice.chance < max(_SURE_FROM, sizing.confidence))


def _upwards(sizing: Sizing, missed: int) -> int | None:
    if sizing.workers_advised and sizing.workers_advised > missed:
        return sizing.workers_advised
    furthest = _LARGEST_STEP * max(missed, *sizing.grounds.counts)
    hopes = [sizing.workers_proven, sizing.workers, sizing.likeliest.workers if sizing.likeliest else None]
    if sizing.workers_advised:
        hopes.append(missed + 1)
    return min((count for count in hopes if count and missed < count <= furthest), default=None)
