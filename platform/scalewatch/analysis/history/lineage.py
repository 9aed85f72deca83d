"""Which version of a service precedes which. Every answer that needs an earlier or a newest version asks here."""

from collections.abc import Container, Iterator, Sequence

from scalewatch.domain.measured.version_numbers import version_number
from scalewatch.domain.measured.versions import Version, by_number, in_release_order


class Lineage:
    """A release's predecessor is the highest lower one that came before it.

    Only release dates can show that a lower version came later. The order of measuring cannot, as histories are
    filled in afterwards. Among versions whose commits are known, ancestry decides.
    """

    def __init__(self, versions: Sequence[Version]) -> None:
        """Give all the service's versions, in order of first appearance."""
        releases = in_release_order(versions)
        self.releases = [version.label for version in releases]
        """Oldest first."""
        self._lowest_first = by_number(releases)
        self._positions = {label: position for position, label in enumerate(self.releases)}
        self._ranks = {version.label: rank for rank, version in enumerate(self._lowest_first)}
        self._versions = {version.label: version for version in versions}
        self._predecessors = {version.label: self._release_before(version) for version in releases}

    def is_release(self, label: str) -> bool:
        return label in self._positions

    def position(self, label: str) -> int:
        """In release order. A candidate comes after every release."""
        return self._positions.get(label, len(self._positions))

    def rank(self, label: str) -> int:
        """From the lowest release to the highest, and then the candidates."""
        return self._ranks.get(label, len(self._ranks))

    def ancestors(self, label: str) -> Iterator[str]:
        """The predecessor, its predecessor, and so on back."""
        # A candidate's label can move to another commit, which may close a circle.
        seen = {label}
        earlier = self._before(label)
        while earlier is not None and earlier not in seen:
            yield earlier
            seen.add(earlier)
            earlier = self._before(earlier)

    def commit(self, label: str) -> str | None:
        """The hash that the label stands for, where that is known."""
        return self._versions[label].commit if label in self._versions else None

    def grew_from_candidate(self, label: str) -> str | None:
        """The candidate whose commit this one's grew from, where the two were measured together."""
        base = self._versions[label].grew_from if label in self._versions else None
        return base if base in self._versions and not self.is_release(base) else None

    def predecessor(self, label: str, among: Container[str]) -> str | None:
        """The nearest ancestor among these, such as the versions that a series has measured."""
        return next((earlier for earlier in self.ancestors(label) if earlier in among), None)

    def highest(self, among: Container[str]) -> str | None:
        return next((version.label for version in reversed(self._lowest_first) if version.label in among), None)

    def line_to(self, label: str, among: Container[str]) -> list[str]:
        """A version's ancestors among these, oldest first, and then the version."""
        return [*reversed([earlier for earlier in self.ancestors(label) if earlier in among]), label]

    def _before(self, label: str) -> str | None:
        if self.is_release(label):
            return self._predecessors[label]
        return self._base_of_candidate(self._versions.get(label) or Version(label, candidate=True))

    def _release_before(self, version: Version) -> str | None:
        for lower in self._possible_bases(version):
            came_later = lower.released_at and version.released_at and lower.released_at > version.released_at
            if lower.label == version.grew_from or not came_later:
                return lower.label
        return None

    def _base_of_candidate(self, candidate: Version) -> str | None:
        """The highest release, unless the candidate's label is a version number below that, such as 1.9.2rc1."""
        if other_candidate := self.grew_from_candidate(candidate.label):
            return other_candidate
        # A number without a dot is more likely that of a pull request or a build.
        number = version_number(candidate.label) if "." in candidate.label else None
        for version in self._possible_bases(candidate):
            other = version_number(version.label)
            if version.label == candidate.grew_from or number is None or other is None or other <= number:
                return version.label
        return self._lowest_first[-1].label if self._lowest_first else None

    def _possible_bases(self, version: Version) -> Iterator[Version]:
        """The lower releases, highest first, without those that the commits show not to be its nearest ancestor."""
        own_rank = self.rank(version.label)
        knows_ancestor = version.grew_from is not None and self.rank(version.grew_from) < own_rank
        for rank in reversed(range(own_rank)):
            lower = self._lowest_first[rank]
            if not (knows_ancestor and lower.commit) or lower.label == version.grew_from:
                yield lower
