"""CPU against GPU, from trials of both at several sizes."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from scalewatch.analysis.fitting.conditions import results_agree
from scalewatch.analysis.fitting.samples import ratio, typical
from scalewatch.analysis.planning.whatif import verdict
from scalewatch.analysis.trace.run import AnalysedTrial
from scalewatch.domain.answers.estimate import UNKNOWN, Estimate
from scalewatch.domain.answers.explanation import TracedTrial
from scalewatch.domain.answers.hardware import AtSize, GroupGain, SizeForecast
from scalewatch.domain.config.experiment import Experiment
from scalewatch.domain.measured.measurements import Floats
from scalewatch.domain.measured.trial import Trial, Usage
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.domain.words import listed

_DRAWS, _STEPS = 400, 200
_POWERS = np.linspace(0.5, 3.5, 31)
_MOST_GROUPS = 5

Trials = Sequence[Trial]


def at_size(experiment: Experiment, cpu: Trials, gpu: Trials, cpu_threads: int) -> AtSize:
    workers, production = cpu[0].planned.workers, experiment.production
    on_cpu, on_gpu = ([trial.wall or 0.0 for trial in trials] for trials in (cpu, gpu))
    parts = np.array([_parts(trial) for trial in gpu])
    compute, transfer, setup = parts.T.tolist()
    results = [(one.result, other.result) for one, other in zip(cpu, gpu, strict=True)]
    agree = None
    if all(one and other and not one.is_empty for one, other in results):
        agree = all(results_agree(a, b, experiment.workload.tolerance) for a, b in results if a and b)
    speedup = ratio(on_cpu, on_gpu)

    def cost(seconds: Sequence[float], price: float | None) -> Estimate | None:
        return None if price is None else typical(seconds).times(workers * price / 3600)

    return AtSize(
        size=experiment.size,
        cpu_seconds=typical(on_cpu),
        gpu_seconds=typical(on_gpu),
        compute=typical(compute),
        transfer=typical(transfer),
        setup=typical(setup),
        overhead=typical(parts[:, 1:].sum(1).tolist()),
        factor=ratio(on_cpu, compute) if min(compute) > 0 else UNKNOWN,
        speedup=speedup,
        agree=agree,
        verdict=None if agree is False else verdict(speedup.value or 0),
        cpu_cost=cost(on_cpu, production.cost_per_worker_hour),
        gpu_cost=cost(on_gpu, production.cost_per_gpu_worker_hour),
        groups=() if agree is False else _group_gains(cpu, gpu, cpu_threads),
    )


def _parts(trial: Trial) -> tuple[float, float, float]:
    """The wall time as compute, transfer and the rest, which is Dask's and the driver's."""
    assert isinstance(trial.usage, Usage)
    assert trial.trace is not None
    wall, workers = trial.wall or 0.0, max(trial.usage.workers_used, 1)
    moving = (trial.usage.device_copy_seconds or 0) + sum(group.transfer_seconds for group in trial.trace.groups)
    compute = min((trial.compute_seconds or 0) / workers, wall)
    transfer = min(moving / workers, wall - compute)
    return compute, transfer, wall - compute - transfer


def _group_gains(cpu: Trials, gpu: Trials, threads: int) -> tuple[GroupGain, ...]:
    """Each CPU trace is replayed with one group at the GPU's pace, so only time on the critical path counts."""
    found: dict[str, list[tuple[float, float]]] = {}
    for one, other in zip(cpu, gpu, strict=True):
        assert isinstance(one.usage, Usage)
        assert one.trace is not None
        on_gpu = {group.name: group.compute_seconds for group in other.trace.groups} if other.trace else {}
        workers = one.planned.workers
        if not (run := AnalysedTrial.of(TracedTrial(0, workers, threads, one.wall or 0.0, one.usage, one.trace))):
            continue
        largest = sorted(enumerate(one.trace.groups), key=lambda item: -item[1].compute_seconds)[:_MOST_GROUPS]
        for number, group in largest:
            if on_gpu.get(group.name) and group.compute_seconds:
                factor = group.compute_seconds / on_gpu[group.name]
                seconds = run.replay.seconds / np.where(run.graph.tasks.group == number, factor, 1)
                gain = run.replay.wall(workers) / run.replay.wall(workers, seconds)
                found.setdefault(group.name, []).append((factor, gain))
    gains = (GroupGain(name, *map(typical, zip(*pairs, strict=True))) for name, pairs in found.items())
    return tuple(sorted(gains, key=lambda gain: -(gain.speedup.value or 0)))


