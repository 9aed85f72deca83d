"""Changing a service as a whole: its settings, and its name."""

from collections.abc import Mapping

from pydantic import ValidationError

from scalewatch.api.answers.settle import settle
from scalewatch.api.data.inventory import in_detail
from scalewatch.domain.answers.inventory import StoredService
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.config.experiment import Production
from scalewatch.domain.config.names import checked_name
from scalewatch.domain.config.overrides import Override
from scalewatch.domain.errors import InputError
from scalewatch.runner.machine import is_dead
from scalewatch.store.connection.locks import Scope
from scalewatch.store.connection.store import Store, Transaction
from scalewatch.store.measurements.selection import service_names
from scalewatch.store.measurements.settings import overrides_of, put_override
from scalewatch.store.scheduling import leases
from scalewatch.store.upkeep.services import check_stored, rename_service, stored_names


def set_service(
    store: Store, selection: Selection, owner: str | None, production: Mapping[str, object], clear: bool
) -> StoredService:
    """The selection names a service, and perhaps an experiment. What is None stays as it was, unless `clear`."""
    service = selection.service
    assert service is not None
    given = Override(None if owner is None else checked_name(owner, "owner"), _checked_production(production))
    if given == Override() and not clear:
        raise InputError("Give something to set, such as --owner or --cost-per-worker-hour, or --clear.")
    with store.writing(Scope([service])) as transaction:
        # Refuses a name that is not stored.
        service_names(transaction, selection)
        earlier = Override() if clear else overrides_of(transaction, service).of(selection.experiment)
        put_override(transaction, service, selection.experiment, given.over(earlier))
        settle(transaction, service)
        return in_detail(transaction, service)


def _checked_production(values: Mapping[str, object]) -> Production:
    try:
        return Production.model_validate({key: value for key, value in values.items() if value is not None})
    except ValidationError as error:
        fault = error.errors()[0]
        rule = fault["msg"].removeprefix("Value error, ").replace("Input should", "must")
        raise InputError(f"--{str(fault['loc'][0]).replace('_', '-')} {rule}.") from None


def rename(store: Store, old: str, new: str) -> StoredService:
    new = checked_name(new, "new name")
    with store.writing(Scope([old, new], schedule=True)) as transaction:
        check_stored(transaction, old)
        if new in stored_names(transaction):
            raise InputError(f"The name {new!r} is taken. Choose another, or first rename or delete that service.")
        refuse_if_measured(transaction, old)
        rename_service(transaction, old, new)
        if new in service_names(transaction):
            settle(transaction, new)
        return in_detail(transaction, new)


def refuse_if_measured(transaction: Transaction, service: str) -> None:
    """Also while a run only waits or starts its cluster, or a bisection goes on."""
    for lease in leases.live_leases(transaction, is_dead).values():
        if lease.service == service:
            raise InputError(
                f"A run of {service} is under way (process {lease.pid} on {lease.system.partition(' ')[0]}), "
                "so nothing was changed. Try again when it has ended, or stop it first."
            )
