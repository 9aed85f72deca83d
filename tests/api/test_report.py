"""The page that `report` writes."""

import base64
import re
from pathlib import Path

from scalewatch.domain.words import estimate_text
from tests.support.browser import browser_page
from tests.support.fleet import releases, small_fleet
from tests.support.records import table

AWKWARD = '</title><script>alert(1)</script> "{0}" `x`'


def test_it_has_the_commands_verdicts_costs_charts_and_sizing(cli, url, tmp_path):
    database = small_fleet(url, tmp_path)
    cli("report", "--output", "fleet.html", "--db", url)
    database.report("billing", output="billing.html")
    fleet, billing = (Path(f"{name}.html").read_text() for name in ("fleet", "billing"))
    cost = next(change.monthly_cost for change in database.drift("billing", experiment="load")[0].changes)
    value, _, interval = estimate_text(cost).partition(" ")
    for page in (fleet, billing):
        assert all(
            part in page for part in ("billing: 1.2 scales worse than 1.1", f"{value} EUR", interval, "Rests on")
        )
    assert "3 of 4 services got worse" in fleet
    assert (fleet.count("<figure>"), billing.count("<figure>")) == (6, 4)
    assert "search" not in billing


def test_names_stay_text_and_nothing_is_fetched(cli, tmp_path):
    cli("import", table(list(releases(AWKWARD, [0.05, 0.3], AWKWARD))))
    cli("accept", AWKWARD, "--version", "1.1", "--reason", AWKWARD)
    cli("report", AWKWARD, "--output", "report.html")
    written = Path("report.html").read_text()
    pictures = [base64.b64decode(image) for image in re.findall(r'base64,([^"]+)', written)]
    assert not any(b"<script" in text for text in (written.encode(), *pictures))
    with browser_page(offline=True) as page:
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto((tmp_path / "report.html").as_uri())
        assert page.title() == f"How {AWKWARD} scales"
        assert f"Accepted: {AWKWARD}" in page.inner_text("body")
        assert page.evaluate("[...document.images].map(image => image.naturalWidth > 0)") == [True, True]
    assert [request for request in requests if not request.startswith(("file:", "data:"))] == []


def test_a_bad_request_writes_nothing(cli, tmp_path):
    small_fleet("scalewatch.db", tmp_path)
    assert "Did you mean 'billing'" in cli("report", "biling", "--output", "a.html", status=2).err
    assert "must name an .html file" in cli("report", "--output", "scalewatch.db", status=2).err
    assert "Cannot write" in cli("report", "steady", "--output", "gone/a.html", status=2).err
    assert "in that period" in cli("report", "steady", "--output", "a.html", "--since", "2999-01-01", status=2).err
    assert not Path("a.html").exists()


def test_an_accepted_change_still_costs_what_it_did(url, tmp_path):
    database = small_fleet(url, tmp_path)
    cost = next(change.monthly_cost for change in database.drift("billing", experiment="load")[0].changes)
    database.accept("billing", version="1.2", reason="an audit")
    database.report(output="fleet.html")
    assert f"still costing {estimate_text(cost)} EUR a month" in Path("fleet.html").read_text()
