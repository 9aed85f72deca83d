"""The manual's example with the real dask-kubernetes, against a stand-in for Kubernetes' API."""

import subprocess

import pytest

from tests.support.clusters import running_cluster
from tests.support.commands import COMMAND, eventually, processes_in
from tests.support.kubernetes import Kubernetes, manuals_example

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("forking")]


@pytest.fixture
def kubernetes(tmp_path, monkeypatch):
    with Kubernetes(tmp_path) as server:
        monkeypatch.setenv("KUBECONFIG", str(server.config))
        yield server
        server.shutdown()


@pytest.fixture
def example(tmp_path):
    return manuals_example(tmp_path)


def test_the_example_creates_its_cluster_and_deletes_it(cli, kubernetes, example):
    with running_cluster(1) as cluster:
        kubernetes.scheduler_port = int(cluster.address.rpartition(":")[2])
        (fit,) = cli("run", example, "--version", "1.2.0-RC1", "--json").json
    assert len(fit["points"]) == 1
    name = "etl-1-2-0-rc1"
    assert kubernetes.changes == [("create", name), ("scale", f"{name}-default"), ("delete", name)]


def test_a_name_that_is_taken_is_refused_and_its_cluster_left_alone(cli, kubernetes, example, tmp_path):
    kubernetes.add_cluster("etl-1-2")
    done = cli("run", example, "--version", "1.2", status=3)
    assert "already has a Dask cluster named 'etl-1-2' in the namespace 'team'" in " ".join(done.err.split())
    assert processes_in(tmp_path) == []
    assert kubernetes.changes == []


@pytest.mark.usefixtures("new_interpreters")
def test_a_cluster_that_is_still_starting_is_deleted_when_the_run_is_killed(kubernetes, example, tmp_path):
    with subprocess.Popen([*COMMAND, "run", example, "--version", "1"]) as runner:
        eventually(lambda: kubernetes.changes)
        runner.kill()
    eventually(lambda: not processes_in(tmp_path))
    assert kubernetes.changes == [("create", "etl-1"), ("delete", "etl-1")]


def test_a_managers_refusal_is_an_error_without_a_traceback(cli, kubernetes, example):
    said = " ".join(cli("run", example, "--version", "1" * 60, status=3).err.split())
    assert "KubeCluster could not start the cluster: ValidationError: The DaskCluster etl-111" in said
    assert 'File "' not in said
    assert kubernetes.changes == []
