"""All that fitting finds out about a batch, still as arrays."""

from dataclasses import dataclass

from scalewatch.analysis.fitting.batch import Batch
from scalewatch.analysis.fitting.fitted_law import FittedLaw
from scalewatch.analysis.fitting.means import Means
from scalewatch.analysis.fitting.ratios import Ratios


@dataclass(frozen=True)
class FittedBatch:
    """What the warnings are judged from, and the records are made of."""

    batch: Batch
    means: Means
    ratios: Ratios
    amdahl: FittedLaw
    usl: FittedLaw
