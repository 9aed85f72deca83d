"""Where each experiment stands."""

from scalewatch.api.results import Results
from scalewatch.domain.measured.scheduling import ExperimentState, ExperimentStatus
from scalewatch.runner.machine import is_dead
from scalewatch.schedule.standing import standing
from scalewatch.store.connection.store import Store
from scalewatch.store.scheduling import leases
from scalewatch.store.scheduling.alerts import undelivered
from scalewatch.store.scheduling.recovery import last_sweeps
from scalewatch.store.scheduling.slots import last_slots, listed_entries


def status(store: Store) -> Results[ExperimentStatus]:
    """Trouble first."""
    with store.reading() as transaction:
        live, now = list(leases.live_leases(transaction, is_dead)), leases.now(transaction)
        slots, alerts, entries = last_slots(transaction, live), undelivered(transaction), listed_entries(transaction)
        sweeps = {(one.series.service, one.series.experiment): one for one in last_sweeps(transaction, live)}
    found = []
    for listed in entries:
        name = listed[0].service or "", listed[0].experiment or ""
        found.append(standing(listed, slots.get(name), sweeps.pop(name, None), alerts[listed[0].name], now))
    found += [standing(None, None, sweep, 0, now) for sweep in sweeps.values()]
    order = list(ExperimentState)
    found.sort(key=lambda one: (not one.trouble, order.index(one.state), one.service or "", one.experiment or ""))
    return Results(found)
