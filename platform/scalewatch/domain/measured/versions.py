"""The order of a service's versions."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from scalewatch.domain.measured.version_numbers import suffix_count, version_number


@dataclass(frozen=True)
class Version:
    """One release of a service."""

    label: str
    released_at: datetime | None = None
    """None where no release date was given."""
    candidate: bool = False
    """Whether it is not released, as a pull request is. It then has no place in the order."""
    commit: str | None = None
    """The hash of the commit that the label stands for; None where that is not known."""
    grew_from: str | None = None
    """The label of the nearest version among that commit's ancestors; None where none is known."""


def in_release_order(versions: Sequence[Version]) -> list[Version]:
    """The releases among the versions, oldest first. Give them in order of first appearance."""
    ordered = by_number([version for version in versions if not version.candidate])
    dates = {version.label: version.released_at for version in ordered if version.released_at}
    if len(dates) == len(ordered):
        ordered.sort(key=lambda version: dates[version.label])
    return _after_their_ancestors(ordered)


def by_number(releases: Sequence[Version]) -> list[Version]:
    """Lowest first. Numbered versions trade places only with each other, and equals keep their order.

    Whatever its label, a version is higher than the one that it grew from.
    """
    numbers = {version.label: number for version in releases if (number := version_number(version.label))}
    ordered = _traded(releases, numbers)
    counts_by_number: dict[object, dict[str, tuple[int, bool]]] = defaultdict(dict)
    for label, number in numbers.items():
        if count := suffix_count(label):
            counts_by_number[number][label] = count
    for counts in counts_by_number.values():
        if len(counts) > 1:
            ordered = _traded(ordered, counts)
    return _after_their_ancestors(ordered)


def _after_their_ancestors(versions: Sequence[Version]) -> list[Version]:
    """In the same order, but that a version moves up to stand before the first one that grew from it."""
    waiting = {version.label: version for version in versions}
    ordered: list[Version] = []
    for label in list(waiting):
        line = []
        earlier: str | None = label
        while earlier in waiting:
            line.append(waiting.pop(earlier))
            earlier = line[-1].grew_from
        ordered += reversed(line)
    return ordered


def _traded(versions: Sequence[Version], keys: Mapping[str, Any]) -> list[Version]:
    """The versions that have a key are sorted by it, within the places that they hold."""
    keyed = [version for version in versions if version.label in keys]
    ascending = iter(sorted(keyed, key=lambda version: keys[version.label]))
    return [next(ascending) if version.label in keys else version for version in versions]
