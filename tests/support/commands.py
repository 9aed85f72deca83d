"""Using scalewatch as its users do: through the command and through SQL."""

import json
import os
import subprocess
import sys
import textwrap
import time
from dataclasses import dataclass
from pathlib import Path

import psutil
import sqlalchemy as sa

from scalewatch.store.connection.address import address_of

COMMAND = [sys.executable, "-P", "-m", "scalewatch"]


@dataclass
class Done:
    status: int
    out: str
    err: str

    @property
    def json(self):
        def refuse(constant):
            raise AssertionError(f"{constant} is not strict JSON")

        return json.loads(self.out, parse_constant=refuse)


def scalewatch(*arguments, cwd=None, status=0, **environment):
    """Run the command in a process of its own, and check its exit status."""
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)], cwd=cwd, env={**os.environ, **environment}, capture_output=True, text=True
    )
    assert done.returncode == status, done.stdout + done.stderr
    assert "bug in scalewatch" not in done.stderr, done.stderr
    return Done(done.returncode, done.stdout, done.stderr)


def sql(database, statement, **parameters):
    engine = sa.create_engine(address_of(database).url, poolclass=sa.NullPool)
    with engine.begin() as connection:
        result = connection.execute(sa.text(statement), parameters)
        return result.all() if result.returns_rows else None


def experiment(folder, code, top="workers = [1, 2]\nrepeats = 1", workload="", name="job"):
    """Write an experiment of the service `svc`, whose workload is `run` in the code."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{name}.py").write_text("import os, time\nimport dask\n" + textwrap.dedent(code))
    path = folder / f"{name}.toml"
    path.write_text(f'service = "svc"\n{top}\n[workload]\nfunction = "{name}.py:run"\n{workload}\n')
    return path


def processes_in(folder):
    """The live processes that work in the folder, as all that a run starts do."""
    others = (process for process in psutil.process_iter(["cwd"]) if process.pid != os.getpid())
    return [process for process in others if process.info["cwd"] and Path(process.info["cwd"]).is_relative_to(folder)]


def eventually(check, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result
