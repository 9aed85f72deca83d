"""How long pages take to appear, beside an empty Streamlit app."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import scalewatch
from benchmarks.figure import Figure
from benchmarks.simulated_fleet import write_fleet
from scalewatch.store.address import address_of
from scalewatch.store.store import Store
from tests.support import records, traces
from tests.support.browser import browser_page, dashboard, settled
from tests.support.programs import free_port

_CHART = '[data-testid="stVegaLiteChart"] .role-mark path'
_TABLE = '[role="gridcell"]'


def load_seconds(url, *selectors, visits=6):
    """The first visit, and the median of the later ones. Each has a new browser, with nothing cached."""
    times = []
    for _ in range(visits):
        with browser_page() as page:
            began = time.perf_counter()
            page.goto(url)
            settled(page)
            for selector in selectors:
                page.wait_for_selector(selector, state="attached")
            times.append(time.perf_counter() - began)
    return times[0], median(times[1:])


def _empty_app(folder):
    (folder / "empty.py").write_text("import streamlit as st\nst.text('empty')")
    port, quiet = (
        free_port(),
        ("--server.headless=true", "--browser.gatherUsageStats=false", "--server.address=127.0.0.1"),
    )
    command = [sys.executable, "-m", "streamlit", "run", folder / "empty.py", f"--server.port={port}", *quiet]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        next(line for line in server.stdout if b"URL" in line)
        try:
            return load_seconds(f"http://127.0.0.1:{port}")[1]
        finally:
            server.kill()


def measure():
    with tempfile.TemporaryDirectory() as name:
        folder, database = Path(name), Path(name, "fleet.db")
        scalewatch.connect(database).import_file(write_fleet(folder / "fleet.csv", 200))
        traced = traces.large_trial(100_000)
        records.keep(Store(address_of(database)), records.sweep(service="traced"), [traced])
        empty = _empty_app(folder)
        with dashboard(database, stdout=subprocess.DEVNULL) as (address, _):
            for what, path, shown in (
                ("The overview", "", [_TABLE]),
                ("A service's Drift page", "drift?service=simulated-0010", [_CHART, _TABLE]),
                ("A service's Compare page", "compare?service=simulated-0010", [_CHART, _TABLE]),
            ):
                first, later = load_seconds(f"{address}/{path}", *shown)
                measured = f"{later / empty:.2f} ×; the server's first: {first / empty:.1f} ×"
                what += ", 200 simulated services × 100 releases"
                yield Figure(what, measured, f"an empty app: {empty:.2f} s", "≤ 3", later <= 3 * empty)
            timeline = 'text="Time (s); the dark line is the critical path"'
            first, later = load_seconds(f"{address}/explain?service=traced", timeline, visits=3)
            yield Figure(
                "Explain, with a simulated timeline of 100,000 tasks", f"{first:.1f} s at first, then {later:.1f} s"
            )
