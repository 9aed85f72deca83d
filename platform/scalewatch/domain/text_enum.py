"""The base of every code, status and pattern."""

from enum import StrEnum


class TextEnum(StrEnum):
    """A member is its text wherever a user's program meets it: compared, printed, or printed in a list."""

    def __repr__(self) -> str:
        return repr(self.value)
