"""Reads a file of measurements in whichever format its content shows."""

import json
from pathlib import Path
from typing import get_args

from scalewatch.domain import limits
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.reading import ReadingOptions, ReadResult
from scalewatch.domain.measured.series import Metric, Mode
from scalewatch.readers.collector import Collector
from scalewatch.readers.files import as_text, read_bytes
from scalewatch.readers.tables.delimited import delimited_grid
from scalewatch.readers.tables.rows import read_table
from scalewatch.readers.tools.go_benchmark import RESULT, read_go_benchmark
from scalewatch.readers.tools.google_benchmark import read_google_benchmark
from scalewatch.readers.tools.hyperfine import read_hyperfine
from scalewatch.readers.tools.pytest_benchmark import read_pytest_benchmark

# By a key that only that tool writes at the top.
_JSON_READERS = {"results": read_hyperfine, "context": read_google_benchmark, "benchmarks": read_pytest_benchmark}
_CHOICES = {"metric": get_args(Metric), "mode": get_args(Mode), "decimal": (".", ",")}


def read_measurements(path: Path, options: ReadingOptions) -> ReadResult:
    for name, choices in _CHOICES.items():
        if getattr(options, name) not in (None, *choices):
            raise InputError(f"--{name} must be {' or '.join(map(repr, choices))}, not {getattr(options, name)!r}.")
    collector = Collector(path, options)
    data = read_bytes(path, limits.IMPORT_BYTES)
    if data.startswith(b"PK\x03\x04") or path.suffix.lower() == ".xlsx":
        from scalewatch.readers.tables.workbook import workbook_grid

        return read_table(workbook_grid(data, collector), collector)
    if path.suffix.lower() == ".xls":
        raise collector.refuse("the old xls format is not read. Save it as xlsx or CSV.")
    text = as_text(data, path)
    if not text or text.isspace():
        raise collector.refuse("it is empty.")
    if text[:1000].lstrip().startswith("{") or path.suffix.lower() == ".json":
        return _read_json(text, collector)
    if RESULT.search(text.replace("\r", "\n") if "\n" not in text else text):
        return read_go_benchmark(text, collector)
    del text
    return read_table(delimited_grid(data, collector), collector)


def _read_json(text: str, collector: Collector) -> ReadResult:
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise collector.refuse(f"it is not valid JSON: {error}.") from None
    for key, reader in _JSON_READERS.items():
        if isinstance(document, dict) and key in document:
            return reader(document, collector)
    raise collector.refuse("it is JSON, but not that of hyperfine, Google Benchmark or pytest-benchmark.")
