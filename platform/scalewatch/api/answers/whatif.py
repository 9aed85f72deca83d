"""The calculators, as `scalewatch.whatif` offers them. They need no database."""

from collections.abc import Callable

from scalewatch.analysis.planning import whatif
from scalewatch.domain.arguments import Parameters, Result, checks_arguments

__all__ = ["mix", "offload", "profile", "stage"]


def _public(calculator: Callable[Parameters, Result]) -> Callable[Parameters, Result]:
    checked = checks_arguments(calculator)
    # Pickle looks a function up in its module, as when a pool of processes maps it.
    checked.__module__ = __name__
    return checked


mix = _public(whatif.mix)
offload = _public(whatif.offload)
profile = _public(whatif.profile)
stage = _public(whatif.stage)
