import json
from pathlib import Path

import pytest

import scalewatch
from scalewatch import InputError
from scalewatch.domain import limits


def folder(files):
    for name, text in files.items():
        Path("runs", name).parent.mkdir(parents=True, exist_ok=True)
        Path("runs", name).write_text(text)
    return "runs"


def curves(fits):
    return [(fit.series.params, {point.workers: point.values for point in fit.points}) for fit in fits]


@pytest.mark.parametrize("name", ["np{}.csv", "{}_threads/times.csv", "out-{}.txt", "size100_np{}_run1.csv"])
def test_a_file_for_each_count(name):
    files = {name.format(n): f"seconds\n{8 / n}\n{9 / n}\n" for n in (1, 2, 4)}
    (fit,) = scalewatch.fit_file(folder({**files, "README.md": "Run run.sh", "run.sh": "./a", "job.log": ""}))
    assert (fit.service, curves([fit])) == ("runs", [({}, {1: (8, 9), 2: (4, 4.5), 4: (2, 2.25)})])
    assert "'README.md', 'job.log', 'run.sh'" in fit.warnings[0].message


def test_numbered_files_are_not_taken_for_counts():
    path = folder({f"out{n}.csv": f"step,seconds\n1,{8 / n}\n" for n in (1, 2, 3)})
    with pytest.raises(InputError, match="worker count"):
        scalewatch.fit_file(path)
    assert [point.workers for point in scalewatch.fit_file(path, workers_pattern=r"out(\d)")[0].points] == [1, 2, 3]


def test_files_are_repeats_versions_or_series_by_their_names():
    def fits(*names):
        folder(dict.fromkeys(names, "workers,seconds\n1,8\n2,5"))
        return scalewatch.fit_file([Path("runs", name) for name in names])

    assert curves(fits("run1.csv", "run2.csv", "run2.csv")) == [({}, {1: (8, 8), 2: (5, 5)})]
    assert [fit.version for fit in fits("v1.10.csv", "v1.9.csv")] == ["v1.9", "v1.10"]
    assert [fit.series.params for fit in fits("gcc.csv", "clang.csv")] == [{"file": "gcc"}, {"file": "clang"}]


def test_one_bad_file_stores_nothing():
    path = folder({"a.csv": "workers,seconds\n1,8\n2,5", "b.csv": "workers,seconds\n1,8,9"})
    with pytest.raises(InputError, match=r"b\.csv"):
        scalewatch.connect("kept.db").import_file(path)
    assert not Path("kept.db").exists()


def test_the_limits_hold_for_all_files_together(monkeypatch):
    path = folder({f"np{n}.csv": "seconds\n1\n" for n in (1, 2, 4)})
    monkeypatch.setattr(limits, "IMPORT_FILES", 2)
    with pytest.raises(InputError, match="limit of 2 files"):
        scalewatch.fit_file(path)
    monkeypatch.setattr(limits, "IMPORT_BYTES", 15)
    with pytest.raises(InputError, match="larger than the limit"):
        scalewatch.fit_file(path)


def test_standard_input(monkeypatch):
    Path("piped").write_text("workers,seconds\n1,8\n2,5")
    with Path("piped").open() as stream:
        monkeypatch.setattr("sys.stdin", stream)
        (fit,) = scalewatch.connect().import_file("-").fits()
    assert (fit.service, curves([fit])) == ("stdin", [({}, {1: (8,), 2: (5,)})])


@pytest.mark.parametrize(
    "log",
    [
        "Using 1 threads\nload 3 s\nElapsed: 8.5 s\nElapsed: 9 s\nUsing 2 threads\nElapsed: 5 s\n",
        "Elapsed: 8.5 s\nElapsed: 9 s with 1 threads\r\nElapsed: 5 s with 2 threads\r\n",
    ],
)
def test_a_log_by_the_users_patterns(log):
    Path("job.log").write_text(log)
    fits = scalewatch.fit_file("job.log", workers_pattern=r"(\d+) threads", value_pattern=r"Elapsed: (\S+)")
    assert (curves(fits), fits[0].series.noun) == ([({}, {1: (8.5, 9), 2: (5,)})], "thread")
    with pytest.raises(InputError, match="exactly one group"):
        scalewatch.fit_file("job.log", value_pattern="Elapsed")


