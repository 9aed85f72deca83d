"""Chooses the files that a cluster needs of the experiment's folder."""

import hashlib
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from ..common.code import UnusableError
from ..common.shipping import Shipment, ShippedFile, stamp_of

# The most that is sent to a cluster.
_MOST_BYTES = 100_000_000
# A file of this size or more is taken for data, and not for code.
_LARGE_FILE_BYTES = 1_000_000
_DIGEST_LENGTH = 16
_PERMISSION_BITS = 0o777
_SKIPPED_FOLDERS = {"__pycache__", ".git"}


class Packing:
    """Made once the workload is imported. `roots` are the folders that it was imported from."""

    def __init__(
        self, experiment: str, roots: Sequence[Path], include: Sequence[str], command_words: Sequence[str]
    ) -> None:
        self._experiment = Path(experiment)
        self._folder = self._experiment.parent.resolve()
        self._roots = [root.resolve() for root in roots]
        included = [(self._folder / entry).resolve() for entry in include]
        # The words of a command may name its script.
        scripts = [self._folder / word for word in command_words if _names_small_file(self._folder, word)]
        self._modules = sorted({*self._imported(), *filter(_is_module, included)})
        self.files = sorted({file for path in (*self._modules, *included, *scripts) for file in _files_at(path)})
        """Those that the workload is known to need."""

    def digest(self) -> str:
        """Changes with the code. Of a large file, only the size counts."""
        digest = hashlib.sha256()
        for file in self.files:
            size = file.stat().st_size
            digest.update(f"{file.name} {size} ".encode(errors="replace"))
            if size < _LARGE_FILE_BYTES:
                digest.update(file.read_bytes())
        return digest.hexdigest()[:_DIGEST_LENGTH]

    def shipment(self) -> Shipment:
        """Neighbours go along, as a task may import them later."""
        neighbours = (file for root in self._roots for file in root.glob("*.py") if file.is_file())
        files = {*self.files, *neighbours}
        if (size := sum(file.stat().st_size for file in files)) > _MOST_BYTES:
            raise UnusableError(
                f"The workload and workload.include hold {size / 1e6:.0f} MB, past the limit of "
                f"{_MOST_BYTES // 10**6} MB for what is sent to a cluster. Install the rest there."
            )
        top = Path(os.path.commonpath([self._folder, *self._roots, *files]))
        return Shipment(
            origin=str(top),
            files={str(file.relative_to(top)): _shipped(file) for file in files},
            roots=[str(root.relative_to(top)) for root in self._roots],
            needed=[str(path.relative_to(top)) for path in self._modules],
            folder=str(self._folder.relative_to(top)),
            experiment=stamp_of(self._experiment),
        )

    def _imported(self) -> Iterator[Path]:
        """The modules, and the packages, that the workload took from its own folders."""
        # Paths are slow to make, and nearly all of the thousands of modules lie elsewhere.
        prefixes = tuple(map(str, self._roots))
        for name, module in list(sys.modules.items()):
            filename = str(getattr(module, "__dict__", {}).get("__file__"))
            if not filename.startswith(prefixes):
                continue
            top_name = name.partition(".")[0]
            for root in self._roots:
                places = (root / top_name, root / f"{top_name}.py")
                yield from (place for place in places if Path(filename).is_relative_to(place))


def _shipped(file: Path) -> ShippedFile:
    return ShippedFile(content=file.read_bytes(), mode=file.stat().st_mode & _PERMISSION_BITS)


def _is_module(path: Path) -> bool:
    return path.suffix == ".py" or (path / "__init__.py").is_file()


def _names_small_file(folder: Path, word: str) -> bool:
    try:
        path = folder / word
        is_inside = path.is_relative_to(folder) and ".." not in path.parts
        return is_inside and path.is_file() and path.stat().st_size < _LARGE_FILE_BYTES
    except (OSError, ValueError):
        return False


def _files_at(path: Path) -> Iterator[Path]:
    """A file itself, or all those in a folder."""
    candidates = path.rglob("*") if path.is_dir() else [path]
    for file in candidates:
        if file.is_file() and _SKIPPED_FOLDERS.isdisjoint(file.relative_to(path).parts):
            yield file
