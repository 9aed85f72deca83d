"""Arithmetic in an experiment file, such as `2 * size**3`."""

import ast
import math
import operator
from collections.abc import Callable, Mapping
from typing import Any

_OPERATORS: dict[type, Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
}
_FUNCTIONS: dict[str, Callable[[float], float]] = {"log2": math.log2, "sqrt": math.sqrt}


def evaluated(formula: str | float, names: Mapping[str, Any]) -> float:
    """Raises ValueError with the cause, worded to follow the key."""

    def value(node: ast.expr) -> float:
        match node:
            case ast.Constant(value=int() | float() as number):
                return float(number)
            case ast.Name(id=name) if isinstance(names.get(name), int | float):
                return float(names[name])
            case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
                return _OPERATORS[type(op)](value(left), value(right))
            case ast.Call(func=ast.Name(id=name), args=[argument], keywords=[]) if name in _FUNCTIONS:
                return _FUNCTIONS[name](value(argument))
        known = ", ".join(name for name, one in names.items() if isinstance(one, int | float))
        raise ValueError(f"has {ast.unparse(node)[:40]!r}, but may have only numbers, + - * / **, log2, sqrt, {known}")

    try:
        result = value(ast.parse(str(formula).strip()[:1000], mode="eval").body)
    except (SyntaxError, ArithmeticError, RecursionError, MemoryError):
        raise ValueError('cannot be worked out. Write it as in "2 * size**3"') from None
    if not 0 < result < math.inf:
        raise ValueError(f"must be positive, not {result:g}")
    return result
