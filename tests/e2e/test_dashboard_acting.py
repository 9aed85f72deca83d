"""Accepting and excluding from the pages, and signing in with a real OpenID Connect provider."""

import json
import secrets
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.browser import browser_page, dashboard, downloaded, enter, expect_text, is_listening, visit
from tests.support.commands import eventually
from tests.support.fleet import small_fleet
from tests.support.programs import free_port, needed, running

pytestmark = pytest.mark.usefixtures("forking")

PAGES = ("", "drift?service=billing", "compare", "size", "explain", "hardware", "runs")
PEOPLE = [
    {"sub": "reader", "email": "Reader@example.org"},
    {"sub": "changer", "email": "changer@example.org", "groups": ["platform"]},
    {"sub": "outsider", "email": "outsider@example.com"},
    {"sub": "unverified", "email": "anybody@example.org", "email_verified": False},
]
PROXY = """
daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
http {{ access_log off; server {{ listen 127.0.0.1:{port}; {location} }} }}
"""


@pytest.mark.slow
def test_accepting_and_excluding_by_keyboard_and_undoing_both(url, tmp_path):
    database = small_fleet(url, tmp_path)
    with dashboard(url, "--allow-changes") as (address, _), browser_page() as page:
        visit(page, f"{address}/drift?service=billing")
        page.get_by_role("button", name="Accept").press("Enter")
        expect_text(page, "Nothing was changed. Give a reason")
        enter(page, "Reason to accept", "<b>agreed</b> `x`")
        expect_text(page, "apart from what was accepted")
        expect_text(page, "Accepted: <b>agreed</b> `x`")
        assert database.drift("billing", experiment="load")[0].status == "stable"
        visit(page, address)
        expect_text(page, "1.2 got worse, and was accepted: <b>agreed</b>")
        page.get_by_role("link", name="billing").press("Enter")
        page.get_by_role("navigation").get_by_text("◦ Accepted").wait_for()
        visit(
            page, f"{address}/drift?service=billing&series={database.fits('billing', experiment='load')[0].series.id}"
        )
        enter(page, "Reason to undo", "no")
        expect_text(page, "billing: 1.2 scales worse")

        page.get_by_text("Exclude a sweep, or take one back").click()
        enter(page, "Reason to exclude", "a busy host")
        expect_text(page, "Every sweep of release 1.2 is excluded")
        here = page.url
        visit(page, address)
        expect_text(page, "sweeps of 1.2 are excluded")
        visit(page, here)
        enter(page, "Reason to take back", "it was not")
        expect_text(page, "billing: 1.2 scales worse")
    marks = database.drift("billing", experiment="load")[0].marks
    assert [mark.action for mark in marks] == ["accept", "unaccept", "exclude", "include"]


def write_secrets(public, provider_port):
    settings = {
        "redirect_uri": f"{public}/oauth2callback",
        "cookie_secret": secrets.token_hex(),
        "client_id": "scalewatch",
        "client_secret": secrets.token_hex(),
        "server_metadata_url": f"http://127.0.0.1:{provider_port}/.well-known/openid-configuration",
    }
    Path(".streamlit").mkdir()
    Path(".streamlit/secrets.toml").write_text(
        "[auth]\n" + "".join(f'{key} = "{value}"\n' for key, value in settings.items())
    )


@contextmanager
def behind_the_manuals_proxy(database, folder):
    """Gives the public address."""
    proxy_port, provider_port = free_port(), free_port()
    public = f"http://127.0.0.1:{proxy_port}/scalewatch"
    write_secrets(public, provider_port)
    people = [word for person in PEOPLE for word in ("--user-claims", json.dumps(person))]
    manual = (Path(__file__).parents[2] / "docs" / "dashboard.md").read_text()
    with (
        running(
            needed("oidc-provider-mock", Path(__file__).parents[2] / ".venv/oidc/bin"),
            "--port",
            str(provider_port),
            *people,
        ),
        dashboard(database, "--public-url", public, "--access", "access.toml") as (address, _),
    ):
        location = manual.partition("```nginx")[2].partition("```")[0].replace("http://127.0.0.1:8501", address)
        (folder / "nginx.conf").write_text(PROXY.format(port=proxy_port, location=location))
        with running(needed("nginx", "/usr/sbin"), "-p", folder, "-c", "nginx.conf"):
            eventually(lambda: is_listening(proxy_port) and is_listening(provider_port))
            yield public


def sign_in(page, link, user):
    page.context.clear_cookies()
    visit(page, link)
    page.get_by_role("button", name="Sign in").click()
    page.get_by_role("button", name=user, exact=True).click()


@pytest.mark.slow
def test_only_those_in_the_access_file_get_data_and_only_some_may_change_it(postgres, tmp_path):
    url = postgres.new_database()
    database = small_fleet(url, tmp_path)
    access = Path("access.toml")
    access.write_text('read = ["*@example.org"]\nchange = ["group:platform"]')
    with behind_the_manuals_proxy(url, tmp_path) as public, browser_page() as page:
        received, requests = [], []
        page.on("websocket", lambda socket: socket.on("framereceived", received.append))
        page.on("request", lambda request: requests.append(request.url))
        for user, said in ((None, "Sign in to see"), ("outsider", "has no access"), ("unverified", "has no access")):
            if user:
                sign_in(page, public, user)
                expect_text(page, said)
            for link in PAGES:
                visit(page, f"{public}/{link.partition('?')[0]}")
                expect_text(page, said)
        assert received
        assert not any(b"billing" in frame for frame in received)

        sign_in(page, f"{public}/drift?service=search", "reader")
        expect_text(page, "search: 1.2 scales worse")
        assert page.get_by_role("button", name="Accept").count() == 0
        assert "How search scales" in downloaded(page, "Download report")
        assert not any("/media/" in request and "/static/" not in request for request in requests)

        sign_in(page, f"{public}/drift?service=search", "changer")
        enter(page, "Reason to accept", "agreed")
        expect_text(page, "apart from what was accepted")
        access.write_text('read = ["*@example.org"]')
        enter(page, "Reason to undo", "no longer allowed")
        page.get_by_label("Reason to undo").wait_for(state="detached")
        access.write_text("read = [")
        visit(page, public)
        expect_text(page, "Nobody can be let in")
    (mark,) = database.drift("search")[0].marks
    assert (mark.action, mark.marked_by) == ("accept", "changer@example.org")


@pytest.mark.parametrize(
    ("options", "content", "said"),
    [
        (["--allow-changes", "--host", "0.0.0.0"], "", "one user on loopback"),
        (["--allow-changes", "--public-url", "https://tools.test"], "", "one user on loopback"),
        (["--access", "missing.toml"], "", "Cannot read the access file"),
        (["--access", "access.toml"], "", "It lets nobody in"),
        (["--access", "access.toml"], 'reed = ["*"]', "Did you mean 'read'?"),
        (["--access", "access.toml"], 'read = ["example.org"]', "none of an email address"),
        (["--access", "access.toml"], '\ufeffread = "*"', "It lacks redirect_uri"),
    ],
)
def test_an_unsafe_or_incomplete_start_is_refused(cli, options, content, said):
    Path("access.toml").write_text(content)
    assert said in cli("dashboard", "--port", free_port(), *options, status=2).err
