import signal
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from scalewatch.cli.main import main
from scalewatch.store.connection.address import address_of
from scalewatch.store.connection.store import Store
from tests.support.commands import Done
from tests.support.postgres import Postgres

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """The slow files first, so that no process is left alone with one at the end."""
    items.sort(key=lambda item: (item.path.name != "test_demo.py", item.path.parent.name != "e2e"))


@pytest.fixture(autouse=True)
def _apart_from_the_user(monkeypatch, tmp_path):
    monkeypatch.delenv("SCALEWATCH_DB", raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def cli(capfd, monkeypatch):
    """Runs a command in this process, which is far quicker than in one of its own."""

    def cli(*arguments, status=0):
        monkeypatch.setattr(sys, "argv", ["scalewatch", *map(str, arguments)])
        monkeypatch.setattr(signal, "signal", lambda *_: None)
        capfd.readouterr()
        with pytest.raises(SystemExit) as ended:
            main()
        done = Done(ended.value.code, *capfd.readouterr())
        assert done.status == status, done.out + done.err
        assert "bug in scalewatch" not in done.err, done.err
        return done

    return cli


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def url(request, tmp_path):
    """A database that holds nothing yet, on each back end."""
    if request.param == "sqlite":
        return str(tmp_path / "test.db")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def store(url):
    return Store(address_of(url))


@pytest.fixture(scope="session")
def reference():
    """Published measurements, which are kept beside the checkout and not in it."""
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the reference data is not here")
    return folder
