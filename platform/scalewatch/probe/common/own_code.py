"""Tells the user's own code from Dask's, the probe's and that of libraries."""

import sys
from collections.abc import Callable
from pathlib import PurePath
from types import CodeType, FrameType, FunctionType
from typing import Any

from ..messages.readings import CodeLine
from ..messages.settings import Code

_PROBE = __name__.partition(".")[0]
_DASK = ("dask", "distributed")
_INSTALLED_FOLDERS = {"site-packages", "dist-packages"}
# What cloudpickle puts in place of the file's name, in a function that it sends by value.
_SENT_BY_VALUE = "<dynamic-code>"


def is_installed(path: PurePath) -> bool:
    return not _INSTALLED_FOLDERS.isdisjoint(path.parts)


def is_probe(frame: FrameType) -> bool:
    return str(frame.f_globals.get("__name__")).partition(".")[0] == _PROBE


class OwnCode:
    """All that is not installed is the user's. Of what is, so are the workload's package and `version.package`."""

    def __init__(self, code: Code, package: str | None) -> None:
        self._folder = code.folder
        modules = (function.rpartition(":")[0] for function in code.functions.values())
        self._packages = {module.partition(".")[0] for module in modules if not module.endswith(".py")}
        if package:
            self._packages.add(package.replace("-", "_"))
        # By the names of a code's file and module: the file's path, or None where it is not the user's.
        self._paths: dict[tuple[str, str], str | None] = {}

    def innermost_line(
        self, frame: FrameType | None, until: Callable[[FrameType], bool] | None = None
    ) -> CodeLine | None:
        """Of this frame and its callers, as far as the first for which `until` holds."""
        while frame is not None:
            if line := self._line(frame.f_code, frame.f_globals, frame.f_lineno):
                return line
            if until and until(frame):
                break
            frame = frame.f_back
        return None

    def definition(self, function: FunctionType) -> CodeLine | None:
        return self._line(function.__code__, function.__globals__, function.__code__.co_firstlineno)

    def _line(self, code: CodeType, names: dict[str, Any], number: int | None) -> CodeLine | None:
        key = code.co_filename, names.get("__name__") or ""
        if key not in self._paths:
            path = str(names.get("__file__") or "") if code.co_filename == _SENT_BY_VALUE else code.co_filename
            self._paths[key] = path if self._is_own(PurePath(path), key[1]) else None
        own_path = self._paths[key]
        return CodeLine(own_path, key[1], number) if own_path and number else None

    def _is_own(self, path: PurePath, module: str) -> bool:
        package = module.partition(".")[0]
        # Code that was made from a text has a name such as "<string>".
        if not path.is_absolute() or package in (_PROBE, *_DASK) or package in sys.stdlib_module_names:
            return False
        if path.is_relative_to(self._folder):
            path = path.relative_to(self._folder)
        return package in self._packages or not is_installed(path)
