"""Whether the one host that all workers shared has the CPUs for a forecast."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from scalewatch.analysis.fitting.conditions import SATURATED_CPU_SHARE
from scalewatch.analysis.sizing.basis import Basis
from scalewatch.domain.warning import CodedWarning, WarningCode


def check_host(shares: Mapping[float, float], basis: Basis, counts: Sequence[float]) -> Iterator[CodedWarning]:
    """The same work in less time takes that much more of the CPUs. No curve bends before they run out.

    `shares` are `ClusterFacts.host_shares`. The warning is for the first of the counts that passes the host.
    """
    largest = float(basis.workers[-1])
    share = shares.get(largest)
    if not share or share >= SATURATED_CPU_SHARE:
        return
    beyond = sorted(count for count in counts if count > largest)
    time_at_largest, *times_beyond = basis.at(np.array([largest, *beyond])).value
    for count, time in zip(beyond, times_beyond, strict=True):
        needed = share * time_at_largest / time
        if needed >= SATURATED_CPU_SHARE:
            message = (
                f"All workers shared one host, and kept its CPUs {share:.0%} busy at N = {largest:g}. The forecast "
                f"for N = {count:g} would take about {needed:.0%} of them, so that host will be slower than forecast."
            )
            remedy = "Add cores or hosts with the workers, and measure there."
            yield CodedWarning(WarningCode.HOST_LIMIT, message, remedy)
            return
