"""Whether a night may be quick, and what its trials must then show."""

from collections.abc import Sequence
from datetime import datetime, timedelta

import numpy as np

from scalewatch.analysis.drift.usual import Usual
from scalewatch.analysis.planning.quick import QUICK_ROUNDS, QuickCheck, UsualRange
from scalewatch.domain.config.experiment import Experiment
from scalewatch.domain.measured.sweep_trials import SweepTrials

# The sweep is completed from so many standard errors on. A machine's speed wanders more than its scaling.
_SCALING_ERRORS, _SPEED_ERRORS = 2.1, 3.0
# Smaller changes than the first would not be reported. A noisy history must not hide one above the second.
_SCALING_LIMITS, _SPEED_LIMITS = (0.03, 0.1), (0.05, 0.2)
# Each night starts a little earlier or later than the last.
_SLACK = timedelta(hours=2)


def quick_check(experiment: Experiment, earlier: Sequence[SweepTrials], now: datetime) -> QuickCheck | None:
    """`earlier` are the sweeps that lead up to tonight's. None where it must be a full one."""
    counts = experiment.workers
    full_dates = [sweep.measured_at for sweep in earlier if sweep.measured_at and set(counts) <= sweep.counts]
    is_full_due = not full_dates or now - max(full_dates) + _SLACK >= timedelta(seconds=experiment.schedule.full_every)
    if len(counts) < 2 or is_full_due:
        return None
    usual = Usual.among(earlier, frozenset([counts[0], counts[-1]]))
    if usual is None:
        return None
    trials = min(QUICK_ROUNDS, experiment.repeats)

    def usual_range(weights: list[float], errors: float, limits: tuple[float, float]) -> UsualRange:
        contrast = np.array(weights)
        limit = np.clip(errors * usual.spread(contrast, trials).error, *limits)
        return UsualRange(usual.centre(contrast), float(limit))

    return QuickCheck(
        speed=usual_range([1, 0], _SPEED_ERRORS, _SPEED_LIMITS),
        scaling=usual_range([-1, 1], _SCALING_ERRORS, _SCALING_LIMITS),
    )
