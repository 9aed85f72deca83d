"""A table's rows as trials."""

import dataclasses
import math
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.sweep_trials import EXTRAS, LATENCY
from scalewatch.domain.spreadsheet import unescape_formula
from scalewatch.readers.collector import Collector
from scalewatch.readers.draft import SweepDraft
from scalewatch.readers.tables.columns import Layout
from scalewatch.readers.tables.grid import Grid, Row, count_head, is_comment
from scalewatch.readers.tables.labels import MOST_DIGITS, Spelling, describe_sweep
from scalewatch.readers.tables.numbers import AmbiguousError, bare, parse_number, parse_rate, parse_seconds
from scalewatch.readers.tables.outcomes import OUTCOMES, has_failed
from scalewatch.readers.tables.values import ValueColumns
from scalewatch.readers.vocabulary import folded, is_load, is_summary, noun_of, unit_meaning

_MOST_COUNTS_REMEMBERED = 1000
# Enough trials to tell whether an unused column marks series.
_SAMPLE_SIZE = 5000
# A figure beside a trial, such as its number of tasks, is taken as unknown from here on.
_EXTRA_LIMIT = 1e15
# Such as 4x A100.
_TIMES_A_DEVICE = re.compile(r"(\d{1,8}) ?[x×] ?[A-Za-z]")


class SampledTrial(NamedTuple):
    draft: SweepDraft
    workers: float
    value: float
    """In seconds, or the throughput as the file has it."""
    cells: list[str]
    """Its whole row."""


@dataclass
class RowNotes:
    """What was noticed in the rows, for the checks that need the whole table."""

    sample: list[SampledTrial] = field(default_factory=list)
    """The first trials."""
    filled_columns: set[int] = field(default_factory=set)
    """The columns of labels that some row fills."""
    first_blank_lines: dict[int, int] = field(default_factory=dict)
    """By column of labels, the first line that leaves it blank."""
    unitless_names: dict[str, None] = field(default_factory=dict)
    """The headers of the times that had no unit and were read as seconds, as an ordered set."""


class _Destination(NamedTuple):
    """Some of a row's measurements, and the sweep that they go to."""

    values: ValueColumns
    draft: SweepDraft


class _FailedRow(NamedTuple):
    line: int
    cells: list[str]
    workers: float


def read_rows(grid: Grid, layout: Layout, spelling: Spelling, collector: Collector) -> RowNotes:
    """Add each row's trials to the collector."""
    reader = _RowReader(layout, spelling, collector)
    width = len(grid.header)
    for line, cells in grid.rows():
        if len(cells) != width:
            if is_comment(Row(line, cells)):
                continue
            _check_width(grid, line, cells, collector)
            cells = cells + [""] * (width - len(cells))
        reader.read(line, cells)
    reader.add_failures()
    return reader.notes


def _check_width(grid: Grid, line: int, cells: list[str], collector: Collector) -> None:
    """Refuse a row whose cells may stand under the wrong headers."""
    width = len(grid.header)
    if any(map(str.strip, cells[width:])):
        raise collector.refuse(
            f"line {line} has {len(cells)} cells under a header of {width}. Put quotes around a cell "
            "that holds the separator, as a number with a comma does."
        )
    if grid.separator and grid.separator.is_blank and 1 < len(cells) < width:
        raise collector.refuse(
            f"line {line} has {len(cells)} cells under a header of {width} words. Separate them with commas."
        )


