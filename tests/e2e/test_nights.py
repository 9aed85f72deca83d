"""Scheduled nights with real sweeps, of commands that report simulated times. The machine is a file that they read."""

from pathlib import Path

import pytest

from tests.support.commands import sql
from tests.support.repositories import Repo
from tests.support.unattended import receiver

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("forking")]

EXPERIMENT = """service = "{service}"
owner = "team"
environment = "rack"
version = {{ command = "{version}" }}
workers = [1, 2, 8]
repeats = 4
warmup = 0
[workload]
command = "sh job.sh {{workers}} {more}"
metric = {{ kind = "time", pattern = "(.+)" }}
[schedule]
cron = "0 0 1 1 *"
alerts = ["${{HOOK}}"]
{schedule}
"""


def job(alpha, comment=""):
    """The machine adds its own serial share."""
    share = f'-v a="{alpha}" -v m="$(cat {Path.cwd()}/machine)"'
    return f"awk -v n=$1 {share} 'BEGIN {{ print a + m + (1 - a) / n }}' # {comment}\n"


def experiment(service="svc", version="cat version", more="", schedule=""):
    return EXPERIMENT.format(service=service, version=version, more=more, schedule=schedule)


@pytest.fixture
def alerts(monkeypatch):
    with receiver() as (address, seen):
        monkeypatch.setenv("HOOK", address)
        yield lambda: [alert for _, alert in seen]


@pytest.fixture
def night(cli):
    years = iter(range(2000, 2020))

    def night(machine=0.0, status=0):
        Path("machine").write_text(str(machine))
        if Path("scalewatch.db").exists():
            moment = f"'{next(years)}-06-01 00:00:00.000000'"
            sql("scalewatch.db", f"UPDATE schedule_slot SET started_at = {moment}")
        return cli("schedule", "repo", "--once", status=status)

    return night


def sweeps():
    return [row[0] for row in sql("scalewatch.db", "SELECT DISTINCT version, sweep FROM trials ORDER BY sweep")]


@pytest.mark.parametrize("version", ["git describe", "cat version"], ids=["tags", "other-labels"])
def test_a_slower_machine_blames_no_release_and_a_worse_release_is_blamed(cli, night, alerts, version):
    repo = Repo("repo")

    def release(label, alpha):
        files = {"job.toml": experiment(version=version), "job.sh": job(alpha, label), "version": label}
        repo.commit(files, tag=label if version == "git describe" else None)

    release("v1", 0.05)
    night()
    release("v2", 0.05)
    assert "Measuring v1 beside v2 again" in night(machine=0.2).err
    assert sweeps() == ["v1", "v2", "v1", "v2"]
    assert [(alert["kind"], alert["version"], alert["title"]) for alert in alerts()] == [
        ("machine", None, "rack: the machine got slower, and no release is blamed")
    ]
    assert not any(change["by_code"] for change in cli("drift", "--json").json[0]["changes"])
    cli("compare", "--gate-speed")

    release("v3", 0.4)
    night(machine=0.2)
    assert sweeps()[4:] == ["v3", "v2", "v3"]
    (alert,) = alerts()[1:]
    assert [alert[key] for key in ("kind", "service", "experiment", "owner", "version")] == [
        "drift",
        "svc",
        "job",
        "team",
        "v3",
    ]
    assert alert["link"].startswith("http://127.0.0.1:8501/drift?service=svc")
    assert "so it is not the machine" in alert["message"]


def test_a_predecessor_that_no_longer_runs_spoils_neither_the_night_nor_its_own_fit(cli, night, alerts):
    repo = Repo("repo")
    repo.write({"job.toml": experiment(more="{version}"), "job.sh": job(0.05), "version": "v1"})
    night()
    repo.write({"job.sh": f"test $2 = v2 || exit 1\n{job(0.3)}", "version": "v2"})
    assert "The control did not run" in night().err
    assert [alert["title"] for alert in alerts()] == ["svc / job: v2 scales worse than v1"]
    assert "trials-failed" not in cli("fits", "--json").out
    cli("status")


