"""Computes whatever Dask collections and futures a function returns."""

from collections.abc import Callable, Iterator
from typing import Any

import dask
from distributed import Client, Future


def compute(client: Client, result: Any) -> Any:
    """The result with its Dask collections and futures replaced by their values, all computed together."""
    lazy: list[Any] = []

    def taken_out(value: Any) -> Callable[[], Any]:
        if isinstance(value, Future) or dask.is_dask_collection(value):
            place = len(lazy)
            lazy.append(value)
            return lambda: lazy[place]
        if isinstance(value, dict):
            fields = {key: taken_out(item) for key, item in value.items()}
            return lambda: {key: item() for key, item in fields.items()}
        if isinstance(value, list | tuple | set | Iterator) and _may_be_lazy(value):
            items = [taken_out(item) for item in value]
            return lambda: [item() for item in items]
        return lambda: value

    rebuilt = taken_out(result)
    places = [place for place, value in enumerate(lazy) if not isinstance(value, Future)]
    if places:
        for place, future in zip(places, client.compute([lazy[place] for place in places]), strict=True):
            lazy[place] = future
    if lazy:
        lazy[:] = client.gather(lazy)
    return rebuilt()


def _may_be_lazy(values: Any) -> bool:
    """A long list of plain values is passed over quickly, as the clock is running."""
    return isinstance(values, Iterator) or not set(map(type, values)) <= {int, float, str, bytes, type(None)}
