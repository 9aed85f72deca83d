"""Tables that a tool wrote, which are read by what the tool means by its columns."""

from scalewatch.readers.collector import Collector
from scalewatch.readers.tables.grid import Grid
from scalewatch.readers.tables.reshape import with_a_row_per_trial
from scalewatch.readers.tables.table import read_table
from scalewatch.readers.tools import google_benchmark, hyperfine, jmh, sacct


def read_grid(grid: Grid, collector: Collector) -> str:
    """Options that name the values make it a table like any other."""
    options = collector.options
    if not (options.value_columns or options.repeat_columns or options.group_by or options.format == "table"):
        for tool in (hyperfine, google_benchmark, jmh):
            if tool.recognises_table(grid):
                account: str = tool.read_table(grid, collector)
                return account
    if sacct.recognises_table(grid) and options.format != "table":
        grid = sacct.jobs_in(grid, collector)
    return read_table(with_a_row_per_trial(grid, collector), collector)