class _RowReader:
    def __init__(self, layout: Layout, spelling: Spelling, collector: Collector) -> None:
        self.notes = RowNotes()
        self._layout = layout
        self._spelling = spelling
        self._mark = spelling.mark
        self._collector = collector
        self._names = layout.header.names
        self._is_export = layout.header.is_export
        self._sweep_columns = layout.sweep_columns
        self._label_columns = [*layout.sweep_columns.values(), *layout.groups]
        self._outcome_columns = {key: layout.by_key[key] for key in OUTCOMES if key in layout.by_key}
        self._extra_columns = {key: layout.by_key[key] for key in EXTRAS if key in layout.by_key}
        self._round_column = layout.by_key.get("round")
        self._destinations_by_labels: dict[tuple[str, ...], list[_Destination]] = {}
        self._drafts_by_meaning: dict[str, SweepDraft] = {}
        self._workers_by_cell: dict[str, float] = {}
        self._first_lines: dict[SweepDraft, int] = {}
        self._failed_rows: list[_FailedRow] = []

    def read(self, line: int, cells: list[str]) -> None:
        workers_cell = cells[self._layout.workers]
        workers = self._workers_by_cell.get(workers_cell) or self._workers(line, workers_cell)
        if workers and len(self._workers_by_cell) < _MOST_COUNTS_REMEMBERED:
            self._workers_by_cell[workers_cell] = workers
        if workers is None:
            self._collector.skip(line, f"N is {_shown(workers_cell)}")
        elif not self._is_export and is_summary(cells[0]):
            self._collector.skip(line, "a summary")
        elif self._outcome_columns and (ruling_out := self._cells_that_rule_out(cells)):
            key, cell = next(iter(ruling_out.items()))
            self._collector.skip(line, f"{key} is {_shown(cell)}")
            if has_failed(ruling_out):
                self._failed_rows.append(_FailedRow(line, cells, workers))
        else:
            self._add_trials(line, cells, workers)

    def add_failures(self) -> None:
        """After the last row, as only the successful rows show which labels a row must have."""
        for line, cells, workers in self._failed_rows:
            for draft in self._drafts_of_failed_row(line, cells):
                self._collector.add_failure(draft, workers)
                self._first_lines[draft] = min(line, self._first_lines[draft])
        # Versions without numbers are ordered as they appear, also one whose runs all failed.
        self._collector.drafts.sort(key=self._first_lines.__getitem__)

    def _drafts_of_failed_row(self, line: int, cells: list[str]) -> list[SweepDraft]:
        """There are none where its labels are missing or faulty. A failed run's row may be, and spoils no file."""
        texts = {column: self._label_text(cells[column]) for column in self._label_columns}
        unit_column = self._sweep_columns.get("unit")
        if unit_column is not None and not texts[unit_column] and self.notes.sample:
            # Where there is no value, there is often no unit.
            texts[unit_column] = self._label_text(self.notes.sample[0].cells[unit_column])
        needed = self.notes.filled_columns - self.notes.first_blank_lines.keys() - {self._sweep_columns.get("released")}
        if all(texts[column] for column in needed):
            with suppress(InputError):
                return [self._destination(line, texts, values).draft for values in self._layout.values]
        return []

    def _workers(self, line: int, cell: str) -> float | None:
        if "%" in cell:
            raise self._collector.refuse(
                f"line {line} gives the workers as a percentage ({cell.strip()[:20]}), and the laws need a count. "
                "Add a column with the number of workers, and name it with --workers-column."
            )
        workers = self._number(line, cell)
        if workers is None and (head := count_head(bare(cell))):
            return float(head.workers)
        if workers is None and (devices := _TIMES_A_DEVICE.match(cell.strip())):
            return float(devices[1])
        # A thousand cores may be 1,024.
        if workers is None and cell.strip()[-1:] in ("k", "K") and is_load(self._names[self._layout.workers]):
            return (self._number(line, cell.strip()[:-1]) or 0) * 1000
        if workers is None and not self._is_export and folded(cell) == folded(self._names[self._layout.workers]):
            raise self._collector.refuse(
                f"line {line} begins a second table. Keep one to a file, or join them under one header."
            )
        return workers

    def _cells_that_rule_out(self, cells: list[str]) -> dict[str, str]:
        """By their columns' keys, those that say that the row is no measurement."""
        return {key: cells[column] for key, column in self._outcome_columns.items() if OUTCOMES[key](cells[column])}

    def _add_trials(self, line: int, cells: list[str], workers: float) -> None:
        round = self._round(cells)
        for values, draft in self._destinations(line, cells):
            for column in values.columns:
                value = self._value(line, cells[column], values)
                if value is None:
                    self._collector.skip(line, f"{self._names[column][:40]} is {_shown(cells[column])}")
                    continue
                total = value * workers if values.per_worker else value
                if not self._collector.add(draft, line, workers, total, round):
                    continue
                if self._extra_columns:
                    self._add_extras(line, cells, draft)
                if latency := self._layout.latency:
                    seconds = self._value(line, cells[latency.columns[0]], latency)
                    draft.add_extra(LATENCY, seconds if seconds and 0 < seconds < _EXTRA_LIMIT else math.nan)
                if len(self.notes.sample) < _SAMPLE_SIZE:
                    self.notes.sample.append(SampledTrial(draft, workers, value, cells))

    def _add_extras(self, line: int, cells: list[str], draft: SweepDraft) -> None:
        for key, column in self._extra_columns.items():
            extra = self._number(line, cells[column])
            if extra is None or not 0 <= extra < _EXTRA_LIMIT:
                extra = math.nan
            draft.add_extra(key, extra)

    def _round(self, cells: list[str]) -> int:
        """0 where it is not known."""
        if self._round_column is None:
            return 0
        text = cells[self._round_column].strip()
        return int(text) if text.isdecimal() and len(text) <= MOST_DIGITS else 0

    def _value(self, line: int, cell: str, values: ValueColumns) -> float | None:
        """A throughput as it stands, or a time in seconds. None where the cell holds no number."""
        try:
            number = parse_number(cell, self._mark)
            if values.metric == "throughput":
                return parse_rate(cell, self._mark, values.unit) if number is None else number
            if number is None and (number := parse_number(bare(cell), self._mark)) is None:
                return parse_seconds(bare(cell), self._mark, values.unit_seconds)
        except AmbiguousError as doubt:
            raise self._refuse_cell(line, cell, doubt) from None
        if values.unit_seconds is None:
            self.notes.unitless_names[values.name] = None
            return number
        return number * values.unit_seconds

    def _number(self, line: int, cell: str) -> float | None:
        try:
            return parse_number(cell, self._mark)
        except AmbiguousError as doubt:
            raise self._refuse_cell(line, cell, doubt) from None

    def _refuse_cell(self, line: int, cell: str, doubt: AmbiguousError) -> InputError:
        return self._collector.refuse(f"line {line} has {_shown(cell)}, which {doubt}.")

    def _destinations(self, line: int, cells: list[str]) -> list[_Destination]:
        """Where the row's measurements go. That is worked out once for all the rows with the same labels."""
        labels = tuple(map(cells.__getitem__, self._label_columns))
        destinations = self._destinations_by_labels.get(labels)
        if destinations is None:
            texts = self._label_texts(line, cells)
            destinations = [self._destination(line, texts, values) for values in self._layout.values]
            self._destinations_by_labels[labels] = destinations
        if self._is_export and len(destinations) > 1:
            # An export has a column for each metric, and a row fills one of them.
            filled = [destination for destination in destinations if cells[destination.values.columns[0]].strip()]
            return filled or destinations[:1]
        return destinations

    def _label_texts(self, line: int, cells: list[str]) -> dict[int, str]:
        """By column. It notes which of them are blank."""
        texts = {}
        for column in self._label_columns:
            texts[column] = self._label_text(cells[column])
            if texts[column]:
                self.notes.filled_columns.add(column)
            else:
                self.notes.first_blank_lines.setdefault(column, line)
        return texts

    def _label_text(self, cell: str) -> str:
        return unescape_formula(cell.strip()) if self._is_export else cell.strip()

    def _destination(self, line: int, texts: Mapping[int, str], values: ValueColumns) -> _Destination:
        by_key = {key: texts[column] for key, column in self._sweep_columns.items()}
        groups = {self._names[column]: texts[column] for column in self._layout.groups}
        if not self._is_export:
            values = self._with_unit(line, values, by_key.get("unit", ""))
            if len(self._layout.values) > 1:
                groups["column"] = values.name
        try:
            described = describe_sweep(by_key, groups, values, self._spelling)
        except InputError as error:
            raise self._collector.refuse(f"line {line}: {error}") from None
        if not self._is_export:
            described.noun = noun_of(self._names[self._layout.workers])
            described.latency_statistic = self._layout.latency.statistic if self._layout.latency else None
        draft = self._draft_like(described)
        self._first_lines.setdefault(draft, line)
        return _Destination(values, draft)

    def _draft_like(self, described: SweepDraft) -> SweepDraft:
        """Rows that are spelt differently may mean the same sweep, and only one of them need give its release date."""
        meaning = described.meaning
        if meaning not in self._drafts_by_meaning:
            self._drafts_by_meaning[meaning] = self._collector.begin(described)
        draft = self._drafts_by_meaning[meaning]
        draft.released = draft.released or described.released
        return draft

    def _with_unit(self, line: int, values: ValueColumns, unit: str) -> ValueColumns:
        """The values as a row's own `unit` cell describes them, unless an option does."""
        if not unit or self._collector.options.unit:
            return values
        meaning = unit_meaning(unit)
        is_of_another_column = values.unit and meaning.metric != ("time" if values.statistic else values.metric)
        if is_of_another_column:
            return values
        metric = meaning.metric if values.metric_is_guessed else values.metric
        if metric is None or (metric != "throughput") != (meaning.metric == "time"):
            raise self._collector.refuse(f"line {line} has the unit {_shown(unit)}. Give --metric and --unit.")
        return dataclasses.replace(
            values, metric=metric, unit=unit, unit_seconds=meaning.unit_seconds, metric_is_guessed=False
        )


def _shown(cell: str) -> str:
    return repr(cell.strip()[:30]) if cell.strip() else "empty"
