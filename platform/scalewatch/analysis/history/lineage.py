"""Which version of a service precedes which. Every answer that needs an earlier or a newest version asks here."""

from collections.abc import Container, Iterator, Sequence

from scalewatch.domain.measured.version_numbers import version_number
from scalewatch.domain.measured.versions import Version, by_number, in_release_order


class Lineage:
    """A release's predecessor is the highest lower one that came before it.

    Only release dates can show that a lower version came later. The order of measuring cannot, as histories are
    filled in afterwards.
    """

    def __init__(self, versions: Sequence[Version]) -> None:
        """Give all the service's versions, in order of first appearance."""
        releases = in_release_order(versions)
        self.releases = [version.label for version in releases]
        """Oldest first."""
        self._lowest_first = by_number(releases)
        self._positions = {label: position for position, label in enumerate(self.releases)}
        self._ranks = {version.label: rank for rank, version in enumerate(self._lowest_first)}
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
        earlier = self._predecessors[label] if self.is_release(label) else self._base_of_candidate(label)
        while earlier is not None:
            yield earlier
            earlier = self._predecessors[earlier]

    def predecessor(self, label: str, among: Container[str]) -> str | None:
        """The nearest ancestor among these, such as the versions that a series has measured."""
        return next((earlier for earlier in self.ancestors(label) if earlier in among), None)

    def highest(self, among: Container[str]) -> str | None:
        return next((version.label for version in reversed(self._lowest_first) if version.label in among), None)

    def line_to(self, label: str, among: Container[str]) -> list[str]:
        """A version's ancestors among these, oldest first, and then the version."""
        return [*reversed([earlier for earlier in self.ancestors(label) if earlier in among]), label]

    def _release_before(self, version: Version) -> str | None:
        for rank in reversed(range(self._ranks[version.label])):
            lower = self._lowest_first[rank]
            came_later = lower.released_at and version.released_at and lower.released_at > version.released_at
            if not came_later:
                return lower.label
        return None

    def _base_of_candidate(self, label: str) -> str | None:
        """The highest release, unless the candidate's label is a version number below that, such as 1.9.2rc1."""
        if not self._lowest_first:
            return None
        # A number without a dot is more likely that of a pull request or a build.
        number = version_number(label) if "." in label else None
        for version in reversed(self._lowest_first):
            other = version_number(version.label)
            if number is None or other is None or other <= number:
                return version.label
        return self._lowest_first[-1].label
