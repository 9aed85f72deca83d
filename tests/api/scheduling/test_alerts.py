"""Which alerts a scheduler raises, where they go, and what arrives."""

from pathlib import Path
from urllib.parse import urlsplit

import scalewatch
from scalewatch.api.scheduling.notify import routes
from scalewatch.domain.measured.scheduling import Alert
from scalewatch.store.scheduling import leases, slots
from scalewatch.store.scheduling.alerts import add_alert
from tests.support.commands import sql
from tests.support.unattended import listed, receiver

PAST = "'2020-01-01 00:00:00.000000'"
FUTURE = "'2200-01-01 00:00:00.000000'"


def test_an_overdue_experiment_is_trouble_and_is_told_of_once(claim, store, url, cli):
    experiment = listed("a", alerts=["json://127.0.0.1:1"])
    (first,) = claim(experiment)
    with store.writing() as transaction:
        slots.end_slot(transaction, first.slot, "complete")
        leases.end_lease(transaction, first.lease)
    assert cli("status", "--db", url, "--json").json[0]["next_due"].endswith("-01-01T00:00:00+00:00")
    sql(url, f"UPDATE schedule_slot SET started_at = {PAST}")
    assert cli("status", "--db", url, "--json").json[0]["state"] == "ok"
    sql(url, f"UPDATE schedule_entry SET listed_at = {PAST}")
    (status,) = cli("status", "--db", url, "--json", status=1).json
    assert (status["state"], status["warnings"][0]["code"]) == ("overdue", "stale")
    for _ in range(2):
        claim(experiment, most=0)
    assert sql(url, "SELECT title FROM schedule_alert") == [("svc / a is overdue",)]
    claim()
    assert cli("status", "--db", url, "--json").json == []


def test_an_alert_follows_a_corrected_address(claim, store, url):
    old, new = (listed("a", alerts=[address]) for address in ("json://127.0.0.1:1", "json://127.0.0.1:2"))
    with store.writing() as transaction:
        add_alert(transaction, old.scheduled_file, Alert("drift", "title", "body"), routes(old.schedule.alerts))
    claim(new)
    assert sql(url, "SELECT route FROM schedule_alert") == [tuple(routes(new.schedule.alerts))]


def tell_of_a_failure(service, error, addresses):
    """Run a scheduler that finds a failed slot, and nothing due."""
    Path("job.toml").write_text(
        f'service = "{service}"\nworkers = [1]\nworkload.function = "a:b"\n'
        f'[schedule]\ncron = "0 2 * * *"\nalerts = {addresses}'
    )
    database = scalewatch.connect()
    database.upgrade()
    sql(
        "scalewatch.db",
        "INSERT INTO schedule_slot (service, experiment, due_at, started_at, status, error, lease) "
        f"VALUES (:service, 'job', {FUTURE}, {FUTURE}, 'failed', :error, 'ended')",
        service=service,
        error=error,
    )
    database.schedule(".", once=True)


def test_a_name_cannot_call_a_whole_channel():
    service, error = "<!channel> @everyone", "@here <@U123> <#C123> &lt;!here&gt; though a < b @ noon"
    with receiver() as (program_address, to_program), receiver() as (address, to_chat):
        mattermost_address = f"mmost://127.0.0.1:{urlsplit(address).port}/token"
        tell_of_a_failure(service, error, [program_address, mattermost_address])

    ((_, chat_message),) = to_chat
    mentions = ("<!channel", "@everyone", "@here", "<@", "@U123", "<#", "&lt;!here")
    assert [mention for mention in mentions if mention in chat_message["text"]] == []
    assert "a < b @ noon" in chat_message["text"]
    as_it_looks = chat_message["text"].replace("\N{ZERO WIDTH SPACE}", "")
    assert as_it_looks.splitlines()[:2] == [f"{service} / job failed", error]

    ((_, program_message),) = to_program
    assert (program_message["title"], program_message["message"].splitlines()[0]) == (f"{service} / job failed", error)
