"""What a row's labels say of its sweep."""

import json
import math
import re
from collections.abc import Mapping
from typing import Any

from scalewatch.domain.config.names import checked_name, checked_reason
from scalewatch.domain.config.units import bytes_of, parse_moment
from scalewatch.domain.errors import InputError
from scalewatch.readers.collector import Trials, split_size
from scalewatch.readers.tables.columns import Values
from scalewatch.readers.tables.numbers import AmbiguousError, number
from scalewatch.readers.vocabulary import folded

_PER_WORKER = re.compile(r"\s*(?:/|\bper[ _-])(?:worker|thread|core|cpu|node|process|rank|gpu|client)\b", re.IGNORECASE)


def describe(cells: Mapping[str, str], groups: Mapping[str, str], values: Values, mark: str) -> Trials:
    """`cells` are by the fixed names of their columns, and `groups` by header."""
    params, size = split_size(groups)
    if text := cells.get("size"):
        size = _size(text, mark)
        params |= {} if size else {"size": checked_name(text, "size")}
    mode = folded(cells.get("mode", "")).removesuffix(" scaling")
    if mode not in ("", "strong", "weak"):
        params["mode"] = checked_name(cells["mode"], "mode")
    revision = cells.get("revision") or "1"
    if not (revision.isascii() and revision.isdigit() and len(revision) < 10):
        # Such as a commit's hash.
        params["revision"], revision = checked_name(revision, "revision"), "1"
    unit = (values.unit or cells.get("unit") or "1/s") if values.metric == "throughput" else "s"
    return Trials(
        metric=values.metric,
        unit=(_PER_WORKER.sub("", unit).strip() or "1/s") if values.per_worker else unit,
        params={**_params(cells.get("params")), **params},
        labels={
            name: checked_name(cells[name], name)
            for name in ("service", "experiment", "version", "environment")
            if cells.get(name)
        },
        mode="weak" if mode == "weak" else None,
        size=size,
        revision=int(revision),
        released=parse_moment(cells["released"], "released") if cells.get("released") else None,
        candidate=folded(cells.get("candidate", "")) in ("true", "1"),
        measured_at=parse_moment(cells["measured_at"], "measured_at") if cells.get("measured_at") else None,
        sweep=cells.get("sweep", ""),
        excluded=checked_reason(cells["excluded"]) if cells.get("excluded") else None,
    )


def _size(text: str, mark: str) -> float | None:
    try:
        size = number(text, mark)
        size = bytes_of(text, "size") if size is None and text.lower().endswith("b") else size
    except (AmbiguousError, InputError):
        return None
    return size if size and size > 0 and math.isfinite(size) else None


def _params(text: str | None) -> dict[str, Any]:
    try:
        params = json.loads(text or "{}")
        json.dumps(params, allow_nan=False, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        params = None
    if not isinstance(params, dict):
        raise InputError("params must be a JSON object.")
    return params
