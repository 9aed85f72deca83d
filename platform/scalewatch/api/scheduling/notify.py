"""Delivering alerts through Apprise."""

import hashlib
import logging
import os
import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from scalewatch.api.measuring.lease import patiently
from scalewatch.domain.config.secrets import Secrets
from scalewatch.domain.errors import InputError
from scalewatch.store.connection.store import Store
from scalewatch.store.scheduling.alerts import settle_alert, take_alert

# These pass text on as it is. Chat services act on mentions, whatever the format.
_VERBATIM = ("NotifyJSON", "NotifyForm", "NotifyXML", "NotifyEmail")
_MENTION = re.compile(r"(@|<|&lt;)(?=[\w!#@])")


def routes(addresses: Iterable[str]) -> dict[str, str]:
    """The addresses, by a digest that is too short to give a password away."""
    return {hashlib.sha256(address.encode()).hexdigest()[:8]: address for address in addresses}


def address_fault(addresses: Iterable[str]) -> str | None:
    for number, address in enumerate(addresses, 1):
        try:
            if not _service(address):
                return f"address {number} of schedule.alerts is none that Apprise knows."
        except InputError as error:
            return str(error)
    return None


def deliver(store: Store, by_route: Mapping[str, str], note: Callable[[str], None]) -> None:
    """Try each alert that is due for one of these routes."""
    while by_route:
        with store.writing() as transaction:
            alert = take_alert(transaction, by_route.keys())
        if not alert:
            return
        delivered = _send(by_route[alert.route], alert.title, alert.body)
        note(f"{'Sent' if delivered else 'Could not send, and will try again'}: {alert.title}")
        _settle(store, alert.id, delivered, note)


def _settle(store: Store, alert: int, delivered: bool, note: Callable[[str], None]) -> None:
    def write() -> None:
        with store.writing() as transaction:
            settle_alert(transaction, alert, delivered)

    patiently(write, note)


def _service(address: str) -> Any:
    import apprise

    # Its messages quote addresses.
    logging.getLogger("apprise").disabled = True
    return apprise.Apprise.instantiate(Secrets(os.environ).expand(address, "schedule.alerts"))


def _send(address: str, title: str, body: str) -> bool:
    import apprise

    if address_fault([address]):
        return False
    service = _service(address)
    if type(service).__name__ not in _VERBATIM:
        title, body = (_MENTION.sub("\\1\N{ZERO WIDTH SPACE}", text) for text in (title, body))
    return bool(apprise.Apprise(service).notify(body, title, "warning", body_format="text"))
