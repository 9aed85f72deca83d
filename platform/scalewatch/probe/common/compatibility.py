"""Which Dask and Python the probe works with, and what to say where it does not."""

import sys
from typing import Any

import dask
import distributed

from .failures import ClusterError

OLDEST, NEWEST = "2025.1.0", "2026.11.0"


def too_old() -> bool:
    def month(version: str) -> list[int]:
        return [int(part) for part in version.split(".")[:2] if part.isdigit()]

    return month(distributed.__version__) < month(OLDEST)


def unsupported(cause: str) -> str:
    return (
        f"Dask {distributed.__version__} cannot be measured: {cause}. scalewatch rests on Dask's internals, "
        f"and is tested with {OLDEST} to {NEWEST}."
    )


def unreachable(address: str, error: BaseException) -> str:
    cause = error.__cause__ or error
    if address.startswith("inproc:"):
        return "The cluster lives inside its manager's process, where it cannot be reached. Give it processes = true."
    if isinstance(cause, TypeError | KeyError):
        return (
            f"Version mismatch. The scheduler at {address} does not understand Dask {distributed.__version__} "
            f"({cause!r}). Set cluster.python to an interpreter with the cluster's versions."
        )
    return (
        f"Cannot reach a Dask scheduler at {address} ({type(cause).__name__}: {cause}). Check that it runs, the "
        "address, and for tls:// the settings under distributed.comm.tls."
    )


def check(versions: dict[str, Any], who: str) -> None:
    """Before any code is sent: another Python could crash on it, and another Dask misread a graph."""
    packages = versions.get("packages", {})
    theirs = {name: str(packages.get(name)) for name in ("distributed", "dask", "python")}
    theirs["python"] = ".".join(theirs["python"].split(".")[:2])
    ours = {
        "distributed": distributed.__version__,
        "dask": dask.__version__,
        "python": "{}.{}".format(*sys.version_info),
    }
    if differing := [name for name in ours if ours[name] != theirs[name]]:
        has = ", ".join(f"{name} {theirs[name]}" for name in differing)
        have = ", ".join(f"{name} {ours[name]}" for name in differing)
        raise ClusterError(
            f"Version mismatch. {who} has {has}, but the driver has {have}. Set cluster.python to an "
            "interpreter with the cluster's versions."
        )
