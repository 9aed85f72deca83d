"""The order of a service's versions."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from packaging.version import InvalidVersion
from packaging.version import Version as Pep440

# A tag, with what `git describe` may add to it.
_DESCRIBED = re.compile(r"(?P<tag>.+?)(?:-(?P<commits>\d+)-g[0-9a-f]{4,40})?(?P<dirty>-dirty)?")
# A semantic version with a pre-release part, which PEP 440 may not allow.
_SEMANTIC = re.compile(r"v?(?P<release>\d+\.\d+\.\d+)-(?P<pre>[0-9A-Za-z.-]+)(?:\+.*)?")
# An abbreviated commit hash such as 1234567 or 1234a56 would pass as a version number.
_COMMIT = re.compile(r"[0-9a-f]{7,40}")
_COMPACT_DATE = re.compile(r"(?:19|20)\d\d[01]\d[0-3]\d(?:\d{2}){0,3}")
_DASHED_DATE = re.compile(r"v?\d{4}-\d\d-\d\d")
_PEP440_STAGE = re.compile(r"alpha|beta|rc")


@dataclass(frozen=True)
class Version:
    """One release of a service."""

    label: str
    released_at: datetime | None = None
    """None where no release date was given."""
    candidate: bool = False
    """Whether it is not released, as a pull request is. It then has no place in the order."""


class _Identifier(NamedTuple):
    """A dotted part of a semantic pre-release. Numbers sort as such, and before words."""

    is_word: bool
    number: int
    word: str


class _VersionNumber(NamedTuple):
    """Sorts in release order."""

    release: Pep440
    pre_release: tuple[_Identifier, ...]
    """Empty where `release` says it all."""
    commits_after_tag: int
    dirty: bool


def in_release_order(versions: Sequence[Version]) -> list[Version]:
    """The releases among the versions, oldest first. Give them in order of first appearance."""
    ordered = _by_number([version for version in versions if not version.candidate])
    dates = {version.label: version.released_at for version in ordered if version.released_at}
    if len(dates) == len(ordered):
        ordered.sort(key=lambda version: dates[version.label])
    return ordered


def _by_number(releases: Sequence[Version]) -> list[Version]:
    """Numbered versions trade places only with each other."""
    numbers = {version.label: number for version in releases if (number := _version_number(version.label))}
    numbered = [version for version in releases if version.label in numbers]
    ascending = iter(sorted(numbered, key=lambda version: numbers[version.label]))
    return [next(ascending) if version.label in numbers else version for version in releases]


def _version_number(label: str) -> _VersionNumber | None:
    """None where the label is no version number."""
    described = _DESCRIBED.fullmatch(label)
    is_commit = _COMMIT.fullmatch(label) and not _COMPACT_DATE.fullmatch(label)
    if not described or is_commit:
        return None
    tag = _parse_tag(described["tag"])
    if tag is None:
        return None
    release, pre_release = tag
    return _VersionNumber(release, pre_release, int(described["commits"] or 0), bool(described["dirty"]))


def _parse_tag(tag: str) -> tuple[Pep440, tuple[_Identifier, ...]] | None:
    """As a date, a PEP 440 version, or a semantic version with its pre-release."""
    try:
        return Pep440(tag.replace("-", ".") if _DASHED_DATE.fullmatch(tag) else tag), ()
    except InvalidVersion:
        semantic = _SEMANTIC.fullmatch(tag)
    if not semantic:
        return None
    # A stage that PEP 440 does not know comes before those that it does.
    stage = _PEP440_STAGE.match(semantic["pre"])
    release = Pep440(semantic["release"] + (stage.group() if stage else ".dev0"))
    return release, tuple(map(_identifier, semantic["pre"].split(".")))


def _identifier(text: str) -> _Identifier:
    if text.isdigit():
        return _Identifier(is_word=False, number=int(text), word="")
    return _Identifier(is_word=True, number=0, word=text)
