"""Load tests: Little's law, percentiles, and the most clients within a latency."""

from pathlib import Path

import numpy as np
import pytest

import scalewatch
from scalewatch import InputError

COUNTS = (1, 2, 4, 8, 16, 32)


def mean_ms(clients):
    return 10 * (1 + 0.05 * (clients - 1) + 0.001 * clients * (clients - 1))


def imported(header, row, repeats=1, url=None, **options):
    Path("api.csv").write_text("\n".join([header, *(row(n) for n in COUNTS for _ in range(repeats))]))
    database = scalewatch.connect(url)
    return database, database.import_file("api.csv", **options).fits()[-1]


def test_a_mean_latency_gives_throughput_by_littles_law(cli):
    database, fit = imported("clients,latency_ms", lambda n: f"{n},{mean_ms(n)}")
    assert (fit.metric, fit.usl.alpha.value, fit.usl.beta.value) == (
        "latency",
        pytest.approx(0.05),
        pytest.approx(1e-3),
    )
    (sizing,) = database.size(latency="25ms")
    assert (sizing.workers_advised, sizing.workers, sizing.chance) == (16, 21, None)
    assert sizing.capacity.throughput.value == pytest.approx(16_000 / mean_ms(16))
    assert "serves up to 16 clients within a mean latency of 25.0 ms" in cli("size", "--latency", "25ms").out
    assert database.size(throughput=500)[0].workers == 7


def test_a_percentile_gives_no_law_and_no_throughput(cli):
    database, fit = imported("users,p99 (ms)", lambda n: f"{n},{3 * mean_ms(n)}", repeats=3, version="1")
    assert (fit.alpha, fit.points[-1].speedup.value, [each.code for each in fit.warnings]) == (
        None,
        None,
        ["percentile"],
    )
    (sizing,) = database.size(latency=0.05)
    assert (sizing.workers_advised, sizing.capacity.statistic, sizing.capacity.throughput) == (11, "p99", None)
    with pytest.raises(InputError, match="--latency"):
        database.size(throughput=100)
    imported("users,p99 (ms)", lambda n: f"{n},{3 * mean_ms(n) * (1 + n / 10)}", repeats=3, version="2")
    for command in ("fits", "drift", "compare"):
        assert "alpha" not in cli(command, "api", "--plot", "chart.svg").out
    assert cli("compare", "api", "--gate", status=1).out


def test_a_latency_beside_a_throughput_survives_an_export(url):
    rng = np.random.default_rng(1)

    def row(n):
        return f"{n},{1000 * n / mean_ms(n)},{mean_ms(n)} ms,{3 * mean_ms(n) * rng.lognormal(0, 0.05)} ms"

    database, fit = imported("connections,req/s,p50,p99", row, repeats=5, url=url)
    (sizing,) = database.size(latency="80ms")
    assert 16 == sizing.workers_proven <= sizing.workers_cautious <= sizing.workers_advised < sizing.workers <= 24
    assert 3 * mean_ms(sizing.workers_advised) < 80
    assert sizing.chance >= 0.9
    assert sizing.capacity.throughput.value == pytest.approx(
        1000 * sizing.workers_advised / mean_ms(sizing.workers_advised), rel=0.02
    )
    with Path("out.csv").open("w", newline="") as file:
        database.export(file)
    copy = scalewatch.connect("copy.db")
    assert copy.import_file("out.csv").fits()[0].series.noun == fit.series.noun == "connection"
    assert copy.size(latency="80ms")[0].capacity == sizing.capacity


def test_nothing_is_promised_beyond_the_counts_or_a_failure(cli):
    imported("clients,p95_ms,status", lambda n: f"{n},{mean_ms(n)},ok", repeats=3, version="1")
    assert "at least 32 clients" in cli("size", "--latency", "1s").out
    assert "no count that was measured" in cli("size", "--latency", "1ms", "--plot", "chart.svg").out
    database, _ = imported(
        "clients,p95_ms,status", lambda n: f"{n},{mean_ms(n)},{'failed' if n == 16 else 'ok'}", version="2"
    )
    assert database.size(latency="1s")[0].workers == 8


def test_a_latency_that_falls_with_threads_is_a_jobs_time():
    database, fit = imported("threads,latency_ms", lambda n: f"{n},{100 * (0.1 + 0.9 / n)}")
    assert (fit.metric, fit.alpha.value) == ("time", pytest.approx(0.1))
    with pytest.raises(InputError, match="has no latencies"):
        database.size(latency="1s")
