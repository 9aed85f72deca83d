"""Fitting a file of measurements without a database."""

import dataclasses
import os
from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from numpy.typing import ArrayLike

from scalewatch.api.answers.fit import fitted
from scalewatch.api.results import Results
from scalewatch.domain.answers.fit import Fit, LossName, VersionFit
from scalewatch.domain.arguments import checks_arguments
from scalewatch.domain.json_values import as_list
from scalewatch.domain.measured.reading import DecimalMark, ReadingOptions
from scalewatch.domain.measured.series import Metric, Mode
from scalewatch.domain.measured.sweep_trials import SweepTrials, measurements_of
from scalewatch.domain.measured.versions import Version, in_release_order
from scalewatch.domain.warning import CodedWarning
from scalewatch.readers.measurements import read_measurements


@checks_arguments
def fit_file(
    file: str | os.PathLike[str],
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
) -> Results[VersionFit]:
    """Read a file of measurements, and return a fit for each series and version in it, oldest version first.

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
    )
    _, fits = read_and_fit(Path(file), options, at, loss)
    return fits


def read_and_fit(
    path: Path, options: ReadingOptions, at: ArrayLike | None, loss: LossName
) -> tuple[str, Results[VersionFit]]:
    """What was read as what, and the fits, oldest version first."""
    reading = read_measurements(path, options)
    groups = _by_version_and_series([sweep for sweep in reading.sweeps if sweep.excluded is None])
    fits = fitted([measurements_of(sweeps) for sweeps in groups], at, loss)
    version_fits = Results(
        _version_fit(fit, sweeps, reading.warnings) for fit, sweeps in zip(fits, groups, strict=True)
    )
    return reading.account, version_fits


def _by_version_and_series(sweeps: Sequence[SweepTrials]) -> list[list[SweepTrials]]:
    """The sweeps of each fit: by service, then oldest version first, with candidates last."""
    ranks = _version_ranks(sweeps)
    groups: dict[tuple[str, str], list[SweepTrials]] = defaultdict(list)
    for sweep in sorted(sweeps, key=lambda sweep: ranks[sweep.series.service, sweep.version.label]):
        groups[sweep.series.id, sweep.version.label].append(sweep)
    return list(groups.values())


def _version_ranks(sweeps: Sequence[SweepTrials]) -> dict[tuple[str, str], int]:
    """By service and version, its place in the output."""
    versions_by_service: dict[str, dict[str, Version]] = defaultdict(dict)
    for sweep in sweeps:
        versions_by_service[sweep.series.service].setdefault(sweep.version.label, sweep.version)
    ordered = []
    for service, by_label in versions_by_service.items():
        versions = list(by_label.values())
        candidates = [version for version in versions if version.candidate]
        ordered += [(service, version.label) for version in (*in_release_order(versions), *candidates)]
    return {key: rank for rank, key in enumerate(ordered)}


def _version_fit(fit: Fit, sweeps: Sequence[SweepTrials], file_warnings: Sequence[CodedWarning]) -> VersionFit:
    series, version = sweeps[0].series, sweeps[0].version
    with_warnings = dataclasses.replace(fit, warnings=(*file_warnings, *fit.warnings))
    return VersionFit(
        **vars(with_warnings),
        service=series.service,
        experiment=series.experiment,
        series=series,
        version=version.label,
        candidate=version.candidate,
        measured_at=max((sweep.measured_at for sweep in sweeps if sweep.measured_at), default=None),
    )
