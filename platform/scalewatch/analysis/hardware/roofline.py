"""Roofs from their samples, and a workload's place under them."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from scalewatch.analysis.fitting.samples import median_of_nine, quotient, typical
from scalewatch.domain.answers.fit import Fit
from scalewatch.domain.answers.hardware import Bottleneck, Hardware, Placement, Roof, RoofUnit
from scalewatch.domain.config.experiment import Experiment
from scalewatch.domain.measured.trial import Trial
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.domain.words import counted, estimate_text

# Caches can lift a workload a little above the roof, so only a rate past this multiple of it is doubted.
_ABOVE_ROOF = 1.25
# Two hardware threads of a core share its arithmetic, so a host that reaches half of its cores' sum is still sound.
# Below this share of the sum, or this share of a single core, something else held it back.
_LEAST_SHARE_OF_ALL_CORES = 0.35
_LEAST_SHARE_OF_A_CORE = 0.9


def roofs_of(samples: Mapping[str, Any], hardware: Hardware) -> tuple[Roof, ...]:
    """A core's and the host's, where the CPU was measured, and then each GPU's."""
    cpu_names = {RoofUnit.CORE: "one core", RoofUnit.HOST: f"host of {counted(hardware.cores, 'core')}"}
    roofs = [_roof(unit, name, samples[unit]) for unit, name in cpu_names.items() if unit in samples]
    for number, gpu_samples in enumerate(samples["gpus"]):
        roofs.append(_roof(RoofUnit.GPU, f"GPU {number}: {hardware.gpu}", gpu_samples))
    return tuple(roofs)


def _roof(unit: RoofUnit, name: str, samples: Mapping[str, Sequence[float]]) -> Roof:
    """Beside the two bandwidths, the samples are FLOP/s by type of number."""
    rates = {key: median_of_nine(values) for key, values in samples.items()}
    bandwidth = rates.pop("bandwidth")
    host_to_device = rates.pop("host_to_device", None)
    return Roof(unit=unit, name=name, flops=rates, bandwidth=bandwidth, host_to_device=host_to_device)


def place(
    experiment: Experiment, version: str, trials: Sequence[Trial], roofs: Sequence[Roof], hardware: Hardware
) -> Placement:
    """From trials at one count. Dask's own time is left out, as the roofs have none either."""
    workers, dtype = trials[0].planned.workers, experiment.workload.dtype
    flops, bytes_moved = experiment.work(workers)
    intensity = flops / bytes_moved
    # A worker's rate is that of all its threads; a plain command's N are cores.
    threads = 1 if hardware.gpu else hardware.threads
    worker_seconds = [(trial.compute_seconds or (trial.wall or 0) * workers) / threads for trial in trials]

    # A worker has its own cores or its own GPU, under the roof of the whole device.
    core, host, *gpus = roofs
    if gpus:
        device = unit = gpus[0]
        units_per_worker = 1
        saturates_at = None
    else:
        device, unit = host, core
        units_per_worker = threads
        saturates_at = quotient(host.bandwidth, typical([bytes_moved / seconds for seconds in worker_seconds]))
    flops_limits = [
        unit.flops[dtype].times(units_per_worker),
        unit.bandwidth.times(units_per_worker * intensity),
        device.bandwidth.times(intensity),
    ]
    ridge = quotient(device.flops[dtype], device.bandwidth)
    return Placement(
        service=experiment.service,
        experiment=experiment.name,
        version=version,
        size=experiment.size,
        dtype=dtype,
        intensity=intensity,
        ridge=ridge,
        bound=Bottleneck.MEMORY if intensity < (ridge.value or 0) else Bottleneck.COMPUTE,
        flops_per_second=typical([flops / seconds for seconds in worker_seconds]),
        attainable=min(flops_limits, key=lambda limit: limit.value or 0),
        saturates_at=saturates_at,
        workers_per_host=max(hardware.cores // hardware.threads, 1),
    )


def roof_warnings(roofs: Sequence[Roof], cores: int) -> Iterator[CodedWarning]:
    core, host, *_ = roofs
    core_flops, host_flops = core.flops["float64"].value or 0, host.flops["float64"].value or 0
    if host_flops < max(_LEAST_SHARE_OF_A_CORE, _LEAST_SHARE_OF_ALL_CORES * cores) * core_flops:
        message = (
            f"All {cores} cores together reached only {host_flops / core_flops:.1f} times one core, so these roofs "
            "may be too low."
        )
        remedy = "Measure again on a quiet host, with no limit on CPU time."
        yield CodedWarning(WarningCode.FOREIGN_LOAD, message, remedy)


def placement_warnings(placement: Placement) -> Iterator[CodedWarning]:
    if (placement.flops_per_second.value or 0) > _ABOVE_ROOF * (placement.attainable.value or 0):
        message = (
            "The workload ran faster than its roof allows: its data fits a cache, or its declared work is too high."
        )
        yield CodedWarning(WarningCode.ABOVE_ROOF, message, "Check workload.flops and workload.bytes, or raise size.")
    if (placement.ridge.low or 0) < placement.intensity < (placement.ridge.high or 0):
        message = "The workload lies at the ridge, so either limit may bind."
        yield CodedWarning(WarningCode.NOISY, message, "Treat it as both.")


def bandwidth_warning(placement: Placement | None, fit: Fit) -> Iterator[CodedWarning]:
    """Where a host's bandwidth runs out before the fitted peak, and the host can hold that many workers."""
    if not (placement and placement.saturates_at and placement.saturates_at.value):
        return
    workers = placement.saturates_at.value
    peak = fit.usl.peak.value if fit.usl else None
    if workers <= placement.workers_per_host and workers < (peak or math.inf):
        message = (
            f"A host's memory bandwidth runs out at {estimate_text(placement.saturates_at, 2)} workers, before the "
            "fitted peak. Past that, the ceiling is the hardware's and not the code's."
        )
        remedy = "Add hosts, not workers per host, or move fewer bytes."
        yield CodedWarning(WarningCode.MEMORY_BANDWIDTH, message, remedy)
