"""Reads a file of measurements in whichever format its content shows."""

from pathlib import Path
from typing import get_args

from scalewatch.domain import limits
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.reading import DecimalMark, ReadingOptions, ReadResult
from scalewatch.domain.measured.series import Metric, Mode
from scalewatch.readers.collector import Collector
from scalewatch.readers.files import read_bytes
from scalewatch.readers.reader import MeasurementFile, Reader
from scalewatch.readers.tables import delimited, workbook
from scalewatch.readers.tools import go_benchmark, google_benchmark, hyperfine, pytest_benchmark

_JSON_READERS: tuple[Reader, ...] = (
    hyperfine,
    google_benchmark,  # Before pytest-benchmark, whose key it has too.
    pytest_benchmark,
)
# The first reader that recognises a file reads it.
READERS: tuple[Reader, ...] = (
    workbook,  # Binary formats go first, as the others refuse what is not text.
    *_JSON_READERS,
    go_benchmark,
    delimited,  # Last, as it takes any text that is not JSON.
)

_CHOICES = {"metric": get_args(Metric), "mode": get_args(Mode), "decimal": get_args(DecimalMark)}


def read_measurements(path: Path, options: ReadingOptions) -> ReadResult:
    """The file's sweeps, with an account of how it was read."""
    _check_choices(options)
    file = MeasurementFile(path, read_bytes(path, limits.IMPORT_BYTES))
    collector = Collector(path, options)
    for reader in READERS:
        if reader.recognises(file):
            account = reader.read(file, collector)
            return collector.result(account)
    *tools, last_tool = (reader.NAME for reader in _JSON_READERS)
    raise collector.refuse(f"it is JSON, but not that of {', '.join(tools)} or {last_tool}.")


def _check_choices(options: ReadingOptions) -> None:
    for name, choices in _CHOICES.items():
        given = getattr(options, name)
        if given is not None and given not in choices:
            raise InputError(f"--{name} must be {' or '.join(map(repr, choices))}, not {given!r}.")
