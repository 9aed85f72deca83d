"""The files that paths stand for, and what their names say."""

import mimetypes
import os
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from scalewatch.domain import limits
from scalewatch.domain.errors import InputError
from scalewatch.readers.counts_in_names import CountInName, counts_in_names, lone_numbers
from scalewatch.readers.files import read_bytes, read_stream, too_large
from scalewatch.readers.reader import MeasurementFile

STANDARD_INPUT = Path("-")

_DOCUMENTS = ("readme", "license", "licence", "makefile")
_SCRIPTS = (".sh", ".py", ".ipynb", ".r", ".gp", ".slurm", ".sbatch", ".toml", ".yaml", ".yml", ".pdf", ".html", ".err")
# The parts of a name that tell repeats apart: their numbers, dates and job ids.
_OF_A_REPEAT = re.compile(
    r"(?<![a-z])(?:run|rep|repeat|trial|try|round|attempt|slurm|job)[_-]?\d+|\d{4}-\d\d-\d\d(?:T[\d:-]*\d\d(?=\D))?",
    re.IGNORECASE,
)
_VERSION = re.compile(r"v\d+(?:\.\d+)*|\d+(?:\.\d+)+")


class Naming(NamedTuple):
    """What a file's name says, beside those of the others."""

    name: str
    """Without what marks a repeat."""
    in_name: CountInName | None
    version: str | None
    """Where every file is named as one."""


def listed_files(paths: Sequence[Path]) -> tuple[list[Path], list[Path]]:
    """The files to read, and those of folders that cannot be results. The limits are checked before any is read."""
    if not paths:
        raise InputError("Give a file, a folder, or - for standard input.")
    files: dict[str, Path] = {}
    left_out, total_bytes = [], 0
    for path in paths:
        is_folder = path != STANDARD_INPUT and path.is_dir()
        for file in _walk(path) if is_folder else [path]:
            if is_folder and not _may_hold_results(file):
                left_out.append(file)
            elif files.setdefault(os.path.realpath(file), file) is file and file.is_file():
                total_bytes += file.stat().st_size
            if len(files) + len(left_out) > limits.IMPORT_FILES:
                raise InputError(f"{path} passes the limit of {limits.IMPORT_FILES:,} files.")
            if total_bytes > limits.IMPORT_BYTES:
                raise too_large(path, limits.IMPORT_BYTES)
    if not files:
        raise InputError(f"{paths[0]} holds no files of measurements.")
    return list(files.values()), left_out


def _walk(folder: Path) -> Iterator[Path]:
    """Hidden files and folders are left out, and links to folders are not followed."""

    def refuse(error: OSError) -> None:
        raise InputError(f"Cannot read {error.filename}: {error.strerror}.")

    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__")))
        yield from (Path(parent, name) for name in sorted(names, key=_natural) if not name.startswith((".", "~$")))


def _natural(name: str) -> list[str]:
    return [part.zfill(20) if part.isdecimal() else part for part in re.split(r"(\d+)", name)]


def _may_hold_results(path: Path) -> bool:
    kind = mimetypes.guess_type(path.name)[0] or ""
    is_other = path.stem.lower() in _DOCUMENTS or path.suffix.lower() in _SCRIPTS or kind.startswith("image/")
    return not is_other and path.name not in ("Thumbs.db", "desktop.ini") and path.is_file() and path.stat().st_size > 0


def loaded(paths: Sequence[Path]) -> Iterator[MeasurementFile]:
    """One at a time. Pipes state no size, so the limit is checked again."""
    total_bytes = 0
    for path in paths:
        if path == STANDARD_INPUT:
            file = MeasurementFile(Path("stdin"), read_stream(sys.stdin.buffer, Path("stdin"), limits.IMPORT_BYTES))
        else:
            file = MeasurementFile(path, read_bytes(path, limits.IMPORT_BYTES))
        total_bytes += len(file.data)
        if total_bytes > limits.IMPORT_BYTES:
            raise too_large(file.path, limits.IMPORT_BYTES)
        yield file


def common_folder(paths: Sequence[Path]) -> Path:
    return Path(os.path.commonpath([path.absolute().parent for path in paths]))


def namings(files: Sequence[Path]) -> list[Naming]:
    """A count needs its word, as in `np4.log`, or else to be the one number that varies, and not as 1, 2, 3 do."""
    folder = common_folder(files)
    names = [_OF_A_REPEAT.sub("*", _without_suffix(file.absolute().relative_to(folder))) for file in files]
    if len(files) == 1:
        return [Naming(names[0], None, None)]
    counts = counts_in_names(names)
    for lone in lone_numbers(name for name in names if name not in counts):
        numbers = sorted(int(each.workers) for each in lone.values())
        if numbers[0] > 0 and numbers[-1] - numbers[0] >= len(numbers) and numbers[0] <= 2:
            counts |= lone
    are_versions = all(map(_VERSION.fullmatch, names))
    return [Naming(name, None if are_versions else counts.get(name), name if are_versions else None) for name in names]


def _without_suffix(path: Path) -> str:
    """`out.4` keeps its number."""
    return (path if re.search(r"\d", path.suffix) else path.with_suffix("")).as_posix()
