"""Which of a file's trials are stored already.

Trials are compared, and not bytes, so a file that was saved again, has grown or joins earlier files counts once.
"""

import dataclasses
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.measurements import Bools
from scalewatch.domain.measured.sweep_trials import SweepTrials

# A sweep that has this share of a stored sweep's trials, and differs in the rest, is taken for a corrected copy,
_COPY_SHARE = 0.75
# unless they have fewer trials than this in common.
_COPY_LEAST_TRIALS = 4

# Its worker count and its value.
_Trial = tuple[float, float]


class Addition(NamedTuple):
    """Trials to add to a stored sweep."""

    sweep_id: int
    trials: SweepTrials


class Unstored(NamedTuple):
    """What a file has and the database lacks."""

    new_sweeps: list[SweepTrials]
    additions: list[Addition]
    promoted: list[int]
    """The ids of the candidates' sweeps whose trials the file gives as a release's."""


@dataclasses.dataclass
class _Overlap:
    """One of the file's sweeps, and the stored sweeps that it repeats or extends."""

    sweep: SweepTrials
    matches: list[SweepTrials]
    is_new: Bools
    """For each of its successful trials, whether it is in none of the matches."""

    @property
    def new_failures(self) -> Counter[float]:
        """By worker count."""
        stored_failures = Counter(workers for stored in self.matches for workers in stored.failed_workers)
        return Counter(self.sweep.failed_workers) - stored_failures


def unstored(file_sweeps: Iterable[SweepTrials], stored_sweeps: Iterable[SweepTrials]) -> Unstored:
    """Give the stored sweeps oldest first. Raises InputError where a sweep is nearly, but not quite, one of them."""
    found = Unstored([], [], [])
    for overlap in _overlaps(file_sweeps, stored_sweeps):
        sweep, matches = overlap.sweep, overlap.matches
        if not matches:
            found.new_sweeps.append(sweep)
        elif overlap.is_new.any() or overlap.new_failures:
            found.additions.append(Addition(matches[0].id, _new_trials(overlap)))
        if not sweep.version.candidate:
            found.promoted.extend(stored.id for stored in matches if stored.version.candidate)
    return found


def _overlaps(file_sweeps: Iterable[SweepTrials], stored_sweeps: Iterable[SweepTrials]) -> list[_Overlap]:
    """A stored sweep stands for only one of the file's. Failures have no values to tell them by, so they come last."""
    unmatched: dict[tuple[str, str], list[SweepTrials]] = defaultdict(list)
    for stored in stored_sweeps:
        unmatched[_key(stored)].append(stored)

    overlaps = []
    for sweep in file_sweeps:
        # A release that is stored as one must not promote a push with the same values.
        own_kind_first = sorted(unmatched[_key(sweep)], key=lambda stored: not _is_same_kind(sweep, stored))
        matches, is_new = _match(sweep, own_kind_first)
        for stored in matches:
            unmatched[_key(sweep)].remove(stored)
        overlaps.append(_Overlap(sweep, matches, is_new))

    is_known_file = any(overlap.matches for overlap in overlaps)
    for overlap in sorted(overlaps, key=lambda overlap: len(overlap.is_new)):
        others = unmatched[_key(overlap.sweep)]
        # In a file that is otherwise new, the failures of a sweep that was since mended have happened again.
        if failed_sweep := _match_failures(overlap, others if is_known_file else _since_last_success(others)):
            others.remove(failed_sweep)
            overlap.matches.append(failed_sweep)
    return overlaps


def _since_last_success(stored_sweeps: Sequence[SweepTrials]) -> list[SweepTrials]:
    return list(takewhile(lambda stored: not len(stored.values), reversed(stored_sweeps)))


def _key(sweep: SweepTrials) -> tuple[str, str]:
    return sweep.series.id, sweep.version.label


def _is_same_kind(sweep: SweepTrials, stored: SweepTrials) -> bool:
    """Whether both are a candidate's, or both a release's."""
    return sweep.version.candidate == stored.version.candidate


def _match_failures(overlap: _Overlap, stored_sweeps: Sequence[SweepTrials]) -> SweepTrials | None:
    """The stored sweep that the file's repeats or extends, where one of the two has no successful trial."""
    sweep, failures = overlap.sweep, overlap.new_failures
    if not failures:
        return None

    def is_match(stored: SweepTrials) -> bool:
        if not stored.failed_workers or sweep.measured_at not in (None, stored.measured_at):
            return False
        stored_failures = Counter(stored.failed_workers)
        repeats_it = not len(sweep.values) and failures <= stored_failures
        extends_it = not len(stored.values) and failures >= stored_failures
        if not _is_same_kind(sweep, stored):
            return repeats_it and extends_it
        return repeats_it or (extends_it and not stored.excluded)

    def distance(stored: SweepTrials) -> int:
        return len(stored.values) + abs(len(stored.failed_workers) - failures.total())

    return min(filter(is_match, stored_sweeps), key=distance, default=None)


def _match(sweep: SweepTrials, stored_sweeps: Sequence[SweepTrials]) -> tuple[list[SweepTrials], Bools]:
    """The stored sweeps that this one repeats or extends, and which of its trials are in none of them."""
    trials = _trials(sweep)
    is_new = np.ones(len(trials), dtype=bool)
    matches = []
    for stored in stored_sweeps:
        if sweep.measured_at not in (None, stored.measured_at):
            continue
        is_shared = _shared_with(stored, trials, among=is_new)
        shared_count = int(is_shared.sum())
        if not shared_count:
            continue
        still_new = is_new & ~is_shared
        repeats_it = not still_new.any()
        extends_it = shared_count == len(stored.values) and not stored.excluded
        if repeats_it or extends_it:
            matches.append(stored)
            is_new = still_new
        else:
            _refuse_corrected_copy(sweep, stored, shared_count)
    return matches, is_new


def _trials(sweep: SweepTrials) -> list[_Trial]:
    return list(zip(sweep.workers.tolist(), sweep.values.tolist(), strict=True))


def _shared_with(stored: SweepTrials, trials: Sequence[_Trial], among: Bools) -> Bools:
    """Which of the trials the stored sweep has too. Each stored trial stands for only one of them."""
    unpaired = Counter(_trials(stored))
    is_shared = np.zeros(len(trials), dtype=bool)
    for row in np.flatnonzero(among).tolist():
        if unpaired[trials[row]]:
            unpaired[trials[row]] -= 1
            is_shared[row] = True
    return is_shared


def _refuse_corrected_copy(sweep: SweepTrials, stored: SweepTrials, shared_count: int) -> None:
    """Unless the user has taken one of the two ways out that the message names."""
    is_copy = shared_count >= max(_COPY_LEAST_TRIALS, _COPY_SHARE * len(stored.values))
    if is_copy and not stored.excluded and not sweep.label:
        raise InputError(
            f"The file has {shared_count} of the {len(stored.values)} trials of sweep {stored.id}, which would count "
            f"twice. If it corrects that sweep, run `scalewatch exclude --sweep {stored.id}` first. If it is "
            "another sweep, name it in a column `sweep`."
        )


def _new_trials(overlap: _Overlap) -> SweepTrials:
    sweep, chosen = overlap.sweep, overlap.is_new
    return dataclasses.replace(
        sweep,
        workers=sweep.workers[chosen],
        values=sweep.values[chosen],
        rounds=sweep.rounds[chosen],
        extras={name: column[chosen] for name, column in sweep.extras.items()},
        failed_workers=tuple(overlap.new_failures.elements()),
    )
