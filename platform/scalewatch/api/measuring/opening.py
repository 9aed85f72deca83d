"""Opening a run's sweeps: new ones, or interrupted ones where they left off."""

import dataclasses
import time
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime

from scalewatch.analysis.drift.quick_nights import quick_check
from scalewatch.analysis.planning.quick import QuickCheck
from scalewatch.analysis.planning.trial_order import SweepPlanner
from scalewatch.api.answers.history import history_of
from scalewatch.api.answers.settle import settle_fits
from scalewatch.api.measuring.lease import RENEW_SECONDS, HeldLease
from scalewatch.api.measuring.rounds import Measurer, OpenSweep
from scalewatch.domain.config.experiment import Experiment
from scalewatch.domain.errors import RunError
from scalewatch.domain.measured.sweep import Sweep, SweepStatus
from scalewatch.domain.measured.trial import Trial, TrialKind, TrialStatus
from scalewatch.domain.words import counted
from scalewatch.runner.machine import is_dead
from scalewatch.store.connection.store import Transaction
from scalewatch.store.measurements.sweeps import SweepKey, add_sweeps
from scalewatch.store.measurements.trials import trials_of
from scalewatch.store.scheduling import leases
from scalewatch.store.scheduling.recovery import ResumableSweep, hold_sweep, latest_sweeps, rounds_if_same

# Several looks between two renewals, so that a holder that lives is soon seen.
_LOOK_SECONDS = RENEW_SECONDS / 5


def resumable(
    lease: HeldLease, experiment: Experiment, labels: Sequence[str], note: Callable[[str], None]
) -> list[ResumableSweep]:
    """The versions' latest sweeps, or none where none was interrupted. Waits out a holder that may be dead."""
    first_expiries: dict[str, datetime] = {}

    def latest_unless_running(transaction: Transaction) -> list[ResumableSweep] | None:
        live_leases = leases.reap(transaction, is_dead)
        latest = latest_sweeps(transaction, experiment, labels)
        running = [sweep for sweep in latest if sweep.status == SweepStatus.RUNNING and sweep.lease in live_leases]
        for sweep in running:
            holder = live_leases[sweep.lease or ""]
            if not first_expiries:
                note(f"Waiting up to {leases.LEASE_SECONDS} s to see whether sweep {sweep.key.id} still runs")
            was_renewed = first_expiries.setdefault(holder.id, holder.expires_at) != holder.expires_at
            if was_renewed:
                raise RunError(f"Sweep {sweep.key.id} still runs in another process, so it needs no resuming.")
        return None if running else latest

    while (latest := lease.write(latest_unless_running)) is None:
        time.sleep(_LOOK_SECONDS)
    return latest if any(sweep.status == SweepStatus.INTERRUPTED for sweep in latest) else []


def open_sweeps(
    lease: HeldLease,
    sweeps: Sequence[Sweep],
    runners: Mapping[str, Measurer],
    earlier: Sequence[ResumableSweep],
    note: Callable[[str], None],
    quick: bool = False,
) -> list[OpenSweep]:
    """`earlier` is what `resumable` gave. A sweep that the interrupted run had completed is left out."""

    def open_sweep(transaction: Transaction, sweep: Sweep) -> OpenSweep | None:
        label = sweep.version.label
        predecessor = _predecessor(sweep, earlier)
        rounds = _rounds_to_continue(transaction, predecessor, sweep) if predecessor else None
        if predecessor and rounds:
            if predecessor.status == SweepStatus.COMPLETE:
                return None
            key = predecessor.key
            done = trials_of(transaction, key.id)
            sweep = dataclasses.replace(sweep, rounds=tuple(map(tuple, rounds)))
            note(f"Resuming sweep {key.id}, which has {counted(len(done), 'trial')}")
        else:
            if earlier:
                note(f"Starting a new sweep of {label}: no interrupted one has this experiment, code and environment")
            (key,) = add_sweeps(transaction, [sweep], SweepStatus.RUNNING)
            done = []
        hold_sweep(transaction, key.id, lease.id, lease.slot)
        check = _quick_check(transaction, sweep, key) if quick else None
        if check:
            note("A quick night: the other counts follow only if the smallest and the largest show a change")
        return _with_trials(sweep, key, runners[label], done, check)

    def open_all(transaction: Transaction) -> list[OpenSweep]:
        opened = [open_sweep(transaction, sweep) for sweep in sweeps]
        # A new sweep can replace a candidate's last one, or promote its label.
        settle_fits(transaction, sweeps[0].series.service)
        return [sweep for sweep in opened if sweep is not None]

    return lease.write(open_all)


def _predecessor(sweep: Sweep, earlier: Sequence[ResumableSweep]) -> ResumableSweep | None:
    """The interrupted run's sweep of the same version in the same series."""
    for stored in earlier:
        if stored.key.fit.series == sweep.series.id and stored.version == sweep.version.label:
            return stored
    return None


def _rounds_to_continue(transaction: Transaction, predecessor: ResumableSweep, sweep: Sweep) -> list[list[int]] | None:
    """None where it measured something else, or another process has taken it up or followed it meanwhile."""
    assert sweep.experiment is not None
    latest = latest_sweeps(transaction, sweep.experiment, [sweep.version.label])
    status_by_key = {stored.key: stored.status for stored in latest}
    if status_by_key.get(predecessor.key) not in (SweepStatus.INTERRUPTED, SweepStatus.COMPLETE):
        return None
    return rounds_if_same(transaction, predecessor.key.id, sweep)


def _quick_check(transaction: Transaction, sweep: Sweep, key: SweepKey) -> QuickCheck | None:
    assert sweep.experiment is not None
    experiments = history_of(transaction, sweep.series.service).experiments
    (history,) = (each.series[sweep.series] for each in experiments if sweep.series in each.series)
    earlier = [other for other in history.sweeps_up_to(sweep.version.label) if other.id != key.id]
    return quick_check(sweep.experiment, earlier, sweep.started_at)


def _with_trials(
    sweep: Sweep, key: SweepKey, runner: Measurer, done: Sequence[Trial], quick: QuickCheck | None
) -> OpenSweep:
    assert sweep.experiment is not None
    planner = SweepPlanner(sweep.experiment, sweep.rounds or (), done, quick, sweep.goal)
    failures = [trial for trial in done if trial.status == TrialStatus.FAILED and trial.planned.kind == TrialKind.TIMED]
    return OpenSweep(sweep=sweep, key=key, runner=runner, planner=planner, failures=failures)
