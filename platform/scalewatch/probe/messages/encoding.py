"""Messages as plain data, which both JSON and Dask can carry.

They are not pickled: the runner must not run code that a driver sends, and the two know these classes under
different package names. A record, an enum's member or a dictionary becomes `{tag: content}`, and no other
dictionary occurs, so a user's own table cannot be taken for a record.
"""

from dataclasses import is_dataclass
from enum import Enum
from typing import Any

from . import readings, replies, requests, settings

_DICTIONARY = "dict"
_TYPES_BY_TAG: dict[str, Any] = {
    name: value
    for module in (readings, replies, requests, settings)
    for name, value in vars(module).items()
    if isinstance(value, type) and value.__module__ == module.__name__
}


def to_plain(value: Any) -> Any:
    """Numbers, texts and bytes stay as they are, and tuples become lists."""
    if isinstance(value, Enum):
        return {type(value).__name__: value.value}
    if is_dataclass(value):
        return {type(value).__name__: [[name, to_plain(item)] for name, item in vars(value).items()]}
    if isinstance(value, dict):
        return {_DICTIONARY: [[key, to_plain(item)] for key, item in value.items()]}
    if isinstance(value, list | tuple):
        return [to_plain(item) for item in value]
    return value


def from_plain(plain: Any) -> Any:
    if isinstance(plain, list | tuple):
        return [from_plain(item) for item in plain]
    if not isinstance(plain, dict):
        return plain
    ((tag, content),) = plain.items()
    if tag == _DICTIONARY:
        return _from_pairs(content)
    kind = _TYPES_BY_TAG[tag]
    return kind(content) if issubclass(kind, Enum) else kind(**_from_pairs(content))


def _from_pairs(pairs: Any) -> dict[Any, Any]:
    return {key: from_plain(item) for key, item in pairs}
