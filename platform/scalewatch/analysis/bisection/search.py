"""What a bisection does next, given all its visits so far."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from scalewatch.analysis.bisection.ends import Ends
from scalewatch.analysis.bisection.levels import Levels
from scalewatch.analysis.bisection.posterior import Posterior
from scalewatch.domain.answers.bisection import Outcome
from scalewatch.domain.answers.estimate import UNKNOWN, Estimate
from scalewatch.domain.measured.visit import Visit

# Pairs of trials in a visit. Three outvote an outlier. Two can only show one, and then the commit is visited again.
USUAL_PAIRS = 3
_FEWEST_PAIRS = 2
# Two are enough where the loss is this many times the noise of one pair.
_CLEAR_LOSS = 3.5
# A commit is named where it made scaling worse with this chance, and scaled worse when measured against its parent.
_NAMING_CHANCE = 0.99
# That no slight step came before it is much harder to show, and needs this chance.
_LIKELY_CHANCE = 0.9
# Measuring a commit against its parent is evidence too, so it is done from this chance on.
_CONFIRMING_CHANCE = 0.8
# Its repeats at each try. The gate can tell little from fewer than four, and a small loss needs more.
_CONFIRMING_REPEATS = (4, 8, 16)
# Calling a loss gradual blames nobody, so it needs less.
_GRADUAL_CHANCE = 0.95
# One run gives up on the ends after so many visits of each,
_MOST_VISITS_PER_END = 8
# and on the search after so many visits, and as many more for each halving of the commits.
_MOST_VISITS = 30
_MOST_VISITS_PER_HALVING = 3
# A commit is judged with the gate's tolerance, but with no more than this share of the whole loss.
_TOLERATED_SHARE = 1 / 3


@dataclass(frozen=True)
class Measure:
    """Visit a commit."""

    position: int
    pairs: int = USUAL_PAIRS


@dataclass(frozen=True)
class Confirm:
    """Measure a commit against its parent, which makes a visit of each."""

    position: int
    repeats: int


@dataclass(frozen=True)
class Conclusion:
    outcome: Outcome
    suspects: Sequence[int]
    """Positions, ascending."""


class Search:
    """`commits` are hashes, from the good end to the bad one. The first `resumed` visits are of earlier runs.

    An end that was tried must have run, and the good one within its timeout.
    """

    def __init__(self, commits: Sequence[str], visits: Sequence[Visit], resumed: int = 0) -> None:
        self._position_of = {commit: position for position, commit in enumerate(commits)}
        self._last = len(commits) - 1
        self._visits = visits
        self._new_visits = visits[resumed:]
        self._ran = {self._position_of[visit.commit] for visit in visits if visit.ran}
        self.broken = sorted({self._position_of[visit.commit] for visit in self._new_visits if visit.error} - self._ran)
        """What failed in an earlier run is tried again, as its cause may have been mended."""
        self.timed_out = sorted(self._ran - {self._position_of[visit.commit] for visit in visits if visit.pairs})
        """The positions that never finished a pair of trials."""

    def next_step(self) -> Measure | Confirm | Conclusion:
        if not self._posterior:
            return self._step_at_the_ends()
        step = self._step_within(self._posterior)
        visits_made = sum(self._position_of[visit.commit] in self._ran for visit in self._new_visits)
        most_visits = _MOST_VISITS + _MOST_VISITS_PER_HALVING * math.log2(self._last)
        return self.stopped(Outcome.NOISY) if visits_made >= most_visits and isinstance(step, Measure) else step

    def stopped(self, outcome: Outcome) -> Conclusion:
        """Where things stand, for a search that cannot go on."""
        suspects = self._posterior.suspects(_NAMING_CHANCE) if self._posterior else range(1, self._last + 1)
        return Conclusion(outcome, suspects)

    @property
    def speedup_change(self) -> Estimate:
        """Between the ends. It is not known where the bad one only timed out."""
        return self._ends.speedup_change if self._ends and self._last not in self.timed_out else UNKNOWN

    @property
    def loss_goes_on(self) -> bool:
        """Whether there is a second step after the first."""
        is_measured = self._last not in self.timed_out
        return bool(is_measured and self._posterior and self._posterior.chance_of_later_step() >= _LIKELY_CHANCE)

    def tolerance(self, usual: float) -> float:
        """With which a commit is judged against its parent."""
        assert self._ends is not None
        return min(usual, round(-math.expm1(-_TOLERATED_SHARE * self._ends.rise), 2))

    def visits_left(self) -> int:
        """An estimate, with the two that confirm the answer."""
        if self._posterior:
            return round(self._posterior.bits_left()) + 2
        return round(math.log2(self._last)) + 2 + max(len({0, self._last} - self._ran), 1)

    @cached_property
    def _levels(self) -> Levels:
        return Levels.of(self._visits, self._position_of)

    @cached_property
    def _ends(self) -> Ends | None:
        return Ends.of(self._levels, self._last) if {0, self._last} <= self._ran else None

    @cached_property
    def _posterior(self) -> Posterior | None:
        """None until the ends are known to differ. Once the search has left them, that is not asked again."""
        has_begun = any(self._position_of[visit.commit] not in (0, self._last) for visit in self._visits)
        if not self._ends or self._ends.rise <= 0 or not (has_begun or self._ends.differ):
            return None
        return Posterior(self._levels, self.broken, self._ends.rise)

    def _step_at_the_ends(self) -> Measure | Conclusion:
        if unmeasured := [end for end in (0, self._last) if end not in self._ran]:
            return Measure(unmeasured[0])
        assert self._ends is not None
        good_visits, bad_visits = (len(self._at(end, self._new_visits)) for end in (0, self._last))
        if self._ends.are_alike or bad_visits >= _MOST_VISITS_PER_END:
            return Conclusion(Outcome.NO_DIFFERENCE, ())
        return Measure(0 if good_visits <= bad_visits else self._last)

    def _step_within(self, posterior: Posterior) -> Measure | Confirm | Conclusion:
        if posterior.chance_of_ramp >= _GRADUAL_CHANCE:
            return Conclusion(Outcome.GRADUAL, posterior.ramp(_GRADUAL_CHANCE))
        lead = posterior.likeliest()
        *untold, last = lead.positions
        is_sure = lead.chance_of_first >= _LIKELY_CHANCE and lead.chance_of_step >= _NAMING_CHANCE
        if lead.chance_of_first >= _CONFIRMING_CHANCE and not untold and not self._is_confirmed(last):
            return self._confirmation(last)
        if is_sure and not untold:
            return Conclusion(Outcome.FOUND, lead.positions)
        if is_sure and last in self._ran and set(untold) <= set(self.broken):
            return Conclusion(Outcome.BROKEN, lead.positions)
        assert self._ends is not None
        is_clear = self._ends.rise >= _CLEAR_LOSS * self._levels.noise
        return Measure(posterior.most_telling(), _FEWEST_PAIRS if is_clear else USUAL_PAIRS)

    def _is_confirmed(self, position: int) -> bool:
        return any(visit.confirms for visit in self._at(position, self._visits))

    def _confirmation(self, position: int) -> Confirm | Conclusion:
        tries = sum(visit.confirms is not None for visit in self._at(position, self._new_visits))
        if tries == len(_CONFIRMING_REPEATS):
            return self.stopped(Outcome.NOISY)
        return Confirm(position, _CONFIRMING_REPEATS[tries])

    def _at(self, position: int, visits: Sequence[Visit]) -> list[Visit]:
        return [visit for visit in visits if self._position_of[visit.commit] == position]
