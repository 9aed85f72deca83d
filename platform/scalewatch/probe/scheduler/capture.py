"""Records every task that finishes during a trial.

Dask's own task stream keeps only the last 100,000 tasks and has no dependencies. The hook runs for
every task, so it only notes the report. Reports become plain numbers in flat arrays a batch at a
time, which costs far less, as the code and its tables are then in the CPU's cache.
"""

import json
import math
import struct
import time
from array import array
from bisect import bisect_left
from typing import Any, Final

from distributed import Scheduler, SchedulerPlugin

from ..messages.readings import KEY_LENGTH, CaptureTotals, GroupTotals, TaskArrays, TaskError, TaskRow
from ..worker.task_timers import METADATA

_BATCH_TASKS = 64
_ROW_FORMAT = f"{len(TaskRow._fields)}d"
# In place of a worker's timers, which an asynchronous task does not pass through.
_NOT_TIMED = (math.nan, math.nan, math.nan)
_PENDING_STATES: Final = ("waiting", "queued", "processing", "no-worker")


class Capture(SchedulerPlugin):
    name = "scalewatch-capture"

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._ignored_pending = 0
        self._recording = False
        self._clear(0)

    def _clear(self, task_limit: int) -> None:
        # Negative once there are more tasks than the limit.
        self._rows_left = task_limit
        # The arguments of `_record`, for each task of the batch.
        self._batch: list[tuple[Any, ...]] = []
        self._rows = bytearray()
        self._dependencies = array("i")
        self._keys: list[Any] = []
        self._row_numbers: dict[Any, int] = {}
        self._groups: dict[str, GroupTotals] = {}
        # By address: the worker's number, and the numbers of its threads by their ids.
        self._workers: dict[str, tuple[int, dict[int, int]]] = {}
        self._submitted_at: dict[Any, float] = {}
        self._graph_moments: list[float] = []
        self._first_start = math.inf
        self._last_stop = -math.inf
        self._fault: str | None = None
        self._first_error: TaskError | None = None

    def now(self) -> float:
        return time.time()

    def pending(self) -> int:
        """How many of the trial's tasks have not finished."""
        return max(self._all_pending() - self._ignored_pending, 0)

    def ignore_pending(self) -> None:
        """On an idle cluster, what is pending are other users' tasks that no worker can take."""
        self._ignored_pending = max(self._all_pending(), 0)

    def begin(self, task_limit: int) -> None:
        self._clear(task_limit)
        self._recording = True
        self._cpu_at_begin = time.process_time()

    def end(self) -> CaptureTotals:
        cpu_seconds = time.process_time() - self._cpu_at_begin
        self._recording = False
        self._flush()
        return CaptureTotals(
            scheduler_cpu_seconds=cpu_seconds,
            groups=list(self._groups.values()),
            workers=list(self._workers),
            graphs=len(self._graph_moments),
            first_graph=next(iter(self._graph_moments), None),
            first_start=self._first_start if self._groups else None,
            last_stop=self._last_stop if self._groups else None,
            unfinished_tasks=self.pending(),
            fault=self._fault,
            first_error=self._first_error,
        )

    def take(self) -> TaskArrays | None:
        """Gives the task rows and forgets them. None where there were more than the limit."""
        arrays = None
        if self._rows_left >= 0:
            keys = json.dumps([str(key)[:KEY_LENGTH] for key in self._keys]).encode()
            arrays = TaskArrays(keys=keys, rows=bytes(self._rows), dependencies=self._dependencies.tobytes())
        self._clear(0)
        return arrays

    def update_graph(self, scheduler: Scheduler, *, tasks: list[Any], **_: Any) -> None:
        if self._recording:
            now = time.time()
            self._graph_moments.append(now)
            submitted = dict.fromkeys(tasks, now)
            # A task that an earlier graph brought keeps that graph's moment.
            for key in submitted.keys() & self._submitted_at.keys():
                del submitted[key]
            self._submitted_at.update(submitted)

    def transition(self, key: Any, start: str, finish: str, *, stimulus_id: str = "", **report: Any) -> None:  # type: ignore[override]
        """Called five times for each task. With `stimulus_id` named, most calls leave `report` empty."""
        if start == "processing" and (finish == "memory" or finish == "erred") and self._recording:
            # The scheduler clears a task's dependencies when it forgets it.
            task = self._scheduler.tasks[key]
            self._batch.append((task, tuple(task.dependencies), finish == "erred", report))
            if len(self._batch) >= _BATCH_TASKS:
                self._flush()

    def _all_pending(self) -> int:
        groups = self._scheduler.task_groups.values()
        return sum(group.states[state] for group in groups for state in _PENDING_STATES)

    def _flush(self) -> None:
        batch, self._batch = self._batch, []
        try:
            for task, dependencies, failed, report in batch:
                self._record(task, dependencies, failed, report)
        except Exception as error:
            # The scheduler would swallow it, and leave a trace with silent gaps.
            self._fault = repr(error)

    def _record(self, task: Any, dependencies: tuple[Any, ...], failed: bool, report: dict[str, Any]) -> None:
        """One function, since the scheduler pays for every further call with each task."""
        key = task.key
        if failed and not self._first_error:
            traceback, exception = report.get("traceback_text") or "", report.get("exception_text") or ""
            self._first_error = TaskError(str(key), traceback, exception)

        # What the worker did for the task, and when.
        start = stop = transfer_start = transfer_stop = math.nan
        transfer_seconds = read_seconds = write_seconds = 0.0
        for span in report.get("startstops") or ():
            action = span["action"]
            if action == "compute":
                start, stop = span["start"], span["stop"]
            elif action == "transfer":
                transfer_seconds += span["stop"] - span["start"]
                # Written so that the initial NaN loses.
                transfer_start = transfer_start if transfer_start < span["start"] else span["start"]
                transfer_stop = transfer_stop if transfer_stop > span["stop"] else span["stop"]
            elif action == "disk-read":
                read_seconds += span["stop"] - span["start"]
            elif action == "disk-write":
                write_seconds += span["stop"] - span["start"]
        if math.isnan(start):
            return  # It never ran: its worker died, or it could not be unpickled.
        compute_seconds = stop - start
        output_bytes = report.get("nbytes") or 0

        # The totals, which are kept however many tasks there are.
        name = task.prefix.name
        group = self._groups.get(name)
        if group is None:
            submitted = self._submitted_at.get(key)
            graph = None if submitted is None else bisect_left(self._graph_moments, submitted)
            group = self._groups[name] = GroupTotals(number=len(self._groups), name=name, graph=graph)
        group.tasks += 1
        group.compute_seconds += compute_seconds
        if compute_seconds > group.longest_seconds:
            group.longest_seconds = compute_seconds
        group.transfer_seconds += transfer_seconds
        group.spill_seconds += read_seconds + write_seconds
        group.output_bytes += output_bytes
        if start < self._first_start:
            self._first_start = start
        if stop > self._last_stop:
            self._last_stop = stop
        address = report["worker"]
        if address not in self._workers:
            self._workers[address] = (len(self._workers), {})

        # The task's own row.
        self._rows_left -= 1
        if self._rows_left < 0:
            return
        row_numbers = self._row_numbers
        # Data from `scatter` or from the setup hook is no task of this trial.
        dependency_count = 0
        for needed in dependencies:
            if (needed_row := row_numbers.get(needed.key)) is not None:
                self._dependencies.append(needed_row)
                dependency_count += 1
        row_numbers[key] = len(self._keys)
        self._keys.append(key)
        worker_number, thread_numbers = self._workers[address]
        cpu_seconds, lock_seconds, gc_seconds = (report.get("metadata") or {}).get(METADATA) or _NOT_TIMED
        # A `TaskRow`, field by field: this runs once for every task, so it makes no object.
        self._rows += struct.pack(
            _ROW_FORMAT,
            group.number,
            worker_number,
            thread_numbers.setdefault(report.get("thread") or 0, len(thread_numbers)),
            self._submitted_at.pop(key, start),
            start,
            stop,
            transfer_start,
            transfer_stop,
            transfer_seconds,
            read_seconds,
            write_seconds,
            cpu_seconds,
            lock_seconds,
            gc_seconds,
            output_bytes,
            failed,
            dependency_count,
        )
