"""A table's rows as trials."""

import dataclasses
import math
from array import array
from collections.abc import Sequence

from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.reading import ReadResult
from scalewatch.domain.measured.sweep_trials import EXTRAS
from scalewatch.domain.spreadsheet import unescape_formula
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.readers.collector import Collector, Trials
from scalewatch.readers.tables import mixing
from scalewatch.readers.tables.columns import OF_EXPORTED_SWEEP, OF_SWEEP, OUTCOMES, Values, find_layout
from scalewatch.readers.tables.delimited import SPACES
from scalewatch.readers.tables.grid import Grid
from scalewatch.readers.tables.numbers import AmbiguousError, decimal_mark, number, seconds
from scalewatch.readers.tables.sweeps import describe
from scalewatch.readers.vocabulary import folded, unit_meaning

_SUMMARIES = {"total", "totals", "grand total", "sum", "average", "avg", "mean", "median"}
_YES, _NO = {"true", "yes", "y", "1"}, {"false", "no", "n", "0"}
_SOUND = {"", "0", "ok", "pass", "passed", "success", "succeeded", "successful", "done", "complete", "completed"}
_SOUND |= {"finished", "good", "valid", "timed", "true", "yes", "200"}
# Enough rows to tell whether an unused column marks series.
_SAMPLE = 5000


def read_table(grid: Grid, collector: Collector) -> ReadResult:
    return _Table(grid, collector).read()


def _failed(name: str, cell: str) -> bool:
    text = folded(cell)
    if name == "kind":
        return text.startswith("warm")
    if name == "status":
        return text not in _SOUND
    if name == "error":
        # A number there is an error bar.
        return text[:1].isalpha() and text not in (*_NO, "none", "null", "nan", "n/a", "na")
    if name in ("success", "ok"):
        return text in _NO
    return text in _YES if name == "failed" else bool(cell.strip(" 0.:"))


