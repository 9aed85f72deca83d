"""Holds the arguments of public functions to their type annotations.

Only a value's kind is checked here. Whether it is in range, or names something that exists, is for the function to say.
"""

import functools
import inspect
import numbers
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from decimal import Decimal
from types import NoneType, UnionType
from typing import Any, Literal, ParamSpec, TextIO, TypeVar, Union, get_args, get_origin

import numpy as np
from numpy.typing import ArrayLike

from scalewatch.domain.errors import InputError
from scalewatch.domain.words import counted

Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")
Class = TypeVar("Class", bound=type)


def checks_arguments(function: Callable[Parameters, Result]) -> Callable[Parameters, Result]:
    """Make an argument of the wrong kind an InputError.

    The function gets NumPy's and pandas' numbers and sequences as Python's own. A call that does not fit the signature
    stays a TypeError.
    """
    parameters = inspect.signature(function).parameters
    kinds = {name: _kind_of(parameter.annotation) for name, parameter in parameters.items() if name != "self"}
    positional = [name for name, parameter in parameters.items() if parameter.kind is not parameter.KEYWORD_ONLY]

    def checked(name: str, value: object) -> object:
        if name not in kinds:
            return value
        try:
            return kinds[name].take(value)
        except _WrongKindError as wrong:
            raise InputError(f"{name} must be {kinds[name].expected}, not {wrong.given}.") from None

    @functools.wraps(function)
    def wrapper(*args: Any, **kwargs: Any) -> Result:
        taken_args: Any = [*map(checked, positional, args), *args[len(positional) :]]
        taken_kwargs: Any = {name: checked(name, value) for name, value in kwargs.items()}
        return function(*taken_args, **taken_kwargs)

    return wrapper


def checks_arguments_of_methods(cls: Class) -> Class:
    """`checks_arguments` for a class's constructor and each of its public methods."""
    for name, member in list(vars(cls).items()):
        if inspect.isfunction(member) and (name == "__init__" or not name.startswith("_")):
            setattr(cls, name, checks_arguments(member))
    return cls


class _WrongKindError(Exception):
    def __init__(self, value: object, within_list: bool = False) -> None:
        self.value = value
        self.within_list = within_list

    @property
    def given(self) -> str:
        return f"a list that holds {_described(self.value)}" if self.within_list else _described(self.value)


@dataclass(frozen=True)
class _Kind:
    expected: str
    """In words that follow "must be"."""
    take: Callable[[Any], object]
    """Returns the value as the function is to get it, or raises _WrongKindError."""
    plural: str = ""
    """In words that follow "a list of"; empty where no list holds this kind."""


def _kind_of(annotation: Any) -> _Kind:
    """An annotation that is not known here fails as soon as its function is defined."""
    origin, inner = get_origin(annotation), get_args(annotation)
    if annotation in (ArrayLike, ArrayLike | None):
        # NumPy may spell it as a union of its own, which must not be taken apart.
        return _ARRAY if annotation == ArrayLike else _any_of([_ARRAY, _KINDS[NoneType]])
    if origin in (Union, UnionType):
        return _any_of([_kind_of(member) for member in inner])
    if origin is Literal:
        return _Kind(" or ".join(map(repr, inner)), _text)
    if origin is Sequence:
        return _list_of(_kind_of(inner[0]))
    if origin is tuple:
        (item,) = set(inner)
        return _tuple_of(_kind_of(item), len(inner))
    return _KINDS[origin or annotation]


def _any_of(kinds: Sequence[_Kind]) -> _Kind:
    def take(value: object) -> object:
        closest = _WrongKindError(value)
        for kind in kinds:
            try:
                return kind.take(value)
            except _WrongKindError as wrong:
                if wrong.within_list:
                    closest = wrong
        raise closest

    *others, last = (kind.expected for kind in kinds)
    return _Kind(f"{', '.join(others)} or {last}", take, " or ".join(kind.plural for kind in kinds if kind.plural))


def _list_of(item_kind: _Kind) -> _Kind:
    def take(value: Any) -> list[object]:
        value = _unwrapped(value)
        if not isinstance(value, Iterable) or isinstance(value, str | bytes | Mapping):
            raise _WrongKindError(value)
        try:
            return [item_kind.take(item) for item in value]
        except _WrongKindError as wrong:
            raise _WrongKindError(wrong.value, within_list=True) from None

    return _Kind(f"a list of {item_kind.plural}", take)


