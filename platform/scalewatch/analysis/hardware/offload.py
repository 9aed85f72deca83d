"""CPU against GPU, from trials of both at several sizes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from scalewatch.analysis.fitting.conditions import results_agree
from scalewatch.analysis.fitting.samples import ratio, typical
from scalewatch.analysis.hardware.crossing import LEAST_SIZES
from scalewatch.analysis.planning.whatif import verdict
from scalewatch.analysis.trace.analysed_trial import AnalysedTrial
from scalewatch.domain.answers.estimate import UNKNOWN, Estimate
from scalewatch.domain.answers.explanation import TracedTrial
from scalewatch.domain.answers.hardware import AtSize, GroupGain, SizeForecast
from scalewatch.domain.answers.sizing import SECONDS_PER_HOUR
from scalewatch.domain.config.experiment import Experiment
from scalewatch.domain.measured.trial import Trial, Usage
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.domain.words import listed

# Each group takes a replay, so only this many with the most compute time are tried on the GPU.
_MOST_GROUPS = 5

Trials = Sequence[Trial]


class _WallParts(NamedTuple):
    """A trial's wall time, in seconds, split as `AtSize` splits it."""

    compute: float
    transfer: float
    setup: float


class _GroupMove(NamedTuple):
    """A `GroupGain`, by a single pair of trials."""

    group: str
    factor: float
    speedup: float


def at_size(experiment: Experiment, cpu: Trials, gpu: Trials, cpu_threads: int) -> AtSize:
    """From equally many trials on each device, all at one count."""
    workers, production = cpu[0].planned.workers, experiment.production
    cpu_seconds = [trial.wall or 0.0 for trial in cpu]
    gpu_seconds = [trial.wall or 0.0 for trial in gpu]
    gpu_parts = [_wall_parts(trial) for trial in gpu]
    compute_seconds = [parts.compute for parts in gpu_parts]
    speedup = ratio(cpu_seconds, gpu_seconds)
    agree = _agree(cpu, gpu, experiment.workload.tolerance)
    results_differ = agree is False

    def cost(seconds: Sequence[float], price: float | None) -> Estimate | None:
        return None if price is None else typical(seconds).times(workers * price / SECONDS_PER_HOUR)

    return AtSize(
        size=experiment.size,
        cpu_seconds=typical(cpu_seconds),
        gpu_seconds=typical(gpu_seconds),
        compute=typical(compute_seconds),
        transfer=typical([parts.transfer for parts in gpu_parts]),
        setup=typical([parts.setup for parts in gpu_parts]),
        overhead=typical([parts.transfer + parts.setup for parts in gpu_parts]),
        factor=ratio(cpu_seconds, compute_seconds) if min(compute_seconds) > 0 else UNKNOWN,
        speedup=speedup,
        agree=agree,
        verdict=None if results_differ else verdict(speedup.value or 0),
        cpu_cost=cost(cpu_seconds, production.cost_per_worker_hour),
        gpu_cost=cost(gpu_seconds, production.cost_per_gpu_worker_hour),
        groups=() if results_differ else _group_gains(cpu, gpu, cpu_threads),
    )


def offload_warnings(sizes: Sequence[AtSize], forecasts: Sequence[SizeForecast]) -> Iterator[CodedWarning]:
    """`sizes` are rising."""
    if differing := [measured.size or 1 for measured in sizes if measured.agree is False]:
        message = f"The GPU's result differs from the CPU's at size {listed(differing)}, so there is no verdict."
        remedy = "Give both the same input, as their random numbers differ, or raise workload.tolerance."
        yield CodedWarning(WarningCode.RESULT_CHANGED, message, remedy)
    if any(measured.agree is None for measured in sizes):
        message = "The workload returns nothing that can be compared, so the GPU's result is unchecked."
        yield CodedWarning(WarningCode.NOT_MEASURED, message, "Return the result, or add a check hook.")
    speedup = sizes[-1].speedup
    if not (speedup.low and speedup.high) or verdict(speedup.low) != verdict(speedup.high):
        yield CodedWarning(WarningCode.NOISY, "The repeats do not rule out another verdict.", "Raise --repeats.")
    if len(sizes) < LEAST_SIZES:
        message = "A break-even size needs three sizes to be trusted."
        yield CodedWarning(WarningCode.FEW_POINTS, message, "Give --size three times.")
    if outside := [forecast.size for forecast in forecasts if forecast.speedup.value is None]:
        message = f"Size {listed(outside)} lies outside those measured, where memory may run out or caches end."
        yield CodedWarning(WarningCode.EXTRAPOLATED, message, "Measure it with --size.")


