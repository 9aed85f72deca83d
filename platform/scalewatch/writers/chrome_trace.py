"""A trace as Chrome trace JSON, which Perfetto opens."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from scalewatch.domain.answers.explanation import Explanation
from scalewatch.domain.errors import InputError
from scalewatch.writers.json_list import json_list_pieces

_MICROSECONDS_PER_SECOND = 1e6
# The format's phases, which are its kinds of event.
_METADATA, _COMPLETE, _ASYNC_BEGIN, _ASYNC_END = "M", "X", "b", "e"


def write_chrome_trace(explanations: list[Explanation], path: Path) -> None:
    """The trial at the largest count, with a process for each worker."""
    traced = [explanation for explanation in explanations if explanation.largest]
    if not traced:
        raise InputError("--trace needs task rows, and there are none. Measure the version with `scalewatch run`.")
    if len(traced) > 1:
        raise InputError(
            f"--trace needs one series with task rows, and there are {len(traced)}. Narrow it with --series."
        )
    try:
        with path.open("w", encoding="utf-8") as file:
            file.write('{"traceEvents": ')
            file.writelines(json_list_pieces(_events(traced[0])))
            file.write("}\n")
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None


def _events(explanation: Explanation) -> Iterator[dict[str, Any]]:
    trial, on_critical_path = explanation.largest, explanation.on_critical_path
    assert trial is not None
    assert trial.trace.tasks is not None
    assert on_critical_path is not None
    tasks = trial.trace.tasks
    for worker in range(trial.workers):
        yield {"ph": _METADATA, "name": "process_name", "pid": worker + 1, "args": {"name": f"worker {worker}"}}
    for task, key in enumerate(tasks.keys):
        thread = {"pid": int(tasks.worker[task]) + 1, "tid": int(tasks.thread[task]) + 1}
        start, stop = _microseconds(tasks.start[task]), _microseconds(tasks.stop[task])
        yield {
            "ph": _COMPLETE,
            "cat": "compute",
            "name": trial.trace.groups[tasks.group[task]].name,
            "ts": start,
            "dur": stop - start,
            **thread,
            "args": {
                "key": key,
                "output_bytes": int(tasks.output_bytes[task]),
                "critical_path": bool(on_critical_path[task]),
            },
        }
        if not math.isnan(tasks.transfer_start[task]):
            # Transfers overlap, which only asynchronous events may.
            transfer = {"cat": "transfer", "name": "transfer", "id": task}
            yield {"ph": _ASYNC_BEGIN, **transfer, "ts": _microseconds(tasks.transfer_start[task]), **thread}
            yield {"ph": _ASYNC_END, **transfer, "ts": _microseconds(tasks.transfer_stop[task]), **thread}


def _microseconds(seconds: float) -> float:
    return float(seconds) * _MICROSECONDS_PER_SECOND
