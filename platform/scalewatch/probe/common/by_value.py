"""A cluster has no scalewatch to import from, so the probe's code is sent along with its objects."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

import cloudpickle

_PROBE = __name__.removesuffix(".common.by_value")


@contextmanager
def probe_by_value() -> Iterator[None]:
    """Dask looks for each module's own name."""
    registered = cloudpickle.list_registry_pickle_by_value()
    modules = [each for name, each in list(sys.modules.items()) if f"{name}.".startswith(f"{_PROBE}.")]
    added = [module for module in modules if module.__name__ not in registered]
    for module in added:
        cloudpickle.register_pickle_by_value(module)
    try:
        yield
    finally:
        for module in added:
            cloudpickle.unregister_pickle_by_value(module)
