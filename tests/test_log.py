"""The log: when it is shown, what it tells, and what it never does."""

import logging
import re
import subprocess
import sys
from pathlib import Path

import pytest
import typer

import scalewatch
from scalewatch.cli.main import app
from scalewatch.cli.progress import showing_progress
from scalewatch.log import hide_log, logger_for, show_log
from tests.support import records
from tests.support.commands import sql
from tests.support.postgres import PASSWORD
from tests.support.unattended import receiver

LINE = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ (DEBUG|INFO|WARNING|ERROR) \[\d+\] (?P<message>.+)")
EXPERIMENT = """
service = "svc"
version = "1"
workers = [1]
repeats = 1
warmup = 0
schedule = {{ cron = "0 0 1 1 *", only_new_versions = true, alerts = ["{alerts}"] }}
workload.command = "{command}"
"""


def messages(text):
    """Of a text that is all log."""
    assert [line for line in text.splitlines() if not LINE.fullmatch(line)] == []
    return [LINE.fullmatch(line)["message"] for line in text.splitlines()]


def count(lines, pattern):
    return sum(bool(re.search(pattern, line)) for line in lines)


def command_paths(command, path=()):
    yield path
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from command_paths(subcommand, (*path, name))


def test_every_commands_help_shows_verbose(cli):
    paths = list(command_paths(typer.main.get_command(app)))
    assert {(), ("run",), ("db",), ("db", "upgrade")} <= set(paths)
    assert [path for path in paths if cli(*path, "--help").out.count("--verbose") != 1] == []


@pytest.mark.parametrize(
    "line", ["--verbose db upgrade", "db --verbose upgrade", "db upgrade --verbose", "--verbose db upgrade --verbose"]
)
def test_verbose_may_stand_anywhere_and_lasts_for_one_command(cli, line):
    done = cli(*line.split(), "--json")
    assert done.json["old_format"] is None
    assert count(messages(done.err), r"^Creating .*scalewatch\.db in the format") == 1
    assert cli("db", "upgrade").err == ""


def test_a_reading_command_names_its_database_and_answers_the_same(cli, url):
    cli("import", records.table(records.rows()), "--db", url)
    done = cli("fits", "--db", url, "--json", "--verbose")
    assert done.out == cli("fits", "--db", url, "--json").out
    assert count(messages(done.err), f"^Opened {re.escape(str(scalewatch.connect(url)))}") == 1
    assert PASSWORD not in done.err


def test_a_program_that_imports_scalewatch_hears_nothing_until_it_asks():
    code = (
        "import logging, scalewatch; scalewatch.connect('a.db').upgrade(); "
        "logging.getLogger('scalewatch.any').error('unheard'); "
        "logging.basicConfig(level='INFO'); scalewatch.connect('b.db').upgrade()"
    )
    heard = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stderr
    assert re.findall(r"Creating \S*/(\w\.db)|unheard", heard) == ["b.db"]


def test_any_handler_gets_one_line_without_secrets(caplog, monkeypatch):
    monkeypatch.setenv("SERVICE_TOKEN", "tok-4711")
    logger_for("scalewatch.any").warning("%s", "100% ü\r\n\x1b[2J\u2028 tok-4711 json://bot:pw@host")
    assert caplog.messages == [r"100% ü\r\n\x1b[2J\u2028 *** json://bot:***@host"]


def test_a_line_is_printed_above_the_progress_bar(capsys, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    show_log(logging.INFO)
    try:
        with showing_progress():
            logger_for("scalewatch.any").info("between")
    finally:
        hide_log()
    printed = capsys.readouterr()
    erase_bar = re.escape("\r\x1b[2K")
    assert re.search(rf"{erase_bar}\S+ INFO \[\d+\] between\n.*Checking the experiment", printed.err)
    assert printed.out == ""


def test_a_scheduler_and_its_jobs_tell_all_that_they_do_and_no_secret(cli, postgres, monkeypatch):
    url = postgres.new_database()
    forged = "2026-01-01T00:00:00Z INFO [1] forged"
    Path("fail.sh").write_text('echo "refused $1" >&2; exit 1')
    Path(f"bad\n{forged}.toml").write_text("service = ")
    monkeypatch.setenv("LOGIN", "variable-4711")
    with receiver(500) as (address, seen):
        alerts = f"{address}hook-token-4711"
        Path("fails.toml").write_text(EXPERIMENT.format(alerts=alerts, command="sh fail.sh ${LOGIN}"))
        Path("works.toml").write_text(EXPERIMENT.format(alerts=alerts, command="true"))
        done = cli("schedule", ".", "--once", "--db", url, "--json", "--verbose", status=3)
    assert [outcome["status"] for outcome in done.json] == ["invalid", "failed", "complete"]
    assert [answer for answer, _ in seen] == [500, 200]
    secrets = (PASSWORD, "alert-pw-9", "hook-token-4711", address.partition("@")[2], "variable-4711")
    assert [secret for secret in secrets if secret in done.err] == []
    lines = messages(done.err)
    once = (
        r"bad\\n.* forged\.toml",
        r"^svc / fails is due since .*: started slot 1 in process",
        r"^svc / works is due, but waits: as many sweeps run as --jobs allows",
        r"^svc / fails, sweep 1: attempt 1 failed\..*refused \*\*\*",
        r"^svc / fails: failed\.",
        r"^svc / works, sweep 2: 1, round 1 of 1, 1 worker",
        r"^svc / works, sweep 2: measured ",
        r"^svc / works: complete\.",
        r"^Raising an alert: svc / fails failed",
        r"^Could not send, and will try again: svc / fails failed",
        r"^Sent: svc / fails failed",
    )
    assert [pattern for pattern in once if count(lines, pattern) != 1] == []
    assert (count(lines, "^Taking the lease"), count(lines, "^Ending the lease"), count(lines, "^forged")) == (2, 2, 0)
    assert count(lines, "SELECT|POST") == 0

    Path("fails.toml").unlink()
    Path(f"bad\n{forged}.toml").unlink()
    sql(url, "UPDATE schedule_slot SET started_at = '2010-06-01'")
    unasked = cli("schedule", ".", "--once", "--db", url).err
    assert messages(unasked)[-2:] == [
        "svc / works: 1 has a complete sweep, and only new versions are measured",
        "svc / works: skipped.",
    ]
    assert " DEBUG " not in unasked
