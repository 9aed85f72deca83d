"""What the charts of scaling curves draw, read from their specifications."""

import numpy as np
import pytest

import scalewatch
from scalewatch.charts.alpha import alpha_chart
from scalewatch.charts.curves import curves_chart
from scalewatch.charts.forecast import forecast_chart
from scalewatch.charts.style import Palette
from tests.support.records import curve, table

LOW, HIGH, APART = (1, 2, 4, 8, 16), (4, 8, 16, 32), (6, 12, 24, 48)
# From the seconds that a fixed amount of work takes, to what each kind of experiment measures.
KINDS = {
    "strong": ({}, lambda workers, seconds: {"seconds": seconds}),
    "weak": ({"mode": "weak"}, lambda workers, seconds: {"seconds": seconds * workers}),
    "throughput": ({}, lambda workers, seconds: {"throughput": 1000 / seconds}),
}


def stored(*shapes, kind="strong"):
    """A database with the versions 1.0, 1.1 and so on."""
    options, measured = KINDS[kind]
    rows = [
        {"version": f"1.{number}", "workers": trial.planned.workers, **measured(trial.planned.workers, trial.value)}
        for number, shape in enumerate(shapes)
        for trial in curve(seed=number, **shape)
    ]
    database = scalewatch.connect("charts.db")
    database.import_file(table(rows), **options)
    return database


def drawn(fits, quantity, **options):
    by_label = {fit.version: fit for fit in fits}
    return curves_chart(by_label, Palette(list(by_label)), quantity, **options).to_dict(validate=False)


def rows_with(field, spec):
    return [row for rows in spec["datasets"].values() for row in rows if field in row]


def height_at(workers, version, spec):
    """Of a version's law."""
    line = [(row["workers"], row["value"]) for row in rows_with("low", spec) if row["version"] == version]
    return np.interp(workers, *zip(*line, strict=True))


def axis_title(spec):
    return spec["layer"][0]["encoding"]["y"]["title"]


@pytest.mark.parametrize(
    ("kind", "counts"),
    [("strong", (LOW, HIGH)), ("weak", (HIGH, LOW)), ("weak", (HIGH, APART)), ("throughput", (APART, HIGH))],
)
def test_versions_that_scale_alike_overlap_wherever_they_start(kind, counts):
    fits = stored(*({"counts": each} for each in counts), kind=kind).fits()
    for quantity in ("speedup", "efficiency", "cost"):
        spec = drawn(fits, quantity)
        assert height_at(12, "1.1", spec) == pytest.approx(height_at(12, "1.0", spec), rel=0.02)


def test_a_version_that_scales_worse_does_not_overlap_and_one_that_is_only_slower_does():
    spec = drawn(stored({"counts": LOW}, {"counts": HIGH, "alpha": 0.3}, {"counts": HIGH, "t1": 300}).fits(), "speedup")
    heights = [height_at(16, version, spec) for version in ("1.0", "1.1", "1.2")]
    assert heights == pytest.approx([0.325 / 0.15625, 0.475 / 0.34375, 0.325 / 0.15625], rel=0.02)


@pytest.mark.parametrize(
    ("counts", "title"),
    [
        ((LOW, LOW), ["Speedup over 1 worker"]),
        ((LOW, HIGH), ["Speedup over 4 workers"]),
        ((HIGH, APART), ["Speedup over 6 workers", "(that base is estimated for 1.0)"]),
        ((LOW, (16,)), ["Speedup over 1 worker", "(without 1.1: not measured there)"]),
        (((4,), (16,)), ["Speedup over 16 workers", "(without 1.0: not measured there)"]),
    ],
)
def test_the_axis_states_the_base(counts, title):
    assert axis_title(drawn(stored(*({"counts": each} for each in counts)).fits(), "speedup")) == title


def test_a_spot_check_has_its_times_drawn_and_no_speedup():
    fits = stored({"counts": LOW}, {"counts": (16,)}).fits()
    assert {row["version"] for row in rows_with("trial", drawn(fits, "measured"))} == {"1.0", "1.1"}
    assert {row["version"] for row in rows_with("trial", drawn(fits, "speedup"))} == {"1.0"}


def test_the_reference_versions_that_start_at_different_counts_overlap(reference):
    database = scalewatch.connect("charts.db")
    database.import_file(reference / "faults" / "first_counts_differ.csv")
    spec = drawn(database.fits(), "speedup")
    assert height_at(16, "1.2", spec) == pytest.approx(height_at(16, "1.1", spec), rel=0.05)


@pytest.mark.parametrize(("beta", "noise", "has_peak"), [(0.004, 0.005, True), (0.0001, 0.0001, False)])
def test_a_peak_is_marked_only_where_beta_is_apart_from_zero(beta, noise, has_peak):
    (fit,) = stored({"counts": LOW, "beta": beta, "noise": noise}).fits()
    assert fit.usl.peak.value < 200
    assert ("peak of 1.0" in str(drawn([fit], "speedup", up_to=200))) == has_peak


def test_the_size_chart_marks_the_best_count_and_no_peak_where_no_count_meets_the_target():
    (sizing,) = stored({"counts": (*LOW, 32), "beta": 0.004}).size(deadline=1)
    spec = forecast_chart(sizing).to_json(validate=False)
    assert f"best: {sizing.best.workers}" in spec
    assert "peak" not in spec


def test_the_alpha_chart_has_each_versions_own_alpha_whichever_law_gives_it():
    fits = stored({"counts": LOW, "beta": 0.004}, {"counts": (1, 8)}).fits()
    spec = alpha_chart(fits, Palette(["1.0", "1.1"])).to_dict(validate=False)
    assert [row["value"] for row in rows_with("alpha", spec)] == [fits[0].usl.alpha.value, fits[1].amdahl.alpha.value]
