"""Whether the one host that all workers shared has the CPUs for a forecast."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from scalewatch.analysis.fitting.conditions import SATURATED_CPU_SHARE
from scalewatch.analysis.sizing.basis import Basis
from scalewatch.domain.answers.sizing import ClusterFacts
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.domain.words import figure


def least_log_time(shares: Mapping[float, float], swept: Basis) -> float:
    """The same work in less time takes that much more of the CPUs. No curve bends before they run out.

    `shares` are `ClusterFacts.host_shares`.
    """
    share = shares.get(float(swept.workers[-1]))
    if not share or share <= 0:
        return -np.inf
    return float(swept.log_time[-1] + np.log(min(share / SATURATED_CPU_SHARE, 1)))


def with_host_limit(basis: Basis, least: float) -> Basis:
    return replace(basis, least_log_time=least)


def check_host(facts: ClusterFacts, basis: Basis, least: float, counts: Sequence[float]) -> Iterator[CodedWarning]:
    """For the first of the counts that the host would hold back."""
    beyond = np.array(sorted(count for count in counts if count > basis.workers[-1]), dtype=float)
    limited, free = (with_host_limit(basis, limit).at(beyond).value for limit in (least, -np.inf))
    for count, factor in zip(beyond, limited / free, strict=True):
        if factor > 1:
            largest = max(facts.host_shares)
            message = (
                f"All workers shared one host, whose CPUs were {facts.host_shares[largest]:.0%} busy at N = "
                f"{largest:g}. They run out before N = {count:g}. With enough cores, that count would be "
                f"{figure(factor)} times as fast."
            )
            scope = "stops at that host's limit" if facts.host_shares_are_own else "assumes enough cores"
            remedy = f"The forecast {scope}. Add cores or hosts along with the workers, and measure there."
            yield CodedWarning(WarningCode.HOST_LIMIT, message, remedy)
            return
