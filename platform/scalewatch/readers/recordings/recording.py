"""Reads a recording in whichever format its content shows."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.recording import Recording
from scalewatch.readers.recordings import dask_report, own, spark, task_stream
from scalewatch.readers.recordings.streams import Part, parts_of

_PICKLE_START = b"\x80"
# As Spark's other codecs begin.
_OTHER_PACKING = (b"LZ4Block", b"ZV", b"\x82SNAPPY")


class RecordingReader(Protocol):
    NAME: str

    def recognises(self, parts: Sequence[Part]) -> bool: ...

    def read(self, path: Path, parts: Sequence[Part]) -> Recording: ...


# The first that recognises a file reads it.
READERS: tuple[RecordingReader, ...] = (own, dask_report, spark, task_stream)


def is_recording(path: Path) -> bool:
    """A pipe is not looked into, as that would use up its beginning."""
    if not (path.is_file() or path.is_dir()):
        return False
    parts = parts_of(path)
    return any(reader.recognises(parts) for reader in READERS)


def read_recording(path: Path) -> Recording:
    if path.exists() and not (path.is_file() or path.is_dir()):
        raise InputError(f"{path} is a pipe or a device. Save the recording as a file first.")
    parts = parts_of(path)
    for reader in READERS:
        if reader.recognises(parts):
            return reader.read(path, parts)
    head = parts[0].head() if len(parts) == 1 else b""
    if head.startswith(_OTHER_PACKING):
        raise spark.packed_otherwise(path)
    if head.startswith(_PICKLE_START):
        raise InputError(
            f"{path} is a pickle, which is never opened. Save the task stream with json.dump(default=str)."
        )
    *others, last = (reader.NAME for reader in READERS)
    raise InputError(f"{path} is not {', '.join(others)} or {last}, or else its beginning is damaged.")
