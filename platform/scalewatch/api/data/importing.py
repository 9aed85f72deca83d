"""Storing a file of measurements, all or nothing."""

import dataclasses
import re
import uuid
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import numpy as np

from scalewatch.api.answers.derive import refit
from scalewatch.api.answers.drift import keep_drift
from scalewatch.api.answers.fits import stored_fits
from scalewatch.api.results import Results
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.marks import MarkAction
from scalewatch.domain.measured.measurements import Bools
from scalewatch.domain.measured.reading import ReadingOptions
from scalewatch.domain.measured.sweep import Sweep, SweepStatus
from scalewatch.domain.measured.sweep_trials import SweepTrials
from scalewatch.domain.warning import CodedWarning
from scalewatch.readers.measurements import read_measurements
from scalewatch.runner.machine import is_dead
from scalewatch.store.connection.store import Store, Transaction
from scalewatch.store.measurements.marks import add_mark
from scalewatch.store.measurements.selection import service_names
from scalewatch.store.measurements.sweeps import FitKey, add_sweeps, version_ids
from scalewatch.store.measurements.transfer import add_file_trials, stored_sweeps, uid_is_free
from scalewatch.store.measurements.versions import check_candidates
from scalewatch.store.scheduling.leases import leases_paused

_UID = re.compile(r"[0-9a-f]{32}")
# More labels than this are not worth listing in a query.
_FEW = 200
_NEARLY = 0.75


@dataclass(frozen=True)
class Imported:
    """`account` says what was read as what. `known` trials were in the database already."""

    account: str
    stored: int
    known: int
    warnings: tuple[CodedWarning, ...]
    store: Store = dataclasses.field(repr=False)
    keys: frozenset[tuple[str, str, str]] = dataclasses.field(repr=False)

    def fits(self) -> Results[VersionFit]:
        """The stored fits of the file's versions and series, with the file's own warnings."""
        services = sorted({service for service, _, _ in self.keys})
        return Results(
            dataclasses.replace(fit, warnings=(*self.warnings, *fit.warnings))
            for service in services
            for fit in stored_fits(self.store, Selection(service))
            if (service, fit.series.id, fit.version) in self.keys
        )


def import_file(store: Store, path: Path, options: ReadingOptions) -> Imported:
    reading = read_measurements(path, options)
    by_service: dict[str, list[SweepTrials]] = defaultdict(list)
    for sweep in reading.sweeps:
        by_service[sweep.series.service].append(sweep)
    store.upgrade()
    with store.writing() as transaction, leases_paused(transaction, is_dead):
        known, now = set(service_names(transaction)), datetime.now(UTC)
        stored = sum(_store(transaction, sweeps, service in known, now) for service, sweeps in by_service.items())
        keep_drift(transaction, by_service)
    keys = frozenset((sweep.series.service, sweep.series.id, sweep.version.label) for sweep in reading.sweeps)
    read = sum(len(sweep.values) for sweep in reading.sweeps)
    return Imported(reading.account, stored, read - stored, reading.warnings, store, keys)


def _store(transaction: Transaction, sweeps: Sequence[SweepTrials], known: bool, now: datetime) -> int:
    """Store one service's sweeps, and give the number of trials that were new."""
    service, versions = sweeps[0].series.service, [sweep.version for sweep in sweeps]
    earlier: dict[tuple[str, str], list[SweepTrials]] = defaultdict(list)
    if known:
        labels = list({version.label for version in versions})
        for one in stored_sweeps(transaction, Selection(service), labels if len(labels) < _FEW else None):
            earlier[one.series.id, one.version.label].append(one)
    new, grown = [], []
    for sweep in sweeps:
        match = _match(sweep, earlier[sweep.series.id, sweep.version.label])
        if match is None:
            new.append(sweep)
        elif match[1].any():
            grown.append((match[0], _only(sweep, match[1])))
    check_candidates(transaction, service, [sweep.version for sweep in new])
    ids = version_ids(transaction, service, versions)
    uids: set[str] = set()
    records = [Sweep(_uid(transaction, one, uids), one.series, one.version, one.measured_at or now) for one in new]
    added = [*grown, *zip((key.id for key in add_sweeps(transaction, records, SweepStatus.COMPLETE)), new, strict=True)]
    add_file_trials(transaction, added)
    for id, one in added[len(grown) :]:
        if one.excluded:
            add_mark(transaction, MarkAction.EXCLUDE, FitKey(one.series.id, ids[one.version.label]), id, one.excluded)
    refit(transaction, list(dict.fromkeys(FitKey(one.series.id, ids[one.version.label]) for _, one in added)))
    return sum(len(one.values) for _, one in added)


def _match(sweep: SweepTrials, earlier: list[SweepTrials]) -> tuple[int, Bools] | None:
    """The stored sweep that this one repeats or extends, and which of its trials are new.

    Trials are compared, and not bytes, so a file that was saved again, has grown or joins earlier
    files counts once. The sweeps matched are taken off the list.
    """
    trials = list(zip(sweep.workers.tolist(), sweep.values.tolist(), strict=True))
    new = np.ones(len(trials), dtype=bool)
    matched = []
    for stored in [one for one in earlier if sweep.measured_at in (None, one.measured_at)]:
        left, rest = Counter(zip(stored.workers.tolist(), stored.values.tolist(), strict=True)), new.copy()
        for row in np.flatnonzero(new).tolist():
            if left[trials[row]]:
                left[trials[row]] -= 1
                rest[row] = False
        shared = len(stored.values) - left.total()
        if shared and (not rest.any() or not (left.total() or stored.excluded)):
            earlier.remove(stored)
            matched.append(stored.id)
            new = rest
        elif shared >= max(4, _NEARLY * len(stored.values)) and not (stored.excluded or sweep.label):
            raise InputError(
                f"The file has {shared} of the {len(stored.values)} trials of sweep {stored.id}, which would count "
                f"twice. If it corrects that sweep, run `scalewatch exclude --sweep {stored.id}` first. If it is "
                "another sweep, name it in a column `sweep`."
            )
    return (matched[0], new) if matched else None


def _only(sweep: SweepTrials, chosen: Bools) -> SweepTrials:
    columns = {name: getattr(sweep, name)[chosen] for name in ("workers", "values", "rounds")}
    return dataclasses.replace(sweep, **columns, extras={name: own[chosen] for name, own in sweep.extras.items()})


def _uid(transaction: Transaction, sweep: SweepTrials, used: set[str]) -> str:
    """An exported sweep keeps its uid where that is free."""
    keep = _UID.fullmatch(sweep.label) and sweep.label not in used and uid_is_free(transaction, sweep.label)
    used.add(sweep.label)
    return sweep.label if keep else uuid.uuid4().hex
