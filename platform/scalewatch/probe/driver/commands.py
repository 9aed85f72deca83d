"""A trial whose workload and hooks are commands."""

import os
import resource
from typing import Any

import dask

from ..cluster import node
from ..common.failures import StepError
from ..common.processes import Processes, failure
from ..worker import meters
from .trial import Measurement, Trial


class CommandMeasurement(Measurement):
    """A plain command runs on one worker. A Dask script runs beside the driver, as the cluster's client."""

    # A command is ended at its timeout where it runs, which leaves the cluster sound.
    slack = 10

    def run(self) -> Any:
        self._processes = Processes()
        try:
            return super().run()
        finally:
            self._processes.end()

    def _call(self, key: str, trial: Trial) -> Any:
        arguments, seconds = self._request["commands"][key], self._limit(key == "function")
        lingers = key == "setup"
        if self._request["dask"]:
            outcome = self._processes.run(arguments, os.curdir, self._script_variables(), seconds, lingers)
        else:
            (outcome,) = self._control.on_residents(self._chosen, "command", arguments, seconds, lingers).values()
        if key == "function":
            self._outcome = outcome
            self._reply["spent"] = outcome.get("late") and seconds < self._limit(False)
        if cause := failure(outcome, seconds):
            raise StepError(cause)
        return outcome["out"] if key == "check" else None

    def _timed(self, trial: Trial) -> None:
        reply, self._outcome = self._reply, {}
        if self._request["dask"]:
            before = _children_cpu()
            super()._timed(trial)
            if "capture" in reply:
                reply["driver_cpu"] = _children_cpu() - before
                reply["build"] = max((reply["capture"]["first_graph"] or 0) - reply["began"], 0)
        else:
            with self._own_step():
                reply["before"] = self._control.on_workers(self._chosen, meters.read)
            if not reply["errors"]:
                with self._step("The command", timed=True):
                    self._call("function", trial)
                    reply["after"] = self._control.on_workers(self._chosen, meters.read)
        if "seconds" in self._outcome:
            reply.update(wall=self._outcome["seconds"], output=[self._outcome["out"], self._outcome["err"]])

    def _script_variables(self) -> dict[str, str]:
        config: dict[str, Any] = {"array": {"backend": "cupy"}} if self._cluster.settings["device"] == "gpu" else {}
        dask.config.set({**node.flat(self._cluster.settings["config"]), **self._control.guest_config()}, config=config)
        return {
            "DASK_SCHEDULER_ADDRESS": self._control.address,
            "DASK_INTERNAL_INHERIT_CONFIG": dask.config.serialize(config),
        }


def _children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
