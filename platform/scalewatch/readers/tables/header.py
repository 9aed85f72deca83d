"""A table's header: finding a column by its name, and naming columns in messages."""

import difflib
from collections.abc import Sequence

from scalewatch.domain.errors import InputError, suggest
from scalewatch.readers.collector import Collector, Readings
from scalewatch.readers.vocabulary import folded, is_same_name

_SYNONYMS = {
    "release": "version",
    "released_at": "released",
    "release_date": "released",
    "units": "unit",
    "state": "status",
    "exitcode": "exit_code",
}
# Together, these columns show that scalewatch wrote the table.
_EXPORT_KEYS = {"sweep", "params", "revision"}
# How much of a header a message shows.
_LONGEST_NAME = 60
_MOST_COLUMNS = 40
_MOST_ALTERNATIVES = 8
_MOST_IN_A_LIST = 12


class Header:
    """Columns are given by their positions."""

    def __init__(self, names: list[str], collector: Collector) -> None:
        self.names = names
        """As the file spells them; empty for a column without a name."""
        self.keys = [_key(name) for name in names]
        """The same in a standard spelling, such as `exit_code` for "Exit Code"."""
        self.is_export = _EXPORT_KEYS.issubset(self.keys)
        self._collector = collector

    @property
    def named_columns(self) -> list[int]:
        return [column for column, name in enumerate(self.names) if name]

    def column_for(self, given: str, option: str) -> int:
        """The column that an option names."""
        columns = self._columns_called(given)
        if len(columns) > 1:
            raise self.refuse(f"{option} {given!r} fits several columns. Rename one.")
        if not columns:
            names = [name for name in self.names if name]
            # Where none is near, `suggest` would list the columns, as `refuse` does.
            is_near = difflib.get_close_matches(given.lower(), [name.lower() for name in names])
            hint = f" {suggest(given, names, 'columns')}" if is_near else ""
            raise self.refuse(f"{option} {given!r} is no column.{hint}")
        return columns[0]

    def refuse(self, why: str, readings: Readings | None = None) -> InputError:
        """An error that goes on to list the columns, and the command for each reading."""
        columns = self.named_columns
        shown = ", ".join(map(self._quoted, columns[:_MOST_COLUMNS]))
        more = f" and {len(columns) - _MOST_COLUMNS} more" if len(columns) > _MOST_COLUMNS else ""
        return self._collector.ask(f"{why} The columns are: {shown}{more}.", readings or {})

    def readings(self, columns: Sequence[int], flag: str) -> Readings:
        options = {column: self.for_option(column) for column in columns[:_MOST_ALTERNATIVES]}
        return {
            f"it is {self._quoted(column) if option == self.names[column] else f'column {option}'}": [flag, option]
            for column, option in options.items()
        }

    def for_option(self, column: int) -> str:
        """Its name, or its number where that is not its alone."""
        name = self.names[column]
        return name if name.isprintable() and self._columns_called(name) == [column] else str(column + 1)

    def alternatives(self, columns: Sequence[int]) -> str:
        """Such as `'nodes' or 'cores'`."""
        return " or ".join(map(self._quoted, columns[:_MOST_ALTERNATIVES]))

    def listed(self, columns: Sequence[int]) -> str:
        """Such as `'run 1', 'run 2'`."""
        more = ", ..." if len(columns) > _MOST_IN_A_LIST else ""
        return ", ".join(map(self._quoted, columns[:_MOST_IN_A_LIST])) + more

    def _quoted(self, column: int) -> str:
        return repr(self.names[column][:_LONGEST_NAME])

    def _columns_called(self, given: str) -> list[int]:
        """Those of exactly that name; else in any spelling; else by its number; else with a unit after it."""
        if exact := [column for column, name in enumerate(self.names) if name == given.strip()]:
            return exact
        if alike := [column for column in self.named_columns if is_same_name(self.names[column], given)]:
            return alike
        if given.isdecimal() and len(given) < _LONGEST_NAME and 0 < int(given) <= len(self.names):
            return [int(given) - 1]
        return [column for column, name in enumerate(self.names) if is_same_name(_before_unit(name), given)]


def _key(name: str) -> str:
    key = folded(name).replace(" ", "_")
    return _SYNONYMS.get(key, key)


def _before_unit(name: str) -> str:
    """The name as it was before a row of units was joined to it; empty where it has no unit."""
    before, _, _ = name.rpartition(" (")
    return before
