"""Each tool's other ways to write its results."""

import json

import pytest

from scalewatch import InputError
from tests.readers.tables.test_tables import read
from tests.readers.tools.test_tools import series


def test_hyperfines_tables_with_the_count_in_a_parameter_or_the_command():
    header = "command,mean,stddev,median,user,system,min,max,parameter_threads\n"
    rows = "".join(f"xz -T{n},{8 / n},0.1,9,7,1,1,9,{n}\n" for n in (1, 2, 4))
    assert series(header + rows) == [({}, [1, 2, 4], [8, 4, 2])]
    assert series((header + rows).replace(",", ";").replace(".", ",")) == [({}, [1, 2, 4], [8, 4, 2])]
    header = "| Command | Mean [ms] | Min [ms] | Max [ms] | Relative |\n|:---|---:|---:|---:|---:|\n"
    rows = "".join(
        f"| `{tool} -j{n}` | {800 / n} ± 3.1 | 1 | 2 | 1.00 |\n" for tool in ("make", "ninja") for n in (1, 2)
    )
    assert series(header + rows) == [
        ({"command": f"{tool} -j{{workers}}"}, [1, 2], [0.8, 0.4]) for tool in ("make", "ninja")
    ]


def console(*rows):
    return "Benchmark      Time      CPU   Iterations\n" + "".join(f"{row}\n" for row in rows)


def test_google_benchmarks_console_shows_its_release_by_the_cpu_time():
    one = "BM<int, 2>/threads:1   100 ms   100 ms   7"
    old = series(
        console(one, "BM<int, 2>/threads:4   40 ms   150 ms   28", "BM<int, 2>/threads:4_mean   9 ms   9 ms   2")
    )
    expected = [({"benchmark": "BM<int, 2>"}, [1, 4], [10, 25])]
    assert old == expected
    new = console(one, "BM<int, 2>/threads:4   160 ms   150 ms   28")
    assert series(new) == expected
    assert read(new).warnings[0].code == "reading-in-doubt"
    waiting = console(one, "BM<int, 2>/threads:4   40 ms   1 ms   28")
    with pytest.raises(InputError, match=r"--format google-benchmark-1\.8"):
        series(waiting)
    assert series(waiting, format="google-benchmark-1.8") == expected


def test_a_reported_rate_is_used_where_work_grows_and_is_put_on_wall_time():
    rows = [f"BM/workers:{n}   {100 + 25 * (n - 1)} ms   1 ms   5 items_per_second={100 * n}k/s" for n in (1, 2)]
    assert series(console(*rows)) == [({"benchmark": "BM"}, [1, 2], [1000, 1600])]
    rows = "".join(
        f'"BM/workers:{n}/real_time",5,{100 + 25 * (n - 1)},1,ms,,{rate},,,\n' for n, rate in [(1, 1000), (2, 1600)]
    )
    header = "Load Average: 0.1, 0.2, 0.3\n"
    header += "name,iterations,real_time,cpu_time,time_unit,bytes_per_second,items_per_second,label,a,b\n"
    assert series(header + rows) == [({"benchmark": "BM/real_time"}, [1, 2], [1000, 1600])]


def test_benchmarks_that_differ_in_any_part_are_no_repeats():
    rows = [f"BM/workers:{n}/iterations:{k}   {100 // n} ms   1 ms   {k}" for k in (5, 50) for n in (1, 2)]
    assert [params["iterations"] for params, _, _ in series(console(*rows))] == ["5", "50"]


def test_a_size_in_a_name_is_not_taken_for_a_count():
    with pytest.raises(InputError, match="--workers-column arg1"):
        series(console(*(f"BM/{n}   {10 * n} ms   1 ms   5" for n in (1, 2, 4))))
    with pytest.raises(InputError, match="--workers-column n"):
        series("".join(f"BenchmarkA/n={n}-8 5 {n}0 ns/op\n" for n in (1, 2, 4)))