class Crossing:
    """The speedup between the sizes measured. Each device's time is a + b × size^p, bent through the measurements."""

    def __init__(self, times: Mapping[float, tuple[Sequence[float], Sequence[float]]]) -> None:
        self._sizes = np.array(sorted(times), dtype=float)
        rng, logs = np.random.default_rng(0), np.log([times[size] for size in sorted(times)])
        repeats = logs.shape[2]
        self._repeated = repeats > 1
        # The first draw is the measurement itself.
        noise = rng.standard_t(max(repeats - 1, 1), (_DRAWS, *logs.shape[:2])) * (np.arange(_DRAWS) > 0)[:, None, None]
        error = logs.std(2, ddof=1) / repeats**0.5 if self._repeated else 0
        self._draws = logs.mean(2) + np.clip(noise * error, -20, 20)
        # Nothing was measured between two sizes, so the curve there is only as sure as its shape.
        self._shape = rng.normal(size=(_DRAWS, 1)) * (np.arange(_DRAWS) > 0)[:, None]

    def forecast(self, size: float) -> SizeForecast:
        inside = self._sizes[0] <= size <= self._sizes[-1]
        return SizeForecast(
            size, self._summed_up(np.exp(self._log_speedup(np.array([size]))[:, 0])) if inside else UNKNOWN
        )

    def break_even(self) -> Estimate:
        """From where the GPU stays ahead. Outside the sizes measured, there is only a bound."""
        grid = np.geomspace(self._sizes[0], self._sizes[-1], _STEPS)
        behind = self._log_speedup(grid) < 0
        last = np.where(behind.any(1), _STEPS - behind[:, ::-1].argmax(1), 0)
        ends = self._summed_up(np.array([0, *grid[1:], np.inf])[last])
        value, low, high = (None if end in (0, np.inf) else end for end in (ends.value, ends.low, ends.high))
        if self._repeated and ends.low == np.inf:
            low = float(grid[-1])
        if self._repeated and ends.high == 0:
            high = float(grid[0])
        return Estimate(value, low, high)

    def _summed_up(self, draws: Floats) -> Estimate:
        low, high = np.quantile(draws, [0.025, 0.975], method="nearest").tolist()
        return Estimate(float(draws[0]), *((low, high) if self._repeated else (None, None)))

    def _log_speedup(self, sizes: Floats) -> Floats:
        known, wanted = np.log(self._sizes), np.log(sizes)
        cpu, gpu = (self._log_time(self._draws[:, :, device], sizes) for device in (0, 1))
        gap = np.abs(wanted[:, None] - known).min(1)
        speedup: Floats = cpu - gpu + 0.1 * gap * self._shape
        return speedup

    def _log_time(self, logs: Floats, sizes: Floats) -> Floats:
        scaled, times = self._sizes / self._sizes[-1], np.exp(logs[0])
        best = (np.inf, 0.0, 1.0, 1.0)
        for power in _POWERS if len(scaled) > 2 else [1.0]:
            design = np.column_stack([1 / times, scaled**power / times])
            fixed, growing = np.clip(np.linalg.lstsq(design, np.ones(len(times)))[0], 1e-12, None)
            best = min(best, (float(np.var(np.log(fixed + growing * scaled**power) - logs[0])), fixed, growing, power))
        _, fixed, growing, power = best
        at_known, at_wanted = (
            np.log(fixed + growing * (one / self._sizes[-1]) ** power) for one in (self._sizes, sizes)
        )
        return np.array([at_wanted + np.interp(np.log(sizes), np.log(self._sizes), row - at_known) for row in logs])


def doubts(sizes: Sequence[AtSize], forecasts: Sequence[SizeForecast]) -> Iterator[CodedWarning]:
    if differing := [one.size or 1 for one in sizes if one.agree is False]:
        message = f"The GPU's result differs from the CPU's at size {listed(differing)}, so there is no verdict."
        remedy = "Give both the same input, as their random numbers differ, or raise workload.tolerance."
        yield CodedWarning(WarningCode.RESULT_CHANGED, message, remedy)
    if any(one.agree is None for one in sizes):
        message = "The workload returns nothing that can be compared, so the GPU's result is unchecked."
        yield CodedWarning(WarningCode.NOT_MEASURED, message, "Return the result, or add a check hook.")
    ends = sizes[-1].speedup.low, sizes[-1].speedup.high
    if not (ends[0] and ends[1]) or verdict(ends[0]) != verdict(ends[1]):
        yield CodedWarning(WarningCode.NOISY, "The repeats do not rule out another verdict.", "Raise --repeats.")
    if len(sizes) < 3:
        yield CodedWarning(
            WarningCode.FEW_POINTS, "A break-even size needs three sizes to be trusted.", "Repeat --size."
        )
    if outside := [one.size for one in forecasts if one.speedup.value is None]:
        message = f"Size {listed(outside)} lies outside those measured, where memory may run out or caches end."
        yield CodedWarning(WarningCode.EXTRAPOLATED, message, "Measure it with --size.")
