"""This process and this machine, as other runners must know them."""

import getpass
import hashlib
import json
import os
import socket
from functools import cache
from pathlib import Path

import psutil

from scalewatch.domain.config.experiment import Cluster
from scalewatch.domain.config.names import printable
from scalewatch.domain.config.secrets import Secrets, without_secrets
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.scheduling import ProcessIdentity

# A process that has the holder's id, but started further than this from the holder's start, is another one.
_SAME_START_SECONDS = 2
_RESOURCE_LENGTH = 12


def this_process() -> ProcessIdentity:
    return ProcessIdentity(_system(), os.getpid(), _born(psutil.Process()))


def is_dead(holder: ProcessIdentity) -> bool:
    """False where that cannot be known, as of a process on another machine."""
    if holder.system != _system():
        return False
    try:
        process = psutil.Process(holder.pid)
        return process.status() == psutil.STATUS_ZOMBIE or abs(_born(process) - holder.born) > _SAME_START_SECONDS
    except psutil.NoSuchProcess:
        return True
    except psutil.AccessDenied:
        return False


def resource(cluster: Cluster) -> str:
    """What two sweeps must not share. A digest, as an address or an option may be secret."""
    name = json.dumps(_resource_name(cluster), sort_keys=True)
    return hashlib.sha256(name.encode()).hexdigest()[:_RESOURCE_LENGTH]


def is_on_this_host(cluster: Cluster) -> bool:
    """The manager is the user's code and is not imported here, so only its name tells that it uses this machine."""
    return not cluster.address and "local" in (cluster.manager or "local").lower()


def user_name() -> str | None:
    """None in a container whose user has no name."""
    try:
        return printable(getpass.getuser())
    except (KeyError, OSError):
        return None


def _resource_name(cluster: Cluster) -> object:
    if cluster.address:
        return _host_and_port(cluster.address)
    return _machine() if is_on_this_host(cluster) else [cluster.manager, without_secrets(cluster.options)]


def _host_and_port(address: str) -> str:
    """So that two spellings of an address are one resource. With a variable that is not set, it stays as written."""
    try:
        expanded: str = Secrets(os.environ).expand(address, "")
    except InputError:
        return address
    _scheme, _, location = expanded.rpartition("://")
    return location.replace("localhost", "127.0.0.1")


def _born(process: psutil.Process) -> float:
    """Since the boot, so that setting the clock changes nothing."""
    return process.create_time() - psutil.boot_time()


@cache
def _machine() -> str:
    """Containers on one host share it."""
    boot = Path("/proc/sys/kernel/random/boot_id")
    return boot.read_text().strip() if boot.exists() else socket.gethostname()


@cache
def _system() -> str:
    """Where a process id holds."""
    namespace = Path("/proc/self/ns/pid")
    return f"{socket.gethostname()} {_machine()} {namespace.readlink() if namespace.exists() else ''}"
