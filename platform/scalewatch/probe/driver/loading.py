"""Checks an experiment in the driver, and imports its code."""

import sys
from dataclasses import dataclass, replace
from pathlib import Path

from ..cluster import node
from ..cluster.local import QUIET_CONFIG
from ..cluster.managed import manager_class
from ..common import code, compatibility, gpu
from ..common.own_code import is_installed
from ..common.shipping import Shipment
from ..messages.settings import Settings
from ..worker import meters
from .packing import Packing
from .version_use import may_read_version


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
    may_read_version: bool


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
    roots = code.add_roots(**vars(settings.code))
    functions = code.load(settings.code.folder, settings.code.functions)
    if settings.shunned:
        _check_none_from(Path(settings.shunned))
    if settings.manager:
        manager_class(settings.manager)
    packing = Packing(settings.experiment, roots, settings.code.include, settings.command_words)
    return LoadedExperiment(
        settings=settings,
        functions=functions,
        shipment=None if settings.is_local else packing.shipment(),
        package_version=_package_version(settings),
        code_digest=packing.digest(),
        may_read_version=may_read_version({*packing.files, *_files_of(functions)} if functions else ()),
    )


def _files_of(functions: dict[str, code.Function]) -> list[Path]:
    """Also of those that are installed, and so are not packed."""
    modules = (sys.modules.get(getattr(function, "__module__", "")) for function in functions.values())
    return [Path(file) for module in modules if (file := getattr(module, "__file__", None))]


def _check_none_from(working_tree: Path) -> None:
    """It would be today's code under the commit's label."""
    probe_folder = Path(__file__).parents[1]
    for name, module in list(sys.modules.items()):
        file = str(getattr(module, "__dict__", {}).get("__file__"))
        if not file.startswith(f"{working_tree}/") or name == "__main__":
            continue
        if not is_installed(Path(file).relative_to(working_tree)) and not Path(file).is_relative_to(probe_folder):
            raise code.UnusableError(
                f"The module {name} comes from today's {file}, and not from the commit. If git does not track it, "
                "name it in workload.include. Else build an environment per commit with cluster.prepare."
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
