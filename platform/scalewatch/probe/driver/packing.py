"""Chooses the files that a cluster needs of the experiment's folder."""

import hashlib
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from ..common.code import UnusableError

_MOST_BYTES = 100_000_000
_SMALL_BYTES = 1_000_000


class Packing:
    """Made once the workload is imported. `roots` are the folders that it was imported from."""

    def __init__(self, experiment: str, roots: Sequence[Path], include: Sequence[str], words: Sequence[str]) -> None:
        self._experiment, self._roots = Path(experiment), [root.resolve() for root in roots]
        folder = self._folder = self._experiment.parent.resolve()
        included = [(folder / entry).resolve() for entry in include]
        # The words of a command may name its script.
        named = [folder / word for word in words if _is_small_file(folder, word)]
        self._needed = sorted({*self._imported(), *(path for path in included if _is_module(path))})
        self._own = sorted({file for path in (*self._needed, *included, *named) for file in _files(path)})

    def digest(self) -> str:
        """Changes with the code. Of a large file, only the size counts."""
        digest = hashlib.sha256()
        for file in self._own:
            size = file.stat().st_size
            digest.update(f"{file.name} {size} ".encode(errors="replace"))
            digest.update(file.read_bytes() if size < _SMALL_BYTES else b"")
        return digest.hexdigest()[:16]

    def shipment(self) -> dict[str, Any]:
        """The arguments of a `Shipment`. Neighbours go along, as a task may import them later."""
        files = {*self._own, *(file for root in self._roots for file in root.glob("*.py") if file.is_file())}
        if (size := sum(file.stat().st_size for file in files)) > _MOST_BYTES:
            raise UnusableError(
                f"The workload and workload.include hold {size / 1e6:.0f} MB, past the limit of "
                f"{_MOST_BYTES // 10**6} MB for what is sent to a cluster. Install the rest there."
            )
        top = Path(os.path.commonpath([self._folder, *self._roots, *files]))
        seen = self._experiment.stat()
        return {
            "files": {str(file.relative_to(top)): (file.read_bytes(), file.stat().st_mode & 0o777) for file in files},
            "roots": [str(root.relative_to(top)) for root in self._roots],
            "needed": [str(path.relative_to(top)) for path in self._needed],
            "folder": str(self._folder.relative_to(top)),
            "experiment": (self._experiment.name, seen.st_size, int(seen.st_mtime)),
        }

    def _imported(self) -> Iterator[Path]:
        """The modules, and the packages, that the workload took from its own folders."""
        for name, module in list(sys.modules.items()):
            file = str(getattr(module, "__dict__", {}).get("__file__"))
            top = name.partition(".")[0]
            for root in self._roots:
                yield from (path for path in (root / top, root / f"{top}.py") if Path(file).is_relative_to(path))


def _is_module(path: Path) -> bool:
    return path.suffix == ".py" or (path / "__init__.py").is_file()


def _is_small_file(folder: Path, word: str) -> bool:
    try:
        path = folder / word
        return path.is_relative_to(folder) and ".." not in path.parts and _size(path) < _SMALL_BYTES
    except (OSError, ValueError):
        return False


def _size(path: Path) -> float:
    return path.stat().st_size if path.is_file() else float("inf")


def _files(path: Path) -> Iterator[Path]:
    for file in path.rglob("*") if path.is_dir() else [path]:
        if file.is_file() and not {"__pycache__", ".git"} & set(file.relative_to(path).parts):
            yield file
