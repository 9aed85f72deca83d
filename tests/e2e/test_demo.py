"""The demo from the built wheel, outside the checkout, and the dashboard on what it measured."""

import subprocess
import sys
import zipfile
from pathlib import Path

import psutil
import pytest

from scalewatch import Estimate
from scalewatch.domain.words import estimate_text
from tests.support.browser import browser_page, cells, dashboard, settled
from tests.support.commands import scalewatch


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder]
    subprocess.run(build, cwd=Path(__file__).parents[2], check=True)
    zipfile.ZipFile(next(folder.glob("*.whl"))).extractall(folder / "site")
    return folder / "site"


@pytest.fixture(scope="module")
def demo(installed):
    printed = scalewatch("demo", cwd=installed.parent, PYTHONPATH=str(installed))
    database = installed.parent / "scalewatch.db"
    return printed, database, scalewatch("fits", "--db", database, "--json").json


def test_the_wheel_has_all_four_packages(installed):
    assert {path.name for path in installed.glob("*") if "." not in path.name} == {
        f"scalewatch{part}" for part in ("", "_dashboard", "_migrations", "_experiments")
    }


def test_the_demo_finds_the_serial_step(demo):
    printed, _, fits = demo
    assert [fit["version"] for fit in fits] == ["1.0.0", "1.1.0", "1.2.0"]
    before, _, after = (fit["amdahl"]["alpha"] for fit in fits)
    assert after["value"] > before["value"]
    assert "In 1.2.0, alpha rose" in printed.out
    assert "mostly wait" in printed.err
    assert all(estimate_text(Estimate(**fit["usl"]["alpha"])) in printed.out for fit in fits)
    assert printed.out.strip().endswith("scalewatch dashboard")


def test_the_dashboard_shows_the_commands_numbers_and_stays_on_this_machine(demo, installed):
    _, database, fits = demo
    with dashboard(database, PYTHONPATH=str(installed)) as (address, server), browser_page() as page:
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(address)
        settled(page)
        assert {estimate_text(Estimate(**fit["usl"]["alpha"])) for fit in fits} <= set(cells(page))
        curves, alphas = (page.locator('[data-testid="stVegaLiteChart"]').nth(place) for place in (0, 1))
        alphas.locator(".mark-symbol.role-mark path").first.wait_for()
        assert curves.locator(".mark-symbol.role-mark path").count() == 3 * 4 * 4
        assert curves.locator(".mark-area path").count() == 3
        assert curves.locator(".mark-line path").count() == 3 + 1
        assert alphas.locator(".mark-symbol.role-mark path").count() == 3
        page.get_by_text("Amdahl", exact=True).click()
        alphas.get_by_text("Amdahl alpha").wait_for()
        listening = [c for c in psutil.Process(server.pid).net_connections() if c.status == psutil.CONN_LISTEN]
        assert [c.laddr.ip for c in listening] == ["127.0.0.1"]
    assert all(request.startswith((address, "blob:", "data:")) for request in requests)
