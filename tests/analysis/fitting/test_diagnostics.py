import dataclasses

import numpy as np
import pytest

from benchmarks import simulate
from scalewatch.analysis.fitting.conditions import check_conditions
from scalewatch.analysis.fitting.fit import fit_all
from scalewatch.domain.measured.trial import ResultDigest, TrialConditions


def fitted(alpha=0.05, beta=0.0, times=None, noise=0.005, **design):
    measured = simulate.sweep(np.random.default_rng(0), alpha, beta, noise=noise, **design)
    factors = times(measured.workers) if times else 1
    return fit_all([dataclasses.replace(measured, values=measured.values * factors)])[0]


def codes(warnings):
    assert all(warning.message and warning.remedy for warning in warnings)
    return {warning.code for warning in warnings}


@pytest.mark.parametrize(
    ("case", "expected"),
    [
        ({}, set()),
        ({"repeats": 2}, {"few-repeats"}),
        ({"counts": (1, 4, 16)}, {"few-points"}),
        ({"noise": 0.3, "repeats": 2}, {"noisy", "few-repeats"}),
        ({"outliers": 0.1}, {"outliers"}),
        ({"alpha": 0.02, "beta": 0.004}, {"retrograde", "alpha-varies"}),
        ({"times": lambda n: np.where(n == 4, 1.2, 1)}, {"alpha-varies"}),
        ({"times": lambda n: np.where(n == 4, 1.5, 1)}, {"poor-fit", "alpha-varies"}),
        ({"alpha": -0.03, "beta": 0.002}, {"superlinear", "alpha-varies"}),
    ],
)
def test_each_shape_gets_its_warnings_and_no_others(case, expected):
    assert codes(fitted(**case).warnings) == expected


def test_a_superlinear_curve_takes_its_peak_from_the_fit_without_bounds():
    rng, peak = np.random.default_rng(0), (1.03 / 0.002) ** 0.5
    usls = [fit.usl for fit in fit_all([simulate.sweep(rng, -0.03, 0.002, noise=0.005) for _ in range(300)])]
    assert all(usl.alpha.value == 0 and usl.peak.value == pytest.approx(peak, rel=0.02) for usl in usls)
    assert np.mean([usl.peak.low < peak < usl.peak.high for usl in usls]) >= 0.93


def conditions(workers, sweep=1, total=1.0, exact="a", **fields):
    usual = {"failed": False, "tasks": 5, "unfinished_tasks": 0, "host_cpu_share": 0.2, "cpu_wait_share": 0.0}
    return TrialConditions(
        sweep, workers, **{**usual, **fields}, result=ResultDigest(exact, ((total, 1.0),)), tolerance=1e-5
    )


@pytest.mark.parametrize(
    ("second", "mode", "expected"),
    [
        (conditions(2, total=1.000001), "strong", set()),
        (conditions(2, total=1.001), "strong", {"result-changed"}),
        (conditions(2, exact="b"), "strong", {"result-changed"}),
        (conditions(2, exact="b"), "weak", set()),
        (conditions(1, exact="b"), "weak", {"result-changed"}),
        (conditions(2, sweep=2, exact="b"), "strong", set()),
        (conditions(2, host_cpu_share=0.97), "strong", {"host-saturated"}),
        (conditions(2, cpu_wait_share=0.4), "strong", {"host-saturated"}),
        (conditions(2, tasks=0), "strong", {"no-tasks"}),
        (conditions(2, tasks=5_000_001), "strong", {"too-many-tasks"}),
        (conditions(2, unfinished_tasks=3), "strong", {"unfinished-tasks"}),
        (conditions(2, failed=True, exact="b"), "strong", {"trials-failed"}),
    ],
)
def test_conditions(second, mode, expected):
    assert codes(check_conditions([conditions(1), second], mode)) == expected
