"""The CPU's roofs beside a bare NumPy product and a C STREAM triad, and the bundled workloads under them."""

import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

import scalewatch
from benchmarks.figure import Figure
from scalewatch.api.bundled import bundled

ROUNDS = 5
PRODUCT = """
import statistics, timeit, numpy as np
a, b = np.random.random((2, 2048, 2048)).astype("{}")
print(2 * 2048**3 / statistics.median(timeit.repeat(lambda: a @ b, number=1, repeat=9)))
"""
# An ordinary store reads its cache line first, so 32 bytes move for each element where STREAM counts 24.
TRIAD = r"""
#include <omp.h>
#include <stdio.h>
#include <stdlib.h>
int main(void) {
    const long n = 40000000;
    double *a = malloc(n * 8), *b = malloc(n * 8), *c = malloc(n * 8);
    #pragma omp parallel for
    for (long i = 0; i < n; i++) a[i] = b[i] = c[i] = i;
    for (int round = 0; round < 9; round++) {
        double began = omp_get_wtime();
        #pragma omp parallel for
        for (long i = 0; i < n; i++) a[i] = b[i] + 3.0 * c[i];
        printf("%f\n", 32.0 * n / (omp_get_wtime() - began));
    }
    return a[1] != 4;
}
"""


def median_printed(command, threads):
    variables = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), str(threads))
    return median(map(float, subprocess.check_output(command, env={**os.environ, **variables}).split()))


def beside_baselines(database, triad):
    """For each rate of each roof: its kind, the roof's name, scalewatch's value and the baseline's."""
    for roof, threads in zip(database.roofline()[0].roofs, (1, len(os.sched_getaffinity(0))), strict=True):
        for dtype, ours in roof.flops.items():
            yield dtype, roof.name, ours.value, median_printed([sys.executable, "-c", PRODUCT.format(dtype)], threads)
        yield "bandwidth", roof.name, roof.bandwidth.value, median_printed([triad], threads)


def roof_figure(kind, name, rounds):
    if kind == "bandwidth":
        unit, peer, least = "GB/s", "C triad, 32 bytes each", 0.8
    else:
        unit, peer, least = "GFLOP/s", "NumPy", 0.9
    our_rates, bare_rates = zip(*rounds, strict=True)
    shares = [ours / bare for ours, bare in rounds]
    return Figure(
        f"The {kind} roof, {name}",
        f"{median(our_rates) / 1e9:.0f} {unit}, {median(shares):.0%} ({min(shares):.0%} to {max(shares):.0%})",
        f"{peer}: {median(bare_rates) / 1e9:.0f}",
        f"≥ {least:.0%}",
        median(shares) >= least,
    )


def placement_figure(database, name, expected):
    (placement,) = database.roofline(bundled(name), repeats=3)[0].workloads
    share = placement.flops_per_second.value / placement.attainable.value
    measured = f"{placement.bound}, at {share:.0%} of its roof"
    return Figure(f"`{name}` under the roofs", measured, target=expected, met=placement.bound == expected)


def measure():
    with tempfile.TemporaryDirectory() as folder:
        database = scalewatch.connect(Path(folder, "roofs.db"))
        triad = Path(folder, "triad")
        compiler = ["cc", "-O3", "-march=native", "-fopenmp", "-xc", "-", "-o", triad]
        subprocess.run(compiler, input=TRIAD.encode(), check=True)
        rounds_by_roof = defaultdict(list)
        for _ in range(ROUNDS):
            for kind, name, ours, bare in beside_baselines(database, triad):
                rounds_by_roof[kind, name].append((ours, bare))
        for (kind, name), rounds in rounds_by_roof.items():
            yield roof_figure(kind, name, rounds)
        yield placement_figure(database, "matmul", "compute-bound")
        yield placement_figure(database, "reduction", "memory-bound")
        yield placement_figure(database, "stencil", "memory-bound")
