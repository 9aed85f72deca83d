"""What the demo found."""

from dataclasses import dataclass

from scalewatch.domain.answers.bisection import Bisection
from scalewatch.domain.answers.drift import Drift
from scalewatch.domain.answers.sizing import Sizing


@dataclass(frozen=True)
class Story:
    drift: Drift
    bisection: Bisection | None
    """None without git."""
    before: Sizing
    """For one deadline: the release before the last, and the last."""
    after: Sizing
