"""Storing a recording as a trial."""

import hashlib
import math
from dataclasses import fields
from datetime import UTC, datetime
from pathlib import Path

from scalewatch.api.answers.settle import settle
from scalewatch.api.data.importing import Imported
from scalewatch.api.recordings.explain import name_of, series_of
from scalewatch.api.upgrade import prepare_for_writing
from scalewatch.domain.config.names import checked_name
from scalewatch.domain.config.units import parse_moment
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.reading import ReadingOptions, flag_of
from scalewatch.domain.measured.recording import Recording
from scalewatch.domain.measured.series import UNVERSIONED, Series
from scalewatch.domain.measured.sweep import Sweep, SweepStatus
from scalewatch.domain.measured.trial import PlannedTrial, Trial, TrialKind
from scalewatch.domain.measured.versions import Version
from scalewatch.domain.warning import WarningCode, renamed_warning
from scalewatch.readers.recordings.recording import read_recording
from scalewatch.runner.machine import is_dead
from scalewatch.store.connection.locks import Scope
from scalewatch.store.connection.store import Store
from scalewatch.store.measurements.names import continued, current_name
from scalewatch.store.measurements.sweeps import add_sweeps
from scalewatch.store.measurements.transfer import uid_is_free
from scalewatch.store.measurements.trials import add_trial
from scalewatch.store.measurements.versions import check_candidates
from scalewatch.store.scheduling.leases import leases_paused

_OPTIONS_OF_A_RECORDING = {"service", "experiment", "version", "environment", "size", "released", "candidate"}
_UID_LENGTH = 32


def import_recording(store: Store, path: Path, options: ReadingOptions) -> Imported:
    """Each is a sweep of one trial. The same run is stored only once for a series and version."""
    _check_options(path, options)
    recording = read_recording(path)
    if not recording.is_whole:
        lacks = [each.message for each in recording.origin.warnings if each.code == WarningCode.PARTIAL_RECORDING]
        raise InputError(
            f"{path} was not stored, as its time would mislead. {' '.join(lacks)} `explain --from` reads it."
        )
    series = series_of(recording, name_of(path), options)
    label = checked_name(UNVERSIONED if options.version is None else options.version, "version")
    released = parse_moment(options.released, "--released") if options.released else None
    version = Version(label, released, options.candidate)
    prepare_for_writing(store)
    with store.reading() as transaction:
        service = current_name(transaction, series.service)
    with store.writing(Scope([service])) as transaction, leases_paused(transaction, is_dead):
        sweep = _sweep_of(recording, continued(transaction, service, [series])[series], version)
        is_new = uid_is_free(transaction, sweep.uid)
        if is_new:
            check_candidates(transaction, sweep.series.service, [sweep.version])
            (key,) = add_sweeps(transaction, [sweep], SweepStatus.COMPLETE)
            add_trial(transaction, key.id, _trial_of(recording, sweep))
            settle(transaction, sweep.series.service, with_new_trials=[key.fit])
    return Imported(
        account=recording.account,
        stored=int(is_new),
        known=int(not is_new),
        warnings=() if service == series.service else (renamed_warning(series.service, service),),
        store=store,
        keys=frozenset([(sweep.series.service, sweep.series.id, sweep.version.label)]),
    )


def _check_options(path: Path, options: ReadingOptions) -> None:
    for field in fields(options):
        if field.name not in _OPTIONS_OF_A_RECORDING and getattr(options, field.name):
            raise InputError(f"{path} is a recording, so {flag_of(field.name)} does not apply to it.")
    if options.size is not None and not 0 < options.size < math.inf:
        raise InputError("--size must be a positive number.")


def _sweep_of(recording: Recording, series: Series, version: Version) -> Sweep:
    identity = series.id, version.label, recording.started_at, recording.wall, recording.usage.tasks
    return Sweep(
        uid=hashlib.sha256(repr(identity).encode()).hexdigest()[:_UID_LENGTH],
        series=series,
        version=version,
        started_at=recording.started_at or datetime.now(UTC),
        is_dated=recording.started_at is not None,
        origin=recording.origin,
    )


def _trial_of(recording: Recording, sweep: Sweep) -> Trial:
    return Trial(
        id=sweep.uid,
        planned=PlannedTrial(TrialKind.TIMED, recording.workers, round=1, position=1),
        started_at=sweep.started_at,
        wall=recording.wall,
        value=recording.wall,
        usage=recording.usage,
        trace=recording.trace,
        held_seconds=recording.wall,
        worker_seconds=recording.wall * recording.workers,
    )
