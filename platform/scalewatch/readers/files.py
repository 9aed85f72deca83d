"""Opening a user's file."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader
from pathlib import Path
from typing import BinaryIO

from scalewatch.domain.errors import InputError, suggest


def read_bytes(path: Path, limit: int) -> bytes:
    """The file's content, of which no more than the limit is ever read."""
    with opened(path, limit) as file:
        return read_stream(file, path, limit)


def read_stream(stream: BinaryIO, path: Path, limit: int) -> bytes:
    data = stream.read(limit + 1)
    # A pipe states no size.
    if len(data) > limit:
        raise too_large(path, limit)
    return data


@contextmanager
def opened(path: Path, limit: int) -> Iterator[BufferedReader]:
    try:
        file = path.open("rb")
    except FileNotFoundError:
        beside = sorted(other.name for other in path.parent.glob(f"*{path.suffix}") if other.is_file())
        hint = suggest(path.name, beside, "files beside it") if beside else "Check the path."
        raise InputError(f"There is no file {path}. {hint}") from None
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    with file:
        if path.stat().st_size > limit:
            raise too_large(path, limit)
        yield file


def too_large(path: Path, limit: int) -> InputError:
    return InputError(f"{path} is larger than the limit of {limit // 1_000_000:,} MB.")


def as_text(data: bytes, path: Path) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
