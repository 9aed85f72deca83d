"""One trial: the hooks, the timed call and its readings."""

import copy
import gc
import importlib
import math
import operator
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from types import SimpleNamespace
from typing import Any

from distributed import Client, futures_of

from ..cluster.cluster import Announce, Cluster
from ..cluster.control import EvictedError, wait_until
from ..common.code import Function
from ..common.failures import Aborted, Alarm, ClusterError, StepError, Stopped, own_traceback, stop_deferred
from ..wire import Message
from ..worker import meters
from .client import TimedClient
from .computing import Returned, compute
from .results import summarise

_SETTLE_SECONDS = 5
# For the probe's own steps, which a short `timeout` must not cut off.
_OWN_STEP_SECONDS = 300
_LEFT_RUNNING = (
    "The workload returned, but left tasks running that did not end. Return their futures, or wait for them."
)
_REUSED = (
    "Another client already held the result of the task {}, so the trial was spared that work. "
    "Give the workload's tasks keys of their own, as with a seed from trial.id."
)


class Trial(SimpleNamespace):
    """What a workload and its hooks get."""

    @property
    def xp(self) -> Any:
        return importlib.import_module("cupy" if self.device == "gpu" else "numpy")

    def __reduce__(self) -> tuple[Any, ...]:
        """A task may close over the trial, though neither the client nor this class can go with it."""
        fields = {name: value for name, value in vars(self).items() if name != "client"}
        with suppress(ImportError):
            fields["xp"] = self.xp
        return SimpleNamespace, (), fields


