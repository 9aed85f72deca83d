from scalewatch.store.address import address_of
from scalewatch.store.store import Store
from tests.support.browser import browser_page, cells, dashboard, settled
from tests.support.records import curve, keep, sweep


def test_from_no_database_to_awkward_names_without_a_restart(tmp_path):
    database, name = tmp_path / "new.db", '**b** :red[r] ![i](/fetched) "q" <b>'
    with dashboard(database) as (address, _), browser_page() as page:
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(address)
        page.get_by_text("scalewatch demo").wait_for()
        assert not database.exists()

        store = Store(address_of(database))
        keep(store, sweep(name, name), curve(repeats=1))
        keep(store, sweep("one count", name), curve(counts=(4,)))
        page.reload()
        settled(page)
        assert {name, "not determined"} <= set(cells(page))
        page.get_by_text(f"{name}: Fewer than 3 repeats").wait_for()
        page.locator('[data-testid="stVegaLiteChart"]').first.get_by_text(name[:12]).wait_for()
        assert page.locator('[data-testid="stException"]').count() == 0
    assert not any("fetched" in request for request in requests)
