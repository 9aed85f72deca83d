"""Reduces a workload's result to a digest and a few sums, so that trials can be compared."""

import dataclasses
import hashlib
import math
import numbers
import sys
from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from typing import Any

from ..messages.replies import ResultSummary

# Stored results are compared with new ones, so a change to any of these would make equal results differ.
_DIGEST_LENGTH = 16
# Further sums are added to these in turn.
_MOST_SUMS = 64
# A number of this size is compared exactly, as sums of such would overflow.
_HUGE = 1e300
# Parts keep an array's order in view, and a local fault from vanishing in one large sum.
_ARRAY_PARTS = 16
# Primes: one folds a row's cells into its hash, and one is the number of weights that a row can have.
_HASH_FACTOR = 31
_ROW_WEIGHTS = 1009
# Longer text is digested in pieces, as its escaped form takes up to ten times its room.
_PIECE_LENGTH = 2**20


def summarise(result: object) -> ResultSummary:
    summary = _Summary()
    summary.add(result)
    return ResultSummary(exact=summary.exact.hexdigest()[:_DIGEST_LENGTH], sums=summary.sums)


class _Summary:
    def __init__(self) -> None:
        self.exact = hashlib.sha256()
        self.sums: list[list[float]] = []
        self._sums_added = 0

    def add(self, value: Any) -> None:
        # A result may hold millions of plain values, and these tests cost a fraction of those for the others.
        kind = type(value)
        if kind is float:
            self._add_sum(value + 0.0, abs(value))
        elif kind is int:
            self._add_exact(value)
        elif kind is str or kind is bytes:
            self._add_text(value)
        elif kind is list or kind is tuple:
            self._add_each(value)
        else:
            self._add_other(value)

    def _add_each(self, items: Iterable[Any]) -> None:
        """The length is left out: one None per worker is no different result."""
        for item in items:
            self.add(item)

    def _add_text(self, text: str | bytes) -> None:
        """Gives the digest that `_add_exact` would."""
        if len(text) <= _PIECE_LENGTH:
            self._add_exact(text)
            return
        whole: Any = text
        prefix, single, double = ("b", b"'", b'"') if isinstance(text, bytes) else ("", "'", '"')
        # `ascii` picks quotes by the content. With the other quote at its end, each piece gets those of the whole.
        quote, other_quote = ('"', single) if single in whole and double not in whole else ("'", double)
        self.exact.update(f"{prefix}{quote}".encode())
        for start in range(0, len(whole), _PIECE_LENGTH):
            escaped = ascii(whole[start : start + _PIECE_LENGTH] + other_quote)
            self.exact.update(escaped[len(prefix) + 1 : -2].encode())
        self.exact.update(f"{quote}\n".encode())

    def _add_other(self, value: Any) -> None:
        # A result can only be of a library that the workload has imported.
        numpy, pandas = sys.modules.get("numpy"), sys.modules.get("pandas")
        if type(value).__module__.startswith("cupy") and hasattr(value, "get"):
            value = value.get()
        if numpy and isinstance(value, numpy.ndarray) and not value.ndim:
            # CuPy has no scalars, so a sum is a number on one device and an array on the other.
            value = value[()]
        if pandas and isinstance(value, pandas.DataFrame | pandas.Series | pandas.Index):
            self._add_table(pandas, value if isinstance(value, pandas.DataFrame) else value.to_frame())
        elif numpy and isinstance(value, numpy.ndarray | numpy.bool_):
            self._add_array(numpy, numpy.asarray(value))
        elif isinstance(value, numbers.Integral):
            self._add_exact(int(value))
        elif isinstance(value, numbers.Number):
            number = complex(value)  # type: ignore[call-overload]
            self._add_sum(number.real + number.imag, abs(number))
        elif isinstance(value, str | bytes | date | timedelta):
            self._add_exact(value)
        elif isinstance(value, Mapping):
            self.add(sorted(value.items(), key=_key_as_text))
        elif isinstance(value, set | frozenset):
            self.add(sorted(value, key=repr))
        elif isinstance(value, list | tuple):
            self._add_each(value)
        elif dataclasses.is_dataclass(value) and not isinstance(value, type):
            self.add([getattr(value, field.name) for field in dataclasses.fields(value)])

    def _add_exact(self, value: object) -> None:
        # Python refuses to write a very long integer in decimal.
        text = hex(value) if isinstance(value, int) else ascii(value)
        self.exact.update(text.encode() + b"\n")

    def _add_sum(self, total: float, size: float) -> None:
        if not (math.isfinite(total) and size < _HUGE):
            self._add_exact(total)
            return
        if len(self.sums) < _MOST_SUMS:
            self.sums.append([0.0, 0.0])
        sums = self.sums[self._sums_added % _MOST_SUMS]
        sums[0] += total
        sums[1] += size
        self._sums_added += 1

    def _add_array(self, numpy: Any, array: Any) -> None:
        self._add_exact(array.shape)
        if array.dtype.kind == "O":
            self.add(array.ravel().tolist())
        elif array.dtype.kind in "fc":
            for part in numpy.array_split(array.ravel(), min(_ARRAY_PARTS, max(array.size, 1))):
                self._add_floats(numpy, part)
        else:
            self.exact.update(array.tobytes())

    def _add_floats(self, numpy: Any, values: Any) -> None:
        finite = values[numpy.isfinite(values)]
        self._add_exact(values.size - finite.size)
        total = complex(finite.sum(dtype=complex))
        self._add_sum(total.real + total.imag, float(numpy.abs(finite).sum(dtype=float)))

    def _add_table(self, pandas: Any, table: Any) -> None:
        """Rows may come in any order, as after a shuffle; an index counts only where it is named."""
        numpy = sys.modules["numpy"]
        self._add_exact(len(table))
        columns = [(name, table.index.get_level_values(name)) for name in table.index.names if name is not None]
        columns += table.items()
        self._add_exact([name for name, _ in columns])
        row_hashes = numpy.zeros(len(table), dtype=numpy.uint64)
        for _, column in columns:
            if column.dtype.kind != "f":
                hashable = column.astype(str) if column.dtype.kind == "O" else column
                cells = pandas.util.hash_pandas_object(hashable, index=False).to_numpy()
                row_hashes = pandas.util.hash_array(row_hashes * numpy.uint64(_HASH_FACTOR) + cells)
        self._add_exact(int(row_hashes.sum()))
        # Weights from the rest of its row make a number count differently under another key.
        weights = 1 + (row_hashes % numpy.uint64(_ROW_WEIGHTS)) / _ROW_WEIGHTS
        for _, column in columns:
            if column.dtype.kind == "f":
                self._add_floats(numpy, weights * column.to_numpy(dtype=float, na_value=math.nan))


def _key_as_text(entry: tuple[object, object]) -> str:
    key, _ = entry
    return repr(key)
