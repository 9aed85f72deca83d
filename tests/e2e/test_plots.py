from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.support.browser import browser_page
from tests.support.records import rows, table

HOSTILE = "</script><script>window.ran=1</script>"


@pytest.fixture
def stored(cli):
    cli("import", table(rows({"version": "1.0"}) + rows({"version": HOSTILE}, alpha=0.2)))


@pytest.mark.usefixtures("stored")
@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("fit measured.csv", {"ideal", "1.0", "Alpha"}),
        ("fits --version 1.0", {"svc / imported", "Speedup over 1 worker"}),
        ("size --version 1.0 --deadline 26", {"target", "advised: 6"}),
        ("size --version 1.0 --grow 2 --deadline 60", {"serial stays: 4"}),
        ("drift", {"Serial share (alpha)", "worse"}),
        ("compare", {"svc / imported: scaling worse, speed same", "1.0"}),
        ("whatif stage --share 0.3 --speedup 4", {"1.29×", "limit 1.43×"}),
    ],
)
def test_an_svg_shows_the_result(cli, command, words):
    cli(*command.split(), "--plot", "plot.svg")
    assert words <= set(ElementTree.parse("plot.svg").getroot().itertext())


@pytest.mark.usefixtures("stored")
def test_a_png_and_a_page_that_works_offline_and_runs_no_name(cli, tmp_path):
    cli("fits", "--plot", "plot.PNG")
    assert Path("plot.PNG").read_bytes().startswith(b"\x89PNG")
    cli("fits", "--plot", "plot.html")
    with browser_page(offline=True) as page:
        page.goto((tmp_path / "plot.html").as_uri())
        page.wait_for_selector("#vis canvas, #vis svg", timeout=20_000)
        assert page.evaluate("window.ran") is None
