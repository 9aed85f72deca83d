"""The public surface is exactly `surface.txt`. Lines may be added to that file, and never changed or removed."""

import dataclasses
import inspect
import typing
from pathlib import Path

import sqlalchemy as sa
import typer

import scalewatch
from scalewatch.api.recordings.record import LiveRecording
from scalewatch.api.upgrade import Upgrade
from scalewatch.cli.main import app
from scalewatch.domain.answers import bisection, drift, explanation, hardware, inventory, sizing, whatif
from scalewatch.domain.config import experiment
from scalewatch.domain.measured import marks, scheduling, sweep
from scalewatch.domain.viewable import Viewable, WithTrials
from scalewatch.readers.experiment_faults import valid_keys

PRINTED = (
    scalewatch.VersionFit,
    drift.Drift,
    drift.Comparison,
    bisection.Bisection,
    explanation.Explanation,
    sizing.Sizing,
    marks.Mark,
    Upgrade,
    whatif.WhatIf,
    whatif.Profile,
    whatif.Offload,
    whatif.GroupWhatIf,
    hardware.MeasuredOffload,
    hardware.Roofline,
    sweep.Plan,
    sweep.NightPlan,
    scheduling.ExperimentStatus,
    scheduling.SlotOutcome,
    scheduling.Pruned,
    scheduling.SentTest,
    inventory.StoredService,
    inventory.Deletion,
    inventory.Copied,
)


def public_functions():
    methods = {
        f"{kind.__name__}.{name}": method
        for kind in (scalewatch.Database, scalewatch.Results, LiveRecording, Viewable, WithTrials)
        for name, method in inspect.getmembers(kind, inspect.isfunction)
        if not name.startswith("_") and (name in vars(kind) or kind is scalewatch.Database)
    }
    calculators = {f"whatif.{name}": getattr(scalewatch.whatif, name) for name in scalewatch.whatif.__all__}
    functions = {
        name: getattr(scalewatch, name) for name in ("connect", "fit", "fit_file", "explain_file", "record", "sweep")
    }
    return {**methods, **calculators, **functions}


def python_names():
    for name in scalewatch.__all__:
        yield f"python {name}"
    for name, function in public_functions().items():
        yield f"python {name}()"
        for place, parameter in enumerate(inspect.signature(function).parameters.values()):
            position = f" at {place}" if parameter.kind is parameter.POSITIONAL_OR_KEYWORD else ""
            default = "" if parameter.default is parameter.empty else f" = {parameter.default!r}"
            if parameter.name != "self":
                yield f"python {name}({parameter.name}{default}){position}"


def commands(command, path="command"):
    yield from (f"{path} {option}" for parameter in command.params for option in parameter.opts)
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from commands(subcommand, f"{path} {name}")


def json_keys(kind):
    for inner in typing.get_args(kind):
        yield from json_keys(inner)
    if dataclasses.is_dataclass(kind):
        hints = typing.get_type_hints(kind)
        for field in dataclasses.fields(kind):
            if not field.metadata.get("private"):
                yield f"json {kind.__name__}.{field.name}"
                yield from json_keys(hints[field.name])


def views(path):
    scalewatch.connect(path).upgrade()
    schema = sa.inspect(sa.create_engine(f"sqlite:///{path}", poolclass=sa.NullPool))
    return (f"view {name}.{column['name']}" for name in schema.get_view_names() for column in schema.get_columns(name))


def surface(path):
    keys = (f"experiment {key}" for key in valid_keys(experiment.Experiment))
    printed = (key for kind in PRINTED for key in json_keys(kind))
    return {*python_names(), *commands(typer.main.get_command(app)), *printed, *views(path), *keys}


def test_the_surface_is_the_pinned_one(tmp_path):
    pinned = set(Path(__file__).with_name("surface.txt").read_text().splitlines())
    current = surface(tmp_path / "a.db")
    assert sorted(pinned - current) == [], "these were released, and programs may use them"
    assert sorted(current - pinned) == [], "add these to surface.txt if they are meant to be public for good"


def test_no_public_function_hides_its_arguments():
    """Behind *args or **kwargs, an editor cannot complete them, and surface.txt cannot pin them."""
    hidden = [
        f"{name}({parameter})"
        for name, function in public_functions().items()
        for parameter in inspect.signature(function).parameters.values()
        if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
    ]
    assert hidden == []


def test_every_public_function_has_a_docstring():
    assert [name for name, function in public_functions().items() if not function.__doc__] == []
