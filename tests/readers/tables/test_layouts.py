"""Tables as people write them, and numbers that disagree with their names."""

import shlex
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import scalewatch
from scalewatch import InputError
from tests.readers.tables.test_tables import read, trials

RIGHT = [(1, 12.5), (2, 7.0), (4, 4.25)]
README = """# Results

| Option | Meaning |
|---|---|
| `-v` | More words |

Measured in March.
Threads | Time | Speedup
:--|--:|:-:
1 | 12.5 s ± 0.2 s | 1.0x
**2** | **7.0 ± 0.1 s** | 1.8x
`4` | ~4,250 ms (best) | 2.9x
"""


def curves(reading):
    return [
        (sweep.series.params, [(n, pytest.approx(value)) for n, value in zip(sweep.workers, sweep.values, strict=True)])
        for sweep in reading.sweeps
    ]


def commands(question):
    return [shlex.split(line)[3:] for line in str(question.value).splitlines() if line.startswith("    scalewatch fit")]


@pytest.mark.parametrize(
    "text",
    [
        README,
        README.replace("\n", "\r\n"),
        "<details>\n| ntasks | Wall (s) |\n|-|-|\n| 1 | 12.5 |\n| 2 | 7 |\n| 4 | 4.25 |\n",
        "threads,1,2,4\ntime (s),12.5,7,4.25\nspeedup,1,1.8,2.9",
        ",1 thread,2 threads,4 threads\nruntime (ms),12500,7000,4250",
        "#\tmpi_ranks\tseconds\n1\t12.5\n2\t7\n4\t4.25",
        "% OMP_NUM_THREADS time (s)\n1 12.5\n# the next is warm\n2\t7\n4 4.25",
        "# No. of pods     wall clock (ms)\n1     12500\n2     7000\n4     4250",
        "Cores  Elapsed time\n-----  ------------\n1      12.5 s\n2      7 s\n4      4.25 s",
        "+---+---+\n| vCPUs | seconds |\n+===+===+\n| 1 | 12.5 |\n| 2 | 7 |\n| 4 | 4.25 |\n+---+---+",
        "NumThreads,WallTimeMs,CpuTimeMs\n1,12500,12000\n2,7000,13000\n4,4250,15000",
        "ranks,real,user,sys\n1,0m12.5s,0m12s,0m1s\n2,0m7s,0m13s,0m1s\n4,0m4.25s,0m15s,0m2s",
        "nodes,threads,time_s,rows/s\n1,8,12.5,80\n2,8,7,142.9\n4,8,4.25,235.3",
        "workers,mean time (s),median time (s)\n1 worker,12.5,12\n2 workers,7,6\n4 (best),4.25,4",
        "Command,real,user,sys\nmake -j1,12.5s,1s,1s\nmake -j2,7s,1s,1s\nmake -j4,4.25s,1s,1s",
        "GPUs,Time per epoch\n1x A100,12.5 s\n2x A100,7 s\n4x A100,4.25 s",
    ],
    ids=range(16),
)
def test_any_layout_gives_the_same_trials(text):
    reading = read(text)
    assert (trials(reading), reading.sweeps[0].series.metric, reading.warnings) == (RIGHT, "time", ())


def test_counts_as_heads_keep_the_rows_labels():
    reading = read("version,impl,np=1,np=2,np=4,best\n1.0,a,12.5s,7s,4.25s,2.9x\n1.1,a,10s,6s,4s,2.5x")
    assert [sweep.version.label for sweep in reading.sweeps] == ["1.0", "1.1"]
    assert curves(reading)[0] == ({"impl": "a"}, RIGHT)
    assert curves(read("np=1,np=2,np=4,impl\n12.5s,7s,4.25s,a\n10s,6s,4s,b"))[0] == ({"impl": "a"}, RIGHT)


def test_bare_heads_are_counts_only_when_told():
    text = "impl,1,2,4\na,12.5,7,4.25"
    with pytest.raises(InputError) as question:
        read(text)
    assert ["--workers-column", "header"] in commands(question)
    assert curves(read(text, workers_column="header", unit="s")) == [({"impl": "a"}, RIGHT)]


def test_blocks_without_a_header_are_series():
    text = "#--- small ---\n1 12.5\n2 7\n4 4.25\n\n\n#--- large ---\n1 25\n2 14\n4 8.5\n"
    with pytest.raises(InputError) as question:
        read(text)
    assert commands(question)[0] == ["--workers-column", "1", "--value-column", "2", "--unit", "s"]
    small, large = curves(read(text, workers_column="1", value_columns=["2"], unit="s"))
    assert (small, large[0]) == (({"block": "small"}, RIGHT), {"block": "large"})


def test_a_count_or_a_label_on_a_groups_first_row_holds_for_the_rest():
    assert trials(read("workers,seconds\n1,10\n,11\n2,6\n,7\n")) == [(1, 10), (1, 11), (2, 6), (2, 7)]
    assert trials(read("workers,seconds\n1,10\n2,6\n4,4\n,20\n")) == [(1, 10), (2, 6), (4, 4)]
    reading = read("version,workers,seconds\n1.0,1,10\n,2,6\n1.1,1,12\n,2,8\n")
    assert [(sweep.version.label, list(sweep.values)) for sweep in reading.sweeps] == [
        ("1.0", [10, 6]),
        ("1.1", [12, 8]),
    ]


def test_one_of_several_tables_is_chosen_by_number_or_heading():
    text = "".join(
        f"## {name}\n|N|seconds|\n|-|-|\n|1|{time}|\n|2|2|\n\n" for name, time in [("Small", 3), ("Large", 4)]
    )
    with pytest.raises(InputError) as question:
        read(text)
    assert commands(question) == [["--table", "1"], ["--table", "2"]]
    assert trials(read(text, sheet="2")) == trials(read(text, sheet="large")) == [(1, 4), (2, 2)]


