"""An experiment as orders for its driver, with labels and variables filled in."""

import os
import shlex
import shutil
import sys
import uuid
from collections.abc import Mapping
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
from scalewatch.probe.messages.requests import RunTrial
from scalewatch.probe.messages.settings import Code, Device, Hook, Placement, Resize, Settings
from scalewatch.runner.git.imports import NO_REDIRECTION, Redirection

# The memory that a local worker is taken to need before it holds any data.
_IDLE_WORKER_BYTES = 60_000_000
# After giving way, the cluster must stay idle for longer and longer, up to this.
_LONGEST_QUIET_SECONDS = 60
_TRIAL_ID_LENGTH = 16


class Orders:
    """`label` fills `{version}` in the cluster's keys. `secrets` learn every value that is filled in."""

    def __init__(self, file: ExperimentFile, label: str | None) -> None:
        self._file = file
        self._experiment = file.experiment
        self._label = label
        workload, cluster = self._experiment.workload, self._experiment.cluster
        self.secrets = Secrets(os.environ, workload.pass_env)
        self.secrets.remember_in([cluster.options, cluster.config, workload.params])
        self._params = self.secrets.expand(workload.params, "workload.params")

    def check(self, label: str) -> None:
        """Refuse what could not be filled in, before any time is spent."""
        self.settings()
        self._commands(workers=1, version=label, size=self._experiment.size, trial_id="")
        self.preparation(label)

    def trial(self, planned: PlannedTrial, version: str, size: float | None, budget_seconds: float | None) -> RunTrial:
        experiment = self._experiment
        trial_id = uuid.uuid4().hex[:_TRIAL_ID_LENGTH]
        if experiment.mode == "weak":
            size = int_if_whole((size or 1) * planned.workers)
        earlier_attempts = planned.attempt - 1
        return RunTrial(
            id=trial_id,
            workers=planned.workers,
            dask_workers=experiment.dask_workers(planned.workers),
            version=version,
            size=size,
            params=self._params,
            commands=self._commands(planned.workers, version, size, trial_id),
            is_dask_script=experiment.workload.dask,
            is_warm_up=planned.kind == TrialKind.WARM_UP,
            timeout=experiment.timeout,
            budget_seconds=budget_seconds,
            quiet_seconds=min(2**earlier_attempts - 1, _LONGEST_QUIET_SECONDS),
            task_limit=limits.TASKS_PER_TRIAL,
        )

    def settings(self, redirection: Redirection = NO_REDIRECTION) -> Settings:
        """Without `scratch`, which comes with the driver."""
        workload, cluster = self._experiment.workload, self._experiment.cluster
        checkout = self._file.checkout
        settings = Settings(
            experiment=str(self._file.folder / self._file.path.name),
            scratch="",
            code=self._code(redirection),
            shunned=str(checkout.working_tree) if checkout else None,
            command_words=[
                self._file.located_word(word) for command in workload.commands.values() for word in shlex.split(command)
            ],
            variables=self.secrets.passed,
            # A commit's label is its own, whatever is installed.
            package=None if checkout else self._experiment.version.package,
            config=self.secrets.expand(cluster.config, "cluster.config"),
            address=self._filled(cluster.address, "cluster.address"),
            manager=cluster.manager,
            # Managers put their options into job scripts.
            options=self._filled(cluster.options, "cluster.options", for_shell=True),
            threads=cluster.threads,
            memory=cluster.memory,
            device=Device(cluster.device),
            workers_per_gpu=cluster.workers_per_gpu,
            placement=Placement(cluster.placement),
            resize=Resize(cluster.resize),
            wait=cluster.wait,
            allow_mixed_hardware=cluster.allow_mixed_hardware,
        )
        # The driver is not told of it, but it must be refused along with the cluster's other keys.
        self._named_python()
        return settings

    def preparation(self, label: str) -> list[str]:
        """The arguments of `cluster.prepare`. Empty where there is none."""
        command = self._experiment.cluster.prepare
        return self._arguments(command, {"version": label}, "cluster.prepare") if command else []

    def python(self) -> Path:
        """Not resolved, since a virtual environment's interpreter is a link."""
        if not (named := self._named_python()):
            return Path(sys.executable)
        # A commit may have built its own. Else today's is used.
        folders = (self._file.folder, self._file.path.parent)
        places = [str(folder / Path(named).expanduser()) for folder in folders] if "/" in named else [named]
        program = next(filter(None, map(shutil.which, places)), None)
        if not program:
            shown = self.secrets.clean(named)
            raise InputError(f"{self._file}: cluster.python names {shown}, which is no program. Build it first.")
        return Path(program)

    def check_memory(self) -> None:
        workers = self._experiment.dask_workers(self._experiment.workers[-1])
        memory_bytes = psutil.virtual_memory().total
        if self._experiment.cluster.is_local and workers * _IDLE_WORKER_BYTES > memory_bytes:
            raise InputError(
                f"{self._file.path}: {workers:,} local workers do not fit this machine's {memory_bytes / 1e9:.0f} GB "
                f"of memory, even when idle. Keep workers below {memory_bytes // _IDLE_WORKER_BYTES:,}."
            )

    def _code(self, redirection: Redirection) -> Code:
        file, workload = self._file, self._experiment.workload
        functions = {}
        for hook, function in workload.functions.items():
            source, _, name = function.rpartition(":")
            functions[hook] = f"{file.located(source)}:{name}" if source in workload.function_files else function
        return Code(
            folder=str(file.folder),
            functions=functions,
            include=[*map(file.located, workload.include), *map(str, redirection.modules)],
            roots=list(map(str, redirection.roots)),
        )

    def _arguments(self, command: str, values: Mapping[str, object], key: str) -> list[str]:
        return list(map(self._file.located_word, placeholders.arguments(command, values, self.secrets, key)))

    def _named_python(self) -> str | None:
        named: str | None = self._filled(self._experiment.cluster.python, "cluster.python")
        return named

    def _filled(self, value: Any, key: str, for_shell: bool = False) -> Any:
        return placeholders.filled(value, {"version": self._label}, self.secrets, key, for_shell)

    def _commands(self, workers: int, version: str, size: float | None, trial_id: str) -> dict[str, list[str]]:
        values = {"workers": workers, "size": size or 1, "version": version, "trial": trial_id}
        commands = {}
        for hook, command in self._experiment.workload.commands.items():
            key = "workload.command" if hook == Hook.WORKLOAD else f"workload.{hook}"
            commands[hook] = self._arguments(command, values, key)
        return commands
