"""Storing a file of measurements, all or nothing."""

import dataclasses
import re
import uuid
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from scalewatch.api.answers.fits import stored_fits
from scalewatch.api.answers.settle import settle
from scalewatch.api.data.overlap import Addition, unstored
from scalewatch.api.data.rehearsal import LONG_IMPORT_SWEEPS, Rehearsal
from scalewatch.api.results import Results
from scalewatch.api.upgrade import prepare_for_writing
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.measured.marks import MarkAction
from scalewatch.domain.measured.reading import ReadingOptions
from scalewatch.domain.measured.sweep import Sweep, SweepStatus
from scalewatch.domain.measured.sweep_trials import SweepTrials
from scalewatch.domain.warning import CodedWarning, renamed_warning
from scalewatch.readers.measurements import read_measurements
from scalewatch.runner.machine import is_dead, user_name
from scalewatch.store.connection.locks import Scope
from scalewatch.store.connection.store import Store, Transaction
from scalewatch.store.measurements.history import with_trials
from scalewatch.store.measurements.marks import add_mark, listed_sweeps
from scalewatch.store.measurements.names import continued, current_names
from scalewatch.store.measurements.selection import service_names
from scalewatch.store.measurements.sweeps import FitKey, add_sweeps, promote_sweep, version_ids
from scalewatch.store.measurements.transfer import add_file_trials, refresh_statistics, uid_is_free
from scalewatch.store.measurements.versions import check_candidates
from scalewatch.store.scheduling.leases import leases_paused

_UID = re.compile(r"[0-9a-f]{32}")

# The database learns of the new trials from this many on, and again whenever they have doubled.
_FIRST_STATISTICS_AT = 10_000


@dataclass(frozen=True, kw_only=True)
class Imported:
    """What an import did."""

    account: str
    """What was read as what."""
    stored: int
    """How many trials were new, failed ones included."""
    known: int
    """How many trials were in the database already."""
    warnings: tuple[CodedWarning, ...]
    """Those about the file, such as of rows that were skipped."""
    store: Store = dataclasses.field(repr=False)
    keys: frozenset[tuple[str, str, str]] = dataclasses.field(repr=False)
    """The service, series id and version of each sweep in the file."""

    def fits(self) -> Results[VersionFit]:
        """Return the stored fits of the file's versions and series, with the file's own warnings."""
        services = sorted({service for service, _, _ in self.keys})
        return Results(
            dataclasses.replace(fit, warnings=(*self.warnings, *fit.warnings))
            for service in services
            for fit in stored_fits(self.store, Selection(service))
            if (service, fit.series.id, fit.version) in self.keys
        )


def import_file(store: Store, paths: Sequence[Path], options: ReadingOptions) -> Imported:
    """The files are read first, so one that is refused creates no database."""
    reading = read_measurements(paths, options, "import")
    prepare_for_writing(store)
    with store.reading() as transaction:
        new_names = current_names(transaction)
    by_service: dict[str, list[SweepTrials]] = defaultdict(list)
    for sweep in reading.sweeps:
        by_service[new_names.get(sweep.series.service, sweep.series.service)].append(sweep)
    former_names = sorted(new_names.keys() & {sweep.series.service for sweep in reading.sweeps})

    is_long = store.has_one_writer and len(reading.sweeps) >= LONG_IMPORT_SWEEPS
    rehearsal = _rehearsed(store, by_service) if is_long else None
    stored_count, next_statistics_at = 0, _FIRST_STATISTICS_AT
    with store.writing(Scope(by_service.keys())) as transaction, leases_paused(transaction, is_dead):
        known_services = set(service_names(transaction))
        now = datetime.now(UTC)
        for service in by_service:
            sweeps = by_service[service] = _in_stored_series(transaction, service, by_service[service])
            earlier = _earlier_sweeps(transaction, service, sweeps) if service in known_services else ()
            count, with_new_trials = _store_service(transaction, service, sweeps, earlier, now)
            stored_count += count
            if stored_count >= next_statistics_at:
                refresh_statistics(transaction)
                next_statistics_at = 2 * stored_count
            (rehearsal.settle if rehearsal else settle)(transaction, service, with_new_trials)
    if rehearsal:
        rehearsal.store_drifts(store)

    return Imported(
        account=reading.account,
        stored=stored_count,
        known=sum(map(_trial_count, reading.sweeps)) - stored_count,
        warnings=(*reading.warnings, *(renamed_warning(name, new_names[name]) for name in former_names)),
        store=store,
        keys=frozenset(
            (service, sweep.series.id, sweep.version.label)
            for service, sweeps in by_service.items()
            for sweep in sweeps
        ),
    )


