"""A trial whose workload and hooks are commands."""

import os
import resource
from dataclasses import replace
from typing import Any

import dask

from ..cluster import node
from ..common.processes import Processes, output_of
from ..messages.readings import CommandEnded, CommandOutcome
from ..messages.replies import Readings, TrialReport
from ..messages.requests import RunTrial
from ..messages.settings import Hook
from ..worker import meters
from ..worker.session import run_command
from .measurement import DriverContext, Measurement
from .trial import Trial


class CommandMeasurement(Measurement):
    """A plain command runs on one worker. A Dask script runs beside the driver, as the cluster's client."""

    # A command is ended at its timeout where it runs, which leaves the cluster sound.
    _slack_seconds = 10

    def __init__(self, request: RunTrial, context: DriverContext) -> None:
        super().__init__(request, context)
        self._processes = Processes()
        self._ended_workload: CommandEnded | None = None

    def run(self) -> TrialReport:
        try:
            return super().run()
        finally:
            self._processes.end()

    def _has(self, hook: Hook) -> bool:
        return hook.value in self._request.commands

    def _call(self, hook: Hook, trial: Trial) -> str | None:
        """Only the check's output is a result."""
        seconds = self._time_limit(hook)
        outcome = self._run_command(self._request.commands[hook.value], seconds, lingers=hook is Hook.SETUP)
        if hook is Hook.WORKLOAD and isinstance(outcome, CommandEnded):
            self._ended_workload = outcome
            self._note_ending(hook, outcome.timed_out)
        output = output_of(outcome, seconds)
        return output if hook is Hook.CHECK else None

    def _run_command(self, arguments: list[str], seconds: float, lingers: bool) -> CommandOutcome:
        if self._request.is_dask_script:
            return self._processes.run(arguments, os.curdir, self._script_variables(), seconds, lingers)
        (outcome,) = self._control.on_workers(
            self._report.workers, run_command, arguments=arguments, seconds=seconds, lingers=lingers
        ).values()
        return outcome

    def _time_workload(self, trial: Trial) -> None:
        if self._request.is_dask_script:
            self._time_script(trial)
        else:
            self._time_plain_command(trial)
        if ended := self._ended_workload:
            self._report.wall_seconds = ended.seconds
            self._report.output = [ended.stdout, ended.stderr]

    def _time_script(self, trial: Trial) -> None:
        """The script has a process and a client of its own, so the driver's say nothing of it."""
        cpu_before = _children_cpu_seconds()
        super()._time_workload(trial)
        if activity := self._report.activity:
            self._report.activity = replace(
                activity,
                driver_cpu_seconds=_children_cpu_seconds() - cpu_before,
                build_seconds=max((activity.totals.first_graph or 0) - activity.began, 0),
            )

    def _time_plain_command(self, trial: Trial) -> None:
        report = self._report
        with self._own_step():
            before = self._control.on_workers(report.workers, meters.read)
        if report.errors:
            return
        with self._user_step("The command", Hook.WORKLOAD):
            self._call(Hook.WORKLOAD, trial)
            report.readings = Readings(before=before, after=self._control.on_workers(report.workers, meters.read))

    def _script_variables(self) -> dict[str, str]:
        settings = self._cluster.settings
        config: dict[str, Any] = {"array": {"backend": "cupy"}} if settings.on_gpu else {}
        dask.config.set({**node.flat(settings.config), **self._control.guest_config()}, config=config)
        return {
            "DASK_SCHEDULER_ADDRESS": self._control.address,
            "DASK_INTERNAL_INHERIT_CONFIG": dask.config.serialize(config),
        }


def _children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
