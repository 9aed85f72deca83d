"""Which column of a table is what."""

from dataclasses import dataclass

from scalewatch.domain.errors import InputError, suggest
from scalewatch.domain.measured.series import Metric
from scalewatch.domain.measured.sweep_trials import EXTRAS
from scalewatch.readers import vocabulary as words
from scalewatch.readers.collector import Collector
from scalewatch.readers.tables.grid import Grid

# Columns that say which sweep a row belongs to.
OF_SWEEP = ("service", "experiment", "version", "environment", "mode", "size", "revision", "sweep", "released")
# Those that only an export has. In other tables the same words may mean anything.
OF_EXPORTED_SWEEP = ("params", "candidate", "measured_at", "excluded")
OUTCOMES = ("status", "kind", "error", "exit_code", "exit_status", "returncode", "failed", "success", "ok")
_SYNONYMS = {
    "release": "version",
    "released_at": "released",
    "release_date": "released",
    "units": "unit",
    "state": "status",
    "exitcode": "exit_code",
}


@dataclass(frozen=True)
class Values:
    """The columns of one series. `seconds` is the length of one unit of a time, where the file tells."""

    columns: tuple[int, ...]
    name: str
    metric: Metric
    unit: str | None
    seconds: float | None
    per_worker: bool
    guessed: bool


@dataclass(frozen=True)
class Layout:
    """`known` maps the fixed names above to their columns."""

    workers: int
    values: list[Values]
    groups: list[int]
    known: dict[str, int]
    exported: bool

    @property
    def used(self) -> set[int]:
        # A `kind` may be more than warm-up or timed.
        known = [column for name, column in self.known.items() if name != "kind"]
        return {self.workers, *self.groups, *known, *(c for one in self.values for c in one.columns)}


def find_layout(grid: Grid, collector: Collector) -> Layout:
    return _Header(grid.header, collector).layout()


