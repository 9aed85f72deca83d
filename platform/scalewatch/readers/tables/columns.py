"""Which column of a table is what."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.sweep_trials import EXTRAS
from scalewatch.readers.collector import Collector
from scalewatch.readers.draft import LABELS
from scalewatch.readers.tables.choosing import VALUE_KEYS, latency_beside, value_columns, workers_column
from scalewatch.readers.tables.evidence import Evidence
from scalewatch.readers.tables.grid import HEADER, Grid, is_numeric
from scalewatch.readers.tables.header import Header
from scalewatch.readers.tables.outcomes import OUTCOMES
from scalewatch.readers.tables.reshape import may_have_count_heads
from scalewatch.readers.tables.values import ValueColumns, describe_values
from scalewatch.readers.vocabulary import has_scale_factor

# The keys of columns that mean what they say: those about a row's sweep, and those about its trial.
_SWEEP_KEYS = (*LABELS, "mode", "size", "revision", "sweep", "released", "unit")
_TRIAL_KEYS = (*OUTCOMES, "round")
_KEYS = (*_SWEEP_KEYS, *_TRIAL_KEYS)
# Those that only an export has. In other tables the same words may mean anything.
_EXPORTED_SWEEP_KEYS = ("params", "candidate", "measured_at", "excluded", "latency_statistic", "noun")
_KEYS_IN_EXPORT = (*_KEYS, *_EXPORTED_SWEEP_KEYS, *EXTRAS)


@dataclass(frozen=True, kw_only=True)
class Layout:
    """The job of each column. Columns are given by their positions."""

    header: Header
    workers: int
    """The column of worker counts."""
    values: list[ValueColumns]
    """The measurements, an item for each series that a row has."""
    groups: list[int]
    """The columns of --group-by, but for those in `by_key`."""
    latency: ValueColumns | None
    """The latencies that stand beside the measurements."""
    by_key: dict[str, int]
    """The columns that mean what they say, such as `version` or `status`."""

    @property
    def sweep_columns(self) -> dict[str, int]:
        """Those of `by_key` that say which sweep a row belongs to."""
        return {key: column for key, column in self.by_key.items() if key in (*_SWEEP_KEYS, *_EXPORTED_SWEEP_KEYS)}

    @property
    def numeric_columns(self) -> list[int]:
        size = [self.by_key["size"]] if "size" in self.by_key else []
        return [self.workers, *self._measured_columns, *size]

    @property
    def _measured_columns(self) -> list[int]:
        return _columns_of([*self.values, *filter(None, [self.latency])])

    @property
    def is_plain(self) -> bool:
        """Whether the columns are called `workers`, and `seconds` or `throughput`."""
        keys = self.header.keys
        return keys[self.workers] == "workers" and all(
            keys[column] in VALUE_KEYS for column in _columns_of(self.values)
        )

    @property
    def unused_columns(self) -> list[int]:
        """Those with a name and no job."""
        # A `kind` may be more than warm-up or timed.
        keyed = [column for key, column in self.by_key.items() if key != "kind"]
        used = {self.workers, *self._measured_columns, *self.groups, *keyed}
        return [column for column in self.header.named_columns if column not in used]


def find_layout(grid: Grid, collector: Collector) -> Layout:
    """By the options, and else by the header's names and the first rows. Any doubt is an error."""
    options = collector.options
    if options.value_columns and options.repeat_columns:
        raise InputError("Give --value-column (a series each) or --repeat-column (one series), not both.")

    header, evidence = Header(grid.header, collector), Evidence(grid)
    if not grid.has_header and not (options.workers_column or grid.names_workers):
        raise _without_header(grid, collector)
    groups = [header.column_for(name, "--group-by") for name in options.group_by]
    groups += [column for column in grid.series_columns if column not in groups and header.keys[column] not in _KEYS]
    workers = workers_column(header, evidence, collector, taken=groups)
    if has_scale_factor(header.names[workers]):
        raise header.refuse(f"{header.listed([workers])} has a factor, and the laws need the counts. Write them out.")
    not_measured = {workers, *groups, *(column for column, key in enumerate(header.keys) if key in _KEYS)}
    values = [
        describe_values(header, evidence, columns, workers, options)
        for columns in value_columns(header, evidence, options, workers, taken=not_measured)
    ]
    latency = latency_beside(header, evidence, options, values, taken=not_measured)
    measured = [workers, *_columns_of(values)]
    if len({*measured, *groups}) < len(measured) + len(groups):
        raise header.refuse("one column is given two jobs.")

    by_key = _columns_by_key(header, taken=measured)
    # A column to group by marks series, even where it is called `status` or `round`.
    for key in {header.keys[column] for column in groups}.intersection(_TRIAL_KEYS):
        del by_key[key]
    other_groups = [column for column in groups if column not in by_key.values()]
    return Layout(header=header, workers=workers, values=values, groups=other_groups, latency=latency, by_key=by_key)


def _columns_of(all_values: Sequence[ValueColumns]) -> list[int]:
    return [column for values in all_values for column in values.columns]


def _columns_by_key(header: Header, taken: Collection[int]) -> dict[str, int]:
    meaningful = _KEYS_IN_EXPORT if header.is_export else _KEYS
    by_key: dict[str, int] = {}
    for column, key in enumerate(header.keys):
        if key not in meaningful or column in taken:
            continue
        if key in by_key:
            raise header.refuse(f"two columns are the {key}. Rename one.")
        by_key[key] = column
    return by_key


def _without_header(grid: Grid, collector: Collector) -> InputError:
    cells = grid.sample[0] if grid.sample else []
    numeric = [str(number) for number, cell in enumerate(cells, 1) if is_numeric(cell)]
    count, value = numeric[:2] if len(numeric) > 1 else ("1", "2")
    columns = ["--workers-column", count, "--value-column", value]
    readings = {
        f"column {count} is the count, and {value} a time in seconds": [*columns, "--unit", "s"],
        f"column {value} is a throughput": [*columns, "--metric", "throughput"],
    }
    if may_have_count_heads(cells):
        readings["its first row holds the counts"] = ["--workers-column", HEADER]
    return collector.ask("it has no header that says what its columns are.", readings)