def test_go_as_json_with_machines_commits_and_its_own_metrics():
    lines = [
        text
        for cpu in ("Old CPU", "New CPU")
        for text in [
            f"cpu: {cpu}\ncommit: abc\n",
            *(f"BenchmarkA/{n}_workers-8 \t9\t{n + 9}0 ns/op\t{n * 1000 / (n + 9)} rows/s\n" for n in (1, 2)),
        ]
    ]
    events = "\n".join(
        json.dumps({"Action": "output", "Output": half}) for line in lines for half in (line[:25], line[25:])
    )
    sweeps = read(events, "out.json").sweeps
    assert [(sweep.series.environment, sweep.version.label) for sweep in sweeps] == [
        ("Old CPU", "abc"),
        ("New CPU", "abc"),
    ]
    assert (sweeps[0].series.unit, list(sweeps[0].values)) == ("rows/s", pytest.approx([100, 2000 / 11]))
    assert series("".join(lines[:3]), value_columns=["ns/op"])[0][1:] == ([1, 2], [1e-7, 1.1e-7])


def jmh(threads, mode="thrpt", unit="ops/s", **params):
    metric = {"score": 1, "scoreUnit": unit, "rawData": [[10 * threads, 12 * threads], [13 * threads]]}
    return {"benchmark": "a.B.log4j2", "mode": mode, "threads": threads, "params": params, "primaryMetric": metric}


def test_jmh_forks_are_the_repeats_and_passwords_stay_out():
    entries = [jmh(n, url="pg://me:hunter2@db/x") for n in (1, 2)]
    assert series(entries) == [({"benchmark": "a.B.log4j2", "url": "pg://me:***@db/x"}, [1, 1, 2, 2], [11, 13, 22, 26])]


def test_jmhs_time_is_a_latency_only_for_its_own_threads():
    assert read(json.dumps([jmh(n, "avgt", "ms/op") for n in (1, 2)])).sweeps[0].series.metric == "latency"
    summary = "Benchmark  (workers)  Mode  Cnt  Score   Error  Units\n"
    summary += "".join(
        f"B.sort {n}  avgt 5 {8 // n},500 ± 0,100 ms/op\nB.sort:gc.time {n} avgt 5 3,000 ms\n" for n in (1, 2)
    )
    assert series(summary) == [({"benchmark": "B.sort", "mode": "avgt"}, [1, 2], [0.0085, 0.0045])]
    assert read(summary.replace("workers", "threads")).sweeps[0].series.metric == "time"
    table = '"Benchmark","Mode","Threads","Samples","Score","Unit","Param: size"\n"B.a","thrpt",1,5,"1,5","ops/s",9\n'
    assert series(table + '"B.a","thrpt",2,5,"2,5","ops/s",9\n') == [({"benchmark": "B.a"}, [1, 2], [1.5, 2.5])]


def test_sacct_with_fixed_widths_and_several_programs():
    rows = [("JobID", "JobName", "Partition", "AllocCPUS", "NNodes", "TotalCPU", "Elapsed", "State"), ("-" * 12,) * 8]
    for job, (name, cpus, state) in enumerate(
        [("a", 4, "COMPLETED"), ("a", 8, "COMPLETED"), ("a", 16, "TIMEOUT"), ("b", 4, "COMPLETED")]
    ):
        rows.append((job, f"{name}_{cpus}", "short", cpus, 1, "09:00:00", f"00:{80 // cpus:02}:00", state))
        rows.append((f"{job}.batch", "batch", "", 2, 1, "09:00:00", "00:59:00", state))
    text = "".join(" ".join(f"{cell:>12}" for cell in row) + " \n" for row in rows)
    assert series(text) == [
        ({"JobName": "a_{workers}"}, [4, 8], [1200, 600]),
        ({"JobName": "b_{workers}"}, [4], [1200]),
    ]
    assert read(text).sweeps[0].failed_workers == (16,)


def test_runs_under_different_headings_are_no_repeats():
    run = "Running 1s test @ http://localhost/\n  1 threads and {} connections\nRequests/sec: {}\n".format
    text = "".join(f"## {name}\n{run(1, rate)}{run(2, 2 * rate)}" for name, rate in [("old", 10), ("new", 30)])
    assert series(text) == [({"title": "old"}, [1, 2], [10, 20]), ({"title": "new"}, [1, 2], [30, 60])]
    assert series(text.replace("old", "Run 1").replace("new", "Run 2")) == [({}, [1, 2, 1, 2], [10, 20, 30, 60])]


def test_sacct_counts_in_units_of_1024():
    assert series("JobID|NCPUS|Elapsed\n1|512|00:02:00\n2|1.50K|00:01:00") == [({}, [512, 1536], [120, 60])]
