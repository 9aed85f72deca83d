"""Writing under a lease: only while it is held, and patiently while the database is away."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Self, TypeVar

from scalewatch.domain.errors import DatabaseAwayError, LeaseLostError, ScalewatchError
from scalewatch.runner.machine import is_dead, this_process
from scalewatch.store.connection.store import Store, Transaction
from scalewatch.store.scheduling import leases

Result = TypeVar("Result")
RENEW_SECONDS = 10
_PATIENCE_SECONDS = 600


def patiently(action: Callable[[], Result], note: Callable[[str], None], seconds: float = _PATIENCE_SECONDS) -> Result:
    deadline, told = time.monotonic() + seconds, False
    while True:
        try:
            return action()
        except DatabaseAwayError as error:
            if time.monotonic() >= deadline:
                raise
            if not told:
                note(f"Waiting for the database. {error}")
            told = True
            time.sleep(1)


class HeldLease:
    """Renews the lease while it is entered, and ends it after. `slot` is the scheduler's, if the run has one."""

    def __init__(self, store: Store, lease: str, note: Callable[[str], None], slot: int | None = None) -> None:
        self.store, self.lease, self.slot, self._note = store, lease, slot, note
        self._ended = threading.Event()
        # Stored with whatever is cut short, unless that was on purpose.
        self.cause: str | None = None

    @classmethod
    def begun(cls, store: Store, resource: str, note: Callable[[str], None]) -> Self:
        with store.writing() as transaction:
            leases.reap(transaction, is_dead)
            return cls(store, leases.add_lease(transaction, this_process(), resource), note)

    def __enter__(self) -> Self:
        threading.Thread(target=self._keep, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._ended.set()
        # Where this fails, the next writer finds the holder dead.
        with suppress(ScalewatchError), self.store.writing() as transaction:
            leases.end_lease(transaction, self.lease, self.cause)

    def write(self, action: Callable[[Transaction], Result], seconds: float = _PATIENCE_SECONDS) -> Result:
        """The action may run again after a commit whose answer was lost, and must then do no harm."""

        def once() -> Result:
            with self.store.writing() as transaction:
                if not leases.renew(transaction, self.lease):
                    raise LeaseLostError(
                        f"This run was silent for over {leases.LEASE_SECONDS} s and has been taken for dead, so it "
                        "stores no more. Unless a scheduler took it over, finish it with `scalewatch run --resume`."
                    )
                return action(transaction)

        return patiently(once, self._note, seconds)

    def _keep(self) -> None:
        while not self._ended.wait(RENEW_SECONDS):
            with suppress(ScalewatchError):
                self.write(lambda _: None, 0)
