"""What a folder's experiments would take in a day."""

from datetime import UTC, datetime, timedelta
from itertools import takewhile
from pathlib import Path

from scalewatch.api.measuring.plan import estimated
from scalewatch.api.scheduling.claims import listing
from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.measured.sweep import NightlyExperiment, NightPlan
from scalewatch.schedule.due import times_after
from scalewatch.store.connection.store import Store

# With its index, as measured on each back end for keys of about 50 characters.
_TASK_ROW_BYTES = {"sqlite": 120, "postgresql": 230}


def night(store: Store, folder: Path) -> NightPlan:
    """Over the next 24 hours, as if every version were new."""
    now, found, listed = datetime.now(UTC), [], listing(folder.absolute())
    for one in listed:
        if one.experiment and one.entry.cron:
            times = list(takewhile(lambda time: time <= now + timedelta(days=1), times_after(one.entry, now)))
            plan = estimated(store, one.experiment, one.experiment.version.label or "next")
            found.append(NightlyExperiment(one.entry.file, next(times_after(one.entry, now), None), len(times), plan))
    known = [one for one in found if one.runs and one.plan.like is not None]

    def total(name: str, among: list[NightlyExperiment]) -> Estimate:
        parts = [getattr(one.plan, name).times(one.runs) for one in among]
        return Estimate.total([Estimate(0, 0, 0), *parts])

    priced = [one for one in known if one.plan.cost]
    currencies = {one.plan.currency or "" for one in priced}
    rows = sum(one.runs * (one.plan.task_rows or 0) for one in known)
    return NightPlan(
        experiments=tuple(found),
        faults=tuple(one.entry.fault for one in listed if one.entry.fault),
        not_determined=sum(bool(one.runs) for one in found) - len(known),
        unpriced=len(known) - len(priced),
        seconds=total("seconds", known) if known else None,
        worker_hours=total("worker_hours", known) if known else None,
        costs={
            name: total("cost", [one for one in priced if (one.plan.currency or "") == name]) for name in currencies
        },
        disk_bytes=rows * _TASK_ROW_BYTES["sqlite" if store.address.path else "postgresql"] if known else None,
    )
