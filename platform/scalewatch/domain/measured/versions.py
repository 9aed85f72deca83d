"""The order of a service's versions."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from packaging.version import InvalidVersion
from packaging.version import Version as Pep440

_DESCRIBED = re.compile(r"(?P<tag>.+?)(?:-(?P<commits>\d+)-g[0-9a-f]{4,40})?(?P<dirty>-dirty)?")
_SEMANTIC = re.compile(r"v?(?P<release>\d+\.\d+\.\d+)-(?P<pre>[0-9A-Za-z.-]+)(?:\+.*)?")
# An abbreviated commit hash such as 1234567 or 1234a56 would pass as a version number.
_COMMIT = re.compile(r"[0-9a-f]{7,40}")
_COMPACT_DATE = re.compile(r"(?:19|20)\d\d[01]\d[0-3]\d(?:\d{2}){0,3}")
_DASHED_DATE = re.compile(r"v?\d{4}-\d\d-\d\d")


@dataclass(frozen=True)
class Version:
    """One release of a service."""

    label: str
    released_at: datetime | None = None
    candidate: bool = False


def in_release_order(versions: Sequence[Version]) -> list[Version]:
    """The releases among the versions, oldest first. Give them in order of first appearance."""
    releases = [version for version in versions if not version.candidate]
    keys = {version.label: _number(version.label) for version in releases}
    numbered = iter(sorted((v for v in releases if keys[v.label]), key=lambda v: keys[v.label]))
    # Numbered versions trade places only with each other.
    ordered = [next(numbered) if keys[version.label] else version for version in releases]
    dates = {version.label: version.released_at for version in ordered if version.released_at}
    if len(dates) == len(ordered):
        ordered.sort(key=lambda version: dates[version.label])
    return ordered


def _number(label: str) -> tuple[Any, ...]:
    """A sort key, or nothing where the label is no version number."""
    described = _DESCRIBED.fullmatch(label)
    if not described or (_COMMIT.fullmatch(label) and not _COMPACT_DATE.fullmatch(label)):
        return ()
    tag = described["tag"]
    after_tag = (int(described["commits"] or 0), bool(described["dirty"]))
    try:
        return Pep440(tag.replace("-", ".") if _DASHED_DATE.fullmatch(tag) else tag), (), after_tag
    except InvalidVersion:
        semantic = _SEMANTIC.fullmatch(tag)
    if not semantic:
        return ()
    parts = [(0, int(part), "") if part.isdigit() else (1, 0, part) for part in semantic["pre"].split(".")]
    known = re.match(r"alpha|beta|rc", semantic["pre"])
    return Pep440(semantic["release"] + (known[0] if known else ".dev0")), tuple(parts), after_tag
