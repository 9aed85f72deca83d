"""The experiment file."""

import difflib
import re
import tomllib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from scalewatch.domain import limits
from scalewatch.domain.config.experiment import Experiment, ExperimentFile, Schedule
from scalewatch.domain.errors import InputError, suggest
from scalewatch.readers.files import as_text, read_bytes

DEFAULTS = "defaults.toml"
_EXPECTED = {
    "int_type": "a whole number",
    "float_type": "a number",
    "string_type": "text in quotes",
    "list_type": "a list in square brackets",
    "dict_type": "a table",
    "bool_type": "true or false",
    "model_type": "a table",
}


def read_experiment(path: Path, overrides: Mapping[str, Any] | None = None) -> ExperimentFile:
    """The validated experiment. `overrides` beat the file, which beats the folder's defaults."""
    table = _toml(path)
    defaults = path.with_name(DEFAULTS)
    with_defaults = path.name != DEFAULTS and defaults.is_file()
    if with_defaults:
        table = _merged(_toml(defaults), table)
    where = f"{path} (with {DEFAULTS})" if with_defaults else str(path)
    try:
        experiment = Experiment.model_validate({"name": path.stem, **table, **(overrides or {})})
    except ValidationError as error:
        faults = _faults(error.errors())
    else:
        faults = _missing_code(experiment, path.parent)
    if faults:
        raise InputError("\n".join(f"{where}: {fault}" for fault in faults[:10]))
    return ExperimentFile(path.absolute(), experiment)


def salvaged_schedule(path: Path) -> Schedule:
    """Whom to tell of a file that is not valid, as far as it or the folder's defaults say."""
    for source in (path, path.with_name(DEFAULTS)):
        with suppress(InputError, ValidationError, KeyError, TypeError):
            table = _toml(source)["schedule"]
            return Schedule(alerts=table["alerts"], **{key: table[key] for key in ["dashboard"] if key in table})
    return Schedule()


def _toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(as_text(read_bytes(path, limits.EXPERIMENT_BYTES), path))
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not valid TOML: {error}.") from None


def _merged(defaults: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    merged = dict(defaults)
    for key, value in own.items():
        # A version has one source, so its table replaces the default's.
        both_tables = isinstance(value, dict) and isinstance(merged.get(key), dict) and key != "version"
        merged[key] = _merged(merged[key], value) if both_tables else value
    return merged


def _keys(model: type[BaseModel], prefix: str = "") -> list[str]:
    keys = []
    for name, field in model.model_fields.items():
        keys.append(prefix + (field.alias or name))
        for kind in (field.annotation, *get_args(field.annotation)):
            if isinstance(kind, type) and issubclass(kind, BaseModel):
                keys += _keys(kind, f"{prefix}{name}.")
    return [key for key in keys if key != "version.label"]


def _faults(errors: list[ErrorDetails]) -> list[str]:
    # An unknown key goes first, as it is usually why another is missing.
    ordered = sorted(errors, key=lambda error: error["type"] != "extra_forbidden")
    return list(dict.fromkeys(_fault(error) for error in ordered[:100]))


def _fault(error: ErrorDetails) -> str:
    key = ".".join(part for part in error["loc"] if isinstance(part, str)).removesuffix(".label")
    subject = f"each entry of {key}" if error["loc"] and isinstance(error["loc"][-1], int) else key
    kind, given = error["type"], error["input"]
    if kind == "extra_forbidden":
        return _unknown(key)
    if kind == "missing":
        how = ' Add a [workload] table with function = "file.py:run".' if key == "workload" else ""
        return f"{key} is missing.{how}"
    if kind == "value_error":
        return f"{subject} {error['ctx']['error']}".strip().rstrip(".?") + "."
    # Tables and alert addresses may hold secrets.
    shown = "" if isinstance(given, dict | list) or key.endswith(("alerts", "dashboard")) else f", not {given!r:.60}"
    if kind in _EXPECTED:
        return f"{subject} must be {_EXPECTED[kind]}{shown}."
    if kind == "literal_error" and isinstance(given, str):
        choices = re.findall("'(.*?)'", error["ctx"]["expected"])
        return f"{subject} must be {error['ctx']['expected']}{shown}. {suggest(given[:60], choices, 'choices')}"
    if kind == "string_pattern_mismatch":
        return f"{subject} must be an http or https address, with no password in it."
    if kind == "too_short":
        return f"{subject} is empty."
    return f"{subject} {error['msg'].replace('Input should', 'must')}{shown}."


def _unknown(key: str) -> str:
    table, _, name = key.rpartition(".")
    keys = [valid.rpartition(".") for valid in _keys(Experiment)]
    siblings = [valid for parent, _, valid in keys if parent == table]
    homes = [parent for parent, _, valid in keys if valid == name]
    if homes and not difflib.get_close_matches(name, siblings, cutoff=0.8):
        place = f"under [{homes[0]}]" if homes[0] else "at the top, above the first [table]"
        return f"unknown key {key!r}. {name} belongs {place}."
    return f"unknown key {key!r}. {suggest(name, siblings, 'valid keys')}"


def _missing_code(experiment: Experiment, folder: Path) -> list[str]:
    workload = experiment.workload
    faults = []
    for key, function in workload.functions.items():
        source = function.rpartition(":")[0]
        if source.endswith(".py") and not (folder / source).is_file():
            beside = sorted(path.name for path in (folder / source).parent.glob("*.py"))
            hint = suggest(Path(source).name, beside, "Python files there")
            faults.append(f"workload.{key} names {source}, which does not exist. {hint}")
    missing = [entry for entry in workload.include if not (folder / entry).exists()]
    return faults + [f"workload.include names {entry}, which does not exist." for entry in missing]
