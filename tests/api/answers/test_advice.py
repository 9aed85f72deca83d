"""What `size` makes of all that it knows beside the curve. The measurements are simulated unless they are a file's."""

import dataclasses

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

import scalewatch
from benchmarks import real_forecasts, simulate
from benchmarks.real_histories import read_histories
from scalewatch.analysis.fitting.fit import fit_all
from scalewatch.analysis.fitting.laws import relative_time
from scalewatch.analysis.sizing.basis import TAILS
from scalewatch.analysis.sizing.forecast import basis_of
from scalewatch.domain.config.experiment import Experiment
from scalewatch.store.connection.address import address_of
from scalewatch.store.connection.store import Store
from tests.api.answers.test_size import codes, database, exact
from tests.api.databases import default_database
from tests.support import records
from tests.support.traces import Task, simulated


def stored(trials, sweep=None):
    opened = default_database()
    records.keep(Store(address_of("scalewatch.db")), sweep or records.sweep(), trials)
    return opened


def of_file(reference, name):
    opened = default_database()
    opened.import_file(reference / "faults" / f"{name}.csv")
    return opened


def with_slow_runs(rounds, counts=(1, 2, 4, 8, 16, 32)):
    measured = exact(noise=0.01, repeats=10)
    for place, row in enumerate(measured):
        row["seconds"] *= 2 if place // 6 in rounds and row["workers"] in counts else 1
    return measured


@given(st.integers(0, 10**6))
def test_the_chance_agrees_with_p90_and_the_interval(seed):
    rng = np.random.default_rng(seed)
    measured = simulate.sweep(rng, rng.uniform(0, 0.2), 0, repeats=rng.integers(1, 8), outliers=rng.choice([0, 0.2]))
    times = basis_of(fit_all([measured])[0]).at(np.array([1.0, 3, 32, 50, 200]))
    assert (times.low < times.value).all()
    assert (times.value < times.p90).all()
    assert times.chance(times.p90) == pytest.approx(0.9, abs=1e-4)
    assert times.chance(times.high) == pytest.approx(0.975, abs=1e-4)
    assert (np.diff([times.chance(times.value * factor) for factor in np.geomspace(0.1, 10, 30)], axis=0) >= 0).all()


def test_advice_at_nine_in_ten_is_met_so_often():
    rng, at = np.random.default_rng(1), np.array([1.0, 6, 16, 24])
    alphas, betas, sweeps = simulate.curves(rng, 400, noise=0.05)
    met = [
        100 * relative_time(at, alpha, beta) * np.exp(0.05 * rng.normal(size=4)) <= basis_of(fit).at(at).p90
        for fit, alpha, beta in zip(fit_all(sweeps), alphas, betas, strict=True)
    ]
    assert 0.88 <= np.mean(met) <= 0.97


def test_more_confidence_takes_more_workers():
    opened = database(exact(noise=0.04, repeats=5))
    half, usual, sure = (opened.size(deadline=900, confidence=share)[0] for share in (0.5, 0.9, 0.975))
    assert half.workers_advised == half.workers < usual.workers_advised <= sure.workers_advised == sure.workers_cautious
    (around,) = opened.size(at=range(1, 33))
    assert usual.workers_advised == min(forecast.workers for forecast in around.forecasts if forecast.p90 <= 900)
    assert (usual.workers_proven, usual.verified) == (16, None)
    assert 0.9 <= usual.chance < 1


def test_p90_of_a_throughput_is_the_least():
    (forecast,) = scalewatch.fit([1, 2, 4, 8], throughput=[10, 19, 36, 62], at=[16]).forecasts
    assert forecast.low < forecast.p90 < forecast.value


@pytest.mark.parametrize(("repeats", "slow_rounds", "proven"), [(2, (), None), (3, (), 16), (10, (4,), 32)])
def test_a_count_is_proven_by_three_runs_and_no_miss(repeats, slow_rounds, proven):
    measured = with_slow_runs(slow_rounds, counts=(16,))[: 6 * repeats]
    assert database(measured).size(deadline=900)[0].workers_proven == proven


def test_slow_runs_count_where_they_recur(cli):
    opened = database(with_slow_runs((2, 7)))
    (answer,) = opened.size(deadline=600, at=[32])
    assert (answer.workers_advised, answer.workers_proven, answer.likeliest.workers) == (None, None, 32)
    assert answer.likeliest.chance == pytest.approx(0.8, abs=0.03)
    assert answer.forecasts[0].p90 == pytest.approx(2 * answer.forecasts[0].value, rel=0.03)
    assert "12 of 60 runs were far slower" in cli("size", "--deadline", 600).out


