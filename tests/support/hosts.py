"""Hosts that are network namespaces with names of their own, joined to this one by a bridge."""

import os
import subprocess
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

import pytest

from tests.support.programs import needed

BRIDGE = "10.213.7.1"


def _ip(words, check=True):
    return subprocess.run([needed("ip", "/usr/sbin"), *words.split()], check=check, capture_output=True)


@dataclass
class Host:
    name: str
    address: str

    @property
    def prefix(self):
        """Runs a command there."""
        named = ("unshare", "--uts", "sh", "-c", f'hostname {self.name} && exec "$@"', "sh")
        return needed("ip", "/usr/sbin"), "netns", "exec", self.name, *named

    def limit(self, rate):
        """Of what it sends, such as 8mbit."""
        queue = f"qdisc add dev eth0 root tbf rate {rate} burst 32kb latency 1s"
        _ip(f"netns exec {self.name} {needed('tc', '/usr/sbin')} {queue}")

    def cut_off(self):
        """Packets vanish, and no connection is closed."""
        _ip(f"link set {self.name} nomaster")


@contextmanager
def two_hosts():
    bridge = f"sw{os.getpid()}"
    with ExitStack() as stack:
        if _ip(f"link add {bridge} type bridge", check=False).returncode:
            pytest.skip("this user may not make network namespaces")
        stack.callback(_ip, f"link delete {bridge}")
        _ip(f"address add {BRIDGE}/24 dev {bridge}")
        _ip(f"link set {bridge} up")
        hosts = [Host(f"{bridge}n{number}", f"10.213.7.{number}") for number in (2, 3)]
        for host in hosts:
            _ip(f"netns add {host.name}")
            stack.callback(_ip, f"netns delete {host.name}")
            _ip(f"link add {host.name} master {bridge} up type veth peer name eth0 netns {host.name}")
            stack.callback(_ip, f"link delete {host.name}")
            for words in (f"address add {host.address}/24 dev eth0", "link set eth0 up", "link set lo up"):
                _ip(f"-n {host.name} {words}")
        yield hosts
