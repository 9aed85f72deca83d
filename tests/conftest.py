import gc
import importlib
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from scalewatch.cli.main import main
from scalewatch.store.connection.address import address_of
from scalewatch.store.connection.store import Store
from tests.support.commands import Done
from tests.support.forking import Popen, fork_server
from tests.support.postgres import Postgres

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


# These take longest.
_SLOWEST_FILES = ("test_run.py", "test_upkeep.py", "test_upgrade.py", "test_drift.py")


def pytest_collection_modifyitems(items):
    """The slow files first, so that no process is left alone with one at the end."""
    items.sort(key=lambda item: (item.path.name not in _SLOWEST_FILES, item.path.parent.name != "e2e"))


def pytest_collection_finish():
    """The libraries are loaded by now. They need no search for garbage, and BLAS's spare threads would only spin."""
    gc.freeze()
    # Not by a variable, which the processes under test would inherit. `tools/gpu.sh` installs no threadpoolctl.
    with suppress(ImportError):
        importlib.import_module("threadpoolctl").threadpool_limits(1)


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
def _forking_popen():
    with fork_server() as popen:
        yield popen


@pytest.fixture(scope="module")
def forking(_forking_popen):
    """The module's Python processes, and those that they start, are forks that have their imports behind them."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(subprocess, "Popen", _forking_popen)
        yield


@pytest.fixture
def new_interpreters(monkeypatch):
    """Takes a test out of `forking`: its processes start just as a user's do."""
    monkeypatch.setattr(subprocess, "Popen", Popen)


@pytest.fixture(scope="session")
def postgres():
    # Each transaction connects anew, and SCRAM would double the cost of that. Tests with a server of their own use it.
    with Postgres(authentication="md5") as server:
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
