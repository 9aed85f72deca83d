"""What a version's label says of its place among others."""

import re
from typing import NamedTuple

_NUMBERED = re.compile(r"v?(?:(?P<epoch>\d+)!)?(?P<release>\d{4}-\d\d-\d\d|\d+(?:\.\d+)*)(?P<suffix>.*)", re.I | re.S)
# An abbreviated commit hash such as 1234567 or 1234a56 would pass as a version number.
_COMMIT = re.compile(r"[0-9a-f]{7,40}")
_COMPACT_DATE = re.compile(r"(?:19|20)\d\d[01]\d[0-3]\d(?:\d{2}){0,3}")
# A bare "a" is a patch, as in 1.1.1a, and a long run of digits after it is a commit.
_PRE_RELEASE = re.compile(
    r"[-._~]?(?P<stage>alpha|beta|rc|dev|preview|pre|snapshot|[ab](?=\d{1,3}(?![a-z0-9])))(?![a-z])"
    r"(?P<parts>[-._]?\d+(?![a-z0-9]))?(?P<more>(?:\.[a-z0-9]+)*)",
    re.I,
)
# Suffixes that count their own place: what `git describe` adds to a tag, and a post-release.
_COUNTED = re.compile(r"(?:-(?P<commits>\d+)-g[0-9a-f]{4,40}|[-._]?post[-._]?(?P<post>\d+))?(?P<dirty>-dirty)?", re.I)

_STAGES = {"dev": 0, "a": 1, "alpha": 1, "b": 2, "beta": 2, "pre": 3, "preview": 3, "rc": 3, "snapshot": 4}
_RELEASED = 5


class _Identifier(NamedTuple):
    """A dotted part of a pre-release. Numbers sort as such, and before words."""

    is_word: bool
    number: int
    word: str


class VersionNumber(NamedTuple):
    """Sorts in release order. Labels that differ only in a suffix such as +f00dbab or -hotfix1 sort as equals."""

    epoch: int
    release: tuple[int, ...]
    """Without zeros at its end, so that 1.2 is 1.2.0."""
    stage: int
    pre_release: tuple[_Identifier, ...]
    has_suffix: bool
    """Whether something else follows, which places it after the plain version."""


def version_number(label: str) -> VersionNumber | None:
    """None where the label is no version number."""
    parts = _parts(label)
    if parts is None:
        return None
    numbered, pre_release, suffix = parts
    release = [int(number) for number in re.split(r"[.-]", numbered["release"])]
    while release and not release[-1]:
        release.pop()
    return VersionNumber(
        epoch=int(numbered["epoch"] or 0),
        release=tuple(release),
        stage=_STAGES[pre_release["stage"].lower()] if pre_release else _RELEASED,
        pre_release=_identifiers(pre_release) if pre_release else (),
        has_suffix=bool(suffix),
    )


def suffix_count(label: str) -> tuple[int, bool] | None:
    """The place that a suffix gives itself, as in 1.2-3-gabc1234 or 1.2.post3. None for any other label."""
    parts = _parts(label)
    counted = _COUNTED.fullmatch(parts[-1]) if parts and parts[-1] else None
    if not counted:
        return None
    return int(counted["commits"] or counted["post"] or 0), bool(counted["dirty"])


def _parts(label: str) -> tuple[re.Match[str], re.Match[str] | None, str] | None:
    """The number, its pre-release, and the suffix that is left."""
    numbered = _NUMBERED.fullmatch(label)
    is_commit = _COMMIT.fullmatch(label.removesuffix("-dirty")) and not _COMPACT_DATE.fullmatch(label)
    if not numbered or is_commit:
        return None
    pre_release = _PRE_RELEASE.match(numbered["suffix"])
    suffix = numbered["suffix"][pre_release.end() if pre_release else 0 :]
    # A lone number before other words, as in "8-workers", is more likely a name.
    is_name = label[0].isdigit() and numbered["release"].isdigit() and not pre_release
    if is_name and suffix and not (suffix.startswith("+") or _COUNTED.fullmatch(suffix)):
        return None
    return numbered, pre_release, suffix


def _identifiers(pre_release: re.Match[str]) -> tuple[_Identifier, ...]:
    texts = re.findall(r"[a-z0-9]+", f"{pre_release['parts'] or ''}{pre_release['more']}".lower())
    return tuple(_Identifier(False, int(text), "") if text.isdigit() else _Identifier(True, 0, text) for text in texts)
