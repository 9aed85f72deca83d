from datetime import timedelta

import numpy as np
import pytest

from benchmarks.nights import FIRST_NIGHT, QUICK, quick_night
from scalewatch.analysis.drift.quick_nights import quick_check
from scalewatch.analysis.planning.trial_order import SweepPlanner
from scalewatch.domain.measured.trial import PlannedTrial, Trial


@pytest.fixture(scope="module")
def nights():
    rng, sweeps = np.random.default_rng(0), []
    for night in range(12):
        sweeps.append(quick_night(rng, night, sweeps, 0.05)[0])
    return sweeps


def last_full(nights):
    return max(sweep.measured_at for sweep in nights if len(sweep.counts) == 6)


def test_a_night_is_full_without_a_history_at_the_interval_and_with_a_new_count(nights):
    def is_quick(earlier, now=FIRST_NIGHT + timedelta(days=12), experiment=QUICK):
        return quick_check(experiment, earlier, now) is not None

    assert [is_quick(nights[:count]) for count in (0, 4, 5)] == [False, False, True]
    assert [is_quick(nights, last_full(nights) + timedelta(days=days)) for days in (27, 28)] == [True, False]
    assert not is_quick(nights, experiment=QUICK.model_copy(update={"workers": [1, 3, 32]}))


@pytest.mark.parametrize(
    ("at_one", "at_32", "error", "outcome"),
    [
        (1, 1, None, (6, "quick")),
        (1, 1.2, None, (30, "done")),
        (1, 0.8, None, (30, "done")),
        (1.3, 1.3, None, (30, "done")),
        (1, 1, "boom", (30, "done")),
    ],
    ids=["usual", "scales-worse", "scales-better", "slower", "a-trial-fails"],
)
def test_the_sweep_is_completed_where_its_ends_show_a_change_also_after_a_resume(nights, at_one, at_32, error, outcome):
    check, rounds, done = quick_check(QUICK, nights, last_full(nights)), [QUICK.workers] * QUICK.repeats, []
    while isinstance(planned := SweepPlanner(QUICK, rounds, done, check).next(), PlannedTrial):
        seconds = 100 * at_one if planned.workers == 1 else 9.5 * at_32
        fails = error and not done
        done.append(Trial("", planned, FIRST_NIGHT, value=None if fails else seconds, error=error if fails else None))
    assert (len(done), planned) == outcome
    assert {trial.planned.workers for trial in done[:6]} == {1, 32}
