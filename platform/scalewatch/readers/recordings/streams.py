"""The bytes of a recording, unpacked as they are read."""

import gzip
import io
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

import zstandard

from scalewatch.domain import limits
from scalewatch.domain.errors import InputError
from scalewatch.readers.files import opened

_BUFFER_BYTES = 1 << 20
_HEAD_BYTES = 4096
_UNPACKERS: dict[bytes, Callable[[Any], Any]] = {
    b"\x1f\x8b": lambda packed: gzip.GzipFile(fileobj=packed),
    b"\x28\xb5\x2f\xfd": lambda packed: zstandard.ZstdDecompressor().stream_reader(packed, read_across_frames=True),
}
DAMAGE = (EOFError, zlib.error, gzip.BadGzipFile, zstandard.ZstdError, zipfile.BadZipFile, RuntimeError)
"""What reading raises where packed data is cut off, spoilt or locked."""


@dataclass(frozen=True)
class Part:
    """A file, on disk or within a zip archive."""

    path: Path
    member: str | None = None

    @property
    def name(self) -> str:
        return Path(self.member or self.path).name

    def head(self) -> bytes:
        """Its first bytes; empty where they cannot be unpacked."""
        try:
            with self.open() as stream:
                return stream.read(_HEAD_BYTES)
        except DAMAGE:
            return b""

    def read(self) -> bytes:
        """All of it, for a format that cannot be read a line at a time."""
        try:
            with self.open() as stream:
                data = stream.read(limits.IMPORT_BYTES + 1)
        except DAMAGE:
            raise InputError(f"{self.path} is cut off or damaged, and cannot be unpacked.") from None
        if len(data) > limits.IMPORT_BYTES:
            raise InputError(f"{self.path} is larger than the limit of {limits.IMPORT_BYTES // 1_000_000} MB.")
        return data

    @contextmanager
    def open(self, unpacked: bool = True) -> Iterator[IO[bytes]]:
        with ExitStack() as stack:
            stream: Any = stack.enter_context(opened(self.path, limits.LOG_BYTES))
            if self.member:
                stream = stack.enter_context(zipfile.ZipFile(stream).open(self.member))
            start = stream.peek(4) if unpacked else b""
            if unpacker := next((each for magic, each in _UNPACKERS.items() if start.startswith(magic)), None):
                stream = io.BufferedReader(_PieceByPiece(unpacker(stream)), _BUFFER_BYTES)
            yield stream


class _PieceByPiece(io.RawIOBase):
    """Hands on what could be unpacked before it raises, so that a log that is cut off loses only its end."""

    def __init__(self, unpacking: Any) -> None:
        self._unpacking = unpacking

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        piece = self._unpacking.read1(len(buffer))
        buffer[: len(piece)] = piece
        return len(piece)


def parts_of(path: Path) -> list[Part]:
    """The file itself, or those of a folder or of a zip archive. Hidden ones, such as checksums, are left out."""
    if path.is_dir():
        parts = [Part(each) for each in sorted(path.iterdir()) if each.is_file()]
    elif path.is_file() and zipfile.is_zipfile(path):
        try:
            with zipfile.ZipFile(path) as archive:
                parts = [Part(path, each.filename) for each in archive.infolist() if not each.is_dir()]
        except DAMAGE:
            raise InputError(f"{path} is a zip archive that is cut off or damaged.") from None
    else:
        return [Part(path)]
    return [part for part in parts if not part.name.startswith(".")]
