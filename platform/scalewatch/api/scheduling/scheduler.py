"""Running a folder's experiments when they are due."""

import dataclasses
import logging
import subprocess
import time
from collections.abc import Callable, Mapping
from datetime import datetime
from pathlib import Path

from scalewatch.api.measuring.lease import PATIENCE_SECONDS
from scalewatch.api.results import Results
from scalewatch.api.scheduling.claims import Claim, Obstacle, as_stored, claim_due, listing
from scalewatch.api.scheduling.job_process import JobOrder, start_job
from scalewatch.api.scheduling.notify import address_fault, deliver, routes
from scalewatch.api.upgrade import prepare_for_writing
from scalewatch.domain.errors import DatabaseAwayError, InputError, ScalewatchError
from scalewatch.domain.measured.scheduling import CronSlot, ScheduledFile, SlotOutcome, SlotStatus
from scalewatch.domain.warning import renamed_warning
from scalewatch.log import logger_for
from scalewatch.readers.folder import ListedExperiment
from scalewatch.store.connection.locks import SCHEDULE, Scope
from scalewatch.store.connection.store import Store, Transaction
from scalewatch.store.scheduling import leases, slots
from scalewatch.store.scheduling.alerts import seconds_to_next_alert
from scalewatch.store.scheduling.interruption import Interruption

_log = logger_for(__name__)

# How often the folder is read, unless a job ends or an alert is due sooner.
_TICK_SECONDS = 5
# How often, between ticks, it looks whether a job has ended. No pause is shorter.
_POLL_SECONDS = 0.1
# With --once, an alert that must wait longer is left to the next call.
_ALERT_WAIT_SECONDS = 5

_OBSTACLE_TEXTS = {
    Obstacle.NO_FREE_JOB: "as many sweeps run as --jobs allows",
    Obstacle.RESOURCE_IN_USE: "another sweep has its machine or cluster",
}
_LEVEL_OF_OUTCOME = {
    SlotStatus.COMPLETE: logging.INFO,
    SlotStatus.SKIPPED: logging.INFO,
    SlotStatus.FAILED: logging.ERROR,
}


