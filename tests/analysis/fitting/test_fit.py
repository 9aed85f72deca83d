import dataclasses
import json

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy import optimize, stats

import scalewatch
from benchmarks import simulate
from scalewatch.analysis.fitting.curves import law_curve
from scalewatch.analysis.fitting.fit import fit_all
from scalewatch.analysis.fitting.laws import relative_time
from scalewatch.api.results import to_json
from scalewatch.domain.measured.measurements import Measurements

N = np.array([1.0, 2, 4, 8, 16, 32])
KNOWN = [1, 2, 4, 8, 16], [8.412, 4.689, 2.812, 1.847, 1.394]


def joined(*sweeps):
    return Measurements(
        workers=np.concatenate([sweep.workers for sweep in sweeps]),
        values=np.concatenate([sweep.values for sweep in sweeps]),
        sweeps=np.concatenate([sweep.sweeps + place for place, sweep in enumerate(sweeps)]),
        rounds=np.concatenate([sweep.rounds for sweep in sweeps]),
    )


def test_known_answers():
    fit = scalewatch.fit(*KNOWN)
    assert fit.amdahl.alpha.value == pytest.approx(0.109154, abs=1e-6)
    assert fit.amdahl.ceiling.value == pytest.approx(1 / 0.109154, rel=1e-5)
    assert fit.usl.alpha.value == pytest.approx(0.107982, abs=1e-6)
    assert fit.usl.beta.value == pytest.approx(0.0000766, abs=1e-7)
    assert np.mean([point.karp_flatt.value for point in fit.points[1:]]) == pytest.approx(0.111347, abs=1e-6)
    assert fit.points[-1].speedup.value == pytest.approx(8.412 / 1.394)
    assert fit.points[-1].efficiency.value == pytest.approx(8.412 / 1.394 / 16)


@given(
    alpha=st.floats(0.001, 0.9),
    beta=st.floats(1e-5, 0.05),
    t1=st.floats(1e-9, 1e9),
    first=st.sampled_from([1, 3, 32]),
    form=st.sampled_from(["strong", "weak", "throughput"]),
)
def test_exact_curves_give_their_parameters_back(alpha, beta, t1, first, form):
    workers = N * first
    seconds = t1 * relative_time(workers, alpha, beta)
    if form == "throughput":
        fit = scalewatch.fit(workers, throughput=1 / seconds)
    else:
        fit = scalewatch.fit(workers, seconds * (workers if form == "weak" else 1), mode=form)
    assert fit.usl.alpha.value == pytest.approx(alpha, abs=1e-6)
    assert fit.usl.beta.value == pytest.approx(beta, rel=1e-4)
    assert fit.usl.peak.value == pytest.approx(max(((1 - alpha) / beta) ** 0.5, 1), rel=1e-4)
    assert fit.usl.single_worker.value == pytest.approx(1 / t1 if form == "throughput" else t1, rel=1e-4)


@given(st.integers(0, 10**6))
def test_the_optimum_and_the_intervals_agree_with_a_general_optimiser(seed):
    rng = np.random.default_rng(seed)
    measured = simulate.sweep(rng, rng.uniform(0, 0.3), rng.uniform(0, 0.004), noise=0.05, repeats=1)

    def loss(alpha, beta):
        return np.var(np.log(measured.values / relative_time(N, alpha, beta))) * len(N)

    def least(function, most):
        optimum = optimize.minimize_scalar(function, bounds=(0, most), options={"xatol": 1e-10})
        return min(optimum.fun, function(0))

    (fit,) = fit_all([measured])
    assume("superlinear" not in {warning.code for warning in fit.warnings})
    usl = fit.usl
    best = loss(usl.alpha.value, usl.beta.value)
    assert best <= least(lambda alpha: least(lambda beta: loss(alpha, beta), 0.1), 1) * (1 + 1e-6)
    edge = best * (1 + stats.t.ppf(0.975, 3) ** 2 / 3)
    assert least(lambda beta: loss(usl.alpha.high, beta), 0.1) == pytest.approx(edge, rel=0.02)
    assert least(lambda alpha: loss(alpha, usl.beta.high), 1) == pytest.approx(edge, rel=0.02)
    assert least(lambda alpha: loss(alpha, (1 - alpha) / usl.peak.low**2), 1) == pytest.approx(edge, rel=0.02)


@given(
    st.lists(
        st.tuples(st.sampled_from([0.2, 0.9, 1, 2, 3, 8, 64, 10**7]), st.sampled_from([1e-30, 1e-3, 1, 1.01, 7, 1e30])),
        min_size=1,
        max_size=25,
    )
)
def test_any_positive_numbers_give_strict_json_and_ordered_intervals(pairs):
    fit = scalewatch.fit(*zip(*pairs, strict=True))
    assert sum(len(point["values"]) for point in json.loads(to_json(fit))["points"]) == len(pairs)
    for law in filter(None, (fit.amdahl, fit.usl)):
        assert 0 <= law.alpha.value <= 1
        assert law.alpha.low is None or law.alpha.low <= law.alpha.value <= law.alpha.high


