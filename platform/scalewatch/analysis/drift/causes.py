"""Which of the causes that two versions' traces show is quoted with a change or a comparison."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from scalewatch.domain.answers.drift import Change, Comparison, Parameter, ScalingVerdict
from scalewatch.domain.answers.explanation import Cause
from scalewatch.domain.answers.speed import SpeedVerdict


@dataclass(frozen=True, kw_only=True)
class CauseQuestion:
    """A difference between two versions that their traces should account for."""

    old_sweeps: tuple[int, ...]
    """The ids of the sweeps before."""
    new_sweeps: tuple[int, ...]
    worse: bool
    """Whether the new version is the worse."""
    of_speed: bool
    """Whether it is a difference of speed, and not of scaling."""

    def telling_count(self, counts: Collection[int]) -> int:
        """Speed shows best with the fewest workers, and scaling with the most."""
        return min(counts) if self.of_speed else max(counts)

    def top_cause(self, largest_first: Iterable[Cause]) -> Cause | None:
        """The largest of those that point the same way as the difference."""
        return next((cause for cause in largest_first if (cause.seconds > 0) == self.worse), None)


def question_about_change(change: Change) -> CauseQuestion | None:
    """None where the code was not the cause."""
    if not change.by_code or change.since == change.version:
        return None
    of_speed = change.parameter == Parameter.SPEED
    return CauseQuestion(
        old_sweeps=change.sweeps_before, new_sweeps=change.sweeps_after, worse=change.worse, of_speed=of_speed
    )


def question_about_comparison(comparison: Comparison) -> CauseQuestion | None:
    """A change of scaling comes first. One of speed is asked about only where scaling is known to be the same."""
    old, new, scaling, speed = comparison.old, comparison.new, comparison.scaling, comparison.speed
    if not old or old == new or not {old, new} <= comparison.fits.keys():
        return None
    old_sweeps, new_sweeps = comparison.fits[old].sweeps, comparison.fits[new].sweeps
    if scaling in (ScalingVerdict.WORSE, ScalingVerdict.BETTER):
        return CauseQuestion(
            old_sweeps=old_sweeps, new_sweeps=new_sweeps, worse=scaling == ScalingVerdict.WORSE, of_speed=False
        )
    if scaling == ScalingVerdict.SAME and speed in (SpeedVerdict.SLOWER, SpeedVerdict.FASTER):
        return CauseQuestion(
            old_sweeps=old_sweeps, new_sweeps=new_sweeps, worse=speed == SpeedVerdict.SLOWER, of_speed=True
        )
    return None
