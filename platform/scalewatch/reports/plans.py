"""What a sweep would measure and cost, in words."""

from collections.abc import Iterator
from datetime import timedelta

from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.measured.sweep import NightPlan, Plan, Progress, QuickPlan
from scalewatch.domain.words import counted, duration, estimate_text, listed, money_text, room_text, share_text
from scalewatch.reports.report import Part, Report, TextTable
from scalewatch.reports.status import moment_text

# A plan names every count that anyone would type, but not a generated list of thousands.
_MOST_COUNTS = 50
_SECONDS_PER_DAY = 86_400


def plan_lines(plan: Plan) -> Iterator[str]:
    at_size = "" if plan.size is None else f", size {plan.size:,}"
    yield f"{plan.service} / {plan.experiment}, version {plan.version}: {plan.mode} scaling{at_size}"
    rounds = f"{counted(plan.warmup, 'warm-up')}, then {counted(plan.repeats, 'round')}"
    yield f"  {rounds} at N = {listed(plan.workers, _MOST_COUNTS)}: {counted(plan.trials, 'trial')}"
    if plan.like is None:
        yield "  Time and cost are not determined until the experiment has been measured once."
        return
    spending = _spending_text(plan.seconds, plan.worker_hours)
    if plan.cost:
        spending += f", costing {money_text(plan.cost, plan.currency, 2)}"
    yield f"  From sweep {plan.like}: {spending}."
    if plan.quick:
        yield f"  {_quick_text(plan.quick)}"


def _quick_text(quick: QuickPlan) -> str:
    saving = f", which saves {share_text(1 - quick.share)}" if quick.share else ""
    return (
        f"A quick night without a change has {counted(quick.trials, 'trial')} at N = {listed(quick.workers)}: "
        f"{estimate_text(quick.worker_hours, 2)} worker-hours{saving}. "
        f"A full sweep comes at least every {counted(quick.full_every / _SECONDS_PER_DAY, 'day')}."
    )


def night_report(night: NightPlan) -> Report:
    answer, *sentences = _total_sentences(night)
    parts: list[Part] = [*night.faults, answer, *filter(None, [" ".join(sentences)])]
    return Report("", "", [*parts, _night_table(night)] if night.experiments else parts)


def _night_table(night: NightPlan) -> TextTable:
    plans = [experiment.plan for experiment in night.experiments]
    columns = {
        "experiment": [f"{plan.service} / {plan.experiment}" for plan in plans],
        "next time (UTC)": [moment_text(experiment.next_due) for experiment in night.experiments],
        "runs": [str(experiment.runs) for experiment in night.experiments],
        "time each": [estimate_text(plan.seconds, written=duration) for plan in plans],
        "worker-hours each": [estimate_text(plan.worker_hours, 2) for plan in plans],
    }
    if any(plan.quick for plan in plans):
        columns["on a quick night"] = [
            estimate_text(plan.quick.worker_hours, 2) if plan.quick else "" for plan in plans
        ]
    return TextTable.from_columns(columns)


def _total_sentences(night: NightPlan) -> Iterator[str]:
    if not night.seconds:
        yield "Nothing that is due in the next 24 hours has been measured before, so its cost is not determined."
        return
    yield f"The next 24 hours take {_spending_text(night.seconds, night.worker_hours)}."
    yield "That is if every slot measures."
    for currency, cost in night.costs.items():
        yield f"It costs {money_text(cost, currency, 2)}."
    quick, full = (hours.value if hours else None for hours in (night.quick_worker_hours, night.worker_hours))
    if quick and full:
        hours = estimate_text(night.quick_worker_hours, 2)
        saving = share_text(1 - quick / full)
        yield f"Quick nights that show no change take {hours} worker-hours instead, which saves {saving}."
    yield f"Task rows add about {room_text(night.disk_bytes or 0)}."
    if night.not_determined:
        yield f"This leaves out {counted(night.not_determined, 'experiment')} never measured."
    if night.unpriced:
        yield f"{counted(night.unpriced, 'experiment')} had no production.cost_per_worker_hour."


def _spending_text(seconds: Estimate | None, worker_hours: Estimate | None) -> str:
    return f"{estimate_text(seconds, written=duration)}, and {estimate_text(worker_hours, 2)} worker-hours"


def progress_text(progress: Progress) -> str:
    if not progress.total:
        return progress.step
    return f"[{progress.done + 1}/{progress.total}] {progress.step}; {time_left_text(progress.seconds_left)}"


def time_left_text(seconds: float | None) -> str:
    return "time left not yet known" if seconds is None else f"about {timedelta(seconds=round(seconds))} left"
