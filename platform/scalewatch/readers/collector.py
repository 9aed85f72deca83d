"""Gathers the trials that a reader finds into sweeps, and the rows that it skips into a warning."""

import math
import shlex
import unicodedata
from collections.abc import Mapping, Sequence
from pathlib import Path

from scalewatch.domain import limits
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.reading import ReadingOptions
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.domain.words import counted
from scalewatch.readers.draft import SweepDraft

# Where in the file something is: a line number, or words where the format has no lines.
Place = int | str
# For each way to read a file, the flags that choose it. The keys are clauses that follow "If".
Readings = Mapping[str, Sequence[str]]

# Skipped rows beyond these are only counted.
_MOST_SKIPS_LISTED = 25
# In a command line or a benchmark's name, -T and -t are different things.
_CASE_SENSITIVE = ("command", "benchmark")
_LEAST_VALUE, _MOST_VALUE = limits.VALUES


class Collector:
    """A reader calls `begin` for each sweep, and then `add`, `fail` or `skip` for each trial."""

    def __init__(self, path: Path, options: ReadingOptions, command: Sequence[str] = ()) -> None:
        """`command` are the words that begin the user's command: its name and its paths."""
        self.path = path
        self.options = options
        self._command = command or ("fit", str(path))
        self.count_of_file: float | None = None
        """The worker count that the file's name gives, for content that has none."""
        self.drafts: list[SweepDraft] = []
        self.warnings: list[CodedWarning] = []
        self._listed_skips: list[str] = []
        self._skip_count = 0

    def refuse(self, why: str) -> InputError:
        """The error to raise where the file cannot be read."""
        return InputError(f"{self.path}: {why}")

    def ask(self, why: str, readings: Readings) -> InputError:
        """The error to raise where the file can be read in several ways."""
        lines = [f"\n  If {meaning}:\n    {self._command_with(flags)}" for meaning, flags in readings.items()]
        return self.refuse(why + "".join(lines))

    def doubt(self, why: str, readings: Readings, is_plain: bool = False) -> None:
        """Ask, unless the file's words are plain or the user gave an option. Then warn."""
        if not (is_plain or self.options.as_flags()):
            raise self.ask(why, readings)
        remedy = " ".join(f"If {meaning}, give {shlex.join(flags)}." for meaning, flags in readings.items())
        self.warnings.append(CodedWarning(WarningCode.READING_IN_DOUBT, why[0].upper() + why[1:], remedy))

    def _command_with(self, flags: Sequence[str]) -> str:
        return shlex.join(["scalewatch", *self._command, *self.options.as_flags(), *flags])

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
        for draft in self.drafts_with_trials():
            for name, label in {**draft.params, **draft.labels}.items():
                first = first_spellings.setdefault((name, _without_slips(name, label)), label)
                if first != label:
                    raise self.refuse(f"the {name} is spelt both {first!r} and {label!r}. Spell them alike.")

    def take_in(self, other: "Collector") -> None:
        """What was read from one of several files."""
        self.drafts += other.drafts
        self.warnings += [warning for warning in other.warnings if warning not in self.warnings]
        self._listed_skips += [f"{other.path.name}, {skip}" for skip in other._listed_skips]
        del self._listed_skips[_MOST_SKIPS_LISTED:]
        self._skip_count += other._skip_count

    @property
    def has_skipped(self) -> bool:
        return bool(self._skip_count)

    def require_measurements(self) -> None:
        if not any(draft.values for draft in self.drafts):
            skipped = f" Skipped: {self._skips_in_words()}." if self._skip_count else ""
            raise self.refuse(f"there are no measurements in it.{skipped}")

    def drafts_with_trials(self) -> list[SweepDraft]:
        return [draft for draft in self.drafts if draft.has_trials]

    def _skips_in_words(self) -> str:
        listed = "; ".join(self._listed_skips)
        unlisted = self._skip_count - len(self._listed_skips)
        return f"{listed}; and {unlisted:,} more" if unlisted else listed

    def skip_warnings(self) -> list[CodedWarning]:
        if not self._skip_count:
            return []
        message = f"Skipped {counted(self._skip_count, 'row')} without a measurement: {self._skips_in_words()}."
        return [CodedWarning(WarningCode.ROWS_SKIPPED, message, "Mend any that should count, and read it again.")]


def _named(place: Place) -> str:
    return f"line {place}" if isinstance(place, int) else place[:120]


def _without_slips(name: str, label: str) -> str:
    """The label without what a typing slip may change: its letter case, and dots at its end."""
    if name not in _CASE_SENSITIVE:
        label = unicodedata.normalize("NFKC", label).casefold()
    return label.rstrip(".")
