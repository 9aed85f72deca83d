"""Python processes that start in milliseconds, as forks of a server that has imported the libraries already.

A new interpreter spends one to three seconds on its imports, and the tests start hundreds. A fork is as much a process
of its own: it has its own id, folder, variables, pipes and process group, it takes signals, and it ends with a status.
It differs in that the libraries are loaded, BLAS has one thread, it stays in the tests' session, and /proc shows the
server's command line and variables. Tests of such things, and at least one of each way to start, use new interpreters.

This file is also the server's script.
"""

import atexit
import fcntl
import gc
import importlib
import inspect
import os
import pkgutil
import runpy
import select
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import traceback
from contextlib import contextmanager, suppress
from multiprocessing.connection import Client, Connection
from multiprocessing.reduction import recv_handle, send_handle
from pathlib import Path
from subprocess import Popen

_LIBRARIES = ("distributed", "distributed.cli.dask_scheduler", "distributed.cli.dask_worker", "dask.dataframe")
_OWN_PACKAGES = ("scalewatch.api", "scalewatch.cli")
_SCRIPTS = {str(Path(sys.executable).with_name(name)) for name in ("scalewatch", "dask")}
# A process with threads cannot be forked safely.
_NO_THREADS = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "JE_ARROW_MALLOC_CONF": "background_thread:false"}


@contextmanager
def fork_server():
    """Gives what stands in for `subprocess.Popen`."""
    with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX) as listener:
        listener.bind(f"{folder}/socket")
        listener.listen()
        command = [sys.executable, "-P", "-u", __file__, str(listener.fileno())]
        variables = {**os.environ, **_NO_THREADS}
        with Popen(command, cwd=folder, env=variables, stdin=subprocess.PIPE, pass_fds=[listener.fileno()]):
            ForkingPopen.address = listener.getsockname()
            listener.close()
            yield ForkingPopen


class ForkingPopen(Popen):
    """Has the server fork what this interpreter would run, and starts everything else as usual."""

    address = None
    _connection = None

    def _execute_child(self, *arguments):
        given = inspect.signature(super()._execute_child).bind(*arguments).arguments
        variables = dict(os.environ if given["env"] is None else given["env"])
        words = None if given["shell"] or given["preexec_fn"] else _python_arguments(given["args"], variables)
        if not words:
            super()._execute_child(*arguments)
            return
        streams = enumerate(given[name] for name in ("p2cread", "c2pwrite", "errwrite"))
        descriptors = {number: number if source == -1 else source for number, source in streams}
        descriptors |= {number: number for number in given["pass_fds"]}
        folder = Path(given["cwd"] or "").absolute()
        group = 0 if given["start_new_session"] else os.getpgrp()
        self._connection = Client(self.address)
        self._connection.send((words, folder, variables, group, list(descriptors)))
        for source in descriptors.values():
            send_handle(self._connection, source, None)
        self.pid = self._connection.recv()
        self._close_pipe_fds(
            *(given[name] for name in ("p2cread", "p2cwrite", "c2pread", "c2pwrite", "errread", "errwrite"))
        )

    def poll(self):
        return self._status(0) if self._connection else super().poll()

    def wait(self, timeout=None):
        if not self._connection:
            return super().wait(timeout)
        if self._status(timeout) is None:
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.returncode

    def _status(self, timeout):
        if self.returncode is None and self._connection.poll(timeout):
            self.returncode = self._connection.recv()
            self._connection.close()
        return self.returncode


def _python_arguments(command, variables):
    """What follows `python` on the command line. None for another program."""
    program, *words = [command] if isinstance(command, str | os.PathLike) else map(str, command)
    if program == sys.executable:
        return words
    script = shutil.which(program, path=variables.get("PATH"))
    return [script, *words] if script in _SCRIPTS else None


def _preload():
    for name in _LIBRARIES:
        importlib.import_module(name)
    for package in map(importlib.import_module, _OWN_PACKAGES):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            importlib.import_module(module.name)
    # A fork's collections then pass over all this, and leave its pages shared.
    gc.freeze()


def _serve(listener):
    """Until standard input closes. It returns only in a fork, with the connection of whoever asked for it."""
    # Ctrl-C is for the tests, which need the server until they have cleaned up.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    while sys.stdin not in select.select([listener, sys.stdin], [], [])[0]:
        connection = Connection(listener.accept()[0].detach())
        if os.fork():
            connection.close()
            _reap()
            continue
        listener.close()
        if not os.fork():
            return connection
        # Only a parent learns how a process ended, so this one stays to pass that on.
        try:
            connection.send(os.waitstatus_to_exitcode(os.wait()[1]))
        finally:
            os._exit(0)
    _reap()
    os._exit(0)


def _reap():
    with suppress(ChildProcessError):
        while os.waitpid(-1, os.WNOHANG) != (0, 0):
            pass


def _take_over(connection):
    """Give this fork what a new process would have inherited. Returns the interpreter's arguments."""
    words, folder, variables, group, numbers = connection.recv()
    # Above the numbers that they are to get, so that none replaces another.
    sources = [_moved_above(recv_handle(connection), max(numbers)) for _ in numbers]
    os.setpgid(0, group)
    os.chdir(folder)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with connection:
        connection.send(os.getpid())
    for source, number in zip(sources, numbers, strict=True):
        os.dup2(source, number)
        os.close(source)
    # The server's streams remember what kind of file they were opened on.
    sys.stdin = os.fdopen(0, closefd=False)
    sys.stdout = os.fdopen(1, "w", buffering=1, closefd=False)
    sys.stderr = os.fdopen(2, "w", buffering=1, errors="backslashreplace", closefd=False)
    os.environ.clear()
    os.environ.update(variables)
    sys.path[:0] = filter(None, variables.get("PYTHONPATH", "").split(os.pathsep))
    importlib.import_module("dask").config.refresh()
    return words


def _moved_above(descriptor, number):
    moved = fcntl.fcntl(descriptor, fcntl.F_DUPFD, number + 1)
    os.close(descriptor)
    return moved


def _forget_scalewatch():
    for name in [name for name in sys.modules if name.startswith("scalewatch")]:
        del sys.modules[name]


def _run(words):
    """As `python -P` would. Only scalewatch's own commands find scalewatch loaded."""
    match words:
        case ["-P", *rest]:
            _run(rest)
        case ["-m", module, *rest]:
            sys.argv = [module, *rest]
            if module != "scalewatch":
                sys.modules.pop(module, None)
            runpy.run_module(module, run_name="__main__", alter_sys=True)
        case ["-c", code, *rest]:
            sys.argv = ["-c", *rest]
            _forget_scalewatch()
            exec(code, {"__name__": "__main__"})
        case [script, *_]:
            sys.argv = words
            if Path(script).name != "scalewatch":
                _forget_scalewatch()
            runpy.run_path(script, run_name="__main__")


def _run_and_exit(words):
    """Ends as the interpreter would, but for taking the libraries apart, which costs more than most programs."""
    status = 0
    try:
        _run(words)
    except SystemExit as ending:
        status = ending.code or 0
    except BaseException:
        status = traceback.format_exc()
    if not isinstance(status, int):
        print(status, file=sys.stderr)
        status = 1
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):
            stream.flush()
    os._exit(status)


if __name__ == "__main__":
    server = socket.socket(fileno=int(sys.argv[1]))
    ForkingPopen.address = server.getsockname()
    _preload()
    subprocess.Popen = ForkingPopen
    _run_and_exit(_take_over(_serve(server)))
