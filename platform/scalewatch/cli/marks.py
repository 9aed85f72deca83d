"""The `exclude`, `include` and `accept` commands."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from scalewatch.cli import options

if TYPE_CHECKING:
    from scalewatch.domain.measured.marks import Mark

Reason = Annotated[str, Option(metavar="TEXT", help="Why. It is kept, with the time.")]


def _sweep_command(name: str, about: str) -> Callable[..., None]:
    def command(
        reason: Reason,
        service: Annotated[str | None, Argument(help="Not needed with --sweep.")] = None,
        version: Annotated[str | None, Option(metavar="V", help="The version whose sweep is meant.")] = None,
        sweep: Annotated[int | None, Option(metavar="ID", help="The sweep, where there are several.")] = None,
        every: Annotated[bool, Option("--all", help="Every sweep that fits.")] = False,
        experiment: options.Experiment = None,
        environment: options.Environment = None,
        series: options.Series = None,
        db: options.Db = None,
        as_json: options.Json = False,
    ) -> None:
        from scalewatch.api.database import connect

        narrowing = {"version": version, "experiment": experiment, "environment": environment, "series": series}
        _print(getattr(connect(db), name)(service, reason=reason, sweep=sweep, all=every, **narrowing), as_json)

    command.__name__, command.__doc__ = name, about
    return command


exclude = _sweep_command("exclude", "Set a bad sweep aside. Nothing is deleted.")
include = _sweep_command("include", "Take an excluded sweep back.")


def accept(
    service: str,
    version: Annotated[str, Option(metavar="V", help="The version whose change is meant.")],
    reason: Reason,
    undo: Annotated[bool, Option("--undo", help="Withdraw the acceptance.")] = False,
    experiment: options.Experiment = None,
    environment: options.Environment = None,
    series: options.Series = None,
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Acknowledge a change, so that it stops failing the gate."""
    from scalewatch.api.database import connect

    narrowing = {"experiment": experiment, "environment": environment, "series": series}
    _print(connect(db).accept(service, version=version, reason=reason, undo=undo, **narrowing), as_json)


def _print(marks: "Sequence[Mark]", as_json: bool) -> None:
    from scalewatch.cli.terminal import print_json, say
    from scalewatch.reports.drift import mark_text

    if as_json:
        print_json(marks)
    else:
        say("\n".join(f"{mark.service} / {mark.experiment}, series {mark.series}: {mark_text(mark)}" for mark in marks))