class _Table:
    def __init__(self, grid: Grid, collector: Collector) -> None:
        self._grid, self._collector = grid, collector
        self._layout = layout = find_layout(grid, collector)
        numeric = [layout.workers, *(column for one in layout.values for column in one.columns)]
        numeric += [layout.known["size"]] if "size" in layout.known else []
        self._mark = decimal_mark(grid, numeric, collector) if not layout.exported else collector.options.decimal or "."
        of_sweep = (*OF_SWEEP, *OF_EXPORTED_SWEEP, "unit")
        self._labels = {name: column for name, column in layout.known.items() if name in of_sweep}
        self._key_columns = [*self._labels.values(), *layout.groups]
        self._outcomes = [(name, layout.known[name]) for name in OUTCOMES if name in layout.known]
        self._extras = [(name, layout.known[name]) for name in EXTRAS if name in layout.known]
        self._by_key: dict[tuple[object, ...], list[tuple[Values, Trials]]] = {}
        self._by_meaning: dict[str, Trials] = {}
        self._first_blank: dict[int, int] = {}
        self._filled: set[int] = set()
        self._unitless: dict[str, None] = {}
        self._sample: list[tuple[Trials, float, float, list[str]]] = []

    def read(self) -> ReadResult:
        width = len(self._grid.header)
        for line, cells in self._grid.rows():
            if len(cells) > width and any(map(str.strip, cells[width:])):
                raise self._collector.refuse(
                    f"line {line} has {len(cells)} cells under a header of {width}. Put quotes around a cell "
                    "that holds the separator, as a number with a comma does."
                )
            if self._grid.kind == SPACES and 1 < len(cells) < width:
                raise self._collector.refuse(
                    f"line {line} has {len(cells)} cells under a header of {width} words. Separate them with commas."
                )
            cells += [""] * (width - len(cells))
            self._row(line, cells)
        self._check()
        return self._collector.reading(self._account())

    def _row(self, line: int, cells: list[str]) -> None:
        collector, layout = self._collector, self._layout
        count = cells[layout.workers]
        if "%" in count:
            raise collector.refuse(
                f"line {line} gives the workers as a percentage ({count.strip()[:20]}), and the laws need a count. "
                "Add a column with the number of workers, and name it with --workers-column."
            )
        workers = self._parsed(line, count, None)
        if workers is None and not layout.exported and folded(count) == folded(self._grid.header[layout.workers]):
            raise collector.refuse(
                f"line {line} begins a second table. Keep one to a file, or join them under one header."
            )
        if workers is None:
            collector.skip(line, f"N is {_shown(count)}")
        elif not layout.exported and cells[0].strip().lower().rstrip(":") in _SUMMARIES:
            collector.skip(line, "a summary")
        elif failures := [name for name, column in self._outcomes if _failed(name, cells[column])]:
            collector.skip(line, f"{failures[0]} is {_shown(cells[layout.known[failures[0]]])}")
        else:
            self._measurements(line, cells, workers)

    def _measurements(self, line: int, cells: list[str], workers: float) -> None:
        layout = self._layout
        key = tuple([cells[column] for column in self._key_columns])
        sweeps = self._by_key.get(key) or self._by_key.setdefault(key, self._sweeps(line, cells))
        round = cells[layout.known["round"]].strip() if "round" in layout.known else ""
        round_number = int(round) if round.isdecimal() and len(round) < 10 else 0
        if layout.exported and len(sweeps) > 1:
            # An export has a column for each metric, and a row fills one of them.
            sweeps = [pair for pair in sweeps if cells[pair[0].columns[0]].strip()] or sweeps[:1]
        for values, trials in sweeps:
            for column in values.columns:
                value = self._parsed(line, cells[column], values)
                if value is None:
                    self._collector.skip(line, f"{self._grid.header[column][:40]} is {_shown(cells[column])}")
                elif self._collector.add(
                    trials, line, workers, value * (workers if values.per_worker else 1), round_number
                ):
                    for name, extra in self._extras:
                        known = self._parsed(line, cells[extra], None)
                        trials.extras.setdefault(name, array("d")).append(
                            known if known is not None and 0 <= known < 1e15 else math.nan
                        )
                    if len(self._sample) < _SAMPLE:
                        self._sample.append((trials, workers, value, cells))

    def _parsed(self, line: int, text: str, values: Values | None) -> float | None:
        """A plain number, or for a time column its seconds."""
        try:
            plain = number(text, self._mark)
            if values is None or values.metric != "time":
                return plain
            if plain is None:
                return seconds(text, self._mark, values.seconds)
        except AmbiguousError as doubt:
            raise self._collector.refuse(f"line {line} has {_shown(text)}, which {doubt}.") from None
        if values.seconds is None:
            self._unitless[values.name] = None
        return plain * (values.seconds or 1)

    def _sweeps(self, line: int, cells: list[str]) -> list[tuple[Values, Trials]]:
        """The sweeps of a row with labels not seen before, one for each series of values."""
        layout = self._layout
        text = {
            column: unescape_formula(cells[column].strip()) if layout.exported else cells[column].strip()
            for column in self._key_columns
        }
        for column, cell in text.items():
            if cell:
                self._filled.add(column)
            else:
                self._first_blank.setdefault(column, line)
        labels = {name: text[column] for name, column in self._labels.items()}
        groups = {self._grid.header[column]: text[column] for column in layout.groups}
        found = []
        for given in layout.values:
            values = given if layout.exported else self._with_unit(given, line, labels.get("unit", ""))
            several = {"column": values.name} if len(layout.values) > 1 and not layout.exported else {}
            try:
                new = describe(labels, groups | several, values, self._mark)
            except InputError as error:
                raise self._collector.refuse(f"line {line}: {error}") from None
            # Rows that are spelt differently may mean the same sweep.
            meaning = repr(dataclasses.replace(new, released=None))
            trials = self._by_meaning.get(meaning) or self._by_meaning.setdefault(meaning, self._collector.begin(new))
            trials.released = trials.released or new.released
            found.append((values, trials))
        return found

    def _with_unit(self, values: Values, line: int, unit: str) -> Values:
        """The values as a row's own `unit` cell describes them, unless an option does."""
        own = unit_meaning(unit)
        if not unit or self._collector.options.unit or (values.unit and own.metric != values.metric):
            return values
        metric = own.metric if values.guessed else values.metric
        if metric is None or (metric == "time") != bool(own.seconds):
            raise self._collector.refuse(f"line {line} has the unit {_shown(unit)}. Give --metric and --unit.")
        return dataclasses.replace(values, metric=metric, unit=unit, seconds=own.seconds, guessed=False)

    def _check(self) -> None:
        collector, layout, header = self._collector, self._layout, self._grid.header
        if not self._sample or layout.exported:
            return
        optional = {layout.known.get(name) for name in ("released", "unit")}
        for column in sorted(self._filled & self._first_blank.keys() - optional):
            raise collector.refuse(
                f"line {self._first_blank[column]} has no {header[column]}, though other rows do. Fill it in."
            )
        collector.check_spelling()
        mixing.join_growing_sizes(collector)
        self._check_guesses()
        unused = {
            name: [row[3][column] for row in self._sample]
            for column, name in enumerate(header)
            if name and column not in layout.used
        }
        if hidden := mixing.hidden_series([row[:2] for row in self._sample], [row[2] for row in self._sample], unused):
            columns = " and ".join(map(repr, hidden))
            message = f"Rows with the same worker count differ by {columns}, so they may be no repeats."
            remedy = f"Give {' '.join(f'--group-by {name!r}' for name in hidden)}"
            if not (collector.options.value_columns or collector.options.repeat_columns):
                raise collector.refuse(f"{message} {remedy}, or name the --value-column to fit them as one.")
            collector.warnings.append(CodedWarning(WarningCode.MIXED_SERIES, message, f"{remedy}."))

    def _check_guesses(self) -> None:
        if not self._unitless:
            return
        names = ", ".join(map(repr, self._unitless))
        by_count = sorted(
            (workers, value) for trials, workers, value, _ in self._sample if trials is self._sample[0][0]
        )
        if self._layout.values[0].guessed and by_count[-1][1] > by_count[0][1]:
            raise self._collector.refuse(
                f"{names} may be a time or a throughput. Give --metric time or --metric throughput."
            )
        message = f"The file gives no unit for {names}, which was read as seconds. Alpha does not depend on that."
        self._collector.warnings.append(
            CodedWarning(WarningCode.UNIT_ASSUMED, message, "Give --unit, such as --unit ms.")
        )

    def _account(self) -> str:
        layout, header = self._layout, self._grid.header

        def names(columns: Sequence[int]) -> str:
            return ", ".join(repr(header[column][:60]) for column in columns[:12]) + (", ..." if columns[12:] else "")

        parts = [f"{names([layout.workers])} as the workers"]
        for one in layout.values:
            what = "the throughput per worker" if one.per_worker else f"the {one.metric}"
            repeats = "repeats of " if len(one.columns) > 1 else ""
            unit = one.unit or ("seconds" if one.name in self._unitless else None)
            parts.append(f"{names(one.columns)} as {repeats}{what}" + (f" in {unit}" if unit else ""))
        if layout.groups:
            parts.append(f"a series for each {names(layout.groups)}")
        if layout.known and not layout.exported:
            parts.append(f"{names(list(layout.known.values()))} as named")
        unused = [column for column, name in enumerate(header) if name and column not in layout.used]
        kind = (
            "an export" if layout.exported else self._grid.kind + (" and decimal commas" if self._mark == "," else "")
        )
        return f"{kind}: {'; '.join(parts)}" + (f". Not used: {names(unused)}" if unused else "")


def _shown(cell: str) -> str:
    return repr(cell.strip()[:30]) if cell.strip() else "empty"
