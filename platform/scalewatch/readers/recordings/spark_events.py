"""The events of a Spark log that matter here, read a line at a time."""

import json
import re
from array import array
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import IO, Any

from scalewatch.domain import limits
from scalewatch.domain.errors import InputError

TASK_FIELDS = ("id", "stage", "executor", "start", "stop", "cpu_seconds", "gc_seconds", "output_bytes", "failed")

_EVENT = re.compile(rb'\s*\{\s*"Event"\s*:\s*"([^"]+)"')
# Most of a task's line are these, of which none is needed.
_METRICS_FROM, _METRICS_UNTIL = b',"Accumulables":[', b'"Task Metrics":'
_NUMBER_OF_TASK = re.compile(rb'"Task ID"\s*:\s*(\d+)')
_LAUNCH = re.compile(rb'"Launch Time"\s*:\s*(\d+)')
_LONGEST_LINE = 256_000_000


@dataclass
class Stage:
    """One attempt at it."""

    id: int
    name: str = ""
    parents: list[int] = field(default_factory=list)
    submitted: float | None = None


class SparkEvents:
    """Moments are seconds since the epoch. Nothing of the environment is kept but one number, as it holds secrets."""

    def __init__(self, path: object) -> None:
        self._path = path
        self._bytes_read = 0
        self.version = ""
        self.name = ""
        self.began: float | None = None
        self.ended: float | None = None
        self.last_moment = 0.0
        self.cpus_per_task = 1
        self.has_failed_last_job = False
        self.unreadable_lines = 0
        self.stages: list[Stage] = []
        self._stage_numbers: dict[tuple[int, int], int] = {}
        self.executor_numbers: dict[str, int] = {}
        self.executor_changes: list[tuple[float, int, int]] = []
        """When each executor came or went, its number, and its cores from then on."""
        self.tasks = array("d")
        """The `TASK_FIELDS` of each, one task after the other."""
        self.running: set[int] = set()
        self._handlers: dict[bytes, Callable[[Any], None]] = {
            b"SparkListenerLogStart": self._log_start,
            b"DBCEventLoggingListenerMetadata": self._log_start,
            b"SparkListenerApplicationStart": self._application_start,
            b"SparkListenerApplicationEnd": self._application_end,
            b"SparkListenerEnvironmentUpdate": self._environment,
            b"SparkListenerExecutorAdded": self._executor_added,
            b"SparkListenerExecutorRemoved": self._executor_removed,
            b"SparkListenerStageSubmitted": self._stage_submitted,
            b"SparkListenerJobEnd": self._job_end,
            b"SparkListenerTaskEnd": self._task_end,
        }

    def read(self, stream: IO[bytes]) -> None:
        while line := stream.readline(_LONGEST_LINE):
            self._bytes_read += len(line)
            if self._bytes_read > limits.LOG_BYTES or len(line) == _LONGEST_LINE:
                limit = f"{limits.LOG_BYTES // 10**9} GB, or {_LONGEST_LINE // 10**6} MB in one line"
                raise InputError(f"Unpacked, {self._path} is larger than the limit of {limit}.")
            try:
                self._take(line)
            except (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError):
                self.unreadable_lines += 1

    def _take(self, line: bytes) -> None:
        event = _EVENT.match(line)
        if not event:
            # Another program may have written the keys in another order.
            if line.strip() and (handler := self._handlers.get((parsed := json.loads(line))["Event"].encode())):
                handler(parsed)
        elif event[1] == b"SparkListenerTaskStart":
            self._task_start(line)
        elif handler := self._handlers.get(event[1]):
            handler(json.loads(_without_accumulators(line) if handler == self._task_end else line))

    def _log_start(self, event: Any) -> None:
        self.version = str(event["Spark Version"])

    def _application_start(self, event: Any) -> None:
        if self.began is not None:
            raise InputError(f"{self._path} holds more than one application. Name the log of one.")
        self.name, self.began = str(event["App Name"]), self._moment(event["Timestamp"])

    def _application_end(self, event: Any) -> None:
        self.ended = self._moment(event["Timestamp"])

    def _environment(self, event: Any) -> None:
        self.cpus_per_task = max(int(dict(event["Spark Properties"]).get("spark.task.cpus", 1)), 1)

    def _executor_added(self, event: Any) -> None:
        cores = min(max(int(event["Executor Info"]["Total Cores"]), 1), limits.THREADS)
        self.executor_changes.append((self._moment(event["Timestamp"]), self._executor(event), cores))

    def _executor_removed(self, event: Any) -> None:
        self.executor_changes.append((self._moment(event["Timestamp"]), self._executor(event), 0))

    def _stage_submitted(self, event: Any) -> None:
        info = event["Stage Info"]
        stage = self.stages[self._stage(info)]
        stage.name, stage.parents = str(info["Stage Name"]), list(map(int, info.get("Parent IDs", ())))
        if "Submission Time" in info:
            stage.submitted = self._moment(info["Submission Time"])

    def _job_end(self, event: Any) -> None:
        self._moment(event["Completion Time"])
        # Adaptive plans cancel the jobs that they turn out not to need.
        result = event["Job Result"]
        was_cancelled = "cancelled" in str(result.get("Exception", {}).get("Message", ""))
        self.has_failed_last_job = result["Result"] != "JobSucceeded" and not was_cancelled

    def _task_start(self, line: bytes) -> None:
        number, launch = _NUMBER_OF_TASK.search(line), _LAUNCH.search(line)
        if not (number and launch):
            raise ValueError
        self.running.add(int(number[1]))
        self._moment(int(launch[1]))

    def _task_end(self, event: Any) -> None:
        info, metrics, reason = event["Task Info"], event.get("Task Metrics") or {}, event["Task End Reason"]["Reason"]
        # This tells of a task that had ended well, and whose output was lost with its executor.
        if reason == "Resubmitted":
            return
        if len(self.tasks) >= limits.TASKS_PER_TRIAL * len(TASK_FIELDS):
            raise InputError(f"{self._path} has more than the limit of {limits.TASKS_PER_TRIAL:,} tasks.")
        start = info["Launch Time"] / 1000
        row = [
            info["Task ID"],
            self._stage(event),
            self._executor(info),
            start,
            max(self._moment(info["Finish Time"]), start),
            metrics.get("Executor CPU Time", 0) / 1e9,
            metrics.get("JVM GC Time", 0) / 1000,
            metrics.get("Shuffle Write Metrics", {}).get("Shuffle Bytes Written", 0),
            reason != "Success",
        ]
        self.tasks.fromlist(row)
        self.running.discard(info["Task ID"])

    def _moment(self, milliseconds: float) -> float:
        seconds = milliseconds / 1000
        self.last_moment = max(self.last_moment, seconds)
        return seconds

    def _stage(self, named: Any) -> int:
        key = int(named["Stage ID"]), int(named.get("Stage Attempt ID", 0))
        if key not in self._stage_numbers:
            self._stage_numbers[key] = len(self.stages)
            self.stages.append(Stage(key[0]))
        return self._stage_numbers[key]

    def _executor(self, named: Any) -> int:
        return self.executor_numbers.setdefault(str(named["Executor ID"]), len(self.executor_numbers))


def _without_accumulators(line: bytes) -> bytes:
    """They are the last entry of the task's own record. Within a text, these quotes would be escaped."""
    start = line.find(_METRICS_FROM)
    until = line.find(_METRICS_UNTIL, start) if start >= 0 else -1
    return line if until < 0 else b"%s},%s" % (line[:start], line[until:])
