import dataclasses
from contextlib import chdir
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import scalewatch
from benchmarks import simulate
from scalewatch.analysis.fitting.fit import fit_all
from scalewatch.analysis.fitting.laws import relative_time
from scalewatch.analysis.sizing.forecast import basis_of
from scalewatch.analysis.sizing.outlook import Outlook
from scalewatch.analysis.sizing.target import Target
from scalewatch.domain.answers.hardware import Hardware
from scalewatch.domain.config.experiment import Experiment
from scalewatch.domain.measured.sweep import StartedCluster
from scalewatch.domain.words import figure
from tests.api.databases import default_database
from tests.api.usage import usage_with
from tests.support.records import curve, keep, rows, sweep, table, trial

COUNTS = (1, 2, 4, 8, 16, 32)


def database(*curves, **options):
    opened = default_database()
    opened.import_file(table([row for curve_rows in curves for row in curve_rows]), **options)
    return opened


def exact(labels=(), **shape):
    return rows(labels, **{"alpha": 0.06, "t1": 6000, "counts": COUNTS, "noise": 0, **shape})


def codes(answer):
    return {warning.code for warning in answer.warnings}


def test_the_best_count_is_printed_beside_no_other_peak(cli):
    (answer,) = database(exact(beta=0.0035)).size(deadline=1)
    printed = cli("size", "--deadline", 1).out
    assert f"on {answer.best.workers} workers" in printed
    assert figure(answer.peak.value) not in printed


def test_known_speedups():
    (answer,) = database(exact()).size(at=[64, 32])
    assert [6000 / forecast.value for forecast in answer.forecasts] == pytest.approx([11.1888, 13.3891], abs=1e-4)
    assert 47 * answer.forecasts[1].value / answer.forecasts[0].value == pytest.approx(39.276, abs=1e-3)
    assert answer.efficient_up_to.value == 17
    assert codes(answer) == {"extrapolated"}


def test_the_fewest_workers_for_a_deadline_and_its_cautious_end():
    opened = database(exact(noise=0.02))
    (answer,) = opened.size(deadline="15m")
    (around,) = opened.size(at=range(1, 33))
    assert answer.workers == min(forecast.workers for forecast in around.forecasts if forecast.value <= 900) == 11
    assert (
        answer.workers_cautious == min(forecast.workers for forecast in around.forecasts if forecast.high <= 900) > 11
    )
    assert answer.measure_next.workers == (11, 32)


def test_no_count_beats_the_serial_time():
    (answer,) = database(exact(noise=0.05, repeats=5)).size(deadline="3m")
    assert (answer.workers, answer.workers_cautious) == (None, None)
    assert answer.best.value > 180


@given(st.integers(0, 10**6))
def test_advice_meets_its_target_and_never_passes_the_peak(seed):
    rng = np.random.default_rng(seed)
    (fit,) = fit_all([simulate.sweep(rng, rng.uniform(0, 0.2), rng.uniform(0, 0.01), repeats=rng.integers(1, 4))])
    outlook, seconds = Outlook.of(fit), rng.uniform(5, 60)
    target = Target(seconds)
    for count in filter(None, (outlook.best(), outlook.fewest(target), outlook.fewest_with_chance(target, 0.9))):
        assert count <= np.ceil(outlook.peak.value or np.inf)
    assert outlook.peak == fit.usl.peak or fit.lacks_fit
    if count := outlook.fewest(target):
        times = outlook.basis.at(np.arange(1.0, count + 1)).value
        assert times[-1] <= seconds < times[:-1].min(initial=np.inf)


def test_intervals_hold_the_next_run():
    rng, at = np.random.default_rng(0), np.array([1.0, 3, 16, 24, 64])
    alphas, betas, sweeps = simulate.curves(rng, 400, noise=0.05)
    inside = []
    for fit, alpha, beta in zip(fit_all(sweeps), alphas, betas, strict=True):
        times, run = basis_of(fit).at(at), 100 * relative_time(at, alpha, beta) * np.exp(0.05 * rng.normal(size=5))
        inside.append((times.low <= run) & (run <= times.high))
    assert np.mean(inside, axis=0).min() >= 0.93


