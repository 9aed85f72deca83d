"""Runs beside each other, and over the changes that a team makes."""

import subprocess
from pathlib import Path

import pytest

import scalewatch
from scalewatch.domain.config.secrets import masked, without_secrets
from tests.support.commands import COMMAND, eventually, sql
from tests.support.unattended import receiver

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("forking")]

PRINTING = """service = "{service}"
name = "job"
workers = [1, 2]
repeats = 1
warmup = 0
environment = "test"
{top}
[workload]
command = "sh job.sh {{workers}} {service}"
metric = {{ kind = "time", pattern = "(.+)" }}
{more}
"""


def printing(service="svc", top="", more="", script="echo 1"):
    Path("job.sh").write_text(script)
    Path(f"{service}.toml").write_text(PRINTING.format(service=service, top=top, more=more))
    return f"{service}.toml"


def test_the_next_run_continues_a_renamed_series(cli):
    (first,) = cli("run", printing(), "--version", "1", "--json").json
    cli("rename", "svc", "etl")
    (second,) = cli("run", "svc.toml", "--version", "2", "--json").json
    (third,) = cli("run", printing("etl"), "--version", "3", "--json").json
    assert {(fit["service"], fit["series"]["id"]) for fit in (second, third)} == {("etl", first["series"]["id"])}
    assert ["renamed" in str(fit["warnings"]) for fit in (second, third)] == [True, False]


def test_a_schedule_follows_a_new_name_and_a_set_owner(cli):
    with receiver() as (address, received):
        file = printing(top='owner = "Old"', more=f'[schedule]\ncron = "* * * * *"\nalerts = ["{address}"]')
        cli("run", file)
        cli("rename", "svc", "etl")
        cli("set", "etl", "--owner", "New")
        Path("job.sh").write_text("false")
        assert "was renamed to 'etl'" in cli("schedule", ".", "--once", status=3).err
    assert [(alert["service"], alert["owner"]) for _, alert in received] == [("etl", "New")]
    assert [(each.service, each.state) for each in scalewatch.connect().status()] == [("etl", "failed")]
    assert scalewatch.connect().list()[0].owner == "New"


@pytest.mark.parametrize(
    "form",
    [
        {"password": "{}"},
        {"db": {"pwd": "{}"}},
        {"url": "postgresql://app:{}@db/x"},
        {"url": "jdbc:postgresql://db/x?user=app&password={}&ssl=true"},
        {"dsn": "host=db password='{} too' dbname=x"},
        {"dsn": ["Server=db;Pwd={};"]},
    ],
    ids=str,
)
def test_settings_that_differ_only_in_a_password_are_alike(form):
    def filled(value, password):
        if isinstance(value, dict):
            return {key: filled(item, password) for key, item in value.items()}
        return [filled(item, password) for item in value] if isinstance(value, list) else value.format(password)

    assert masked(filled(form, "hunter2")) == masked(filled(form, "swordfish"))
    assert without_secrets(filled(form, "hunter2")) == without_secrets(filled(form, "${DB_PASSWORD}"))


def test_other_parameters_stay_as_they_are():
    params = {"options": "max_token=512 passes=2", "pass": "first", "secret_bits": 256, "passwords": 1000}
    assert masked(params) == without_secrets(params) == params


def test_a_changed_password_continues_the_series_and_takes_out_a_stored_one(cli, monkeypatch):
    (first,) = cli("run", printing(more='params = { dsn = "host=db password=hunter2" }'), "--json").json
    # As a release stored it that did not know it for a password.
    sql("scalewatch.db", """UPDATE series SET params = '{"dsn": "host=db password=hunter2"}'""")
    monkeypatch.setenv("PW", "swordfish")
    (second,) = cli("run", printing(more='params = { dsn = "host=db password=${PW}" }'), "--json").json
    assert second["series"]["id"] == first["series"]["id"]
    assert "hunter2" not in cli("drift", "--json").out + cli("list", "svc").out


GATED = 'echo "$2" >> order; while [ "$2" = first -a ! -e go ]; do sleep 0.05; done; echo 1'


@pytest.mark.parametrize("database", ["scalewatch.db", "another.db"])
def test_two_runs_on_one_host_take_turns_or_say_that_they_disturb_each_other(database, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    files = [printing(name, script=GATED) for name in ("first", "second")]
    pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "run", files[0]], **pipes) as first:
        try:
            eventually(Path("order").exists)
            second = subprocess.Popen([*COMMAND, "run", files[1], "--db", database], **pipes)
            said = next(line for line in second.stderr if "this host" in line)
        finally:
            Path("go").touch()
        rest = second.communicate()[1] + first.communicate()[1]
    assert first.returncode == second.returncode == 0
    if database == "scalewatch.db":
        assert "for its turn, as a run of first" in said
        assert Path("order").read_text().split() == ["first"] * 2 + ["second"] * 2
        assert "disturb" not in rest
    else:
        assert "disturb each other" in said
