"""What a sweep would measure and cost, in words."""

from collections.abc import Iterator

from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.measured.sweep import NightPlan, Plan
from scalewatch.domain.words import counted, duration, estimate_text, figure, listed
from scalewatch.reports.report import Report, TextTable
from scalewatch.reports.status import moment_text


def plan_lines(plan: Plan) -> Iterator[str]:
    at_size = "" if plan.size is None else f", size {plan.size:,}"
    yield f"{plan.service} / {plan.experiment}, version {plan.version}: {plan.mode} scaling{at_size}"
    rounds = f"{counted(plan.warmup, 'warm-up')}, then {counted(plan.repeats, 'round')}"
    yield f"  {rounds} at N = {listed(plan.workers, 50)}: {counted(plan.trials, 'trial')}"
    if plan.like is None:
        yield "  Time and cost are not determined until the experiment has been measured once."
    else:
        yield f"  From sweep {plan.like}: {spending(plan.seconds, plan.worker_hours, plan.cost, plan.currency)}."


def spending(seconds: Estimate | None, hours: Estimate | None, cost: Estimate | None, currency: str | None) -> str:
    price = f", costing {estimate_text(cost, 2)} {currency or ''}".rstrip() if cost else ""
    return f"{estimate_text(seconds, written=duration)}, and {estimate_text(hours, 2)} worker-hours{price}"


def night_report(night: NightPlan) -> Report:
    rows = [
        [
            f"{one.plan.service} / {one.plan.experiment}",
            moment_text(one.next_due),
            str(one.runs),
            estimate_text(one.plan.seconds, written=duration),
            estimate_text(one.plan.worker_hours, 2),
        ]
        for one in night.experiments
    ]
    table = TextTable(["experiment", "next time (UTC)", "runs", "time each", "worker-hours each"], rows)
    lines = ["Nothing that is due then has been measured before."]
    if night.seconds:
        lines = [f"In all {spending(night.seconds, night.worker_hours, None, None)}."]
        lines += [f"That costs {estimate_text(cost, 2)} {name}".strip() + "." for name, cost in night.costs.items()]
        lines.append(f"Task rows add about {figure((night.disk_bytes or 0) / 1e6, 2)} MB.")
        if night.not_determined:
            lines.append(f"This leaves out {counted(night.not_determined, 'experiment')} never measured.")
        if night.unpriced:
            lines.append(f"{counted(night.unpriced, 'experiment')} had no production.cost_per_worker_hour.")
    return Report("The next 24 hours", "", [table, " ".join(lines), *night.faults])
