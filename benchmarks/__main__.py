"""Runs the benchmarks named, or all, and prints one Markdown table."""

import subprocess
import sys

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
    print("| What | Measured | Baseline in the same run | Target | |\n|---|---|---|---|---|", flush=True)
    crashed = []
    for name in sys.argv[1:] or NAMES:
        # Each in its own process: a command's peak memory starts from that of the process that started it.
        if subprocess.run([sys.executable, "-m", "benchmarks.one", name], check=False).returncode:
            crashed.append(name)
    if crashed:
        sys.exit(f"These benchmarks did not finish: {', '.join(crashed)}.")
