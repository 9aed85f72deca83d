"""A folder of experiments, in which one bad file spoils no other."""

from dataclasses import dataclass
from pathlib import Path

from scalewatch.domain.config.experiment import Experiment, Schedule
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.scheduling import ScheduledFile
from scalewatch.readers.experiment import DEFAULTS, read_experiment, salvaged_schedule

# They lie beside experiments in a repository, and are none.
_OTHERS = (DEFAULTS, "pyproject.toml", "ruff.toml", "uv.toml", "pixi.toml", "cargo.toml")


@dataclass(frozen=True)
class ListedExperiment:
    """Of a bad file, `schedule` holds what can be made out of whom to tell."""

    entry: ScheduledFile
    experiment: Experiment | None
    schedule: Schedule


def read_folder(folder: Path) -> list[ListedExperiment]:
    try:
        paths = sorted(path for path in folder.iterdir() if path.suffix.lower() == ".toml")
    except OSError as error:
        raise InputError(f"Cannot read the folder {folder}: {error.strerror}.") from None
    found = [_read(path) for path in paths if path.name.lower() not in _OTHERS and not path.name.startswith((".", "~"))]
    first: dict[object, str] = {}
    for place, one in enumerate(found):
        if (other := first.setdefault(one.entry.name, one.entry.file)) != one.entry.file:
            fault = (
                f"{one.entry.file} is the same service and experiment as {other}, which runs. Give one another name."
            )
            found[place] = ListedExperiment(ScheduledFile(one.entry.file, fault=fault), None, one.schedule)
    return found


def _read(path: Path) -> ListedExperiment:
    try:
        e = read_experiment(path).experiment
    except InputError as error:
        file, fault = (text.encode(errors="replace").decode().replace("\0", "?") for text in (str(path), str(error)))
        return ListedExperiment(ScheduledFile(file, fault=fault), None, salvaged_schedule(path))
    entry = ScheduledFile(str(path), e.service, e.name, e.schedule.cron, e.schedule.timezone, e.schedule.grace)
    return ListedExperiment(entry, e, e.schedule)
