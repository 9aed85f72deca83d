"""Opening a run's sweeps: new ones, or interrupted ones where they left off."""

import dataclasses
import time
from collections.abc import Callable, Mapping, Sequence

from scalewatch.analysis.planning.trial_order import SweepPlanner
from scalewatch.api.measuring.lease import RENEW_SECONDS, HeldLease
from scalewatch.api.measuring.rounds import Measurer, OpenSweep
from scalewatch.domain.config.experiment import Experiment
from scalewatch.domain.errors import RunError
from scalewatch.domain.measured.sweep import Sweep, SweepStatus
from scalewatch.domain.measured.trial import TrialKind
from scalewatch.domain.words import counted
from scalewatch.runner.machine import is_dead
from scalewatch.store.connection.store import Transaction
from scalewatch.store.measurements.sweeps import add_sweeps
from scalewatch.store.measurements.trials import trials_of
from scalewatch.store.scheduling import leases
from scalewatch.store.scheduling.recovery import ResumableSweep, hold_sweep, latest_sweeps, rounds_if_same


def resumable(
    holding: HeldLease, experiment: Experiment, labels: Sequence[str], note: Callable[[str], None]
) -> list[ResumableSweep]:
    """The versions' latest sweeps, or none where none was interrupted. Waits out a holder that may be dead."""
    first: dict[str, object] = {}

    def look(transaction: Transaction) -> list[ResumableSweep] | None:
        live, found = leases.reap(transaction, is_dead), latest_sweeps(transaction, experiment, labels)
        running = [one for one in found if one.status == SweepStatus.RUNNING and one.lease in live]
        for one in running:
            expiry = live[one.lease or ""].expires_at
            if not first:
                note(f"Waiting up to {leases.LEASE_SECONDS} s to see whether sweep {one.key.id} still runs")
            if first.setdefault(one.lease or "", expiry) != expiry:
                raise RunError(f"Sweep {one.key.id} still runs in another process, so it needs no resuming.")
        return None if running else found

    while (found := holding.write(look)) is None:
        time.sleep(RENEW_SECONDS / 5)
    return found if any(one.status == SweepStatus.INTERRUPTED for one in found) else []


def open_sweeps(
    holding: HeldLease,
    sweeps: Sequence[Sweep],
    runners: Mapping[str, Measurer],
    earlier: Sequence[ResumableSweep],
    note: Callable[[str], None],
) -> list[OpenSweep]:
    """A sweep that the interrupted run had completed is left out."""

    def opened(transaction: Transaction, sweep: Sweep) -> OpenSweep | None:
        assert sweep.experiment is not None
        label, rounds = sweep.version.label, None
        now = {one.key: one.status for one in latest_sweeps(transaction, sweep.experiment, [label])} if earlier else {}
        before = next((one for one in earlier if (one.key.fit.series, one.version) == (sweep.series.id, label)), None)
        if before and now.get(before.key) in (SweepStatus.INTERRUPTED, SweepStatus.COMPLETE):
            rounds = rounds_if_same(transaction, before.key.id, sweep)
        if before and rounds and before.status == SweepStatus.COMPLETE:
            return None
        if before and rounds:
            key, done = before.key, trials_of(transaction, before.key.id)
            sweep = dataclasses.replace(sweep, rounds=tuple(map(tuple, rounds)))
            note(f"Resuming sweep {key.id}, which has {counted(len(done), 'trial')}")
        else:
            if earlier:
                note(f"Starting a new sweep of {label}: no interrupted one has this experiment, code and environment")
            (key,), done = add_sweeps(transaction, [sweep], SweepStatus.RUNNING), []
        hold_sweep(transaction, key.id, holding.lease, holding.slot)
        assert sweep.experiment is not None
        failures = [
            trial for trial in done if trial.error and not trial.discarded and trial.planned.kind == TrialKind.TIMED
        ]
        return OpenSweep(sweep, key, runners[label], SweepPlanner(sweep.experiment, sweep.rounds or (), done), failures)

    return holding.write(lambda transaction: [one for sweep in sweeps if (one := opened(transaction, sweep))])
