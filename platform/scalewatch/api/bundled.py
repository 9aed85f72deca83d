"""The experiments that ship with scalewatch: the demo, and the starting points for `init`."""

import json
import re
from importlib import resources
from pathlib import Path

from scalewatch.domain.config.names import checked_name
from scalewatch.domain.errors import InputError, suggest

DEMO_VERSIONS = ("1.0.0", "1.1.0", "1.2.0")
STARTER = "starter"


def bundled(name: str) -> Path:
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
    module = re.sub(r"\W", "_", service) + "_workload.py"
    text = re.sub(rf"\b{example}\.py\b", module, source.read_text(encoding="utf-8"))
    line = f"service = {json.dumps(service, ensure_ascii=False)}"
    files = {target.with_name(f"{service}.toml"): re.sub(r'(?m)^service = ".*"', lambda _: line, text)}
    if (code := source.with_suffix(".py")).exists():
        files[target.with_name(module)] = code.read_text(encoding="utf-8")
    try:
        if taken := [path for path in files if path.exists()]:
            raise InputError(f"{taken[0]} exists already, and nothing was written. Choose another name.")
        target.parent.mkdir(parents=True, exist_ok=True)
        for path, content in files.items():
            path.write_text(content, encoding="utf-8")
    except OSError as error:
        raise InputError(f"Cannot write {error.filename}: {error.strerror}.") from None
    return list(files)
