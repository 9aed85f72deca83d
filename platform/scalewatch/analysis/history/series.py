"""One series' history: which of its sweeps count, which are current, and where they changed."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import cached_property

from scalewatch.analysis.history.lineage import Lineage
from scalewatch.analysis.history.lines import Line
from scalewatch.domain.measured.series import Series
from scalewatch.domain.measured.sweep_trials import SweepTrials

# The search is quadratic in the number of sweeps, so only the newest are used.
_MOST_SWEEPS = 2000
# A branch is searched together with this many sweeps before it, which show the noise.
_SWEEPS_BEFORE_A_BRANCH = 30


class SeriesHistory:
    """An excluded sweep counts nowhere. A sweep is a candidate's or a release's from the moment it is measured."""

    def __init__(
        self,
        series: Series,
        sweeps: Sequence[SweepTrials],
        lineage: Lineage,
        known_current: Collection[int] | None = None,
    ) -> None:
        """Give all the series' sweeps, oldest first. `known_current` spares the search where it was done before."""
        self.series = series
        self._lineage = lineage
        self._known_current = known_current
        by_version = defaultdict(list)
        for sweep in sorted(sweeps, key=lambda sweep: lineage.position(sweep.version.label)):
            by_version[sweep.version.label].append(sweep)

        self.counted = {label: kept for label, own in by_version.items() if (kept := self._that_count(label, own))}
        """By version, oldest release first and candidates last. Also the sweeps that have no successful trial."""
        excluded = [sweep for sweep in sweeps if sweep.excluded and not sweep.version.candidate]
        self.excluded_releases = {sweep.version.label for sweep in excluded} - self.counted.keys()
        """Those that have only excluded sweeps."""
        self.last_excluded_date = max((sweep.date for sweep in excluded if sweep.date), default=None)
        self.measured = {
            label: successful
            for label, counted in self.counted.items()
            if (successful := [sweep for sweep in counted if len(sweep.values)])
        }
        """The counted sweeps that have a successful trial."""
        self.releases = [label for label in self.measured if lineage.is_release(label)]
        """Those with a successful trial, oldest first."""

    @cached_property
    def main_line(self) -> list[str]:
        """The highest release that was measured, after its ancestors."""
        highest = self._lineage.highest(self.measured)
        return self._lineage.line_to(highest, self.measured) if highest else []

    @cached_property
    def lines(self) -> list[Line]:
        """The main line, and then each branch. Every measured release is the own of just one."""
        lines: list[Line] = []
        placed: set[str] = set()
        for tip in sorted(self.releases, key=self._lineage.rank, reverse=True):
            if tip in placed:
                continue
            labels = self._lineage.line_to(tip, self.measured)
            before = [sweep for label in labels if label in placed for sweep in self.measured[label]]
            own = [sweep for label in labels if label not in placed for sweep in self.measured[label]]
            lines.append(Line(before[-_SWEEPS_BEFORE_A_BRANCH:], own[-_MOST_SWEEPS:], is_branch=bool(lines)))
            placed.update(labels)
        return lines

    @cached_property
    def current(self) -> dict[str, list[SweepTrials]]:
        """By version, its counted sweeps from the last confirmed change between two of them on."""
        if self._known_current is not None:
            known = self._known_current
            return {label: [sweep for sweep in own if sweep.id in known] for label, own in self.counted.items()}
        current = dict(self.counted)
        if any(len(self.measured[label]) > 1 for label in self.releases):
            for line in self.lines:
                for label, first in line.first_current_sweeps().items():
                    current[label] = self.counted[label][self.counted[label].index(first) :]
        return current

    @property
    def experiment_file(self) -> str | None:
        """Its path within its repository, as the latest sweep that lay in one had it."""
        files = {
            sweep.id: sweep.experiment_file for own in self.measured.values() for sweep in own if sweep.experiment_file
        }
        return files[max(files)] if files else None

    def successful(self, label: str) -> list[SweepTrials]:
        """A version's current sweeps that have a successful trial."""
        return [sweep for sweep in self.current.get(label, ()) if len(sweep.values)]

    def sweeps_up_to(self, label: str) -> list[SweepTrials]:
        """Those of a version's ancestors and its own that count and have a successful trial, oldest first."""
        return [sweep for each in self._lineage.line_to(label, self.measured) for sweep in self.measured.get(each, ())]

    def _that_count(self, label: str, sweeps: Sequence[SweepTrials]) -> list[SweepTrials]:
        included = [sweep for sweep in sweeps if not sweep.excluded]
        if self._lineage.is_release(label):
            return [sweep for sweep in included if not sweep.version.candidate]
        # A candidate's label is reused for each push, so only its latest sweep is its code.
        return included[-1:]
