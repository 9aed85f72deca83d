"""What to run: the experiment with its overrides, its versions, and which of them can be interleaved."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from scalewatch.domain.config.experiment import Experiment, ExperimentFile
from scalewatch.domain.config.names import checked_name
from scalewatch.domain.config.placeholders import names_in
from scalewatch.domain.config.units import parse_moment
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.versions import Version
from scalewatch.readers.experiment import read_experiment


@dataclass(frozen=True)
class RunRequest:
    """An experiment file, and what to measure in place of its own settings."""

    path: Path
    versions: Sequence[str] = ()
    released: str | date | None = None
    candidate: bool = False
    workers: Sequence[int] | None = None
    sizes: Sequence[float] = ()
    repeats: int | None = None
    resume: bool = False

    def read(self) -> tuple[ExperimentFile, list[Experiment]]:
        """The file, and its experiment at each size."""
        given = {"workers": None if self.workers is None else list(self.workers), "repeats": self.repeats}
        overrides: dict[str, object] = {key: value for key, value in given.items() if value is not None}
        by_size = [{**overrides, "size": size} for size in dict.fromkeys(self.sizes)] or [overrides]
        files = [read_experiment(self.path, one) for one in by_size]
        return files[0], [file.experiment for file in files]

    def labels(self) -> list[str]:
        """Empty where the file is to name the version."""
        labels = list(dict.fromkeys(checked_name(label, "version") for label in self.versions))
        if self.released is not None and len(labels) > 1:
            raise InputError("--released is the date of one version. Run each version with its own date.")
        self.version("")
        return labels

    def version(self, label: str) -> Version:
        released = None if self.released is None else parse_moment(self.released, "--released")
        return Version(label, released, self.candidate)


def has_own_cluster(experiment: Experiment) -> bool:
    """Whether each version needs a driver and a cluster of its own."""
    cluster = experiment.cluster
    return "version" in names_in([cluster.python, cluster.options, cluster.address])


def can_interleave(experiment: Experiment) -> bool:
    """Not where one version's `prepare` may overwrite another's, or their drivers would want one cluster."""
    cluster = experiment.cluster
    if has_own_cluster(experiment):
        return not cluster.address or "version" in names_in(cluster.address)
    return "version" not in names_in(cluster.prepare) or "version" in names_in(experiment.workload.command)
