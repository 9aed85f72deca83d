"""The `init` command."""

import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from scalewatch.cli import options


def init(
    name: Annotated[Path, Argument(help="The service's name, after a folder if you like.")],
    example: Annotated[
        str, Option(metavar="NAME", help="The bundled experiment to copy, such as svd, shuffle or montecarlo.")
    ] = "starter",
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Write an experiment and a workload that run as they are."""
    from scalewatch.api.bundled import write_experiment
    from scalewatch.cli.terminal import print_json, say

    written = [str(path) for path in write_experiment(name, example)]
    experiment, *workloads = written
    if as_json:
        print_json({"experiment": experiment, "workload": workloads[0] if workloads else None})
    else:
        say(f"Wrote {' and '.join(written)}. Measure it with:\n  scalewatch run {shlex.quote(experiment)}")
