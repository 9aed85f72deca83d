"""The workload's files, unpacked on a scheduler or a worker for as long as a sweep stays."""

import importlib
import importlib.util
import shutil
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple


class ShippedFile(NamedTuple):
    content: bytes
    mode: int
    """Its permissions."""


class FileStamp(NamedTuple):
    """Enough to tell that two hosts see the same file."""

    name: str
    size_bytes: int
    modified: int
    """In whole seconds since the epoch."""


def stamp_of(path: Path) -> FileStamp:
    status = path.stat()
    return FileStamp(path.name, status.st_size, int(status.st_mtime))


@dataclass
class Shipment:
    """Made in the driver, and unpacked by each receiver from its own copy. Its other paths are relative to `origin`."""

    origin: str
    """The folder on the driver's machine that holds it all."""
    files: dict[str, ShippedFile]
    roots: list[str]
    """The folders to import from."""
    needed: list[str]
    """The modules and packages that must not be shadowed by others of their name."""
    folder: str
    """The experiment's folder."""
    experiment: FileStamp
    _unpacked_at: str = field(default="", init=False)

    def unpack(self) -> str | None:
        """Gives the first module that is installed here with other content, and would be used instead."""
        self._unpacked_at = tempfile.mkdtemp(prefix="scalewatch-code-")
        for name, file in self.files.items():
            path = Path(self._unpacked_at, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(file.content)
            path.chmod(file.mode)
        Path(self._unpacked_at, self.folder).mkdir(parents=True, exist_ok=True)
        self.files = {}
        conflict = next(filter(None, map(self._conflict, self.needed)), None)
        # Last, so that other users' imports find what they found before.
        sys.path += [str(Path(self._unpacked_at, root)) for root in self.roots]
        importlib.invalidate_caches()
        return conflict

    def working_folder(self, original: str) -> str:
        """The experiment's own folder where this host shares it, and else the copy."""
        try:
            is_shared = stamp_of(Path(original, self.experiment.name)) == self.experiment
        except OSError:
            is_shared = False
        return original if is_shared else str(Path(self._unpacked_at, self.folder))

    def original_path(self, path: str) -> str:
        """The driver's path of a file that was unpacked here. Any other stays as it is."""
        if not self._unpacked_at or not Path(path).is_relative_to(self._unpacked_at):
            return path
        return str(Path(self.origin, Path(path).relative_to(self._unpacked_at)))

    def remove(self) -> None:
        if not self._unpacked_at:
            return
        for name, module in list(sys.modules.items()):
            if self._holds(module):
                del sys.modules[name]
        sys.path[:] = [entry for entry in sys.path if not str(entry).startswith(self._unpacked_at)]
        shutil.rmtree(self._unpacked_at, ignore_errors=True)
        self._unpacked_at = ""

    def _holds(self, module: object) -> bool:
        attributes = getattr(module, "__dict__", {})
        # A folder without `__init__.py` has no file, only its path.
        origins = [attributes.get("__file__"), *getattr(attributes.get("__path__"), "_path", ())]
        return any(str(origin).startswith(self._unpacked_at) for origin in origins)

    def _conflict(self, needed: str) -> str | None:
        shipped = Path(self._unpacked_at, needed)
        try:
            spec = importlib.util.find_spec(shipped.stem)
        except (ImportError, ValueError):
            return None
        if not spec or not spec.origin:
            return None
        installed = Path(spec.origin).parent if shipped.is_dir() else Path(spec.origin)
        return None if _same_code(shipped, installed) else f"{shipped.stem} ({installed})"


def _same_code(shipped: Path, installed: Path) -> bool:
    """Of two modules, or two packages."""
    if modules := list(shipped.rglob("*.py")):
        return all(_same_file(module, installed / module.relative_to(shipped)) for module in modules)
    return _same_file(shipped, installed)


def _same_file(first: Path, second: Path) -> bool:
    return first.is_file() and second.is_file() and first.read_bytes() == second.read_bytes()
