"""The `list`, `set`, `rename` and `delete` commands."""

import sys
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from scalewatch.cli import options
from scalewatch.domain.errors import InputError

if TYPE_CHECKING:
    from scalewatch.domain.answers.inventory import Deletion


def list_stored(
    service: Annotated[str | None, Argument(help="Show its series, versions and sweeps.")] = None,
    details: options.Details = False,
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Show what is stored, with its ids and the room that it takes."""
    from scalewatch.api.database import connect
    from scalewatch.cli.terminal import print_results
    from scalewatch.reports.inventory import inventory_reports

    database = connect(db)
    services = database.list(service)
    if_none = f"{database} holds nothing yet. Fill it with `scalewatch run` or `scalewatch import`."
    print_results(services, inventory_reports(services, details), as_json, if_none)


def set_settings(
    service: str,
    experiment: Annotated[str | None, Option(metavar="NAME", help="Default: all of the service's.")] = None,
    owner: Annotated[str | None, Option(metavar="NAME", help="Who looks after it.")] = None,
    workers: Annotated[int | None, Option(metavar="N", help="The count that it runs on in production.")] = None,
    run_time: Annotated[str | None, Option(metavar="TIME", help="How long a run takes there, such as 40m.")] = None,
    cost_per_worker_hour: Annotated[float | None, Option(metavar="PRICE", help="Of one worker for an hour.")] = None,
    currency: Annotated[str | None, Option(metavar="LABEL", help="Such as EUR. Nothing is converted.")] = None,
    runs_per_month: Annotated[float | None, Option(metavar="R", help="How often it runs.")] = None,
    clear: Annotated[bool, Option("--clear", help="Forget what was set here before.")] = False,
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Give a service an owner and a price. These win over its experiment files."""
    from scalewatch.api.database import connect
    from scalewatch.cli.terminal import print_results
    from scalewatch.reports.inventory import settings_report

    stored = connect(db).set(
        service,
        experiment=experiment,
        owner=owner,
        workers=workers,
        run_time=run_time,
        cost_per_worker_hour=cost_per_worker_hour,
        currency=currency,
        runs_per_month=runs_per_month,
        clear=clear,
    )
    print_results(stored, [settings_report(stored, experiment)], as_json, "")


def rename(old: str, new: str, db: options.Db = None, as_json: options.Json = False) -> None:
    """Give a service another name. It keeps its history and its ids."""
    from scalewatch.api.database import connect
    from scalewatch.cli.terminal import print_results
    from scalewatch.reports.inventory import rename_report

    stored = connect(db).rename(old, new)
    print_results(stored, [rename_report(old, stored)], as_json, "")


def delete(
    service: str,
    version: Annotated[list[str] | None, Option(metavar="V", help="Only this version.")] = None,
    sweep: Annotated[list[int] | None, Option(metavar="ID", help="Only this sweep.")] = None,
    yes: Annotated[bool, Option("--yes", help="Do not ask.")] = False,
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Delete a service, a version or a sweep, for good."""
    from scalewatch.api.viewer import Viewer
    from scalewatch.cli.terminal import note, print_json, say
    from scalewatch.reports.inventory import deletion_text

    def confirm(deletion: "Deletion") -> bool:
        if yes:
            return True
        (note if as_json else say)(deletion_text(deletion))
        print("This cannot be undone. Delete it? [y/N] ", end="", file=sys.stderr, flush=True)
        answer = sys.stdin.readline() if sys.stdin else ""
        if not answer.endswith("\n") or not sys.stdin.isatty():
            note("")
        return answer.strip().lower() in ("y", "yes")

    # As plain options, all but the last would be dropped without a word.
    if len(version or ()) > 1 or len(sweep or ()) > 1:
        raise InputError("Nothing was deleted. Give one --version or --sweep at a time.")
    deletion = Viewer(db).delete_if_confirmed(
        service, version[0] if version else None, sweep[0] if sweep else None, confirm
    )
    if not deletion.deleted:
        raise InputError("Nothing was deleted. Answer y, or give --yes.")
    if as_json:
        print_json(deletion)
    else:
        say(deletion_text(deletion) if yes else "Deleted.")
