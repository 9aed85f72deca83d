"""A report before it is printed in any one form. All its text is plain."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from scalewatch.domain.warning import CodedWarning


class TextTable(NamedTuple):
    headers: list[str]
    rows: list[list[str]]


@dataclass(frozen=True)
class Report:
    """`parts` are paragraphs and tables. Each warning comes with the label of what it concerns, or none."""

    title: str
    subtitle: str
    parts: Sequence[str | TextTable]
    warnings: Sequence[tuple[str, CodedWarning]] = ()
