"""A Slurm of one node, with its own key, ports and state."""

import os
import socket
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from tests.support.commands import eventually
from tests.support.programs import free_port, needed, running

CPUS = 4
_SETTINGS = """
ClusterName=test
SlurmctldHost={host}(127.0.0.1)
SlurmctldPort={controller_port}
SlurmdPort={node_port}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=root
AuthInfo=socket={folder}/munge.socket
StateSaveLocation={folder}/state
SlurmdSpoolDir={folder}/spool
SlurmctldPidFile={folder}/controller.pid
SlurmdPidFile={folder}/node.pid
SlurmctldLogFile={folder}/controller.log
SlurmdLogFile={folder}/node.log
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
KillWait=2
NodeName={host} NodeAddr=127.0.0.1 CPUs={cpus} RealMemory=8000
PartitionName=all Nodes={host} Default=YES
"""


class Slurm:
    def __init__(self, folder):
        self.config = folder / "slurm.conf"

    def __call__(self, *command):
        """Gives the words that one of Slurm's commands prints."""
        variables = {**os.environ, "SLURM_CONF": str(self.config)}
        return subprocess.run(command, env=variables, capture_output=True, text=True).stdout.split()

    def jobs(self, states="PENDING,RUNNING,COMPLETING"):
        """The state of each of Dask's jobs."""
        return self("squeue", "--noheader", "--name", "dask-worker", "--states", states, "--format", "%T")


@contextmanager
def slurm_cluster():
    if os.geteuid():
        pytest.skip("Slurm's node needs root")
    munged, controller, node = (needed(name, "/usr/sbin") for name in ("munged", "slurmctld", "slurmd"))
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        slurm = Slurm(folder)
        host = socket.gethostname().partition(".")[0]
        ports = {"controller_port": free_port(), "node_port": free_port()}
        slurm.config.write_text(_SETTINGS.format(host=host, folder=folder, cpus=CPUS, **ports))
        (folder / "key").touch(0o600)
        (folder / "key").write_bytes(os.urandom(128))
        files = [f"--{name}={folder}/munge.{name}" for name in ("socket", "pid-file", "seed-file")]
        stack.enter_context(running(munged, "--foreground", "--force", f"--key-file={folder}/key", *files))
        eventually((folder / "munge.socket").exists)
        for daemon in (controller, node):
            stack.enter_context(running(daemon, "-D", SLURM_CONF=str(slurm.config)))
        eventually(lambda: slurm("sinfo", "--noheader", "--format", "%T") == ["idle"])
        yield slurm
