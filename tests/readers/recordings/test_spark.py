import gzip
import json
import zipfile
from pathlib import Path

import pytest
import zstandard
from hypothesis import given
from hypothesis import strategies as st

import scalewatch
from scalewatch.domain import limits
from tests.support.spark_logs import SparkLog, two_stages

LOG = Path("job")


def explained(log, **options):
    return scalewatch.explain_file(log.write(LOG), **options)


def codes(explanation):
    return {warning.code for warning in explanation.warnings}


def values(explanation):
    return [forecast.value for forecast in explanation.forecasts]


def test_the_time_at_other_counts_keeps_the_drivers():
    explanation = explained(two_stages(), at=[1, 2, 4, 16, 64], cost_per_worker_hour=36)
    assert values(explanation) == pytest.approx([47, 31, 23, 17, 17], abs=0.01)
    assert all(each.low < each.value < each.p90 < each.high for each in explanation.forecasts)
    assert explanation.costs[2].per_run.value == pytest.approx(0.92, abs=0.001)
    assert explanation.alpha.value == pytest.approx(15 / 47, abs=0.001)
    assert codes(explanation) == {"one-run"}
    driver, merge = explanation.findings
    assert (driver.move, driver.seconds) == ("shorten-driver", pytest.approx(10, abs=0.01))
    assert (merge.pattern, merge.group, str(merge.source)) == (
        "serial-task",
        "stage 1 (collect at etl.py:31)",
        "etl.py:31",
    )
    assert explanation.gains[0].speedup == pytest.approx(31 / 27.25, abs=0.001)


def rolled(folder, lines):
    folder.mkdir()
    (folder / "appstatus_app").touch()
    (folder / ".events_1_app.zstd.crc").write_bytes(b"crc")
    for number, first in enumerate(range(0, len(lines), 6), 1):
        frames = map(zstandard.compress, lines[first : first + 6])
        (folder / f"events_{number}_app.zstd").write_bytes(b"".join(frames))
    return folder


def zipped(path, lines):
    with zipfile.ZipFile(path, "w") as archive:
        for file in rolled(Path("eventlog_v2_app"), lines).iterdir():
            archive.write(file)


@pytest.mark.parametrize(
    "save",
    [
        lambda path, lines: path.write_bytes(gzip.compress(b"".join(lines))),
        lambda path, lines: path.write_bytes(zstandard.compress(b"".join(lines))),
        lambda path, lines: path.write_bytes(b"\xef\xbb\xbf" + b"\r\n".join(lines)),
        lambda path, lines: path.write_text("\n".join(json.dumps(json.loads(line), sort_keys=True) for line in lines)),
        rolled,
        zipped,
    ],
)
def test_every_way_to_save_it_gives_the_same(save):
    save(Path("other"), two_stages().lines())
    plain, other = explained(two_stages()), scalewatch.explain_file("other")
    assert (other.by_workers, other.forecasts, other.warnings) == (plain.by_workers, plain.forecasts, plain.warnings)


def test_a_stage_beside_another_waits_for_its_parent_even_if_that_is_not_named():
    for parents in ([1], [99]):
        log = SparkLog(executors=1, cores=4)
        log.stage(0, [10.0], at=0)
        end = log.stage(1, [4.0, 1.0, 1.0, 1.0, 1.0, 3.5, 1.0], at=0)
        log.stage(2, [8.0] * 3, at=end, parents=parents)
        assert values(explained(log.end(), at=[8])) == pytest.approx([12], abs=0.01)


def test_retries_and_a_lost_executor():
    log = SparkLog(executors=2)
    log.stage(0, [2.0] * 8, failing=(6, 7))
    log.remove_executor("1")
    log.add_executor("2", 2, at=log.now)
    log.stage(0, [2.0] * 4, attempt=1)
    log.events.append({**log.events[-1], "Task End Reason": {"Reason": "Resubmitted"}})
    (run,) = explained(log.end()).by_workers
    assert (run.workers, run.workers_used, run.tasks, run.work) == (2, 3, 12, pytest.approx(24, abs=0.01))
    assert [share.group for share in run.critical_path] == ["stage 0 (count at etl.py:12)"]


def test_executors_that_come_late_are_named_and_no_scheduler_is_blamed():
    log = SparkLog(executors=1)
    for name in "abc":
        log.add_executor(name, 2, at=20)
    log.stage(0, [2.0] * 60)
    explanation = explained(log.end())
    assert explanation.by_workers[0].workers == 4
    assert [(each.move, round(each.seconds)) for each in explanation.findings] == [("keep-workers", 15)]


