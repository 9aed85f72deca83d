"""Slurm's accounting, as a table of its jobs."""

import re
from collections.abc import Iterator
from dataclasses import replace

from scalewatch.readers.collector import Collector
from scalewatch.readers.counts_in_names import PLACEHOLDER
from scalewatch.readers.tables.grid import Grid, Row
from scalewatch.readers.vocabulary import folded

# In the order of preference.
_COUNTS = ("ncpus", "alloccpus", "ntasks", "nnodes", "allocnodes", "reqcpus")
_TIMES = ("elapsed", "elapsedraw")
_OUTCOMES = ("state", "exitcode")
_IDS = ("jobid", "jobidraw")
_NAME = "jobname"


def recognises_table(grid: Grid) -> bool:
    names = {_key(name) for name in grid.header}
    return not names.isdisjoint(_IDS) and not names.isdisjoint(_TIMES) and not names.isdisjoint(_COUNTS)


def jobs_in(grid: Grid, collector: Collector) -> Grid:
    """Without the rows of a job's steps, such as `900.batch`, which repeat its time. Its name marks a series."""
    options = collector.options
    columns = {_key(name): column for column, name in enumerate(grid.header)}
    job_id = next(columns[name] for name in _IDS if name in columns)
    counts = [columns[name] for name in _COUNTS if name in columns]
    jobs = [cells for cells in grid.sample if "." not in cells[job_id]]

    def rows() -> Iterator[Row]:
        for line, cells in grid.rows():
            if not jobs or "." not in "".join(cells[job_id : job_id + 1]):
                yield Row(line, [_in_full(cell) if at in counts else cell for at, cell in enumerate(cells)])

    of_jobs = replace(grid, description="sacct's table, without the steps of its jobs", source=rows)
    if options.workers_column and (options.value_columns or options.group_by):
        return of_jobs

    count = next((column for column in counts if len({cells[column] for cells in jobs}) > 1), counts[0])
    if options.workers_column:
        count = columns.get(_key(options.workers_column), count)
    time = next(name for name in _TIMES if name in columns)
    kept = {count, columns[time], *(columns[name] for name in (*_OUTCOMES, _NAME) if name in columns)}
    wanted = {_key(name) for name in (*options.value_columns, *options.group_by)}
    header = [name if column in kept or _key(name) in wanted else "" for column, name in enumerate(grid.header)]
    header[columns[time]] += " (s)" if time == "elapsedraw" else ""
    if _NAME not in columns:
        return replace(of_jobs, header=header)

    def general_name(cells: list[str]) -> str:
        """`solve_8` and `solve_16` are one series."""
        name = cells[columns[_NAME]].strip()
        own_counts = {cells[column].strip() for column in counts}
        return "".join(PLACEHOLDER if part in own_counts else part for part in re.split(r"(\d+)", name) if part)

    def renamed() -> Iterator[Row]:
        for line, cells in rows():
            if len(cells) >= len(header):
                cells = [general_name(cells) if column == columns[_NAME] else cell for column, cell in enumerate(cells)]
            yield Row(line, cells)

    if len({cells[columns[_NAME]] for cells in jobs}) == 1:
        return replace(of_jobs, header=header)
    return replace(of_jobs, header=header, source=renamed, series_columns=(columns[_NAME],))


def _key(name: str) -> str:
    return folded(name).replace(" ", "")


def _in_full(count: str) -> str:
    """sacct writes 2048 as 2K."""
    short = re.fullmatch(r"(\d{1,5}(?:\.\d+)?)K", count.strip())
    return f"{float(short[1]) * 1024:.0f}" if short else count
