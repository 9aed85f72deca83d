"""Which version each one grew from, by the commits of their repository."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from scalewatch.domain.measured.versions import Version, by_number

Parents = Mapping[str, Sequence[str]]
"""The hashes of each commit's parents. Parents are listed before their children."""


def with_ancestry(versions: Sequence[Version], parents: Parents, together: Collection[str]) -> list[Version]:
    """Each version with the nearest release among its ancestors, where the commits show one.

    A candidate may also grow from another candidate, if both are among the labels that are measured `together`.
    """
    releases = by_number([version for version in versions if not version.candidate])
    candidates = [version for version in versions if version.candidate]
    placed = [version for version in (*releases, *candidates) if version.commit in parents]
    ancestors, depths = _ancestors_and_depths(placed, parents)

    def nearest_base(place: int) -> str | None:
        version = placed[place]
        takes_candidates = version.candidate and version.label in together
        bases = [
            (depths[other.commit or ""], other_place, other.label)
            for other_place, other in enumerate(placed)
            if ancestors[place] >> other_place & 1
            and (not other.candidate or (takes_candidates and other.label in together))
        ]
        return max(bases)[-1] if bases else None

    base_of = {version.label: nearest_base(place) for place, version in enumerate(placed)}
    return [replace(version, grew_from=base_of.get(version.label) or version.grew_from) for version in versions]


def _ancestors_and_depths(versions: Sequence[Version], parents: Parents) -> tuple[list[int], dict[str, int]]:
    """For each version, its ancestors as a bit per version; and for each commit, its longest way to a root.

    Of several versions at one commit, each is an ancestor of those after it.
    """
    places_at = defaultdict(list)
    for place, version in enumerate(versions):
        places_at[version.commit].append(place)
    ancestors = [0] * len(versions)
    reached: dict[str, int] = {}
    depths: dict[str, int] = {}
    for commit, its_parents in parents.items():
        bits = 0
        for parent in its_parents:
            bits |= reached[parent]
        for place in places_at.get(commit, ()):
            ancestors[place] = bits
            bits |= 1 << place
        reached[commit] = bits
        depths[commit] = 1 + max((depths[parent] for parent in its_parents), default=0)
    return ancestors, depths
