"""A cluster over several hosts, which are network namespaces here, with TLS between them."""

import os
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.clusters import RunningCluster
from tests.support.commands import experiment, scalewatch
from tests.support.programs import needed

pytestmark = pytest.mark.usefixtures("forking")

BRIDGE = "10.213.7.1"
CODE = """
import dask.array as da
def run(trial):
    hosts = sorted(worker["host"][-1] for worker in trial.client.scheduler_info()["workers"].values())
    print(trial.workers, *hosts, file=open("hosts", "a"), flush=True)
    return da.ones((16, 16), chunks=(2, 16)).rechunk((16, 2), method="p2p").sum()
"""


@pytest.fixture
def hosts():
    """The names of two namespaces by address, joined to this one by a bridge."""
    program, bridge = needed("ip", "/usr/sbin"), f"sw{os.getpid()}"

    def ip(words, check=True):
        return subprocess.run([program, *words.split()], check=check, capture_output=True)

    with ExitStack() as stack:
        if ip(f"link add {bridge} type bridge", check=False).returncode:
            pytest.skip("this user may not make network namespaces")
        stack.callback(ip, f"link delete {bridge}")
        ip(f"address add {BRIDGE}/24 dev {bridge}")
        ip(f"link set {bridge} up")
        namespaces = {f"10.213.7.{number}": f"{bridge}n{number}" for number in (2, 3)}
        for address, name in namespaces.items():
            ip(f"netns add {name}")
            stack.callback(ip, f"netns delete {name}")
            ip(f"link add {name} master {bridge} up type veth peer name eth0 netns {name}")
            for words in (f"address add {address}/24 dev eth0", "link set eth0 up", "link set lo up"):
                ip(f"-n {name} {words}")
        yield {address: (program, "netns", "exec", name) for address, name in namespaces.items()}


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
        for address, prefix in [*hosts.items()] * 2:
            cluster.add_worker(host=address, prefix=prefix)
        for rule, expected in (("fill", "2 2 2"), ("spread", "2 2 3")):
            settings = f'[cluster]\naddress = "{cluster.address}"\nplacement = "{rule}"'
            scalewatch("run", experiment(tmp_path, CODE, "workers = [2, 4]\nrepeats = 1\nwarmup = 0", settings), **tls)
            assert sorted(Path("hosts").read_text().splitlines()) == [expected, "4 2 2 3 3"]
            Path("hosts").unlink()
