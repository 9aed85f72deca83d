"""Writing under a lease: only while it is held, and patiently while the database is away."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Self, TypeVar

from scalewatch.domain.config.experiment import Experiment
from scalewatch.domain.errors import DatabaseAwayError, LeaseLostError, ScalewatchError
from scalewatch.log import logger_for
from scalewatch.runner.machine import is_dead, resource, this_process
from scalewatch.store.connection.locks import SCHEDULE, Scope
from scalewatch.store.connection.store import Store, Transaction
from scalewatch.store.scheduling import leases
from scalewatch.store.scheduling.interruption import Interruption

_log = logger_for(__name__)

Result = TypeVar("Result")

# Far shorter than a lease, so that several renewals may fail before it runs out.
RENEW_SECONDS = 10
# How long a database that is away is waited for, and how often it is tried meanwhile.
PATIENCE_SECONDS = 600
_RETRY_SECONDS = 1


def patiently(action: Callable[[], Result], note: Callable[[str], None] | None = None) -> Result:
    """Repeat the action while the database is away. `note` hears of that once, as does the log."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    attempt = 1
    while True:
        try:
            return action()
        except DatabaseAwayError as error:
            if time.monotonic() >= deadline:
                raise
            if attempt == 1:
                message = f"Waiting for the database. {error}"
                _log.warning("%s", message)
                if note:
                    note(message)
        time.sleep(_RETRY_SECONDS)
        attempt += 1
        _log.debug("Trying the database again, attempt %d", attempt)


class HeldLease:
    """Renews the lease while it is entered, and ends it after. `slot` is the scheduler's, if the run has one."""

    def __init__(
        self, store: Store, id: str, service: str, note: Callable[[str], None] | None = None, slot: int | None = None
    ) -> None:
        self.store = store
        self.id = id
        self.service = service
        self.slot = slot
        self.cause: Interruption | None = None
        """Stored with whatever is cut short; None where that was on purpose."""
        self.has_turn = False
        """Whether it has waited for its turn on the host, and measures there."""
        self._note = note
        self._ended = threading.Event()

    @classmethod
    def begun(cls, store: Store, experiment: Experiment, note: Callable[[str], None]) -> Self:
        with store.writing(SCHEDULE) as transaction:
            leases.reap(transaction, is_dead)
            lease = leases.add_lease(transaction, this_process(), resource(experiment.cluster), experiment.service)
            return cls(store, lease, experiment.service, note)

    def __enter__(self) -> Self:
        threading.Thread(target=self._keep_renewing, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._ended.set()
        # Where this fails, the next writer finds the holder dead.
        with suppress(ScalewatchError), self.store.writing(Scope([self.service])) as transaction:
            leases.end_lease(transaction, self.id, self.cause)

    def write(self, action: Callable[[Transaction], Result], schedule: bool = False) -> Result:
        """The action may run again after a commit whose answer was lost, and must then do no harm.

        It may write the lease's service and, with `schedule`, slots and alerts.
        """

        def attempt() -> Result:
            with self.store.writing(Scope([self.service], schedule)) as transaction:
                if not leases.renew(transaction, self.id):
                    raise LeaseLostError(
                        f"This run was silent for over {leases.LEASE_SECONDS} s and has been taken for dead, so it "
                        "stores no more. Unless a scheduler took it over, finish it with `scalewatch run --resume`."
                    )
                return action(transaction)

        return patiently(attempt, self._note)

    def _keep_renewing(self) -> None:
        while not self._ended.wait(RENEW_SECONDS):
            # Without the service's lock, which a long import may hold.
            with suppress(ScalewatchError), self.store.writing(Scope()) as transaction:
                leases.renew(transaction, self.id)
