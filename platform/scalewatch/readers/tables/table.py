"""Reading a table: its layout, its rows, the checks that need all of them, and the account."""

from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.readers.collector import Collector
from scalewatch.readers.tables.columns import Layout, find_layout
from scalewatch.readers.tables.decimal_mark import find_decimal_mark
from scalewatch.readers.tables.grid import Grid
from scalewatch.readers.tables.hidden_series import hidden_series
from scalewatch.readers.tables.rows import RowNotes, SampledTrial, read_rows
from scalewatch.readers.tables.values import ValueColumns
from scalewatch.readers.tables.weak_scaling import join_growing_sizes

# Labels that only some rows need give.
_OPTIONAL_KEYS = ("released", "unit")


def read_table(grid: Grid, collector: Collector) -> str:
    """Add the table's trials to the collector, and return an account of what was read as what."""
    layout = find_layout(grid.header, collector)
    mark = _decimal_mark(grid, layout, collector)
    notes = read_rows(grid, layout, mark, collector)
    # The checks are for slips that people make, and an export has none.
    if notes.sample and not layout.header.is_export:
        _check_blank_labels(layout, notes, collector)
        collector.check_spelling()
        join_growing_sizes(collector)
        _check_missing_units(layout, notes, collector)
        _check_unused_columns(layout, notes, collector)
    return _account(grid, layout, mark, notes)


def _decimal_mark(grid: Grid, layout: Layout, collector: Collector) -> str:
    if collector.options.decimal:
        return collector.options.decimal
    if layout.header.is_export:
        return "."
    return find_decimal_mark(grid, layout.numeric_columns, collector)


def _check_blank_labels(layout: Layout, notes: RowNotes, collector: Collector) -> None:
    optional = {layout.by_key.get(key) for key in _OPTIONAL_KEYS}
    partly_filled = notes.filled_columns.intersection(notes.first_blank_lines) - optional
    if partly_filled:
        column = min(partly_filled)
        line, name = notes.first_blank_lines[column], layout.header.names[column]
        raise collector.refuse(f"line {line} has no {name}, though other rows do. Fill it in.")


def _check_missing_units(layout: Layout, notes: RowNotes, collector: Collector) -> None:
    """Warn of times without a unit, and refuse those that may be no times at all."""
    if not notes.unitless_names:
        return
    names = ", ".join(map(repr, notes.unitless_names))
    if layout.values[0].metric_is_guessed and _first_sweep_rises(notes.sample):
        raise collector.refuse(f"{names} may be a time or a throughput. Give --metric time or --metric throughput.")
    message = f"The file gives no unit for {names}, which was read as seconds. Alpha does not depend on that."
    collector.warnings.append(CodedWarning(WarningCode.UNIT_ASSUMED, message, "Give --unit, such as --unit ms."))


def _first_sweep_rises(sample: list[SampledTrial]) -> bool:
    """Whether its values are larger at the most workers than at the fewest, as a throughput's are."""
    trials = [trial for trial in sample if trial.draft is sample[0].draft]
    trials.sort(key=lambda trial: (trial.workers, trial.value))
    return trials[-1].value > trials[0].value


def _check_unused_columns(layout: Layout, notes: RowNotes, collector: Collector) -> None:
    """Refuse a table in which an unused column marks series; only warn where the user has named the values."""
    sample = notes.sample
    hidden = hidden_series(
        points=[(trial.draft, trial.workers) for trial in sample],
        values=[trial.value for trial in sample],
        unused={
            layout.header.names[column]: [trial.cells[column] for trial in sample] for column in layout.unused_columns
        },
    )
    if not hidden:
        return
    message = f"Rows with the same worker count differ by {' and '.join(map(repr, hidden))}, so they may be no repeats."
    remedy = "Give " + " ".join(f"--group-by {name!r}" for name in hidden)
    if not (collector.options.value_columns or collector.options.repeat_columns):
        raise collector.refuse(f"{message} {remedy}, or name the --value-column to fit them as one.")
    collector.warnings.append(CodedWarning(WarningCode.MIXED_SERIES, message, f"{remedy}."))


def _account(grid: Grid, layout: Layout, mark: str, notes: RowNotes) -> str:
    header = layout.header
    jobs = [f"{header.listed([layout.workers])} as the workers"]
    jobs += [f"{header.listed(values.columns)} as {_values_in_words(values, notes)}" for values in layout.values]
    if layout.groups:
        jobs.append(f"a series for each {header.listed(layout.groups)}")
    if layout.by_key and not header.is_export:
        jobs.append(f"{header.listed(list(layout.by_key.values()))} as named")

    if header.is_export:
        table = "an export"
    elif mark == ",":
        table = f"{grid.description} and decimal commas"
    else:
        table = grid.description
    unused = f". Not used: {header.listed(layout.unused_columns)}" if layout.unused_columns else ""
    return f"{table}: {'; '.join(jobs)}{unused}"


def _values_in_words(values: ValueColumns, notes: RowNotes) -> str:
    words = "the throughput per worker" if values.per_worker else f"the {values.metric}"
    if len(values.columns) > 1:
        words = f"repeats of {words}"
    if values.unit:
        return f"{words} in {values.unit}"
    if values.name in notes.unitless_names:
        return f"{words} in seconds"
    return words
