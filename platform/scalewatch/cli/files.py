"""The `fit`, `import` and `export` commands."""

import dataclasses
import sys
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Context, Option

from scalewatch.cli import options
from scalewatch.cli.values import check_plot

# After an import with more fits than this, only their number is printed.
_MOST_FITS_SHOWN = 50

Files = Annotated[
    list[Path],
    Argument(
        metavar="PATH...",
        help="Tables (CSV, xlsx, Markdown) or a benchmark tool's output: files, a folder, or - for standard input.",
    ),
]
Service = Annotated[str | None, Option(metavar="NAME", help="Default: the file's column, else the file's name.")]
Experiment = Annotated[str | None, Option(metavar="NAME", help="Default: the file's column, else imported.")]
Version = Annotated[str | None, Option(metavar="V", help="Default: the file's column, else unversioned.")]
Environment = Annotated[str | None, Option(metavar="LABEL", help="The hardware. Default: the column, else imported.")]
Size = Annotated[float | None, Option(metavar="S", help="The data size that was measured.")]
WorkersColumn = Annotated[str | None, Option(metavar="NAME", help="The column or parameter with the worker count.")]
ValueColumns = Annotated[
    list[str] | None, Option("--value-column", metavar="NAME", help="A column of measurements; each is a series.")
]
RepeatColumns = Annotated[
    list[str] | None, Option("--repeat-column", metavar="NAME", help="A column of repeats; together one series.")
]
GroupBy = Annotated[list[str] | None, Option(metavar="NAME", help="A column whose values are series of their own.")]
Metric = Annotated[
    Literal["time", "throughput", "latency"] | None, Option(case_sensitive=False, help="What the values are.")
]
Unit = Annotated[str | None, Option(metavar="U", help="Of the values, such as ms or rows/s.")]
Mode = Annotated[Literal["strong", "weak"] | None, Option(case_sensitive=False, help="Default: strong.")]
PerWorker = Annotated[bool, Option("--per-worker", help="The throughput is that of each worker.")]
Decimal = Annotated[str | None, Option(metavar="MARK", help="The decimal mark, . or , where the file leaves doubt.")]
Sheet = Annotated[str | None, Option("--sheet", "--table", metavar="NAME", help="Which of a file's several tables.")]
LatencyColumn = Annotated[str | None, Option(metavar="NAME", help="The latency beside a throughput. Default: p99.")]
Format = Annotated[
    str | None, Option(metavar="NAME", help="Such as table, markdown, jmh or wrk. Default: by the content.")
]
WorkersPattern = Annotated[str | None, Option(metavar="REGEX", help="Its group is the count, in a log or its name.")]
ValuePattern = Annotated[str | None, Option(metavar="REGEX", help="Its group is a measurement in a log.")]


def _reading_options(context: Context) -> dict[str, Any]:
    """The reading options among the command's parameters."""
    from scalewatch.domain.measured.reading import ReadingOptions

    names = {field.name for field in dataclasses.fields(ReadingOptions)}
    return {name: value for name, value in context.params.items() if name in names and value is not None}


def _named(paths: list[Path]) -> str:
    if len(paths) > 1:
        return "them"
    return "standard input" if str(paths[0]) == "-" else str(paths[0])


def fit(
    context: Context,
    file: Files,
    service: Service = None,
    experiment: Experiment = None,
    version: Version = None,
    environment: Environment = None,
    size: Size = None,
    workers_column: WorkersColumn = None,
    value_columns: ValueColumns = None,
    repeat_columns: RepeatColumns = None,
    group_by: GroupBy = None,
    metric: Metric = None,
    unit: Unit = None,
    mode: Mode = None,
    per_worker: PerWorker = False,
    decimal: Decimal = None,
    sheet: Sheet = None,
    latency_column: LatencyColumn = None,
    format: Format = None,
    workers_pattern: WorkersPattern = None,
    value_pattern: ValuePattern = None,
    at: options.At = None,
    loss: Annotated[
        Literal["log-time", "throughput"], Option(help="What to minimise. With throughput, the fit is that of R's usl.")
    ] = "log-time",
    points: options.Points = False,
    details: options.Details = False,
    plot: options.Plot = None,
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Fit files of measurements. Touches no database."""
    from scalewatch.api.answers.fit_file import read_and_fit
    from scalewatch.cli.fit_tables import plot_if_asked, print_fits
    from scalewatch.cli.terminal import note, print_json, say
    from scalewatch.domain.measured.reading import ReadingOptions

    check_plot(plot)
    account, fits = read_and_fit(file, ReadingOptions(**_reading_options(context)), at or (), loss)
    tell = note if as_json else say
    tell(f"Read {_named(file)} as {account}.\n")
    plot_if_asked(fits, plot)
    if as_json:
        print_json(fits)
    else:
        print_fits(fits, points=points, details=details, is_stored=False)


def import_file(
    context: Context,
    file: Files,
    service: Service = None,
    experiment: Experiment = None,
    version: Version = None,
    environment: Environment = None,
    size: Size = None,
    workers_column: WorkersColumn = None,
    value_columns: ValueColumns = None,
    repeat_columns: RepeatColumns = None,
    group_by: GroupBy = None,
    metric: Metric = None,
    unit: Unit = None,
    mode: Mode = None,
    per_worker: PerWorker = False,
    decimal: Decimal = None,
    sheet: Sheet = None,
    latency_column: LatencyColumn = None,
    format: Format = None,
    workers_pattern: WorkersPattern = None,
    value_pattern: ValuePattern = None,
    released: options.Released = None,
    candidate: options.Candidate = False,
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Store files of measurements, or a recording of one run. What is stored already is not stored again."""
    from scalewatch.api.database import connect
    from scalewatch.cli.fit_tables import print_fits
    from scalewatch.cli.terminal import note, print_json, print_warnings, say
    from scalewatch.domain.words import counted

    imported = connect(db).import_file(file, **_reading_options(context))
    known = f" {counted(imported.known, 'trial')} had been stored before." if imported.known else ""
    tell = note if as_json else say
    tell(f"Read {_named(file)} as {imported.account}.\nStored {counted(imported.stored, 'trial')}.{known}\n")
    if as_json:
        print_json(imported.fits())
    elif len(imported.keys) <= _MOST_FITS_SHOWN:
        print_fits(imported.fits())
    else:
        print_warnings(("", warning) for warning in imported.warnings)
        say(f"See the {len(imported.keys):,} fits with `scalewatch fits`.")


def export(
    service: options.Service = None,
    version: Annotated[str | None, Option(metavar="V", help="Only this version.")] = None,
    experiment: options.Experiment = None,
    environment: options.Environment = None,
    series: options.Series = None,
    db: options.Db = None,
    as_json: options.Json = False,
) -> None:
    """Print the timed trials as a CSV that `import` reads back."""
    from scalewatch.api.database import connect

    # The file is UTF-8 whatever the terminal is.
    with open(sys.stdout.fileno(), "w", encoding="utf-8", newline="", closefd=False) as out:
        connect(db).export(
            out,
            service,
            version=version,
            experiment=experiment,
            environment=environment,
            series=series,
            as_json=as_json,
        )
