"""What a row's labels say of its sweep."""

import json
import math
import re
from collections.abc import Mapping
from datetime import datetime
from typing import Any, NamedTuple

from scalewatch.domain.config.names import checked_name, checked_reason
from scalewatch.domain.config.units import bytes_of, parse_moment
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.series import MEAN, WORKER, latency_unit, percentile_of
from scalewatch.readers.draft import LABELS, SweepDraft, split_size
from scalewatch.readers.tables.numbers import AmbiguousError, parse_number
from scalewatch.readers.tables.values import ValueColumns
from scalewatch.readers.vocabulary import folded

# A revision or a round with more digits may not fit the database's integers.
MOST_DIGITS = 9

_PER_WORKER = re.compile(r"\s*(?:/|\bper[ _-])(?:worker|thread|core|cpu|node|process|rank|gpu|client)\b", re.IGNORECASE)
_UNNAMED_RATE = "1/s"


class Spelling(NamedTuple):
    """How a table writes its numbers and dates."""

    mark: str
    """The decimal mark."""
    day_first: bool | None
    """Whether a date has its day before its month; None where no date shows it."""


def describe_sweep(
    cells: Mapping[str, str], groups: Mapping[str, str], values: ValueColumns, spelling: Spelling
) -> SweepDraft:
    """`cells` are by the keys of their columns, and `groups` by header.

    A size, mode or revision that cannot be one, such as "large" or a commit's hash, becomes a parameter.
    """
    params, size = split_size(groups)

    if size_text := cells.get("size"):
        size = _size(size_text, spelling.mark)
        if size is None:
            params["size"] = checked_name(size_text, "size")

    mode = folded(cells.get("mode", "")).removesuffix(" scaling")
    if mode not in ("", "strong", "weak"):
        params["mode"] = checked_name(cells["mode"], "mode")

    revision = 1
    if revision_text := cells.get("revision"):
        if revision_text.isascii() and revision_text.isdigit() and len(revision_text) <= MOST_DIGITS:
            revision = int(revision_text)
        else:
            params["revision"] = checked_name(revision_text, "revision")

    return SweepDraft(
        metric=values.metric,
        unit=_stored_unit(values, cells.get("unit")),
        params={**_exported_params(cells.get("params")), **params},
        labels={name: checked_name(cells[name], name) for name in LABELS if cells.get(name)},
        mode="weak" if mode == "weak" else None,
        size=size,
        revision=revision,
        released=_moment(cells, "released", spelling),
        candidate=folded(cells.get("candidate", "")) in ("true", "1"),
        measured_at=_moment(cells, "measured_at", spelling),
        latency_statistic=checked_name(cells["latency_statistic"], "latency")
        if cells.get("latency_statistic")
        else None,
        noun=checked_name(cells.get("noun") or WORKER, "noun"),
        name=cells.get("sweep", ""),
        excluded=checked_reason(cells["excluded"]) if cells.get("excluded") else None,
    )


def _stored_unit(values: ValueColumns, unit_cell: str | None) -> str:
    """Times are stored in seconds, and a throughput as the total."""
    if values.metric == "time":
        return "s"
    if values.metric == "latency":
        return (
            unit_cell if unit_cell and percentile_of("latency", unit_cell) else latency_unit(values.statistic or MEAN)
        )
    unit = values.unit or unit_cell or _UNNAMED_RATE
    if values.per_worker:
        return _PER_WORKER.sub("", unit).strip() or _UNNAMED_RATE
    return unit


def _moment(cells: Mapping[str, str], key: str, spelling: Spelling) -> datetime | None:
    return parse_moment(cells[key], key, day_first=spelling.day_first) if cells.get(key) else None


def _size(text: str, mark: str) -> float | None:
    """A positive number, or bytes as in 4GB. None for anything else."""
    try:
        size = parse_number(text, mark)
        if size is None and text.lower().endswith("b"):
            size = bytes_of(text, "size")
    except (AmbiguousError, InputError):
        return None
    return size if size is not None and 0 < size < math.inf else None


def _exported_params(text: str | None) -> dict[str, Any]:
    try:
        params = json.loads(text or "{}")
        # This fails for what could not be stored, such as NaN.
        json.dumps(params, allow_nan=False, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        params = None
    if not isinstance(params, dict):
        raise InputError("params must be a JSON object.")
    return params
