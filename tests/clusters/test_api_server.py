"""The manual's example against Kubernetes' real API server."""

import signal
import subprocess

import pytest
from dask_kubernetes.operator import make_cluster_spec

from tests.support.api_server import CLUSTERS, api_server
from tests.support.commands import COMMAND, eventually, processes_in, scalewatch
from tests.support.kubernetes import manuals_example

pytestmark = pytest.mark.clusters


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kubernetes")
    with api_server(folder) as client, pytest.MonkeyPatch.context() as patch:
        patch.setenv("KUBECONFIG", str(folder / "kubeconfig"))
        yield client


def clusters(api):
    return {item["metadata"]["name"]: item for item in api.get(CLUSTERS).json()["items"]}


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL], ids=lambda ending: ending.name)
def test_the_cluster_gets_a_valid_name_and_is_deleted_however_the_run_ends(api, tmp_path, ending):
    with subprocess.Popen([*COMMAND, "run", manuals_example(tmp_path), "--version", "1.2.0-RC1"]) as run:
        created = eventually(lambda: clusters(api))
        run.send_signal(ending)
    (container,) = created["etl-1-2-0-rc1"]["spec"]["worker"]["spec"]["containers"]
    assert container["image"] == "etl:1.2.0-RC1"
    eventually(lambda: not processes_in(tmp_path))
    assert clusters(api) == {}


def test_a_name_that_is_taken_is_refused_and_its_cluster_left_alone(api, tmp_path):
    theirs = api.post(CLUSTERS, json=make_cluster_spec("etl-1-2")).raise_for_status().json()
    done = scalewatch("run", manuals_example(tmp_path), "--version", "1.2", status=3)
    assert "already has a Dask cluster named 'etl-1-2' in the namespace 'team'" in " ".join(done.err.split())
    assert clusters(api) == {"etl-1-2": theirs}
    api.delete(f"{CLUSTERS}/etl-1-2")


def test_a_cluster_that_no_operator_starts_is_an_error_and_is_deleted(api, tmp_path):
    done = scalewatch("run", manuals_example(tmp_path), "--version", "2", status=3)
    said = " ".join(done.err.split())
    assert "is the Dask Operator running?" in said
    assert 'File "' not in said
    assert clusters(api) == {}
