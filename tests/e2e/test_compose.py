"""The compose file, checked by Compose, and its own commands run as plain processes."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
import yaml

from tests.support.browser import browser_page, expect_cells, settled
from tests.support.commands import eventually, sql
from tests.support.postgres import PASSWORD
from tests.support.programs import free_port, needed

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("forking")]

ROOT = Path(__file__).parents[2]


def config(folder, **variables):
    plugin = (
        shutil.which("docker") and not subprocess.run(["docker", "compose", "version"], capture_output=True).returncode
    )
    compose = ["docker", "compose"] if plugin else [needed("docker-compose")]
    command = [*compose, "-f", shutil.copy(ROOT / "docker-compose.yml", folder), "--profile", "gpu", "config"]
    return subprocess.run(command, env={"PATH": os.environ["PATH"], **variables}, capture_output=True, text=True)


@pytest.fixture(scope="module")
def services(tmp_path_factory):
    done = config(tmp_path_factory.mktemp("compose"), POSTGRES_PASSWORD=PASSWORD)
    assert done.returncode == 0, done.stderr
    return yaml.safe_load(done.stdout)["services"]


def test_whatever_loads_a_gpu_graph_has_cupy(services):
    for name in ("dask-scheduler", "schedule"):
        assert services[name]["build"]["args"]["PACKAGES"].startswith("cupy")
    assert "${PACKAGES}" in (ROOT / "Dockerfile").read_text()


def test_the_stack_is_closed_and_checked(services, tmp_path):
    assert "Set POSTGRES_PASSWORD" in config(tmp_path).stderr
    assert [name for name, service in services.items() if "ports" in service] == ["dashboard"]
    assert all("127.0.0.1" in str(port) for port in services["dashboard"]["ports"])
    assert {service["user"] for service in services.values()} == {"postgres", "10001"}
    assert [name for name, service in services.items() if "healthcheck" not in service] == ["migrate"]


def test_a_scheduled_sweep_reaches_the_dashboard(services, postgres, tmp_path):
    url, ports = postgres.new_database(), {port: str(free_port()) for port in ("8501", "8786", "8787", "8790")}
    folder = shutil.copytree(ROOT / "experiments" / "nightly", tmp_path / "nightly")
    places = {"0.0.0.0": "127.0.0.1", "dask-scheduler": "127.0.0.1", "/experiments": str(folder), **ports}
    places["postgresql://scalewatch@postgres:5432/scalewatch"] = url.replace(f":{PASSWORD}", "")

    def here(text):
        for old, new in places.items():
            text = text.replace(old, new)
        return text

    def start(name, words=None):
        variables = {key: here(value) for key, value in services[name]["environment"].items()}
        path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
        command = list(map(here, words or services[name]["command"]))
        return subprocess.Popen(command, env={"PATH": path, **variables}, stderr=words and subprocess.DEVNULL)

    def healthy(name):
        return start(name, services[name]["healthcheck"]["test"][1:]).wait() == 0

    for path in folder.iterdir():
        path.write_text(here(path.read_text()).replace("[1, 2, 4]", "[1, 2]").replace("size = 16", "size = 2"))
    assert start("migrate").wait() == 0
    with ExitStack() as stack:
        for name in ("dask-scheduler", "worker", "worker", "schedule", "dashboard"):
            stack.callback(stack.enter_context(start(name)).terminate)
            eventually(lambda name=name: healthy(name))
        eventually(lambda: sql(url, "SELECT 1 FROM schedule_slot WHERE status <> 'running'"))
        assert healthy("schedule")
        with browser_page() as page:
            page.goto(f"http://127.0.0.1:{ports['8501']}/compare")
            settled(page)
            expect_cells(page, sql(url, "SELECT version FROM fits")[0][0])
