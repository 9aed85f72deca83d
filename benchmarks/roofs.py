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


def printed(command, threads):
    variables = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), str(threads))
    return median(map(float, subprocess.check_output(command, env={**os.environ, **variables}).split()))


def beside_baselines(database, triad):
    for roof, threads in zip(database.roofline()[0].roofs, (1, len(os.sched_getaffinity(0))), strict=True):
        for dtype, ours in roof.flops.items():
            yield dtype, roof.name, ours.value, printed([sys.executable, "-c", PRODUCT.format(dtype)], threads)
        yield "bandwidth", roof.name, roof.bandwidth.value, printed([triad], threads)


def measure():
    with tempfile.TemporaryDirectory() as folder:
        triad, database = Path(folder, "triad"), scalewatch.connect(Path(folder, "roofs.db"))
        subprocess.run(
            ["cc", "-O3", "-march=native", "-fopenmp", "-xc", "-", "-o", triad], input=TRIAD.encode(), check=True
        )
        pairs = defaultdict(list)
        for _ in range(ROUNDS):
            for kind, name, ours, bare in beside_baselines(database, triad):
                pairs[kind, name].append((ours, bare))
        for (kind, name), rounds in pairs.items():
            ours, bare = zip(*rounds, strict=True)
            unit, peer, least = (
                ("GB/s", "C triad, 32 bytes each", 0.8) if kind == "bandwidth" else ("GFLOP/s", "NumPy", 0.9)
            )
            shares = sorted(one / other for one, other in rounds)
            measured = f"{median(ours) / 1e9:.0f} {unit}, {median(shares):.0%} ({shares[0]:.0%} to {shares[-1]:.0%})"
            baseline = f"{peer}: {median(bare) / 1e9:.0f}"
            yield Figure(f"The {kind} roof, {name}", measured, baseline, f"≥ {least:.0%}", median(shares) >= least)
        for name, expected in (("matmul", "compute-bound"), ("reduction", "memory-bound"), ("stencil", "memory-bound")):
            (placed,) = database.roofline(bundled(name), repeats=3)[0].workloads
            share = placed.flops_per_second.value / placed.attainable.value
            yield Figure(
                f"`{name}` under the roofs",
                f"{placed.bound}, at {share:.0%} of its roof",
                "",
                expected,
                placed.bound == expected,
            )