class Scheduler:
    """It logs all that it does. `note` hears of the faults, the outcomes and the alerts."""

    def __init__(self, store: Store, folder: Path, jobs: int, note: Callable[[str], None]) -> None:
        if jobs < 1:
            raise InputError("--jobs must be at least 1.")
        self._store = store
        self._folder = folder.absolute()
        self._most_jobs = jobs
        self._note = note
        self._listing = listing(self._folder)
        self._jobs: dict[subprocess.Popen[bytes], Claim] = {}
        self._outcomes: dict[tuple[str, bool], SlotOutcome] = {}
        self._warned_of: set[str] = set()
        """What is wrong, and has been told. It is told again only after it has gone away."""
        self._waiting: Mapping[ScheduledFile, Obstacle] = {}
        self._renamed: set[ScheduledFile] = set()
        """The files with a former name of their service, of which it has told."""
        self._crashed_slots: set[int] = set()

    def run(self, once: bool) -> Results[SlotOutcome]:
        """Returns only with `once`, when all that was due at the start has run."""
        prepare_for_writing(self._store)
        with self._store.reading() as transaction:
            due_by = leases.now(transaction) if once else None
        _log.info("Scheduling the experiments in %s, with the database %s", self._folder, self._store.address)
        last_good_tick = time.monotonic()
        try:
            while True:
                try:
                    pause = self._tick(due_by)
                    last_good_tick = time.monotonic()
                except ScalewatchError as error:
                    still_patient = time.monotonic() - last_good_tick < PATIENCE_SECONDS
                    if once and not (isinstance(error, DatabaseAwayError) and still_patient):
                        raise
                    self._warn_once(f"Will try again. {error}")
                    pause = _TICK_SECONDS
                if pause is None:
                    return Results(self._outcomes.values())
                self._wait(pause)
        finally:
            self._stop_jobs()

    def _tick(self, due_by: datetime | None) -> float | None:
        """Gives the seconds until the next; None where `due_by` is given, and all that was due by then has run."""
        for process in list(self._jobs):
            if process.poll() is not None:
                self._collect(process)
        self._listing = [self._with_addresses(listed) for listed in listing(self._folder)]
        self._report_files()
        self._start_due(due_by)
        seconds_to_alert = self._deliver_alerts()

        alert_is_near = seconds_to_alert is not None and seconds_to_alert <= _ALERT_WAIT_SECONDS
        if due_by and not (self._jobs or self._waiting or alert_is_near):
            return None
        if seconds_to_alert is None:
            return _TICK_SECONDS
        return min(max(seconds_to_alert, _POLL_SECONDS), _TICK_SECONDS)

    def _with_addresses(self, listed: ListedExperiment) -> ListedExperiment:
        """A fault may have spoilt the very addresses that should hear of it, so the last good ones stand in."""
        before = next((old for old in self._listing if old.scheduled_file.file == listed.scheduled_file.file), None)
        if not (before and listed.scheduled_file.fault):
            return listed
        if listed.schedule.alerts and not address_fault(listed.schedule.alerts):
            return listed
        return dataclasses.replace(listed, schedule=before.schedule)

    def _report_files(self) -> None:
        """Warn of the files that cannot run, or are never due."""
        scheduled_files = [listed.scheduled_file for listed in self._listing]
        warnings = []
        for scheduled_file in scheduled_files:
            if scheduled_file.fault:
                warnings.append(scheduled_file.fault)
                self._record_outcome(scheduled_file, SlotStatus.INVALID, scheduled_file.fault)
        for scheduled_file in scheduled_files:
            if scheduled_file.service and not scheduled_file.cron:
                warnings.append(f"{scheduled_file.file} has no schedule.cron, and is not run.")
        if not scheduled_files:
            warnings.append(f"{self._folder} has no experiment files.")
        for warning in warnings:
            self._warn_once(warning)
        self._warned_of = set(warnings)

    def _start_due(self, due_by: datetime | None) -> None:
        free_jobs = self._most_jobs - len(self._jobs)
        with self._store.writing(SCHEDULE) as transaction:
            in_force = as_stored(transaction, self._listing)
            claims = claim_due(transaction, self._folder, in_force, free_jobs, due_by)
        for written, today in zip(self._listing, in_force, strict=True):
            self._warn_if_renamed(written.scheduled_file, today.scheduled_file.service)
        for claim in claims.taken:
            self._start(claim)
        for scheduled_file, obstacle in claims.waiting.items():
            if scheduled_file not in self._waiting:
                _log.info("%s is due, but waits: %s", scheduled_file.title, _OBSTACLE_TEXTS[obstacle])
        self._waiting = claims.waiting

    def _warn_if_renamed(self, written: ScheduledFile, service: str | None) -> None:
        if service and written.service and written.service != service and written not in self._renamed:
            self._renamed.add(written)
            warning = renamed_warning(written.service, service)
            self._tell(logging.WARNING, f"{written.file}: {warning.message} {warning.remedy}")

    def _start(self, claim: Claim) -> None:
        scheduled_file = claim.listed.scheduled_file
        order = JobOrder(
            service=claim.service,
            file=scheduled_file.file,
            slot=claim.slot,
            lease=claim.lease,
            database=self._store.address.with_password(),
            log_level=logging.DEBUG if _log.isEnabledFor(logging.DEBUG) else logging.INFO,
        )
        process = start_job(order)
        self._jobs[process] = claim
        _log.info(
            "%s is due since %s: %s slot %d in process %d",
            scheduled_file.title,
            f"{claim.due_at:%Y-%m-%d %H:%M} UTC",
            "resumed" if claim.resumed else "started",
            claim.slot,
            process.pid,
        )

    def _deliver_alerts(self) -> float | None:
        """Gives the seconds until the next attempt; None where no alert is left."""
        by_route = routes(address for listed in self._listing for address in listed.schedule.alerts)
        night_goes_on = bool(self._jobs or self._waiting)
        deliver(self._store, by_route, self._note, night_goes_on)
        with self._store.reading() as transaction:
            return seconds_to_next_alert(transaction, by_route.keys(), night_goes_on)

    def _collect(self, process: subprocess.Popen[bytes]) -> None:
        """Take in the outcome of a job that has ended."""
        claim = self._jobs[process]
        with self._store.writing(Scope([claim.service], schedule=True)) as transaction:
            # A job that ends in good order gives its lease back.
            if leases.renew(transaction, claim.lease):
                self._end_crashed(transaction, claim, process.returncode)
            slot = slots.slot_of(transaction, claim.slot)
        del self._jobs[process]
        assert process.stdin is not None
        process.stdin.close()
        self._report_slot(claim.listed.scheduled_file, slot)

    def _end_crashed(self, transaction: Transaction, claim: Claim, exit_status: int) -> None:
        """A job that crashed is resumed once. It would most likely go on crashing."""
        if claim.slot in self._crashed_slots:
            error = f"Its process ended twice, last with {exit_status}."
            slots.end_slot(transaction, claim.slot, SlotStatus.FAILED, error)
        self._crashed_slots.add(claim.slot)
        leases.end_lease(transaction, claim.lease, Interruption.PROCESS_DIED)

    def _report_slot(self, scheduled_file: ScheduledFile, slot: CronSlot) -> None:
        self._record_outcome(scheduled_file, slot.status, slot.error)
        level = _LEVEL_OF_OUTCOME.get(slot.status, logging.WARNING)
        self._tell(level, f"{scheduled_file.title}: {slot.status}. {slot.error or ''}".strip())

    def _record_outcome(self, scheduled_file: ScheduledFile, status: SlotStatus, error: str | None) -> None:
        """A file with a bad address for alerts still runs, so its fault and its last slot are kept side by side."""
        is_fault = status == SlotStatus.INVALID
        self._outcomes[scheduled_file.file, is_fault] = SlotOutcome(
            file=scheduled_file.file,
            service=scheduled_file.service,
            experiment=scheduled_file.experiment,
            status=status,
            error=error,
        )

    def _warn_once(self, warning: str) -> None:
        if warning not in self._warned_of:
            self._warned_of.add(warning)
            self._tell(logging.WARNING, warning)

    def _tell(self, level: int, message: str) -> None:
        _log.log(level, "%s", message)
        self._note(message)

    def _wait(self, seconds: float) -> None:
        """Or until a job ends. One that had ended before, and could not be collected, does not cut the wait short."""
        end = time.monotonic() + seconds
        running = [process for process in self._jobs if process.returncode is None]
        while time.monotonic() < end and all(process.poll() is None for process in running):
            time.sleep(_POLL_SECONDS)

    def _stop_jobs(self) -> None:
        for process, claim in self._jobs.items():
            _log.info("%s: stopping slot %d", claim.listed.scheduled_file.title, claim.slot)
            process.terminate()
        for process in self._jobs:
            process.wait()
