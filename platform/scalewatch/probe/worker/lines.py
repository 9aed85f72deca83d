"""Finds the lines of the user's code that a worker's tasks run.

It samples what Dask's profiler does: the stacks of the threads that run tasks. Dask's own profile cannot be used, as
it counts by function and keeps only the line of a function's first sample.
"""

import functools
import random
import sys
import threading
import time
from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import islice
from types import FunctionType, MethodType, ModuleType
from typing import Any

from dask._task_spec import DataNode, Task
from distributed import Worker

from ..common.own_code import OwnCode
from ..messages.readings import CodeLine, GroupLines, LineSamples

# Drawn anew each time, so that the samples cannot fall into step with tasks of one length.
_PAUSE_SECONDS = (0.02, 0.06)
# Bounds the search of a task for a function, which may pass through its data.
_MOST_OBJECTS = 2000
_MOST_ITEMS = 100


class TaskLines:
    """`original_path` gives the driver's path of a file that was shipped."""

    def __init__(self, worker: Worker, own_code: OwnCode, original_path: Callable[[str], str]) -> None:
        self._worker = worker
        self._own_code = own_code
        self._original_path = original_path
        self._ended = threading.Event()
        self._lock = threading.Lock()
        self.first_tasks: dict[str, Any] = {}
        """By group. They are searched only once the clock has stopped."""
        # By group and line.
        self._samples: dict[tuple[str, CodeLine], LineSamples] = {}

    def begin(self) -> None:
        self._ended = threading.Event()
        threading.Thread(target=self._keep_sampling, args=(self._ended,), name="scalewatch-lines", daemon=True).start()

    def end(self) -> None:
        self._ended.set()
        self.first_tasks.clear()

    def take(self) -> dict[str, GroupLines]:
        """By group, what was seen since the last call."""
        with self._lock:
            samples, self._samples = self._samples, {}
        first_tasks, self.first_tasks = self.first_tasks, {}
        samples_by_group = defaultdict(list)
        for (group, line), seen in samples.items():
            samples_by_group[group].append(replace(seen, line=self._as_for_driver(line)))
        lines = {}
        for group, task in list(first_tasks.items()):
            function = self._own_function(task)
            lines[group] = GroupLines(function and self._as_for_driver(function), samples_by_group[group])
        return lines

    def _keep_sampling(self, ended: threading.Event) -> None:
        pauses = random.Random()
        last_sample = time.perf_counter()
        while not ended.wait(pauses.uniform(*_PAUSE_SECONDS)):
            now = time.perf_counter()
            # A call that holds the interpreter delays the sample, which then stands for all of that time.
            self._sample(now - last_sample)
            last_sample = now

    def _sample(self, seconds: float) -> None:
        if not (running := self._worker.active_threads.copy()):
            return
        # Without this thread's own frame, which would make a cycle that keeps the tasks' data alive.
        frames = {thread: frame for thread, frame in sys._current_frames().items() if thread in running}
        for thread, key in running.items():
            state = self._worker.state.tasks.get(key)
            if state and (line := self._own_code.innermost_line(frames.get(thread))):
                with self._lock:
                    seen = self._samples.setdefault((state.prefix, line), LineSamples(line))
                    seen.samples += 1
                    seen.seconds += seconds

    def _own_function(self, task: Any) -> CodeLine | None:
        """The least deep one. Collections wrap the user's functions in their own, and fuse tasks into others."""
        waiting = deque([task])
        for _ in range(_MOST_OBJECTS):
            if not waiting:
                break
            part = waiting.popleft()
            is_undecorated = type(part) is FunctionType and not hasattr(part, "__wrapped__")
            if is_undecorated and (line := self._own_code.definition(part)):
                return line
            waiting.extend(islice(_parts(part), _MOST_ITEMS))
        return None

    def _as_for_driver(self, line: CodeLine) -> CodeLine:
        return replace(line, path=self._original_path(line.path))


def _parts(value: Any) -> Iterable[Any]:
    """Those that may be a function or hold one. No code of the user's is run to find them."""
    kind = type(value)
    if issubclass(kind, Task):
        return [value.func, *value.args[:_MOST_ITEMS], *value.kwargs.values()]
    if issubclass(kind, DataNode):
        return [value.value]
    if issubclass(kind, functools.partial):
        return [value.func, *value.args, *value.keywords.values()]
    if kind is MethodType:
        return [value.__func__]
    if kind is dict:
        return list(islice(value.values(), _MOST_ITEMS))
    if kind in (list, tuple):
        return islice(value, _MOST_ITEMS)
    if kind is FunctionType:
        return [*vars(value).values(), *_enclosed(value)]
    if callable(value) and not issubclass(kind, (type, ModuleType)):
        return [kind.__call__, *_attributes(value)]
    return ()


def _enclosed(function: FunctionType) -> Iterable[Any]:
    for cell in function.__closure__ or ():
        try:
            yield cell.cell_contents
        except ValueError:
            continue  # The variable has no value yet.


def _attributes(value: Any) -> Iterable[Any]:
    try:
        return dict.values(object.__getattribute__(value, "__dict__"))
    except (AttributeError, TypeError):
        return ()
