"""Running a folder's experiments when they are due."""

import dataclasses
import json
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from scalewatch.api.results import Results
from scalewatch.api.scheduling.claims import Claim, claim_due, listing
from scalewatch.api.scheduling.notify import address_fault, deliver, routes
from scalewatch.domain.errors import DatabaseAwayError, InputError, ScalewatchError
from scalewatch.domain.measured.scheduling import SlotOutcome, SlotStatus
from scalewatch.readers.folder import ListedExperiment
from scalewatch.store.connection.store import Store
from scalewatch.store.scheduling import leases, slots
from scalewatch.store.scheduling.alerts import seconds_to_next_alert

_TICK_SECONDS = 5
# With --once, an alert that must wait longer is left to the next call.
_ALERT_WAIT_SECONDS = 5
_ONCE_PATIENCE_SECONDS = 600


class Scheduler:
    def __init__(self, store: Store, folder: Path, jobs: int, note: Callable[[str], None]) -> None:
        if jobs < 1:
            raise InputError("--jobs must be at least 1.")
        self._store, self._folder, self._most, self._note = store, folder.absolute(), jobs, note
        self._listed = listing(self._folder)
        self._jobs: dict[subprocess.Popen[bytes], Claim] = {}
        self._outcomes: dict[str, SlotOutcome] = {}
        self._said: set[str] = set()
        self._crashed: set[int] = set()

    def run(self, once: bool) -> Results[SlotOutcome]:
        """Returns only with `once`, when all that was due at the start has run."""
        self._store.upgrade()
        with self._store.reading() as transaction:
            began = leases.now(transaction)
        reached = time.monotonic()
        try:
            while True:
                try:
                    pause, reached = self._tick(began if once else None), time.monotonic()
                except ScalewatchError as error:
                    away = isinstance(error, DatabaseAwayError) and time.monotonic() - reached < _ONCE_PATIENCE_SECONDS
                    if once and not away:
                        raise
                    self._say_once([*self._said, f"Will try again. {error}"])
                    pause = _TICK_SECONDS
                if pause is None:
                    return Results(self._outcomes.values())
                self._wait(pause)
        finally:
            self._stop()

    def _tick(self, by: datetime | None) -> float | None:
        """The seconds until the next, or None where a single pass is over."""
        for process in [process for process in self._jobs if process.poll() is not None]:
            self._collect(process)
        self._listed = listed = [self._with_addresses(one) for one in listing(self._folder)]
        self._report(listed)
        with self._store.writing() as transaction:
            claims, waiting = claim_due(transaction, self._folder, listed, self._most - len(self._jobs), by)
        for claim in claims:
            self._start(claim)
        by_route = routes(address for one in listed for address in one.schedule.alerts)
        deliver(self._store, by_route, self._note)
        with self._store.reading() as transaction:
            retry = seconds_to_next_alert(transaction, by_route.keys())
        if by and not (self._jobs or waiting) and (retry is None or retry > _ALERT_WAIT_SECONDS):
            return None
        return _TICK_SECONDS if retry is None else min(max(retry, 0.1), _TICK_SECONDS)

    def _with_addresses(self, one: ListedExperiment) -> ListedExperiment:
        """A fault may have spoilt the very addresses that should hear of it, so the last good ones stand in."""
        before = next((old for old in self._listed if old.entry.file == one.entry.file), None)
        if before and one.entry.fault and (not one.schedule.alerts or address_fault(one.schedule.alerts)):
            return dataclasses.replace(one, schedule=before.schedule)
        return one

    def _report(self, listed: Sequence[ListedExperiment]) -> None:
        entries = [one.entry for one in listed]
        unscheduled = [
            f"{one.file} has no schedule.cron, and is not run." for one in entries if one.service and not one.cron
        ]
        empty = [] if entries else [f"{self._folder} has no experiment files."]
        self._say_once([*(one.fault for one in entries if one.fault), *unscheduled, *empty])
        for one in entries:
            if one.fault:
                self._outcomes[f"fault {one.file}"] = SlotOutcome(
                    one.file, one.service, one.experiment, SlotStatus.INVALID, one.fault
                )

    def _say_once(self, lines: Sequence[str]) -> None:
        for line in lines:
            if line not in self._said:
                self._note(line)
        self._said = set(lines)

    def _start(self, claim: Claim) -> None:
        # Its own session keeps Ctrl-C from it, so that it is stopped once, and in good order.
        command = [sys.executable, "-P", "-m", "scalewatch.api.scheduling.job"]
        process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=2, start_new_session=True, bufsize=0)
        self._jobs[process] = claim
        order = {"file": claim.listed.entry.file, "slot": claim.slot, "lease": claim.lease}
        assert process.stdin is not None
        with suppress(BrokenPipeError):
            process.stdin.write(json.dumps({**order, "database": self._store.address.with_password()}).encode() + b"\n")

    def _collect(self, process: "subprocess.Popen[bytes]") -> None:
        claim, entry = self._jobs[process], self._jobs[process].listed.entry
        with self._store.writing() as transaction:
            if leases.renew(transaction, claim.lease):
                # A job that crashed is resumed once. It would most likely go on crashing.
                if claim.slot in self._crashed:
                    slots.end_slot(
                        transaction,
                        claim.slot,
                        SlotStatus.FAILED,
                        f"Its process ended twice, last with {process.returncode}.",
                    )
                self._crashed.add(claim.slot)
                leases.end_lease(transaction, claim.lease, leases.DIED)
            slot = slots.slot_of(transaction, claim.slot)
        del self._jobs[process]
        assert process.stdin is not None
        process.stdin.close()
        self._outcomes[entry.file] = SlotOutcome(entry.file, entry.service, entry.experiment, slot.status, slot.error)
        self._note(f"{entry.service} / {entry.experiment}: {slot.status}. {slot.error or ''}".strip())

    def _wait(self, seconds: float) -> None:
        deadline, running = time.monotonic() + seconds, [one for one in self._jobs if one.returncode is None]
        while time.monotonic() < deadline and all(process.poll() is None for process in running):
            time.sleep(0.1)

    def _stop(self) -> None:
        for process in self._jobs:
            process.terminate()
        for process in self._jobs:
            process.wait()
