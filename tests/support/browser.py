"""The dashboard, served by its own command and opened in Chromium."""

import os
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.commands import COMMAND, eventually
from tests.support.programs import free_port, needed

FINISHED = '[data-testid="stApp"][data-test-script-state="notRunning"] [data-testid="stElementContainer"]'
UNFINISHED = "[data-testid=stSkeleton], [data-stale=true]"
_FLAGS = (
    "--disable-quic",
    # Emulating a GPU, and building the pages of a toolbar that nobody sees, would take a third of the CPU time.
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton,"
    "SpareRendererForSitePerProcess",
)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def dashboard(database, *options, stdout=None, **environment):
    """The server's address and its process."""
    port = free_port()
    command = [*COMMAND, "dashboard", "--db", str(database), "--port", str(port), *options]
    with subprocess.Popen(command, stdout=stdout, env={**os.environ, **environment}) as server:
        try:
            eventually(lambda: is_listening(port))
            yield f"http://127.0.0.1:{port}", server
        finally:
            server.terminate()


@contextmanager
def browser_page(**options):
    chromium = needed("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=_FLAGS)
        page = browser.new_page(**{"viewport": {"width": 1280, "height": 1400}, "reduced_motion": "reduce", **options})
        page.set_default_timeout(60_000)
        yield page
        browser.close()


def settled(page):
    """Wait until Streamlit has finished the page."""
    page.wait_for_selector(FINISHED, state="attached")
    page.wait_for_function("unfinished => !document.querySelector(unfinished)", arg=UNFINISHED)


def expect_cells(page, *texts):
    for text in texts:
        page.get_by_role("cell", name=text, exact=True).first.wait_for()


def expect_text(page, text):
    page.get_by_test_id("stMain").get_by_text(text).first.wait_for()
    expect_no_exception(page)


def enter(page, label, text):
    page.get_by_label(label, exact=True).fill(text)
    page.keyboard.press("Enter")


def choose(page, label, option):
    page.get_by_role("combobox", name=label).click()
    page.get_by_role("option", name=option, exact=True).click()


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).first.click()
    return Path(download.value.path()).read_text()


def expect_no_exception(page):
    settled(page)
    assert page.locator('[data-testid="stException"]').count() == 0, page.url


def visit(page, url):
    page.goto(url)
    expect_no_exception(page)
