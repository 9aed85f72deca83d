"""Measure how a service scales, and follow it across releases.

The names in `__all__` are the public API. They are imported on first use, which keeps `--help` quick.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from scalewatch.api.answers import whatif
    from scalewatch.api.answers.fit import fit
    from scalewatch.api.answers.fit_file import fit_file
    from scalewatch.api.database import Database, connect
    from scalewatch.api.measuring.sweep import sweep
    from scalewatch.api.recordings.explain import explain_file
    from scalewatch.api.recordings.record import record
    from scalewatch.api.results import Results
    from scalewatch.domain.answers.estimate import Estimate
    from scalewatch.domain.answers.fit import Fit, VersionFit
    from scalewatch.domain.errors import DatabaseError, InputError, RunError, ScalewatchError

__all__ = [
    "Database",
    "DatabaseError",
    "Estimate",
    "Fit",
    "InputError",
    "Results",
    "RunError",
    "ScalewatchError",
    "VersionFit",
    "connect",
    "explain_file",
    "fit",
    "fit_file",
    "record",
    "sweep",
    "whatif",
]

_MODULES = {
    "api.database": ("Database", "connect"),
    "api.answers.fit": ("fit",),
    "api.answers.fit_file": ("fit_file",),
    "api.measuring.sweep": ("sweep",),
    "api.recordings.explain": ("explain_file",),
    "api.recordings.record": ("record",),
    "api.results": ("Results",),
    "domain.errors": ("DatabaseError", "InputError", "RunError", "ScalewatchError"),
    "domain.answers.estimate": ("Estimate",),
    "domain.answers.fit": ("Fit", "VersionFit"),
}


def __getattr__(name: str) -> Any:
    if name == "whatif":
        return import_module(f"{__name__}.api.answers.whatif")
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
