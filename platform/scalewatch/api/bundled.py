"""The experiments that ship with scalewatch: the demo, and the starting points for `init`."""

import json
import re
from importlib import resources
from pathlib import Path

from scalewatch.domain.config.names import checked_name
from scalewatch.domain.errors import InputError, suggest

STARTER = "starter"


def bundled(name: str) -> Path:
    """The TOML file of a bundled experiment."""
    folder = Path(str(resources.files("scalewatch_experiments")))
    names = sorted(path.stem for path in folder.glob("*.toml"))
    if name not in names:
        raise InputError(f"No bundled experiment is called {name!r}. {suggest(name, names, 'bundled experiments')}")
    return folder / f"{name}.toml"


def write_experiment(target: Path, example: str = STARTER) -> list[Path]:
    """Copy a bundled experiment and its workload for the service that `target` names."""
    source = bundled(example)
    service = checked_name(target.name.removesuffix(".toml"), "name")
    if service == "defaults":
        raise InputError("defaults.toml supplies settings to a folder's other experiments. Choose another name.")
    # The suffix keeps the workload from hiding the service's own package of that name.
    workload_name = re.sub(r"\W", "_", service) + "_workload.py"
    contents = {target.with_name(f"{service}.toml"): _settings_for(source, service, workload_name)}
    workload = source.with_suffix(".py")
    if workload.exists():
        contents[target.with_name(workload_name)] = workload.read_text(encoding="utf-8")
    _write_new_files(target.parent, contents)
    return list(contents)


def _settings_for(source: Path, service: str, workload_name: str) -> str:
    """The text of a bundled experiment, with the user's service and workload file in place of its own."""
    text = re.sub(rf"\b{source.stem}\.py\b", workload_name, source.read_text(encoding="utf-8"))
    service_line = f"service = {json.dumps(service, ensure_ascii=False)}"
    # A function, so that a backslash in the name is not taken for a reference to a group.
    return re.sub(r'(?m)^service = ".*"', lambda _: service_line, text)


def _write_new_files(folder: Path, contents: dict[Path, str]) -> None:
    try:
        for path in contents:
            if path.exists():
                raise InputError(f"{path} exists already, and nothing was written. Choose another name.")
        folder.mkdir(parents=True, exist_ok=True)
        for path, content in contents.items():
            path.write_text(content, encoding="utf-8")
    except OSError as error:
        raise InputError(f"Cannot write {error.filename}: {error.strerror}.") from None
