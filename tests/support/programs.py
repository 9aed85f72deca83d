"""Finding the programs that some tests need."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest


def needed(name, *folders):
    """The program's path. Without it the test is skipped, or in CI fails."""
    path = shutil.which(name, path=os.pathsep.join([*map(str, folders), os.environ["PATH"]]))
    if path:
        return Path(path)
    if os.environ.get("CI"):
        pytest.fail(f"{name} is not installed, and CI may not skip its tests")
    pytest.skip(f"{name} is not installed")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


@contextmanager
def running(*command, **variables):
    """A server, which is ended afterwards."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env={**os.environ, **variables}, **quiet) as process:
        try:
            yield process
        finally:
            process.kill()
