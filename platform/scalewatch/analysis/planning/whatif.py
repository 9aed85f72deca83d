"""The calculators: Amdahl's law for a stage, a profile, an offload and a mix."""

import math
from collections.abc import Callable, Sequence

from scalewatch.domain.answers.whatif import Offload, OffloadVerdict, Profile, Step, WhatIf
from scalewatch.domain.errors import InputError

_LOCAL = (1, 1.5, 2, 4, 8, 16, 32, 100)
_RANGE = (1e-12, 1e12)


def stage(share: float, speedup: float, overhead: float = 0.0) -> WhatIf:
    """One stage is made `speedup` times faster.

    Its `share` and the `overhead` that the change adds are both shares of the original critical path.
    """
    _check_share(share, "--share")
    _check_positive(speedup, "--speedup")
    _check_overhead(overhead)

    def total(local: float) -> float:
        return 1 / (1 - share + share / local + overhead)

    return WhatIf(
        local=speedup,
        speedup=total(speedup),
        limit=_inverse(1 - share + overhead),
        break_even=share / (share - overhead) if share > overhead else None if overhead else 1.0,
        table=_table(total, _LOCAL, speedup),
    )


def profile(share: float, workers: float) -> Profile:
    """A profile taken on `workers` workers shows this share of the wall time as serial."""
    _check_share(share, "--share")
    if not 1 <= workers <= _RANGE[1]:
        raise InputError(f"--workers must be at least 1, not {workers:g}.")
    alpha = share / (workers - (workers - 1) * share)
    table = _table(lambda count: 1 / (alpha + (1 - alpha) / count), [workers * 2.0**k for k in range(-3, 6)], workers)
    return Profile(
        alpha=alpha,
        local=workers,
        speedup=1 / (alpha + (1 - alpha) / workers),
        limit=_inverse(alpha),
        break_even=1.0,
        serial_dominates=max((1 - alpha) / alpha, 1) if alpha else None,
        table=tuple(step for step in table if step.local >= 1),
    )


def offload(cpu_time: float, factor: float, overhead: float = 0.0) -> Offload:
    """A device computes `factor` times faster, after an `overhead` in the same unit as `cpu_time`."""
    _check_positive(cpu_time, "--cpu-time")
    _check_positive(factor, "--factor")
    _check_overhead(overhead)
    whole = stage(1.0, factor, overhead / cpu_time)
    return Offload(
        **vars(whole),
        verdict=verdict(whole.speedup),
        break_even_cpu_time=overhead * factor / (factor - 1) if factor > 1 else None,
    )


def verdict(speedup: float) -> OffloadVerdict:
    return (
        OffloadVerdict.WORTHWHILE
        if speedup > 1.5
        else OffloadVerdict.MARGINAL
        if speedup >= 1.1
        else OffloadVerdict.NOT_WORTHWHILE
    )


def mix(groups: Sequence[tuple[float, float, float]], overhead: float = 0.0) -> WhatIf:
    """Each group is its weight, its time and its speedup. Times are weighted, never speedups.

    The groups whose speedup is not 1 act as one stage, and `local` is their joint speedup.
    """
    if not groups:
        raise InputError("Give each group as --group WEIGHT:TIME:SPEEDUP, such as 0.8:120:4.")
    for group in groups:
        for number, name in zip(group, ("weight", "time", "speedup"), strict=True):
            _check_positive(number, f"A group's {name}")
    changed = [(weight * time, speedup) for weight, time, speedup in groups if speedup != 1]
    before, after = sum(time for time, _ in changed), sum(time / speedup for time, speedup in changed)
    share = before / sum(weight * time for weight, time, _ in groups)
    return stage(min(share, 1.0), before / after if changed else 1.0, overhead)


def _table(total: Callable[[float], float], usual: Sequence[float], own: float) -> tuple[Step, ...]:
    return tuple(Step(local, total(local)) for local in sorted({*usual, own}))


def _inverse(number: float) -> float | None:
    return 1 / number if number > 0 else None


def _check_share(share: float, name: str) -> None:
    if not 0 <= share <= 1:
        raise InputError(f"{name} must be from 0 to 1, such as 0.3 or 30%, not {share:g}.")


def _check_positive(number: float, name: str) -> None:
    if not _RANGE[0] <= number <= _RANGE[1]:
        raise InputError(f"{name} must be a positive number from {_RANGE[0]:g} to {_RANGE[1]:g}, not {number:g}.")


def _check_overhead(overhead: float) -> None:
    if not (overhead >= 0 and math.isfinite(overhead)):
        raise InputError(f"--overhead must be 0 or more, not {overhead:g}.")
