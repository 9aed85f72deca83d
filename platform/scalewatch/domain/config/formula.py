"""Arithmetic in an experiment file, such as `2 * size**3`."""

import ast
import math
import operator
from collections.abc import Callable, Mapping
from typing import Any

from scalewatch.domain.errors import excerpt

# Only this many characters are parsed, which bounds the work that a formula can cause.
_MOST_CHARACTERS = 1000

_OPERATORS: dict[type, Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
}
_FUNCTIONS: dict[str, Callable[[float], float]] = {"log2": math.log2, "sqrt": math.sqrt}


def evaluated(formula: str | float, names: Mapping[str, Any]) -> float:
    """A positive number. Raises ValueError with the cause, worded to follow the key."""
    numbers = {name: value for name, value in names.items() if isinstance(value, int | float)}
    try:
        tree = ast.parse(str(formula).strip()[:_MOST_CHARACTERS], mode="eval")
        result = _value_of(tree.body, numbers)
    except (SyntaxError, ArithmeticError, RecursionError, MemoryError):
        raise ValueError('cannot be worked out. Write it as in "2 * size**3"') from None
    if not 0 < result < math.inf:
        raise ValueError(f"must be positive, not {result:g}")
    return result


def _value_of(node: ast.expr, numbers: Mapping[str, float]) -> float:
    match node:
        case ast.Constant(value=int() | float() as number):
            return float(number)
        case ast.Name(id=name) if name in numbers:
            return float(numbers[name])
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
            return _OPERATORS[type(op)](_value_of(left, numbers), _value_of(right, numbers))
        case ast.Call(func=ast.Name(id=name), args=[argument], keywords=[]) if name in _FUNCTIONS:
            return _FUNCTIONS[name](_value_of(argument, numbers))
    allowed = f"numbers, + - * / **, log2, sqrt, {', '.join(numbers)}"
    raise ValueError(f"has {excerpt(ast.unparse(node))}, but may have only {allowed}")
