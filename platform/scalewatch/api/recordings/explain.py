"""Explaining a recording, with no database."""

import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from scalewatch.analysis.fitting.fit import fit_all
from scalewatch.api.answers.explain import explanation_of, whole_counts
from scalewatch.domain import limits
from scalewatch.domain.answers.explanation import Explanation, TracedTrial
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.arguments import checks_arguments
from scalewatch.domain.config.names import checked_name, printable
from scalewatch.domain.errors import InputError
from scalewatch.domain.json_values import as_list
from scalewatch.domain.measured.measurements import Measurements
from scalewatch.domain.measured.reading import ReadingOptions
from scalewatch.domain.measured.recording import Recording
from scalewatch.domain.measured.series import UNVERSIONED, Series
from scalewatch.readers.recordings.recording import read_recording


@checks_arguments
def explain_file(
    file: str | os.PathLike[str], *, at: ArrayLike | None = (), cost_per_worker_hour: float | None = None
) -> Explanation:
    """Explain a Dask performance report or task stream, a Spark event log, or a saved recording.

    `at` are the worker counts to forecast. Touches no database.
    """
    return read_and_explain(Path(file), as_list(at), cost_per_worker_hour)[1]


def read_and_explain(path: Path, at: Sequence[float], price: float | None) -> tuple[str, Explanation]:
    """With an account of what was read."""
    _check(at, price)
    recording = read_recording(path)
    return recording.account, explained(recording, name_of(path), at, price)


def explained(recording: Recording, name: str, at: Sequence[float], price: float | None) -> Explanation:
    _check(at, price)
    zero = np.zeros(1, dtype=int)
    (fit,) = fit_all([Measurements(np.array([float(recording.workers)]), np.array([recording.wall]), zero, zero)])
    series = series_of(recording, name, ReadingOptions())
    version_fit = VersionFit.of(fit, recording.started_at, series=series, version=UNVERSIONED, candidate=False)
    origin = recording.origin
    trial = TracedTrial(0, recording.workers, origin.threads, recording.wall, recording.usage, recording.trace, origin)
    return explanation_of(version_fit, [trial], whole_counts(at), price=price)


def series_of(recording: Recording, name: str, options: ReadingOptions) -> Series:
    def label(kind: str, default: str) -> str:
        given: str | None = getattr(options, kind)
        return checked_name(default if given is None else given, kind)

    return Series(
        service=label("service", name),
        experiment=label("experiment", "recorded"),
        environment=label("environment", recording.environment),
        mode=options.mode or "strong",
        size=options.size,
    )


def name_of(path: Path) -> str:
    return printable(path.absolute().name.lstrip(".").partition(".")[0][: limits.NAME_LENGTH]).strip() or "recording"


def _check(at: Sequence[float], price: float | None) -> None:
    whole_counts(at)
    if price is not None and not 0 < price < limits.VALUES[1]:
        raise InputError(f"--cost-per-worker-hour must be a positive number, not {price:g}.")
