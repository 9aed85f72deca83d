"""Gathers the trials that a reader finds into sweeps, and the rows that it skips into a warning."""

import math
import unicodedata
from datetime import datetime
from pathlib import Path

import numpy as np

from scalewatch.domain import limits
from scalewatch.domain.config.names import checked_name
from scalewatch.domain.config.units import parse_moment
from scalewatch.domain.errors import InputError, suggest
from scalewatch.domain.measured.reading import ReadingOptions, ReadResult
from scalewatch.domain.measured.series import Series
from scalewatch.domain.measured.sweep_trials import SweepTrials
from scalewatch.domain.measured.versions import Version
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.domain.words import counted
from scalewatch.readers.draft import LABELS, SweepDraft

# Where in the file something is: a line number, or words where the format has no lines.
Place = int | str

# Skipped rows beyond these are only counted.
_MOST_SKIPS_LISTED = 25
# In a command line or a benchmark's name, -T and -t are different things.
_CASE_SENSITIVE = ("command", "benchmark")
_LEAST_VALUE, _MOST_VALUE = limits.VALUES


class Collector:
    """A reader calls `begin` for each sweep, and then `add`, `fail` or `skip` for each trial."""

    def __init__(self, path: Path, options: ReadingOptions) -> None:
        self.path = path
        self.options = options
        self.drafts: list[SweepDraft] = []
        self.warnings: list[CodedWarning] = []
        self._listed_skips: list[str] = []
        self._skip_count = 0

    def refuse(self, why: str) -> InputError:
        """The error to raise where the file cannot be read."""
        return InputError(f"{self.path}: {why}")

    def begin(self, draft: SweepDraft) -> SweepDraft:
        """Take in a sweep, and return it. It is left out of the result if it gets no trial."""
        self.drafts.append(draft)
        return draft

    def add(self, draft: SweepDraft, place: Place, workers: float, value: float, round: int = 0) -> bool:
        """Add a trial, or skip it where its numbers are no measurement. Returns whether it was added."""
        if limits.WORKERS < workers < math.inf:
            raise self.refuse(f"{_named(place)} has {workers:g} workers, past the limit of {limits.WORKERS:,}.")
        if not limits.LEAST_WORKERS <= workers <= limits.WORKERS:
            self.skip(place, f"N is {workers:g}")
            return False
        if not _LEAST_VALUE <= value <= _MOST_VALUE:
            self.skip(place, f"the {draft.metric} is {value:g}")
            return False
        draft.workers.append(workers)
        draft.values.append(value)
        draft.rounds.append(round)
        return True

    def fail(self, draft: SweepDraft, place: Place, workers: float, why: str) -> None:
        """Add a run that failed. It holds no measurement, so it is also noted as skipped."""
        self.skip(place, why)
        self.add_failure(draft, workers)

    def add_failure(self, draft: SweepDraft, workers: float) -> None:
        """Add a failed run whose row is noted as skipped already. It is left out where its count can be none."""
        if limits.LEAST_WORKERS <= workers <= limits.WORKERS:
            draft.failed_workers.append(workers)

    def skip(self, place: Place, why: str) -> None:
        """Note a row that holds no measurement."""
        self._skip_count += 1
        if self._skip_count <= _MOST_SKIPS_LISTED:
            self._listed_skips.append(f"{_named(place)} ({why})")

    def check_spelling(self) -> None:
        """Refuse labels that differ only as typing slips do, which would split one curve in two."""
        first_spellings: dict[tuple[str, str], str] = {}
        for draft in self._drafts_with_trials():
            for name, label in {**draft.params, **draft.labels}.items():
                first = first_spellings.setdefault((name, _without_slips(name, label)), label)
                if first != label:
                    raise self.refuse(f"the {name} is spelt both {first!r} and {label!r}. Spell them alike.")

    def result(self, account: str) -> ReadResult:
        """The sweeps that were collected, with the reading options applied."""
        drafts = self._drafts_with_trials()
        if not any(draft.values for draft in drafts):
            skipped = f" Skipped: {self._skips_in_words()}." if self._skip_count else ""
            raise self.refuse(f"there are no measurements in it.{skipped}")
        for name in LABELS:
            drafts = self._picked_by_option(drafts, name)
        self._check_options(drafts)
        released = parse_moment(self.options.released, "--released") if self.options.released else None
        sweeps = [self._finished(draft, released) for draft in drafts]
        return ReadResult(sweeps, account, (*self.warnings, *self._skip_warnings()))

    def _drafts_with_trials(self) -> list[SweepDraft]:
        return [draft for draft in self.drafts if draft.has_trials]

    def _skips_in_words(self) -> str:
        listed = "; ".join(self._listed_skips)
        unlisted = self._skip_count - len(self._listed_skips)
        return f"{listed}; and {unlisted:,} more" if unlisted else listed

    def _skip_warnings(self) -> list[CodedWarning]:
        if not self._skip_count:
            return []
        message = f"Skipped {counted(self._skip_count, 'row')} without a measurement: {self._skips_in_words()}."
        return [CodedWarning(WarningCode.ROWS_SKIPPED, message, "Mend any that should count, and read it again.")]

    def _picked_by_option(self, drafts: list[SweepDraft], name: str) -> list[SweepDraft]:
        """An option picks its label where the file has several. Otherwise it sets the label, in `_label`."""
        given: str | None = getattr(self.options, name)
        in_file = dict.fromkeys(draft.labels.get(name, "") for draft in drafts)
        if given is None or len(in_file) <= 1:
            return drafts
        if given not in in_file:
            raise self.refuse(f"it has no {name} {given!r}. {suggest(given, in_file, f'{name}s in it')}")
        return [draft for draft in drafts if draft.labels.get(name) == given]

    def _check_options(self, drafts: list[SweepDraft]) -> None:
        """Refuse an option that gives one value where the file has several."""
        if self.options.size is not None:
            if not 0 < self.options.size < math.inf:
                raise InputError("--size must be a positive number.")
            if len({draft.size for draft in drafts}) > 1:
                raise self.refuse("it has several sizes, which --size would mix. Leave the option out.")
        if self.options.released and len({draft.labels.get("version") for draft in drafts}) > 1:
            raise self.refuse("it has several versions, and --released is the date of one. Add a column `released`.")

    def _label(self, draft: SweepDraft, name: str, default: str) -> str:
        """The option's, else the file's, else the default."""
        label: str | None = getattr(self.options, name)
        if label is None:
            label = draft.labels.get(name) or default
        return checked_name(label, name)

    def _finished(self, draft: SweepDraft, released: datetime | None) -> SweepTrials:
        options = self.options
        service = self._label(draft, "service", default=self.path.stem)
        experiment = self._label(draft, "experiment", default="imported")
        version = self._label(draft, "version", default="unversioned")
        environment = self._label(draft, "environment", default="imported")
        series = Series(
            service=service,
            experiment=experiment,
            environment=environment,
            mode=options.mode or draft.mode or "strong",
            size=options.size or draft.size,
            params=draft.params,
            revision=draft.revision,
            metric=draft.metric,
            unit=checked_name(draft.unit, "unit"),
        )
        return SweepTrials(
            series=series,
            version=Version(version, released or draft.released, options.candidate or draft.candidate),
            workers=np.asarray(draft.workers),
            values=np.asarray(draft.values),
            rounds=np.asarray(draft.rounds),
            label=draft.name,
            measured_at=draft.measured_at,
            excluded=draft.excluded,
            extras={name: np.asarray(column) for name, column in draft.extras.items()},
            failed_workers=tuple(draft.failed_workers),
        )


def _named(place: Place) -> str:
    return f"line {place}" if isinstance(place, int) else place[:120]


def _without_slips(name: str, label: str) -> str:
    """The label without what a typing slip may change: its letter case, and dots at its end."""
    if name not in _CASE_SENSITIVE:
        label = unicodedata.normalize("NFKC", label).casefold()
    return label.rstrip(".")