@pytest.mark.parametrize("case", [{}, {"outliers": 0.05}, {"noise": (0.02, 0.2)}])
def test_intervals_cover_the_truth(case):
    alphas, betas, sweeps = simulate.curves(np.random.default_rng(7), 1000, **case)
    fits = fit_all(sweeps)
    covered = [fit.usl.alpha.low <= alpha <= fit.usl.alpha.high for fit, alpha in zip(fits, alphas, strict=True)]
    assert 0.93 <= np.mean(covered) <= 0.98
    at = np.array([8.0])
    bands = [law_curve(fit, fit.usl, at, "measured") for fit in fits]
    truths = 100 * relative_time(at, alphas, betas)
    assert np.mean([band.low[0] <= truth <= band.high[0] for band, truth in zip(bands, truths, strict=True)]) >= 0.93


def test_a_batch_gives_what_each_fit_gives_alone():
    rng = np.random.default_rng(1)
    sweeps = [simulate.sweep(rng, 0.1, 0.001, counts=N[: 3 + i % 4], repeats=1 + i % 3) for i in range(24)]
    for together, measured in zip(fit_all(sweeps), sweeps, strict=True):
        assert together.usl.alpha.value == pytest.approx(fit_all([measured])[0].usl.alpha.value, abs=1e-7)


def test_too_few_counts_give_no_number():
    assert scalewatch.fit([4, 4], [1, 1.1]).alpha is None
    two = scalewatch.fit([1, 2], [10, 6])
    assert (two.usl, two.law) == (None, "amdahl")
    assert two.alpha == scalewatch.Estimate(pytest.approx(0.2), None, None)


def test_identical_repeats_give_the_exact_answer_and_no_peak():
    fit = scalewatch.fit(np.tile(N, 3), np.tile(120 * relative_time(N, 0.1), 3))
    assert fit.amdahl.ceiling.value == pytest.approx(10)
    assert (fit.usl.beta.value, fit.usl.peak.value, fit.warnings) == (0, None, ())


def test_each_sweep_has_its_own_level():
    rng = np.random.default_rng(2)
    fast = simulate.sweep(rng, 0.05, 0, t1=10, noise=0.002, counts=(1, 2, 4))
    slow = simulate.sweep(rng, 0.05, 0, t1=30, noise=0.002, counts=(4, 8, 16))
    assert fit_all([joined(fast, slow)])[0].amdahl.alpha.value == pytest.approx(0.05, abs=0.002)


def test_sweeps_of_one_count_each_determine_nothing():
    rng = np.random.default_rng(2)
    fit = fit_all([joined(*(simulate.sweep(rng, 0.05, 0, counts=(n,)) for n in N))])[0]
    assert (fit.amdahl, fit.points[-1].speedup.value) == (None, None)
    assert "within the same sweep" in fit.warnings[0].message


def test_a_slow_round_does_not_widen_alpha():
    measured = simulate.sweep(np.random.default_rng(3), 0.05, 0, noise=0.002)
    drifting = dataclasses.replace(measured, values=measured.values * 1.05**measured.rounds)
    alpha = fit_all([drifting])[0].amdahl.alpha
    assert 0.049 < alpha.low < alpha.high < 0.051


def test_an_outlier_is_listed_but_does_not_steer():
    measured = simulate.sweep(np.random.default_rng(4), 0.05, 0, noise=0.01)
    measured.values[5] *= 160
    fit = fit_all([measured])[0]
    assert fit.points[-1].outliers == (measured.values[5],)
    assert len(fit.points[-1].values) == 5
    assert fit.amdahl.alpha.value == pytest.approx(0.05, abs=0.002)


def test_a_cliff_is_no_outlier_and_widens_the_interval():
    measured = simulate.sweep(np.random.default_rng(5), 0.05, 0, noise=0.01)
    smooth, cliff = fit_all(
        [measured, dataclasses.replace(measured, values=measured.values * np.where(measured.workers > 16, 2.5, 1))]
    )
    assert not cliff.points[-1].outliers
    assert cliff.usl.alpha.high - cliff.usl.alpha.low > 5 * (smooth.usl.alpha.high - smooth.usl.alpha.low)


def test_very_many_distinct_counts_are_pooled():
    workers = np.random.default_rng(6).uniform(0.5, 50, 20_000)
    fit = scalewatch.fit(workers, relative_time(workers, 0.05, 0.001))
    assert fit.usl.alpha.value == pytest.approx(0.05, abs=1e-4)
    assert sum(len(point.values) for point in fit.points) == 20_000


@pytest.mark.parametrize(
    ("workers", "seconds", "cause"),
    [
        ([1, 2], [1], "2 worker counts but 1"),
        ([], [], "a number for each trial"),
        ([0, 2], [1, 1], r"workers\[0\] is 0"),
        ([1, 2e7], [1, 1], r"workers\[1\]"),
        ([1, 2], [1, -1], r"seconds\[1\] is -1"),
        ([1, 2], [1, float("nan")], "is nan"),
        ([1, 2], [1, float("inf")], "is inf"),
        ([1, "two"], [1, 1], "list of numbers"),
    ],
)
def test_bad_numbers_are_refused(workers, seconds, cause):
    with pytest.raises(scalewatch.InputError, match=cause):
        scalewatch.fit(workers, seconds)