class _Header:
    def __init__(self, names: list[str], collector: Collector) -> None:
        self._names, self._collector, self._options = names, collector, collector.options
        keys = [words.folded(name).replace(" ", "_") for name in names]
        self._keys = [_SYNONYMS.get(key, key) for key in keys]
        self._exported = {"sweep", "params", "revision"} <= set(self._keys)

    def layout(self) -> Layout:
        options = self._options
        if all(name[:1].isdigit() for name in self._names if name):
            raise self._collector.refuse("it has no header. Add a first line such as: workers,seconds")
        if options.value_columns and options.repeat_columns:
            raise InputError("Give --value-column (a series each) or --repeat-column (one series), not both.")
        groups = [self._named(name, "--group-by") for name in options.group_by]
        workers = self._workers(groups)
        values = [self._values(columns, workers) for columns in self._value_columns({workers, *groups})]
        numeric = [workers, *(column for one in values for column in one.columns)]
        if len({*numeric, *groups}) < len(numeric) + len(groups):
            raise self._refuse("one column is given two jobs.")
        fixed = [*OF_SWEEP, *OUTCOMES, "round", "unit", *((*OF_EXPORTED_SWEEP, *EXTRAS) if self._exported else ())]
        known: dict[str, int] = {}
        for column, key in enumerate(self._keys):
            if key in fixed and column not in numeric and known.setdefault(key, column) != column:
                raise self._refuse(f"two columns are the {key}. Rename one.")
        for key in {*OUTCOMES, "round"} & {self._keys[column] for column in groups}:
            del known[key]
        return Layout(workers, values, [c for c in groups if c not in known.values()], known, self._exported)

    def _refuse(self, why: str) -> InputError:
        shown = [repr(name[:60]) for name in self._names if name]
        more = f" and {len(shown) - 40} more" if len(shown) > 40 else ""
        return self._collector.refuse(f"{why} The columns are: {', '.join(shown[:40])}{more}.")

    def _listed(self, columns: list[int]) -> str:
        return " or ".join(repr(self._names[column][:60]) for column in columns[:8])

    def _named(self, given: str, option: str) -> int:
        names = list(enumerate(self._names))
        found = (
            [column for column, name in names if name == given.strip()]
            or [column for column, name in names if name and words.folded(name) == words.folded(given)]
            # A row of units below the header has been joined to it.
            or [
                column for column, name in names if words.folded(name.rpartition(" (")[0] or "?") == words.folded(given)
            ]
        )
        if len(found) > 1:
            raise self._refuse(f"{option} {given!r} fits several columns. Rename one.")
        if not found:
            near = suggest(given, filter(None, self._names), "columns")
            raise self._refuse(f"{option} {given!r} is no column. {near if near.startswith('Did') else ''}".strip())
        return found[0]

    def _workers(self, taken: list[int]) -> int:
        if self._options.workers_column:
            return self._named(self._options.workers_column, "--workers-column")
        free = [column for column in range(len(self._names)) if column not in taken]
        found = [c for c in free if self._keys[c] == "workers"] or [c for c in free if words.is_count(self._names[c])]
        if len(found) != 1:
            doubt = (
                f"the worker count may be {self._listed(found)}" if found else "no column is clearly the worker count"
            )
            raise self._refuse(f"{doubt}. Name it with --workers-column, and the measurement with --value-column.")
        return found[0]

    def _value_columns(self, taken: set[int]) -> list[list[int]]:
        options = self._options
        if options.repeat_columns:
            return [[self._named(name, "--repeat-column") for name in options.repeat_columns]]
        if options.value_columns:
            return [[self._named(name, "--value-column")] for name in options.value_columns]
        free = [column for column, name in enumerate(self._names) if name and column not in taken]
        exact = [column for column in free if self._keys[column] in ("seconds", "throughput")]
        if self._exported and exact:
            return [[column] for column in exact]
        measured = [column for column in free if not words.is_derived(self._names[column])]
        repeats = [column for column in measured if words.is_repeat(self._names[column])]
        if len(repeats) > 1 and not exact:
            return [repeats]
        metrics = {column: words.header_meaning(self._names[column]).metric for column in measured}
        fitting = [column for column, metric in metrics.items() if metric and options.metric in (None, metric)]
        found = [column for column in exact if column in fitting] or fitting
        if not found and (options.metric or options.unit or "unit" in self._keys):
            found = [column for column in measured if self._keys[column] not in (*OF_SWEEP, *OUTCOMES, "round", "unit")]
        if len(found) != 1:
            doubt = (
                f"the measurement may be {self._listed(found)}"
                if found
                else "no column is clearly a time or a throughput"
            )
            raise self._refuse(f"{doubt}. Name it with --value-column or --repeat-column, with --metric and --unit.")
        return [found]

    def _values(self, columns: list[int], workers: int) -> Values:
        options, name = self._options, self._names[columns[0]]
        meanings = [words.header_meaning(self._names[column]) for column in columns]
        own = meanings[0]
        if len({(one.metric, one.seconds) for one in meanings}) > 1 and not options.unit:
            raise self._refuse("the repeat columns' headers differ in their units.")
        given = words.unit_meaning(options.unit) if options.unit else words.Meaning()
        metric = options.metric or given.metric or own.metric
        guessed = metric is None
        if guessed and (options.unit or (len(columns) == 1 and "unit" not in self._keys)):
            raise self._refuse(f"{name!r} may be a time or a throughput. Give --metric time or --metric throughput.")
        unit = given if options.unit else own if own.metric == metric else words.Meaning()
        if metric == "time" and unit.unit and not unit.seconds and options.unit:
            raise InputError(f"--unit {options.unit!r} is no unit of time. Use ns, us, ms, s, min, h or d.")
        if metric == "throughput" and given.metric == "time":
            raise InputError(f"--unit {options.unit!r} is a time. A throughput's unit is like rows/s.")
        if options.per_worker and metric != "throughput":
            raise InputError("--per-worker is for a throughput per worker. For times of weak scaling give --mode weak.")
        per_worker = metric == "throughput" and (options.per_worker or words.is_per(name, self._names[workers]))
        return Values(tuple(columns), name, metric or "time", unit.unit, unit.seconds, per_worker, guessed)
