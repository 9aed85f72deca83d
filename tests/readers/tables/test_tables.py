import datetime
import zipfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scalewatch import InputError
from scalewatch.domain import limits
from scalewatch.domain.measured.reading import ReadingOptions
from scalewatch.readers.measurements import read_measurements

RIGHT = [(1, 1200.5), (2, 630.0), (4, 90.25)]


def read(text, name="t.csv", **options):
    if text is not None:
        Path(name).write_bytes(text.encode())
    return read_measurements([Path(name)], ReadingOptions(**options))


def trials(reading):
    (sweep,) = reading.sweeps
    return [(workers, pytest.approx(value)) for workers, value in zip(sweep.workers, sweep.values, strict=True)]


@pytest.mark.parametrize(
    "text",
    [
        "workers,seconds\n1,1200.5\n2,630\n4,90.25",
        "\ufeffWORKERS , Seconds \r\n1,1200.5\r\n\r\n  \r\n2,630\r\n4,90.25\r\n,\r\n",
        "workers,seconds\r1,1200.5\r2,630\r4,90.25\r",
        "sep=;\nThreads;Time (s)\n1;1.200,5\n2;630\n4;90,25",
        "Threads\ttime_ms\n1\t1 200 500\n2\t630000\n4\t9.025e4",
        'Nightly, March\nWorkers,16\n\n# of nodes,elapsed [s],note\n1,"1,200.5",cold\n2,630,\n4,90.25',
        "cores,runtime\n,ms\n1,1200500\n2,630000\n4,90250",
        "n_workers,duration\n1,0:20:00.5\n2,10m30s\n4,1:30.25",
        "workers,time (min)\n1,1200.5 s\n2,10:30\n4,90250ms",
        "| N | seconds |\n|---|---|\n| 1 | 1200.5 |\n| 2 | 630 |\n| 4 | 90.25 |",
        "np   wall_s\n1    1200.5\n2    630\n4    90.25",
        "workers,value,unit\n1,1200.5,s\n2,10.5,min\n4,90250,ms",
        "name,workers,seconds,ideal time,speedup\na,1,1200.5,1,1\na,2,630,1,1\na,4,90.25,1,1\nTotal,7,1920.75,3,3",
        "workers,seconds,status\n1,1200.5,ok\n2,630,ok\n2,1,FAILED\n4,90.25,ok",
        "# threads time/s speedup\n1 1200.5 1\n2 630 2\n4 90.25 3",
        "workers,Time [ms] for 1000 ops,Memory (M),Core hours\n1,1200500,1,1\n2,630000,1,1\n4,90250,1,1",
        "workers,seconds,unit\n1,1200.5,s\n2,10.5,min\n4,90250,ms",
        "cpus,seconds,State,ExitCode\n1,1200.5,COMPLETED,0:0\n2,630,,\n2,1,PREEMPTED,0:0\n4,90.25,ok,0",
    ],
    ids=range(18),
)
def test_a_file_as_people_save_it_gives_the_same_trials(text):
    assert trials(read(text)) == RIGHT


@given(
    values=st.lists(st.floats(0.01, 1e7).map(lambda value: round(value, 2)), min_size=1, max_size=8),
    separator=st.sampled_from(",;\t"),
    marks=st.sampled_from([("", "."), (",", "."), ("", ","), (".", ","), ("\u00a0", ",")]),
    line_end=st.sampled_from(["\n", "\r\n"]),
)
def test_any_separator_and_number_style(values, separator, marks, line_end):
    style = str.maketrans({",": marks[0], ".": marks[1]})
    lines = [f'{n}{separator}"{f"{value:,.2f}".translate(style)}"' for n, value in enumerate(values, 1)]
    assert trials(read(line_end.join([f"workers{separator}seconds", *lines]))) == list(enumerate(values, 1))


