"""Releases that an answer passes over, which must not go unsaid."""

from collections.abc import Collection, Iterator

from scalewatch.analysis.history.lineage import Lineage
from scalewatch.domain.warning import CodedWarning, WarningCode

# Of a long run of such releases, only the highest are named.
_MOST_NAMED = 3


def passed_over(
    lineage: Lineage, answered: str | None, *, excluded: Collection[str], failed: Collection[str]
) -> Iterator[CodedWarning]:
    """For the releases above the one that is answered for, that have only excluded sweeps or no successful trial."""
    least_rank = lineage.rank(answered) if answered else -1
    higher = [label for label in (*excluded, *failed) if lineage.is_release(label) and lineage.rank(label) > least_rank]
    for label in sorted(higher, key=lineage.rank, reverse=True)[:_MOST_NAMED]:
        yield all_excluded(label) if label in excluded else no_successful_trial(label)


def all_excluded(label: str) -> CodedWarning:
    message = f"Every sweep of release {label} is excluded, so nothing here describes it."
    return CodedWarning(WarningCode.EXCLUDED, message, "Measure it again, or take one back with `scalewatch include`.")


def no_successful_trial(label: str) -> CodedWarning:
    message = f"Version {label} has no successful trial."
    return CodedWarning(
        WarningCode.TRIALS_FAILED,
        message,
        "Mend the failure, and measure it again, or remove it with `scalewatch delete --sweep ID`.",
    )
