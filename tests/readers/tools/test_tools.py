import json

import pytest

from scalewatch import InputError
from tests.readers.tables.test_tables import read, trials


def series(document, **options):
    text = document if isinstance(document, str) else json.dumps(document)
    sweeps = read(text, "out", **options).sweeps
    return [(sweep.series.params, list(sweep.workers), pytest.approx(list(sweep.values))) for sweep in sweeps]


def hyperfine(command, time, code=0, **parameters):
    return {"command": command, "times": [time], "exit_codes": [code], "parameters": parameters}


def test_hyperfine_commands_and_failures():
    results = [hyperfine(f"{tool} -T{n} 1", 1 / n, int(n == 4), j=str(n)) for n in (1, 2, 4) for tool in ("xz", "zstd")]
    expected = [({"command": f"{tool} -T{{j}} 1"}, [1, 2], [1, 0.5]) for tool in ("xz", "zstd")]
    assert series({"results": results}) == expected


def test_hyperfine_needs_to_know_which_parameter_is_the_count():
    results = [hyperfine("x", 1 / n, width=str(n)) for n in (1, 2)]
    with pytest.raises(InputError, match=r"--workers-column.*width"):
        series({"results": results})
    assert series({"results": results}, workers_column="width") == [({}, [1, 2], [1, 0.5])]


@pytest.mark.parametrize(
    ("context", "rate"), [({}, 100), ({"library_version": "v1.8.5"}, 100), ({"library_version": "1.10.0"}, 400)]
)
def test_google_benchmarks_real_time_by_its_release(context, rate):
    row = {"name": "BM/8/threads:4", "threads": 4, "real_time": 10, "time_unit": "ms"}
    rows = [row, {**row, "run_type": "aggregate"}]
    assert series({"context": context, "benchmarks": rows}) == [({"benchmark": "BM", "arg1": "8"}, [4], [rate])]
    with pytest.raises(InputError, match="library_version"):
        series({"context": {"library_version": ""}, "benchmarks": rows})


def test_pytest_benchmark_without_its_rounds_gives_the_median():
    test = {"name": "test_a[2-9]", "params": {"n_jobs": 2, "n": 9}, "stats": {"median": 0.5}}
    assert series({"benchmarks": [test]}) == [({"benchmark": "test_a", "n": "9"}, [2], [0.5])]


def test_go_with_the_count_in_a_sub_benchmark():
    text = "pkg: a\nBenchmarkPool/workers=1-8 10 2000 ns/op\nBenchmarkPool/workers=4-8 10 600 ns/op 3 B/op\nPASS"
    assert series(text) == [({"benchmark": "BenchmarkPool", "cpu": "8"}, [1, 4], [2e-6, 6e-7])]


def test_go_reports_a_result_that_it_cannot_read():
    reading = read("BenchmarkA 10 1000 ns/op\nBenchmarkA-2 10 1 000 ns/op\n--- FAIL: BenchmarkA-4", "out")
    assert trials(reading) == [(1, 1e-6)]
    assert all(f"line {line}" in reading.warnings[0].message for line in (2, 3))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"results": [{"command": "x"}]}', "results/0/times"),
        ('{"a": 1}', "not that of"),
        ('{"results": ', "not valid JSON"),
    ],
)
def test_other_json_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        series(text)


def test_a_size_is_not_taken_for_the_count():
    rows = [{"name": f"BM_Sort/n:{n}", "real_time": 1} for n in (8, 1024)]
    for document in (
        {"context": {}, "benchmarks": rows},
        "BenchmarkX/items=1-8 1 5 ns/op\nBenchmarkX/items=2-8 1 9 ns/op",
    ):
        with pytest.raises(InputError, match="--workers-column"):
            series(document)
