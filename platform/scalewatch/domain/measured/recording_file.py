"""The file that `recording.save` writes: a zip archive of a JSON header, the keys, and an array for each column."""

from dataclasses import dataclass
from datetime import datetime

import numpy as np

from scalewatch.domain.measured.recording import Origin
from scalewatch.domain.measured.trace import TASK_ARRAYS
from scalewatch.domain.measured.trial import Usage

FORMAT = 1
"""Raise it with any change to the header or the arrays, and keep reading the earlier ones."""
HEADER, KEYS = "scalewatch-recording.json", "keys.json"
_TYPES = {**{name: kind.dtype for name, kind in TASK_ARRAYS.items()}, "offsets": np.int64, "dependencies": np.int32}
ARRAYS = {name: np.dtype(kind).newbyteorder("<") for name, kind in _TYPES.items()}
"""Each is a file of its name, with nothing but its numbers."""


@dataclass(frozen=True, kw_only=True)
class Header:
    """The fields are those of `Recording`."""

    format: int
    origin: Origin
    account: str
    started_at: datetime | None
    workers: int
    wall: float
    usage: Usage
    is_whole: bool
    groups: tuple[str, ...]
    """Their names."""
