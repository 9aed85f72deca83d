"""This process and this machine, as other runners must know them."""

import hashlib
import json
import os
import socket
from contextlib import suppress
from functools import cache
from pathlib import Path

import psutil

from scalewatch.domain.config.experiment import Cluster
from scalewatch.domain.config.secrets import Secrets
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.scheduling import ProcessIdentity


def this_process() -> ProcessIdentity:
    return ProcessIdentity(_system(), os.getpid(), _born(psutil.Process()))


def is_dead(holder: ProcessIdentity) -> bool:
    """False where that cannot be known, as of a process on another machine."""
    if holder.system != _system():
        return False
    try:
        process = psutil.Process(holder.pid)
        return process.status() == psutil.STATUS_ZOMBIE or abs(_born(process) - holder.born) > 2
    except psutil.NoSuchProcess:
        return True
    except psutil.AccessDenied:
        return False


def resource(cluster: Cluster) -> str:
    """What two sweeps must not share. A digest, as an address or an option may be secret."""
    name: object = _machine()
    if cluster.address:
        name = cluster.address
        with suppress(InputError):
            name = (
                Secrets(os.environ).expand(cluster.address, "").rpartition("://")[2].replace("localhost", "127.0.0.1")
            )
    elif cluster.manager and "local" not in cluster.manager.lower():
        name = [cluster.manager, cluster.options]
    return hashlib.sha256(json.dumps(name, sort_keys=True).encode()).hexdigest()[:12]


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
