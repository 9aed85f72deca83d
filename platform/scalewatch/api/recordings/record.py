"""Recording a production run from the user's own process."""

import os
import warnings
from pathlib import Path
from types import TracebackType
from typing import Any, Self

from numpy.typing import ArrayLike

from scalewatch.api.recordings.explain import explained
from scalewatch.domain.answers.explanation import Explanation
from scalewatch.domain.arguments import checks_arguments
from scalewatch.domain.errors import InputError, RunError
from scalewatch.domain.json_values import as_list
from scalewatch.domain.measured.recording import Recording
from scalewatch.domain.words import counted, duration
from scalewatch.runner.recorder import Recorder, check_client
from scalewatch.writers.recording import write_recording


class LiveRecording:
    """What `record` gives. It can be explained and saved once its block has ended."""

    def __init__(self, client: Any) -> None:
        self._recorder = Recorder(client)
        self._recording: Recording | None = None
        self._problem = "Its block has not ended yet."

    def __enter__(self) -> Self:
        try:
            self._recorder.begin()
        except Exception as error:
            self._fail(error)
        return self

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None) -> None:
        if not self._recorder.is_recording:
            return
        try:
            self._recording = self._recorder.end(has_failed=kind is not None)
        except Exception as own_error:
            self._fail(own_error)

    def __repr__(self) -> str:
        if not (recording := self._recording):
            return f"<No recording. {self._problem}>"
        tasks, workers = counted(recording.usage.tasks, "task"), counted(recording.workers, "worker")
        return f"<A recording of {tasks} on {workers}, {duration(recording.wall)}>"

    @checks_arguments
    def explain(self, at: ArrayLike | None = (), *, cost_per_worker_hour: float | None = None) -> Explanation:
        """Return where the time went, with forecasts for the worker counts in `at`."""
        return explained(self._recorded(), "recording", as_list(at), cost_per_worker_hour)

    @checks_arguments
    def save(self, file: str | os.PathLike[str]) -> None:
        """Write it for `explain --from` and `import`. Where recording failed, this warns and writes nothing."""
        if self._recording:
            write_recording(self._recording, Path(file))
        elif self._recorder.is_recording:
            raise InputError("A recording can be saved only after its block has ended.")
        else:
            _warn(f"{file} was not written. {self._problem}")

    def _recorded(self) -> Recording:
        if not self._recording:
            raise RunError(f"There is no recording. {self._problem}")
        return self._recording

    def _fail(self, error: Exception) -> None:
        cause = str(error) if isinstance(error, RunError) else f"{type(error).__name__} was raised."
        self._problem = f"Recording failed: {cause}"
        _warn(f"{self._problem} The job goes on.")


def record(client: Any) -> LiveRecording:
    """Return a context manager that records the tasks of this Dask client, with their dependencies.

    It changes nothing on the workers. Where recording fails, it warns, and the job goes on.
    """
    check_client(client)
    return LiveRecording(client)


def _warn(text: str) -> None:
    """Also where warnings are errors, the job must go on."""
    with warnings.catch_warnings():
        warnings.simplefilter("always")
        warnings.warn(f"scalewatch: {text}", UserWarning, stacklevel=4)
