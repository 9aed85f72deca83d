"""Reading a table: its layout, its rows, the checks that need all of them, and the account."""

import re
from itertools import pairwise

from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.domain.words import listed
from scalewatch.readers.collector import Collector
from scalewatch.readers.draft import Standing
from scalewatch.readers.tables.columns import Layout, find_layout
from scalewatch.readers.tables.decimal_mark import find_decimal_mark
from scalewatch.readers.tables.evidence import Evidence
from scalewatch.readers.tables.grid import Grid, is_numeric
from scalewatch.readers.tables.hidden_series import hidden_series
from scalewatch.readers.tables.labels import Spelling
from scalewatch.readers.tables.rows import RowNotes, SampledTrial, read_rows
from scalewatch.readers.tables.values import EITHER_METRIC, ValueColumns
from scalewatch.readers.tables.weak_scaling import join_growing_sizes
from scalewatch.readers.vocabulary import SPEEDUP, counts_failures, is_size

# Labels that only some rows need give.
_OPTIONAL_KEYS = ("released", "unit")
_TWO_SMALL_NUMBERS = re.compile(r"(\d\d?)[/-](\d\d?)[/-]")
_MONTHS = 12
# From one count to the next, by this factor.
_LEAST_GROWTH = 1.05


def read_table(grid: Grid, collector: Collector) -> str:
    """Add the table's trials to the collector, and return an account of what was read as what."""
    layout = find_layout(grid, collector)
    mark = _decimal_mark(grid, layout, collector)
    notes = read_rows(grid, layout, Spelling(mark, _day_first(grid, layout)), collector)
    for draft in collector.drafts:
        draft.standing = _standing(layout)
    # The checks are for slips that people make, and an export has none.
    if notes.sample and not layout.header.is_export:
        _check_blank_labels(layout, notes, collector)
        collector.check_spelling()
        join_growing_sizes(collector)
        evidence = Evidence(grid)
        _check_missing_units(evidence, layout, notes, collector)
        _check_failed_requests(evidence, layout, collector)
        _check_unused_columns(layout, notes, collector)
        _check_growing_work(evidence, layout, collector)
    return _account(grid, layout, mark, notes)


def _decimal_mark(grid: Grid, layout: Layout, collector: Collector) -> str:
    if collector.options.decimal:
        return collector.options.decimal
    if layout.header.is_export:
        return "."
    return find_decimal_mark(grid, layout.numeric_columns, collector, layout.is_plain)


def _day_first(grid: Grid, layout: Layout) -> bool | None:
    """A date such as 31/03/2026 settles the others of its table."""
    columns = [layout.by_key[key] for key in ("released", "measured_at") if key in layout.by_key]
    orders = set()
    for text in {cells[column] for cells in grid.sample for column in columns}:
        if (parts := _TWO_SMALL_NUMBERS.match(text)) and max(map(int, parts.groups())) > _MONTHS:
            orders.add(int(parts[1]) > _MONTHS)
    return orders.pop() if len(orders) == 1 else None


def _standing(layout: Layout) -> Standing:
    says_its_mode = layout.header.is_export or "mode" in layout.by_key
    if says_its_mode or any(values.unit == SPEEDUP for values in layout.values):
        return Standing.CERTAIN
    return Standing.PLAIN if layout.is_plain else Standing.GUESSED


def _check_growing_work(evidence: Evidence, layout: Layout, collector: Collector) -> None:
    """A column such as `cells` that grows with the count is the sign of weak scaling."""
    if collector.options.mode or layout.values[0].metric != "time" or _standing(layout) == Standing.CERTAIN:
        return
    for column in layout.unused_columns:
        name = layout.header.names[column]
        sizes = list(evidence.by_count(column, layout.workers).values()) if is_size(name) else []
        if len(sizes) > 1 and all(_LEAST_GROWTH * one <= other for one, other in pairwise(sizes)):
            readings = {"that is the work (weak scaling)": ["--mode", "weak"], "it is one job": ["--mode", "strong"]}
            collector.doubt(f"{name!r} grows with the workers.", readings, layout.is_plain)
            for draft in collector.drafts:
                draft.standing = Standing.CERTAIN
            return


def _check_blank_labels(layout: Layout, notes: RowNotes, collector: Collector) -> None:
    optional = {layout.by_key.get(key) for key in _OPTIONAL_KEYS}
    partly_filled = notes.filled_columns.intersection(notes.first_blank_lines) - optional
    if partly_filled:
        column = min(partly_filled)
        line, name = notes.first_blank_lines[column], layout.header.names[column]
        raise collector.refuse(f"line {line} has no {name}, though other rows do. Fill it in.")


def _check_failed_requests(evidence: Evidence, layout: Layout, collector: Collector) -> None:
    """Requests that fail are quick, and flatter a load test."""
    for column, name in enumerate(layout.header.names if layout.values[0].metric != "time" else ()):
        if counts_failures(name) and (counts := evidence.by_count(column, layout.workers)):
            message = f"{name!r} is not 0 at N = {listed(counts)}, so the figures there may count requests that failed."
            remedy = "To leave such runs out, add a column `status` that says `failed`."
            collector.warnings.append(CodedWarning(WarningCode.READING_IN_DOUBT, message, remedy))


def _check_missing_units(evidence: Evidence, layout: Layout, notes: RowNotes, collector: Collector) -> None:
    """Warn of times without a unit, and refuse those that may be no times at all."""
    if not notes.unitless_names:
        return
    names = ", ".join(map(repr, notes.unitless_names))
    unitless = [column for values in layout.values if values.name in notes.unitless_names for column in values.columns]
    if any(map(evidence.has_own_times, unitless)):
        raise collector.refuse(f"only some cells of {names} have a unit. Give that of the others with --unit.")
    if layout.values[0].metric_is_guessed and _first_sweep_rises(notes.sample):
        raise collector.ask(f"{names} may be a time or a throughput. Give --metric.", EITHER_METRIC)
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
    # Where a column of names tells the series apart, figures that differ too only follow from it.
    names = layout.header.names
    hidden = [name for name in hidden if not is_numeric(sample[0].cells[names.index(name)].strip())] or hidden
    message = f"Rows with the same worker count differ by {' and '.join(map(repr, hidden))}, so they may be no repeats."
    remedy = "Give " + " ".join(f"--group-by {name!r}" for name in hidden)
    if not (collector.options.value_columns or collector.options.repeat_columns):
        values = layout.values[0]
        flag = "--repeat-column" if len(values.columns) > 1 else "--value-column"
        readings = {
            "each is a series": [word for name in hidden for word in ("--group-by", name)],
            "they are repeats": [word for at in values.columns for word in (flag, layout.header.for_option(at))],
        }
        raise collector.ask(message, readings)
    collector.warnings.append(CodedWarning(WarningCode.MIXED_SERIES, message, f"{remedy}."))


def _account(grid: Grid, layout: Layout, mark: str, notes: RowNotes) -> str:
    header = layout.header
    jobs = [f"{header.listed([layout.workers])} as the workers"]
    jobs += [f"{header.listed(values.columns)} as {_values_in_words(values, notes)}" for values in layout.values]
    if layout.latency:
        jobs.append(f"{header.listed(layout.latency.columns)} as {_values_in_words(layout.latency, notes)} beside it")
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
    if values.unit == SPEEDUP:
        return "a throughput relative to the smallest count"
    if values.statistic:
        words = f"the {values.statistic} latency"
    if len(values.columns) > 1:
        words = f"repeats of {words}"
    if values.unit:
        return f"{words} in {values.unit}"
    if values.name in notes.unitless_names:
        return f"{words} in seconds"
    return words
