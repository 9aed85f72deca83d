"""A reason to trust a result less."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class CodedWarning:
    """Programs match on the code; the wording may change."""

    code: str
    message: str
    remedy: str


def group_warnings(labelled: Iterable[tuple[str, CodedWarning]]) -> list[tuple[CodedWarning, str]]:
    """Each warning once, with the labels of all that it concerns."""
    labels: dict[CodedWarning, list[str]] = {}
    for label, warning in labelled:
        labels.setdefault(warning, []).append(label)
    return [
        (warning, ", ".join(filter(None, own[:5])) + (f" and {len(own) - 5} more" if len(own) > 5 and own[0] else ""))
        for warning, own in labels.items()
    ]
