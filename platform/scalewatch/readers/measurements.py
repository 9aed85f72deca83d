"""Reads files of measurements in whichever format their content shows."""

from collections.abc import Sequence
from pathlib import Path
from typing import get_args

from scalewatch.domain import limits
from scalewatch.domain.errors import InputError, suggest
from scalewatch.domain.measured.reading import DecimalMark, ReadingOptions, ReadResult
from scalewatch.domain.measured.series import WORKER, Metric, Mode
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.domain.words import abridged, counted
from scalewatch.readers.collector import Collector
from scalewatch.readers.doubts import check_curves
from scalewatch.readers.finishing import finished_sweeps
from scalewatch.readers.inputs import STANDARD_INPUT, Naming, common_folder, listed_files, loaded, namings
from scalewatch.readers.joining import FILE, joined
from scalewatch.readers.reader import MeasurementFile, Reader
from scalewatch.readers.tables import delimited, markdown, workbook
from scalewatch.readers.tools import asv, go_benchmark, google_benchmark, hyperfine, jmh, logs, pytest_benchmark
from scalewatch.readers.vocabulary import noun_of

# The first reader that recognises a file reads it.
READERS: tuple[Reader, ...] = (
    workbook,  # Binary formats go first, as the others refuse what is not text.
    go_benchmark,  # Its JSON has a document on each line, which the next ones would refuse.
    asv,  # Before hyperfine, whose key it has too.
    hyperfine,
    google_benchmark,  # Before pytest-benchmark, likewise.
    pytest_benchmark,
    jmh,
    logs,
    markdown,
    delimited,  # Last, as it takes any text that is not JSON.
)
_TABLE_READERS = (workbook, markdown, delimited)

_CHOICES = {"metric": get_args(Metric), "mode": get_args(Mode), "decimal": get_args(DecimalMark)}
_MOST_NAMED = 5


def read_measurements(paths: Sequence[Path], options: ReadingOptions, command: str = "fit") -> ReadResult:
    """The sweeps of files and folders together, with an account of how they were read. Questions name the `command`."""
    _check_choices(options)
    all_files, left_out = listed_files(paths)
    files = [file for file in all_files if not asv.only_describes(file)] or all_files
    words = [command, *map(str, paths)]
    whole = Collector(_name_of(paths), options, words)
    accounts, readers = [], []
    for file, naming in zip(loaded(files), namings(files), strict=True):
        collector = Collector(file.path, options, words) if len(files) > 1 else whole
        collector.count_of_file = _count_of_file(file, naming, options)
        reader = _reader_of(file, collector)
        accounts.append(reader.read(file, collector))
        readers.append(reader)
        if collector is not whole:
            _mark_with_file(collector, naming)
            whole.take_in(collector)
    whole.require_measurements()
    whole.drafts = joined(whole.drafts_with_trials())
    if all(reader is asv for reader in readers):
        whole.drafts = asv.oldest_first(whole.drafts)
    check_curves(whole, is_table=all(reader in _TABLE_READERS for reader in readers))
    sweeps = finished_sweeps(whole, service=_service_of(paths))
    warnings = (*whole.warnings, *whole.skip_warnings(), *_left_out_warnings(left_out))
    return ReadResult(sweeps, _account(accounts), warnings)


def _check_choices(options: ReadingOptions) -> None:
    for name, choices in _CHOICES.items():
        given = getattr(options, name)
        if given is not None and given not in choices:
            raise InputError(f"--{name} must be {' or '.join(map(repr, choices))}, not {given!r}.")
    logs.check_patterns(options)


def _reader_of(file: MeasurementFile, collector: Collector) -> Reader:
    options = collector.options
    if options.format is not None:
        by_format = {name: reader for reader in READERS for name in reader.FORMATS}
        if options.format not in by_format:
            raise InputError(
                f"--format {options.format[:40]!r} is not known. {suggest(options.format, by_format, 'formats')}"
            )
        chosen = by_format[options.format]
        if chosen.recognises(file) or chosen not in (hyperfine, google_benchmark, jmh):
            return chosen
        # These tools also write tables.
    if options.value_pattern:
        return logs
    for reader in READERS:
        if reader.recognises(file):
            return reader
    raise collector.refuse("it is JSON, but not that of hyperfine, Google Benchmark, pytest-benchmark, JMH, asv or Go.")


def _count_of_file(file: MeasurementFile, naming: Naming, options: ReadingOptions) -> float | None:
    if options.workers_pattern:
        return logs.count_in_path(file.path, options.workers_pattern)
    return float(naming.in_name.workers) if naming.in_name else None


def _mark_with_file(collector: Collector, naming: Naming) -> None:
    """So that the same count in files that are named differently is not taken for a repeat."""
    counts = {count for draft in collector.drafts for count in (*draft.workers, *draft.failed_workers)}
    in_name = naming.in_name if naming.in_name and counts == {float(naming.in_name.workers)} else None
    for draft in collector.drafts:
        draft.minor_params[FILE] = (in_name.template if in_name else naming.name)[-limits.NAME_LENGTH :]
        if in_name and draft.noun == WORKER:
            draft.noun = noun_of(in_name.word)
        if naming.version:
            draft.labels.setdefault("version", naming.version)


def _name_of(paths: Sequence[Path]) -> Path:
    """For messages about all the files."""
    if len(paths) > 1:
        return Path(f"{paths[0]} and {counted(len(paths) - 1, 'other')}")
    return Path("stdin") if paths[0] == STANDARD_INPUT else paths[0]


def _service_of(paths: Sequence[Path]) -> str:
    if len(paths) == 1 and not paths[0].is_dir():
        return _name_of(paths).stem
    return (paths[0].resolve() if len(paths) == 1 else common_folder(paths).resolve()).name or "imported"


def _account(accounts: Sequence[str]) -> str:
    if len(accounts) == 1:
        return accounts[0]
    distinct = [account for account in dict.fromkeys(accounts) if account]
    more = f" | and {len(distinct) - _MOST_NAMED} more" if len(distinct) > _MOST_NAMED else ""
    return f"{len(accounts):,} files of {' | '.join(distinct[:_MOST_NAMED])}{more}"


def _left_out_warnings(files: Sequence[Path]) -> list[CodedWarning]:
    if not files:
        return []
    names = abridged([repr(file.name) for file in files], _MOST_NAMED)
    message = f"Left out what is empty, or is a script, a picture or a README: {names}."
    return [CodedWarning(WarningCode.FILES_SKIPPED, message, "Name such a file itself to read it.")]
