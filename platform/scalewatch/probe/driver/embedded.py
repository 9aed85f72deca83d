"""A driver within the user's own process, for work that exists only there. It leaves that process as it found it."""

import logging
import os
import signal
import warnings
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import replace
from typing import Any

import dask
from distributed import Client, as_completed

from ..cluster import node
from ..cluster.cluster import Cluster
from ..cluster.local import QUIET_CONFIG
from ..common import compatibility
from ..common.by_value import probe_by_value
from ..common.failures import Stopped
from ..messages.replies import Loaded, Refusal, StepNotice
from ..messages.requests import Load
from ..messages.settings import Hook
from .client import TimedClient
from .loading import LoadedExperiment
from .main import Driver


class _BorrowedCluster(Cluster):
    """That of the user's client, whose own tasks count as the trial's and whose results are left alone."""

    client: Client

    def _start(self) -> tuple[str, Any]:
        assert self.settings.address is not None
        return self.settings.address, self.client.security

    def _claim(self) -> None:
        super()._claim()
        self.control.session.admit_host(self.client.id)


class EmbeddedDriver(Driver):
    def __init__(self, work: Callable[[Any], Any], client: Client | None, announce: Callable[[StepNotice], None]):
        self._work = work
        self._client = client
        self._undo = ExitStack()
        self._remember_process()
        super().__init__(announce)

    def answer(self, request: object) -> object:
        try:
            return super().answer(request)
        except Stopped:
            raise KeyboardInterrupt from None

    def close(self) -> None:
        with self._undo:
            for client in list(Client._instances):
                if isinstance(client, TimedClient) and client.status == "running":
                    with suppress(Exception):
                        client.close()  # type: ignore[no-untyped-call]
            super().close()

    def _remember_process(self) -> None:
        undo = self._undo
        undo.enter_context(warnings.catch_warnings())
        undo.enter_context(probe_by_value())
        undo.callback(signal.signal, signal.SIGALRM, signal.getsignal(signal.SIGALRM))
        undo.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, _stop))
        undo.callback(setattr, as_completed, "__next__", as_completed.__next__)
        for logger in map(logging.getLogger, node.SILENCED_LOGS):
            undo.callback(logger.setLevel, logger.level)
        # Entering with today's values is what makes Dask put them back, or remove them.
        keys = (*QUIET_CONFIG, "scheduler-address", "distributed.client.preload")
        undo.enter_context(dask.config.set({key: dask.config.get(key, None) for key in keys}))

    def _load(self, request: Load) -> Loaded | Refusal:
        if compatibility.too_old():
            return Refusal(compatibility.unsupported("it is too old"))
        settings = request.settings
        if settings.is_local:
            settings = replace(settings, config={**QUIET_CONFIG, **settings.config}, parent=os.getpid())
        self._experiment = LoadedExperiment(
            settings=replace(settings, code=replace(settings.code, functions={})),
            functions={Hook.WORKLOAD.value: self._run_work},
            shipment=None,
            package_version=None,
            code_digest="",
            may_read_version=True,
        )
        return Loaded(None, "", may_read_version=True)

    def _new_cluster(self) -> Cluster:
        if self._client is None:
            return super()._new_cluster()
        cluster = _BorrowedCluster(self._experiment.settings, self._alarm, self._announce)
        cluster.client = self._client
        return cluster

    def _run_work(self, trial: Any) -> Any:
        try:
            return self._work(trial)
        except KeyboardInterrupt:
            raise Stopped from None


def _stop(_signal: int, _frame: object) -> None:
    """Unlike KeyboardInterrupt, this is not taken for the workload's own failure."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    raise Stopped
