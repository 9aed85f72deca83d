"""Whether the one host that all workers shared has the CPUs for a forecast."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from scalewatch.analysis.fitting.conditions import SATURATED_CPU_SHARE
from scalewatch.analysis.sizing.basis import Basis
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


def without_host_limit(basis: Basis) -> Basis:
    return replace(basis, least_log_time=-np.inf)


def check_host(shares: Mapping[float, float], basis: Basis, counts: Sequence[float]) -> Iterator[CodedWarning]:
    """For the first of the counts whose forecast the host holds back."""
    beyond = np.array(sorted(count for count in counts if count > basis.workers[-1]), dtype=float)
    limited, free = basis.at(beyond).value, without_host_limit(basis).at(beyond).value
    for count, factor in zip(beyond, limited / free, strict=True):
        if factor > 1:
            largest = max(shares)
            message = (
                f"All workers shared one host, and kept its CPUs {shares[largest]:.0%} busy at N = {largest:g}. They "
                f"run out before N = {count:g}, which with more cores would be {figure(factor)} times as fast."
            )
            remedy = "The forecast is for that host. Add cores or hosts with the workers, and measure there."
            yield CodedWarning(WarningCode.HOST_LIMIT, message, remedy)
            return
