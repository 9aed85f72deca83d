"""Reduces a workload's result to a digest and a few sums, so that trials can be compared."""

import dataclasses
import hashlib
import math
import numbers
import sys
from collections.abc import Mapping
from datetime import date, timedelta
from typing import Any

_MOST_SUMS = 64


def summarise(result: object) -> dict[str, Any]:
    """The fields of `domain.trial.Result`."""
    summary = _Summary()
    summary.add(result)
    return {"exact": summary.exact.hexdigest()[:16], "sums": summary.sums}


class _Summary:
    def __init__(self) -> None:
        self.exact = hashlib.sha256()
        self.sums: list[list[float]] = []
        self._added = 0

    def add(self, value: Any) -> None:
        # A result can only be of a library that the workload has imported.
        numpy, pandas = sys.modules.get("numpy"), sys.modules.get("pandas")
        if type(value).__module__.startswith("cupy") and hasattr(value, "get"):
            value = value.get()
        if numpy and isinstance(value, numpy.ndarray) and not value.ndim:
            # CuPy has no scalars, so a sum is a number on one device and an array on the other.
            value = value[()]
        if pandas and isinstance(value, pandas.DataFrame | pandas.Series | pandas.Index):
            self._table(pandas, value if isinstance(value, pandas.DataFrame) else value.to_frame())
        elif numpy and isinstance(value, numpy.ndarray | numpy.bool_):
            self._array(numpy, numpy.asarray(value))
        elif isinstance(value, numbers.Integral):
            self._text(int(value))
        elif isinstance(value, numbers.Number):
            number = complex(value)  # type: ignore[call-overload]
            self._sum(number.real + number.imag, abs(number))
        elif isinstance(value, str | bytes | date | timedelta):
            self._text(value)
        elif isinstance(value, Mapping):
            self.add(sorted(value.items(), key=lambda item: repr(item[0])))
        elif isinstance(value, set | frozenset):
            self.add(sorted(value, key=repr))
        elif isinstance(value, list | tuple):
            # The length is left out: one None per worker is no different result.
            for item in value:
                self.add(item)
        elif dataclasses.is_dataclass(value) and not isinstance(value, type):
            self.add([getattr(value, field.name) for field in dataclasses.fields(value)])

    def _text(self, value: object) -> None:
        self.exact.update((hex(value) if isinstance(value, int) else ascii(value)).encode() + b"\n")

    def _sum(self, total: float, size: float) -> None:
        if not (math.isfinite(total) and size < 1e300):
            self._text(total)
            return
        if len(self.sums) < _MOST_SUMS:
            self.sums.append([0.0, 0.0])
        pair = self.sums[self._added % _MOST_SUMS]
        pair[0] += total
        pair[1] += size
        self._added += 1

    def _array(self, numpy: Any, array: Any) -> None:
        self._text(array.shape)
        if array.dtype.kind == "O":
            self.add(array.ravel().tolist())
        elif array.dtype.kind in "fc":
            # Parts keep the order in view, and a local fault from vanishing in one large sum.
            for part in numpy.array_split(array.ravel(), min(16, max(array.size, 1))):
                self._inexact(numpy, part)
        else:
            self.exact.update(array.tobytes())

    def _inexact(self, numpy: Any, values: Any) -> None:
        finite = values[numpy.isfinite(values)]
        self._text(values.size - finite.size)
        total = complex(finite.sum(dtype=complex))
        self._sum(total.real + total.imag, float(numpy.abs(finite).sum(dtype=float)))

    def _table(self, pandas: Any, table: Any) -> None:
        """Rows may come in any order, as after a shuffle; an index counts only where it is named."""
        numpy = sys.modules["numpy"]
        self._text(len(table))
        columns = [(name, table.index.get_level_values(name)) for name in table.index.names if name is not None]
        columns += table.items()
        self._text([name for name, _ in columns])
        rows = numpy.zeros(len(table), dtype=numpy.uint64)
        for _, column in columns:
            if column.dtype.kind != "f":
                hashable = column.astype(str) if column.dtype.kind == "O" else column
                cells = pandas.util.hash_pandas_object(hashable, index=False).to_numpy()
                rows = pandas.util.hash_array(rows * numpy.uint64(31) + cells)
        self._text(int(rows.sum()))
        # Weights from the rest of its row make a number count differently under another key.
        weights = 1 + (rows % numpy.uint64(1009)) / 1009
        for _, column in columns:
            if column.dtype.kind == "f":
                self._inexact(numpy, weights * column.to_numpy(dtype=float, na_value=math.nan))
