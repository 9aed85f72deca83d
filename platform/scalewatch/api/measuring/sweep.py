"""A sweep of work that lives in the user's own process, as in a notebook."""

import os
import sys
import tempfile
import threading
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from datetime import timedelta
from functools import partial
from pathlib import Path
from typing import Any

import dask

from scalewatch.api.measuring.request import RunRequest
from scalewatch.api.measuring.run import run
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.arguments import checks_arguments
from scalewatch.domain.config.units import seconds_of
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.series import Mode
from scalewatch.domain.measured.sweep import Progress
from scalewatch.readers.experiment import experiment_from
from scalewatch.reports.plans import progress_text
from scalewatch.runner.embedded import EmbeddedRunner
from scalewatch.runner.recorder import check_client
from scalewatch.store.connection.address import address_of
from scalewatch.store.connection.store import Store

_NAME = "notebook"


@checks_arguments
def sweep(
    work: Any,
    workers: Sequence[int] = (1, 2, 3, 4),
    *,
    repeats: int = 3,
    client: Any = None,
    size: float | None = None,
    mode: Mode = "strong",
    threads: int = 1,
    timeout: str | float | timedelta = "10m",
    db: str | os.PathLike[str] | None = None,
    service: str | None = None,
    experiment: str | None = None,
    version: str | None = None,
    progress: Callable[[Progress], None] | None = None,
) -> VersionFit:
    """Measure a Dask collection, or a function of the trial, at each count of workers, and return the fit.

    It runs on some of `client`'s workers at a time, or else on a local cluster with `threads` per worker.
    The trials are stored only with `db` or `service`. Progress goes to standard error, unless `progress` takes it.
    """
    function = _as_function(work)
    if threading.current_thread() is not threading.main_thread():
        raise InputError("sweep must be called from the main thread, as only there can a trial be timed out.")
    table = {
        "service": _NAME if service is None else service,
        "name": _NAME if experiment is None else experiment,
        "workers": list(workers),
        "repeats": repeats,
        "mode": mode,
        "timeout": seconds_of(timeout, "timeout"),
        "workload": {"function": "__main__:work"},
        "cluster": {"threads": threads, **({} if client is None else {"address": _address_of(client)})},
        **{key: value for key, value in (("size", size), ("version", version)) if value is not None},
    }
    file = experiment_from(table, Path.cwd() / _NAME, "sweep")
    request = RunRequest(file.path, given=file, runner=partial(EmbeddedRunner, function, client))
    with ExitStack() as stack:
        if db is None and service is None:
            db = Path(stack.enter_context(tempfile.TemporaryDirectory()), "sweep.db")
        (fit,) = run(Store(address_of(db)), request, progress or stack.enter_context(_ProgressLine()))
    return fit


def _items_of(work: Any) -> Iterable[Any]:
    if isinstance(work, dict):
        return work.values()
    return work if isinstance(work, list | tuple) else [work]


def _as_function(work: Any) -> Callable[[Any], Any]:
    """A delayed object can be called too, so collections are looked for first."""
    if any(map(dask.is_dask_collection, _items_of(work))):
        return lambda _: work
    if not callable(work):
        raise InputError(f"work must be a Dask collection or a function of the trial, not a {type(work).__name__}.")
    function: Callable[[Any], Any] = work
    return function


def _address_of(client: Any) -> str:
    check_client(client)
    if client.asynchronous or client.status != "running":
        raise InputError("client must be one that is running, and not asynchronous.")
    return str(client.scheduler.address)


class _ProgressLine:
    """One line that is written over, which terminals and notebooks both understand."""

    def __init__(self) -> None:
        self._width = 0

    def __enter__(self) -> Callable[[Progress], None]:
        return self._show

    def __exit__(self, *_: object) -> None:
        print(f"\r{'':{self._width}}\r", end="", file=sys.stderr, flush=True)

    def _show(self, progress: Progress) -> None:
        text = " ".join(progress_text(progress).split())
        self._width = max(self._width, len(text))
        print(f"\r{text:{self._width}}", end="", file=sys.stderr, flush=True)
