"""The demo from the built wheel, outside the checkout, and the dashboard on what it measured."""

import subprocess
import sys
import zipfile
from pathlib import Path

import psutil
import pytest

from scalewatch import Estimate
from scalewatch.domain.words import estimate_text, figure, share_estimate_text
from tests.support.browser import browser_page, dashboard, expect_cells, visit
from tests.support.commands import scalewatch

pytestmark = pytest.mark.slow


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
    assert "1.2.0 scales worse than 1.1.0" in printed.out
    assert "mostly wait" in printed.err
    said = " ".join(printed.out.split())
    assert all(part in said for part in ("“Seal the total”", "pipeline.py:23", "EUR a month more", "1.2.0 needs"))
    assert len(printed.out.splitlines()) <= 24
    assert printed.out.strip().endswith("scalewatch dashboard")


@pytest.fixture(scope="module")
def served(demo, installed):
    with dashboard(demo[1], PYTHONPATH=str(installed)) as (address, server), browser_page() as page:
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        yield address, page
        sockets = psutil.Process(server.pid).net_connections()
        assert [socket.laddr.ip for socket in sockets if socket.status == psutil.CONN_LISTEN] == ["127.0.0.1"]
    assert all(request.startswith((address, "blob:", "data:")) for request in requests)


def written(alpha):
    return share_estimate_text(Estimate(**alpha))


def test_a_manager_learns_what_got_worse_and_what_it_costs(demo, served, cli):
    (address, page), (drift,) = served, cli("drift", "--db", demo[1], "--json").json
    visit(page, address)
    page.get_by_text("1 of 1 service got worse.").wait_for()
    cost = next(Estimate(**change["monthly_cost"]) for change in drift["changes"] if change["monthly_cost"])
    page.get_by_text(f"{figure(cost.value)} EUR").first.wait_for()
    page.get_by_role("link", name="demo-pipeline").click()
    page.get_by_text("scalewatch bisect pipeline.toml --good").wait_for()
    page.get_by_text("Speed, and every release's figures").click()
    page.get_by_text("1.2.0 scales worse than 1.1.0").first.wait_for()
    expect_cells(page, *(estimate_text(Estimate(**version["alpha"])) for version in drift["versions"]))


def test_an_engineer_compares_sizes_and_explains_and_a_link_restores_the_view(demo, served, cli):
    (address, page), (_, database, fits) = served, demo
    visit(page, f"{address}/compare")
    expect_cells(page, *(written(fit["usl"]["alpha"]) for fit in fits))
    trials = page.locator('[data-testid="stVegaLiteChart"]').first.locator(".mark-symbol.role-mark path")
    trials.first.wait_for()
    assert trials.count() == 3 * 4 * 3
    page.get_by_text("1.2.0 scales worse than 1.1.0").first.wait_for()

    page.get_by_text("How well the law fits").click()
    page.wait_for_url("**counts=true**")
    visit(page, page.url)
    page.get_by_text("Version 1.1.0", exact=True).wait_for()

    page.get_by_role("link", name="Size").click()
    page.get_by_label("Deadline").fill("2s")
    page.keyboard.press("Enter")
    (sizing,) = cli("size", "--deadline", "2s", "--db", database, "--json").json
    answer = page.get_by_text(f"use {sizing['workers_advised']} workers to finish within 2.00 s")
    answer.wait_for()
    page.wait_for_url("**deadline=2s**")
    assert "version=1.2.0" in page.url
    visit(page, page.url)
    answer.wait_for()

    visit(page, f"{address}/explain?group=seal&details=true")
    (explained,) = cli("explain", "--db", database, "--json").json
    expect_cells(page, *(f"{count['wall']:.3f}" for count in explained["by_workers"]))
    whatif = cli("whatif", "group", "demo-pipeline", "seal", "--speedup", 2, "--db", database, "--json").json
    page.get_by_text(f"{figure(whatif['speedup'], 4)}× as fast").wait_for()


def test_a_platform_team_sees_the_runs_and_the_calculators(demo, served, cli):
    (address, page), (status,) = served, cli("status", "--db", demo[1], "--json").json
    visit(page, f"{address}/runs")
    expect_cells(page, status["state"], "12 of 12")
    visit(page, f"{address}/hardware?cpu-time=1000&factor=80&overhead=30")
    page.get_by_text("23.53× as fast").wait_for()
