"""`{version}` and its like, in commands, paths and a cluster's options."""

import difflib
import re
import shlex
from collections.abc import Collection, Iterator, Mapping
from pathlib import PurePath
from typing import Any

from scalewatch.domain.config.secrets import Secrets
from scalewatch.domain.errors import InputError

COMMAND_PLACEHOLDERS = ("workers", "size", "version", "trial")
# A dollar sign before the brace makes it an environment variable.
_PLACEHOLDER = re.compile(r"(?<!\$)\{(\w+)\}")
_SHELLS = ("sh", "bash", "dash", "zsh", "ksh")
# The similarity from which a name in braces is a slip, such as {worker}, and not a program's own, such as {print}.
_NEAR_MISS = 0.8


def names_in(value: Any) -> Iterator[str]:
    """The placeholders in a text, or in all the texts of a table or a list."""
    if isinstance(value, str):
        yield from _PLACEHOLDER.findall(value)
    elif isinstance(value, dict):
        yield from names_in(list(value.values()))
    elif isinstance(value, list):
        for item in value:
            yield from names_in(item)


def placeholder_fault(value: Any, allowed: Collection[str]) -> str | None:
    """Why a placeholder cannot be filled in. Other braces are a program's own, as in awk, and are let be."""
    for name in names_in(value):
        if name not in allowed and difflib.get_close_matches(name.lower(), COMMAND_PLACEHOLDERS, cutoff=_NEAR_MISS):
            choices = ", ".join(map(_in_braces, allowed))
            return f"has {_in_braces(name)}, but only {choices} can be filled in there"
    return None


def filled(value: Any, values: Mapping[str, object], secrets: Secrets, key: str, for_shell: bool = False) -> Any:
    """A setting with its placeholders and variables filled in. `key` names it in errors."""
    if isinstance(value, dict):
        return {name: filled(item, values, secrets, f"{key}.{name}", for_shell) for name, item in value.items()}
    if isinstance(value, list):
        return [filled(item, values, secrets, key, for_shell) for item in value]
    if not isinstance(value, str):
        return value
    if "version" in names_in(value):
        _check_label(values.get("version"), key, for_shell)
    # Piece by piece, so that neither a label nor a variable's value is searched for more to fill in.
    pieces = _PLACEHOLDER.split(value)
    texts, names = pieces[::2], pieces[1::2]
    pieces[::2] = [secrets.expand(text, key) for text in texts]
    pieces[1::2] = [str(values.get(name, _in_braces(name))) for name in names]
    return "".join(pieces)


def arguments(command: str, values: Mapping[str, object], secrets: Secrets, key: str) -> list[str]:
    """A command's words, filled in. It is split first, so that whatever is filled in stays one argument."""
    words = shlex.split(command)
    return [
        filled(word, values, secrets, key, for_shell=_reaches_shell(word, words[:place]))
        for place, word in enumerate(words)
    ]


def _reaches_shell(word: str, earlier_words: list[str]) -> bool:
    """Whether a shell may read this word of a command as code."""
    programs = {PurePath(earlier).name for earlier in earlier_words}
    if "ssh" in programs:
        return True
    if programs.isdisjoint(_SHELLS):
        return False
    # As in `sh build.sh {version}`, and unlike `sh -c {version}`.
    is_argument_of_script = word == "{version}" and not earlier_words[-1].startswith("-")
    return not is_argument_of_script


def _in_braces(name: str) -> str:
    return "{" + name + "}"


def _check_label(label: object, key: str, for_shell: bool) -> None:
    if not isinstance(label, str):
        raise InputError(f"{key} uses {{version}} before the version can be known. Give --version.")
    path_parts = re.split(r"[/\\]", label)
    if label.startswith(("/", "~", "-")) or "." in path_parts or ".." in path_parts:
        raise InputError(
            f"The version {label!r} could lead out of its folder or pass for an option in {key}. "
            "Use a label that starts with none of / ~ - and has no .. as a part."
        )
    if for_shell and shlex.quote(label) != label:
        raise InputError(
            f"The version {label!r} would reach a shell through {key}. Use only letters, digits and . _ - + : @ / "
            "in the label, or pass it as an argument of its own."
        )