def _agree(cpu: Trials, gpu: Trials, tolerance: float) -> bool | None:
    """Whether every pair of trials has the same result. None where a pair has nothing to compare."""
    agreements = []
    for on_cpu, on_gpu in zip(cpu, gpu, strict=True):
        if not on_cpu.result or not on_gpu.result or on_cpu.result.is_empty:
            return None
        agreements.append(results_agree(on_cpu.result, on_gpu.result, tolerance))
    return all(agreements)


def _wall_parts(trial: Trial) -> _WallParts:
    assert isinstance(trial.usage, Usage)
    assert trial.trace is not None
    wall, workers = trial.wall or 0.0, max(trial.usage.workers_used, 1)
    between_workers = sum(group.transfer_seconds for group in trial.trace.groups)
    all_transfers = (trial.usage.device_copy_seconds or 0) + between_workers
    compute = min((trial.compute_seconds or 0) / workers, wall)
    transfer = min(all_transfers / workers, wall - compute)
    return _WallParts(compute=compute, transfer=transfer, setup=wall - compute - transfer)


def _group_gains(cpu: Trials, gpu: Trials, threads: int) -> tuple[GroupGain, ...]:
    """The largest gain first."""
    moves_by_group: dict[str, list[_GroupMove]] = defaultdict(list)
    for on_cpu, on_gpu in zip(cpu, gpu, strict=True):
        for move in _group_moves(on_cpu, on_gpu, threads):
            moves_by_group[move.group].append(move)
    gains = [
        GroupGain(
            group=group,
            factor=typical([move.factor for move in moves]),
            speedup=typical([move.speedup for move in moves]),
        )
        for group, moves in moves_by_group.items()
    ]
    return tuple(sorted(gains, key=lambda gain: -(gain.speedup.value or 0)))


def _group_moves(on_cpu: Trial, on_gpu: Trial, threads: int) -> Iterator[_GroupMove]:
    """The CPU's trace is replayed with one group at the GPU's pace, so only time on the critical path counts."""
    assert isinstance(on_cpu.usage, Usage)
    assert on_cpu.trace is not None
    workers, groups = on_cpu.planned.workers, on_cpu.trace.groups
    analysed = AnalysedTrial.of(
        TracedTrial(
            id=0, workers=workers, threads=threads, wall=on_cpu.wall or 0.0, usage=on_cpu.usage, trace=on_cpu.trace
        )
    )
    if not analysed or not on_gpu.trace:
        return
    replay = analysed.replay
    gpu_seconds = {group.name: group.compute_seconds for group in on_gpu.trace.groups}
    largest_first = sorted(range(len(groups)), key=lambda number: -groups[number].compute_seconds)
    for number in largest_first[:_MOST_GROUPS]:
        group = groups[number]
        if not (group.compute_seconds and gpu_seconds.get(group.name)):
            continue
        factor = group.compute_seconds / gpu_seconds[group.name]
        task_seconds = replay.seconds / np.where(analysed.graph.tasks.group == number, factor, 1)
        yield _GroupMove(group.name, factor, speedup=replay.wall(workers) / replay.wall(workers, task_seconds))
