"""What a reader of measurements is, and the file that it is given."""

import io
import json
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Protocol

from scalewatch.domain.errors import InputError
from scalewatch.readers.collector import Collector
from scalewatch.readers.files import as_text

# How many characters are searched for the brace that opens JSON.
_OPENING_LENGTH = 1000
_JSON_OPENING = re.compile(r"\s*(?:\[\s*)?\{")
_COLOUR = re.compile(r"\x1b\[[\d;]*m")


@dataclass(frozen=True)
class MeasurementFile:
    """A file's content. Asking for it as text or JSON raises InputError where it cannot be read so."""

    path: Path
    data: bytes

    @property
    def suffix(self) -> str:
        """In lower case, with its dot."""
        return self.path.suffix.lower()

    def text(self) -> str:
        """Decoded on each call, so that a large table is not held in memory twice."""
        text = as_text(self.data, self.path)
        if not text or text.isspace():
            raise InputError(f"{self.path}: it is empty.")
        return text

    @cached_property
    def is_json(self) -> bool:
        """Whether it is meant as JSON, valid or not."""
        return bool(_JSON_OPENING.match(self.text(), 0, _OPENING_LENGTH)) or self.suffix == ".json"

    def plain_text(self) -> str:
        """The text with plain line ends, and without a terminal's colours."""
        return _COLOUR.sub("", io.StringIO(self.text(), newline=None).read())

    @cached_property
    def document(self) -> object:
        """The parsed JSON."""
        try:
            return json.loads(self.text())
        except (ValueError, RecursionError) as error:
            raise InputError(f"{self.path}: it is not valid JSON: {error}.") from None

    def has_json_key(self, key: str) -> bool:
        """Whether it is a JSON object with this key at the top."""
        return self.is_json and isinstance(self.document, dict) and key in self.document


class Reader(Protocol):
    """A format of measurements: a module with these four names, listed in `measurements.READERS`."""

    NAME: str
    """The format, or the tool that writes it, as messages name it."""

    @property
    def FORMATS(self) -> tuple[str, ...]:
        """The values of --format that choose it."""

    def recognises(self, file: MeasurementFile) -> bool:
        """Whether the file is meant to be in this format. If so, no other reader is tried."""

    def read(self, file: MeasurementFile, collector: Collector) -> str:
        """Add the file's trials to the collector, and return an account of what was read as what."""
