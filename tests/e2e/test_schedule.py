"""Unattended running, with real sweeps of a command that reports simulated times."""

import re
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager, nullcontext
from pathlib import Path

import psycopg
import pytest

from tests.support.clusters import running_cluster
from tests.support.commands import COMMAND, eventually, experiment, processes_in, sql
from tests.support.postgres import PASSWORD, Postgres
from tests.support.unattended import receiver

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("forking")]

SIMULATED = """
service = "<b>svc</b>"
version = { command = "cat version" }
repeats = 3
warmup = 0
[workload]
command = "sh report.sh {workers}"
metric = { kind = "time", pattern = "(.+)" }
"""
REPORT = """
test -e hold && test $(wc -l < calls) -ge 3 && touch held && while test -e hold; do sleep 0.1; done
echo >> calls
awk -v n=$1 -v a=$(cat alpha) -v c=$(wc -l < calls) 'BEGIN { print (a + (1 - a) / n) * (1 + sin(c * c) / 200) }'
"""
TRIALS = "SELECT count(*), count(DISTINCT round * 100 + position), min(sweep_status), count(DISTINCT sweep) FROM trials"


def folder(version="1", alpha=0.05, schedule="", workers=(1, 2)):
    Path("dir").mkdir(exist_ok=True)
    files = {
        "job.toml": f"workers = {list(workers)}{SIMULATED}",
        "report.sh": REPORT,
        "version": version,
        "alpha": alpha,
    }
    for name, text in {**files, "defaults.toml": f'[schedule]\ncron = "0 0 1 1 *"\n{schedule}'}.items():
        Path("dir", name).write_text(str(text))
    Path("dir/calls").touch()
    return "dir"


@contextmanager
def held(*arguments):
    """A command whose fourth trial waits."""
    Path("dir/hold").touch()
    with subprocess.Popen([*COMMAND, *arguments], stderr=subprocess.PIPE, text=True) as process:
        try:
            eventually(Path("dir/held").exists)
            yield process
        finally:
            process.kill()
            Path("dir/hold").unlink(missing_ok=True)


def test_a_change_is_confirmed_and_told_once_though_the_first_answer_is_500(url, cli, monkeypatch):
    def night(number, version, alpha):
        if number:
            sql(url, f"UPDATE schedule_slot SET started_at = '{2010 + number}-06-01 00:00:00.000000'")
        path = folder(version, alpha, 'alerts = ["${HOOK}"]\nonly_new_versions = true', workers=(1, 2, 4, 8))
        done = cli("schedule", path, "--once", "--db", url, "--json")
        assert not any(secret in done.out + done.err for secret in (PASSWORD, "alert-pw-9"))
        return [outcome["status"] for outcome in done.json]

    with receiver(500) as (address, seen):
        monkeypatch.setenv("HOOK", address)
        assert night(0, "1", 0.05) == ["complete"]
        assert cli("schedule", "dir", "--once", "--db", url, "--json").json == []
        assert (night(1, "1", 0.05), night(2, "2", 0.15), night(3, "3", 0.15)) == (["skipped"], *[["complete"]] * 2)
    assert [answer for answer, _ in seen] == [500, 200]
    assert seen[1][1]["title"] == "<b>svc</b> / job: 2 scales worse than 1"
    assert all(part in seen[1][1]["message"] for part in ("Serial share", "/drift?service=%3Cb%3Esvc"))
    sweeps = sql(url, "SELECT version, count(DISTINCT sweep) FROM trials GROUP BY 1 ORDER BY 1")
    assert sweeps == [("1", 1), ("2", 2), ("3", 1)]
    assert "alert-pw-9" not in str([sql(url, f"SELECT * FROM {name}") for name in ("sweep", "schedule_alert")])
    night = cli("schedule", "dir", "--dry-run", "--db", url, "--json").json
    assert night["experiments"][0]["plan"]["seconds"]["value"] > 0


def test_files_come_and_go_a_bad_one_stops_no_other_and_sigterm_is_resumed(cli, tmp_path):
    with receiver() as (address, seen):
        with held("schedule", folder(schedule=f'alerts = ["{address}"]')) as scheduler:
            Path("dir/bad.toml").write_text("service = ")
            eventually(lambda: seen)
            states = [status["state"] for status in cli("status", "--json", status=1).json]
            scheduler.send_signal(signal.SIGTERM)
            assert (scheduler.wait(), states, processes_in(tmp_path)) == (0, ["invalid", "running"], [])
        Path("dir/bad.toml").write_text(Path("dir/job.toml").read_text().replace("sh report.sh", "false"))
        cli("schedule", "dir", "--once", status=3)
    assert [alert["title"] for _, alert in seen] == ["An experiment file has a fault", "<b>svc</b> / bad failed"]
    assert sql("scalewatch.db", TRIALS + " WHERE experiment = 'job'") == [(6, 6, "complete", 1)]
    assert "exited with 1" in cli("status", status=1).out


