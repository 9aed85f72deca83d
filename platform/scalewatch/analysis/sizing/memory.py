"""Whether a count of workers would hold the data."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from scipy import optimize

from scalewatch.domain.answers.sizing import MemoryFootprint
from scalewatch.domain.measured.measurements import Floats
from scalewatch.domain.measured.series import Series
from scalewatch.domain.warning import CodedWarning, WarningCode

# Dask starts to spill to disk at this share of a worker's memory.
_SPILLS_AT = 0.7

_GIGABYTE = 1e9


class _Term(NamedTuple):
    """Something that a worker's peak memory may be proportional to."""

    measured: Floats
    """Its value for each footprint."""
    asked: float
    """Its value for the run that is asked about."""


def check_memory(
    footprints: Sequence[MemoryFootprint], *, limit_bytes: int | None, workers: int, series: Series, factor: float
) -> Iterator[CodedWarning]:
    """For `factor` times the series' size, on workers that have `limit_bytes` each."""
    if not footprints:
        return
    sizes = [footprint.size / series.size if footprint.size and series.size else 1.0 for footprint in footprints]
    size = _Term(np.array(sizes), factor)
    if series.mode == "weak":
        data_per_worker = size
    else:
        counts = np.array([footprint.workers for footprint in footprints])
        data_per_worker = _Term(size.measured / counts, factor / workers)

    spilled = np.array([footprint.spilled for footprint in footprints])
    if (spilled & (data_per_worker.measured <= data_per_worker.asked)).any():
        message = f"Workers with no more data each than at N = {workers} spilled to disk when measured."
        yield CodedWarning(WarningCode.MEMORY, message, "Use more workers, or more memory for each.")
        return

    terms = [data_per_worker]
    if np.ptp(data_per_worker.measured):
        # A worker's own needs. With a single amount of data measured, all of the peak may be data.
        terms.append(_Term(np.ones(len(footprints)), 1.0))
    if np.ptp(size.measured) and series.mode != "weak":
        # Chunks may grow with the size, however many workers share them.
        terms.append(size)
    needed_bytes = _forecast_peak(footprints, terms)
    if limit_bytes and needed_bytes > _SPILLS_AT * limit_bytes:
        message = (
            f"At N = {workers} a worker would need about {needed_bytes / _GIGABYTE:.3g} GB of its "
            f"{limit_bytes / _GIGABYTE:.3g} GB, and Dask spills to disk from {_SPILLS_AT:.0%}. "
            "The forecast does not include that."
        )
        remedy = "Use more workers, or give the real workers' memory with --memory."
        yield CodedWarning(WarningCode.MEMORY, message, remedy)


def _forecast_peak(footprints: Sequence[MemoryFootprint], terms: Sequence[_Term]) -> float:
    """In bytes. The measured peaks are fitted as a sum of the terms, none of them negative."""
    design = np.array([term.measured for term in terms]).T
    bytes_per_term, _ = optimize.nnls(design, np.array([footprint.peak_bytes for footprint in footprints]))
    return float(bytes_per_term @ [term.asked for term in terms])
