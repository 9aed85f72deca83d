"""Sending a test to each address of a folder's experiments."""

from pathlib import Path

from scalewatch.api.measuring.renames import in_force
from scalewatch.api.results import Results
from scalewatch.api.scheduling.notify import address_fault, noting_failures, send
from scalewatch.domain.config.experiment import Experiment
from scalewatch.domain.errors import DatabaseError, InputError
from scalewatch.domain.measured.scheduling import SentTest
from scalewatch.readers.folder import read_folder
from scalewatch.schedule.alerts import alert_for_a_test
from scalewatch.schedule.recipient import Recipient
from scalewatch.store.connection.store import Store


def send_test_alerts(store: Store, folder: Path) -> Results[SentTest]:
    """An address that several experiments share gets one. Nothing is stored."""
    results, tried = Results[SentTest](), set()
    folder_listing = read_folder(folder.absolute())
    for listed in folder_listing:
        scheduled_file = listed.scheduled_file
        experiment = _as_stored(store, listed.experiment) if listed.experiment else None
        service = experiment.service if experiment else scheduled_file.service
        alert = alert_for_a_test(Recipient.of(listed.schedule, experiment))
        for number, address in enumerate(listed.schedule.alerts, 1):
            if address in tried:
                continue
            tried.add(address)
            error = address_fault([address], first_number=number)
            if not error:
                with noting_failures() as failures:
                    if not send(address, service, scheduled_file.experiment, alert):
                        error = failures[-1] if failures else "It could not be reached, or refused the alert."
            results.append(SentTest(file=scheduled_file.file, address=number, delivered=not error, error=error))
    if not results:
        faults = (listed.scheduled_file.fault for listed in folder_listing if listed.scheduled_file.fault)
        raise InputError(next(faults, f"No experiment in {folder} has an address. Add one to schedule.alerts."))
    return results


def _as_stored(store: Store, experiment: Experiment) -> Experiment:
    """With the name and the owner that a real alert would have. An address can be tried without a database."""
    try:
        return in_force(store, experiment)
    except DatabaseError:
        return experiment
