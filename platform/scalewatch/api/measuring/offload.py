"""Measuring a workload on CPU and on GPU."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from scalewatch.analysis.hardware.crossing import Crossing
from scalewatch.analysis.hardware.offload import at_size, offload_warnings
from scalewatch.api.measuring.lease import patiently
from scalewatch.api.measuring.renames import in_force, under_current_name
from scalewatch.api.measuring.request import RunRequest
from scalewatch.api.measuring.standalone_trials import StandaloneTrials, standalone_trials
from scalewatch.domain.answers.estimate import UNKNOWN
from scalewatch.domain.answers.hardware import MeasuredOffload
from scalewatch.domain.config.experiment import Experiment, ExperimentFile
from scalewatch.domain.errors import InputError
from scalewatch.domain.json_values import int_if_whole
from scalewatch.domain.measured.sweep import Progress
from scalewatch.domain.measured.trial import Trial, TrialKind
from scalewatch.store.connection.locks import Scope
from scalewatch.store.connection.store import Store
from scalewatch.store.derived.hardware import add_offload

# Without --size, the file's size and smaller ones are measured: this many, each this factor below the last.
_DEFAULT_SIZES = 3
_SIZE_STEP = 4
# Beyond any real size, and short of infinity.
_LARGEST_FORECAST_SIZE = 1e100


@dataclass(frozen=True)
class _DeviceTrials:
    """What was measured on one device."""

    first_run_seconds: float
    """Of the very first warm-up."""
    by_size: list[list[Trial]]
    """The timed trials of each size, smallest first."""


def offload(
    store: Store, request: RunRequest, at: Sequence[float], report: Callable[[Progress], None]
) -> MeasuredOffload:
    """`at` are the sizes to forecast."""
    request, _ = under_current_name(store, request, report)
    file, experiments = _read(request, at)
    experiments = [in_force(store, experiment) for experiment in experiments]
    workers = file.experiment.workers[0]
    # The GPU first, as it is what may be missing.
    with standalone_trials(store, _on_device(file, "gpu"), request.first_label(), report) as gpu:
        on_gpu = _measure(gpu, experiments, workers)
    with standalone_trials(store, _on_device(file, "cpu"), gpu.label, report) as cpu:
        on_cpu = _measure(cpu, experiments, workers)

    sizes = []
    seconds_by_size = {}
    for experiment, cpu_trials, gpu_trials in zip(experiments, on_cpu.by_size, on_gpu.by_size, strict=True):
        sizes.append(at_size(experiment, cpu_trials, gpu_trials, cpu.cluster.hardware.threads))
        seconds_by_size[experiment.size or 1] = (_wall_seconds(cpu_trials), _wall_seconds(gpu_trials))
    crossing = Crossing(seconds_by_size)
    forecasts = tuple(crossing.forecast(int_if_whole(size)) for size in sorted(at))
    smallest, largest = sizes[0], sizes[-1]
    results_differ = any(size.agree is False for size in sizes)
    has_break_even = bool(experiments[0].size) and not results_differ
    first_run_extra_seconds = max(on_gpu.first_run_seconds - (smallest.gpu_seconds.value or 0), 0)
    result = MeasuredOffload(
        service=file.experiment.service,
        experiment=file.experiment.name,
        version=gpu.label,
        measured_at=datetime.now(UTC),
        workers=workers,
        cpu_environment=cpu.environment,
        gpu_environment=gpu.environment,
        speedup=largest.speedup,
        verdict=None if results_differ else largest.verdict,
        break_even_size=crossing.break_even() if has_break_even else UNKNOWN,
        startup_seconds=(gpu.cluster.startup_seconds or 0) + first_run_extra_seconds,
        currency=experiments[0].production.currency,
        sizes=tuple(sizes),
        forecasts=forecasts,
        warnings=tuple(offload_warnings(sizes, forecasts)),
    )

    def write() -> None:
        with store.writing(Scope([result.service])) as transaction:
            add_offload(transaction, result)

    patiently(write, lambda step: report(Progress.note(step)))
    return result


def _read(request: RunRequest, at: Sequence[float]) -> tuple[ExperimentFile, list[Experiment]]:
    """The file, and its experiment at each size, smallest first."""
    file, experiments = request.read()
    if file.experiment.workload.command:
        raise InputError(f"{Path(request.path)}: offload needs a function, which gets its device through trial.xp.")
    if not all(0 < size < _LARGEST_FORECAST_SIZE for size in at):
        raise InputError("--at must be a positive size.")
    if not request.sizes and file.experiment.size:
        sizes = _default_sizes(file.experiment.size)
        experiments = [file.experiment.model_copy(update={"size": size}) for size in sizes]
    return file, sorted(experiments, key=lambda experiment: experiment.size or 0)


def _default_sizes(largest: float) -> set[float]:
    """Whole numbers, where the largest is one."""
    sizes = [largest / _SIZE_STEP**power for power in range(_DEFAULT_SIZES)]
    if largest == int(largest):
        return {max(round(size), 1) for size in sizes}
    return {int_if_whole(size) for size in sizes}


def _on_device(file: ExperimentFile, device: str) -> ExperimentFile:
    """At its smallest worker count only."""
    cluster = file.experiment.cluster.model_copy(update={"device": device})
    experiment = file.experiment.model_copy(update={"cluster": cluster, "workers": file.experiment.workers[:1]})
    return ExperimentFile(file.path, experiment)


def _measure(bench: StandaloneTrials, experiments: Sequence[Experiment], workers: int) -> _DeviceTrials:
    """Each round visits the sizes in its own order. Each size has a warm-up, as it may compile its own kernels."""
    warm_ups = [bench.trial(TrialKind.WARM_UP, workers, experiment.size) for experiment in experiments]
    by_size: list[list[Trial]] = [[] for _ in experiments]
    for round in range(1, experiments[0].repeats + 1):
        for place in random.sample(range(len(experiments)), len(experiments)):
            by_size[place].append(bench.trial(TrialKind.TIMED, workers, experiments[place].size, round))
    return _DeviceTrials(first_run_seconds=warm_ups[0].wall or 0.0, by_size=by_size)


def _wall_seconds(trials: Sequence[Trial]) -> list[float]:
    return [trial.wall or 0.0 for trial in trials]
