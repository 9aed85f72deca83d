"""The dashboard in Chromium, as a manager and an engineer use it."""

import re
from datetime import timedelta

import pytest

import scalewatch
from scalewatch.domain.words import figure
from scalewatch.store.connection.address import address_of
from scalewatch.store.connection.store import Store
from tests.support import spark_logs
from tests.support.browser import browser_page, choose, dashboard, downloaded, enter, expect_text, settled, visit
from tests.support.fleet import small_fleet
from tests.support.records import NOW, curve, keep, rows, sweep, table
from tests.support.traces import Task, simulated

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("forking")]

LAPTOP, PHONE = {"width": 1280, "height": 800}, {"width": 390, "height": 844}
CHART = '[data-testid="stVegaLiteChart"]'


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fleet")
    database = small_fleet(folder / "fleet.db", folder)
    store = Store(address_of(folder / "fleet.db"))
    for minutes in range(3):
        keep(store, sweep(f"0.{minutes}", "tested", at=NOW + timedelta(minutes=minutes)), curve(seed=minutes))
    keep(store, sweep("next", "tested", candidate=True), curve(alpha=0.4))
    tasks = [*(Task("map", 0.1) for _ in range(32)), Task("seal", 0.9, tuple(range(32)))]
    keep(
        store,
        sweep("1.0", "traced"),
        [simulated(tasks, n, dispatch=1e-3 + 1e-5 * k) for k in range(3) for n in (1, 2, 8)],
    )
    rates = [{"service": "web", "workers": row["workers"], "throughput": 2e5 / row["seconds"]} for row in rows()]
    database.import_file(table(rates, folder / "web.csv"))
    database.import_file(spark_logs.two_stages().write(folder / "night"), service="spark")
    with dashboard(folder / "fleet.db") as (address, _), browser_page() as page:
        yield address, page, database


@pytest.fixture
def opened(served):
    address, page, _ = served
    page.set_viewport_size(LAPTOP)
    page.emulate_media(color_scheme="light")

    def opened(link=""):
        visit(page, f"{address}/{link}")
        return page

    return opened


def names(page):
    return page.locator("td.name a").all_text_contents()


def bottom(page, selector):
    box = page.locator(selector).first.bounding_box()
    return box["y"] + box["height"]


@pytest.mark.parametrize(
    ("link", "last"),
    [
        ("", "tbody tr:nth-child(3)"),
        ("drift?service=billing", CHART),
        ("compare?service=billing", CHART),
        ("size?service=traced&deadline=2s", CHART),
        ("explain?service=traced", CHART),
    ],
)
def test_the_verdict_the_tiles_and_the_chart_are_on_the_first_screen(opened, link, last):
    page = opened(link)
    assert bottom(page, ".verdict") < bottom(page, ".tiles") < bottom(page, last) <= LAPTOP["height"]
    assert "`" not in page.get_by_test_id("stMain").inner_text()


def test_back_keeps_the_overviews_filters_and_undoes_one_change(opened):
    page = opened()
    choose(page, "Owner", "Search")
    page.wait_for_url("**owner=Search**")
    choose(page, "Period", "Last 30 days")
    page.wait_for_url("**days=30**")
    filtered = page.url
    page.get_by_role("link", name="Drift", exact=True).click()
    expect_text(page, "search: 1.2 scales worse")
    choose(page, "Service", "billing")
    expect_text(page, "billing: 1.2 scales worse")
    page.go_back()
    expect_text(page, "search: 1.2 scales worse")
    page.go_back()
    expect_text(page, "2 of 2 services got worse")
    assert page.url == filtered


def test_costs_sort_as_numbers_within_their_currency_by_keyboard(opened):
    page = opened()
    assert names(page)[:3] == ["billing", "search", "ranking"]
    page.get_by_role("link", name="Service", exact=True).press("Enter")
    expect_text(page, "Service ▾")
    assert names(page)[:3] == ["billing", "ranking", "search"]
    page.get_by_role("link", name="Extra cost a month").press("Enter")
    expect_text(page, "Extra cost a month ▾")
    assert names(page)[:3] == ["billing", "search", "ranking"]
    assert [text[-3:] for text in page.locator(".tile .value").all_text_contents()[1:3]] == ["EUR", "JPY"]


