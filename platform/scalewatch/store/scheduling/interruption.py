"""Why a sweep or a slot was cut short. The marker for that shares the `error` column with the texts of failures."""

from dataclasses import dataclass

from scalewatch.domain.text_enum import TextEnum


class Interruption(TextEnum):
    """The values are markers that databases hold, and never change. What people are shown is `message`."""

    PROCESS_DIED = "Its process ended without finishing it."

    @property
    def message(self) -> str:
        return _MESSAGES[self]


_MESSAGES = {Interruption.PROCESS_DIED: "Its process ended without finishing it."}


@dataclass(frozen=True)
class StoredError:
    """What an `error` column means."""

    message: str | None
    interruption: Interruption | None = None
    """None for a failure, for a stop on purpose, and where nothing went wrong."""


def read_error(column: str | None) -> StoredError:
    try:
        interruption = Interruption(column or "")
    except ValueError:
        return StoredError(column)
    return StoredError(interruption.message, interruption)