def test_asv_commits_become_versions_in_order_of_their_dates():
    described = {"time_fit": {"param_names": ["kind", "n_jobs"], "unit": "seconds"}, "version": 2}
    files = {"benchmarks.json": json.dumps(described), "box/machine.json": "{}"}
    hashes = ["9000000011", "f00d000022", "1234567833", "0abc000044", "55e1000055", "2000000066"]
    for day, commit in enumerate(hashes):
        alpha = 0.05 if day < 3 else 0.3
        seconds = [10 * (alpha + (1 - alpha) / n) * (1 + 0.003 * (day * n % 3)) for n in (1, 2, 4, 8)]
        results = {"time_fit": [seconds, [["'dense'"], ["1", "2", "4", "8"]]]}
        document = {"commit_hash": commit, "date": day * 86_400_000, "params": {"machine": "box"}, "results": results}
        files[f"box/{commit}-py.json"] = json.dumps({**document, "result_columns": ["result", "params"]})
    database = scalewatch.connect()
    fits = database.import_file(folder(files)).fits()
    assert [fit.version for fit in fits] == hashes
    assert fits[0].series.params == {"benchmark": "time_fit", "kind": "dense"}
    (drift,) = database.drift()
    assert (drift.status, drift.changes[0].version) == ("worse", "0abc000044")


def test_the_wild_files_are_read_rightly_or_asked_about(reference):
    answers = {
        "dat_gnuplot_blocks.dat": {"workers_column": "1", "value_columns": "2", "unit": "s"},
        "go_n_goroutines.txt": {"mode": "weak"},
    }
    for name, entry in json.loads((reference / "wild/expected.json").read_text()).items():
        if name in answers:
            with pytest.raises(InputError, match="scalewatch fit"):
                scalewatch.fit_file(reference / "wild" / name)
        fits = scalewatch.fit_file(reference / "wild" / name, **answers.get(name, {}))
        assert len(fits) == entry["n_series"]
        fit = next(
            fit
            for fit in fits
            if len(fits) == 1 or any(f".{each}".endswith(f".{entry['series']}") for each in fit.series.params.values())
        )
        seconds = {"ms": 1e-3, "ns/op": 1e-9}.get(entry["unit"], 1)
        for point in fit.points:
            expected = [value * seconds for workers, value in entry["points"] if workers == point.workers]
            values = point.values if fit.metric == entry["metric"] else [1 / value for value in point.values]
            assert sum(values) / len(values) == pytest.approx(sum(expected) / len(expected), rel=1e-5)
        assert {point.workers for point in fit.points} == {workers for workers, _ in entry["points"]}


@pytest.mark.parametrize(
    ("name", "options", "alpha"),
    [
        ("cpu_time_columns.csv", {}, 0.1),
        ("camel_case.csv", {}, 0.1),
        ("weak_by_size.csv", {"mode": "weak"}, 0.029),
        ("latency_under_load.csv", {}, 0.048),
        ("rate_named_like_a_time.csv", {}, 0.1),
        ("rate_with_underscore.csv", {}, 0.1),
        ("thousands_mark.csv", {"decimal": ","}, 0.05),
        ("count_on_first_row.csv", {}, 0.1),
        ("sacct_with_batch_rows.txt", {}, 0.1),
        ("go_counts_in_names.txt", {}, 0.1),
        ("gbench_work_grows.json", {}, 0.1),
    ],
)
def test_the_known_misreads(reference, name, options, alpha):
    if options:
        with pytest.raises(InputError, match="scalewatch fit"):
            scalewatch.fit_file(reference / "faults" / name)
    for fit in scalewatch.fit_file(reference / "faults" / name, **options):
        assert fit.alpha.value == pytest.approx(alpha, abs=0.003)
