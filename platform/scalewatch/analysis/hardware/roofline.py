"""Roofs from their samples, and a workload's place under them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from scalewatch.analysis.fitting.samples import median_of_nine, quotient, typical
from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.answers.fit import Fit
from scalewatch.domain.answers.hardware import Hardware, Placement, Roof
from scalewatch.domain.config.experiment import Experiment
from scalewatch.domain.measured.trial import Trial
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.domain.words import counted, estimate_text

# Caches can lift a workload a little above the roof.
_ABOVE_ROOF = 1.25


def roofs_of(samples: Mapping[str, Any], hardware: Hardware) -> tuple[Roof, ...]:
    names = {"core": "one core", "host": f"host of {counted(hardware.cores, 'core')}"}
    named = [(unit, name, samples[unit]) for unit, name in names.items() if unit in samples]
    named += [("gpu", f"GPU {number}: {hardware.gpu}", own) for number, own in enumerate(samples["gpus"])]
    return tuple(_roof(*one) for one in named)


def _roof(unit: Any, name: str, samples: Mapping[str, Sequence[float]]) -> Roof:
    rates = {key: median_of_nine(values) for key, values in samples.items()}
    bandwidth, to_device = rates.pop("bandwidth"), rates.pop("host_to_device", None)
    return Roof(unit=unit, name=name, flops=rates, bandwidth=bandwidth, host_to_device=to_device)


def place(
    experiment: Experiment, version: str, trials: Sequence[Trial], roofs: Sequence[Roof], hardware: Hardware
) -> Placement:
    """From trials at one count. Dask's own time is left out, as the roofs have none either."""
    workers, dtype = trials[0].planned.workers, experiment.workload.dtype
    flops, moved = experiment.work(workers)
    # A worker's rate is that of all its threads; a plain command's N are cores.
    threads = 1 if hardware.gpu else hardware.threads
    seconds = [(trial.compute_seconds or (trial.wall or 0) * workers) / threads for trial in trials]
    core, host, *gpus = roofs
    roof, own, share = (gpus[0], gpus[0], 1) if gpus else (host, core, threads)
    ridge, intensity = quotient(roof.flops[dtype], roof.bandwidth), flops / moved
    limits = [own.flops[dtype].times(share), own.bandwidth.times(share * intensity), roof.bandwidth.times(intensity)]
    return Placement(
        service=experiment.service,
        experiment=experiment.name,
        version=version,
        size=experiment.size,
        dtype=dtype,
        intensity=intensity,
        ridge=ridge,
        bound="memory-bound" if intensity < (ridge.value or 0) else "compute-bound",
        flops_per_second=typical([flops / one for one in seconds]),
        attainable=min(limits, key=lambda limit: limit.value or 0),
        saturates_at=None if gpus else quotient(host.bandwidth, typical([moved / one for one in seconds])),
        workers_per_host=max(hardware.cores // hardware.threads, 1),
    )


def roof_doubts(roofs: Sequence[Roof], cores: int) -> Iterator[CodedWarning]:
    """Two hardware threads of a core share its arithmetic, so half of the cores' sum is still sound."""
    core, host = (roof.flops["float64"].value or 0 for roof in roofs[:2])
    if host < max(0.9, 0.35 * cores) * core:
        message = (
            f"All {cores} cores together reached only {host / core:.1f} times one core, so these roofs may be too low."
        )
        yield CodedWarning(
            WarningCode.FOREIGN_LOAD, message, "Measure again on a quiet host, with no limit on CPU time."
        )


def doubts(placement: Placement) -> Iterator[CodedWarning]:
    if (placement.flops_per_second.value or 0) > _ABOVE_ROOF * (placement.attainable.value or 0):
        message = (
            "The workload ran faster than its roof allows: its data fits a cache, or its declared work is too high."
        )
        yield CodedWarning(WarningCode.ABOVE_ROOF, message, "Check workload.flops and workload.bytes, or raise size.")
    if (placement.ridge.low or 0) < placement.intensity < (placement.ridge.high or 0):
        yield CodedWarning(
            WarningCode.NOISY, "The workload lies at the ridge, so either limit may bind.", "Treat it as both."
        )


def bandwidth_warning(placement: Placement | None, fit: Fit) -> Iterator[CodedWarning]:
    """Only where a host can hold that many workers."""
    limit = placement.saturates_at if placement else None
    if not (placement and limit and limit.value) or limit.value > placement.workers_per_host:
        return
    if limit.value < ((fit.usl.peak if fit.usl else Estimate(None, None, None)).value or float("inf")):
        message = (
            f"A host's memory bandwidth runs out at {estimate_text(limit, 2)} workers, before the fitted peak. "
            "Past that, the ceiling is the hardware's and not the code's."
        )
        yield CodedWarning(
            WarningCode.MEMORY_BANDWIDTH, message, "Add hosts, not workers per host, or move fewer bytes."
        )
