"""Notes which lines of the user's code build tasks, and which hand them to Dask."""

import functools
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from dask.utils import key_split

from ..common.own_code import OwnCode, is_probe
from ..messages.readings import CaptureTotals, CodeLine
from ..messages.replies import DriverLines
from .client import TimedClient

# The methods that make a collection, by module and class, each with the name of the tasks that a call of it adds.
# That is read from the call's first argument and its result.
_BUILDERS: dict[tuple[str, str, str], Callable[[Any, Any], Any]] = {
    ("dask.array.core", "Array", "__new__"): lambda _, array: array.name,
    ("dask.bag.core", "Bag", "__init__"): lambda bag, _: bag.name,
    ("dask.dataframe.dask_expr._collection", "FrameBase", "__init__"): lambda frame, _: frame._name,
    ("dask.delayed", "DelayedLeaf", "__call__"): lambda _, call: call.key,
}


class BuildingLines:
    """While it is `watching`, which is for one trial."""

    def __init__(self, own_code: OwnCode) -> None:
        self._own_code = own_code
        # Each name of tasks with its line, in the order of building.
        self._built: list[tuple[Any, CodeLine]] = []
        # For each graph that was handed to Dask. None where the probe did that, for the workload's result.
        self._computed: list[CodeLine | None] = []

    @contextmanager
    def watching(self) -> Iterator[None]:
        """A module that is first imported meanwhile is watched from the next trial on."""
        with ExitStack() as stack:
            for (module, class_name, method), name_of in _BUILDERS.items():
                if owner := getattr(sys.modules.get(module), class_name, None):
                    stack.enter_context(_after_each_call(owner, method, functools.partial(self._note_built, name_of)))
            stack.enter_context(_after_each_call(TimedClient, "_graph_to_futures", self._note_computed))
            yield

    def begin_capture(self) -> None:
        """The scheduler counts graphs from here on. What the setup hook built may still be computed."""
        self._computed.clear()

    def of_groups(self, totals: CaptureTotals) -> DriverLines:
        lines_by_name = defaultdict(set)
        for key, its_line in self._built:
            lines_by_name[key_split(key)].add(its_line)
        built = {group.name: line for group in totals.groups if (line := _only_line(group.name, lines_by_name))}
        # Another client's graphs, such as a task's, would shift the numbers.
        if totals.graphs != len(self._computed):
            return DriverLines(built=built)
        handed_over = {group.name: self._computed[group.graph] for group in totals.groups if group.graph is not None}
        return DriverLines(
            built=built,
            computed={name: line for name, line in handed_over.items() if line},
            of_result={name: self._built[-1][1] for name, line in handed_over.items() if self._built and not line},
        )

    def _note_built(self, name_of: Callable[[Any, Any], Any], first: Any, result: Any, frame: Any) -> None:
        if line := self._own_code.innermost_line(frame, until=is_probe):
            self._built.append((name_of(first, result), line))

    def _note_computed(self, _client: Any, _futures: Any, frame: Any) -> None:
        self._computed.append(self._own_code.innermost_line(frame, until=is_probe))


def _only_line(group: str, lines_by_name: dict[str, set[CodeLine]]) -> CodeLine | None:
    """None where several lines built tasks of that name. Fused tasks have the name of their last part at the end."""
    words = group.split("-")
    endings = ("-".join(words[first:]) for first in range(len(words)))
    lines = next((lines_by_name[ending] for ending in endings if ending in lines_by_name), set())
    return next(iter(lines)) if len(lines) == 1 else None


@contextmanager
def _after_each_call(owner: type, method: str, note: Callable[[Any, Any, Any], None]) -> Iterator[None]:
    """`note` gets the call's first argument, its result and its caller's frame."""
    as_defined, original = vars(owner)[method], getattr(owner, method)

    @functools.wraps(original)
    def noting(first: Any, /, *arguments: Any, **options: Any) -> Any:
        result = original(first, *arguments, **options)
        note(first, result, sys._getframe(1))
        return result

    setattr(owner, method, staticmethod(noting) if isinstance(as_defined, staticmethod) else noting)
    try:
        yield
    finally:
        setattr(owner, method, as_defined)
