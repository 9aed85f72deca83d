"""What a table's first rows show of its columns. The numbers are read roughly, as no trial comes from here."""

import math
import re
from collections import Counter, defaultdict
from contextlib import suppress
from statistics import median

from scalewatch.domain.config.units import SECONDS_IN
from scalewatch.readers.tables.grid import Grid, Separator
from scalewatch.readers.tables.numbers import TIMES_SIGNS, AmbiguousError, bare, parse_seconds, rate_unit, split_unit
from scalewatch.readers.vocabulary import SPEEDUP, Meaning, unit_meaning

# Two columns tell one story where their product stays within this factor.
_SAME_PRODUCT = 1.1


class Evidence:
    def __init__(self, grid: Grid) -> None:
        self._rows = grid.sample
        self._marks = ",." if grid.separator == Separator.SEMICOLONS else ".,"

    def numbers(self, column: int) -> list[float]:
        return [number for cells in self._rows if (number := self._number(cells[column])) is not None]

    def holds_numbers(self, column: int) -> bool:
        return not self._rows or bool(self.numbers(column))

    def are_bare(self, column: int) -> bool:
        """Whether no number in it is followed by anything, such as a unit."""
        return not any(self._split(cells[column])[1] for cells in self._rows)

    def has_own_times(self, column: int) -> bool:
        """Whether any cell is a time with a unit other than seconds."""
        suffixes = {self._split(cells[column])[1] for cells in self._rows}
        return any(SECONDS_IN.get(suffix, 1) != 1 for suffix in suffixes)

    def varies(self, column: int) -> bool:
        return len(set(self.numbers(column))) > 1

    def by_count(self, column: int, workers: int) -> dict[float, float]:
        """The median of the column at each count, by rising count."""
        values = defaultdict(list)
        for cells in self._rows:
            count, value = self._number(cells[workers]), self._number(cells[column])
            if count and value and count > 0 < value:
                values[count].append(value)
        return {count: median(values[count]) for count in sorted(values)}

    def product_is_level(self, one: int, other: int, workers: int, per_worker: bool) -> bool:
        ones, others = self.by_count(one, workers), self.by_count(other, workers)
        products = [ones[count] * others[count] / (count if per_worker else 1) for count in ones if count in others]
        return len(products) > 1 and max(products) <= _SAME_PRODUCT * min(products)

    def meaning(self, column: int) -> Meaning:
        """What most of its cells say by their own units."""
        meanings = [self._meaning(cells[column]) for cells in self._rows if cells[column]]
        for metric, cells in Counter(meaning.metric for meaning in meanings).most_common(1):
            if 2 * cells > len(meanings):
                return next(meaning for meaning in meanings if meaning.metric == metric)
        return Meaning()

    def _meaning(self, cell: str) -> Meaning:
        _, suffix = self._split(cell)
        if re.fullmatch(r"[\d-]+:[\d:.,]+", cell) or (suffix and suffix != "M" and self._seconds(cell)):
            return Meaning("time")
        if suffix in TIMES_SIGNS:
            return Meaning("throughput", SPEEDUP)
        meaning = unit_meaning(rate_unit(suffix))
        return meaning if meaning.metric == "throughput" else Meaning()

    def _number(self, cell: str) -> float | None:
        number, suffix = self._split(cell)
        number = (self._seconds(cell) if suffix else None) or number
        return number if number is not None and math.isfinite(number) else None

    def _split(self, cell: str) -> tuple[float | None, str]:
        for mark in self._marks:
            with suppress(AmbiguousError):
                return split_unit(cell, mark)
        return None, ""

    def _seconds(self, cell: str) -> float | None:
        for mark in self._marks:
            with suppress(AmbiguousError):
                return parse_seconds(bare(cell), mark, 60.0)
        return None
