"""Dask's task stream, saved as JSON. A performance report holds one too."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.measurements import Floats
from scalewatch.domain.measured.recording import Origin, Recorder, Recording, usage_of
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.domain.words import counted
from scalewatch.readers.files import as_text
from scalewatch.readers.recordings.inference import infer_graph
from scalewatch.readers.recordings.rows import Rows, as_name, check_times, date_of
from scalewatch.readers.recordings.streams import Part

NAME = "a task stream as JSON"
# Dask keeps only so many tasks, unless it is told otherwise.
DASKS_LIMIT = 100_000

_JSON_START = re.compile(rb"(\xef\xbb\xbf)?\s*[\[{]")
_INFERRED = CodedWarning(
    WarningCode.GRAPH_INFERRED,
    "The file has no dependencies. They are inferred from groups that never overlap and from idle threads.",
    "For the true graph, use scalewatch.record.",
)
_SUMMED = {"transfer": "transfer_seconds", "disk-read": "spill_read_seconds", "disk-write": "spill_write_seconds"}


class Span(NamedTuple):
    """Something that a worker did for a task. Moments are in seconds."""

    key: str
    group: str
    action: str
    worker: str
    thread: str
    start: float
    stop: float
    failed: bool = False


class Cluster(NamedTuple):
    """As a report states it, at its end."""

    workers: int = 0
    threads: int = 0
    """Of them all."""


def recognises(parts: Sequence[Part]) -> bool:
    head = parts[0].head() if len(parts) == 1 else b""
    return bool(_JSON_START.match(head)) and b'"startstops"' in head


def read(path: Path, parts: Sequence[Part]) -> Recording:
    text = as_text(parts[0].read(), path).strip()
    try:
        messages = (
            json.loads(text) if text.startswith("[") else list(map(json.loads, filter(str.strip, text.splitlines())))
        )
        spans = [span for message in messages for span in _spans_of(message)]
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise InputError(f"{path} begins as a Dask task stream, but is cut off or damaged.") from None
    return recording_of(path, spans, "a Dask task stream", dropped(len(messages) == DASKS_LIMIT))


def dropped(is_full: bool) -> list[CodedWarning]:
    message = f"It has exactly {DASKS_LIMIT:,} tasks, which is all that Dask keeps, so earlier ones were dropped."
    remedy = "Its times are those of the run's end. Record the whole with scalewatch.record."
    return [CodedWarning(WarningCode.PARTIAL_RECORDING, message, remedy)] if is_full else []


def _spans_of(message: Any) -> Iterator[Span]:
    from dask.utils import key_split

    key = tuple(message["key"]) if isinstance(message["key"], list) else message["key"]
    place = str(message["worker"]), str(message.get("thread"))
    for span in message["startstops"]:
        action, start, stop = (span["action"], span["start"], span["stop"]) if isinstance(span, dict) else span
        failed = message.get("status", "OK") != "OK"
        yield Span(str(key), key_split(key), str(action), *place, float(start), float(stop), failed)


def recording_of(
    path: Path, spans: Sequence[Span], what: str, warnings: Sequence[CodedWarning], stated: Cluster | None = None
) -> Recording:
    """It runs from the first span to the last."""
    computing = [span for span in spans if span.action == "compute"]
    check_times(path, *np.array([(span.start, span.stop) for span in computing]).reshape(-1, 2).T)
    check_times(path, *np.array([(span.start, span.stop) for span in spans]).T)
    began = min(span.start for span in spans)
    wall = max(span.stop for span in spans) - began

    threads_of: dict[str, dict[str, int]] = defaultdict(dict)
    thread_numbers = [(own := threads_of[span.worker]).setdefault(span.thread, len(own)) for span in computing]
    group_names, worker_names = (list(dict.fromkeys(each)) for each in ([span.group for span in computing], threads_of))
    columns = {
        "group": _places([span.group for span in computing], group_names),
        "worker": _places([span.worker for span in computing], worker_names),
        "thread": np.array(thread_numbers, dtype=float),
        "start": np.array([span.start for span in computing]) - began,
        "stop": np.array([span.stop for span in computing]) - began,
        "failed": np.array([span.failed for span in computing], dtype=float),
    }
    columns |= _data_columns(spans, began)
    rows = Rows([as_name(span.key) for span in computing], columns, group_names)
    workers, threads = _size_of_cluster(rows, stated or Cluster())
    infer_graph(rows, workers * threads)
    trace = rows.trace()
    assert trace.tasks is not None
    account = (
        f"{what}: {counted(len(computing), 'task')} on {counted(workers, 'worker')} of {counted(threads, 'thread')}. "
        "It shows neither CPU time, locks and lines of code, nor the time before the first task and after the last"
    )
    return Recording(
        origin=Origin(recorder=Recorder.TASK_STREAM, threads=threads, warnings=(*warnings, _INFERRED)),
        account=account,
        started_at=date_of(began),
        workers=workers,
        wall=wall,
        usage=usage_of(trace.tasks, wall),
        trace=trace,
        is_whole=not warnings,
    )


def _places(names: Iterable[str], distinct: Sequence[str]) -> Floats:
    place_of = {name: place for place, name in enumerate(distinct)}
    return np.array([place_of[name] for name in names], dtype=float)


def _data_columns(spans: Sequence[Span], began: float) -> dict[str, Floats]:
    """A task's transfers and reads are listed before its computing, and its writes after."""
    count = sum(span.action == "compute" for span in spans)
    columns: dict[str, Floats] = {name: np.zeros(count) for name in _SUMMED.values()}
    columns |= {name: np.full(count, np.nan) for name in ("transfer_start", "transfer_stop")}
    task, last_key = 0, None
    for span in spans:
        if span.action == "compute":
            task, last_key = task + 1, span.key
            continue
        own = task - 1 if span.key == last_key else task
        if span.action in _SUMMED and own < count:
            columns[_SUMMED[span.action]][own] += span.stop - span.start
        if span.action == "transfer" and own < count:
            columns["transfer_start"][own] = np.fmin(columns["transfer_start"][own], span.start - began)
            columns["transfer_stop"][own] = np.fmax(columns["transfer_stop"][own], span.stop - began)
    return columns


def _size_of_cluster(rows: Rows, stated: Cluster) -> tuple[int, int]:
    """The most workers that were at work together, or more if stated, and the threads of each."""
    worker, start, stop = (rows.columns[name] for name in ("worker", "start", "stop"))
    order = np.argsort(worker, kind="stable")
    lives, most_at_once = [], []
    for own in np.split(order, np.flatnonzero(np.diff(worker[order])) + 1):
        lives.append((start[own].min(), stop[own].max()))
        most_at_once.append(_most_at_once(start[own], stop[own]))
    together = _most_at_once(*np.array(lives).T)
    # Workers that were replaced never meet. Nor need those of a small job, but those are all still there at its end.
    workers = max(together, stated.workers) if stated.workers else len(lives)
    if stated.workers and stated.threads:
        return workers, max(round(stated.threads / stated.workers), 1)
    threads_seen = Counter(
        owner for owner, _ in set(zip(worker.tolist(), rows.columns["thread"].tolist(), strict=True))
    )
    return workers, min(max(threads_seen.values()), max(most_at_once))


def _most_at_once(start: Floats, stop: Floats) -> int:
    running = np.arange(1, len(start) + 1) - np.searchsorted(np.sort(stop), np.sort(start), side="right")
    return max(int(running.max()), 1)
