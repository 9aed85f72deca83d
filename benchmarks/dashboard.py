"""How long pages take to appear, beside an empty Streamlit app."""

import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import scalewatch
from benchmarks.figure import Figure
from benchmarks.simulated_fleet import write_fleet
from scalewatch.store.connection.address import address_of
from scalewatch.store.connection.store import Store
from tests.support import records, traces
from tests.support.browser import FINISHED, UNFINISHED, browser_page, dashboard
from tests.support.programs import free_port

_CHART = '[data-testid="stVegaLiteChart"] .role-mark path'
_TABLE = "td"
# Streamlit draws only a large chart on a canvas.
_TIMELINE = "canvas.marks"
_APPEARED = "([all, none]) => all.every(part => document.querySelector(part)) && !document.querySelector(none)"


def load_seconds(url, *selectors):
    """In a new browser, with nothing cached. Playwright's wait for a selector would look up to 0.5 s late."""
    with browser_page() as page:
        began = time.perf_counter()
        page.goto(url)
        page.wait_for_function(_APPEARED, arg=[[FINISHED, *selectors], UNFINISHED], polling=20)
        return time.perf_counter() - began


@contextmanager
def _bare_app(script, body):
    script.write_text(f"import streamlit as st\n{body}")
    port = free_port()
    quiet = ("--server.headless=true", "--browser.gatherUsageStats=false", "--server.address=127.0.0.1")
    command = [sys.executable, "-m", "streamlit", "run", script, f"--server.port={port}", *quiet]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        next(line for line in server.stdout if b"URL" in line)
        try:
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()


def measure():
    with tempfile.TemporaryDirectory() as name:
        folder, database = Path(name), Path(name, "fleet.db")
        scalewatch.connect(database).import_file(write_fleet(folder / "fleet.csv", 200))
        large = folder / "large.db"
        scalewatch.connect(large).import_file(write_fleet(folder / "large.csv", 2000, releases=30))
        records.keep(Store(address_of(database)), records.sweep(service="traced"), [traces.large_trial(100_000)])
        with (
            _bare_app(folder / "empty.py", "st.text('empty')") as empty_app,
            _bare_app(folder / "least.py", "st.line_chart([1, 2])\nst.dataframe([1, 2])") as least_app,
            dashboard(database, stdout=subprocess.DEVNULL) as (address, _),
            dashboard(large, stdout=subprocess.DEVNULL) as (of_large, _),
        ):
            views = {
                "empty": [empty_app],
                "least": [least_app, _CHART, _TABLE],
                "The overview": [address, _TABLE],
                "A service's Drift page": [f"{address}/drift?service=simulated-0010", _CHART, ".tile"],
                "A service's Size page": [f"{address}/size?service=simulated-0010&deadline=30s", _CHART, _TABLE],
                "large": [of_large, _TABLE],
                "A service's Compare page": [f"{address}/compare?service=simulated-0010", _CHART, _TABLE],
                "timeline": [f"{address}/explain?service=traced", _TIMELINE],
            }
            first, *rounds = ({what: load_seconds(*view) for what, view in views.items()} for _ in range(8))
    later = {what: median(seconds[what] for seconds in rounds) for what in views}
    empty = later.pop("empty")
    least = later.pop("least")
    of_2000 = later.pop("large")
    timeline = later.pop("timeline")
    for what, seconds in later.items():
        yield Figure(
            f"{what}, 200 simulated services × 100 releases",
            f"{seconds / empty:.2f} ×; the server's first: {first[what] / empty:.1f} ×",
            f"an empty app: {empty:.2f} s; with a chart and a table of two numbers, {least / empty:.2f} ×",
            "≤ 3",
            seconds <= 3 * empty,
        )
    yield Figure(
        "The overview, 2,000 simulated services × 30 releases",
        f"{of_2000 / empty:.2f} ×; the server's first: {first['large'] / empty:.1f} ×",
        f"an empty app: {empty:.2f} s",
        "≤ 5",
        of_2000 <= 5 * empty,
    )
    yield Figure(
        "Explain, with a simulated timeline of 100,000 tasks",
        f"{timeline / empty:.1f} ×; the first visit: {first['timeline'] / empty:.1f} ×",
        f"an empty app: {empty:.2f} s",
    )
