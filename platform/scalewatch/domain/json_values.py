"""Records as strict JSON values."""

import dataclasses
import math
from collections.abc import Mapping
from datetime import date
from enum import Enum
from typing import Any

# Field metadata for what a record needs but the public JSON leaves out.
PRIVATE = {"private": True}
# From here on a float no longer holds every whole number.
_EXACT_BELOW = 2**53


def json_value(value: object) -> Any:
    """The value as dictionaries, lists, numbers, text and None."""
    if dataclasses.is_dataclass(value):
        public = (field.name for field in dataclasses.fields(value) if not field.metadata.get("private"))
        return {name: json_value(getattr(value, name)) for name in public}
    if isinstance(value, Mapping):
        return {key: json_value(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [json_value(item) for item in value]
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, float) and not math.isfinite(value):
        return None
    return value


def int_if_whole(number: float) -> float:
    """4.0 as 4, so that a count reads as one and equal numbers are spelt alike."""
    return int(number) if number == int(number) and abs(number) < _EXACT_BELOW else number


def as_list(given: Any) -> list[Any]:
    """An argument that may be None, one value, a sequence or an array, as a list."""
    if hasattr(given, "tolist"):
        given = given.tolist()
    if given is None:
        return []
    return list(given) if isinstance(given, list | tuple | range) else [given]
