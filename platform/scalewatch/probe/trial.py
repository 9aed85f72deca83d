"""One trial: the hooks, the timed call and its readings."""

import copy
import gc
import operator
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from types import SimpleNamespace
from typing import Any

from distributed import Client, futures_of

from . import meters
from .client import TimedClient
from .code import Function
from .computing import Returned, compute
from .control import Control, wait_until
from .failures import Aborted, Alarm, Stopped, own_traceback, stop_deferred
from .results import summarise
from .wire import Message

_SETTLE_SECONDS = 5
# For the probe's own steps, which a short `timeout` must not cut off.
_OWN_STEP_SECONDS = 300
_LEFT_RUNNING = (
    "The workload returned, but left tasks running that did not end. Return their futures, or wait for them."
)


class Trial(SimpleNamespace):
    """What a workload and its hooks get."""

    @property
    def xp(self) -> Any:
        import numpy

        return numpy

    def __reduce__(self) -> tuple[Any, ...]:
        """A task may close over the trial, though the client cannot go with it."""
        return type(self), (), {name: value for name, value in vars(self).items() if name != "client"}


class Measurement:
    """Runs one request. `announce` tells the runner of each step, so that it can end one that hangs."""

    def __init__(
        self,
        request: Message,
        functions: Mapping[str, Function],
        control: Control,
        alarm: Alarm,
        announce: Callable[[str, float], None],
    ) -> None:
        self._request, self._functions = request, functions
        self._control, self._alarm, self._announce = control, alarm, announce
        self._reply: Message = {"errors": [], "healthy": True}
        self._arrays: dict[str, bytes] = {}

    def run(self) -> tuple[Message, dict[str, bytes]]:
        """With `only_teardown`, the request cleans up after a driver that died."""
        request = self._request
        with self._own_step():
            self._reply["chosen"] = self._control.confinement("confine", request.get("count", request["workers"]))
            # A client of its own lets go of all that the workload still holds when it closes.
            client: Client = TimedClient(self._control.address)  # type: ignore[no-untyped-call]
        if self._reply["errors"]:
            return self._reply, self._arrays
        fields = {name: request[name] for name in ("workers", "size", "version", "id")}
        trial = Trial(client=client, params=copy.deepcopy(request["params"]), data=None, result=None, **fields)
        try:
            if not request.get("only_teardown"):
                self._measure(trial)
        finally:
            if "teardown" in self._functions:
                with stop_deferred(), self._step("The teardown hook"):
                    compute(client, self._functions["teardown"](trial))
        if self._reply["healthy"]:
            with self._own_step():
                client.close()
                if request.get("warm_up"):
                    self._control.share_imports()
                # Tasks that a sound trial left running may take as long as the trial could.
                seconds = _SETTLE_SECONDS if self._reply["errors"] else min(request["timeout"], _OWN_STEP_SECONDS / 2)
                if not self._control.emptied(seconds):
                    self._reply["healthy"] = False
                    self._reply["errors"] = self._reply["errors"] or [_LEFT_RUNNING]
        return self._reply, self._arrays

    def _measure(self, trial: Trial) -> None:
        if "setup" in self._functions:
            with self._step("The setup hook"):
                trial.data = self._functions["setup"](trial)
                # What the hook persisted must be ready before the clock starts. The ping follows its graphs.
                trial.client.submit(int, pure=False).result()
                wait_until(lambda: not self._control.capture("pending"))
                for future in futures_of(trial.data):
                    if future.exception():
                        future.result()
        if not self._reply["errors"]:
            self._timed(trial)
        if not self._reply["errors"]:
            check = self._functions.get("check")
            with self._step("The check hook" if check else "Summarising the result"):
                self._reply["result"] = summarise(compute(trial.client, check(trial)) if check else trial.result)

    def _timed(self, trial: Trial) -> None:
        control, reply, client = self._control, self._reply, trial.client
        with self._own_step():
            gc.collect()
            offset = control.clock_offset()
            before = control.on_workers(meters.read)
            control.capture("begin", self._request["task_limit"])
        if reply["errors"]:
            return
        client.reset()
        called = None
        with self._step("The workload"):
            began, clocks = time.time(), _clocks()
            stopped = None
            try:
                result = self._functions["function"](trial)
                called, at_return = time.time(), _clocks()
                returned = Returned(result)
                returned.compute(client)
                stopped = _clocks() if returned.has_work else at_return
            finally:
                reply["wall"], reply["driver_cpu"] = map(operator.sub, stopped or _clocks(), clocks)
            trial.result = returned.value()
        if not reply["healthy"]:
            return
        with self._own_step():
            capture = control.capture("end")
            after = control.on_workers(meters.read, since=began)
            self._arrays = control.capture("take")
            built = min(moment for moment in (client.first_graph, called, began + reply["wall"]) if moment)
            reply.update(capture=capture, before=before, after=after, began=began + offset, build=built - began)
            fetched = [moment and moment - began for moment in (client.first_fetch, client.last_fetch)]
            reply.update(fetches=client.fetches, fetched=fetched)

    def _own_step(self) -> Any:
        return self._step("Controlling the cluster", own=True)

    @contextmanager
    def _step(self, name: str, own: bool = False) -> Iterator[None]:
        """Runs its block within a time limit, and records its failure."""
        seconds = _OWN_STEP_SECONDS if own else self._request["timeout"]
        self._announce(name, seconds)
        try:
            with self._alarm.after(seconds, f"did not finish within the timeout of {seconds:g} s"):
                yield
        except Stopped:
            raise
        except Aborted as error:
            self._reply["healthy"] = False
            lines = [f"{name} {error}.", own_traceback(error)]
            with suppress(Exception):
                lines.append(self._control.running_task())
            self._reply["errors"].append("\n".join(filter(None, lines)))
        except BaseException as error:
            self._reply["healthy"] &= not own
            self._reply["errors"].append(f"{name} raised:\n{own_traceback(error)}")


def _clocks() -> tuple[float, float]:
    return time.perf_counter(), time.process_time()
