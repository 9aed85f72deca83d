"""The scheduler or one worker of a local cluster, each a process of its own on loopback."""

import asyncio
import json
import logging
import os
import sys
import threading
import time
from enum import Enum
from typing import Any

import dask
from distributed import Scheduler, Worker

from ..common import code
from ..messages.encoding import from_plain
from ..messages.settings import NodeSettings

SILENCED_LOGS = ("distributed", "tornado", "tornado.application", "asyncio", "bokeh")
_LOOPBACK = "127.0.0.1"


class Role(Enum):
    """What a process of a local cluster is."""

    SCHEDULER = "scheduler"
    WORKER = "worker"


class _LocalWorker(Worker):
    """Shares the scheduler's clock, so Dask's estimate of the difference would only add error."""

    scheduler_delay = property(lambda _: 0.0, lambda _, __: None)


def flat(table: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    """Dotted keys, as a nested table would replace all of Dask's other settings beneath it."""
    dotted = {}
    for name, value in table.items():
        if isinstance(value, dict):
            dotted.update(flat(value, f"{prefix}{name}."))
        else:
            dotted[prefix + name] = value
    return dotted


def check_settings(config: dict[str, Any]) -> None:
    """Dask ignores a misspelt setting. Those under `distributed` all have a default, which shows them up."""
    known = flat({"distributed": dask.config.get("distributed")})
    for key in flat(config):
        dashed = key.replace("_", "-")
        siblings = [name for name in known if _table_of(name) == _table_of(dashed)]
        # A table of environment variables takes any name.
        if siblings and dashed not in siblings and not _table_of(key).endswith("environ"):
            raise code.UnusableError(f"cluster.config: Dask has no setting {key!r}.", key, siblings)


def _table_of(dotted_key: str) -> str:
    table, _, _name = dotted_key.rpartition(".")
    return table


def configure(config: dict[str, Any]) -> None:
    """Apply Dask's settings, and silence its logs: failures are reported in the workload's terms."""
    dask.config.set(flat(config))
    for logger in SILENCED_LOGS:
        logging.getLogger(logger).setLevel(logging.CRITICAL + 1)


def main(role: str) -> None:
    node: NodeSettings = from_plain(json.load(sys.stdin))
    if node.settings.parent:
        threading.Thread(target=_exit_without, args=(node.settings.parent,), daemon=True).start()
    configure(node.settings.config)
    user_code = node.settings.code
    code.add_roots(**vars(user_code))
    code.load(user_code.folder, user_code.functions)
    asyncio.run(_run_scheduler(node) if Role(role) is Role.SCHEDULER else _run_worker(node))


def _exit_without(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


async def _run_scheduler(node: NodeSettings) -> None:
    assert node.address_pipe is not None
    async with Scheduler(
        host=_LOOPBACK,
        port=0,
        local_directory=node.settings.scratch,
        dashboard=False,
        dashboard_address=f"{_LOOPBACK}:0",
    ) as scheduler:
        os.write(node.address_pipe, f"{scheduler.address}\n".encode())
        await scheduler.finished()


async def _run_worker(node: NodeSettings) -> None:
    async with _LocalWorker(
        node.scheduler_address,
        name=node.worker_number,
        host=_LOOPBACK,
        nthreads=node.settings.threads,
        memory_limit=node.settings.memory or "auto",
        local_directory=node.settings.scratch,
        dashboard=False,
        dashboard_address=f"{_LOOPBACK}:0",
    ) as worker:
        await worker.finished()