def test_first_tasks_pay_for_the_start_at_every_count():
    log = SparkLog(executors=1, cores=4)
    log.stage(0, [3.0] * 4 + [1.0] * 60)
    assert values(explained(log.end(), at=[1, 4])) == pytest.approx([18, 6], abs=0.01)


def test_a_loop_of_stages_is_one_group():
    log = SparkLog()
    for number in range(300):
        log.stage(number, [0.1, 0.1, 0.1, 1.0])
    assert explained(log.end()).findings[0].group == "stages like 0 (count at etl.py:12)"


def test_a_task_may_take_several_cores_and_secrets_stay_in_the_file(cli):
    log = SparkLog(executors=1, cores=8, properties={"spark.task.cpus": "4", "spark.password": "hunter2"})
    log.stage(0, [1.0] * 2)
    done = cli("explain", "--from", log.end().write(LOG), "--json", "--verbose")
    assert done.json[0]["series"]["environment"] == "Spark, 2 threads per worker"
    assert "hunter2" not in done.out + done.err
    assert list(Path().iterdir()) == [LOG]


@pytest.mark.parametrize(
    "pack", [bytes, gzip.compress, lambda data: b"".join(map(zstandard.compress, data.splitlines(True)))]
)
def test_a_log_that_is_cut_off_says_what_was_read_and_is_not_stored(cli, pack):
    whole = pack(b"".join(two_stages().lines()))
    LOG.write_bytes(whole[: len(whole) * 3 // 4])
    explanation = scalewatch.explain_file(LOG)
    assert 4 < explanation.by_workers[0].tasks < 33
    assert "has not ended" in explanation.warnings[0].message
    assert "was not stored" in cli("import", LOG, status=2).err
    assert not Path("scalewatch.db").exists()


def test_a_missing_file_of_a_rolling_log_is_told():
    (rolled(LOG, two_stages().lines()) / "events_4_app.zstd").unlink()
    assert "missing" in scalewatch.explain_file(LOG).warnings[0].message


@given(st.data())
def test_a_damaged_log_is_explained_or_refused(data):
    content = bytearray(b"".join(two_stages().lines()))
    for _ in range(data.draw(st.integers(1, 6))):
        place = data.draw(st.integers(0, len(content) - 1))
        content[place : place + data.draw(st.integers(0, 3))] = data.draw(
            st.sampled_from([b"", b"9", b"-", b'"', b"e9"])
        )
    LOG.write_bytes(content)
    try:
        (run,) = scalewatch.explain_file(LOG).by_workers
    except scalewatch.InputError:
        return
    assert sum(run.breakdown.values()) == pytest.approx(run.wall)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is not a recording"),
        (b"workers,seconds\n1,2\n", "is not a recording"),
        (b"\x80\x04\x95", "never opened"),
        (b"LZ4Block...", "codec=zstd"),
        (b"".join(SparkLog().end().lines()), "no task"),
        (b"".join(two_stages().lines()) * 2, "more than one application"),
        (b"<html><body>Hello</body></html>", "without Dask's task stream"),
    ],
    ids=range(7),
)
def test_what_is_foreign_is_refused(cli, content, message):
    LOG.write_bytes(content)
    assert message in cli("explain", "--from", LOG, status=2).err


def test_the_limit_holds_once_unpacked(monkeypatch):
    LOG.write_bytes(gzip.compress(b"".join(two_stages().lines())))
    monkeypatch.setattr(limits, "LOG_BYTES", 5000)
    with pytest.raises(scalewatch.InputError, match="Unpacked"):
        scalewatch.explain_file(LOG)


def test_the_totals_of_the_reference_recordings(reference):
    for name, expected in json.loads((reference / "traces" / "expected.json").read_text()).items():
        explanation = scalewatch.explain_file(reference / "traces" / name)
        (run,) = explanation.by_workers
        work = expected.get("sum_task_duration_s") or expected["sum_compute_s"]
        assert (run.tasks, run.wall, run.work) == pytest.approx((expected["tasks"], expected["wall_s"], work), abs=2e-3)
        assert explanation.largest.total_threads == (expected.get("peak_cores") or expected["threads_that_computed"])
        assert sum(run.breakdown.values()) == pytest.approx(run.wall)
        assert "partial-recording" not in codes(explanation)
