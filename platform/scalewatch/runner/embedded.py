"""A runner whose driver is this very process."""

import os
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

from scalewatch.domain.config.experiment import ExperimentFile
from scalewatch.probe.driver.embedded import EmbeddedDriver
from scalewatch.probe.messages.replies import StepNotice
from scalewatch.probe.messages.requests import Load, Reply, Request
from scalewatch.runner.git.imports import Redirection
from scalewatch.runner.process import Driver, keep_pulsing, worker_variables
from scalewatch.runner.runner import Runner


class EmbeddedRunner(Runner):
    """Runs `work` in place of the experiment's function; on the cluster of `client`, if there is one."""

    def __init__(
        self,
        work: Callable[[Any], Any],
        client: Any,
        file: ExperimentFile,
        label: str | None,
        note: Callable[[str], None],
    ) -> None:
        super().__init__(file, label, note)
        self._work = work
        self._client = client

    def _new_driver(self, python: Path, redirected: Redirection) -> Driver:
        return _Embedded(self._work, self._client, self._note)


class _Embedded:
    def __init__(self, work: Callable[[Any], Any], client: Any, note: Callable[[str], None]) -> None:
        self._note = note
        self._undo = ExitStack()
        self.scratch = self._undo.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        closing = threading.Event()
        self._undo.callback(closing.set)
        keep_pulsing(self.scratch, closing)
        self._driver = EmbeddedDriver(work, client, self._announce)
        self._undo.callback(self._driver.close)

    def ask(self, request: Request[Reply], step: StepNotice) -> Reply:
        return cast(Reply, self._driver.answer(_with_own_imports(request)))

    def close(self) -> None:
        self._undo.close()

    def _announce(self, step: StepNotice) -> None:
        if step.shown:
            self._note(step.name)


def _with_own_imports(request: object) -> object:
    """A local cluster's processes must find what this one can import, and get a driver's variables."""
    if not isinstance(request, Load):
        return request
    search_path = os.pathsep.join(str(Path(entry).absolute()) for entry in sys.path)
    variables = {**worker_variables(dict(os.environ)), "PYTHONPATH": search_path}
    return Load(replace(request.settings, node_variables=variables))
