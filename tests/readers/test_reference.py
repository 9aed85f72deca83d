"""Published measurements and benchmark tools' files, against their known answers."""

import json

import numpy as np
import pytest

import scalewatch

SECONDS = {"s": 1, "us": 1e-6, "ns/op": 1e-9}


def options_for(entry):
    if "n_column" not in entry:
        return {}
    return {
        "workers_column": entry["n_column"],
        "value_columns": entry["value_columns"],
        "group_by": entry.get("group_by", []),
        "metric": entry["metric"],
        "unit": entry["unit"],
        "mode": entry.get("scaling"),
        "per_worker": entry.get("per_worker", False),
    }


def flat(series):
    return sorted([(workers, value) for workers, values in points for value in sorted(values)] for points in series)


def check(fits, entry):
    def scale(workers):
        if entry.get("per_worker"):
            return workers
        return SECONDS[entry["unit"]] if entry["metric"] == "time" else 1

    expected = [
        sorted((float(workers), np.multiply(values, scale(float(workers)))) for workers, values in series.items())
        for series in entry["series"].values()
    ]
    read = flat([(point.workers, point.values) for point in fit.points] for fit in fits)
    for ours, theirs in zip(read, flat(expected), strict=True):
        np.testing.assert_allclose(ours, theirs, rtol=1e-9)
    assert {fit.metric for fit in fits} == {entry["metric"]}


def codes(fit):
    return {warning.code for warning in fit.warnings}


@pytest.fixture
def entries(reference):
    return json.loads((reference / "expected.json").read_text())


def test_every_file_gives_its_values(reference, entries):
    for name, entry in entries.items():
        if "error" not in entry:
            check(scalewatch.fit_file(reference / name, **options_for(entry)), entry)


def test_without_options_a_file_is_read_rightly_or_refused(reference, entries):
    read = set()
    for name, entry in entries.items():
        try:
            fits = scalewatch.fit_file(reference / name)
        except scalewatch.InputError:
            continue
        check(fits, entry)
        read.add(name)
    assert {"tables/romberg_retrograde.csv", "published/raytracer.csv", "published/specsdm91.csv"} <= read


def test_percentages_are_no_counts(reference):
    with pytest.raises(scalewatch.InputError, match="percentage"):
        scalewatch.fit_file(
            reference / "tables/sparta_percent_axis.csv",
            workers_column="Processing Elements per NUMA Domain",
            value_columns="Actual",
            metric="throughput",
        )


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("tables/miniem_pes_retrograde.csv", "retrograde"),
        ("tables/stream_retrograde.csv", "retrograde"),
        ("tables/romberg_retrograde.csv", "retrograde"),
        ("tables/romberg_superlinear.csv", "superlinear"),
        ("tables/romberg_three_points.csv", "few-points"),
        ("tables/sparta_weak_repeats.csv", "outliers"),
        ("tools/hyperfine_failed_runs.json", "rows-skipped"),
        ("tools/hyperfine_reference_single_run.json", "rows-skipped"),
        ("tools/gbench_error_1.9.5.json", "rows-skipped"),
        ("tools/pytest_benchmark.json", "rows-skipped"),
    ],
)
def test_what_is_awkward_is_said(reference, entries, name, code):
    assert code in codes(scalewatch.fit_file(reference / name, **options_for(entries[name]))[0])


def test_weak_efficiency_is_the_ratio_of_the_times(reference):
    (fit,) = scalewatch.fit_file(reference / "tables/romberg_weak_noisy.csv", mode="weak")
    assert fit.points[-1].efficiency.value == pytest.approx(0.41, abs=0.005)


def test_the_throughput_loss_matches_r(reference):
    for name, known in json.loads((reference / "published/reference.json").read_text())["datasets"].items():
        columns = {"workers_column": known["n_column"], "value_columns": known["value_column"]}
        (fit,) = scalewatch.fit_file(reference / "published" / name, **columns, metric="throughput", loss="throughput")
        usl = fit.usl
        parameters = usl.alpha.value, usl.beta.value, usl.single_worker.value, usl.peak.value or 0
        expected = known["alpha"], known["beta"], known["gamma"], known["peak_n"] or 0
        assert parameters == pytest.approx(expected, rel=1e-3)
        assert usl.alpha.low < known["alpha"] - known["std_err"]["alpha"]
        assert usl.alpha.high > known["alpha"] + known["std_err"]["alpha"]


@pytest.mark.parametrize(
    ("name", "alpha", "beta", "peak", "most"),
    [("no_single_worker", 0.05, 0.001, 30.8, 31), ("peak_before_ceiling", 0.01, 0.004, 15.7, 16)],
)
def test_exact_cases(reference, name, alpha, beta, peak, most):
    database = scalewatch.connect()
    (fit,) = database.import_file(reference / f"cases/{name}.csv").fits()
    parameters = fit.usl.alpha.value, fit.usl.beta.value, fit.usl.single_worker.value, fit.usl.peak.value
    assert parameters == pytest.approx((alpha, beta, 100, peak), rel=3e-3)
    (answer,) = database.size(throughput=1e6)
    assert (answer.workers, answer.workers_cautious) == (None, None)
    assert most - 2 <= answer.best.workers <= most


def test_the_other_cases(reference):
    def fits(name):
        return scalewatch.fit_file(reference / "cases" / name)

    (superlinear,) = fits("superlinear.csv")
    assert ("superlinear" in codes(superlinear), superlinear.usl.peak.value) == (True, pytest.approx(22.7, abs=0.05))
    assert [fit.usl.peak.value for fit in fits("uniformly_faster.csv")] == pytest.approx([21.8, 21.8], abs=0.05)
    assert [fit.amdahl.ceiling.value for fit in fits("zero_variance.csv")] == pytest.approx([10, 10])
    assert [fit.alpha.value for fit in fits("big_then_small.csv")] == pytest.approx([0.05] * 30, abs=0.01)
    shards = fits("go_name_ends_in_digit.txt")
    assert [fit.series.params["benchmark"] for fit in shards] == ["BenchmarkPut/shard-1", "BenchmarkPut/shard-2"]
    assert [fit.amdahl.alpha.value for fit in shards] == pytest.approx([0.1, 0.1])
