"""Where each experiment stands."""

from dataclasses import replace

from scalewatch.api.results import Results
from scalewatch.domain.measured.scheduling import ExperimentState, ExperimentStatus, LastSweep, SlotStatus
from scalewatch.runner.machine import is_dead
from scalewatch.schedule.standing import as_muted, scheduled_standing, unscheduled_standing
from scalewatch.store.connection.store import Store
from scalewatch.store.scheduling import leases
from scalewatch.store.scheduling.alerts import undelivered
from scalewatch.store.scheduling.files import stored_scheduled_files
from scalewatch.store.scheduling.recovery import last_sweeps, muted_experiments
from scalewatch.store.scheduling.slots import ExperimentName, excused_slots, last_slots


def status(store: Store) -> Results[ExperimentStatus]:
    """Trouble first."""
    with store.reading() as transaction:
        live_leases = list(leases.live_leases(transaction, is_dead))
        now = leases.now(transaction)
        slots = last_slots(transaction, live_leases)
        failed = {name: slot for name, slot in slots.items() if slot.status == SlotStatus.FAILED}
        excused = excused_slots(transaction) if failed else set()
        slots |= {
            name: replace(slot, status=SlotStatus.COMPLETE) for name, slot in failed.items() if slot.id in excused
        }
        undelivered_alerts = undelivered(transaction)
        muted = muted_experiments(transaction)
        scheduled_files = stored_scheduled_files(transaction)
        sweeps: dict[ExperimentName, LastSweep] = {
            (sweep.series.service, sweep.series.experiment): sweep for sweep in last_sweeps(transaction, live_leases)
        }
    standings = []
    for scheduled_file, listed_at in scheduled_files:
        standing = scheduled_standing(
            scheduled_file,
            listed_at=listed_at,
            slot=slots.get(scheduled_file.name),
            sweep=sweeps.pop(scheduled_file.name, None),
            undelivered_alerts=undelivered_alerts[scheduled_file.name],
            now=now,
        )
        standings.append(standing)
    standings += [unscheduled_standing(sweep) for sweep in sweeps.values()]
    standings = [as_muted(standing, muted.get((standing.service, standing.experiment))) for standing in standings]
    return Results(sorted(standings, key=_worst_first))


def _worst_first(standing: ExperimentStatus) -> tuple[bool, int, str, str]:
    rank = list(ExperimentState).index(standing.state)
    return not standing.trouble, rank, standing.service or "", standing.experiment or ""