def test_inside_the_range_a_forecast_stays_with_the_measurements():
    fit = scalewatch.fit(COUNTS, [100, 50, 26, 30, 8, 5], at=COUNTS)
    assert [forecast.value for forecast in fit.forecasts] == pytest.approx([100, 50, 26, 30, 8, 5])


def test_one_count_forecasts_nothing_else():
    assert [forecast.value for forecast in scalewatch.fit([4, 4], [2, 2], at=[4, 8]).forecasts] == [
        pytest.approx(2),
        None,
    ]


def test_one_size_gives_two_bounds():
    (answer,) = database(exact()).size(grow=3, deadline="20m", at=[21])
    assert [(bound.assumption, bound.workers) for bound in answer.bounds] == [
        ("serial-stays", 21),
        ("serial-grows", 141),
    ]
    assert (answer.workers, answer.workers_cautious, answer.forecasts[0].value) == (21, 141, None)
    assert answer.forecasts[0].low < 1166 < 1885 < answer.forecasts[0].high
    assert ("one-size" in codes(answer), answer.measure_next.grow) == (True, 3)


@pytest.mark.parametrize("power", [0, 1])
def test_several_sizes_show_how_the_serial_time_grows(power):
    def at(size):
        return 94 * size + 6 * size**power

    curves = [exact({"size": size}, t1=at(size), alpha=6 * size**power / at(size), noise=0.002) for size in (1, 2, 4)]
    opened = database(*curves)
    (answer,) = opened.size(size=12, at=[32])
    assert answer.forecasts[0].value == pytest.approx(94 * 12 / 32 + 6 * 12**power, rel=0.03)
    assert (answer.bounds, codes(answer)) == ((), {"extrapolated"})
    assert opened.size(grow=3, at=[32])[0].forecasts == answer.forecasts
    assert opened.size(size=2)[0].series.size == 2
    assert len(opened.size()) == 3


def test_a_measured_count_beats_a_law_that_fits_poorly():
    times = [2483, 1251, 796, 390, 168, 114, 307]
    measured = [{"workers": 2**power, "seconds": seconds} for power, seconds in enumerate(times)]
    (answer,) = database(measured).size(deadline=115)
    assert answer.workers in (31, 32)
    assert answer.efficient_up_to.value <= answer.peak.value == 32


def test_two_counts_do_not_promise_more_than_their_ceiling():
    assert database([{"workers": 1, "seconds": 100}, {"workers": 2, "seconds": 55}]).size(deadline=9)[0].workers is None


def test_one_count_at_the_size_asked_for_is_used():
    (answer,) = database(exact({"size": 1}), exact({"size": 3}, counts=(8,), t1=15_000)).size(size=3, at=[8])
    assert (answer.bounds, answer.forecasts[0].value) == ((), pytest.approx(15_000 * 0.1775, rel=0.01))


def test_any_stored_version_can_be_asked():
    opened = database(exact({"version": "1.10"}, t1=3000), exact({"version": "1.9"}))
    opened.import_file(table(exact(t1=1)), version="pr", candidate=True)
    assert [opened.size(version=version, deadline=1600)[0].workers for version in (None, "1.9", "pr")] == [2, 5, 1]


def test_throughput_targets():
    rates = [{"workers": row["workers"], "throughput": 6e5 / row["seconds"]} for row in exact()]
    opened = database(rates)
    assert opened.size(throughput=500)[0].workers == 7
    with pytest.raises(scalewatch.InputError, match="--throughput"):
        opened.size(deadline=5)
    weak = [{**row, "seconds": row["seconds"] * row["workers"]} for row in exact()]
    assert database(weak, mode="weak", size=6e5).size("svc", throughput=500)[0].workers == 7


