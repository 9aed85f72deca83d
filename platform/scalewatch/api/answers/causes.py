"""What two stored versions' traces say about the difference between them."""

from collections.abc import Callable, Collection

from scalewatch.analysis.drift.causes import CauseQuestion
from scalewatch.analysis.trace.causes import causes
from scalewatch.domain.answers.explanation import Cause
from scalewatch.store.connection.store import Transaction
from scalewatch.store.measurements.pruning import kept_accounts
from scalewatch.store.measurements.traced_trials import traced_trial, typical_trials


def causes_between(
    transaction: Transaction,
    old_sweeps: Collection[int],
    new_sweeps: Collection[int],
    choose_count: Callable[[Collection[int]], int] = max,
) -> tuple[Cause, ...]:
    """Largest first, at one of the counts at which both have a trace."""
    kept = kept_accounts(transaction, [*old_sweeps, *new_sweeps])
    accounted_for = {account.trial for account in kept}
    old_trials = typical_trials(transaction, old_sweeps, accounted_for)
    new_trials = typical_trials(transaction, new_sweeps, accounted_for)
    shared_counts = old_trials.keys() & new_trials.keys()
    if not shared_counts:
        return ()
    count = choose_count(shared_counts)
    return causes(traced_trial(transaction, old_trials[count]), traced_trial(transaction, new_trials[count]), kept)


def top_cause(transaction: Transaction, question: CauseQuestion | None) -> Cause | None:
    if question is None:
        return None
    found = causes_between(transaction, question.old_sweeps, question.new_sweeps, question.telling_count)
    return question.top_cause(found)
