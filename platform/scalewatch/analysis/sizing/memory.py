"""Whether a count of workers would hold the data."""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy import optimize

from scalewatch.domain.answers.sizing import MemoryFootprint
from scalewatch.domain.warning import CodedWarning, WarningCode

# Dask starts to spill to disk at this share of a worker's memory.
_SPILLS_AT = 0.7


def check_memory(
    footprints: Sequence[MemoryFootprint],
    limit: int | None,
    workers: int,
    reference: float | None,
    factor: float,
    weak: bool,
) -> Iterator[CodedWarning]:
    """For `factor` times the reference size. A worker's peak is fitted as its own needs plus its share of the data."""
    if not footprints:
        return
    grown = np.array([one.size / reference if one.size and reference else 1.0 for one in footprints])
    shares = grown / np.array([1.0 if weak else one.workers for one in footprints])
    share = factor / (1 if weak else workers)
    if any(one.spilled and own <= share for one, own in zip(footprints, shares, strict=True)):
        message = f"Workers with no more data each than at N = {workers} spilled to disk when measured."
        yield CodedWarning(WarningCode.MEMORY, message, "Use more workers, or more memory for each.")
        return
    # With one share measured, all of the peak may be data. With several sizes, chunks may grow too.
    terms = [(shares, share)]
    terms += [(np.ones_like(shares), 1.0)] if np.ptp(shares) else []
    terms += [(grown, factor)] if np.ptp(grown) and not weak else []
    design = np.array([known for known, _ in terms]).T
    parts, _ = optimize.nnls(design, np.array([one.peak_bytes for one in footprints]))
    needed = float(parts @ [asked for _, asked in terms])
    if limit and needed > _SPILLS_AT * limit:
        message = (
            f"At N = {workers} a worker would need about {needed / 1e9:.3g} GB of its {limit / 1e9:.3g} GB, and Dask "
            f"spills to disk from {_SPILLS_AT:.0%}. The forecast does not include that."
        )
        yield CodedWarning(
            WarningCode.MEMORY, message, "Use more workers, or give the real workers' memory with --memory."
        )
