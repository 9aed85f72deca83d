"""The errors that scalewatch reports to its user."""

import difflib
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from scalewatch.domain.words import abridged

if TYPE_CHECKING:
    from scalewatch.domain.answers.fit import VersionFit

# A message stays a line or two long, whatever the user gave and however many names there are.
_EXCERPT_LENGTH = 40
_MOST_SUGGESTED = 3
_MOST_LISTED = 20


class ScalewatchError(Exception):
    """A failure whose message names its cause and the way out."""


class InputError(ScalewatchError):
    """Bad input or usage. Nothing was stored."""


class NoDatabaseError(InputError):
    """A read found no database where it was told to look."""


class RunError(ScalewatchError):
    """A trial or its cluster failed. Finished trials are stored, and `fits` are theirs."""

    def __init__(self, message: str, fits: Sequence["VersionFit"] = ()) -> None:
        super().__init__(message)
        self.fits = fits


class DatabaseError(ScalewatchError):
    """The database cannot be opened, read or written."""


class DatabaseAwayError(DatabaseError):
    """It may well be back in a moment."""


class LeaseLostError(RunError):
    """Another process has taken this one for dead."""


def excerpt(given: str) -> str:
    """The start of what the user gave, in quotes."""
    return repr(given[:_EXCERPT_LENGTH])


def suggest(given: str, valid: Iterable[str], what: str) -> str:
    """A sentence that offers the nearest valid names, or lists them where none is near. `what` is a plural."""
    by_lower_case = {name.lower(): name for name in valid}
    if not by_lower_case:
        return f"There are no {what}."
    if nearest := difflib.get_close_matches(given.lower(), by_lower_case, n=_MOST_SUGGESTED):
        return f"Did you mean {' or '.join(repr(by_lower_case[name]) for name in nearest)}?"
    return f"The {what} are: {abridged(list(by_lower_case.values()), _MOST_LISTED)}."