@given(st.text('workers,seconds;"\n\r\t.:%0129-e\0', max_size=60))
def test_any_text_is_read_or_refused(text):
    try:
        reading = read("workers,seconds\n" + text)
    except InputError:
        return
    assert all(sweep.values.min() > 0 and sweep.workers.min() > 0 for sweep in reading.sweeps)


def test_rows_that_are_no_measurement_are_reported_by_line():
    reading = read("workers,seconds\n1,1200.5\n0,5\n2,630\n3,--\n3,nan\n3,inf\n3,-1\n3,0\n-3,1\n4,90.25\n3,")
    assert trials(reading) == RIGHT
    (warning,) = reading.warnings
    assert warning.code == "rows-skipped"
    assert [line for line in range(1, 13) if f"line {line} " in warning.message] == [3, 5, 6, 7, 8, 9, 10, 12]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("workers,seconds\n", "no measurements"),
        ("workers,seconds\n0,1", r"line 2 \(N is 0\)"),
        ("1,10\n2,6", "no header"),
        ("Run id threads seconds\n1 2 3", "3 cells under a header of 4"),
        ("workers,seconds\n1,2\nworkers,speedup\n1,1", "line 3 begins a second table"),
        ("workers,time_2023,time_2024\n1,2,3", "'time_2023' or 'time_2024'"),
        ("workers,threads,seconds\n1,1,8\n1,2,4\n2,2,2", "--group-by threads"),
        ("workers\tseconds\n1\t1.200\n2\t630", "--decimal"),
        ("a,b\n1,2", "--workers-column.*'a', 'b'"),
        ("nodes,cores,seconds\n1,2,3", "'nodes' or 'cores'"),
        ("workers,seconds,throughput\n1,2,3", "'seconds' or 'throughput'"),
        ("workers,score\n1,2", "--metric"),
        ("workers,run1,run2\n1,2,2\n2,4,4", "--metric"),
        ('workers,seconds\n1,"1,200"\n2,630', "line 2 has 1,200.*--decimal"),
        ("workers;seconds\n1;1.200\n2;630", "--decimal"),
        ("workers;seconds\n1;12.5\n2;6,3", "line 3.*decimal mark"),
        ("workers,seconds\n1,12,5", "line 2 has 3 cells"),
        ("workers,time\n1,10:30", "m:ss or h:mm"),
        ("workers,seconds\n50%,1", "percentage"),
        ("workers,seconds\n20000000,1", "limit of 10,000,000"),
        ('workers,seconds,note\n1,2,"oops\n2,1,x\n4,1,y\n', "line 2 opens a quote"),
        ("version,workers,seconds\n1.0,1,2\n,2,1", "line 3 has no version"),
        ("service,workers,seconds\netl,1,2\nETL,2,1", "'etl' and 'ETL'"),
        ("released,workers,seconds\n01/02/2026,1,2", "line 2: released .* may be 2026-01-02 or 2026-02-01"),
        ("size,workers,seconds\n10,1,2\n20,2,2\n40,4,2", "--mode weak"),
        (f"version,workers,seconds\n{'v' * 201},1,2", "limit of 200"),
        (
            "input,workers,seconds\n" + "".join(f"{s},{n},{s / n}\n" for s in (1, 9) for n in (1, 2, 4, 8)),
            "--group-by input",
        ),
    ],
    ids=range(28),
)
def test_doubt_is_a_message_and_no_guess(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_options_settle_the_doubt():
    assert trials(read('workers,seconds\n1,"1,200"', decimal=".")) == [(1, 1200)]
    assert trials(read('workers,seconds\n1,"1,200"', decimal=",")) == [(1, 1.2)]
    assert trials(read("workers,time\n1,10:30", unit="h")) == [(1, 37800)]
    assert trials(read("a,b\n2,3", workers_column="A", value_columns=["b"], unit="rows/s", per_worker=True)) == [(2, 6)]
    assert trials(read("version,workers,seconds\na,1,2\nb,1,3", version="b")) == [(1, 3)]
    (weak,) = read("size,workers,seconds\n10,1,2\n20,2,2\n40,4,2", mode="weak").sweeps
    assert (weak.series.size, list(weak.workers)) == (10, [1, 2, 4])


def test_a_column_per_repeat_and_a_missing_unit():
    reading = read("threads,run 1,run 2\n1,10,11\n2,6,--")
    assert trials(reading) == [(1, 10), (1, 11), (2, 6)]
    assert [warning.code for warning in reading.warnings] == ["unit-assumed", "rows-skipped"]
    assert "'threads' as the workers; 'run 1', 'run 2' as repeats of the time in seconds" in reading.account


def test_a_rate_per_node_becomes_the_total():
    reading = read("Nodes,rows/s/node\n1,10\n4,9")
    assert (trials(reading), reading.sweeps[0].series.unit) == ([(1, 10), (4, 36)], "rows/s")


def test_groups_sizes_and_value_columns_are_series():
    text = "kind,size,workers,a,b\nx,1,1,1,2\nx,2.0,1,1,2\ny,2,1,1,2\nx,2,2,1,2"
    reading = read(text, group_by=["kind"], value_columns=["a", "b"], unit="s")
    series = [(*sweep.series.params.values(), sweep.series.size, len(sweep.values)) for sweep in reading.sweeps]
    groups = [("x", 1, 1), ("x", 2, 2), ("y", 2, 1)]
    assert sorted(series) == sorted((kind, column, size, count) for kind, size, count in groups for column in "ab")


def test_a_workbook_with_notes_and_typed_times():
    book = openpyxl.Workbook()
    book.active.append(["Notes", "none"])
    rows = [
        ["Scaling"],
        [],
        ["Workers", "Time"],
        [1, datetime.timedelta(seconds=1200.5)],
        [2, datetime.time(0, 10, 30)],
        [4, "90.25 s"],
    ]
    for title in ("first", "second"):
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        book.save(f"{title}.XLSX")
    assert trials(read(None, "first.XLSX")) == trials(read(None, "second.XLSX", sheet="second")) == RIGHT
    with pytest.raises(InputError, match="--sheet"):
        read(None, "second.XLSX")
    with pytest.raises(InputError, match="damaged"):
        read("workers,seconds", "text.xlsx")


def test_a_workbooks_numbers_are_not_reread_as_text():
    book = openpyxl.Workbook()
    for row in (["version", "workers", "seconds"], [1.1, 1, "12,5"], [1.1, 2, 7.125]):
        book.active.append(row)
    book.active["A2"].number_format = book.active["A3"].number_format = "0.00"
    book.save("t.xlsx")
    reading = read(None, "t.xlsx")
    assert (trials(reading), reading.sweeps[0].version.label) == ([(1, 12.5), (2, 7.125)], "1.10")


def test_weak_series_go_by_the_size_per_worker():
    text = "workers,size,seconds\n" + "".join(f"{n},{n * each}GB,1\n" for each in (1, 2) for n in (1, 2, 4))
    sweeps = read(text, mode="weak").sweeps
    assert [(sweep.series.size, list(sweep.workers)) for sweep in sweeps] == [(1e9, [1, 2, 4]), (2e9, [1, 2, 4])]


def test_the_size_limit_holds_before_reading_and_once_unpacked(monkeypatch):
    with Path("large.csv").open("wb") as file:
        file.truncate(limits.IMPORT_BYTES + 1)
    with pytest.raises(InputError, match="limit of 200 MB"):
        read(None, "large.csv")
    monkeypatch.setattr(limits, "IMPORT_BYTES", 10**6)
    with zipfile.ZipFile("packed.xlsx", "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr("sheet.xml", " " * (10**6 + 1))
    with pytest.raises(InputError, match="unpacked"):
        read(None, "packed.xlsx")
