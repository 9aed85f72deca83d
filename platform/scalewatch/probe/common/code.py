"""Importing the user's functions, alike in the driver, the scheduler and the workers."""

import importlib
import importlib.util
import inspect
import site
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

import cloudpickle

Function = Callable[[Any], Any]


class UnusableError(Exception):
    """An experiment's key names something that cannot be used; `near` are names that could."""

    def __init__(self, message: str, given: str = "", near: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.given, self.near = given, list(near)


def load(folder: str, functions: Mapping[str, str]) -> dict[str, Function]:
    """The functions by key. `folder` is the experiment's."""
    return {key: _function(Path(folder), key, function) for key, function in functions.items()}


def add_roots(folder: str, functions: Mapping[str, str], include: Sequence[str], roots: Sequence[str]) -> list[Path]:
    """Make the experiment's code importable, and give the folders that it is imported from. Takes a `Code`'s fields."""
    base = Path(folder)
    sources = [function.rpartition(":")[0] for function in functions.values()]
    folders = [_root(base / source) for source in sources if source.endswith(".py")]
    for path in (base / entry for entry in include):
        folders.append(path if path.suffix in (".zip", ".whl") else _root(path))
        if path.is_dir() and not (path / "__init__.py").exists():
            folders.append(path)
    folders = list(dict.fromkeys(root.resolve() for root in (*folders, base, *map(Path, roots))))
    _add_to_path(folders)
    return folders


def _root(path: Path) -> Path:
    """The folder from which the file or package is imported."""
    root = path.resolve().parent
    while (root / "__init__.py").exists():
        root = root.parent
    return root


def _add_to_path(folders: Sequence[Path]) -> None:
    """Ahead of installed packages, but behind the standard library, which Dask must still find."""
    installed = {*site.getsitepackages(), site.getusersitepackages()}
    place = next((index for index, entry in enumerate(sys.path) if entry in installed), len(sys.path))
    sys.path[place:place] = dict.fromkeys(str(folder) for folder in folders)


def _function(base: Path, key: str, reference: str) -> Function:
    """`reference` is "file.py:name" or "module:name"."""
    source, _, name = reference.rpartition(":")
    module = _module(base, key, source)
    function: Function | None = getattr(module, name, None)
    if not callable(function):
        raise UnusableError(f"workload.{key}: {source} has no function {name!r}.", name, _public_functions(module))
    if not _takes_a_trial(function):
        raise UnusableError(f"workload.{key}: {name} must take one argument, the trial.")
    if inspect.iscoroutinefunction(function):
        raise UnusableError(f"workload.{key}: {name} must be a plain function, not an async one.")
    return function


def _module(base: Path, key: str, source: str) -> ModuleType:
    try:
        return _from_file(base / source) if source.endswith(".py") else importlib.import_module(source)
    except ModuleNotFoundError as error:
        # Otherwise it was found, and one of its own imports failed.
        is_itself_missing = f"{source}.".startswith(f"{error.name}.")
        if not is_itself_missing:
            raise
        message = f"workload.{key} names the module {source}, which cannot be imported."
        raise UnusableError(message, f"{source}.py", [path.name for path in base.glob("*.py")]) from None


def _public_functions(module: ModuleType) -> list[str]:
    return [name for name, value in vars(module).items() if inspect.isfunction(value) and not name.startswith("_")]


def _takes_a_trial(function: Function) -> bool:
    try:
        inspect.signature(function).bind("trial")
    except ValueError:
        return True  # Compiled functions may have no signature.
    except TypeError:
        return False
    return True


def _from_file(path: Path) -> ModuleType:
    """Under its own name where that is free, so that its neighbours import the same module."""
    path = path.resolve()
    own_name = ".".join(path.relative_to(_root(path)).with_suffix("").parts)
    if _leads_to(own_name, path):
        return importlib.import_module(own_name)
    name = "workload_" + "".join(character if character.isalnum() else "_" for character in str(path))
    if name not in sys.modules:
        spec = importlib.util.spec_from_file_location(name, path)
        assert spec is not None
        assert spec.loader is not None
        sys.modules[name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules[name])
        # No other machine knows it by this name.
        cloudpickle.register_pickle_by_value(sys.modules[name])
    return sys.modules[name]


def _leads_to(module_name: str, path: Path) -> bool:
    try:
        spec = importlib.util.find_spec(module_name)
    except (ImportError, ValueError):
        return False
    return bool(spec and spec.origin and Path(spec.origin).resolve() == path)