@pytest.mark.parametrize(
    ("text", "unit", "values"),
    [
        ("threads,speedup\n1,1\n2,1.8\n4,3.1", "speedup", [1, 1.8, 3.1]),
        ("threads,gain\n1,1x\n2,1.8x\n4,3.1×", "speedup", [1, 1.8, 3.1]),
        ("nodes,Performance (ns/day)\n1,10\n2,18\n4,31", "ns/day", [10, 18, 31]),
        ("threads,ops_sec\n1,900\n2,1.8k\n4,3.1K", "ops_sec", [900, 1800, 3100]),
        ("threads,read\n1,900 MB/s\n2,1.8 GB/s\n4,3.1 GB/s", "MB/s", [900, 1800, 3100]),
        ("threads,connections,rps\n1,1,10\n2,2,18\n2,4,31", "1/s", [10, 18, 31]),
    ],
)
def test_rates(text, unit, values):
    reading = read(text)
    assert (reading.sweeps[0].series.metric, reading.sweeps[0].series.unit) == ("throughput", unit)
    assert trials(reading) == list(zip([1, 2, 4], values, strict=True))


@pytest.mark.parametrize(
    ("text", "flags"),
    [
        ("threads,solve_s\n1,10\n2,18\n4,31", "--metric throughput"),
        ("ranks,time\n1,10\n2,10.3\n4,10.9", "--mode weak"),
        ("ranks,atoms,time\n1,100,10\n2,200,8\n4,400,7", "--mode weak"),
        ("threads,MB/s\n1,100\n2,90\n4,75", "--per-worker"),
        ("cpu,copies,time\n97.31,1,10\n188.27,2,6\n341.93,4,4", "--workers-column copies"),
        ("rank,time\n0,10\n1,6\n2,4", "--workers-column rank"),
        ("workers;time (ms)\n1;24.000\n2;12.600", "--decimal ,"),
        ("nodes,ranks,time\n1,4,10\n2,8,6", "--workers-column ranks"),
        ("cores,time,time\n1,4,10\n2,3,6", "--value-column 2"),
        ("P,Q,time\n1,1,200\n1,2,104\n2,2,54\n2,4,29", "--group-by Q"),
        ("N,pack (s),solve (s)\n1,4,10\n2,3,6", "--value-column 'solve (s)'"),
    ],
)
def test_where_names_and_numbers_disagree_it_asks_with_commands(text, flags):
    with pytest.raises(InputError) as question:
        read(text)
    assert shlex.split(flags) in commands(question)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        *(
            (f"threads,time ({unit})\n1,9\n2,5", "factor")
            for unit in ("10^-3 s", "10⁻³ s", "1e-6 s", "x1000 s", "s/1000")
        ),
        ("cores (x1000),time (s)\n1,9\n2,5", "factor"),
        ("threads,time\n1,1200 ms\n2,640", "only some cells"),
    ],
)
def test_a_unit_that_is_half_given_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_a_load_test_with_failed_requests_says_so():
    reading = read(
        "vus,rps,avg (ms),p(95) (ms),Error %\n100,900,100,150,0%\n1000,2000,480,900,45.00%\n2k,2100,900,990,0%"
    )
    assert trials(reading) == [(100, 900), (1000, 2000), (2000, 2100)]
    assert reading.sweeps[0].latency_statistic == "p95"
    assert "'Error %' is not 0 at N = 1000" in reading.warnings[0].message


def test_plain_names_and_options_are_taken_at_their_word_with_a_warning():
    for header, options in [("workers,seconds", {}), ("ranks,time_s", {"service": "etl"})]:
        reading = read(f"{header}\n1,10\n2,11\n4,12", **options)
        assert trials(reading) == [(1, 10), (2, 11), (4, 12)]
        assert [warning.code for warning in reading.warnings] == ["reading-in-doubt"]
    assert not read("ranks,time_s\n1,10\n2,11\n4,12", mode="strong").warnings


@pytest.mark.parametrize(
    "dates",
    [
        ("2026/03/04", "2026/03/31"),
        ("4 March 2026", "Mar 31, 2026"),
        ("04.03.2026", "31.03.2026"),
        ("04/03/2026", "31/03/2026"),
        ("3/4/2026", "3/31/2026"),
    ],
)
def test_dates_in_any_spelling_with_one_meaning(dates):
    reading = read('version,released,workers,seconds\na,"{}",1,2\nb,"{}",1,2'.format(*dates))
    assert [str(sweep.version.released_at.date()) for sweep in reading.sweeps] == ["2026-03-04", "2026-03-31"]


@pytest.mark.parametrize("date", ["March 2026", "4 March", "04/03/26", "soon"])
def test_a_date_that_lacks_a_part_is_refused(date):
    with pytest.raises(InputError, match="must be a date"):
        read(f"released,workers,seconds\n{date},1,2")


PIECES = [
    "threads",
    "np=1",
    "np=2",
    "time (s)",
    "p99",
    "req/s",
    "1",
    "2",
    "4.5",
    "2 ms",
    "±",
    "#",
    "**",
    "---",
    "1x",
    "",
]


@given(
    st.lists(st.lists(st.sampled_from(PIECES), max_size=4), max_size=6), st.sampled_from([",", "|", " ", "  ", "\t"])
)
def test_any_table_is_read_or_refused_in_words(rows, separator):
    Path("t.md").write_text("\n".join(map(separator.join, rows)))
    with suppress(InputError):
        assert all(point.values for fit in scalewatch.fit_file("t.md") for point in fit.points)