def _tuple_of(item_kind: _Kind, length: int) -> _Kind:
    as_list = _list_of(item_kind)

    def take(value: object) -> object:
        items: Any = as_list.take(value)
        if len(items) != length:
            raise _WrongKindError(items)
        return tuple(items)

    return _Kind(f"a tuple of {length} {item_kind.plural}", take, f"tuples of {length} {item_kind.plural}")


def _unwrapped(value: Any) -> Any:
    """The one value in an array without dimensions."""
    return value[()] if isinstance(value, np.ndarray) and value.ndim == 0 else value


def _instance_of(cls: type) -> Callable[[object], object]:
    def take(value: object) -> object:
        if not isinstance(value, cls):
            raise _WrongKindError(value)
        return value

    return take


def _text(value: object) -> str:
    value = _unwrapped(value)
    if not isinstance(value, str):
        raise _WrongKindError(value)
    return str(value) if isinstance(value, np.str_) else value


def _is_number(value: object) -> bool:
    # Python counts True as an integer, and NumPy a duration.
    return isinstance(value, numbers.Real | Decimal) and not isinstance(value, bool | np.timedelta64)


def _number(value: Any) -> float:
    value = _unwrapped(value)
    if not _is_number(value):
        raise _WrongKindError(value)
    return int(value) if isinstance(value, numbers.Integral) else float(value)


def _whole_number(value: object) -> int:
    number = _number(value)
    if isinstance(number, float) and not number.is_integer():
        raise _WrongKindError(value)
    return int(number)


def _flag(value: object) -> bool:
    """None and numbers count as they do in an `if`. Text does not, as "no" would be true."""
    value = _unwrapped(value)
    if not (value is None or isinstance(value, bool | np.bool_) or _is_number(value)):
        raise _WrongKindError(value)
    return bool(value)


def _date(value: object) -> object:
    """Also a date of another library, such as NumPy, that prints as an ISO date."""
    if isinstance(value, date):
        return value
    if not _is_number(value):
        with suppress(ValueError):
            datetime.fromisoformat(str(value))
            return value
    raise _WrongKindError(value)


def _path(value: object) -> object:
    if not (isinstance(value, os.PathLike) and isinstance(os.fspath(value), str)):
        raise _WrongKindError(value)
    return value


def _function(value: object) -> object:
    if not callable(value):
        raise _WrongKindError(value)
    return value


def _text_file(value: Any) -> object:
    try:
        # Neither a class nor a mode tells whether a file takes text.
        value.write("")
    except (AttributeError, TypeError, ValueError):
        raise _WrongKindError(value) from None
    return value


def _array(value: Any) -> object:
    """Whatever NumPy reads as numbers, which numbers in text are too."""
    if value is not None:
        with suppress(TypeError, ValueError, OverflowError):
            return np.asarray(value, dtype=float)
    if isinstance(value, list | tuple):
        # This names the item that is no number.
        _list_of(_KINDS[float]).take(value)
    raise _WrongKindError(value)


_ARRAY = _Kind("a list of numbers", _array)
_KINDS: dict[object, _Kind] = {
    NoneType: _Kind("None", _instance_of(NoneType)),
    Any: _Kind("anything", lambda value: value),
    str: _Kind("text", _text, "texts"),
    float: _Kind("a number", _number, "numbers"),
    int: _Kind("a whole number", _whole_number, "whole numbers"),
    bool: _Kind("True or False", _flag),
    date: _Kind("a date", _date),
    timedelta: _Kind("a timedelta", _instance_of(timedelta)),
    os.PathLike: _Kind("a path", _path, "paths"),
    Callable: _Kind("a function", _function),
    TextIO: _Kind("a text file that is open for writing", _text_file),
}


def _described(value: object) -> str:
    """Text and collections are never shown, as they may hold a password."""
    if value is None or isinstance(value, bool):
        return str(value)
    if _is_number(value):
        return f"the number {value!s:.40}"
    if isinstance(value, str):
        return "text"
    if isinstance(value, Mapping):
        return "a dictionary"
    if isinstance(value, list | tuple):
        return f"a list of {counted(len(value), 'item')}"
    return f"an object of type {type(value).__name__}"
