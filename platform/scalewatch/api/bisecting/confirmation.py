"""Measuring a commit against its parent: an ordinary run of two candidates, and their comparison."""

import uuid
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from scalewatch.analysis.drift.comparison import Rules
from scalewatch.api.answers.compare import compare
from scalewatch.api.bisecting.budget import Budget
from scalewatch.api.bisecting.visit import with_trials
from scalewatch.api.measuring.lease import HeldLease
from scalewatch.api.measuring.request import RunRequest
from scalewatch.api.measuring.run import run, series_of
from scalewatch.domain.answers.drift import Comparison, ScalingVerdict
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.config.experiment import Experiment, ExperimentFile
from scalewatch.domain.errors import InputError, LeaseLostError, RunError
from scalewatch.domain.measured.commits import short_hash
from scalewatch.domain.measured.sweep import Progress
from scalewatch.domain.measured.visit import Visit
from scalewatch.store.connection.store import Store
from scalewatch.store.measurements.names import continued
from scalewatch.store.measurements.trials import trials_of


@dataclass(frozen=True)
class Suspect:
    """A commit and its parent, by their hashes."""

    parent: str
    commit: str
    environment: str
    """In which they are measured."""
    tolerance: float
    """The share of the speedup whose loss is let pass."""


def confirm(
    lease: HeldLease,
    file: ExperimentFile,
    suspect: Suspect,
    repeats: int,
    budget: Budget,
    report: Callable[[Progress], None],
) -> list[Visit]:
    """Gives a visit of the parent, and one of the commit with the verdict. `file` has the two counts."""
    experiment, left = file.experiment, budget.left()
    request = RunRequest(
        file.path,
        refs=[suspect.parent, suspect.commit],
        candidate=True,
        workers=experiment.workers,
        repeats=repeats,
        other_keys={"precision": None, "budget": left and left / 2},
    )
    fits: Sequence[VersionFit]
    try:
        fits = run(lease.store, request, report, lease)
    except LeaseLostError:
        raise
    except RunError as error:
        # Both have run before, so this was chance. The trials that are left still count.
        report(Progress.note(str(error)))
        fits = error.fits
    visits = []
    for commit in (suspect.parent, suspect.commit):
        sweeps = [sweep for fit in fits if fit.version == short_hash(commit) for sweep in fit.sweeps]
        with lease.store.reading() as transaction:
            trials = [trial for sweep in sweeps for trial in trials_of(transaction, sweep)]
        for trial in trials:
            budget.charge(trial)
        visit = Visit(uid=uuid.uuid4().hex, commit=commit, environment=suspect.environment)
        visits.append(with_trials(visit, trials, experiment))
    comparison = stored_comparison(lease.store, experiment, suspect) if all(visit.pairs for visit in visits) else None
    is_worse = comparison is not None and comparison.scaling == ScalingVerdict.WORSE
    return [visits[0], replace(visits[1], confirms=is_worse)]


def stored_comparison(store: Store, experiment: Experiment, suspect: Suspect) -> Comparison | None:
    """None where either has no sweep that counts."""
    series = series_of(experiment, suspect.environment)
    with store.reading() as transaction:
        selection = Selection(series.service, series=continued(transaction, series.service, [series])[series].id)
    old, new = short_hash(suspect.parent), short_hash(suspect.commit)
    with suppress(InputError):
        return next(iter(compare(store, selection, old, new, None, Rules(suspect.tolerance, gate_speed=False))), None)
    return None
