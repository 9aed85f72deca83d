"""Records every task that finishes during a trial.

Dask's own task stream keeps only the last 100,000 tasks and has no dependencies. The hook runs for
every task, so it only notes the report. Reports become plain numbers in flat arrays a batch at a
time, which costs far less, as the code and its tables are then in the CPU's cache.
"""

import json
import math
import time
from array import array
from typing import Any, Final

from distributed import Scheduler, SchedulerPlugin

from ..wire import KEY_LENGTH
from ..worker.task_timers import METADATA

_BATCH = 64
_NOT_READ = (math.nan,) * 3
_PENDING: Final = ("waiting", "queued", "processing", "no-worker")


class Capture(SchedulerPlugin):
    name = "scalewatch-capture"

    def __init__(self, scheduler: Scheduler) -> None:
        self.scheduler = scheduler
        self.stuck = 0
        self.recording = False
        self._clear(0)

    def _clear(self, limit: int) -> None:
        self.room = limit
        self.finished: list[tuple[Any, ...]] = []
        self.rows = array("d")
        self.dependencies = array("i")
        self.keys: list[Any] = []
        self.numbers: dict[Any, int] = {}
        # By name: its number, then the totals in the order of `domain.trace.Group`.
        self.groups: dict[str, list[float]] = {}
        self.workers: dict[str, tuple[int, dict[int, int]]] = {}
        self.submitted: dict[Any, float] = {}
        self.first_graph: float | None = None
        self.first_start, self.last_stop = math.inf, -math.inf
        self.fault: str | None = None
        self.errors: list[str] = []

    def now(self) -> float:
        return time.time()

    def pending(self) -> int:
        groups = self.scheduler.task_groups.values()
        return max(sum(group.states[state] for group in groups for state in _PENDING) - self.stuck, 0)

    def ignore_pending(self) -> None:
        """On an idle cluster, what is pending are other users' tasks that no worker can take."""
        self.stuck = 0
        self.stuck = self.pending()

    def begin(self, limit: int) -> None:
        self._clear(limit)
        self.recording = True
        self.cpu = time.process_time()

    def end(self) -> dict[str, Any]:
        """The totals. Workers and groups are listed in the order of their numbers."""
        cpu = time.process_time() - self.cpu
        self.recording = False
        self._flush()
        return {
            "scheduler_cpu": cpu,
            "groups": [[name, *totals[1:]] for name, totals in self.groups.items()],
            "workers": list(self.workers),
            "first_graph": self.first_graph,
            "first_start": self.first_start if self.groups else None,
            "last_stop": self.last_stop if self.groups else None,
            "unfinished": self.pending(),
            "fault": self.fault,
            "errors": self.errors,
        }

    def take(self) -> dict[str, bytes]:
        """The task rows, as `wire.TASK_COLUMNS` lists them, or nothing where there were more than the limit."""
        arrays = {}
        if self.room >= 0:
            keys = json.dumps([str(key)[:KEY_LENGTH] for key in self.keys]).encode()
            arrays = {"rows": self.rows.tobytes(), "dependencies": self.dependencies.tobytes(), "keys": keys}
        self._clear(0)
        return arrays

    def update_graph(self, scheduler: Scheduler, *, tasks: list[Any], **_: Any) -> None:
        if self.recording:
            now = time.time()
            self.first_graph = self.first_graph or now
            for key in tasks:
                self.submitted.setdefault(key, now)

    def transition(self, key: Any, start: str, finish: str, *_: Any, **report: Any) -> None:
        if start == "processing" and (finish == "memory" or finish == "erred") and self.recording:
            # The scheduler clears a task's dependencies when it forgets it.
            task = self.scheduler.tasks[key]
            self.finished.append((task, tuple(task.dependencies), finish == "erred", report))
            if len(self.finished) >= _BATCH:
                self._flush()

    def _flush(self) -> None:
        finished, self.finished = self.finished, []
        try:
            for one in finished:
                self._record(*one)
        except Exception as error:
            # The scheduler would swallow it, and leave a trace with silent gaps.
            self.fault = repr(error)

    def _record(self, task: Any, dependencies: tuple[Any, ...], failed: bool, report: dict[str, Any]) -> None:
        key = task.key
        if failed and not self.errors:
            self.errors = [str(key), report.get("traceback_text") or "", report.get("exception_text") or ""]
        start = stop = transfer_start = transfer_stop = math.nan
        transfer = read = write = 0.0
        for span in report.get("startstops") or ():
            action = span["action"]
            if action == "compute":
                start, stop = span["start"], span["stop"]
            elif action == "transfer":
                transfer += span["stop"] - span["start"]
                # Written so that the initial NaN loses.
                transfer_start = transfer_start if transfer_start < span["start"] else span["start"]
                transfer_stop = transfer_stop if transfer_stop > span["stop"] else span["stop"]
            elif action == "disk-read":
                read += span["stop"] - span["start"]
            elif action == "disk-write":
                write += span["stop"] - span["start"]
        if start != start:
            return  # It never ran: its worker died, or it could not be unpickled.
        size, seconds = report.get("nbytes") or 0, stop - start

        name = task.prefix.name
        group = self.groups.get(name) or self.groups.setdefault(name, [len(self.groups), 0, 0, 0, 0, 0, 0])
        group[1] += 1
        group[2] += seconds
        if seconds > group[3]:
            group[3] = seconds
        group[4] += transfer
        group[5] += read + write
        group[6] += size
        if start < self.first_start:
            self.first_start = start
        if stop > self.last_stop:
            self.last_stop = stop
        address = report["worker"]
        worker, threads = self.workers.get(address) or self.workers.setdefault(address, (len(self.workers), {}))

        self.room -= 1
        if self.room < 0:
            return
        numbers = self.numbers
        # Data from `scatter` or from the setup hook is no task of this trial.
        needs = [numbers[other.key] for other in dependencies if other.key in numbers]
        self.dependencies.fromlist(needs)
        numbers[key] = len(self.keys)
        self.keys.append(key)
        thread = threads.setdefault(report.get("thread") or 0, len(threads))
        inside = (report.get("metadata") or {}).get(METADATA) or _NOT_READ
        times = [self.submitted.pop(key, start), start, stop, transfer_start, transfer_stop, transfer, read, write]
        self.rows.fromlist([group[0], worker, thread, *times, *inside, size, failed, len(needs)])
