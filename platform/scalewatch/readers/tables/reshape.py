"""Brings the ways in which people lay out a table to one: a row for each trial, with all its cells filled."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, pairwise

from scalewatch.readers.collector import Collector
from scalewatch.readers.counts_in_names import counts_in_names
from scalewatch.readers.tables.grid import (
    HEADER,
    CountHead,
    Grid,
    Row,
    count_head,
    filled_cells,
    is_comment,
    is_numeric,
)
from scalewatch.readers.vocabulary import (
    count_columns,
    header_meaning,
    is_count,
    is_derived,
    is_repeat,
    is_same_name,
    is_speedup,
    is_summary,
    latency_statistic,
)

# A table with more rows than this has no row for each kind of measurement.
_MOST_ROWS_TURNED = 100
# Blocks are looked for in so many rows.
_BLOCK_ROWS = 5000
# gnuplot parts its data sets by two empty lines.
_BLOCK_GAP = 3
_LEAST_BARE_HEADS = 3


def with_a_row_per_trial(grid: Grid, collector: Collector) -> Grid:
    if heads := _count_heads(grid, collector):
        return _from_wide(grid, heads)
    count_column = _count_column(grid, collector)
    if count_column is None and collector.count_of_file:
        return _with_count_of_file(grid, collector.count_of_file)
    if count_column is None:
        return grid if collector.options.workers_column else _with_counts_from_labels(grid)
    return _with_blocks(_filled_down(grid, count_column), count_column)


def _with_counts_from_labels(grid: Grid) -> Grid:
    """Rows that begin with `make -j4` or `OpenMP (4 threads)`. What is left of the label marks a series."""
    counts = counts_in_names(cells[0] for cells in grid.sample)
    if len({count.workers for count in counts.values()}) < 2 or not grid.has_header:
        return grid

    def rows() -> Iterator[Row]:
        for line, (label, *cells) in grid.rows():
            count = counts.get(label.strip()) or counts_in_names([label.strip()]).get(label.strip())
            yield Row(line, [count.workers, count.template, *cells] if count else ["", label, *cells])

    word = next(iter(counts.values())).word
    description = f"{grid.description}, with the counts inside {grid.header[0]!r}"
    return replace(
        grid, description=description, header=[word, "series", *grid.header[1:]], source=rows, series_columns=(1,)
    )


def may_have_count_heads(cells: Sequence[str]) -> bool:
    """Whether, after the first, they are whole numbers that rise."""
    counts = [int(head.workers) for cell in cells[1:] if (head := count_head(cell))]
    return len(counts) >= _LEAST_BARE_HEADS and all(one < other for one, other in pairwise(counts))


def _count_column(grid: Grid, collector: Collector) -> int | None:
    """Good enough to lay out the rows by. `columns` makes the choice that counts."""
    given = collector.options.workers_column or ""
    if given.isdecimal() and 0 < int(given[:9]) <= len(grid.header):
        return int(given[:9]) - 1
    named = [column for column, name in enumerate(grid.header) if is_same_name(name, given)]
    return next(iter(named if given else count_columns(grid.header)), None)


def _count_heads(grid: Grid, collector: Collector) -> dict[int, CountHead]:
    """By column, where the counts are the heads. Bare numbers need a word beside them."""
    options = collector.options
    heads = {column: head for column, name in enumerate(grid.header) if (head := count_head(name))}
    if options.workers_column == HEADER and heads:
        return heads
    if options.workers_column or options.repeat_columns or not grid.has_header:
        return {}
    named = {column: head for column, head in heads.items() if head.word}
    words = [name for name in grid.header if is_count(name)]
    column_holds_counts = any(
        is_count(name) and _holds_numbers(grid, column) for column, name in enumerate(grid.header)
    )
    if column_holds_counts:
        return {}
    if len({head.workers for head in named.values()}) > 1:
        return named
    return {column: head._replace(word=words[0]) for column, head in heads.items()} if words and len(heads) > 1 else {}


def _holds_numbers(grid: Grid, column: int) -> bool:
    return any(is_numeric(cells[column]) for cells in grid.sample)


def _from_wide(grid: Grid, heads: dict[int, CountHead]) -> Grid:
    first = next(iter(heads.values()))
    count_name = first.word or "workers"
    # After the heads, columns of numbers are figures such as the best speedup.
    label_columns = [
        column
        for column in range(len(grid.header))
        if column not in heads and (column < min(heads) or not _holds_numbers(grid, column))
        if any(cells[column] for cells in grid.sample)
    ]
    labels = [cells[label_columns[0]] for cells in grid.sample] if len(label_columns) == 1 else []
    description = f"{grid.description}, with the counts as column heads"
    if len(labels) <= _MOST_ROWS_TURNED and any(map(_names_a_figure, labels)):
        turned = [
            Row(grid.header_line, [head.workers, *(cells[at] for cells in grid.sample)]) for at, head in heads.items()
        ]
        header = [count_name, *(f"{label} {first.unit}".strip() for label in labels)]
        return replace(grid, description=description, header=header, header_line=0, source=lambda: iter(turned))

    # The corner may say what the values are, or what the heads count, in place of what the rows are.
    names = [grid.header[column] for column in label_columns]
    corner = grid.header[0] if 0 not in heads else ""
    value_name = corner if header_meaning(corner).metric else f"value {first.unit}".strip()
    if label_columns[:1] == [0] and (not corner or is_count(corner) or corner == value_name):
        names[0] = "series"

    def melted() -> Iterator[Row]:
        for line, cells in grid.rows():
            cells = cells + [""] * (len(grid.header) - len(cells))
            if any(cells[len(grid.header) :]):
                yield Row(line, cells * 2)
            yield from (
                Row(line, [*(cells[column] for column in label_columns), head.workers, cells[at]])
                for at, head in heads.items()
            )

    return replace(
        grid,
        description=description,
        header=[*names, count_name, value_name],
        source=melted,
        series_columns=tuple(column for column, name in enumerate(names) if not is_repeat(f"{name} 1")),
    )


def _names_a_figure(label: str) -> bool:
    return bool(header_meaning(label).metric or is_repeat(label) or is_speedup(label) or latency_statistic(label))


def _with_count_of_file(grid: Grid, count: float) -> Grid:
    def rows() -> Iterator[Row]:
        width = len(grid.header)
        return (Row(line, [*cells, *[""] * (width - len(cells)), f"{count:.0f}"]) for line, cells in grid.rows())

    description = f"{grid.description}, and the count from the file's name"
    return replace(grid, description=description, header=[*grid.header, "N"], source=rows, names_workers=True)


def _filled_down(grid: Grid, count_column: int) -> Grid:
    """A count, or a label, that stands only on the first row of its group holds for the others."""
    rows = [cells for cells in grid.sample if any(map(is_numeric, cells)) and not any(map(is_summary, cells))]
    counts = [cells[count_column] for cells in rows]
    groups_with_blanks = sum(bool(one) and not other for one, other in pairwise(counts))
    columns = [count_column] if groups_with_blanks > 1 and 2 * groups_with_blanks >= sum(map(bool, counts)) else []
    restarts = [bool(count) and count == counts[0] != before for before, count in pairwise(["", *counts])]
    for column, name in enumerate(grid.header if sum(restarts) > 1 else ()):
        is_label = column != count_column and not (header_meaning(name).metric or is_derived(name))
        if is_label and [bool(cells[column]) for cells in rows] == restarts:
            columns.append(column)
    if not columns:
        return grid

    def filled() -> Iterator[Row]:
        above = dict.fromkeys(columns, "")
        for line, cells in grid.rows():
            if any(is_numeric(cell.strip()) for cell in cells) and not any(map(is_summary, cells)):
                above = {at: cells[at] if cells[at:] and cells[at].strip() else above[at] for at in columns}
                cells = [above.get(at, cell) for at, cell in enumerate(cells)]
            yield Row(line, cells)

    return replace(grid, source=filled)


def _with_blocks(grid: Grid, count_column: int) -> Grid:
    """Blocks of rows under titles of their own, each of which goes through the counts again, are series."""

    def titled() -> Iterator[tuple[str, Row]]:
        title, number, last_line = "", 0, None
        new_title = ""
        for row in grid.source():
            cells = [cell.strip() for cell in row.cells]
            if not any(cells) or cells == grid.header:
                continue
            if (is_comment(row) and len(cells) != len(grid.header)) or (filled_cells(row) == 1 and _is_title(cells[0])):
                new_title = " ".join(cells).strip("#%/-=*: ") or new_title
            elif row.line > grid.header_line:
                follows_a_gap = not grid.has_header and row.line - (last_line or 0) >= _BLOCK_GAP
                if new_title or follows_a_gap or last_line is None:
                    number += 1
                    title, new_title = new_title or str(number), ""
                last_line = row.line
                yield title, row

    counts_by_title: dict[str, list[str]] = {}
    for title, row in islice(titled(), _BLOCK_ROWS):
        counts_by_title.setdefault(title, []).extend(
            cell.strip() for cell in row.cells[count_column : count_column + 1]
        )
    blocks = list(counts_by_title.values())
    start_again = len(blocks) > 1 and all(len(set(counts)) > 1 and set(counts) & set(blocks[0]) for counts in blocks)
    if not start_again or all(map(is_repeat, counts_by_title)):
        return grid

    def rows() -> Iterator[Row]:
        width = len(grid.header)
        return (Row(line, [*cells, *[""] * (width - len(cells)), title]) for title, (line, cells) in titled())

    series_columns = (*grid.series_columns, len(grid.header))
    return replace(grid, header=[*grid.header, "block"], source=rows, series_columns=series_columns)


def _is_title(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not is_numeric(cell)
