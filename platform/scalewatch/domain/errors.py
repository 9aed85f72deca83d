"""The errors that scalewatch reports to its user."""

import difflib
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from scalewatch.domain.answers.fit import VersionFit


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


def suggest(given: str, valid: Iterable[str], what: str) -> str:
    """A sentence that offers the nearest valid names, or lists them where none is near."""
    by_lower = {name.lower(): name for name in valid}
    near = difflib.get_close_matches(given.lower(), by_lower, n=3)
    if near:
        return f"Did you mean {' or '.join(repr(by_lower[name]) for name in near)}?"
    if not by_lower:
        return f"There are no {what}."
    names = list(by_lower.values())
    more = f" and {len(names) - 20} more" if len(names) > 20 else ""
    return f"The {what} are: {', '.join(names[:20])}{more}."
