"""The output of the benchmark tools themselves. Their work waits, or else only its reading is judged."""

import json
import os
import re
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

import scalewatch
from tests.support.programs import needed

pytestmark = pytest.mark.slow


def output(program, *arguments, **variables):
    command = [needed(program), *map(str, arguments)]
    return subprocess.run(command, env={**os.environ, **variables}, check=True, capture_output=True, text=True).stdout


def values(fit):
    return {point.workers: point.values for point in fit.points}


@pytest.fixture
def site():
    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def do_GET(self):
            threading.Event().wait(0.02)
            self.send_response(200 if self.path == "/" else 500)
            self.send_header("Content-Length", "0")
            self.end_headers()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def test_wrk_as_a_log_and_as_the_bundled_example(site, cli):
    logs = [
        output("wrk", "-t1", f"-c{n}", "-d1s", "--latency", site + path) for n, path in [(1, ""), (2, ""), (4, "x")]
    ]
    Path("wrk.log").write_text("".join(logs))
    (fit,) = scalewatch.fit_file("wrk.log")
    assert values(fit) == {n: (float(log.split()[-3]),) for n, log in zip((1, 2), logs, strict=False)}
    assert "trials-failed" in [warning.code for warning in fit.warnings]

    cli("init", "shop", "--example", "http")
    text = Path("shop.toml").read_text().replace("5s", "1s")
    Path("shop.toml").write_text("warmup = 0\n" + text.replace("http://127.0.0.1:8000/", site))
    assert "connections" in cli("run", "shop.toml", "--workers", "1,2", "--repeats", 2).out
    (sizing,) = cli("size", "shop", "--latency", "900ms", "--json").json
    assert (sizing["workers"], sizing["capacity"]["latency"]["value"] > 0.02) == (2, True)


def test_sysbench_and_pgbench(postgres):
    logs = [output("sysbench", "cpu", f"--threads={n}", "--time=1", "run") for n in (1, 2)]
    Path("sysbench.log").write_text("".join(logs))
    rates = [float(re.search(r"per second: +(\S+)", log)[1]) for log in logs]
    assert values(scalewatch.fit_file("sysbench.log")[0]) == {1: (rates[0],), 2: (rates[1],)}

    url = postgres.new_database().replace("+psycopg", "")
    output("pgbench", "--initialize", url)
    logs = [output("pgbench", "--client", n, "--transactions", 20, url) for n in (1, 2)]
    Path("pgbench.log").write_text("".join(logs))
    database = scalewatch.connect()
    rates = [float(re.search(r"tps = (\S+)", log)[1]) for log in logs]
    assert values(database.import_file("pgbench.log").fits()[0]) == {1: (rates[0],), 2: (rates[1],)}
    assert database.size(latency="1min")[0].capacity.statistic == "mean"


def test_hyperfines_three_exports_agree():
    exports = [word for form in ("json", "csv", "markdown") for word in (f"--export-{form}", f"out.{form}")]
    output(
        "hyperfine", "--runs", 1, "-L", "jobs", "1,2,4", "seq 4 | JOBS={jobs} xargs -P{jobs} -I_ sleep 0.1", *exports
    )
    means = [result["mean"] for result in json.loads(Path("out.json").read_text())["results"]]
    for form in ("json", "csv", "markdown"):
        (fit,) = scalewatch.fit_file(f"out.{form}")
        assert values(fit) == {n: pytest.approx((mean,), rel=0.01) for n, mean in zip((1, 2, 4), means, strict=True)}


def test_go_with_json(tmp_path):
    Path("go.mod").write_text("module waiting\n")
    Path("wait_test.go").write_text(
        """package waiting
        import ("fmt"; "testing"; "time")
        func BenchmarkWait(b *testing.B) {
            for _, n := range []int{1, 2, 4} {
                b.Run(fmt.Sprintf("%d workers", n), func(b *testing.B) {
                    time.Sleep(time.Second / time.Duration(5 * n))
                })
            }
        }"""
    )
    variables = {
        "GOCACHE": str(tmp_path / "cache"),
        "GOPATH": str(tmp_path / "go"),
        "GOPROXY": "off",
        "CGO_ENABLED": "0",
    }
    Path("go.json").write_text(output("go", "test", "-vet=off", "-bench=.", "-benchtime=1x", "-json", **variables))
    (fit,) = scalewatch.fit_file("go.json")
    assert values(fit) == {n: pytest.approx((0.2 / n,), abs=0.045) for n in (1, 2, 4)}


def test_google_benchmarks_three_formats_give_the_items_per_wall_second():
    Path("wait.cc").write_text(
        """#include <benchmark/benchmark.h>
        #include <unistd.h>
        static void BM_Batch(benchmark::State& state) {
            for (auto _ : state) usleep(100000);
            state.SetItemsProcessed(state.iterations() * state.range(0));
        }
        BENCHMARK(BM_Batch)->ArgName("workers")->Arg(1)->Arg(4)->Iterations(2);
        BENCHMARK_MAIN();"""
    )
    output("g++", "wait.cc", "-lbenchmark", "-lpthread", "-o", "wait")
    for form in ("console", "csv", "json"):
        output("env", "./wait", f"--benchmark_out=out.{form}", f"--benchmark_out_format={form}")
        (fit,) = scalewatch.fit_file(f"out.{form}")
        assert (fit.unit, values(fit)) == ("items/s", {n: pytest.approx((10 * n,), rel=0.3) for n in (1, 4)})
