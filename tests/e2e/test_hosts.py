"""A cluster over several hosts, which are network namespaces here, with TLS between them."""

import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.clusters import RunningCluster
from tests.support.commands import experiment, scalewatch
from tests.support.hosts import BRIDGE, two_hosts
from tests.support.programs import needed

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("forking")]

CODE = """
import dask.array as da
def run(trial):
    hosts = sorted(worker["host"][-1] for worker in trial.client.scheduler_info()["workers"].values())
    print(trial.workers, *hosts, file=open("hosts", "a"), flush=True)
    return da.ones((16, 16), chunks=(2, 16)).rechunk((16, 2), method="p2p").sum()
"""


@pytest.fixture
def hosts():
    with two_hosts() as hosts:
        yield hosts


def test_hosts_are_filled_or_spread_over(hosts, tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = [
        "req",
        "-x509",
        "-newkey",
        "rsa:2048",
        "-nodes",
        "-subj",
        "/CN=test",
        "-keyout",
        key,
        "-out",
        certificate,
    ]
    subprocess.run([needed("openssl"), *request], check=True, capture_output=True)
    tls = {"CA_FILE": certificate}
    for role in ("SCHEDULER", "WORKER", "CLIENT"):
        tls |= {f"{role}__CERT": certificate, f"{role}__KEY": key}
    tls = {f"DASK_DISTRIBUTED__COMM__TLS__{name}": str(path) for name, path in tls.items()}
    with ExitStack() as stack:
        cluster = RunningCluster(stack, BRIDGE, scheme="tls", **tls)
        for host in hosts * 2:
            cluster.add_worker(host=host.address, prefix=host.prefix)
        for rule, expected in (("fill", "2 2 2"), ("spread", "2 2 3")):
            settings = f'[cluster]\naddress = "{cluster.address}"\nplacement = "{rule}"'
            scalewatch("run", experiment(tmp_path, CODE, "workers = [2, 4]\nrepeats = 1\nwarmup = 0", settings), **tls)
            assert sorted(Path("hosts").read_text().splitlines()) == [expected, "4 2 2 3 3"]
            Path("hosts").unlink()
