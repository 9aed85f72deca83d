"""A Dask cluster as a team would run it: started with Dask's own commands, and knowing nothing of scalewatch."""

import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager

from distributed import Client

from tests.support.programs import free_port

QUIET = {
    "DASK_DISTRIBUTED__WORKER__PROFILE__ENABLED": "False",
    "DASK_DISTRIBUTED__ADMIN__TICK__INTERVAL": "500ms",
    "DASK_DISTRIBUTED__ADMIN__SYSTEM_MONITOR__INTERVAL": "2s",
    "DASK_DISTRIBUTED__WORKER__MEMORY__MONITOR_INTERVAL": "1s",
}
# Makes any import of scalewatch fail, as on a cluster that does not have it.
_DASK = "import sys; sys.modules['scalewatch'] = None; from dask.__main__ import main; main()"


class RunningCluster:
    def __init__(self, stack, host="127.0.0.1", python=sys.executable, scheme="tcp", **variables):
        self._stack, self._python, self._variables = stack, python, {**os.environ, **QUIET, **variables}
        self._folder = stack.enter_context(tempfile.TemporaryDirectory())
        self.host, port = host, free_port()
        self.address = f"{scheme}://{host}:{port}"
        self._start("scheduler", "--host", self.address)

    def add_worker(self, *options, host=None, prefix=(), threads=1, **variables):
        options = ("--no-nanny", "--nthreads", str(threads), "--host", host or self.host, *options)
        return self._start("worker", self.address, *options, prefix=prefix, **variables)

    def _start(self, *arguments, prefix=(), **variables):
        quiet = ("--no-dashboard", "--dashboard-address", "127.0.0.1:0")
        command = [*prefix, self._python, "-c", _DASK, *arguments, *quiet]
        variables = {**self._variables, **variables}
        process = subprocess.Popen(command, cwd=self._folder, env=variables, stderr=subprocess.DEVNULL)
        self._stack.callback(process.wait)
        self._stack.callback(process.kill)
        return process


@contextmanager
def running_cluster(workers, **options):
    """With `client`, another user of it."""
    with ExitStack() as stack:
        cluster = RunningCluster(stack, **options)
        for _ in range(workers):
            cluster.add_worker()
        cluster.client = stack.enter_context(Client(cluster.address, set_as_default=False, timeout=60))
        if workers:
            cluster.client.wait_for_workers(workers)
        yield cluster


def state(cluster):
    """All that a sweep changes on the scheduler."""

    def read(dask_scheduler):
        ours = [name for name in (*dask_scheduler.plugins, *dask_scheduler.handlers) if "scalewatch" in name]
        return len(dask_scheduler.running), dask_scheduler.total_nthreads, ours

    return tuple(cluster.client.run_on_scheduler(read))
