"""Sweep, store, fit."""

import random
import uuid
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime
from pathlib import Path

from scalewatch.analysis.plan import shuffled_rounds
from scalewatch.api.fits import stored_fits
from scalewatch.api.results import Results
from scalewatch.api.rounds import OpenSweep, Rounds
from scalewatch.domain.errors import InputError, RunError
from scalewatch.domain.experiment import Experiment, ExperimentFile
from scalewatch.domain.fit import VersionFit
from scalewatch.domain.names import checked_name
from scalewatch.domain.selection import Selection
from scalewatch.domain.series import Series
from scalewatch.domain.sweep import Plan, Progress, Sweep
from scalewatch.domain.units import parse_moment
from scalewatch.domain.versions import Version
from scalewatch.domain.words import counted
from scalewatch.readers.experiment import read_experiment
from scalewatch.runner.runner import Runner
from scalewatch.store.store import Store
from scalewatch.store.sweeps import add_sweeps
from scalewatch.store.versions import check_candidates


@dataclass(frozen=True)
class RunRequest:
    """An experiment file, and what to measure in place of its own settings."""

    path: Path
    versions: Sequence[str] = ()
    released: str | date | None = None
    candidate: bool = False
    workers: Sequence[int] | None = None
    sizes: Sequence[float] = ()
    repeats: int | None = None


def plan(request: RunRequest) -> Results[Plan]:
    """Check all that `run` checks before it starts a cluster."""
    file, sizes = _read(request)
    with Runner(file) as runner:
        versions = _versions(request, runner)
    e = file.experiment
    trials = e.warmup + e.repeats * len(e.workers)
    return Results(
        Plan(e.service, e.name, version.label, e.mode, size, tuple(e.workers), e.repeats, e.warmup, trials)
        for version in versions
        for size in sizes
    )


def run(store: Store, request: RunRequest, report: Callable[[Progress], None]) -> Results[VersionFit]:
    file, sizes = _read(request)
    experiment = file.experiment
    with Runner(file) as runner:
        versions = _versions(request, runner)
        store.upgrade()
        # Also shows that the database takes writes, before any time is spent on measuring.
        with store.writing() as transaction:
            check_candidates(transaction, experiment.service, versions)
        report(Progress(f"Starting {counted(experiment.workers[-1], 'worker')}", 0, 0, None))
        cluster = runner.start()
        rounds = shuffled_rounds(experiment.workers, experiment.repeats, random.Random())
        environment = experiment.environment or cluster.hardware.environment
        sweeps = [
            Sweep(uuid.uuid4().hex, _series(one, environment), version, datetime.now(UTC), one, rounds, cluster)
            for version in versions
            for one in (experiment.model_copy(update={"size": size}) for size in sizes)
        ]
        with store.writing() as transaction:
            opened = list(map(OpenSweep, sweeps, add_sweeps(transaction, sweeps, "running")))
        problems = []
        try:
            Rounds(store, runner, experiment, opened, report).run()
        except RunError as error:
            problems.append(str(error))
    measured = {(sweep.series.id, sweep.version.label) for sweep in sweeps}
    stored = stored_fits(store, Selection(experiment.service, experiment.name, environment))
    fits = Results(fit for fit in stored if (fit.series.id, fit.version) in measured)
    if problems := [*_failures(opened), *problems]:
        raise RunError("\n\n".join(problems), fits)
    return fits


def _read(request: RunRequest) -> tuple[ExperimentFile, list[float | None]]:
    """The experiment with the request's overrides, and the sizes to measure."""
    given = {"workers": None if request.workers is None else list(request.workers), "repeats": request.repeats}
    overrides: dict[str, object] = {key: value for key, value in given.items() if value is not None}
    if request.versions:
        overrides["version"] = checked_name(request.versions[0], "version")
    by_size = [{**overrides, "size": size} for size in dict.fromkeys(request.sizes)] or [overrides]
    files = [read_experiment(request.path, one) for one in by_size]
    return files[0], [file.experiment.size for file in files]


def _versions(request: RunRequest, runner: Runner) -> list[Version]:
    labels = dict.fromkeys(checked_name(label, "version") for label in request.versions) or [runner.version()]
    if request.released is not None and len(labels) > 1:
        raise InputError("--released is the date of one version. Run each version with its own date.")
    released = None if request.released is None else parse_moment(request.released, "--released")
    return [Version(label, released, request.candidate) for label in labels]


def _series(experiment: Experiment, environment: str) -> Series:
    return Series(
        service=experiment.service,
        experiment=experiment.name,
        environment=environment,
        mode=experiment.mode,
        size=experiment.size,
        params=experiment.workload.params,
        revision=experiment.revision,
    )


def _failures(sweeps: Sequence[OpenSweep]) -> list[str]:
    """Each distinct error once, with the trials that it hit."""
    places: dict[str | None, list[str]] = {}
    for one in sweeps:
        for trial in one.failures:
            stage = f"round {trial.slot.round}" if trial.slot.round else "the warm-up"
            place = f"{stage} of {one.sweep.version.label} at {counted(trial.slot.workers, 'worker')}"
            places.setdefault(trial.error, []).append(place)
    return [
        f"{counted(len(hit), 'trial')} failed ({'; '.join(hit[:3])}{'; ...' if hit[3:] else ''}).\n{error}"
        for error, hit in places.items()
    ]
