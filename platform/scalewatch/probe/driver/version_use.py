"""Whether a workload's code may act on the label of the version that it is run as."""

import ast
from collections.abc import Iterable
from pathlib import Path


def may_read_version(files: Iterable[Path]) -> bool:
    """By its text, so that a mistake shows before any time is spent."""
    return any(_may_read_version(file.read_bytes()) for file in files if file.suffix == ".py")


def _may_read_version(source: bytes) -> bool:
    if b"version" not in source:
        return False
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError):
        return False
    imported = {
        (alias.asname or alias.name).partition(".")[0]
        for node in nodes
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
    }
    return any(_is_version(node, imported) for node in nodes)


def _is_version(node: ast.AST, imported: set[str]) -> bool:
    """As in `trial.version` and `getattr(trial, "version")`, and unlike `sys.version`."""
    if isinstance(node, ast.Constant):
        return node.value == "version"
    if not (isinstance(node, ast.Attribute) and node.attr == "version"):
        return False
    owner = node.value
    while isinstance(owner, ast.Attribute):
        owner = owner.value
    return not (isinstance(owner, ast.Name) and owner.id in imported)
