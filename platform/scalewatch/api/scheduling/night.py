"""What a folder's experiments would take in a day."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from itertools import takewhile
from pathlib import Path

from scalewatch.api.measuring.plan import estimated
from scalewatch.api.scheduling.claims import listing
from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.answers.inventory import POSTGRESQL_FACTOR, TASK_ROW_BYTES
from scalewatch.domain.config.experiment import Experiment
from scalewatch.domain.measured.scheduling import ScheduledFile
from scalewatch.domain.measured.sweep import NightlyExperiment, NightPlan, Plan
from scalewatch.schedule.due import times_after
from scalewatch.store.connection.store import Store


def night(store: Store, folder: Path) -> NightPlan:
    """Over the next 24 hours, as if every version were new."""
    now = datetime.now(UTC)
    folder_listing = listing(folder.absolute())
    experiments = [
        _nightly(store, listed.scheduled_file, shape, now)
        for listed in folder_listing
        if listed.scheduled_file.cron
        for shape in listed.shapes
    ]
    due = [nightly for nightly in experiments if nightly.runs]
    determined = [nightly for nightly in due if nightly.plan.like is not None]
    priced = [nightly for nightly in determined if nightly.plan.cost]
    return NightPlan(
        experiments=tuple(experiments),
        faults=tuple(listed.scheduled_file.fault for listed in folder_listing if listed.scheduled_file.fault),
        not_determined=len(due) - len(determined),
        unpriced=len(determined) - len(priced),
        seconds=_total(determined, lambda plan: plan.seconds) if determined else None,
        worker_hours=_total(determined, lambda plan: plan.worker_hours) if determined else None,
        costs=_costs_by_currency(priced),
        disk_bytes=_disk_bytes(store, determined) if determined else None,
        quick_worker_hours=_total(determined, _quick_hours) if any(each.plan.quick for each in determined) else None,
    )


def _nightly(store: Store, scheduled_file: ScheduledFile, experiment: Experiment, now: datetime) -> NightlyExperiment:
    end = now + timedelta(days=1)
    times = list(takewhile(lambda time: time <= end, times_after(scheduled_file, now)))
    return NightlyExperiment(
        file=scheduled_file.file,
        next_due=next(times_after(scheduled_file, now), None),
        runs=len(times),
        plan=estimated(store, experiment, experiment.version.label or "next"),
    )


def _total(experiments: Sequence[NightlyExperiment], of_one_run: Callable[[Plan], Estimate | None]) -> Estimate:
    parts = [Estimate(0, 0, 0)]
    for nightly in experiments:
        estimate = of_one_run(nightly.plan)
        assert estimate is not None
        parts.append(estimate.times(nightly.runs))
    return Estimate.total(parts)


def _quick_hours(plan: Plan) -> Estimate | None:
    return (plan.quick or plan).worker_hours


def _costs_by_currency(priced: Sequence[NightlyExperiment]) -> dict[str, Estimate]:
    by_currency = defaultdict(list)
    for nightly in priced:
        by_currency[nightly.plan.currency or ""].append(nightly)
    return {currency: _total(experiments, lambda plan: plan.cost) for currency, experiments in by_currency.items()}


def _disk_bytes(store: Store, experiments: Sequence[NightlyExperiment]) -> int:
    rows = sum(nightly.runs * (nightly.plan.task_rows or 0) for nightly in experiments)
    return round(rows * TASK_ROW_BYTES * (1 if store.address.path else POSTGRESQL_FACTOR))
