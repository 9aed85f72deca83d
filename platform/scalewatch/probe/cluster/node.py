"""The scheduler or one worker of a local cluster, each a process of its own on loopback."""

import asyncio
import json
import logging
import os
import sys
from typing import Any

import dask
from distributed import Scheduler, Worker

from ..common import code

_LOOPBACK = "127.0.0.1"


class _LocalWorker(Worker):
    """Shares the scheduler's clock, so Dask's estimate of the difference would only add error."""

    scheduler_delay = property(lambda _: 0.0, lambda _, __: None)


def flat(table: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    """Dotted keys, as a nested table would replace all of Dask's other settings beneath it."""
    dotted = {}
    for name, value in table.items():
        dotted.update(flat(value, f"{prefix}{name}.") if isinstance(value, dict) else {prefix + name: value})
    return dotted


def check_settings(config: dict[str, Any]) -> None:
    """Dask ignores a misspelt setting. Those under `distributed` all have a default, which shows them up."""
    known = flat({"distributed": dask.config.get("distributed")})
    for key in flat(config):
        dashed = key.replace("_", "-")
        siblings = [name for name in known if name.rpartition(".")[0] == dashed.rpartition(".")[0]]
        if siblings and dashed not in siblings and not key.rpartition(".")[0].endswith("environ"):
            raise code.UnusableError(f"cluster.config: Dask has no setting {key!r}.", key, siblings)


def configure(config: dict[str, Any]) -> None:
    """Apply Dask's settings, and silence its logs: failures are reported in the workload's terms."""
    dask.config.set(flat(config))
    for logger in ("distributed", "tornado", "tornado.application", "asyncio", "bokeh"):
        logging.getLogger(logger).setLevel(logging.CRITICAL + 1)


def main(role: str) -> None:
    settings = json.load(sys.stdin)
    configure(settings["config"])
    code.add_roots(**settings["code"])
    code.load(settings["code"]["folder"], settings["code"]["functions"])
    asyncio.run(_scheduler(settings) if role == "scheduler" else _worker(settings))


async def _scheduler(settings: dict[str, Any]) -> None:
    async with Scheduler(host=_LOOPBACK, port=0, dashboard=False, dashboard_address=f"{_LOOPBACK}:0") as scheduler:
        os.write(settings["address_pipe"], f"{scheduler.address}\n".encode())
        await scheduler.finished()


async def _worker(settings: dict[str, Any]) -> None:
    async with _LocalWorker(
        settings["address"],
        name=settings["name"],
        host=_LOOPBACK,
        nthreads=settings["threads"],
        memory_limit=settings["memory"] or "auto",
        local_directory=settings["scratch"],
        dashboard=False,
        dashboard_address=f"{_LOOPBACK}:0",
    ) as worker:
        await worker.finished()
