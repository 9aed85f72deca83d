import pytest

from scalewatch.store.connection.address import address_of
from scalewatch.store.connection.store import Store
from tests.support.browser import browser_page, dashboard, downloaded, expect_cells, expect_no_exception, visit
from tests.support.commands import sql
from tests.support.postgres import PASSWORD, Postgres
from tests.support.programs import free_port
from tests.support.records import curve, keep, sweep

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("forking")]

AWKWARD = '=**b** :red[r] ![i](/fetched) "q" <img src=/fetched>'
# By its link, what a page has to say of the sweeps with the awkward name.
PAGES = {
    "Drift": "at N = 4, its only count. The forecast was",
    "Compare": f"{AWKWARD}: Fewer than 3 repeats",
    "Size": "Only 1 worker count measured",
    "Explain": "scalewatch run EXPERIMENT.toml --version 'one count'",
    "Hardware": "No roofs have been measured",
    "Runs": "No experiment has been run or scheduled",
    "Overview": "new environment since",
}


def test_from_no_database_to_awkward_names_without_a_restart(tmp_path):
    database = tmp_path / "new.db"
    with dashboard(database) as (address, _), browser_page() as page:
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        visit(page, address)
        page.get_by_text(f"scalewatch demo --db {database}").wait_for()
        assert not database.exists()

        store = Store(address_of(database))
        keep(store, sweep("old", AWKWARD, environment="before"), curve())
        keep(store, sweep(AWKWARD, AWKWARD), curve(repeats=1))
        keep(store, sweep("one count", AWKWARD), curve(counts=(4,)))
        visit(page, address)
        for link, content in PAGES.items():
            page.get_by_role("link", name=link, exact=True).click()
            page.get_by_test_id("stMain").get_by_text(content).first.wait_for(state="attached")
            expect_no_exception(page)
        visit(page, f"{address}/compare?show=cost")
        expect_cells(page, AWKWARD, "not determined")
        assert "\n\"'=**b**" in downloaded(page, "Download as CSV")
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
            page.get_by_role("link", name="svc").wait_for()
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
