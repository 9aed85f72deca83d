from pathlib import Path

import pytest

from scalewatch.store.connection.address import address_of
from scalewatch.store.connection.store import Store
from tests.support.browser import browser_page, dashboard, expect_cells, expect_no_exception, visit
from tests.support.commands import sql
from tests.support.postgres import PASSWORD, Postgres
from tests.support.programs import free_port
from tests.support.records import curve, keep, sweep

pytestmark = pytest.mark.usefixtures("forking")

AWKWARD = '=**b** :red[r] ![i](/fetched) "q" <img src=/fetched>'
# By its link: a page's heading, and what it has to say of the sweeps with the awkward name.
PAGES = {
    "Overview": ("Which services scale worse?", f"{AWKWARD}: A break between old and"),
    "Drift": ("Drift over releases", "at N = 4, its only count. The forecast was"),
    "Compare": ("Compare releases", f"{AWKWARD}: Fewer than 3 repeats"),
    "Size": ("How many workers?", "Only 1 worker count measured"),
    "Explain": ("Where does the time go?", "scalewatch run EXPERIMENT.toml --version 'one count'"),
    "Hardware": ("Is it the hardware?", "No roofs have been measured"),
    "Runs": ("Runs", "No experiment has been run or scheduled"),
}


def test_from_no_database_to_awkward_names_without_a_restart(tmp_path):
    database = tmp_path / "new.db"
    with dashboard(database) as (address, _), browser_page() as page:
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        visit(page, address)
        page.get_by_text("scalewatch demo").wait_for()
        assert not database.exists()

        store = Store(address_of(database))
        keep(store, sweep("old", AWKWARD, environment="before"), curve())
        keep(store, sweep(AWKWARD, AWKWARD), curve(repeats=1))
        keep(store, sweep("one count", AWKWARD), curve(counts=(4,)))
        visit(page, address)
        for link, (heading, content) in PAGES.items():
            page.get_by_role("link", name=link, exact=True).click()
            page.get_by_role("heading", name=heading, exact=True).wait_for()
            page.get_by_test_id("stMain").get_by_text(content).first.wait_for()
            expect_no_exception(page)
        visit(page, f"{address}/compare?show=cost")
        expect_cells(page, AWKWARD, "not determined")
        with page.expect_download() as download:
            page.get_by_text("Download as CSV").first.click()
        assert "\n\"'=**b**" in Path(download.value.path()).read_text()
        for link in ("drift?service=![i](/x)", "compare?version=9", "size?series=0"):
            visit(page, f"{address}/{link}")
            page.get_by_text("which is not known here").wait_for()
    assert not any("/fetched" in request or request.endswith(f"{address}/x") for request in requests)


def test_behind_a_proxys_path_with_a_read_only_role_and_a_database_that_goes_away():
    with Postgres() as server:
        keep(Store(address_of(server.url())), sweep(), curve())
        sql(server.url(), f"CREATE ROLE reader LOGIN PASSWORD '{PASSWORD}' IN ROLE pg_read_all_data")
        url = server.url().replace("watcher", "reader")
        with dashboard(url, "--public-url", "https://tools.test/scaling") as (address, _), browser_page() as page:
            visit(page, f"{address}/scaling")
            expect_cells(page, "svc")
            server.stop()
            visit(page, f"{address}/scaling/compare")
            page.get_by_text("The database cannot be read just now").wait_for()
            assert PASSWORD not in page.content()
            server.start()
            visit(page, f"{address}/scaling/compare")
            expect_cells(page, "1.0")


def test_serving_more_widely_warns(cli, monkeypatch):
    monkeypatch.setattr("os.execve", lambda *_: None)
    monkeypatch.setattr("os.dup2", lambda *_: None)
    port = free_port()
    assert ["no login" in cli("dashboard", "--port", port, *more).err for more in ((), ("--host", "0.0.0.0"))] == [
        False,
        True,
    ]
