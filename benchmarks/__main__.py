"""Runs the benchmarks named, or all, and prints one Markdown table."""

import sys
from importlib import import_module

NAMES = (
    "planted",
    "capture",
    "task_rows",
    "fits",
    "forecasts",
    "real_forecasts",
    "advice",
    "drift",
    "real_histories",
    "nights",
    "real_noise",
    "bisection",
    "lines",
    "gallery",
    "replay",
    "recordings",
    "large_trace",
    "clusters",
    "adaptive",
    "soak",
    "database",
    "roofs",
    "gpu",
    "dashboard",
    "fleet",
)

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(NAMES):
        sys.exit(f"Unknown benchmark {min(unknown)}. The benchmarks are: {', '.join(NAMES)}.")
    print("| What | Measured | Baseline in the same run | Target | |\n|---|---|---|---|---|")
    for name in sys.argv[1:] or NAMES:
        for figure in import_module(f"benchmarks.{name}").measure():
            print(figure, flush=True)
