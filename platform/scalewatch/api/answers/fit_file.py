"""Fitting a file of measurements without a database."""

import os
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from scalewatch.api.answers.fit import fitted
from scalewatch.api.results import Results
from scalewatch.domain.answers.fit import LossName, VersionFit
from scalewatch.domain.measured.reading import ReadingOptions
from scalewatch.domain.measured.sweep_trials import SweepTrials, measurements_of
from scalewatch.domain.measured.versions import Version, in_release_order
from scalewatch.readers.measurements import read_measurements


def fit_file(
    file: str | os.PathLike[str], *, at: Sequence[float] = (), loss: LossName = "log-time", **options: Any
) -> Results[VersionFit]:
    """A fit for each series and version in the file. `options` are the reading options."""
    return read_and_fit(Path(file), ReadingOptions(**options), at, loss)[1]


def read_and_fit(
    path: Path, options: ReadingOptions, at: Sequence[float], loss: LossName
) -> tuple[str, Results[VersionFit]]:
    """What was read as what, and the fits, oldest version first."""
    reading = read_measurements(path, options)
    grouped: dict[tuple[str, str], list[SweepTrials]] = defaultdict(list)
    versions: dict[str, dict[str, Version]] = defaultdict(dict)
    for sweep in filter(lambda sweep: sweep.excluded is None, reading.sweeps):
        grouped[sweep.series.id, sweep.version.label].append(sweep)
        versions[sweep.series.service].setdefault(sweep.version.label, sweep.version)
    places = {
        (service, version.label): (number, place)
        for number, (service, own) in enumerate(versions.items())
        for place, version in enumerate([*in_release_order([*own.values()]), *(v for v in own.values() if v.candidate)])
    }
    groups = sorted(grouped.values(), key=lambda own: places[own[0].series.service, own[0].version.label])
    return reading.account, Results(
        VersionFit(
            **{**vars(fit), "warnings": (*reading.warnings, *fit.warnings)},
            service=own[0].series.service,
            experiment=own[0].series.experiment,
            series=own[0].series,
            version=own[0].version.label,
            candidate=own[0].version.candidate,
            measured_at=max(filter(None, (sweep.measured_at for sweep in own)), default=None),
        )
        for own, fit in zip(groups, fitted(list(map(measurements_of, groups)), at, loss), strict=True)
    )
