"""Which column of a table is what."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.reading import ReadingOptions
from scalewatch.domain.measured.sweep_trials import EXTRAS
from scalewatch.readers.collector import Collector
from scalewatch.readers.draft import LABELS
from scalewatch.readers.tables.header import Header
from scalewatch.readers.tables.outcomes import OUTCOMES
from scalewatch.readers.tables.values import ValueColumns, describe_values
from scalewatch.readers.vocabulary import header_meaning, is_count, is_derived, is_repeat

# The keys of columns that mean what they say: those about a row's sweep, and those about its trial.
_SWEEP_KEYS = (*LABELS, "mode", "size", "revision", "sweep", "released", "unit")
_TRIAL_KEYS = (*OUTCOMES, "round")
_KEYS = (*_SWEEP_KEYS, *_TRIAL_KEYS)
# Those that only an export has. In other tables the same words may mean anything.
_EXPORTED_SWEEP_KEYS = ("params", "candidate", "measured_at", "excluded")
_KEYS_IN_EXPORT = (*_KEYS, *_EXPORTED_SWEEP_KEYS, *EXTRAS)
# The plainest names for a measurement, which an export uses too.
_VALUE_KEYS = ("seconds", "throughput")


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
    by_key: dict[str, int]
    """The columns that mean what they say, such as `version` or `status`."""

    @property
    def sweep_columns(self) -> dict[str, int]:
        """Those of `by_key` that say which sweep a row belongs to."""
        return {key: column for key, column in self.by_key.items() if key in (*_SWEEP_KEYS, *_EXPORTED_SWEEP_KEYS)}

    @property
    def numeric_columns(self) -> list[int]:
        size = [self.by_key["size"]] if "size" in self.by_key else []
        return [self.workers, *_columns_of(self.values), *size]

    @property
    def unused_columns(self) -> list[int]:
        """Those with a name and no job."""
        # A `kind` may be more than warm-up or timed.
        keyed = [column for key, column in self.by_key.items() if key != "kind"]
        used = {self.workers, *_columns_of(self.values), *self.groups, *keyed}
        return [column for column in self.header.named_columns if column not in used]


def find_layout(names: list[str], collector: Collector) -> Layout:
    """By the options, and else by the header's names. Any doubt is an error."""
    options = collector.options
    if all(name[:1].isdigit() for name in names if name):
        raise collector.refuse("it has no header. Add a first line such as: workers,seconds")
    if options.value_columns and options.repeat_columns:
        raise InputError("Give --value-column (a series each) or --repeat-column (one series), not both.")

    header = Header(names, collector)
    groups = [header.column_for(name, "--group-by") for name in options.group_by]
    workers = _workers_column(header, options, taken=groups)
    values = [
        describe_values(header, columns, workers, options)
        for columns in _value_columns(header, options, taken={workers, *groups})
    ]
    measured = [workers, *_columns_of(values)]
    if len({*measured, *groups}) < len(measured) + len(groups):
        raise header.refuse("one column is given two jobs.")

    by_key = _columns_by_key(header, taken=measured)
    # A column to group by marks series, even where it is called `status` or `round`.
    for key in {header.keys[column] for column in groups}.intersection(_TRIAL_KEYS):
        del by_key[key]
    other_groups = [column for column in groups if column not in by_key.values()]
    return Layout(header=header, workers=workers, values=values, groups=other_groups, by_key=by_key)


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


def _workers_column(header: Header, options: ReadingOptions, taken: Collection[int]) -> int:
    if options.workers_column:
        return header.column_for(options.workers_column, "--workers-column")
    free = [column for column in header.named_columns if column not in taken]
    called_workers = [column for column in free if header.keys[column] == "workers"]
    candidates = called_workers or [column for column in free if is_count(header.names[column])]
    if len(candidates) == 1:
        return candidates[0]
    remedy = "Name it with --workers-column, and the measurement with --value-column."
    if candidates:
        raise header.refuse(f"the worker count may be {header.alternatives(candidates)}. {remedy}")
    raise header.refuse(f"no column is clearly the worker count. {remedy}")


def _value_columns(header: Header, options: ReadingOptions, taken: Collection[int]) -> list[list[int]]:
    """For each series, its column of measurements, or its columns of repeats."""
    if options.repeat_columns:
        return [[header.column_for(name, "--repeat-column") for name in options.repeat_columns]]
    if options.value_columns:
        return [[header.column_for(name, "--value-column")] for name in options.value_columns]

    free = [column for column in header.named_columns if column not in taken]
    plainly_named = [column for column in free if header.keys[column] in _VALUE_KEYS]
    if header.is_export and plainly_named:
        return [[column] for column in plainly_named]

    not_derived = [column for column in free if not is_derived(header.names[column])]
    repeats = [column for column in not_derived if is_repeat(header.names[column])]
    if len(repeats) > 1 and not plainly_named:
        return [repeats]

    candidates = _likely_measurements(header, options, not_derived)
    if len(candidates) == 1:
        return [candidates]
    remedy = "Name it with --value-column or --repeat-column, with --metric and --unit."
    if candidates:
        raise header.refuse(f"the measurement may be {header.alternatives(candidates)}. {remedy}")
    raise header.refuse(f"no column is clearly a time or a throughput. {remedy}")


def _likely_measurements(header: Header, options: ReadingOptions, columns: Sequence[int]) -> list[int]:
    """Those of the columns that have the best claim to be the measurement."""
    metrics = {column: header_meaning(header.names[column]).metric for column in columns}
    fitting = [column for column, metric in metrics.items() if metric and options.metric in (None, metric)]
    if fitting:
        return [column for column in fitting if header.keys[column] in _VALUE_KEYS] or fitting
    # Where something else says what the values are, their header need not.
    if options.metric or options.unit or "unit" in header.keys:
        return [column for column in columns if header.keys[column] not in _KEYS]
    return []
