"""A database of many simulated services, made through `import`."""

import csv
from datetime import UTC, datetime, timedelta
from pathlib import Path

import numpy as np

from benchmarks import simulate

RELEASES = 100


def write_fleet(path: Path, services: int, releases: int = RELEASES) -> Path:
    """30 trials for each release. One service in ten has a rise in alpha, and each is the same in any fleet."""
    first = datetime.now(UTC) - timedelta(days=3 * releases)
    with path.open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["service", "version", "released", "workers", "seconds"])
        for number in range(services):
            rng = np.random.default_rng(number)
            alpha = rng.uniform(0.02, 0.1)
            rise_at = rng.integers(releases // 2, releases - 2) if number % 10 == 0 else releases
            alphas = [alpha + 0.03 if release >= rise_at else alpha for release in range(releases)]
            for release, sweep in enumerate(simulate.history(rng, alphas)):
                names = (f"simulated-{number:04}", f"1.{release}", f"{first + timedelta(days=3 * release):%Y-%m-%d}")
                trials = zip(sweep.workers, sweep.values, strict=True)
                writer.writerows((*names, int(workers), f"{seconds:.4f}") for workers, seconds in trials)
    return path
