"""What two stored versions' traces say about the difference between them."""

from collections.abc import Callable, Collection

from scalewatch.analysis.drift.causes import CauseQuestion
from scalewatch.analysis.trace.causes import causes
from scalewatch.domain.answers.explanation import Cause
from scalewatch.domain.measured.series import Series
from scalewatch.store.connection.store import Transaction
from scalewatch.store.measurements.traced_trials import traced_trial, typical_trials


def causes_between(
    transaction: Transaction, series: Series, old: str, new: str, choose_count: Callable[[Collection[int]], int] = max
) -> tuple[Cause, ...]:
    """Largest first, at one of the counts at which both have a trace."""
    old_trials = typical_trials(transaction, series.id, old)
    new_trials = typical_trials(transaction, series.id, new)
    shared_counts = old_trials.keys() & new_trials.keys()
    if not shared_counts:
        return ()
    count = choose_count(shared_counts)
    return causes(traced_trial(transaction, old_trials[count]), traced_trial(transaction, new_trials[count]))


def top_cause(transaction: Transaction, series: Series, question: CauseQuestion | None) -> Cause | None:
    if question is None:
        return None
    return question.top_cause(causes_between(transaction, series, question.old, question.new, question.telling_count))
