"""What the charts by version draw, read from their specifications."""

import scalewatch
from scalewatch.charts.drift import DriftQuantity, drift_chart
from tests.support.records import rows, table

COUNTS = (1, 2, 4, 8, 16)


def drift_of(shapes):
    """From each release's shape. They come out a day apart."""
    measured = [
        row
        for day, (version, shape) in enumerate(shapes.items(), 1)
        for row in rows(
            {"version": version, "released_at": f"2026-01-{day:02}"}, **{"counts": COUNTS, **shape}, seed=day
        )
    ]
    database = scalewatch.connect("charts.db")
    database.import_file(table(measured))
    return database.drift()[0]


def specs(drift):
    worth_drawing = [quantity for quantity in DriftQuantity if quantity.is_worth_drawing(drift)]
    return {quantity: drift_chart(drift, quantity).to_dict(validate=False) for quantity in worth_drawing}


def links(spec):
    return {
        (row["from"], row["version"], row["branch"])
        for rows in spec["datasets"].values()
        for row in rows
        if "from" in row
    }


def marks(spec):
    texts = (layer["mark"].get("text") for layer in spec["layer"])
    return [text for text in texts if text and text != "branch"]


def test_a_branch_release_is_linked_to_its_predecessor_and_stays_out_of_the_main_line():
    drift = drift_of({"1.9.0": {}, "2.0.0": {"alpha": 0.2}, "1.9.1": {}, "2.0.1": {"alpha": 0.2}})
    assert links(specs(drift)["alpha"]) == {
        ("1.9.0", "2.0.0", False),
        ("2.0.0", "2.0.1", False),
        ("1.9.0", "1.9.1", True),
    }


def test_the_line_passes_over_a_spot_check():
    drift = drift_of({"1.0": {}, "1.1": {"counts": (8,)}, "1.2": {}})
    assert links(specs(drift)["alpha"]) == {("1.0", "1.2", False)}


def test_changes_at_one_place_are_marked_once():
    drift = drift_of({"1.0": {}, "1.1": {"alpha": 0.3, "t1": 200}})
    assert {change.parameter for change in drift.changes} == {"alpha", "speed"}
    assert {quantity: marks(spec) for quantity, spec in specs(drift).items()} == {"alpha": ["worse"], "speed": []}


def test_a_plot_without_any_version_says_why(cli):
    drift_of({"1.0": {}})
    cli("exclude", "svc", "--version", "1.0", "--reason", "a busy host", "--db", "charts.db")
    assert "1.0 is excluded" in cli("drift", "--plot", "plot.svg", "--db", "charts.db", status=2).err


def test_beta_is_drawn_where_a_version_has_a_peak():
    assert "beta" in specs(drift_of({"1.0": {}, "1.1": {"beta": 0.004}}))


def test_alpha_has_a_level_on_either_side_of_a_change_and_a_page_marks_a_slowdown_there_too():
    shapes = [{}] * 3 + [{"alpha": 0.3}] * 3 + [{"alpha": 0.3, "t1": 200}]
    drift = drift_of({f"1.{number}": shape for number, shape in enumerate(shapes)})
    spec = drift_chart(drift, DriftQuantity.ALPHA, every_change=True).to_dict(validate=False)
    levels = [row for rows in spec["datasets"].values() for row in rows if "until" in row]
    assert [(row["version"], row["until"], round(row["value"], 1)) for row in levels] == [
        ("1.0", "1.2", 0.1),
        ("1.3", "1.6", 0.3),
    ]
    assert marks(spec) == ["worse", "slower"]
