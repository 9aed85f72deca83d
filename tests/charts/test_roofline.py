from dataclasses import replace

from scalewatch import Estimate
from scalewatch.charts.plots import roofline_charts
from scalewatch.domain.answers.hardware import Bottleneck, Placement, Roof, Roofline, RoofUnit
from tests.support.records import NOW


def giga(number):
    return Estimate(number * 1e9, number * 0.9e9, number * 1.1e9)


def test_each_workload_is_drawn_under_the_roof_of_its_own_type_of_number():
    roof = Roof(
        unit=next(iter(RoofUnit)), name="core", flops={"float32": giga(80), "float64": giga(40)}, bandwidth=giga(10)
    )
    single = Placement(
        service="svc",
        experiment="float32",
        version="1",
        size=None,
        dtype="float32",
        intensity=50,
        ridge=Estimate(8, 7, 9),
        bound=Bottleneck("compute-bound"),
        flops_per_second=giga(30),
        attainable=giga(80),
        saturates_at=None,
        workers_per_host=2,
    )
    workloads = (single, replace(single, experiment="float64", dtype="float64"))
    drawn = []
    for chart in roofline_charts([Roofline(environment="test", measured_at=NOW, roofs=(roof,), workloads=workloads)]):
        rows = [row for rows in chart.to_dict()["datasets"].values() for row in rows]
        drawn.append((max(row["rate"] for row in rows), [row["name"] for row in rows if "name" in row]))
    assert drawn == [(80, ["svc / float32"]), (40, ["svc / float64"])]
