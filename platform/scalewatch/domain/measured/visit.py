"""What a bisection measures."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Visit:
    """A few trials of one commit, on a cluster that was started for them."""

    uid: str
    commit: str
    """Its hash."""
    environment: str | None = None
    """None where no cluster was started."""
    pairs: tuple[tuple[float, float], ...] = ()
    """The time at the smallest count and that at the largest, one measured after the other. Of a throughput, 1 / it."""
    trials: int = 0
    """How many were timed, with those that failed or have no partner."""
    timed_out: bool = False
    """Whether the workload passed its timeout."""
    error: str | None = None
    """Why it ended early."""
    confirms: bool | None = None
    """Where the commit was measured against its parent: whether it scaled worse."""

    @property
    def ran(self) -> bool:
        """Whether it says how the commit scales."""
        return bool(self.pairs) or self.timed_out
