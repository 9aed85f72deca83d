"""`{version}` and its like, in commands, paths and a cluster's options."""

import difflib
import re
import shlex
from collections.abc import Collection, Iterator, Mapping
from pathlib import PurePath
from typing import Any

from scalewatch.domain.config.secrets import Secrets
from scalewatch.domain.errors import InputError

OF_COMMAND = ("workers", "size", "version", "trial")
_PLACEHOLDER = re.compile(r"(?<!\$)\{(\w+)\}")
_SHELLS = ("sh", "bash", "dash", "zsh", "ksh")


def names_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield from _PLACEHOLDER.findall(value)
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from names_in(item)


def misspelt(value: Any, known: Collection[str]) -> str | None:
    """Other braces are a program's own, as in awk, so only a near miss counts."""
    for name in names_in(value):
        if name not in known and difflib.get_close_matches(name.lower(), OF_COMMAND, cutoff=0.8):
            return f"has {{{name}}}, but only {', '.join(f'{{{one}}}' for one in known)} can be filled in there"
    return None


def filled(value: Any, values: Mapping[str, object], secrets: Secrets, key: str, for_shell: bool = False) -> Any:
    """Neither a label nor a variable's value is searched for more to fill in."""
    if isinstance(value, dict):
        return {name: filled(item, values, secrets, f"{key}.{name}", for_shell) for name, item in value.items()}
    if isinstance(value, list):
        return [filled(item, values, secrets, key, for_shell) for item in value]
    if not isinstance(value, str):
        return value
    parts = _PLACEHOLDER.split(value)
    if "version" in parts[1::2]:
        _check_label(values.get("version"), key, for_shell)
    return "".join(
        str(values.get(part, f"{{{part}}}")) if place % 2 else secrets.expand(part, key)
        for place, part in enumerate(parts)
    )


def arguments(command: str, values: Mapping[str, object], secrets: Secrets, key: str) -> list[str]:
    """Split first, so that whatever is filled in stays one argument."""
    words, found = shlex.split(command), []
    for place, word in enumerate(words):
        programs = {PurePath(earlier).name for earlier in words[:place]}
        script = word != "{version}" or words[place - 1].startswith("-")
        in_shell = "ssh" in programs or (script and not programs.isdisjoint(_SHELLS))
        found.append(filled(word, values, secrets, key, in_shell))
    return found


def _check_label(label: object, key: str, for_shell: bool) -> None:
    if not isinstance(label, str):
        raise InputError(f"{key} uses {{version}} before the version can be known. Give --version.")
    if label.startswith(("/", "~", "-")) or {".", ".."} & set(re.split(r"[/\\]", label)):
        raise InputError(
            f"The version {label!r} could lead out of its folder or pass for an option in {key}. "
            "Use a label that starts with none of / ~ - and has no .. as a part."
        )
    if for_shell and shlex.quote(label) != label:
        raise InputError(
            f"The version {label!r} would reach a shell through {key}. Use only letters, digits and . _ - + : @ / "
            "in the label, or pass it as an argument of its own."
        )
