"""Joins the drafts that are one sweep, and keeps apart those that only seem to be."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from scalewatch.domain.config.names import checked_name
from scalewatch.readers.draft import SweepDraft

FILE = "file"
"""The minor parameter that holds a file's name."""


def joined(drafts: Sequence[SweepDraft]) -> list[SweepDraft]:
    """Drafts with the same meaning become one, unless that would make repeats of different things."""
    alike: dict[str, list[SweepDraft]] = defaultdict(list)
    for draft in drafts:
        alike[draft.meaning].append(draft)
    for same_meaning in alike.values():
        names = _names_that_tell_apart(same_meaning)
        for draft in same_meaning:
            draft.params |= {name: checked_name(draft.minor_params.get(name) or "-", name) for name in names}
    sweeps: dict[str, SweepDraft] = {}
    for draft in drafts:
        first = sweeps.setdefault(draft.meaning, draft)
        if first is not draft:
            first.take_in(draft)
    return list(sweeps.values())


def _names_that_tell_apart(drafts: Sequence[SweepDraft]) -> list[str]:
    """As few as will do. A file's name is the last resort."""
    names = dict.fromkeys(name for draft in drafts for name in draft.minor_params)
    varying = [name for name in names if len({draft.minor_params.get(name) for draft in drafts}) > 1]
    for chosen in ([], [name for name in varying if name != FILE]):
        if not _would_mix(drafts, chosen):
            return chosen
    return varying


def _would_mix(drafts: Sequence[SweepDraft], names: Collection[str]) -> bool:
    """Whether, told apart by these names, one count of a sweep would have trials of different things."""
    seen: dict[tuple[object, ...], dict[str, str]] = {}
    for draft in drafts if len(drafts) > 1 else ():
        for workers in set(draft.workers):
            point = workers, *map(draft.minor_params.get, names)
            if seen.setdefault(point, draft.minor_params) != draft.minor_params:
                return True
    return False
