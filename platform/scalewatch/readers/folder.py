"""A folder of experiments, in which one bad file spoils no other."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from scalewatch.domain.config.experiment import Experiment, Schedule
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.scheduling import ScheduledFile
from scalewatch.readers.experiment import DEFAULTS, read_shapes, salvaged_schedule

# They lie beside experiments in a repository, and are none.
_NOT_EXPERIMENTS = (DEFAULTS, "pyproject.toml", "ruff.toml", "uv.toml", "pixi.toml", "cargo.toml")


@dataclass(frozen=True)
class ListedExperiment:
    """A file of the folder, valid or not."""

    scheduled_file: ScheduledFile
    """What the store keeps of the file, with its fault if it has one."""
    experiment: Experiment | None
    """None where the file has a fault."""
    schedule: Schedule
    """Of a file that is not valid, only what can be made out of whom to tell."""
    shapes: Sequence[Experiment] = ()
    """The experiment for each kind of worker, of which `experiment` is the first."""


def read_folder(folder: Path) -> list[ListedExperiment]:
    """In the order of the files' names."""
    try:
        paths = sorted(filter(_is_experiment, folder.iterdir()))
    except OSError as error:
        raise InputError(f"Cannot read the folder {folder}: {error.strerror}.") from None
    return without_duplicates(map(_read, paths))


def without_duplicates(files: Iterable[ListedExperiment]) -> list[ListedExperiment]:
    """Of two files with the same service and experiment, the first runs."""
    listing = []
    first_files: dict[object, str] = {}
    for listed in files:
        first_file = first_files.setdefault(listed.scheduled_file.name, listed.scheduled_file.file)
        listing.append(listed if first_file == listed.scheduled_file.file else _as_duplicate(listed, first_file))
    return listing


def _is_experiment(path: Path) -> bool:
    hidden = path.name.startswith((".", "~"))
    return path.suffix.lower() == ".toml" and path.name.lower() not in _NOT_EXPERIMENTS and not hidden


def _read(path: Path) -> ListedExperiment:
    try:
        shapes = [file.experiment for file in read_shapes(path)]
    except InputError as error:
        faulty_file = ScheduledFile(_storable(str(path)), fault=_storable(str(error)))
        return ListedExperiment(faulty_file, None, salvaged_schedule(path))
    experiment = shapes[0]
    schedule = experiment.schedule
    scheduled_file = ScheduledFile(
        file=str(path),
        service=experiment.service,
        experiment=experiment.name,
        cron=schedule.cron,
        timezone=schedule.timezone,
        grace=schedule.grace,
    )
    return ListedExperiment(scheduled_file, experiment, schedule, shapes)


def _as_duplicate(listed: ListedExperiment, first_file: str) -> ListedExperiment:
    file = listed.scheduled_file.file
    fault = f"{file} is the same service and experiment as {first_file}, which runs. Give one another name."
    return ListedExperiment(ScheduledFile(file, fault=fault), None, listed.schedule)


def _storable(text: str) -> str:
    """Without the characters that a database refuses."""
    return text.encode(errors="replace").decode().replace("\0", "?")
