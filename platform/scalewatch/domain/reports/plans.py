"""What a sweep would measure and cost, in words."""

from collections.abc import Iterator

from scalewatch.domain.estimate import Estimate
from scalewatch.domain.sweep import Plan
from scalewatch.domain.words import counted, duration, estimate_text, listed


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