class Measurement:
    """Runs one request. Each step is announced, so that the runner can end one that hangs."""

    slack = 0

    def __init__(
        self, request: Message, functions: Mapping[str, Function], cluster: Cluster, alarm: Alarm, announce: Announce
    ) -> None:
        self._request, self._functions = request, functions
        self._cluster, self._control, self._alarm, self._announce = cluster, cluster.control, alarm, announce
        self._reply: Message = {"errors": [], "healthy": True}
        self._arrays: dict[str, bytes] = {}

    def run(self) -> tuple[Message, dict[str, bytes]]:
        """With `only_teardown`, the request cleans up after a driver that died."""
        request, reply = self._request, self._reply
        try:
            reply["chosen"] = self._chosen = self._cluster.take(request["id"], request["count"], request["quiet"])
        except EvictedError as error:
            return {"errors": [], "healthy": False, "discarded": str(error)}, {}
        except ClusterError as error:
            return {"errors": [str(error)], "healthy": False, "unavailable": True}, {}
        except Exception as error:
            return {"errors": [f"Taking the workers raised:\n{own_traceback(error)}"], "healthy": False}, {}
        began = time.perf_counter()
        with self._own_step():
            # A client of its own lets go of all that the workload still holds when it closes.
            client: Client = TimedClient(self._control.address, security=self._control.security)  # type: ignore[no-untyped-call]
            self._cluster.verify(client, self._chosen)
        if reply["errors"]:
            self._conclude()
            return {**reply, "healthy": False}, self._arrays
        fields = {name: request[name] for name in ("workers", "size", "version", "id")}
        trial = Trial(client=client, params=copy.deepcopy(request["params"]), data=None, result=None, **fields)
        trial.device = self._cluster.settings["device"]
        try:
            if not request.get("only_teardown"):
                self._measure(trial)
        finally:
            if "teardown" in self._hooks():
                with stop_deferred(), self._step("The teardown hook"):
                    compute(client, self._call("teardown", trial))
        if reply["healthy"]:
            with self._own_step():
                client.close()
                self._clear()
        reply["held"] = time.perf_counter() - began
        return reply, self._arrays

    def _hooks(self) -> set[str]:
        return {*self._functions, *self._request["commands"]}

    def _call(self, key: str, trial: Trial) -> Any:
        return self._functions[key](trial)

    def _clear(self) -> None:
        """Leave no result and no running task, so that nothing can be reused."""
        control, reply = self._control, self._reply
        if self._request.get("warm_up") and "discarded" not in reply:
            control.share_imports(self._chosen)
        control.ask("forget")
        control.ask("release")
        if control.shared:
            # What still runs there may be another client's by now. The next trial waits for it all the same.
            return
        # Tasks that a sound trial left running may take as long as the trial could.
        seconds = _SETTLE_SECONDS if reply["errors"] else min(self._request["timeout"], _OWN_STEP_SECONDS / 2)
        if not wait_until(lambda: not control.ask("forget") and not control.executing(self._chosen), seconds):
            reply["healthy"] = False
            reply["errors"] = reply["errors"] or [_LEFT_RUNNING]

    def _measure(self, trial: Trial) -> None:
        if "setup" in self._hooks():
            with self._step("The setup hook"):
                trial.data = self._call("setup", trial)
                # What the hook persisted must be ready before the clock starts. The ping follows its graphs.
                trial.client.submit(int, pure=False).result()
                wait_until(lambda: not self._control.ask("capture.pending"))
                for future in futures_of(trial.data):
                    if future.exception():
                        future.result()
        if not self._reply["errors"]:
            self._timed(trial)
        self._conclude()
        if not self._reply["errors"] and "discarded" not in self._reply:
            check = "check" in self._hooks()
            with self._step("The check hook" if check else "Summarising the result"):
                result = compute(trial.client, self._call("check", trial)) if check else trial.result
                self._reply["result"] = summarise(result)

    def _conclude(self) -> None:
        """Only the scheduler knows for sure whether the trial had the cluster to itself."""
        reply = self._reply
        self._cluster.deafen()
        try:
            verdict = self._control.ask("measured", seconds=_SETTLE_SECONDS if reply["errors"] else _OWN_STEP_SECONDS)
        except EvictedError as error:
            reply.update(errors=[], healthy=False, discarded=str(error))
        except Exception as error:
            reply.update(healthy=False, errors=reply["errors"] or [f"The scheduler no longer answers: {error!r}"])
        else:
            if client := verdict["displaced_by"]:
                reply.update(errors=[], healthy=True, discarded=f"Another client submitted work ({client}).")
            elif key := verdict["reused"]:
                reply["errors"].append(_REUSED.format(key))

    def _timed(self, trial: Trial) -> None:
        control, reply, client = self._control, self._reply, trial.client
        with self._own_step():
            gc.collect()
            offset = control.clock_offset()
            before = control.on_workers(self._chosen, meters.read)
            control.ask("capture.begin", self._request["task_limit"])
        if reply["errors"]:
            return
        client.reset()
        called = None
        with self._step("The workload", timed=True):
            began, clocks = time.time(), _clocks()
            stopped = None
            try:
                result = self._call("function", trial)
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
            capture = control.ask("capture.end")
            after = control.on_workers(self._chosen, meters.read, since=began)
            self._arrays = control.ask("capture.take")
            built = min(moment for moment in (client.first_graph, called, began + reply["wall"]) if moment)
            reply.update(capture=capture, before=before, after=after, began=began + offset, build=built - began)
            fetched = [moment and moment - began for moment in (client.first_fetch, client.last_fetch)]
            reply.update(fetches=client.fetches, fetched=fetched)

    def _limit(self, timed: bool) -> float:
        """The budget may leave the workload less than its timeout."""
        return float(min(self._request["timeout"], (timed and self._request["allowed"]) or math.inf))

    def _own_step(self) -> Any:
        return self._step("Controlling the cluster", own=True)

    @contextmanager
    def _step(self, name: str, own: bool = False, timed: bool = False) -> Iterator[None]:
        """Runs its block within a time limit, and records its failure."""
        seconds = _OWN_STEP_SECONDS if own else self._limit(timed) + self.slack
        self._announce(name, seconds)
        try:
            with self._alarm.after(seconds, f"did not finish within the timeout of {seconds:g} s"):
                self._cluster.heed()
                yield
        except Stopped:
            raise
        except Aborted as error:
            self._reply["healthy"] = False
            self._reply["spent"] = timed and "timeout" in str(error) and self._limit(True) < self._limit(False)
            lines = [f"{name} {error}.", own_traceback(error)]
            with suppress(Exception):
                lines.append("" if self._cluster.displaced else self._control.running_task())
            self._reply["errors"].append("\n".join(filter(None, lines)))
        except (StepError, ClusterError) as error:
            self._reply["healthy"] &= not own
            self._reply["errors"].append(str(error) if own else f"{name} {error}")
        except BaseException as error:
            self._reply["healthy"] &= not own
            self._reply["errors"].append(f"{name} raised:\n{own_traceback(error)}")


def _clocks() -> tuple[float, float]:
    return time.perf_counter(), time.process_time()
