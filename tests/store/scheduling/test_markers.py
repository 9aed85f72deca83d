"""What is stored to be recognised later means the same, however it is worded for people."""

import dataclasses

import scalewatch
from scalewatch.domain.config.experiment import Experiment
from scalewatch.domain.measured.scheduling import ScheduledFile
from scalewatch.schedule.alerts import failure_alert, invalid_alert
from scalewatch.schedule.recipient import Recipient
from scalewatch.store.scheduling import interruption
from scalewatch.store.scheduling.alerts import add_alert, reroute
from tests.support import records
from tests.support.commands import sql


def test_a_sweep_whose_process_died_is_trouble_in_any_wording(store, url, monkeypatch):
    experiment = Experiment(service="svc", name="job", workers=[1], workload={"function": "a:b"})
    records.keep(store, dataclasses.replace(records.sweep(), experiment=experiment), records.curve())
    database = scalewatch.connect(url)
    sql(url, "UPDATE sweep SET status = 'interrupted'")
    assert not database.status()[0].trouble

    sql(url, "UPDATE sweep SET status = 'running'")
    database.upgrade()
    assert sql(url, "SELECT status, error FROM sweep") == [("interrupted", "Its process ended without finishing it.")]
    monkeypatch.setitem(interruption._MESSAGES, interruption.Interruption.PROCESS_DIED, "Reworded.")
    (standing,) = database.status()
    assert (standing.trouble, standing.error) == (True, "Reworded.")


def test_only_the_alert_of_a_fault_is_dropped_when_its_address_changes(store, url):
    scheduled_file = ScheduledFile("job.toml", "invalid", "job", fault="bad")
    store.upgrade()
    with store.writing() as transaction:
        add_alert(transaction, scheduled_file, invalid_alert(scheduled_file, records.NOW, Recipient("")), ["old"])
        add_alert(transaction, scheduled_file, failure_alert(scheduled_file, "boom", 0, Recipient("")), ["old"])
        reroute(transaction, [(scheduled_file, ["new"])])
    assert sql(url, "SELECT subject, route FROM schedule_alert") == [("failed 0 invalid / job", "new")]
