"""What a name or a version label may be."""

import unicodedata

from scalewatch.domain import limits
from scalewatch.domain.errors import InputError, excerpt

# Control characters, lone surrogates, and line and paragraph separators.
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}


def name_fault(name: str) -> str | None:
    """Why the text cannot be a name, or None where it can."""
    if not name.strip():
        return "is empty"
    if len(name) > limits.NAME_LENGTH:
        return f"is longer than the limit of {limits.NAME_LENGTH} characters"
    if not _is_printable(name):
        return "holds a line break or another character that cannot be printed"
    return None


def checked_name(name: str, what: str) -> str:
    """The name without surrounding space, or an error that says what is wrong with it."""
    if not isinstance(name, str):
        raise InputError(f"The {what} must be text, not {name!r}.")
    name = unicodedata.normalize("NFC", name).strip()
    if fault := name_fault(name):
        raise InputError(f"The {what} {excerpt(name)} {fault}.")
    return name


def checked_reason(reason: str) -> str:
    """The reason for a mark, on one line."""
    reason = " ".join(reason.split())
    if not 0 < len(reason) <= limits.REASON_LENGTH or not _is_printable(reason):
        raise InputError(f"--reason must be printable text of 1 to {limits.REASON_LENGTH:,} characters.")
    return reason


def printable(text: str) -> str:
    """Others' text, such as a commit's subject, without what could steer a terminal."""
    return "".join(character if _is_printable(character) else "\N{REPLACEMENT CHARACTER}" for character in text)


def _is_printable(text: str) -> bool:
    return all(unicodedata.category(character) not in _UNPRINTABLE for character in text)
