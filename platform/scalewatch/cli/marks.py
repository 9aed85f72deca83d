"""The `exclude`, `include`, `accept` and `mute` commands."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from scalewatch.cli import options

if TYPE_CHECKING:
    from scalewatch.domain.measured.marks import Mark

Reason = Annotated[str, Option(metavar="TEXT", help="Why. It is kept, with the time.")]
SweepService = Annotated[str | None, Argument(help="Not needed with --sweep.")]
SweepVersion = Annotated[str | None, Option(metavar="V", help="The version whose sweep is meant.")]
SweepId = Annotated[int | None, Option(metavar="ID", help="The sweep, where there are several.")]
EverySweep = Annotated[bool, Option("--all", help="Every sweep that fits.")]


def exclude(
    reason: Reason,
    service: SweepService = None,
    version: SweepVersion = None,
    sweep: SweepId = None,
    every: EverySweep = False,
    experiment: options.Experiment = None,
    environment: options.Environment = None,
    series: options.Series = None,
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Set a bad sweep aside. Nothing is deleted."""
    from scalewatch.api.database import connect

    marks = connect(db).exclude(
        service,
        reason=reason,
        version=version,
        sweep=sweep,
        all=every,
        experiment=experiment,
        environment=environment,
        series=series,
    )
    _print_marks(marks, as_json)


def include(
    reason: Reason,
    service: SweepService = None,
    version: SweepVersion = None,
    sweep: SweepId = None,
    every: EverySweep = False,
    experiment: options.Experiment = None,
    environment: options.Environment = None,
    series: options.Series = None,
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Take an excluded sweep back."""
    from scalewatch.api.database import connect

    marks = connect(db).include(
        service,
        reason=reason,
        version=version,
        sweep=sweep,
        all=every,
        experiment=experiment,
        environment=environment,
        series=series,
    )
    _print_marks(marks, as_json)


def accept(
    service: str,
    version: Annotated[str, Option(metavar="V", help="The version whose change is meant.")],
    reason: Reason,
    undo: Annotated[bool, Option("--undo", help="Withdraw the acceptance.")] = False,
    machine: Annotated[bool, Option("--machine", help="The machine changed, so the version is not to blame.")] = False,
    experiment: options.Experiment = None,
    environment: options.Environment = None,
    series: options.Series = None,
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Acknowledge a change, so that it stops failing the gate."""
    from scalewatch.api.database import connect

    marks = connect(db).accept(
        service,
        version=version,
        reason=reason,
        undo=undo,
        machine=machine,
        experiment=experiment,
        environment=environment,
        series=series,
    )
    _print_marks(marks, as_json)


def mute(
    service: str,
    reason: Reason,
    undo: Annotated[bool, Option("--undo", help="Take it back in.")] = False,
    experiment: options.Experiment = None,
    environment: options.Environment = None,
    series: options.Series = None,
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Take a flaky or retired series out of status, gate and alerts."""
    from scalewatch.api.database import connect

    marks = connect(db).mute(
        service, reason=reason, undo=undo, experiment=experiment, environment=environment, series=series
    )
    _print_marks(marks, as_json)


def _print_marks(marks: "Sequence[Mark]", as_json: bool) -> None:
    from scalewatch.cli.terminal import print_json, say
    from scalewatch.reports.drift import mark_text

    if as_json:
        print_json(marks)
    else:
        say("\n".join(f"{mark.service} / {mark.experiment}, series {mark.series}: {mark_text(mark)}" for mark in marks))