def test_one_slow_run_is_an_accident():
    (answer,) = database(with_slow_runs((2,), counts=(4,))).size(deadline=600)
    assert answer.workers_advised <= 32
    assert "outliers" in codes(answer)


def test_slow_runs_of_the_large_counts_are_not_thinned_by_the_small_ones():
    (answer,) = database(with_slow_runs((1, 4, 7), counts=(16, 32))).size(deadline=600, confidence=0.8)
    assert answer.likeliest.chance == pytest.approx(0.7, abs=0.04)


def test_no_count_is_advised_beyond_one_whose_runs_all_failed():
    failed = [records.trial(16, 1.0, round, error="out of memory") for round in (1, 2)]
    (answer,) = stored([*records.curve(alpha=0), *failed]).size(deadline=7)
    assert (answer.workers, answer.workers_advised) == (15, None)


def test_a_count_between_those_measured_is_unverified_without_a_trace(cli):
    opened = database(exact(noise=0.01))
    assert "unverified" in codes(opened.size(deadline=900)[0])
    assert "but only 16 is proven" in cli("size", "--deadline", 900).out.splitlines()[0]
    assert "unverified" not in codes(opened.size(deadline=3300)[0])


def test_the_reference_faults(reference):
    (staircase,) = of_file(reference, "staircase").size("staircase", deadline=28)
    assert (staircase.workers_proven, "unverified" in codes(staircase)) == (16, True)
    (slow,) = of_file(reference, "one_run_in_five_is_slow").size("one_run_in_five_is_slow", deadline=10)
    assert (slow.workers_advised, slow.likeliest.workers) == (None, 16)
    assert slow.likeliest.chance == pytest.approx(0.8, abs=0.03)
    (nightly,) = of_file(reference, "nightly_runs").size("nightly_runs", size=5_400_000, at=[32])
    assert nightly.forecasts[0].low < 715 < nightly.forecasts[0].high < 2 * nightly.forecasts[0].low
    assert "one-size" not in codes(nightly)


def test_the_tails_hold_on_real_curves(reference):
    curves = real_forecasts.read_curves()[::3]
    _, inside, within_p90, _ = real_forecasts.summary(
        [real_forecasts.scores(cut, TAILS) for cut in real_forecasts.cuts_of(curves)]
    )
    assert inside >= 0.94
    assert 0.87 <= within_p90 <= 0.94


@pytest.mark.parametrize("planted", [False, True])
def test_borrowing_holds_on_real_histories(reference, planted):
    histories = [history[:31] for history in read_histories()]
    (errors, held, widths), _ = real_forecasts.borrowing_scores(histories, planted, every=15)
    assert (np.median(errors) <= 0.04, held.mean() >= 0.9, np.median(widths) <= 1.6) == (True, True, True)


def with_a_cliff(version, counts=(1, 2, 4, 8, 16, 32), **shape):
    measured = exact({"version": version}, counts=counts, noise=0.005, seed=len(counts), **shape)
    return [
        {**row, "seconds": row["seconds"] + (row["workers"] == 32) * 0.07 * shape.get("t1", 6000)} for row in measured
    ]


@pytest.mark.parametrize("newest", [{}, {"t1": 9000}, {"alpha": 0.12}])
def test_earlier_versions_lend_their_shape(cli, newest):
    opened = database(*map(with_a_cliff, ("1.0", "1.1", "1.2")), with_a_cliff("1.3", (1, 2, 4, 8), **newest))
    (answer,) = opened.size(at=[32])
    truth = with_a_cliff("", (32,), **newest)[0]["seconds"]
    assert answer.forecasts[0].value == pytest.approx(truth, rel=0.05)
    assert answer.forecasts[0].low < truth < answer.forecasts[0].high
    assert answer.best.workers < 32
    assert "borrowed from 3 earlier versions" in answer.warnings[0].message
    assert "earlier versions at other counts (1.2, 1.1, 1.0)" in " ".join(cli("size").out.split())


def test_only_ancestors_lend():
    opened = database(with_a_cliff("1.0", (1, 2, 4, 8)), with_a_cliff("2.0"), with_a_cliff("1.1", (1, 2, 4, 8)))
    assert opened.size(version="1.1")[0].grounds.borrowed_from == ()


