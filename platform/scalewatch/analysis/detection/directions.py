"""The directions in which a history may be said to have changed, so that no change contradicts its estimates."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from scalewatch.domain.measured.measurements import Floats, Ints


@dataclass(frozen=True)
class ShownEstimates:
    """What people are shown for each sweep: the fit of the stretch of its version to which it belongs."""

    values: Floats
    """A row per sweep and a column per parameter; higher is worse, and NaN is not determined."""
    stretches: Ints
    """Sweeps that are fitted together have the same number."""
    count_sets: Ints
    """Fits on the same worker counts have the same number. Only those can be set against each other."""

    def part(self, sweeps: Sequence[int], parameters: Sequence[int]) -> "ShownEstimates":
        rows = list(sweeps)
        return ShownEstimates(self.values[np.ix_(rows, parameters)], self.stretches[rows], self.count_sets[rows])

    def signs(self, before: Ints, after: Ints) -> Floats:
        """For each pair of sweeps and each parameter: 1 where it rose, -1 where it fell, 0 where either may be said."""
        comparable = self.count_sets[before] == self.count_sets[after]
        signs: Floats = np.sign(np.nan_to_num(self.values[after] - self.values[before])) * comparable[:, None]
        return signs
