"""A trace as Chrome trace JSON, which Perfetto opens."""

import json
import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from scalewatch.domain.answers.explanation import Explanation
from scalewatch.domain.errors import InputError


def write_chrome_trace(explanations: list[Explanation], path: Path) -> None:
    """The trial at the largest count, with a process for each worker."""
    traced = [one for one in explanations if one.largest]
    if not traced:
        raise InputError("--trace needs task rows, and there are none. Measure the version with `scalewatch run`.")
    if len(traced) > 1:
        raise InputError(
            f"--trace needs one series with task rows, and there are {len(traced)}. Narrow it with --series."
        )
    try:
        with path.open("w", encoding="utf-8") as file:
            file.write('{"traceEvents": [')
            file.writelines(f"{',' * bool(n)}\n{json.dumps(event)}" for n, event in enumerate(_events(traced[0])))
            file.write("\n]}\n")
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None


def _events(explanation: Explanation) -> Iterator[dict[str, Any]]:
    trial, critical = explanation.largest, explanation.on_critical_path
    assert trial is not None
    assert trial.trace.tasks is not None
    assert critical is not None
    tasks = trial.trace.tasks
    for worker in range(trial.workers):
        yield {"ph": "M", "name": "process_name", "pid": worker + 1, "args": {"name": f"worker {worker}"}}
    for task, key in enumerate(tasks.keys):
        name, pid = trial.trace.groups[tasks.group[task]].name, int(tasks.worker[task]) + 1
        start, stop = float(tasks.start[task]) * 1e6, float(tasks.stop[task]) * 1e6
        details = {"key": key, "output_bytes": int(tasks.output_bytes[task]), "critical_path": bool(critical[task])}
        place = {"pid": pid, "tid": int(tasks.thread[task]) + 1}
        yield {"ph": "X", "cat": "compute", "name": name, "ts": start, "dur": stop - start, **place, "args": details}
        if not math.isnan(tasks.transfer_start[task]):
            # Transfers overlap, which only asynchronous events may.
            for phase, moment in (("b", tasks.transfer_start[task]), ("e", tasks.transfer_stop[task])):
                yield {"ph": phase, "cat": "transfer", "name": "transfer", "id": task, "ts": moment * 1e6, **place}
