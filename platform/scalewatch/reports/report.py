"""A report before it is printed in any one form. All its text is plain."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, cast

from scalewatch.domain.warning import CodedWarning


class TextTable(NamedTuple):
    headers: list[str]
    rows: list[list[str]]

    @classmethod
    def from_columns(cls, columns: Mapping[str, Sequence[str]]) -> "TextTable":
        """From each header's cells."""
        return cls(list(columns), [list(row) for row in zip(*columns.values(), strict=True)])


Figure = tuple[str, str]
"""A label and its text."""
CAUSE = "Cause"
WHAT_IF = "What if"
ALSO = "Also"
WHAT_NEXT = "Next limit"
OFFSET = "Offset by"
WITH_CODE = (CAUSE, OFFSET, WHAT_IF, ALSO, WHAT_NEXT)
"""The labels of the figures whose text names groups of tasks, in backticks."""


class Figures(TextTable):
    """A few labelled figures: a table of two columns without headers."""

    @classmethod
    def of(cls, figures: Iterable[Figure]) -> "Figures":
        return cls(["", ""], [list(labelled) for labelled in figures])


class WithCode(str):
    """A paragraph of our own, whose backticks hold groups of tasks."""


Part = str | TextTable
"""A paragraph or a table."""


@dataclass(frozen=True)
class Report:
    title: str
    """Empty where the first paragraph, the answer, heads the report."""
    subtitle: str
    """Empty where there is none."""
    parts: Sequence[Part]
    warnings: Sequence[tuple[str, CodedWarning]] = ()
    """Each after the label of what it concerns, which is empty where that is the whole report."""
    next_step: str = ""
    """Its last lines. They may name commands and flags, so a page leaves them out."""

    def heading_and_body(self) -> tuple[str, Sequence[Part]]:
        return (self.title, self.parts) if self.title else (cast(str, self.parts[0]), self.parts[1:])


def unlabelled(warnings: Iterable[CodedWarning]) -> list[tuple[str, CodedWarning]]:
    """Warnings that concern a whole report."""
    return [("", warning) for warning in warnings]


def warning_text(warning: CodedWarning, labels: str) -> str:
    """What a warning concerns, what it says, and what to do about it."""
    text = f"{warning.message} {warning.remedy}"
    return f"{labels}: {text}" if labels else text
