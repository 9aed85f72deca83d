"""Production runs, each with its own size and count, as one body of evidence."""

from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np

from scalewatch.analysis.fitting.scatter import MAD_TO_DEVIATION, critical_at
from scalewatch.analysis.sizing.basis import Basis
from scalewatch.analysis.sizing.growth import carried_to
from scalewatch.analysis.sizing.outlook import Outlook
from scalewatch.analysis.sizing.size_model import SizedTimes, SizeFit, fit_size_model
from scalewatch.analysis.sizing.slow_runs import SlowRuns
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.measured.measurements import Bools, to_unit_time
from scalewatch.domain.warning import CodedWarning, WarningCode

# Single runs show a turn of the curve only where they are many.
_RUNS_FOR_BETA = 20
# Among at least so many runs, one is slow from this many deviations and this factor on.
_RUNS_TO_TELL_SLOW_ONES = 8
_SLOW_DEVIATIONS, _SLOW_FACTOR = 4, 1.2
# From this correlation of their logarithms on, the runs cannot tell the size's effect from the count's.
_TOGETHER = 0.95


class RunHistory:
    def __init__(self, fits: Sequence[VersionFit]) -> None:
        rows = [(point.workers, fit.series.size, run) for fit in fits for point in fit.points for run in point.values]
        self._workers, self._sizes, seconds = np.array(rows, dtype=float).T
        self._log_time = np.log(to_unit_time(seconds, self._workers, "time", fits[0].mode))
        self._reference = float(np.exp(np.log(self._sizes).mean()))
        self.runs = len(rows)

    def outlook(self, size: float) -> Outlook:
        counts = np.unique(self._workers)
        fitted, slow_runs = self._fitted
        ratio, zeros = size / self._reference, np.zeros_like(counts)
        basis = Basis(
            workers=counts,
            log_time=fitted.model.log_time(fitted.best, counts, ratio),
            half_width=zeros + critical_at(fitted.freedom) * fitted.scatter,
            size_width=zeros,
            may_be_quicker=zeros,
            alpha=0.0,
            beta=0.0,
            least_alpha=0.0,
            slow_runs=slow_runs,
        )
        doublings = abs(np.log2(size / np.clip(size, self._sizes.min(), self._sizes.max())))
        return carried_to(basis, fitted, ratio, doublings, turns_over=False)

    def what_is_not_determined(self) -> Iterator[CodedWarning]:
        least, most = self._workers.min(), self._workers.max()
        if least == most:
            message = f"All {self.runs} runs had {least:g} workers, so what another count would do is not determined."
            yield CodedWarning(WarningCode.FEW_POINTS, message, "Run once with half as many, and once with twice.")
        elif abs(np.corrcoef(np.log(self._workers), np.log(self._sizes))[0, 1]) >= _TOGETHER:
            message = (
                f"In these {self.runs} runs the count moved with the size, so what each does alone is not determined. "
                "The forecast takes the parallel time to grow about as the size does, and is wide for it."
            )
            remedy = "Run the same size at two counts that lie far apart."
            yield CodedWarning(WarningCode.COUNT_FOLLOWS_SIZE, message, remedy)

    @cached_property
    def _fitted(self) -> tuple[SizeFit, SlowRuns | None]:
        """Slow runs are set aside, and count in the chance."""
        everything = self._fit(np.ones(self.runs, dtype=bool), robust=True)
        ratios = self._sizes / self._reference
        excess = self._log_time - everything.model.log_time(everything.best, self._workers, ratios)
        deviation = MAD_TO_DEVIATION * np.median(np.abs(excess))
        is_slow = excess > max(_SLOW_DEVIATIONS * deviation, np.log(_SLOW_FACTOR))
        is_slow &= self.runs >= _RUNS_TO_TELL_SLOW_ONES
        slow_runs = SlowRuns.among(np.unique(self._workers)[:1], [excess[is_slow]], np.array([self.runs]))
        return self._fit(~is_slow), slow_runs

    def _fit(self, kept: Bools, robust: bool = False) -> SizeFit:
        ratios, noise = self._sizes[kept] / self._reference, np.ones(kept.sum())
        times = SizedTimes(self._workers[kept], ratios, self._log_time[kept], noise)
        return fit_size_model(times, may_have_beta=self.runs >= _RUNS_FOR_BETA, robust=robust)
