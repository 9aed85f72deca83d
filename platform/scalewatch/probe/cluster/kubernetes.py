"""dask-kubernetes' KubeCluster, kept from touching a cluster that it did not create.

Left to itself it connects to any cluster of the same name, and deletes that when it closes or its process exits.
"""

import importlib
import re
from contextlib import suppress
from typing import Any

import dask

from ..common.failures import ClusterError

_KUBE_CLUSTER = "dask_kubernetes.operator.kubecluster.kubecluster"
# Braces hold what KubeCluster fills in itself, such as {uuid}.
_OUTSIDE_BRACES = re.compile(r"(\{[^{}]*\})|([^{}]+)")


def is_kube_cluster(manager: Any) -> bool:
    return any(base.__module__ == _KUBE_CLUSTER for base in getattr(manager, "__mro__", ()))


def valid_name(name: str) -> str:
    """A version's label has dots, and Kubernetes takes only small letters, digits and dashes."""
    return _OUTSIDE_BRACES.sub(lambda part: part[1] or re.sub(r"[^a-z0-9]", "-", part[2].lower()), name)


def start(cluster: Any, options: dict[str, Any]) -> None:
    """Initialise a bare KubeCluster as a new cluster. Closing it deletes only what this created."""
    library = importlib.import_module(_KUBE_CLUSTER)
    delete_on_close = options.get("shutdown_on_close", dask.config.get("kubernetes.shutdown-on-close")) is not False
    options = {"quiet": True, **options, "create_mode": library.CreateMode.CREATE_ONLY, "shutdown_on_close": False}
    if isinstance(options.get("name"), str):
        options["name"] = valid_name(options["name"])
    wait_for_controller = cluster._wait_for_controller
    created = False

    async def own_and_wait() -> None:
        """KubeCluster's first step after Kubernetes has accepted the new cluster."""
        nonlocal created
        created = True
        cluster.shutdown_on_close = delete_on_close
        await wait_for_controller()

    cluster._wait_for_controller = own_and_wait
    try:
        cluster.__init__(**options)
    except Exception:
        if not created and _exists(cluster):
            raise ClusterError(
                f"Kubernetes already has a Dask cluster named {cluster.name!r} in the namespace "
                f"{cluster.namespace!r}, and it was left alone. Choose another name in cluster.options, delete "
                "that cluster if it is left over, or measure on it through cluster.address."
            ) from None
        raise
    cluster.shutdown_on_close = delete_on_close


def needs_closing(cluster: Any) -> bool:
    """Whether a KubeCluster, which may have failed to start, has something of its own in Kubernetes."""
    return bool(getattr(cluster, "shutdown_on_close", False))


def _exists(cluster: Any) -> bool:
    """False also where that cannot be told, so that the manager's own error is shown."""
    library = importlib.import_module(_KUBE_CLUSTER)

    async def ask() -> bool:
        resource = await library.DaskCluster(cluster.name, namespace=cluster.namespace)
        return bool(await resource.exists())

    with suppress(Exception):
        return bool(cluster.sync(ask))
    return False
