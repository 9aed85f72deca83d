"""Gathers the trials that a reader finds into sweeps, and the rows that it skips into a warning."""

import unicodedata
from array import array
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

import numpy as np

from scalewatch.domain import limits
from scalewatch.domain.config.names import checked_name
from scalewatch.domain.config.units import parse_moment
from scalewatch.domain.errors import InputError, suggest
from scalewatch.domain.measured.reading import ReadingOptions, ReadResult
from scalewatch.domain.measured.series import Metric, Mode, Series
from scalewatch.domain.measured.sweep_trials import SweepTrials
from scalewatch.domain.measured.versions import Version
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.domain.words import counted

_LISTED = 25
_LABELS = ("service", "experiment", "version", "environment")


@dataclass(eq=False)
class Trials:
    """A sweep in the making, with what the file says of it. `labels` are by the names in `_LABELS`."""

    metric: Metric
    unit: str = "s"
    params: dict[str, Any] = field(default_factory=dict)
    labels: dict[str, str] = field(default_factory=dict)
    mode: Mode | None = None
    size: float | None = None
    revision: int = 1
    released: datetime | None = None
    candidate: bool = False
    measured_at: datetime | None = None
    sweep: str = ""
    excluded: str | None = None
    workers: "array[float]" = field(default_factory=lambda: array("d"))
    values: "array[float]" = field(default_factory=lambda: array("d"))
    rounds: "array[int]" = field(default_factory=lambda: array("i"))
    extras: "dict[str, array[float]]" = field(default_factory=dict)


class Collector:
    def __init__(self, path: Path, options: ReadingOptions) -> None:
        self.path, self.options = path, options
        self.sweeps: list[Trials] = []
        self.warnings: list[CodedWarning] = []
        self._skipped: list[str] = []
        self._unlisted = 0

    def refuse(self, why: str) -> InputError:
        return InputError(f"{self.path}: {why}")

    def begin(self, trials: Trials) -> Trials:
        self.sweeps.append(trials)
        return trials

    def add(self, trials: Trials, place: int | str, workers: float, value: float, round: int = 0) -> bool:
        """Whether it was a measurement. `place` is a line number, or words where the format has none."""
        if not limits.LEAST_WORKERS <= workers <= limits.WORKERS:
            if limits.WORKERS < workers < float("inf"):
                raise self.refuse(f"{_named(place)} has {workers:g} workers, past the limit of {limits.WORKERS:,}.")
            self.skip(place, f"N is {workers:g}")
        elif not limits.VALUES[0] <= value <= limits.VALUES[1]:
            self.skip(place, f"the {trials.metric} is {value:g}")
        else:
            trials.workers.append(workers)
            trials.values.append(value)
            trials.rounds.append(round)
            return True
        return False

    def skip(self, place: int | str, why: str) -> None:
        if len(self._skipped) < _LISTED:
            self._skipped.append(f"{_named(place)} ({why})")
        else:
            self._unlisted += 1

    def check_spelling(self) -> None:
        """Refuse labels that differ only as typing slips do, which would split one curve in two."""
        seen: dict[tuple[str, str], str] = {}
        for trials in filter(lambda trials: trials.values, self.sweeps):
            for name, label in {**trials.params, **trials.labels}.items():
                # In a command line or a benchmark's name, -T and -t are different things.
                key = label if name in ("command", "benchmark") else unicodedata.normalize("NFKC", label).casefold()
                if (other := seen.setdefault((name, key.rstrip(".")), label)) != label:
                    raise self.refuse(f"the {name} is spelt both {other!r} and {label!r}. Spell them alike.")

    def reading(self, account: str) -> ReadResult:
        found = [trials for trials in self.sweeps if trials.values]
        skipped = "; ".join(self._skipped) + (f"; and {self._unlisted:,} more" if self._unlisted else "")
        if not found:
            raise self.refuse("there are no measurements in it." + (f" Skipped: {skipped}." if skipped else ""))
        for name in _LABELS:
            found = self._settled(found, name)
        if self._skipped:
            number = counted(len(self._skipped) + self._unlisted, "row")
            message = f"Skipped {number} without a measurement: {skipped}."
            self.warnings.append(
                CodedWarning(WarningCode.ROWS_SKIPPED, message, "Mend any that should count, and read it again.")
            )
        if self.options.size is not None:
            if not 0 < self.options.size < float("inf"):
                raise InputError("--size must be a positive number.")
            if len({trials.size for trials in found}) > 1:
                raise self.refuse("it has several sizes, which --size would mix. Leave the option out.")
        if self.options.released and len({trials.labels.get("version") for trials in found}) > 1:
            raise self.refuse("it has several versions, and --released is the date of one. Add a column `released`.")
        return ReadResult(list(self._sweeps(found)), account, tuple(self.warnings))

    def _settled(self, found: list[Trials], name: str) -> list[Trials]:
        """An option picks its label where the file has several, and otherwise sets it."""
        given: str | None = getattr(self.options, name)
        own = dict.fromkeys(trials.labels.get(name, "") for trials in found)
        if len(own) > 1 and given is not None:
            if given not in own:
                raise self.refuse(f"it has no {name} {given!r}. {suggest(given, own, f'{name}s in it')}")
            return [trials for trials in found if trials.labels.get(name) == given]
        return found

    def _sweeps(self, found: list[Trials]) -> Iterator[SweepTrials]:
        options = self.options
        defaults = dict(zip(_LABELS, (self.path.stem, "imported", "unversioned", "imported"), strict=True))
        released = parse_moment(options.released, "--released") if options.released else None
        for trials in found:
            given = {name: getattr(options, name) for name in _LABELS}
            labels = {
                name: checked_name(trials.labels.get(name) or default if given[name] is None else given[name], name)
                for name, default in defaults.items()
            }
            series = Series(
                service=labels["service"],
                experiment=labels["experiment"],
                environment=labels["environment"],
                mode=options.mode or trials.mode or "strong",
                size=options.size or trials.size,
                params=trials.params,
                revision=trials.revision,
                metric=trials.metric,
                unit=checked_name(trials.unit, "unit"),
            )
            yield SweepTrials(
                series=series,
                version=Version(labels["version"], released or trials.released, options.candidate or trials.candidate),
                workers=np.asarray(trials.workers),
                values=np.asarray(trials.values),
                rounds=np.asarray(trials.rounds),
                label=trials.sweep,
                measured_at=trials.measured_at,
                excluded=trials.excluded,
                extras={name: np.asarray(column) for name, column in trials.extras.items()},
            )


def _named(place: int | str) -> str:
    return f"line {place}" if isinstance(place, int) else place[:120]


def split_size(params: Mapping[str, object]) -> tuple[dict[str, Any], float | None]:
    """Parameters as text, and apart from them the one called `size` where it is a positive number."""
    texts = {
        checked_name(str(name), "parameter"): checked_name(str(value) or "-", str(name))
        for name, value in params.items()
    }
    for name, text in texts.items():
        if name.lower() == "size" and text.replace(".", "", 1).isdecimal() and 0 < float(text) < 1e300:
            return {other: value for other, value in texts.items() if other != name}, float(text)
    return texts, None