def test_cost_cold_start_and_memory(store, url, cli):
    production = {"cost_per_worker_hour": 0.36, "currency": "EUR", "runs_per_month": 30}
    experiment = Experiment(service="svc", name="job", workers=[1], workload={"function": "a:b"}, production=production)
    cluster = StartedCluster(Hardware("local", "chip", 8, 1, 10**11, 10**10, "Linux"), {}, 20.0)
    trials = [
        dataclasses.replace(timed, usage=usage_with(peak_memory_bytes=int(1e8 + 4e9 / timed.planned.workers)))
        for timed in curve(alpha=0, t1=800, noise=0)
    ]
    keep(
        store,
        dataclasses.replace(sweep(size=1), experiment=experiment, cluster=cluster),
        [trial(8, 105.0, 0, "warm-up"), *trials],
    )
    opened = scalewatch.connect(url)
    (warm,), (cold,) = (opened.size(deadline=201, at=[4], cold=flag) for flag in (False, True))
    assert (warm.workers, cold.workers, cold.cold_seconds) == (4, 5, pytest.approx(25))
    assert (warm.costs[0].per_run.value, warm.costs[0].per_month.value) == pytest.approx((0.08, 2.4))
    assert "memory" not in codes(warm)
    assert "memory" in codes(opened.size(deadline=201, memory="1GB")[0])
    assert "memory" in codes(opened.size(deadline=9000, grow=10)[0])
    printed = cli("size", "--db", url, "--deadline", "201s").out
    assert all(part in printed for part in ("use 4 workers to finish", "0.080 EUR a run, 2.4 EUR a month"))
    assert "per month (EUR)" in cli("size", "--db", url, "--deadline", "201s", "--details").out


@pytest.mark.parametrize(
    ("kind", "busy", "foreign", "warned"),
    [("local", 0.6, None, [16]), ("local", 0.3, 0, [32]), ("local", 0.6, 0.3, [32]), ("running", 0.6, 0, [])],
)
def test_a_forecast_past_the_cpus_of_its_one_host_says_so(store, url, kind, busy, foreign, warned):
    def usage(workers):
        return usage_with(host_cpu_share=busy * workers / 8, foreign_cpu_share=foreign)

    cluster = StartedCluster(Hardware(kind, "chip", 8, 1, 10**11, 10**10, "Linux"), {}, 1.0)
    trials = [
        dataclasses.replace(timed, usage=usage(timed.planned.workers)) for timed in curve(alpha=0, t1=800, noise=0)
    ]
    keep(store, dataclasses.replace(sweep(), cluster=cluster), trials)
    opened = scalewatch.connect(url)
    assert "host-limit" not in codes(opened.size(at=[8, 10])[0])
    (answer,) = opened.size(at=[10, 16, 32])
    messages = [warning.message for warning in answer.warnings if warning.code == "host-limit"]
    assert len(messages) == len(warned)
    for message, count in zip(messages, warned, strict=True):
        assert f"before N = {count}. With enough cores, that count would be 1.33 times as fast" in message
        # Where others' share is not known, the host may have been busy with them.
        assert answer.forecasts[-1].value == pytest.approx(25 if foreign is None else 100 * (busy - foreign) / 0.9)
        (too_tight,) = opened.size(deadline=800 / count)
        assert (too_tight.workers, "host-limit" in codes(too_tight)) == (count if foreign is None else None, True)


@pytest.fixture(scope="module")
def one_curve(tmp_path_factory):
    """A database for tests that do not change it."""
    with chdir(tmp_path_factory.mktemp("one-curve")):
        database(exact())
        return Path("scalewatch.db").absolute()


@pytest.mark.parametrize(
    "options",
    [
        "--deadline soon",
        "--deadline 0",
        "--at 0",
        "--at nan",
        "--grow -1",
        "--size 4",
        "--grow 2 --size 2",
        "--efficiency 2",
        "--confidence 100%",
        "--confidence 90",
        "--plot a.pdf",
    ],
)
def test_bad_questions_exit_with_2(cli, one_curve, options):
    assert options.split()[0] in cli("size", *options.split(), "--db", one_curve, status=2).err
