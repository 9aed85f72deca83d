"""Delivering alerts through Apprise."""

import hashlib
import logging
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from scalewatch.api.measuring.lease import patiently
from scalewatch.domain.config.secrets import Secrets
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.scheduling import Alert
from scalewatch.log import logger_for
from scalewatch.store.connection.locks import SCHEDULE
from scalewatch.store.connection.store import Store
from scalewatch.store.scheduling.alerts import settle_alert, take_alert

_log = logger_for(__name__)

# Too short to give a password away.
_ROUTE_LENGTH = 8
_MENTION = re.compile(r"(@|<|&lt;)(?=[\w!#@])")


def routes(addresses: Iterable[str]) -> dict[str, str]:
    """The addresses by their routes: the digests that are stored in their place."""
    return {hashlib.sha256(address.encode()).hexdigest()[:_ROUTE_LENGTH]: address for address in addresses}


def address_fault(addresses: Iterable[str], first_number: int = 1) -> str | None:
    for number, address in enumerate(addresses, first_number):
        try:
            if not _service(address):
                return (
                    f"address {number} of schedule.alerts is of no known kind. For a webhook, write "
                    "json://host/path, or jsons://host/path for TLS."
                )
        except InputError as error:
            return str(error)
    return None


def deliver(
    store: Store, by_route: Mapping[str, str], note: Callable[[str], None], night_goes_on: bool = False
) -> None:
    """Try each alert that is due for one of these routes. While the night goes on, some wait for its other sweeps."""
    while by_route:
        with store.writing(SCHEDULE) as transaction:
            delivery = take_alert(transaction, by_route.keys(), night_goes_on)
        if not delivery:
            return
        alert = delivery.alert
        delivered = send(by_route[delivery.route], delivery.service, delivery.experiment, alert)
        message = f"Sent: {alert.title}" if delivered else f"Could not send, and will try again: {alert.title}"
        _log.log(logging.INFO if delivered else logging.WARNING, "%s", message)
        note(message)
        _settle(store, delivery.id, delivered, note)


def _settle(store: Store, delivery_id: int, delivered: bool, note: Callable[[str], None]) -> None:
    def write() -> None:
        with store.writing(SCHEDULE) as transaction:
            settle_alert(transaction, delivery_id, delivered)

    patiently(write, note)


class _Failures(logging.Filter):
    """Lets none of Apprise's messages pass, and keeps only the kind of each failure."""

    def __init__(self) -> None:
        super().__init__()
        self.noted: list[str] | None = None

    def filter(self, record: logging.LogRecord) -> bool:
        message = record.getMessage()
        if self.noted is None:
            return False
        if status := re.search(r"error=(\d{3})\b", message):
            self.noted.append(f"It refused the alert, with the HTTP status {status[1]}.")
        elif "connection error" in message.lower():
            self.noted.append(
                "It could not be reached. Check its host and port. jsons:// uses TLS, and json:// does not."
            )
        return False


_FAILURES = _Failures()


@contextmanager
def noting_failures() -> Iterator[list[str]]:
    _FAILURES.noted = []
    try:
        yield _FAILURES.noted
    finally:
        _FAILURES.noted = None


def _service(address: str) -> Any:
    import apprise

    # Its messages quote addresses.
    logging.getLogger("apprise").addFilter(_FAILURES)
    return apprise.Apprise.instantiate(Secrets(os.environ).expand(address, "schedule.alerts"))


def send(address: str, service_name: str | None, experiment: str | None, alert: Alert) -> bool:
    import apprise

    if address_fault([address]):
        return False
    service, title, body = _service(address), alert.title, alert.body
    fields = {
        "kind": alert.kind.value,
        "service": service_name,
        "experiment": experiment,
        "owner": alert.owner,
        "link": alert.link,
    }
    _add_fields(service, fields, alert.version)
    if _may_act_on_mentions(service):
        title, body = (_MENTION.sub("\\1\N{ZERO WIDTH SPACE}", text) for text in (title, body))
    return bool(apprise.Apprise(service).notify(body, title, "warning", body_format="text"))


def _add_fields(service: Any, fields: dict[str, str | None], version: str | None) -> None:
    """To a webhook's payload, behind those of its address. Apprise would put its own format's number in `version`."""
    from apprise.plugins.custom_form import NotifyForm
    from apprise.plugins.custom_json import NotifyJSON

    if type(service) in (NotifyJSON, NotifyForm):
        service.payload_extras = {**fields, **service.payload_extras}
        service.json_version = service.form_version = version


def _may_act_on_mentions(service: object) -> bool:
    """Chat services do, whatever the format. These pass text on as it is, but a subclass may be a chat service."""
    from apprise.plugins.custom_form import NotifyForm
    from apprise.plugins.custom_json import NotifyJSON
    from apprise.plugins.custom_xml import NotifyXML
    from apprise.plugins.email import NotifyEmail

    return type(service) not in (NotifyJSON, NotifyForm, NotifyXML, NotifyEmail)
