"""Checks an experiment in the driver, and imports its code."""

from dataclasses import dataclass, replace

from ..cluster import node
from ..cluster.local import QUIET_CONFIG
from ..cluster.managed import manager_class
from ..common import code, compatibility, gpu
from ..common.shipping import Shipment
from ..messages.settings import Settings
from ..worker import meters
from .packing import Packing


@dataclass(frozen=True)
class LoadedExperiment:
    """An experiment whose cluster can be started."""

    settings: Settings
    """With the Dask settings that a local cluster gets by default."""
    functions: dict[str, code.Function]
    shipment: Shipment | None
    """None for a local cluster, which reads the files where they are."""
    package_version: str | None
    """As installed for the driver."""
    code_digest: str


def load(settings: Settings) -> LoadedExperiment:
    """Raises UnusableError, GpuError, or whatever the user's code raises as it is imported."""
    if settings.is_local:
        settings = replace(settings, config={**QUIET_CONFIG, **settings.config})
    if compatibility.too_old():
        raise code.UnusableError(compatibility.unsupported("it is too old"))
    node.check_settings(settings.config)
    node.configure(settings.config)
    if settings.on_gpu:
        _check_gpu(settings)
        node.configure({"array.backend": "cupy"})
    roots = code.add_roots(settings.code.folder, settings.code.functions, settings.code.include)
    functions = code.load(settings.code.folder, settings.code.functions)
    if settings.manager:
        manager_class(settings.manager)
    packing = Packing(settings.experiment, roots, settings.code.include, settings.command_words)
    return LoadedExperiment(
        settings=settings,
        functions=functions,
        shipment=None if settings.is_local else packing.shipment(),
        package_version=_package_version(settings),
        code_digest=packing.digest(),
    )


def _check_gpu(settings: Settings) -> None:
    """A local cluster needs this machine's GPUs. With any other, a function still needs CuPy here."""
    if settings.is_local:
        gpu.visible()
    elif settings.code.functions:
        gpu.cupy()


def _package_version(settings: Settings) -> str | None:
    if not (package := settings.package):
        return None
    version = meters.package_version(package)
    # The workers of another cluster may have what the driver lacks.
    if settings.is_local and not version:
        message = f"version.package names {package}, which is not installed."
        raise code.UnusableError(message, package, list(meters.libraries()))
    return version