def test_a_quick_night_borrows_the_counts_between_its_ends():
    (answer,) = database(with_a_cliff("1.0"), with_a_cliff("1.1", (1, 4, 32))).size(at=[16])
    assert answer.forecasts[0].value == pytest.approx(6000 * (0.06 + 0.94 / 16), rel=0.04)


def traced(tasks_at, counts=(1, 2, 4, 8, 16)):
    trials = [simulated(tasks_at(count), count, dispatch=0.001) for count in counts]
    return stored(
        [
            dataclasses.replace(trial, id=f"{trial.id}{round}", value=trial.value * (1 + 0.003 * round))
            for trial in trials
            for round in (-1, 0, 1)
        ]
    )


def waves(number):
    return [*(Task("load", 10.0) for _ in range(number)), Task("merge", 2.0, tuple(range(number)))]


def test_a_trace_shows_the_steps(cli):
    opened = traced(lambda _: waves(32))
    (answer,) = opened.size(deadline=28, at=range(9, 17))
    assert (answer.workers, answer.workers_advised, answer.workers_proven) == (16, 16, 16)
    assert [round(forecast.value) for forecast in answer.forecasts] == [42, 42, 32, 32, 32, 32, 32, 22]
    assert "unverified" not in codes(answer)
    assert "11 to 15 would take 32." in cli("size", "--deadline", 28).out


def test_a_plateau_at_the_last_counts_is_no_peak():
    assert traced(lambda _: waves(12), counts=(1, 2, 3, 4, 6, 8)).size(deadline=16)[0].workers_advised == 12


def test_a_graph_that_allows_no_more_says_so():
    (answer,) = traced(lambda _: waves(8), counts=(1, 2, 4, 8)).size(deadline=10)
    assert (answer.workers, answer.workers_advised, answer.likeliest, answer.best.workers) == (None, None, None, 8)


def test_work_that_is_cut_by_the_count_is_not_held_to_its_last_graph():
    def cut(count):
        return [*(Task("load", 80 / count) for _ in range(count)), Task("merge", 2.0, tuple(range(count)))]

    opened = traced(cut, counts=(1, 2, 4, 8))
    for forecasts in (opened.size(at=[6, 16])[0].forecasts, opened.explain(at=[6, 16])[0].forecasts):
        assert [forecast.value for forecast in forecasts] == pytest.approx([2 + 80 / 6, 7], rel=0.03)


@pytest.mark.parametrize("seed", range(4))
def test_size_never_forecasts_less_than_the_best_case_of_explain(seed):
    rng = np.random.default_rng(seed)
    seconds = rng.lognormal(0, rng.uniform(0, 1), 40)
    needs = [tuple(rng.integers(place, size=rng.integers(2)).tolist()) if place else () for place in range(40)]

    def tasks(count):
        contention = 1 + rng.uniform(-0.1, 0.1) + 0.03 * count * (seed % 2)
        return [Task("work", each * contention, inputs) for each, inputs in zip(seconds, needs, strict=True)]

    opened, at = traced(tasks, counts=(1, 2, 4, 8)), range(1, 70, 3)
    for sized, best in zip(opened.size(at=at)[0].forecasts, opened.explain(at=at)[0].forecasts, strict=True):
        assert sized.value >= best.value * (1 - 1e-9)


def nightly(counts, sizes, slow=(), seed=0):
    rng = np.random.default_rng(seed)
    return [
        {
            "workers": count,
            "size": size,
            "seconds": truth(count, size) * np.exp(0.02 * rng.normal()) * (1 + (place in slow)),
        }
        for place, (count, size) in enumerate(zip(counts, sizes, strict=True))
    ]


def truth(count, size):
    return 30 * size / count + 8 * size**0.5


SIZES = (100, 120, 135, 90, 150, 110, 170, 165, 95, 180)
COUNTS = (8, 8, 16, 16, 24, 12, 32, 12, 24, 16)


