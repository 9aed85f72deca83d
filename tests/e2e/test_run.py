import json
import os
import pty
import subprocess
from contextlib import suppress
from pathlib import Path

import dask
import pytest

from scalewatch.cli.progress import showing_progress
from scalewatch.domain.measured.sweep import Progress
from tests.support.commands import COMMAND, experiment, processes_in, scalewatch, sql

pytestmark = pytest.mark.usefixtures("forking")

NAPS = """
def run(trial):
    print("chatter")
    return trial.client.map(time.sleep, [0.02] * 8, pure=False)
"""


def codes(fit):
    return [warning["code"] for warning in fit["warnings"]]


def test_from_init_to_fits(cli, url, tmp_path, request):
    if not url.startswith("postgresql"):
        # A user's first steps, with nothing loaded beforehand.
        request.getfixturevalue("new_interpreters")
    assert cli("init", "my etl", "--json").json["experiment"] == "my etl.toml"
    assert "exists already" in cli("init", "my etl", status=2).err
    done = scalewatch("run", "my etl.toml", "--workers", "1,2,4", "--size", 8, "--repeats", 2, "--db", url, "--json")
    assert "left" in done.err
    (fit,) = done.json
    assert (fit["service"], fit["version"], fit["metric"], fit["unit"]) == ("my etl", "0.1.0", "time", "s")
    assert set(fit["series"]) == {"id", "environment", "mode", "size", "params", "revision"}
    assert [(point["workers"], len(point["values"])) for point in fit["points"]] == [(1, 2), (2, 2), (4, 2)]
    assert min(fit["points"][0]["values"]) > 0.9
    assert "result-changed" not in codes(fit)
    assert scalewatch("fits", "--json", SCALEWATCH_DB=url).json == done.json
    table = cli("fits", "my etl", "--details", "--db", url).out
    assert all(word in table for word in ("USL alpha", "ceiling", "Karp-Flatt", "few-repeats"))

    trials = sql(url, "SELECT * FROM trials ORDER BY trial")
    assert [trial.kind for trial in trials] == ["warm-up"] + ["timed"] * 6
    assert all(trial.tasks == 9 and trial.scheduler_seconds_per_task > 0 for trial in trials)
    ((rounds, libraries),) = sql(url, "SELECT CAST(rounds AS TEXT), CAST(libraries AS TEXT) FROM sweep")
    assert [trial.workers for trial in trials[1:]] == [count for order in json.loads(rounds) for count in order]
    assert json.loads(libraries)["dask"] == dask.__version__
    assert (trials[0].sweep_status, trials[0].startup_seconds > 0) == ("complete", True)
    assert processes_in(tmp_path) == []


def test_hooks_run_untimed_around_every_trial_of_a_weak_sweep(tmp_path):
    code = """
    def log(*words):
        with open("log", "a") as file:
            print(*words, file=file)
    def load(trial):
        log("setup", trial.workers, trial.size)
        return trial.client.submit(lambda: time.sleep(0.2) or trial.size)
    def run(trial):
        print("chatter")
        return trial.client.submit(abs, trial.data)
    def rows(trial):
        log("check", trial.result)
        return trial.result
    def remove(trial):
        log("teardown", trial.data.result())
    """
    hooks = 'setup = "job.py:load"\ncheck = "job.py:rows"\nteardown = "job.py:remove"'
    top = 'mode = "weak"\nsize = 10\nworkers = [1, 2]\nrepeats = 1\nwarmup = 0\nversion = { command = "echo v7" }'
    done = scalewatch("run", experiment(tmp_path / "sub", code, top, hooks), "--json")
    lines = (tmp_path / "sub" / "log").read_text().splitlines()
    assert sorted([lines[:3], lines[3:]]) == [[f"setup {n} {n}0", f"check {n}0", f"teardown {n}0"] for n in (1, 2)]
    assert sql("scalewatch.db", "SELECT DISTINCT task_group FROM task_groups") == [("abs",)]
    assert (done.json[0]["version"], done.json[0]["series"]["size"]) == ("v7", 10)
    assert "result-changed" not in codes(done.json[0])
    assert "chatter" in done.err


@pytest.mark.usefixtures("new_interpreters")
def test_a_saturated_host_and_a_changed_result_are_reported(tmp_path):
    code = """
    def burn(_):
        until = time.time() + 0.5
        while time.time() < until:
            pass
    def run(trial):
        return trial.workers, trial.client.map(burn, range(trial.workers))
    """
    path = experiment(tmp_path, code, "workers = [1, 3]\nrepeats = 1")
    # Three busy workers on one core.
    core = {min(os.sched_getaffinity(0))}
    command = [*COMMAND, "run", path, "--json"]
    printed = subprocess.check_output(command, preexec_fn=lambda: os.sched_setaffinity(0, core))
    assert {"host-saturated", "result-changed"} <= set(codes(json.loads(printed)[0]))


