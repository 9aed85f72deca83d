"""Sending a test to each address of a folder's experiments."""

from pathlib import Path

from scalewatch.api.results import Results
from scalewatch.api.scheduling.notify import address_fault, send
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.scheduling import SentTest
from scalewatch.readers.folder import read_folder
from scalewatch.schedule.alerts import alert_for_a_test
from scalewatch.schedule.recipient import Recipient


def send_test_alerts(folder: Path) -> Results[SentTest]:
    """An address that several experiments share gets one. Nothing is stored."""
    results, tried = Results[SentTest](), set()
    for listed in read_folder(folder.absolute()):
        scheduled_file = listed.scheduled_file
        alert = alert_for_a_test(Recipient.of(listed.schedule, listed.experiment))
        for number, address in enumerate(listed.schedule.alerts, 1):
            if address in tried:
                continue
            tried.add(address)
            error = address_fault([address], first_number=number)
            if not error and not send(address, scheduled_file.service, scheduled_file.experiment, alert):
                error = "It could not be reached, or refused the alert."
            results.append(SentTest(file=scheduled_file.file, address=number, delivered=not error, error=error))
    if not results:
        raise InputError(f"No experiment in {folder} has an address. Add one to schedule.alerts.")
    return results
