"""Computes whatever Dask collections and futures a function returns."""

import copy
import dataclasses
from collections import deque
from collections.abc import Callable, Collection, Iterator, MappingView
from itertools import chain
from typing import Any

import dask
from distributed import Client, Future

_SEQUENCES = (list, tuple, set, frozenset, deque, MappingView)
# How many containers deep a result is searched.
_DEEPEST = 10


class Returned:
    """A function's result. Only `compute` is the workload's time; searching and rebuilding it are ours."""

    def __init__(self, result: Any) -> None:
        # The collections and futures in the result, and after `compute` their values.
        self._lazy: list[Any] = []
        self.has_work = False
        self._rebuild = self._take_out_work(result, _DEEPEST)

    def compute(self, client: Client) -> None:
        """All together, so that they share the workers and their common tasks."""
        lazy = self._lazy
        unsubmitted = [place for place, value in enumerate(lazy) if not isinstance(value, Future)]
        if unsubmitted:
            futures = client.compute([lazy[place] for place in unsubmitted])
            for place, future in zip(unsubmitted, futures, strict=True):
                lazy[place] = future
        if lazy:
            lazy[:] = client.gather(lazy)

    def value(self) -> Any:
        return self._rebuild()

    def _take_out_work(self, value: Any, depth: int) -> Callable[[], Any]:
        """Gives a function that rebuilds the value, once its work is computed."""
        if isinstance(value, Future) or dask.is_dask_collection(value):
            self.has_work = True
            place = len(self._lazy)
            self._lazy.append(value)
            return lambda: self._lazy[place]
        if isinstance(value, Iterator):
            self.has_work = True
            value = list(value)
        if not _is_container(type(value)) or not _may_hold_work([value], depth):
            return lambda: value
        rebuilders = [self._take_out_work(item, depth - 1) for item in _items(value)]
        return lambda: _like(value, [rebuild() for rebuild in rebuilders])


def compute(client: Client, result: Any) -> Any:
    returned = Returned(result)
    returned.compute(client)
    return returned.value()


def _is_container(kind: type) -> bool:
    return issubclass(kind, (dict, *_SEQUENCES)) or dataclasses.is_dataclass(kind)


def _items(value: Any) -> Any:
    if dataclasses.is_dataclass(value):
        return [getattr(value, field.name, None) for field in dataclasses.fields(value)]
    return value.values() if isinstance(value, dict) else value


def _like(value: Any, items: list[Any]) -> Any:
    """A container of the same type, with these items in place of its own."""
    if dataclasses.is_dataclass(value):
        record = copy.copy(value)
        for field, item in zip(dataclasses.fields(value), items, strict=True):
            object.__setattr__(record, field.name, item)
        return record
    if isinstance(value, dict):
        mapping = copy.copy(value)
        for key, item in zip(value, items, strict=True):
            mapping[key] = item
        return mapping
    if isinstance(value, tuple):
        return getattr(value, "_make", tuple)(items)
    return items


def _may_hold_work(level: Collection[Any], depth: int) -> bool:
    """Looks at the types a level at a time, which passes over a million plain records in a moment."""
    for _ in range(depth):
        kinds = set(map(type, level))
        if any(issubclass(kind, Future | Iterator) or hasattr(kind, "__dask_graph__") for kind in kinds):
            return True
        containers = set(filter(_is_container, kinds))
        if not containers:
            break
        if containers == kinds and all(issubclass(kind, _SEQUENCES) for kind in kinds):
            level = list(chain.from_iterable(level))
        else:
            level = [item for value in level if type(value) in containers for item in _items(value)]
    return False