def test_a_trial_with_a_task_that_raised_stands_only_where_that_is_allowed(cli, tmp_path):
    code = """
    from distributed import wait
    def run(trial):
        wait(trial.client.map(lambda divisor: 1 / divisor, [0, 1]))
    """
    once = "workers = [1]\nrepeats = 1\nwarmup = 0"
    refused = cli("run", experiment(tmp_path, code, once), "--json", status=3)
    assert refused.json == []
    assert "ZeroDivisionError" in refused.err
    assert "set workload.allow_task_errors = true" in refused.err

    (fit,) = cli("run", experiment(tmp_path, code, once, "allow_task_errors = true"), "--json").json
    failed, allowed = sql("scalewatch.db", "SELECT status, value, tasks FROM trials ORDER BY trial")
    assert (failed.status, allowed.status, allowed.tasks) == ("failed", "ok", 2)
    assert fit["points"][0]["values"] == [allowed.value]


def test_a_terminal_gets_a_bar_with_the_time_left(tmp_path):
    ours, theirs = pty.openpty()
    command = [*COMMAND, "run", experiment(tmp_path, NAPS), "--json"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=theirs, env={**os.environ, "TERM": "xterm"}
    ) as process:
        os.close(theirs)
        shown = b""
        with suppress(OSError):
            while part := os.read(ours, 4096):
                shown += part
        assert len(json.load(process.stdout)) == 1
    assert all(part in shown.decode() for part in ("━", "%", "about 0:00:"))


@pytest.mark.parametrize("warning", ["warning: another run measures here.", "warning same-code (1.1): no change."])
def test_a_warning_stays_above_the_bar(capsys, monkeypatch, warning):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    with showing_progress() as show:
        show(Progress.note(warning))
        show(Progress.note("The next step"))
    shown = capsys.readouterr().err
    assert "━" in shown
    assert f"{warning}\n" in shown


def test_a_dry_run_plans_and_stores_nothing(cli, tmp_path):
    path = experiment(tmp_path, NAPS, 'workers = [1, 2]\nversion = { package = "dask" }')
    plans = cli("run", path, "--dry-run", "--size", 1, "--size", 2, "--json").json
    assert [(plan["version"], plan["size"], plan["trials"]) for plan in plans] == [
        (dask.__version__, s, 11) for s in (1, 2)
    ]
    assert not Path("scalewatch.db").exists()


@pytest.mark.parametrize(
    ("code", "top", "options", "message"),
    [
        (NAPS, "wrokers = [1]", [], "'workers'"),
        (NAPS, "workers = [1]", ["--workers", "1,x"], "--workers"),
        (NAPS, "workers = [9000000]", [], "do not fit"),
        (NAPS, "workers = [1]", ["--released", "yesterday"], "--released must be a date"),
        (NAPS, 'workers = [1]\nversion = { command = "false" }', [], "version.command exited with 1"),
        (NAPS, 'workers = [1]\nversion = { package = "dsak" }', [], "'dask'"),
        ("def runs(trial): pass", "workers = [1]", [], "has no function 'run'. Did you mean 'runs'?"),
        (NAPS, "workers = [1]\ncluster.config.distributed.scheduler.work-steeling = 1", [], "work-stealing'"),
        ("def run(): pass", "workers = [1]", [], "must take one argument"),
        ("import absent_module", "workers = [1]", [], 'job.py", line 3'),
    ],
    ids=range(10),
)
def test_bad_input_exits_with_2_before_anything_starts(cli, tmp_path, code, top, options, message):
    done = cli("run", experiment(tmp_path, code, top), *options, status=2)
    assert message in done.err
    assert "Starting" not in done.err
    assert not Path("scalewatch.db").exists()


@pytest.mark.parametrize(("example", "size"), [("svd", 8192), ("shuffle", 48_000), ("montecarlo", 20_000)])
def test_the_bundled_experiments_run_and_agree_with_themselves(cli, example, size):
    cli("init", "copy", "--example", example)
    (fit,) = cli("run", "copy.toml", "--workers", "1,2", "--repeats", 1, "--size", size, "--json").json
    assert fit["amdahl"] is not None
    assert not {"result-changed", "no-tasks", "unfinished-tasks"} & set(codes(fit))
