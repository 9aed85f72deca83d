"""How long one run may take: its likely time, its tails, and the chance that it stays within a limit."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import special

from scalewatch.domain.measured.measurements import Floats

# The chances that `p90` and the slow end of the interval stand for, and their points on the normal curve.
_NINE_IN_TEN, _SLOW_END = 0.9, 0.975
_NINE_IN_TEN_SCORE, _SLOW_END_SCORE = special.ndtri([_NINE_IN_TEN, _SLOW_END])
# Past the slow end the tail is heavy: on real curves, as far again adds only this much to the normal score.
_TAIL_SCORE = 0.8
# A few quiet runs cannot rule out a rare slow one, so that step is at least this long in log time.
_LEAST_TAIL = 0.5
# A time that meets a limit exactly must not miss it by a rounding error.
ROUNDING = 1e-9
# Halving an interval so often leaves only rounding.
_HALVINGS = 40


class Spread(NamedTuple):
    """How far a usual run may lie from the likely time, in log time."""

    quicker: Floats
    """To the quick end of the 95% interval."""
    nine_in_ten: Floats
    slower: Floats
    """To its slow end."""


@dataclass(frozen=True, eq=False)
class Times:
    """Time per unit of work at each of some counts."""

    value: Floats
    """Of a usual run."""
    spread: Spread
    slow_share: Floats | float = 0.0
    """The share of runs that are slow."""
    slow_by: Floats = field(default_factory=lambda: np.empty(0))
    """How much longer those take, in log time. Each item is as likely."""

    @property
    def low(self) -> Floats:
        return self.value * np.exp(-self.spread.quicker)

    @cached_property
    def high(self) -> Floats:
        return self._quantile(_SLOW_END, self.spread.slower)

    @cached_property
    def p90(self) -> Floats:
        return self._quantile(_NINE_IN_TEN, self.spread.nine_in_ten)

    def chance(self, limits: Floats) -> Floats:
        """That a run takes no longer than its count's limit. 0 where nothing can be said."""
        with np.errstate(divide="ignore", invalid="ignore"):
            margins = np.log(np.maximum(limits, 0) / self.value)
        return np.nan_to_num(self._chance_within(margins + ROUNDING))

    def _chance_within(self, margins: Floats) -> Floats:
        usual = self._chance_of_a_usual_run(margins)
        if not len(self.slow_by):
            return usual
        slow = self._chance_of_a_usual_run(margins - self.slow_by[:, None]).mean(0)
        mixed: Floats = usual + self.slow_share * (slow - usual)
        return mixed

    def _chance_of_a_usual_run(self, margins: Floats) -> Floats:
        """The normal score runs straight from each of the spread's points to the next."""
        quicker, nine_in_ten, slower = self.spread

        def way_through(start: Floats | float, length: Floats) -> Floats:
            share: Floats = (margins - start) / np.maximum(length, ROUNDING / 10)
            return share

        score = (
            _SLOW_END_SCORE * np.minimum(way_through(0, quicker), 0)
            + _NINE_IN_TEN_SCORE * np.clip(way_through(0, nine_in_ten), 0, 1)
            + (_SLOW_END_SCORE - _NINE_IN_TEN_SCORE) * np.clip(way_through(nine_in_ten, slower - nine_in_ten), 0, 1)
            + _TAIL_SCORE * np.maximum(way_through(slower, np.maximum(slower, _LEAST_TAIL)), 0)
        )
        chance: Floats = special.ndtr(score)
        return chance

    def _quantile(self, chance: float, of_usual_runs: Floats) -> Floats:
        least, most = of_usual_runs, of_usual_runs + self.slow_by.max(initial=0)
        for _ in range(_HALVINGS if len(self.slow_by) else 0):
            middle = (least + most) / 2
            is_enough = self._chance_within(middle) >= chance
            least, most = np.where(is_enough, least, middle), np.where(is_enough, middle, most)
        quantile: Floats = self.value * np.exp(most)
        return quantile
