"""Which of a file's trials are stored already.

Trials are compared, and not bytes, so a file that was saved again, has grown or joins earlier files counts once.
"""

import dataclasses
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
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


def unstored(file_sweeps: Iterable[SweepTrials], stored_sweeps: Iterable[SweepTrials]) -> Unstored:
    """Raises InputError where a sweep is nearly, but not quite, a stored one."""
    unmatched: dict[tuple[str, str], list[SweepTrials]] = defaultdict(list)
    for stored in stored_sweeps:
        unmatched[stored.series.id, stored.version.label].append(stored)

    new_sweeps, additions = [], []
    for sweep in file_sweeps:
        candidates = unmatched[sweep.series.id, sweep.version.label]
        matches, is_new = _match(sweep, candidates)
        # A stored sweep stands for only one of the file's.
        for stored in matches:
            candidates.remove(stored)
        if not matches:
            new_sweeps.append(sweep)
        elif is_new.any():
            additions.append(Addition(matches[0].id, _only(sweep, is_new)))
    return Unstored(new_sweeps, additions)


def _match(sweep: SweepTrials, candidates: Sequence[SweepTrials]) -> tuple[list[SweepTrials], Bools]:
    """The stored sweeps that this one repeats or extends, and which of its trials are in none of them."""
    trials = _trials(sweep)
    is_new = np.ones(len(trials), dtype=bool)
    matches = []
    for stored in candidates:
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


def _only(sweep: SweepTrials, chosen: Bools) -> SweepTrials:
    return dataclasses.replace(
        sweep,
        workers=sweep.workers[chosen],
        values=sweep.values[chosen],
        rounds=sweep.rounds[chosen],
        extras={name: column[chosen] for name, column in sweep.extras.items()},
    )
