"""The GPU's speedup between the sizes measured, and the size from which it is ahead."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from scalewatch.domain.answers.estimate import INTERVAL_QUANTILES, UNKNOWN, Estimate
from scalewatch.domain.answers.hardware import SizeForecast
from scalewatch.domain.measured.measurements import Floats

# The curve of a device has three parameters. With fewer sizes than that, its time is taken to grow linearly.
LEAST_SIZES = 3
# The powers of the size that are tried: from a square root to beyond a matrix product's cube.
_POWERS = np.linspace(0.5, 3.5, 31)
# Both parts of a time are held above this many seconds, so that it has a logarithm.
_LEAST_SECONDS = 1e-12
# Nothing was measured between two sizes, so the curve there is only as sure as its shape. This is the standard
# deviation of the log speedup, per unit of distance in log size from the nearest one measured.
_SHAPE_DOUBT = 0.1
# Intervals come from this many draws. With few repeats Student's t has wild ones, which are cut off here, in log time.
_DRAWS = 400
_MOST_LOG_ERROR = 20
# The break-even size is looked for among this many, spread evenly in log size.
_GRID_SIZES = 200

_CPU, _GPU = 0, 1


class _TimeCurve(NamedTuple):
    """Seconds = fixed + growing × size^power, with the size as a share of the largest measured."""

    fixed: float
    growing: float
    power: float

    def log_time(self, relative_sizes: Floats) -> Floats:
        return np.log(self.fixed + self.growing * relative_sizes**self.power)


class Crossing:
    """Each device's time is a + b × size^p, bent through the measurements.

    Arrays have a row for each draw. The first draw is the measurement itself, and the others give the interval.
    """

    def __init__(self, times: Mapping[float, tuple[Sequence[float], Sequence[float]]]) -> None:
        """By size, the seconds of equally many repeats on the CPU and on the GPU."""
        self._sizes = np.array(sorted(times), dtype=float)
        logs = np.log([times[size] for size in sorted(times)])
        sizes, devices, repeats = logs.shape
        self._has_repeats = repeats > 1
        standard_error = logs.std(2, ddof=1) / repeats**0.5 if self._has_repeats else 0

        # The seed is fixed, so that the same trials give the same answer.
        rng = np.random.default_rng(0)
        noise = rng.standard_t(max(repeats - 1, 1), (_DRAWS, sizes, devices))
        self._shape_noise = rng.normal(size=(_DRAWS, 1))
        noise[0] = self._shape_noise[0] = 0
        self._log_times = logs.mean(2) + np.clip(noise * standard_error, -_MOST_LOG_ERROR, _MOST_LOG_ERROR)

    def forecast(self, size: float) -> SizeForecast:
        if not self._sizes[0] <= size <= self._sizes[-1]:
            return SizeForecast(size, UNKNOWN)
        speedups = np.exp(self._log_speedup(np.array([size])).ravel())
        return SizeForecast(size, self._estimate_from(speedups))

    def break_even(self) -> Estimate:
        """From where the GPU stays ahead. Outside the sizes measured, there is only a bound."""
        grid = np.geomspace(self._sizes[0], self._sizes[-1], _GRID_SIZES)
        behind = self._log_speedup(grid) < 0
        ahead_from = np.where(behind.any(1), _GRID_SIZES - behind[:, ::-1].argmax(1), 0)
        # 0 stands for ahead at every size, and infinity for still behind at the largest.
        size = self._estimate_from(np.array([0, *grid[1:], np.inf])[ahead_from])

        def if_measured(end: float | None) -> float | None:
            return None if end in (0, np.inf) else end

        return Estimate(
            value=if_measured(size.value),
            low=float(grid[-1]) if size.low == np.inf else if_measured(size.low),
            high=float(grid[0]) if size.high == 0 else if_measured(size.high),
        )

    def _estimate_from(self, draws: Floats) -> Estimate:
        as_measured = float(draws[0])
        if not self._has_repeats:
            return Estimate(as_measured, None, None)
        low, high = np.quantile(draws, INTERVAL_QUANTILES, method="nearest").tolist()
        return Estimate(as_measured, low, high)

    def _log_speedup(self, sizes: Floats) -> Floats:
        distance = np.abs(np.log(sizes)[:, None] - np.log(self._sizes)).min(1)
        shape_error = _SHAPE_DOUBT * distance * self._shape_noise
        log_speedup: Floats = self._log_time(_CPU, sizes) - self._log_time(_GPU, sizes) + shape_error
        return log_speedup

    def _log_time(self, device: int, sizes: Floats) -> Floats:
        """The curve gives the shape between two sizes, and each draw gives its ends."""
        draws, largest = self._log_times[:, :, device], self._sizes[-1]
        curve = _best_curve(self._sizes / largest, draws[0])
        at_measured, at_wanted = curve.log_time(self._sizes / largest), curve.log_time(sizes / largest)
        misses = [np.interp(np.log(sizes), np.log(self._sizes), draw - at_measured) for draw in draws]
        log_time: Floats = at_wanted + np.array(misses)
        return log_time


def _best_curve(relative_sizes: Floats, log_times: Floats) -> _TimeCurve:
    """For each power, the two parts are fitted by relative error. The curve whose misses scatter least wins."""
    times = np.exp(log_times)
    curves = []
    for power in _POWERS if len(relative_sizes) >= LEAST_SIZES else [1.0]:
        design = np.column_stack([1 / times, relative_sizes**power / times])
        parts, *_ = np.linalg.lstsq(design, np.ones(len(times)))
        fixed, growing = np.clip(parts, _LEAST_SECONDS, None)
        curves.append(_TimeCurve(fixed, growing, power))
    return min(curves, key=lambda curve: (np.var(curve.log_time(relative_sizes) - log_times), curve))