@pytest.mark.parametrize("slow", [(), (3,)])
def test_runs_of_their_own_size_and_count_are_fitted_together(cli, slow):
    opened = database(nightly(COUNTS, SIZES, slow))
    (forecast,) = opened.size(size=400, at=[20])[0].forecasts
    assert forecast.value == pytest.approx(truth(20, 400), rel=0.08)
    assert forecast.low < truth(20, 400) < forecast.high
    (latest,) = opened.size(deadline=400)
    assert (latest.size, codes(latest) & {"few-points", "few-repeats", "one-size"}) == (180, set())
    assert truth(latest.workers_advised, 180) < 400 < truth(latest.workers_advised - 4, 180)
    assert "10 runs of unversioned" in cli("fits").out


def test_runs_at_one_count_say_nothing_of_another():
    (answer,) = database(nightly([8] * 10, SIZES)).size(size=200, at=[8, 16])
    assert [forecast.value for forecast in answer.forecasts] == [pytest.approx(truth(8, 200), rel=0.05), None]
    assert "few-points" in codes(answer)


def test_a_count_that_follows_the_size_widens_the_forecast():
    (answer,) = database(
        nightly([size // 10 + place % 2 for place, size in enumerate(SIZES)], SIZES), mode="strong"
    ).size(size=180, at=[9, 18])
    off_the_line, on_it = answer.forecasts
    assert off_the_line.low < truth(9, 180) < off_the_line.high
    assert off_the_line.high / off_the_line.low > on_it.high / on_it.low
    assert "count-follows-size" in codes(answer)


def shape(environment, t1, price, currency="EUR"):
    production = {"cost_per_worker_hour": price, "currency": currency}
    experiment = Experiment(service="svc", name="job", workers=[1], workload={"function": "a:b"}, production=production)
    sweep = dataclasses.replace(records.sweep(environment=environment), experiment=experiment)
    return stored(records.curve(alpha=0.05, t1=t1), sweep)


def test_shapes_are_ranked_by_cost(cli, tmp_path):
    shape("slow", 1000, 0.1)
    shape("large", 50, 9.0)
    answers = shape("small", 100, 3.6).size(deadline=30)
    assert [(each.series.environment, each.rank, each.workers_advised) for each in answers] == [
        ("small", 1, 4),
        ("large", 2, 2),
        ("slow", None, None),
    ]
    printed = cli("size", "--deadline", 30, "--plot", "shapes.svg").out
    assert printed.startswith("svc: the cheapest way to finish within 30.0 s is 4 workers of small")
    assert "of a run (EUR)" in (tmp_path / "shapes.svg").read_text()


def test_two_currencies_are_not_ranked(cli):
    shape("small", 100, 3.6)
    assert [each.rank for each in shape("large", 50, 9.0, "JPY").size(deadline=30)] == [None, None]
    assert "is not determined" in cli("size", "--deadline", 30).out.splitlines()[0]


def test_weak_scaling_answers_a_throughput_with_a_throughput(cli):
    weak = [{**row, "seconds": row["seconds"] * row["workers"]} for row in exact(noise=0.002)]
    (answer,) = database(weak, mode="weak", size=6e5).size(throughput=500, at=[8])
    (rate,) = answer.rates
    assert rate.value == pytest.approx(8 * 6e5 / answer.forecasts[0].value)
    assert rate.low < rate.p90 < rate.value < rate.high
    for target in (500, 5000):
        printed = cli("size", "--throughput", target).out
        assert printed.count("units of size per second") >= 2
        assert " min" not in printed


def test_poor_fit_is_left_out_where_the_answer_is_a_measured_count():
    opened = database([{**row, "seconds": row["seconds"] * (1.6 if row["workers"] == 4 else 1)} for row in exact()])
    assert "poor-fit" not in codes(opened.size(at=[8])[0])
    assert "poor-fit" in codes(opened.size(at=[6])[0])


def test_the_answer_fits_a_screen_and_as_markdown_keeps_names_as_text(cli):
    database(exact({"service": "*svc* <b>"}, noise=0.01))
    assert len(cli("size", "--deadline", 900, "--cost-per-worker-hour", 1).out.splitlines()) <= 24
    page = MarkdownIt().render(cli("size", "--deadline", 900, "--markdown").out)
    assert page.startswith("<h3>*svc* &lt;b&gt;: ")
    assert "<strong>Chance:</strong>" in page
    assert "not both" in cli("size", "--markdown", "--json", status=2).err


def test_explain_as_markdown_shows_groups_as_code(cli):
    traced(lambda _: waves(32))
    markdown = cli("explain", "--markdown").out
    assert "<code>merge</code>" in MarkdownIt().render(markdown)
    assert "\\`" not in markdown
