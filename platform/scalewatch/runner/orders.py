"""An experiment as orders for its driver, with labels and variables filled in."""

import os
import shlex
import shutil
import sys
import uuid
from pathlib import Path
from typing import Any

import psutil

from scalewatch.domain import limits
from scalewatch.domain.config import placeholders
from scalewatch.domain.config.experiment import ExperimentFile
from scalewatch.domain.config.secrets import Secrets
from scalewatch.domain.errors import InputError
from scalewatch.domain.json_values import int_if_whole
from scalewatch.domain.measured.trial import PlannedTrial, TrialKind
from scalewatch.probe.wire import Message

_IDLE_WORKER_BYTES = 60_000_000
_LONGEST_QUIET_SECONDS = 60
_AS_WRITTEN = {"threads", "memory", "device", "workers_per_gpu", "placement", "resize", "wait", "allow_mixed_hardware"}


class Orders:
    """`label` fills `{version}` in the cluster's keys. `secrets` learn every value that is filled in."""

    def __init__(self, file: ExperimentFile, label: str | None) -> None:
        self._file, self._experiment, self._label = file, file.experiment, label
        workload, cluster = self._experiment.workload, self._experiment.cluster
        self.secrets = Secrets(os.environ, workload.pass_env)
        self.secrets.remember_in([cluster.options, cluster.config, workload.params])
        self._params = self.secrets.expand(workload.params, "workload.params")

    def check(self, label: str) -> None:
        """Refuse what could not be filled in, before any time is spent."""
        self.settings()
        self._commands(1, label, self._experiment.size, "")
        self.preparation(label)

    def measure(self, planned: PlannedTrial, version: str, size: float | None, allowed: float | None) -> Message:
        experiment, id = self._experiment, uuid.uuid4().hex[:16]
        if experiment.mode == "weak":
            size = int_if_whole((size or 1) * planned.workers)
        return {
            "do": "measure",
            "id": id,
            "workers": planned.workers,
            "count": experiment.dask_workers(planned.workers),
            "version": version,
            "size": size,
            "warm_up": planned.kind == TrialKind.WARM_UP,
            "params": self._params,
            "commands": self._commands(planned.workers, version, size, id),
            "dask": experiment.workload.dask,
            "timeout": experiment.timeout,
            "allowed": allowed,
            # After giving way, the cluster must stay idle for longer and longer.
            "quiet": min(2 ** (planned.attempt - 1) - 1, _LONGEST_QUIET_SECONDS),
            "task_limit": limits.TASKS_PER_TRIAL,
        }

    def settings(self) -> dict[str, Any]:
        workload, cluster = self._experiment.workload, self._experiment.cluster
        return {
            "experiment": str(self._file.path),
            "code": {"folder": str(self._file.folder), "functions": workload.functions, "include": workload.include},
            "words": [word for command in workload.commands.values() for word in shlex.split(command)],
            "variables": self.secrets.passed,
            "package": self._experiment.version.package,
            "config": self.secrets.expand(cluster.config, "cluster.config"),
            "address": self._filled(cluster.address, "cluster.address"),
            "manager": cluster.manager,
            # Managers put their options into job scripts.
            "options": self._filled(cluster.options, "cluster.options", for_shell=True),
            "python": self._filled(cluster.python, "cluster.python"),
            **cluster.model_dump(include=_AS_WRITTEN),
        }

    def _filled(self, value: Any, key: str, for_shell: bool = False) -> Any:
        return placeholders.filled(value, {"version": self._label}, self.secrets, key, for_shell)

    def _commands(self, workers: int, version: str, size: float | None, id: str) -> dict[str, list[str]]:
        values = {"workers": workers, "size": size or 1, "version": version, "trial": id}
        return {
            key: placeholders.arguments(command, values, self.secrets, f"workload.{key}".replace("function", "command"))
            for key, command in self._experiment.workload.commands.items()
        }

    def preparation(self, label: str) -> list[str]:
        command = self._experiment.cluster.prepare
        return placeholders.arguments(command, {"version": label}, self.secrets, "cluster.prepare") if command else []

    def python(self) -> Path:
        """Not resolved, since a virtual environment's interpreter is a link."""
        if not (given := self.settings()["python"]):
            return Path(sys.executable)
        found = shutil.which(self._file.folder / Path(given).expanduser() if "/" in given else given)
        if not found:
            shown = self.secrets.clean(given)
            raise InputError(f"{self._file.path}: cluster.python names {shown}, which is no program. Build it first.")
        return Path(found)

    def check_memory(self) -> None:
        most, memory = self._experiment.dask_workers(self._experiment.workers[-1]), psutil.virtual_memory().total
        if self._experiment.cluster.is_local and most * _IDLE_WORKER_BYTES > memory:
            raise InputError(
                f"{self._file.path}: {most:,} local workers do not fit this machine's {memory / 1e9:.0f} GB of "
                f"memory, even when idle. Keep workers below {memory // _IDLE_WORKER_BYTES:,}."
            )
