"""The commands, and the exit status for each kind of failure."""

import atexit
import gc
import io
import logging
import signal
import sys
import traceback
from collections.abc import Callable
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from scalewatch.cli import (
    bisect,
    dashboard,
    db,
    demo,
    drift,
    explain,
    files,
    fits,
    hardware,
    init,
    marks,
    report,
    run,
    schedule,
    size,
    upkeep,
    whatif,
)
from scalewatch.cli.exit_status import ExitStatus
from scalewatch.domain.errors import InputError, ScalewatchError
from scalewatch.log import hide_log, show_log

# The commands in `--help`, by what the user wants to do.
_BY_PURPOSE = {
    "Get started": ("demo", "init"),
    "Measure": ("run", "schedule", "status", "offload", "roofline"),
    "Use measurements that you have": ("fit", "import", "export"),
    "See whether scaling got worse": ("drift", "compare", "fits", "dashboard", "report"),
    "Find out why": ("explain", "bisect"),
    "Size a cluster": ("size", "whatif"),
    "Decide on a change": ("accept", "exclude", "include", "mute"),
    "Look after the database": ("list", "set", "rename", "delete", "db"),
}
_NAME_WIDTH = 9
_SUMMARY_LENGTH = 64


class _Commands(TyperGroup):
    """Hands the program's own --verbose on to every command and subcommand, so that it may stand anywhere."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        (verbose,) = (option for option in self.params if option.name == "verbose")
        commands = list(self.commands.values())
        while commands:
            command = commands.pop()
            command.params.append(verbose)
            if isinstance(command, TyperGroup):
                commands += command.commands.values()

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        for purpose, names in _BY_PURPOSE.items():
            summaries = {name: self.commands[name].get_short_help_str(_SUMMARY_LENGTH) for name in names}
            with formatter.section(purpose):
                formatter.write_dl([(name.ljust(_NAME_WIDTH), summary) for name, summary in summaries.items()])


# Plain help starts quicker, and plain tracebacks show no local variables, which may hold passwords.
app = typer.Typer(
    cls=_Commands, no_args_is_help=True, add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False
)
app.command()(demo.demo)
app.command()(init.init)
app.command()(run.run)
app.command()(files.fit)
app.command("import")(files.import_file)
app.command()(files.export)
app.command()(fits.fits)
app.command()(drift.drift)
app.command()(drift.compare)
app.command()(bisect.bisect)
app.command()(size.size)
app.command()(explain.explain)
app.command()(hardware.offload)
app.command()(hardware.roofline)
app.command()(schedule.schedule)
app.command()(schedule.status)
app.command()(marks.exclude)
app.command()(marks.include)
app.command()(marks.accept)
app.command()(marks.mute)
app.command()(dashboard.dashboard)
app.command()(report.report)
app.command("list")(upkeep.list_stored)
app.command("set")(upkeep.set_settings)
app.command()(upkeep.rename)
app.command()(upkeep.delete)


def _group(name: str, about: str, *commands: Callable[..., None]) -> None:
    group = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help=about)
    for command in commands:
        group.command()(command)
    app.add_typer(group, name=name)


_group(
    "whatif",
    "Work out what a change would buy.",
    whatif.stage,
    whatif.profile,
    whatif.offload,
    whatif.mix,
    whatif.group,
)
_group("db", "Copy, prune or upgrade the database.", db.copy, db.prune, db.upgrade)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"scalewatch {version('scalewatch')}")
        raise typer.Exit


def _show_whole_log(asked: bool) -> None:
    if asked:
        show_log(logging.DEBUG)


@app.callback()
def about(
    _: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the release.")] = False,
    verbose: Annotated[
        bool,
        typer.Option(
            "--verbose", callback=_show_whole_log, expose_value=False, help="Log each step on standard error."
        ),
    ] = False,
) -> None:
    """Measure how a service scales on Dask, and follow it across releases."""


def main() -> None:
    _set_up_process()
    try:
        app(prog_name="scalewatch")
    except ScalewatchError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(ExitStatus.BAD_INPUT if isinstance(error, InputError) else ExitStatus.FAILURE)
    except Exception:
        # Python's own status for a crash is 1, which is reserved for a verdict.
        print(f"error: this is a bug in scalewatch; please report it.\n{traceback.format_exc()}", file=sys.stderr)
        sys.exit(ExitStatus.FAILURE)
    finally:
        hide_log()


def _set_up_process() -> None:
    # Searching the libraries for garbage, as they load and at exit, would be a good part of a short command.
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)
    # Stop as on Ctrl-C, so that the sweep is marked and the cluster is ended.
    for stop_signal in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(stop_signal) != signal.SIG_IGN:
            signal.signal(stop_signal, lambda number, _: sys.exit(128 + number))
    # A name that the terminal cannot show must not end the command.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