def test_without_a_control_most_services_in_one_night_make_one_alert(night, alerts):
    repo = Repo("repo")
    repo.write({f"{name}.toml": experiment(name) for name in "abc"} | {"job.sh": job(0.05), "version": "v1"})
    night()
    repo.write({"version": "v2"})
    night(machine=0.2)
    assert [alert["title"] for alert in alerts()] == ["rack: the machine probably got slower, and no release is blamed"]


def test_a_quick_night_measures_the_ends_and_the_rest_only_after_a_change(cli, night, alerts):
    repo = Repo("repo")
    repo.write(
        {"job.toml": experiment(schedule="quick = true"), "job.sh": job(0.05), "version": "v6", "../machine": "0"}
    )
    cli("run", "repo/job.toml", *(f"--version=v{number}" for number in range(1, 6)), "--repeats", 2)
    night()
    query = "SELECT count(*), count(DISTINCT workers), min(sweep_status) FROM trials GROUP BY sweep ORDER BY sweep"
    assert sql("scalewatch.db", query)[5:] == [(6, 2, "complete")]
    assert "quick-night" in cli("fits", "--version", "v6", "--json").out
    assert cli("compare", "--gate", "--json").json[0]["gate"] == "pass"
    repo.write({"job.toml": experiment(schedule="quick = true").replace("0 0 1 1 *", "0 0 * * *")})
    plan = cli("schedule", "repo", "--dry-run", "--json").json
    assert plan["experiments"][0]["plan"]["quick"]["trials"] == 6
    assert plan["quick_worker_hours"]["value"] < plan["worker_hours"]["value"]
    assert all(
        "which saves" in cli(*words, "--dry-run").out for words in (("schedule", "repo"), ("run", "repo/job.toml"))
    )

    repo.write({"job.sh": job(0.15), "version": "v7"})
    night()
    assert sql("scalewatch.db", query)[6:] == [(12, 3, "complete")] * 2
    assert [alert["version"] for alert in alerts()] == ["v7"]


def test_a_muted_experiment_that_fails_is_no_trouble_and_no_alert(cli, night, alerts):
    repo = Repo("repo")
    repo.write({"job.toml": experiment(), "job.sh": job(0.05), "version": "v1"})
    night()
    cli("mute", "svc", "--reason", "retired")
    repo.write({"job.sh": "exit 1"})
    night(status=3)
    (status,) = cli("status", "--json").json
    assert (status["state"], status["trouble"], status["muted"], alerts()) == ("failed", False, "retired", [])


def test_excluding_the_sweep_that_failed_clears_the_status(cli, night, alerts):
    repo = Repo("repo")
    repo.write({"job.toml": experiment(), "job.sh": job(0.05), "version": "v1"})
    night()
    repo.write({"job.sh": "exit 1", "version": "v2"})
    night(status=3)
    (failed,) = cli("status", "--json", status=1).json
    cli("exclude", "--sweep", failed["sweep"], "--reason", "broken")
    assert [(status["state"], status["version"]) for status in cli("status", "--json").json] == [("ok", "v1")]


def test_a_test_alert_goes_once_to_each_address_and_stores_nothing(cli, alerts, monkeypatch):
    repo = Repo("repo")
    repo.write({"a.toml": experiment("a"), "b.toml": experiment("b")})
    assert "reached 1 of 1 address" in cli("schedule", "repo", "--test-alert").out
    assert [(alert["kind"], alert["service"], alert["owner"]) for alert in alerts()] == [("test", "a", "team")]
    with receiver(500) as (broken, _):
        repo.write({"b.toml": experiment("b").replace('"${HOOK}"', f'"${{HOOK}}", "{broken}", "nonsense"')})
        done = cli("schedule", "repo", "--test-alert", "--json", status=3)
    assert [(test["address"], test["delivered"]) for test in done.json] == [(1, True), (2, False), (3, False)]
    assert "HTTP status 500" in done.json[1]["error"]
    assert "For a webhook, write json://" in done.json[2]["error"]
    assert "alert-pw-9" not in done.out + done.err
    assert not Path("scalewatch.db").exists()
    repo.write({"a.toml": None, "b.toml": experiment().replace('"${HOOK}"', "")})
    assert "has an address" in cli("schedule", "repo", "--test-alert", status=2).err
    repo.write({"b.toml": experiment().replace("alerts =", "alert =")})
    assert "Did you mean 'alerts'" in cli("schedule", "repo", "--test-alert", status=2).err
