"""Which commit made scaling worse."""

from dataclasses import dataclass, field

from scalewatch.domain.answers.drift import Comparison
from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.answers.explanation import Cause
from scalewatch.domain.json_values import PRIVATE
from scalewatch.domain.measured.commits import Commit
from scalewatch.domain.text_enum import TextEnum
from scalewatch.domain.viewable import Viewable


class Outcome(TextEnum):
    """How a bisection ended. Only the first names a commit."""

    FOUND = "found"
    NO_DIFFERENCE = "no-difference"
    """The bad end could not be shown to scale worse than the good one."""
    GRADUAL = "gradual"
    """The loss builds up over several commits."""
    BROKEN = "broken"
    """The commits that would decide do not run."""
    BUDGET = "budget"
    NOISY = "noisy"
    """The trials disagree too much."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Bisection(Viewable):
    """The search between two commits. Commits are given by their full hashes."""

    service: str
    experiment: str
    good: str
    bad: str
    outcome: Outcome
    commit: str | None
    """The first that made scaling worse; None where undecided."""
    suspects: tuple[str, ...]
    """Oldest first: the commit alone, or all that may be it, or those over which the loss builds up."""
    subject: str | None
    """The commit's, as are `author` and `changed_files`."""
    author: str | None
    changed_files: tuple[str, ...]
    workers: tuple[int, int]
    """The two counts that were measured."""
    speedup_change: Estimate
    """From the good end to the bad one, as a share; below 0 is worse."""
    trials: int
    """How many were timed, with those of the runs that this one resumed."""
    skipped: tuple[str, ...]
    """The commits that were tried and do not run."""
    timed_out: tuple[str, ...]
    """The commits that count as slow because they passed the timeout."""
    comparison: Comparison | None
    """Of the commit against its parent; None where undecided, or where the commit timed out."""
    cause: Cause | None
    """The comparison's."""
    commits: tuple[Commit, ...] = field(metadata=PRIVATE, repr=False)
    """All from the good end to the bad one."""
    ends_as_given: tuple[str, str] = field(metadata=PRIVATE, repr=False)
    """The user's names for those two."""
    loss_goes_on: bool = field(metadata=PRIVATE, repr=False)
    """Whether a later commit seems to add to the loss."""
