"""Kubernetes' real API server on etcd, with the Dask operator's resource definitions. No pod can start."""

import importlib.util
import json
import secrets
import shutil
import ssl
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx
import pytest
import yaml

from tests.support.commands import eventually
from tests.support.programs import free_port, needed, running

CLUSTERS = "/apis/kubernetes.dask.org/v1/namespaces/team/daskclusters"
_PROGRAMS = Path(sys.prefix) / "kubernetes" / "bin"


@contextmanager
def api_server(folder):
    """Gives a client of it, and writes `kubeconfig` in the folder."""
    if not shutil.which("kube-apiserver", path=_PROGRAMS):
        pytest.skip("kube-apiserver is not installed; `make test-clusters` installs it where there is micromamba")
    store, peers, port = f"http://127.0.0.1:{free_port()}", f"http://127.0.0.1:{free_port()}", free_port()
    address, token, key = f"https://127.0.0.1:{port}", secrets.token_hex(), folder / "accounts.key"
    subprocess.run([needed("openssl"), "genrsa", "-out", key, "2048"], check=True, capture_output=True)
    (folder / "tokens.csv").write_text(f"{token},tester,1,system:masters\n")
    etcd = {
        "data-dir": folder / "etcd",
        "listen-client-urls": store,
        "advertise-client-urls": store,
        "listen-peer-urls": peers,
    }
    server = {
        "etcd-servers": store,
        "bind-address": "127.0.0.1",
        "advertise-address": "127.0.0.1",
        "endpoint-reconciler-type": "none",
        "secure-port": port,
        "cert-dir": folder,
        "token-auth-file": folder / "tokens.csv",
        "service-account-issuer": address,
        "service-account-key-file": key,
        "service-account-signing-key-file": key,
        "service-cluster-ip-range": "10.213.8.0/24",
        "disable-admission-plugins": "ServiceAccount",
    }
    with ExitStack() as stack:
        for name, options in (("etcd", etcd), ("kube-apiserver", server)):
            stack.enter_context(running(_PROGRAMS / name, *(f"--{flag}={value}" for flag, value in options.items())))
        eventually((folder / "apiserver.key").exists)
        trusted = ssl.create_default_context(cafile=folder / "apiserver.crt")
        headers = {"Authorization": f"Bearer {token}"}
        client = stack.enter_context(httpx.Client(base_url=address, headers=headers, verify=trusted, trust_env=False))
        eventually(lambda: _answers(client, "/readyz"))
        _install_definitions(client)
        _write_config(folder, address, token)
        yield client


def _answers(client, path):
    with suppress(httpx.TransportError):
        return client.get(path).is_success
    return False


def _install_definitions(client):
    package = Path(importlib.util.find_spec("dask_kubernetes").origin).parent
    for path in package.glob("operator/deployment/helm/*/crds/*.yaml"):
        definition = yaml.safe_load(path.read_text())
        client.post("/apis/apiextensions.k8s.io/v1/customresourcedefinitions", json=definition).raise_for_status()
    client.post("/api/v1/namespaces", json={"metadata": {"name": "team"}}).raise_for_status()
    eventually(lambda: _answers(client, CLUSTERS))


def _write_config(folder, address, token):
    cluster = {"server": address, "certificate-authority": str(folder / "apiserver.crt")}
    config = {
        "clusters": [{"name": "test", "cluster": cluster}],
        "users": [{"name": "test", "user": {"token": token}}],
        "contexts": [{"name": "test", "context": {"cluster": "test", "user": "test", "namespace": "team"}}],
        "current-context": "test",
    }
    (folder / "kubeconfig").write_text(json.dumps(config))
