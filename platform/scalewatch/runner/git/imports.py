"""Has a commit's own packages imported, where the interpreter would find today's or an installed release's."""

import json
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path, PurePath

from scalewatch.domain.config.experiment import Checkout
from scalewatch.domain.errors import InputError
from scalewatch.probe.common.own_code import is_installed
from scalewatch.probe.common.processes import CommandError, output_of
from scalewatch.runner.git import locate
from scalewatch.runner.git.command import entries, git
from scalewatch.runner.guarded import Guard

_PROJECT_FILES = ("pyproject.toml", "setup.py", "setup.cfg")
_LOCATING_SECONDS = 60


@dataclass(frozen=True)
class Redirection:
    """Paths within a checkout."""

    roots: tuple[Path, ...] = ()
    """The folders to import from first."""
    modules: tuple[Path, ...] = ()
    """The packages and modules that take the place of others, and that a cluster needs too."""


NO_REDIRECTION = Redirection()


def redirection(
    checkout: Checkout, python: Path, guard: Guard, *, is_built_for_it: bool, for_any_python: bool
) -> Redirection:
    """What is installed for an interpreter that `is_built_for_it` is the commit's own, and stays in use.

    `for_any_python` is for commands, which may start an interpreter that has more installed than this one.
    """
    in_commit = _top_modules(checkout)
    search_path, places = _located(python, {module.stem for module in in_commit}, guard)
    modules = []
    for name, found in places.items():
        if any(place.is_relative_to(checkout.copy) for place in found):
            continue
        namesakes = [module for module in in_commit if module.stem == name]
        if editable := [place for place in found if _is_todays(place, checkout)]:
            # Between commits, a package may have moved, as into `src`.
            same_place = checkout.counterpart(editable[0])
            modules.append(same_place if same_place in namesakes else namesakes[0])
        elif found and not is_built_for_it:
            modules += [module for module in namesakes if _is_of_a_project(module)][:1]
    todays_roots = [checkout.counterpart(entry) for entry in search_path if _is_todays(entry, checkout)]
    roots = [*(module.parent for module in modules), *filter(Path.is_dir, todays_roots)]
    if for_any_python and not is_built_for_it:
        roots += [module.parent for module in in_commit if _is_of_a_project(module)]
    return Redirection(tuple(dict.fromkeys(roots)), tuple(modules))


def _top_modules(checkout: Checkout) -> list[Path]:
    """The commit's packages and modules that lie within no package, the least deep first."""
    files = entries(git(checkout.copy, "ls-files", "-z", "--recurse-submodules", "--", "*.py"))
    packages = {PurePath(file).parent for file in files if PurePath(file).name == "__init__.py"} - {PurePath()}
    tops = {*_outside(packages, map(PurePath, files)), *_outside(packages, packages)}
    importable = (path for path in tops if path.stem.isidentifier() and path.stem not in sys.stdlib_module_names)
    return [checkout.copy / path for path in sorted(importable, key=lambda path: (len(path.parts), path))]


def _outside(packages: set[PurePath], paths: Iterable[PurePath]) -> Iterator[PurePath]:
    return (path for path in paths if packages.isdisjoint(path.parents) and not path.stem.startswith("__"))


def _located(python: Path, names: set[str], guard: Guard) -> tuple[list[Path], dict[str, list[Path]]]:
    """The interpreter's search path, and where it finds each name."""
    exchange = Path(guard.scratch, "modules.json")
    exchange.write_text(json.dumps(sorted(names)))
    arguments = [str(python), locate.__file__, str(exchange)]
    try:
        output_of(guard.run(arguments, exchange.parent, _LOCATING_SECONDS), _LOCATING_SECONDS)
    except CommandError as error:
        raise InputError(f"{python} {error}") from None
    answer = json.loads(exchange.read_bytes())
    places = {name: [Path(place).resolve() for place in found] for name, found in answer["places"].items()}
    return [Path(entry).resolve() for entry in answer["search_path"]], places


def _is_todays(path: Path, checkout: Checkout) -> bool:
    """A virtual environment within the working tree is no part of its code."""
    return path.is_relative_to(checkout.working_tree) and not is_installed(path.relative_to(checkout.working_tree))


def _is_of_a_project(module: Path) -> bool:
    """As against an example or a test's data that happens to have the name of something installed."""
    project = module.parent.parent if module.parent.name == "src" else module.parent
    return any((project / name).is_file() for name in _PROJECT_FILES)
