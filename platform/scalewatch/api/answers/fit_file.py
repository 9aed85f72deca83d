"""Fitting a file of measurements without a database."""

import dataclasses
import os
from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, date, datetime
from pathlib import Path
from typing import NamedTuple

from numpy.typing import ArrayLike

from scalewatch.analysis.fitting.conditions import earlier_sweeps_left_out, trials_failed
from scalewatch.analysis.history.lineage import Lineage
from scalewatch.analysis.history.series import SeriesHistory
from scalewatch.api.answers.fit import fitted
from scalewatch.api.results import Results
from scalewatch.domain.answers.fit import Fit, LossName, VersionFit
from scalewatch.domain.arguments import checks_arguments
from scalewatch.domain.errors import InputError
from scalewatch.domain.json_values import as_list
from scalewatch.domain.measured.reading import DecimalMark, ReadingOptions
from scalewatch.domain.measured.series import Metric, Mode, Series
from scalewatch.domain.measured.sweep_trials import SweepTrials, measurements_of
from scalewatch.domain.measured.versions import Version
from scalewatch.domain.warning import CodedWarning
from scalewatch.readers.measurements import read_measurements

# A sweep without a date counts as the newest, as an import would date it today.
_UNDATED = datetime.max.replace(tzinfo=UTC)


class _VersionSweeps(NamedTuple):
    """What one version's fit in one series rests on."""

    label: str
    current: list[SweepTrials]
    successful: list[SweepTrials]
    """Those of them with a successful trial, oldest first."""
    earlier: int
    """How many more lie before a confirmed change."""


@checks_arguments
def fit_file(
    file: str | os.PathLike[str] | Sequence[str | os.PathLike[str]],
    *,
    at: ArrayLike | None = (),
    loss: LossName = "log-time",
    service: str | None = None,
    experiment: str | None = None,
    version: str | None = None,
    environment: str | None = None,
    size: float | None = None,
    released: str | date | None = None,
    candidate: bool = False,
    workers_column: str | None = None,
    value_columns: str | Sequence[str] | None = (),
    repeat_columns: str | Sequence[str] | None = (),
    group_by: str | Sequence[str] | None = (),
    metric: Metric | None = None,
    unit: str | None = None,
    mode: Mode | None = None,
    per_worker: bool = False,
    decimal: DecimalMark | None = None,
    sheet: str | None = None,
    latency_column: str | None = None,
    format: str | None = None,
    workers_pattern: str | None = None,
    value_pattern: str | None = None,
) -> Results[VersionFit]:
    """Read files or folders of measurements, and return a fit for each series and version, oldest version first.

    Each fit has a forecast for each count in `at`. The arguments from `service` on are the reading options, which say
    what the file does not say itself. No database is touched.
    """
    options = ReadingOptions(
        service=service,
        experiment=experiment,
        version=version,
        environment=environment,
        size=size,
        released=released,
        candidate=candidate,
        workers_column=workers_column,
        value_columns=as_list(value_columns),
        repeat_columns=as_list(repeat_columns),
        group_by=as_list(group_by),
        metric=metric,
        unit=unit,
        mode=mode,
        per_worker=per_worker,
        decimal=decimal,
        sheet=sheet,
        latency_column=latency_column,
        format=format,
        workers_pattern=workers_pattern,
        value_pattern=value_pattern,
    )
    _, fits = read_and_fit(list(map(Path, as_list(file))), options, at, loss)
    return fits


def read_and_fit(
    paths: Sequence[Path], options: ReadingOptions, at: ArrayLike | None, loss: LossName
) -> tuple[str, Results[VersionFit]]:
    """What was read as what, and the fits, oldest version first."""
    reading = read_measurements(paths, options)
    versions = _current_sweeps(reading.sweeps)
    if not any(len(sweep.values) for sweep in reading.sweeps):
        raise InputError(f"{paths[0]}: every run that the options pick failed, so there is nothing to fit.")
    fits = fitted([measurements_of(version.successful) for version in versions], at, loss)
    version_fits = Results(
        _version_fit(fit, version, reading.warnings) for fit, version in zip(fits, versions, strict=True)
    )
    return reading.account, version_fits


def _current_sweeps(sweeps: Sequence[SweepTrials]) -> list[_VersionSweeps]:
    """For each fit, as after an import: by service, then oldest version first, with candidates last."""
    by_service: dict[str, list[SweepTrials]] = defaultdict(list)
    for sweep in sweeps:
        by_service[sweep.series.service].append(sweep)
    return [version for of_service in by_service.values() for version in _current_in_service(of_service)]


def _current_in_service(sweeps: Sequence[SweepTrials]) -> list[_VersionSweeps]:
    versions: dict[str, Version] = {}
    by_series: dict[Series, list[SweepTrials]] = defaultdict(list)
    for sweep in sweeps:
        by_series[sweep.series].append(sweep)
        # A label is a release's once any of its sweeps is.
        if versions.setdefault(sweep.version.label, sweep.version).candidate:
            versions[sweep.version.label] = sweep.version
    lineage = Lineage(list(versions.values()))
    found = []
    for series, of_series in by_series.items():
        history = SeriesHistory(series, sorted(of_series, key=lambda sweep: sweep.measured_at or _UNDATED), lineage)
        found += [
            _VersionSweeps(label, current, successful, earlier=len(history.counted[label]) - len(current))
            for label, current in history.current.items()
            if (successful := history.successful(label))
        ]
    appearance = {label: place for place, label in enumerate(versions)}
    return sorted(found, key=lambda version: (lineage.position(version.label), appearance[version.label]))


def _version_fit(fit: Fit, version: _VersionSweeps, file_warnings: Sequence[CodedWarning]) -> VersionFit:
    newest = version.successful[-1]
    warnings = (
        *file_warnings,
        *earlier_sweeps_left_out(len(version.current), version.earlier),
        *trials_failed([workers for sweep in version.current for workers in sweep.failed_workers]),
        *fit.warnings,
    )
    return VersionFit(
        **vars(dataclasses.replace(fit, warnings=warnings)),
        service=newest.series.service,
        experiment=newest.series.experiment,
        series=newest.series,
        version=version.label,
        candidate=newest.version.candidate,
        measured_at=max((sweep.measured_at for sweep in version.successful if sweep.measured_at), default=None),
    )
