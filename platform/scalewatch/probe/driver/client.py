"""The client that a workload gets."""

import time
from typing import Any

from distributed import Client, as_completed


class TimedClient(Client):
    """Notes when the workload first hands a graph to Dask, and when it takes results, by `time.time`."""

    first_graph: float | None = None
    first_fetch: float | None = None
    last_fetch: float | None = None
    fetches = 0

    def reset(self) -> None:
        self.first_graph = self.first_fetch = self.last_fetch = None
        self.fetches = 0
        # `as_completed` may fetch ahead, so the workload's own pace shows only in its loop.
        original_next = getattr(as_completed.__next__, "__wrapped__", as_completed.__next__)

        def noting_next(completed: as_completed) -> Any:
            self._note_fetch()
            return original_next(completed)

        noting_next.__wrapped__ = original_next  # type: ignore[attr-defined]
        as_completed.__next__ = noting_next  # type: ignore[method-assign]

    def _note_fetch(self) -> None:
        self.fetches += 1
        self.last_fetch = time.time()
        self.first_fetch = self.first_fetch or self.last_fetch

    def _gather(self, *arguments: Any, **options: Any) -> Any:
        self._note_fetch()
        return super()._gather(*arguments, **options)  # type: ignore[no-untyped-call]

    def _graph_to_futures(self, *arguments: Any, **options: Any) -> Any:
        self.first_graph = self.first_graph or time.time()
        return super()._graph_to_futures(*arguments, **options)  # type: ignore[no-untyped-call]