def test_search_finds_any_experiment_and_a_service_opens_on_its_worst(opened):
    page = opened("?search=export")
    assert (names(page), page.locator("td .badge").inner_text()) == (["billing"], "• Stable")
    page = opened("drift?service=billing")
    assert page.locator(".others > span").all_text_contents() == ["load ⚠ Got worse", "export • Stable"]
    expect_text(page, re.compile(r"scalewatch bisect .* --good 1\.1 --bad 1\.2 --db .*fleet\.db"))


@pytest.mark.parametrize(
    ("link", "label"),
    [
        ("?owner=Gone", "Owner"),
        ("size?version=9", "Release"),
        ("compare?version=9", "Releases"),
        ("drift?series=0", "Series"),
    ],
)
def test_a_link_to_what_is_gone_leaves_the_control(opened, link, label):
    page = opened(link)
    expect_text(page, "which is not known here")
    assert page.get_by_role("combobox", name=label).is_visible()
    assert page.locator(".verdict").count() == 1


def test_compare_starts_on_a_release_and_marks_a_candidate(opened):
    expect_text(opened("compare?service=tested"), "0.2 scales as 0.1 does")
    expect_text(opened("compare?service=tested&version=0.2&version=next"), "next is a candidate")


def test_a_split_is_not_also_made_faster(opened, served):
    whatif = served[2].whatif_group("traced", "seal", split=4)
    page = opened("explain?service=traced&group=seal&split=4")
    expect_text(page, f"{figure(whatif.speedup, 4)}× as fast")
    enter(page, "Each task split into", "2.5")
    expect_text(page, "must be a whole number")


def test_numbers_are_taken_as_typed_and_stay_with_their_service(opened, served):
    page = opened("size?service=web")
    enter(page, "Throughput", "8,000")
    expect_text(page, "reach 8,000")
    enter(page, "Price of a worker-hour", "0")
    expect_text(page, "“Price of a worker-hour” must be")
    choose(page, "Service", "billing")
    expect_text(page, "Enter a deadline")
    assert "throughput" not in page.url
    assert page.get_by_placeholder("as stored: 2 EUR").input_value() == ""


def test_a_bad_field_names_itself_and_leaves_the_sections_below(opened):
    page = opened("hardware?factor=0&share=30%25")
    expect_text(page, "“Times faster on the GPU” must be")
    expect_text(page, f"{figure(scalewatch.whatif.stage(0.3, 4).speedup, 4)}× as fast")
    page = opened("explain?service=traced&from=x")
    expect_text(page, "What would a fix buy?")
    expect_text(opened("size?service=billing&deadline=soon"), "“Deadline” must be a duration")


def test_a_stored_recording_is_explained(opened):
    page = opened("explain?service=spark")
    expect_text(page, "From a recording of one run")
    expect_text(page, "Would more workers help?")


def test_releases_minutes_apart_have_times_on_their_axis(opened):
    page = opened("drift?service=tested&by=date")
    page.locator(f"{CHART} .role-axis-label text").first.wait_for()
    ticks = page.locator(f"{CHART} .role-axis-label").first.locator("text").all_text_contents()
    assert len(set(ticks)) == len(ticks) > 1
    assert all(tick.startswith("Mar 01 1") for tick in ticks)


@pytest.mark.parametrize("viewport", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_nothing_is_cut_off_and_dark_text_is_light(opened, served, viewport):
    served[1].set_viewport_size(viewport)
    served[1].emulate_media(color_scheme="dark")
    page = opened()
    assert page.locator(".grid").evaluate("grid => grid.scrollWidth <= grid.clientWidth")
    colour = page.locator(".verdict").evaluate("verdict => getComputedStyle(verdict).color")
    assert min(map(int, re.findall(r"\d+", colour)[:3])) > 200
    page = opened("size?service=billing&deadline=60s")
    assert page.locator(".notice").first.bounding_box()["width"] > 0.85 * viewport["width"]


def test_each_page_offers_a_report_and_none_offers_a_change(opened):
    assert "3 of 8 services got worse" in downloaded(opened(), "Download report")
    assert "finish within 60.0 s" in downloaded(opened("size?service=billing&deadline=60s"), "Download report")
    for name in ("drift", "compare", "explain", "hardware", "runs"):
        page = opened(f"{name}?service=billing")
        settled(page)
        assert page.get_by_role("button", name="Download report").is_visible()
        assert page.get_by_role("button", name="Accept").count() == 0