def test_a_killed_run_is_resumed_at_once_with_exactly_the_missing_trials(url, cli):
    with held("run", f"{folder()}/job.toml", "--db", url):
        pass
    assert cli("status", "--db", url, "--json", status=1).json[0]["state"] == "interrupted"
    assert "Waiting" not in cli("run", "dir/job.toml", "--resume", "--db", url).err
    assert sql(url, TRIALS) == [(6, 6, "complete", 1)]


def test_changed_code_starts_a_new_sweep(cli):
    with held("run", f"{folder()}/job.toml"):
        pass
    Path("dir/report.sh").write_text("echo 1")
    assert "Starting a new sweep" in cli("run", "dir/job.toml", "--resume").err
    assert sql("scalewatch.db", "SELECT status FROM sweep ORDER BY id") == [("interrupted",), ("complete",)]


def test_a_sweep_outlasts_a_restart_of_postgresql():
    with Postgres() as server, held("run", f"{folder()}/job.toml", "--db", server.url()) as runner:
        server.stop()
        Path("dir/hold").unlink()
        waiting = next(line for line in runner.stderr if "Waiting for the database" in line)
        server.start()
        assert (runner.wait(60), PASSWORD in waiting) == (0, False)
        assert sql(server.url(), TRIALS) == [(6, 6, "complete", 1)]


@pytest.fixture
def small_disk():
    folder = Path(tempfile.mkdtemp())
    if subprocess.run(["mount", "-t", "tmpfs", "tmpfs", folder], capture_output=True).returncode:
        pytest.skip("this user may not mount a small disk")
    yield folder
    subprocess.run(["umount", "--lazy", folder], check=True)
    folder.rmdir()


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_a_full_disk_is_named_and_the_database_still_opens(kind, small_disk, cli, tmp_path):
    url = str(small_disk / "a.db")
    with Postgres() if kind == "postgresql" else nullcontext() as server:
        if server:
            shutil.chown(small_disk, "nobody")
            with psycopg.connect(server.url(), autocommit=True) as connection:
                connection.execute(f"CREATE TABLESPACE small LOCATION '{small_disk}'")
                connection.execute("CREATE DATABASE small TABLESPACE small")
            url = server.url("small")
        cli("db", "upgrade", "--db", url)
        room = f"remount,size={shutil.disk_usage(small_disk).used + (450_000 if server else 250_000)}"
        subprocess.run(["mount", "-o", room, small_disk], check=True)
        code = "def run(trial): return trial.client.map(abs, range(400))"
        path = experiment(tmp_path, code, "workers = [1]\nrepeats = 20\nwarmup = 0")
        assert re.search("disk is full|No space left", cli("run", path, "--db", url, status=3).err)
        assert sql(url, "SELECT DISTINCT count(*) FROM tasks GROUP BY trial") == [(400,)]
        assert cli("fits", "--db", url, "--json").json


def test_jobs_run_side_by_side_on_separate_clusters(cli):
    """Each command waits for the other's file, so one after the other would time out."""
    with running_cluster(1) as cluster:
        for name, other, settings in (("a", "b", ""), ("b", "a", f'cluster.address = "{cluster.address}"')):
            command = f"sh -c 'touch {name}; until test -e {other}; do sleep 0.1; done'"
            top = 'service = "s"\nworkers = [1]\nrepeats = 1\ntimeout = 60\nschedule.cron = "0 2 * * *"'
            Path(f"{name}.toml").write_text(f'{top}\n{settings}\nworkload.command = "{command}"')
        assert [outcome["status"] for outcome in cli("schedule", ".", "--once", "--jobs", 2, "--json").json] == [
            "complete"
        ] * 2


def test_pruning_keeps_trials_summaries_and_fits(url, cli):
    cli("init", "etl")
    cli("run", "etl.toml", "--workers", "1,2", "--repeats", 1, "--size", 4, "--db", url)

    def kept():
        (explained,) = cli("explain", "--db", url, "--json").json
        groups = sql(url, "SELECT * FROM task_groups")
        return cli("fits", "--db", url, "--json").json, groups, explained["by_workers"], explained["findings"]

    before = kept()
    assert cli("db", "prune", "--db", url, "--json").json == {"trials": 0, "task_rows": 0}
    assert cli("db", "prune", "--older-than", "0s", "--db", url, "--json").json == {"trials": 3, "task_rows": 15}
    assert (sql(url, "SELECT count(*) FROM tasks"), kept()) == ([(0,)], before)


@pytest.mark.usefixtures("new_interpreters")
def test_a_killed_scheduler_is_trouble_at_once(cli, tmp_path):
    with held("schedule", folder()) as scheduler:
        scheduler.kill()
        eventually(lambda: not processes_in(tmp_path))
    assert cli("status", "--json", status=1).json[0]["state"] == "interrupted"