def _rehearsed(store: Store, by_service: Mapping[str, Sequence[SweepTrials]]) -> Rehearsal:
    rehearsal = Rehearsal(sum(map(len, by_service.values())))
    with store.reading() as transaction:
        known_services = set(service_names(transaction))
        for service, sweeps in by_service.items():
            if service in known_services:
                sweeps = _in_stored_series(transaction, service, sweeps)
                sweeps = unstored(sweeps, _earlier_sweeps(transaction, service, sweeps)).new_sweeps
            rehearsal.fit_ahead(service, sweeps)
    return rehearsal


def _in_stored_series(transaction: Transaction, service: str, sweeps: Sequence[SweepTrials]) -> list[SweepTrials]:
    """A service that was renamed has kept its series' ids."""
    stored = continued(transaction, service, (sweep.series for sweep in sweeps))
    if all(given == series for given, series in stored.items()):
        return list(sweeps)
    return [dataclasses.replace(sweep, series=stored[sweep.series]) for sweep in sweeps]


def _earlier_sweeps(transaction: Transaction, service: str, sweeps: Sequence[SweepTrials]) -> Iterable[SweepTrials]:
    """The stored sweeps that the file's may repeat."""
    labels = {sweep.version.label for sweep in sweeps}
    listed = [sweep for sweep in listed_sweeps(transaction, Selection(service)) if sweep.version.label in labels]
    return with_trials(transaction, service, listed) if listed else []


def _trial_count(sweep: SweepTrials) -> int:
    return len(sweep.values) + len(sweep.failed_workers)


def _store_service(
    transaction: Transaction, service: str, sweeps: Sequence[SweepTrials], earlier: Iterable[SweepTrials], now: datetime
) -> tuple[int, set[FitKey]]:
    """Store what is new in one service's sweeps, and return how many trials that is, and which fits they enter."""
    new_sweeps, to_old_sweeps, promoted = unstored(sweeps, earlier)
    with_new_trials = [*new_sweeps, *(addition.trials for addition in to_old_sweeps)]
    check_candidates(transaction, service, [sweep.version for sweep in with_new_trials])
    for sweep_id in promoted:
        promote_sweep(transaction, sweep_id)
    id_of_version = version_ids(transaction, service, [sweep.version for sweep in sweeps])

    def fit_key(sweep: SweepTrials) -> FitKey:
        return FitKey(sweep.series.id, id_of_version[sweep.version.label])

    to_new_sweeps = _add_empty_sweeps(transaction, new_sweeps, id_of_version, now)
    additions = [*to_old_sweeps, *to_new_sweeps]
    add_file_trials(transaction, additions)
    for sweep_id, sweep in to_new_sweeps:
        if sweep.excluded:
            add_mark(transaction, MarkAction.EXCLUDE, fit_key(sweep), sweep_id, sweep.excluded, user_name())
    return sum(map(_trial_count, with_new_trials)), set(map(fit_key, with_new_trials))


def _add_empty_sweeps(
    transaction: Transaction, sweeps: Sequence[SweepTrials], id_of_version: Mapping[str, int], now: datetime
) -> list[Addition]:
    """Store the sweeps without their trials, and return those as additions."""
    records = []
    seen_labels: set[str] = set()
    for sweep in sweeps:
        # An exported sweep keeps its uid where that is free.
        is_uid = _UID.fullmatch(sweep.label) and sweep.label not in seen_labels
        uid = sweep.label if is_uid and uid_is_free(transaction, sweep.label) else uuid.uuid4().hex
        seen_labels.add(sweep.label)
        records.append(
            Sweep(uid, sweep.series, sweep.version, sweep.measured_at or now, is_dated=bool(sweep.measured_at))
        )
    keys = add_sweeps(transaction, records, SweepStatus.COMPLETE, id_of_version)
    return [Addition(key.id, sweep) for key, sweep in zip(keys, sweeps, strict=True)]
