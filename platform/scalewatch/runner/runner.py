"""Opens an experiment, and measures a version of it at a worker count."""

import os
import shlex
import subprocess
import uuid
from datetime import UTC, datetime
from typing import Self

import psutil

from scalewatch.domain import limits
from scalewatch.domain.errors import InputError, RunError, suggest
from scalewatch.domain.experiment import ExperimentFile
from scalewatch.domain.names import checked_name
from scalewatch.domain.plain import whole
from scalewatch.domain.secrets import Secrets
from scalewatch.domain.sweep import Hardware, StartedCluster
from scalewatch.domain.trial import Result, Slot, Trial
from scalewatch.probe.wire import Message
from scalewatch.runner import guard, replies
from scalewatch.runner.process import DriverLostError, DriverProcess

_IDLE_WORKER_BYTES = 60_000_000
_LEAST_START_SECONDS = 120
_LONGEST_ERROR = 20_000


class Runner:
    """Entering checks the user's code in a driver, and starts no cluster.

    A trial that leaves the cluster in doubt ends it. `running` is then false until the next `start`.
    """

    def __init__(self, file: ExperimentFile) -> None:
        self._file, self._experiment = file, file.experiment
        self._secrets = Secrets(os.environ, self._experiment.workload.pass_env)
        self._params = self._secrets.expand(self._experiment.workload.params, "workload.params")
        self._config = self._secrets.expand(self._experiment.cluster.config, "cluster.config")
        self._driver: DriverProcess | None = None
        self._package_version: str | None = None
        self.running = False

    def __enter__(self) -> Self:
        most, memory = self._experiment.workers[-1], psutil.virtual_memory().total
        if most * _IDLE_WORKER_BYTES > memory:
            raise InputError(
                f"{self._file.path}: {most:,} local workers do not fit this machine's {memory / 1e9:.0f} GB of "
                f"memory, even when idle. Keep workers below {memory // _IDLE_WORKER_BYTES:,}."
            )
        try:
            self._load()
        except BaseException:
            self.close()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.running = False
        if self._driver:
            self._driver.close()
            self._driver = None

    def version(self) -> str:
        """The label that the experiment's `version` key gives."""
        source = self._experiment.version
        label = self._printed(source.command) if source.command else source.label or self._package_version
        return checked_name(label or "", "version")

    def start(self, workers: int | None = None) -> StartedCluster:
        """Start the largest count once; each trial is then confined to its share."""
        workers = workers or self._experiment.workers[-1]
        seconds = max(self._experiment.timeout, _LEAST_START_SECONDS + 5 * workers)
        try:
            driver = self._driver or self._load()
            reply, _ = driver.ask({"do": "start", "workers": workers}, "starting it", seconds)
        except (DriverLostError, InputError) as error:
            reply = {"error": str(error)}
        if "error" in reply:
            self.close()
            raise RunError(f"The cluster did not start: {self._clean(reply['error'])}")
        self.running = True
        return StartedCluster(Hardware(**reply["hardware"]), reply["libraries"], reply["seconds"])

    def measure(self, slot: Slot, version: str, size: float | None) -> Trial:
        assert self._driver is not None
        if self._experiment.mode == "weak":
            size = whole((size or 1) * slot.workers)
        request: Message = {
            "do": "measure",
            "id": uuid.uuid4().hex[:16],
            "workers": slot.workers,
            "version": version,
            "size": size,
            "warm_up": slot.kind == "warm-up",
            "params": self._params,
            "timeout": self._experiment.timeout,
            "task_limit": limits.TASKS_PER_TRIAL,
        }
        started_at = datetime.now(UTC)
        try:
            reply, arrays = self._driver.ask(request, "Controlling the cluster", _LEAST_START_SECONDS)
        except DriverLostError as lost:
            self.close()
            errors = [str(lost), *([] if "teardown" in lost.step else self._late_teardown(request))]
            reply, arrays = {"errors": errors, "healthy": False}, {}
        if not reply["healthy"]:
            self.close()
        traced = "capture" in reply
        errors = [*reply["errors"], *(replies.trace_faults(reply) if traced else [])]
        if traced and not errors and not self._experiment.workload.allow_task_errors:
            errors += replies.task_errors(reply)
        result = reply.get("result")
        return Trial(
            id=request["id"],
            slot=slot,
            started_at=started_at,
            wall=reply.get("wall"),
            value=None if errors else reply["wall"],
            error=_shortened(self._clean("\n".join(errors))) if errors else None,
            usage=replies.usage(reply) if traced else None,
            trace=replies.trace(reply, arrays, self._clean) if traced else None,
            result=Result(result["exact"], tuple(map(tuple, result["sums"]))) if result else None,
        )

    def _load(self) -> DriverProcess:
        experiment, workload = self._experiment, self._experiment.workload
        self._driver = driver = DriverProcess(self._file.folder, self._secrets.hide)
        settings = {
            "code": {"folder": str(self._file.folder), "functions": workload.functions, "include": workload.include},
            "config": self._config,
            "threads": experiment.cluster.threads,
            "memory": experiment.cluster.memory,
            "scratch": driver.scratch,
        }
        request = {"do": "load", "settings": settings, "package": experiment.version.package}
        try:
            reply, _ = driver.ask(request, "Importing the workload", max(experiment.timeout, _LEAST_START_SECONDS))
        except DriverLostError as lost:
            reply = {"error": str(lost)}
        if "error" in reply:
            hint = f" {suggest(reply['given'], reply['near'], 'choices')}" if reply.get("near") else ""
            raise InputError(f"{self._file.path}: {self._clean(reply['error'])}{hint}")
        self._package_version = reply["version"]
        return driver

    def _late_teardown(self, request: Message) -> list[str]:
        """Run the hook in a new driver, where `trial.data` is None. Gives its errors."""
        if not self._experiment.workload.teardown:
            return []
        try:
            self.start(workers=1)
            assert self._driver is not None
            request = {**request, "only_teardown": True, "count": 1}
            errors: list[str] = self._driver.ask(request, "The teardown hook", _LEAST_START_SECONDS)[0]["errors"]
        except (DriverLostError, RunError) as error:
            return [str(error)]
        return errors

    def _printed(self, command: str) -> str:
        assert self._driver is not None
        where = f"{self._file.path}: version.command"
        try:
            done = subprocess.run(
                shlex.split(command),
                cwd=self._file.folder,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                errors="replace",
                # The mark has the guard end whatever the command leaves behind.
                env={**os.environ, guard.MARK: self._driver.scratch},
                timeout=self._experiment.timeout,
            )
        except (OSError, ValueError) as error:
            raise InputError(f"{where} cannot be run: {error}. Mend it, or give --version.") from None
        except subprocess.TimeoutExpired:
            raise InputError(f"{where} did not finish within the timeout. Mend it, or give --version.") from None
        if done.returncode or len(done.stdout.strip().splitlines()) != 1:
            cause = f"exited with {done.returncode}" if done.returncode else "must print exactly one line"
            said = self._clean(done.stderr.strip()[-500:])
            raise InputError(f"{where} {cause}{f' ({said})' if said else ''}. Mend it, or give --version.")
        return done.stdout

    def _clean(self, text: str, cut: bool = False) -> str:
        """Without secrets, and without the characters that a database refuses."""
        return self._secrets.hide(text, cut).encode(errors="replace").decode().replace("\0", "?")


def _shortened(text: str) -> str:
    half = _LONGEST_ERROR // 2
    return text if len(text) <= _LONGEST_ERROR else f"{text[:half]}\n[...]\n{text[-half:]}"
