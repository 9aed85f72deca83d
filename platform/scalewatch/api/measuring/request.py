"""What to run: the experiment with its overrides, its versions, and which of them can be interleaved."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from pathlib import Path

from scalewatch.domain.config.experiment import Experiment, ExperimentFile
from scalewatch.domain.config.names import checked_name
from scalewatch.domain.config.placeholders import names_in
from scalewatch.domain.config.units import parse_moment
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.verification import Goal
from scalewatch.domain.measured.versions import Version
from scalewatch.readers.experiment import read_shapes
from scalewatch.runner.runner import Runner


@dataclass(frozen=True)
class RunRequest:
    """An experiment file, and what to measure in place of its own settings."""

    path: Path
    versions: Sequence[str] = ()
    """Their labels; empty where the file is to name the version."""
    released: str | date | None = None
    """The version's release date."""
    candidate: bool = False
    """Whether the versions stay out of the release order."""
    workers: Sequence[int] | None = None
    sizes: Sequence[float] = ()
    repeats: int | None = None
    resume: bool = False
    """Whether to finish an interrupted sweep, if there is one."""
    refs: Sequence[str] = ()
    """Of the file's repository, to measure in place of the files as they are."""
    pinned: Mapping[str, str] = field(default_factory=dict)
    """By label, the commits at which some of the `versions` are to be measured."""
    quick: bool = False
    """Whether the sweep may be a quick night's."""
    other_keys: Mapping[str, object] = field(default_factory=dict)
    """Further keys of the experiment, in place of the file's."""
    shape: int | None = None
    """A place in the file's list of `threads`. None means all, and the first for what measures only one."""
    goal: Goal | None = None
    """Where the sweep verifies sizing advice."""
    given: ExperimentFile | None = None
    """An experiment that is in no file. `path` is then only its place."""
    runner: Callable[[ExperimentFile, str | None, Callable[[str], None]], Runner] = Runner

    def of_each_shape(self) -> list["RunRequest"]:
        if self.shape is not None or self.given:
            return [self]
        return [replace(self, shape=place) for place in range(len(read_shapes(self.path, self._overrides())))]

    def read(self) -> tuple[ExperimentFile, list[Experiment]]:
        """The file, and its experiment at each size."""
        if self.given:
            return self.given, [self.given.experiment]
        sizes = [{"size": size} for size in dict.fromkeys(self.sizes)] or [{}]
        files = [read_shapes(self.path, self._overrides() | size)[self.shape or 0] for size in sizes]
        return files[0], [file.experiment for file in files]

    def _overrides(self) -> dict[str, object]:
        overrides = dict(self.other_keys)
        if self.workers is not None:
            overrides["workers"] = list(self.workers)
        if self.repeats is not None:
            overrides["repeats"] = self.repeats
        if self.sizes:
            overrides["size"] = self.sizes[0]
        return overrides

    def labels(self) -> list[str]:
        """Empty where the file is to name the version."""
        labels = list(dict.fromkeys(checked_name(label, "version") for label in self.versions))
        self.check_released(labels)
        return labels

    def check_released(self, labels: Sequence[str]) -> None:
        """Refuse a bad date, before any time is spent."""
        if self.released is not None and len(labels) > 1:
            raise InputError("--released is the date of one version. Run each version with its own date.")
        self._released_at()

    def first_label(self) -> str | None:
        """For what measures a single version. None where the file is to name it."""
        return next(iter(self.labels()), None)

    def version(self, label: str) -> Version:
        return Version(label, self._released_at(), self.candidate)

    def _released_at(self) -> datetime | None:
        return None if self.released is None else parse_moment(self.released, "--released")


def has_own_cluster(experiment: Experiment) -> bool:
    """Whether each version needs a driver and a cluster of its own."""
    cluster = experiment.cluster
    return "version" in names_in([cluster.python, cluster.options, cluster.address])


def is_one_cluster(experiment: Experiment) -> bool:
    """Whether all versions use the same running cluster, or would each pay for a manager's copy of the same."""
    cluster = experiment.cluster
    return not cluster.is_local and "version" not in names_in([cluster.options, cluster.address])


def can_interleave(experiment: Experiment) -> bool:
    """Not where one version's `prepare` may overwrite another's, or their drivers would want one cluster."""
    cluster = experiment.cluster
    if has_own_cluster(experiment):
        return not cluster.address or "version" in names_in(cluster.address)
    return "version" not in names_in(cluster.prepare) or "version" in names_in(experiment.workload.command)
