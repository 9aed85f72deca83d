"""Measuring a workload on CPU and on GPU."""

import random
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from pathlib import Path

from scalewatch.analysis.hardware.offload import Crossing, at_size, doubts
from scalewatch.api.measuring.lease import patiently
from scalewatch.api.measuring.request import RunRequest
from scalewatch.api.measuring.standalone_trials import StandaloneTrials, lone_trials
from scalewatch.domain.answers.estimate import UNKNOWN
from scalewatch.domain.answers.hardware import MeasuredOffload
from scalewatch.domain.config.experiment import Experiment, ExperimentFile
from scalewatch.domain.errors import InputError
from scalewatch.domain.json_values import int_if_whole
from scalewatch.domain.measured.sweep import Progress
from scalewatch.domain.measured.trial import Trial, TrialKind
from scalewatch.store.connection.store import Store
from scalewatch.store.derived.hardware import add_offload

_STEP = 4


def offload(
    store: Store, request: RunRequest, at: Sequence[float], report: Callable[[Progress], None]
) -> MeasuredOffload:
    file, by_size = _read(request, at)
    workers, label = file.experiment.workers[0], next(iter(request.labels()), None)
    # The GPU first, as it is what may be missing.
    with lone_trials(_on(file, "gpu"), label, report) as gpu:
        store.upgrade()
        first, on_gpu = _measure(gpu, by_size, workers)
    with lone_trials(_on(file, "cpu"), gpu.label, report) as cpu:
        _, on_cpu = _measure(cpu, by_size, workers)
    sizes = tuple(at_size(*one, cpu.cluster.hardware.threads) for one in zip(by_size, on_cpu, on_gpu, strict=True))
    walls = [[[trial.wall or 0.0 for trial in trials] for trials in device] for device in (on_cpu, on_gpu)]
    crossing = Crossing({one.size or 1: (a, b) for one, a, b in zip(by_size, *walls, strict=True)})
    trusted = all(one.agree is not False for one in sizes)
    forecasts = tuple(crossing.forecast(int_if_whole(size)) for size in sorted(at))
    result = MeasuredOffload(
        service=file.experiment.service,
        experiment=file.experiment.name,
        version=gpu.label,
        measured_at=datetime.now(UTC),
        workers=workers,
        cpu_environment=cpu.environment,
        gpu_environment=gpu.environment,
        speedup=sizes[-1].speedup,
        verdict=sizes[-1].verdict if trusted else None,
        break_even_size=crossing.break_even() if trusted and by_size[0].size else UNKNOWN,
        startup_seconds=(gpu.cluster.startup_seconds or 0) + max(first - (sizes[0].gpu_seconds.value or 0), 0),
        currency=file.experiment.production.currency,
        sizes=sizes,
        forecasts=forecasts,
        warnings=tuple(doubts(sizes, forecasts)),
    )

    def write() -> None:
        with store.writing() as transaction:
            add_offload(transaction, result)

    patiently(write, lambda step: report(Progress(step, 0, 0, None)))
    return result


def _read(request: RunRequest, at: Sequence[float]) -> tuple[ExperimentFile, list[Experiment]]:
    """Smallest first. Without sizes, the file's and two smaller ones."""
    file, by_size = request.read()
    if file.experiment.workload.command:
        raise InputError(f"{Path(request.path)}: offload needs a function, which gets its device through trial.xp.")
    if not all(0 < size < 1e100 for size in at):
        raise InputError("--at must be a positive size.")
    if not request.sizes and (size := file.experiment.size):
        steps = [size / _STEP**power for power in range(3)]
        sizes = {max(round(one), 1) for one in steps} if size == int(size) else set(map(int_if_whole, steps))
        by_size = [file.experiment.model_copy(update={"size": one}) for one in sizes]
    return file, sorted(by_size, key=lambda one: one.size or 0)


def _on(file: ExperimentFile, device: str) -> ExperimentFile:
    experiment = file.experiment
    cluster = experiment.cluster.model_copy(update={"device": device})
    return ExperimentFile(
        file.path, experiment.model_copy(update={"cluster": cluster, "workers": experiment.workers[:1]})
    )


def _measure(on: StandaloneTrials, by_size: Sequence[Experiment], workers: int) -> tuple[float, list[list[Trial]]]:
    """The seconds of the very first run, and each size's timed trials. Every size may compile its own kernels."""
    warm_ups = [on.trial(TrialKind.WARM_UP, workers, one.size).wall or 0.0 for one in by_size]
    trials: list[list[Trial]] = [[] for _ in by_size]
    for round in range(1, by_size[0].repeats + 1):
        for place in random.sample(range(len(by_size)), len(by_size)):
            trials[place].append(on.trial(TrialKind.TIMED, workers, by_size[place].size, round))
    return warm_ups[0], trials
