"""The calculators: Amdahl's law for a stage, a profile, an offload and a mix."""

import math
from collections.abc import Callable, Sequence

from scalewatch.domain.answers.whatif import Offload, OffloadVerdict, Profile, Step, WhatIf
from scalewatch.domain.errors import InputError

# An offload is worthwhile above the first speedup, marginal from the second, and else not worth its trouble.
_WORTHWHILE_ABOVE = 1.5
_MARGINAL_FROM = 1.1
# Numbers outside this range are refused, so that their products and quotients stay finite and above 0.
_SMALLEST, _LARGEST = 1e-12, 1e12
# The rows of a table: local speedups, and for a profile, multiples of its worker count.
_TABLE_SPEEDUPS = (1, 1.5, 2, 4, 8, 16, 32, 100)
_TABLE_MULTIPLES = (0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0)


def stage(share: float, speedup: float, overhead: float = 0.0) -> WhatIf:
    """One stage is made `speedup` times faster.

    Its `share` and the `overhead` that the change adds are both shares of the original critical path.
    """
    _check_share(share)
    _check_positive(speedup, "--speedup")
    _check_overhead(overhead)

    def total(local: float) -> float:
        return 1 / (1 - share + share / local + overhead)

    return WhatIf(
        local=speedup,
        speedup=total(speedup),
        limit=_inverse(1 - share + overhead),
        break_even=_break_even(share, overhead),
        table=_table(total, _TABLE_SPEEDUPS, speedup),
    )


def profile(share: float, workers: float) -> Profile:
    """A profile taken on `workers` workers shows this share of the wall time as serial."""
    _check_share(share)
    if not 1 <= workers <= _LARGEST:
        raise InputError(f"--workers must be at least 1, not {workers:g}.")
    alpha = share / (workers - (workers - 1) * share)

    def speedup_at(count: float) -> float:
        return 1 / (alpha + (1 - alpha) / count)

    table = _table(speedup_at, [workers * multiple for multiple in _TABLE_MULTIPLES], workers)
    return Profile(
        alpha=alpha,
        local=workers,
        speedup=speedup_at(workers),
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
    as_stage = stage(share=1.0, speedup=factor, overhead=overhead / cpu_time)
    return Offload(
        **vars(as_stage),
        verdict=verdict(as_stage.speedup),
        break_even_cpu_time=overhead * factor / (factor - 1) if factor > 1 else None,
    )


def verdict(speedup: float) -> OffloadVerdict:
    if speedup > _WORTHWHILE_ABOVE:
        return OffloadVerdict.WORTHWHILE
    if speedup >= _MARGINAL_FROM:
        return OffloadVerdict.MARGINAL
    return OffloadVerdict.NOT_WORTHWHILE


def mix(groups: Sequence[tuple[float, float, float]], overhead: float = 0.0) -> WhatIf:
    """Each group is its weight, its time and its speedup. Times are weighted, never speedups.

    The groups whose speedup is not 1 act as one stage, and `local` is their joint speedup.
    """
    if not groups:
        raise InputError("Give each group as --group WEIGHT:TIME:SPEEDUP, such as 0.8:120:4.")
    for group in groups:
        for number, name in zip(group, ("weight", "time", "speedup"), strict=True):
            _check_positive(number, f"A group's {name}")
    whole_time = sum(weight * time for weight, time, _ in groups)
    changed = [(weight * time, speedup) for weight, time, speedup in groups if speedup != 1]
    time_before = sum(time for time, _ in changed)
    time_after = sum(time / speedup for time, speedup in changed)
    joint_speedup = time_before / time_after if changed else 1.0
    return stage(share=min(time_before / whole_time, 1.0), speedup=joint_speedup, overhead=overhead)


def _break_even(share: float, overhead: float) -> float | None:
    """The local speedup that wins back the overhead. None where not even the whole stage would."""
    if share > overhead:
        return share / (share - overhead)
    return None if overhead else 1.0


def _table(total: Callable[[float], float], usual: Sequence[float], asked: float) -> tuple[Step, ...]:
    return tuple(Step(local, total(local)) for local in sorted({*usual, asked}))


def _inverse(number: float) -> float | None:
    return 1 / number if number > 0 else None


def _check_share(share: float) -> None:
    if not 0 <= share <= 1:
        raise InputError(f"--share must be from 0 to 1, such as 0.3 or 30%, not {share:g}.")


def _check_positive(number: float, name: str) -> None:
    if not _SMALLEST <= number <= _LARGEST:
        raise InputError(f"{name} must be a positive number from {_SMALLEST:g} to {_LARGEST:g}, not {number:g}.")


def _check_overhead(overhead: float) -> None:
    if not (overhead >= 0 and math.isfinite(overhead)):
        raise InputError(f"--overhead must be 0 or more, not {overhead:g}.")
