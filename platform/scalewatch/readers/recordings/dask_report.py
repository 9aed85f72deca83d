"""A Dask performance report, or a task stream that was saved as a plot: Bokeh's JSON within a page."""

import base64
import html
import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from scalewatch.domain import limits
from scalewatch.domain.config.units import SECONDS_IN
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.recording import Recording
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.domain.words import duration
from scalewatch.readers.files import as_text
from scalewatch.readers.recordings.streams import Part
from scalewatch.readers.recordings.task_stream import DASKS_LIMIT, Cluster, Span, dropped, recording_of

NAME = "a Dask performance report"

_PAGE_START = re.compile(rb"(\xef\xbb\xbf)?\s*<(!doctype html|html)", re.IGNORECASE)
_DOCUMENT_START = re.compile(r'<script type="application/json"[^<>]*>')
_COLUMNS = ("key", "name", "worker", "worker_thread", "start", "duration", "color", "alpha")
_OTHER_ACTIONS = ("transfer", "disk-read", "disk-write", "deserialize")
_UNITS = {**SECONDS_IN, "hr": 3600, "m": 60, "d": 86_400}
# A report that lasted this many times as long as its tasks, and so much longer, leaves out something that matters.
_LONGER_FACTOR, _LONGER_SECONDS = 1.25, 0.25


def recognises(parts: Sequence[Part]) -> bool:
    return len(parts) == 1 and bool(_PAGE_START.match(parts[0].head()))


def read(path: Path, parts: Sequence[Part]) -> Recording:
    page = as_text(parts[0].read(), path)
    try:
        columns, summary = _stream_and_summary(page)
        spans = list(_spans(columns)) if columns else None
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise InputError(f"{path} begins as a Bokeh page, but is cut off or damaged.") from None
    if spans is None:
        raise InputError(
            f"{path} is a web page without Dask's task stream. Save the report itself, and not a view of it."
        )

    def stated(name: str) -> int:
        match = re.search(rf"<li> {name}: (\d{{1,9}}) </li>", summary)
        return int(match[1]) if match else 0

    warnings = dropped(stated("number of tasks") == DASKS_LIMIT) or list(_uncovered_time(summary, spans))
    cluster = Cluster(min(stated("Workers"), limits.WORKERS), min(stated("Threads"), limits.WORKERS))
    return recording_of(path, spans, NAME if summary else "a plot of Dask's task stream", warnings, cluster)


def _stream_and_summary(page: str) -> tuple[dict[str, Any], str]:
    """Either is empty where the page lacks it."""
    columns: dict[str, Any] = {}
    summary = ""

    def note(item: dict[str, Any]) -> Any:
        nonlocal columns, summary
        # Bokeh 3 spells a dictionary as a list of its entries.
        if item.get("type") == "map":
            item = {str(key): value for key, value in item.get("entries", ())}
        if "worker_thread" in item and "duration" in item:
            columns = item
        if isinstance(text := item.get("text"), str) and "Dask Performance Report" in text:
            summary = text
        return item

    if start := _DOCUMENT_START.search(page):
        json.loads(html.unescape(page[start.end() : page.index("</script>", start.end())]), object_hook=note)
    return columns, summary


def _spans(columns: dict[str, Any]) -> Iterator[Span]:
    """`start` is the middle of a rectangle, in milliseconds. All but computing are drawn pale."""
    for key, name, worker, thread, middle, length, colour, alpha in zip(*map(_column(columns), _COLUMNS), strict=True):
        action = next((each for each in _OTHER_ACTIONS if alpha < 1 and name.startswith(f"{each}-")), "compute")
        start, stop = (middle - length / 2) / 1000, (middle + length / 2) / 1000
        key_text = str(tuple(key)) if isinstance(key, list) else str(key)
        yield Span(key_text, str(name), action, str(worker), str(thread), start, stop, failed=colour == "black")


def _column(columns: dict[str, Any]) -> Any:
    def values(name: str) -> Any:
        column = columns[name]
        if isinstance(column, list):
            return column
        packed = column.get("__ndarray__") or column["array"]
        if isinstance(packed, list):
            return packed
        data = base64.b64decode(packed if isinstance(packed, str) else packed["data"])
        return np.frombuffer(data, dtype=column["dtype"]).tolist()

    return values


def _uncovered_time(summary: str, spans: Sequence[Span]) -> Iterator[CodedWarning]:
    stated = re.search(r"Duration: ([^<]{1,40})</h2>", summary)
    if not (stated and spans):
        return
    parts = re.findall(r"(\d+(?:\.\d+)?) ?([a-z]+)", stated[1])
    seconds = sum(float(number) * _UNITS.get(unit, 0) for number, unit in parts)
    covered = max(span.stop for span in spans) - min(span.start for span in spans)
    if seconds > max(_LONGER_FACTOR * covered, covered + _LONGER_SECONDS):
        message = (
            f"The report lasted {duration(seconds)}, and its tasks cover only {duration(covered)} of that. Either the "
            "driver took the rest, or Dask dropped the earlier tasks."
        )
        yield CodedWarning(WarningCode.PARTIAL_RECORDING, message, "scalewatch.record shows the whole run.")
