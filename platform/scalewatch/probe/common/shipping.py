"""The workload's files, unpacked on a scheduler or a worker for as long as a sweep stays."""

import importlib
import importlib.util
import shutil
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any


class Shipment:
    """Paths are relative. `files` has each one's content and mode; `needed` the paths of the modules that must win."""

    def __init__(
        self,
        files: Mapping[str, Sequence[Any]],
        roots: Sequence[str],
        needed: Sequence[str],
        folder: str,
        experiment: Sequence[Any],
    ) -> None:
        self._files, self._roots, self._needed, self._folder = files, roots, needed, folder
        self._experiment = experiment
        self._place = ""

    def unpack(self) -> str | None:
        """Gives the first module that is installed here with other content, and would be used instead."""
        self._place = tempfile.mkdtemp(prefix="scalewatch-code-")
        for name, (content, mode) in self._files.items():
            path = Path(self._place, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
            path.chmod(mode)
        Path(self._place, self._folder).mkdir(parents=True, exist_ok=True)
        self._files = {}
        conflict = next(filter(None, map(self._conflict, self._needed)), None)
        # Last, so that other users' imports find what they found before.
        sys.path += [str(Path(self._place, root)) for root in self._roots]
        importlib.invalidate_caches()
        return conflict

    def working_folder(self, original: str) -> str:
        """The experiment's own folder where this host shares it, and else the copy."""
        name, size, changed = self._experiment
        try:
            seen = Path(original, name).stat()
        except OSError:
            seen = None
        same = seen and (seen.st_size, int(seen.st_mtime)) == (size, changed)
        return original if same else str(Path(self._place, self._folder))

    def remove(self) -> None:
        if not self._place:
            return
        for name, module in list(sys.modules.items()):
            own = getattr(module, "__dict__", {})
            # A folder without `__init__.py` has no file, only its path.
            places = [own.get("__file__"), *getattr(own.get("__path__"), "_path", ())]
            if any(str(place).startswith(self._place) for place in places):
                del sys.modules[name]
        sys.path[:] = [entry for entry in sys.path if not str(entry).startswith(self._place)]
        shutil.rmtree(self._place, ignore_errors=True)
        self._place = ""

    def _conflict(self, needed: str) -> str | None:
        ours = Path(self._place, needed)
        try:
            found = importlib.util.find_spec(ours.stem)
        except (ImportError, ValueError):
            found = None
        if not found or not found.origin:
            return None
        theirs = Path(found.origin).parent if ours.is_dir() else Path(found.origin)
        pairs = [(one, theirs / one.relative_to(ours)) for one in ours.rglob("*.py")] or [(ours, theirs)]
        same = all(other.is_file() and one.is_file() and one.read_bytes() == other.read_bytes() for one, other in pairs)
        return None if same else f"{ours.stem} ({theirs})"
