"""The experiment file."""

import tomllib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from scalewatch.domain import limits
from scalewatch.domain.config.experiment import Experiment, ExperimentFile, Schedule
from scalewatch.domain.errors import InputError, suggest
from scalewatch.readers.experiment_faults import faults_in_words
from scalewatch.readers.files import as_text, read_bytes
from scalewatch.readers.shapes import table_of_each_shape

DEFAULTS = "defaults.toml"
_MOST_FAULTS_SHOWN = 10


def read_experiment(path: Path, overrides: Mapping[str, Any] | None = None) -> ExperimentFile:
    """Of several shapes, the first."""
    return read_shapes(path, overrides)[0]


def read_shapes(path: Path, overrides: Mapping[str, Any] | None = None) -> list[ExperimentFile]:
    """The validated experiment for each of its `threads`. `overrides` beat the file, which beats the defaults."""
    table = _toml(path)
    source = str(path)
    defaults = path.with_name(DEFAULTS)
    if path.name != DEFAULTS and defaults.is_file():
        table = _merged(_toml(defaults), table)
        source = f"{path} (with {DEFAULTS})"
    try:
        tables = table_of_each_shape({"name": path.stem, **table, **(overrides or {})})
        experiments = [Experiment.model_validate(of_shape) for of_shape in tables]
    except ValidationError as error:
        faults = faults_in_words(error)
    except InputError as error:
        faults = [str(error)]
    else:
        faults = _missing_code(experiments[0], path.parent)
    if faults:
        raise InputError("\n".join(f"{source}: {fault}" for fault in faults[:_MOST_FAULTS_SHOWN]))
    return [ExperimentFile(path.absolute(), experiment) for experiment in experiments]


def experiment_from(table: dict[str, Any], path: Path, source: str) -> ExperimentFile:
    """For settings that come from `source` and no file. `path` says in which folder it runs."""
    try:
        return ExperimentFile(path, Experiment.model_validate(table))
    except ValidationError as error:
        raise InputError("\n".join(f"{source}: {fault}" for fault in faults_in_words(error))) from None


def salvaged_schedule(path: Path) -> Schedule:
    """Whom to tell of a file that is not valid, as far as it or the folder's defaults say."""
    for source in (path, path.with_name(DEFAULTS)):
        with suppress(InputError, ValidationError, KeyError, TypeError):
            table = _toml(source)["schedule"]
            if "dashboard" in table:
                return Schedule(alerts=table["alerts"], dashboard=table["dashboard"])
            return Schedule(alerts=table["alerts"])
    return Schedule()


def _toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(as_text(read_bytes(path, limits.EXPERIMENT_BYTES), path))
    except (ValueError, RecursionError) as error:
        hint = "" if path.suffix.lower() == ".toml" else " An experiment is a TOML file, as `scalewatch init` writes."
        raise InputError(f"{path} is not valid TOML: {error}.{hint}") from None


def _merged(defaults: dict[str, Any], table: dict[str, Any]) -> dict[str, Any]:
    merged = dict(defaults)
    for key, value in table.items():
        both_are_tables = isinstance(value, dict) and isinstance(defaults.get(key), dict)
        # A version has one source, so its table replaces the default's.
        if both_are_tables and key != "version":
            merged[key] = _merged(defaults[key], value)
        else:
            merged[key] = value
    return merged


def _missing_code(experiment: Experiment, folder: Path) -> list[str]:
    """A fault for each file that the workload names and that is not there."""
    workload = experiment.workload
    faults = []
    for key, function in workload.functions.items():
        source, _, _ = function.rpartition(":")
        if source.endswith(".py") and not (folder / source).is_file():
            beside = sorted(path.name for path in (folder / source).parent.glob("*.py"))
            hint = suggest(Path(source).name, beside, "Python files there")
            faults.append(f"workload.{key} names {source}, which does not exist. {hint}")
    for included in workload.include:
        if not (folder / included).exists():
            faults.append(f"workload.include names {included}, which does not exist.")
    return faults
