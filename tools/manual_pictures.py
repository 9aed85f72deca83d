"""Draws the pictures of docs/concepts.md and the dashboard's, from simulated data: python -m tools.manual_pictures"""

import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path

import scalewatch
from scalewatch.charts.curves import curves_chart
from scalewatch.charts.drift import DriftQuantity, drift_chart
from scalewatch.charts.files import save, titled
from scalewatch.charts.forecast import forecast_chart
from scalewatch.charts.style import Palette
from scalewatch.charts.timeline import timeline_chart
from scalewatch.store.connection.address import address_of
from scalewatch.store.connection.store import Store
from tests.support.browser import browser_page, dashboard, visit
from tests.support.records import curve, keep, sweep
from tests.support.traces import Task, simulated

DOCS = Path(__file__).parents[1] / "docs"
COUNTS = (1, 2, 4, 8, 16, 32, 64)
# By service: its owner, its price for a worker-hour, and its alpha in each release.
FLEET = {
    "billing": ("Data Platform", 0.4, [0.04] * 7 + [0.1] * 4),
    "search-index": ("Search", 0.17, [0.03] * 9 + [0.05] * 2),
    "map-tiles": ("Maps", 0.17, [0.1] * 5 + [0.05] * 6),
    "fraud-scores": ("Risk", 0.4, [0.02] * 11),
}


def draw(name, chart, title):
    save([titled(chart, title, "simulated")], DOCS / "pictures" / f"{name}.png")


def speedups(shapes):
    fits = {}
    for label, shape in shapes.items():
        trials = curve(counts=COUNTS, noise=0.02, **shape)
        fits[label] = scalewatch.fit([trial.planned.workers for trial in trials], [trial.value for trial in trials])
    return curves_chart(fits, Palette(list(fits)), "speedup").properties(height=260)


def store_fleet(path):
    store, database = Store(address_of(path)), scalewatch.connect(path)
    for service, (owner, price, alphas) in FLEET.items():
        releases = [(f"1.{number}", number, alpha) for number, alpha in enumerate(alphas)] + [("1.5.1", 8.5, alphas[5])]
        for seed, (label, week, alpha) in enumerate(releases):
            date = datetime.now(UTC) - timedelta(weeks=len(alphas) - week)
            trials = curve(alpha, counts=COUNTS[:5], repeats=5, noise=0.015, seed=seed)
            keep(store, sweep(label, service, date, at=date, experiment="simulated"), trials)
        production = {"workers": 16, "run_time": "45m", "runs_per_month": 720, "currency": "EUR"}
        database.set(service, owner=owner, cost_per_worker_hour=price, **production)
    return database


def draw_trace(path):
    tasks = [*(Task("fetch", 0.1) for _ in range(24)), Task("merge", 0.4, tuple(range(24)))]
    keep(Store(address_of(path)), sweep(), [simulated(tasks, workers, dispatch=0.004) for workers in (1, 4)])
    (explanation,) = scalewatch.connect(path).explain()
    draw("trace", timeline_chart(explanation.largest, explanation.on_critical_path), "Three workers wait for one task")


if __name__ == "__main__":
    (DOCS / "pictures").mkdir(exist_ok=True)
    draw(
        "serial-share",
        speedups({"2% serial": {"alpha": 0.02}, "10% serial": {"alpha": 0.1}}),
        "The serial share sets a ceiling",
    )
    draw(
        "peak",
        speedups({"independent": {"alpha": 0.03}, "coordinating": {"alpha": 0.03, "beta": 0.003}}),
        "Past the peak, more is slower",
    )
    with tempfile.TemporaryDirectory() as folder:
        draw_trace(Path(folder, "trace.db"))
        fleet = store_fleet(Path(folder, "fleet.db"))
        draw(
            "forecast",
            forecast_chart(fleet.size("billing", at=[64])[0]).properties(height=260),
            "Beyond the data, doubt grows",
        )
        draw("drift", drift_chart(fleet.drift("billing")[0], DriftQuantity.ALPHA), "Release 1.7 scales worse")
        with dashboard(fleet) as (address, _), browser_page(viewport={"width": 1280, "height": 600}) as page:
            for name, link in (("overview", ""), ("service", "drift?service=billing")):
                visit(page, f"{address}/{link}")
                page.wait_for_timeout(2000)
                page.screenshot(path=DOCS / "pictures" / f"{name}.png")
