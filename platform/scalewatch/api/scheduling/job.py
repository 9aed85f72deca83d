"""One slot of a scheduled experiment, in a process of its own that ends with its scheduler."""

import os
import signal
import sys
import threading
from functools import partial
from pathlib import Path

from scalewatch.api.answers.drift import drift
from scalewatch.api.data.prune import prune
from scalewatch.api.measuring.lease import HeldLease, patiently
from scalewatch.api.measuring.request import RunRequest
from scalewatch.api.measuring.run import run
from scalewatch.api.scheduling.job_process import JOB_MODULE, JobOrder
from scalewatch.api.scheduling.notify import routes
from scalewatch.domain.answers.drift import Drift
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.config.experiment import ExperimentFile
from scalewatch.domain.errors import LeaseLostError, RunError, ScalewatchError
from scalewatch.domain.measured.scheduling import ScheduledFile, SlotStatus
from scalewatch.domain.measured.sweep import SweepStatus
from scalewatch.domain.words import counted
from scalewatch.log import logger_for, show_log
from scalewatch.readers.experiment import read_experiment
from scalewatch.runner.runner import Runner
from scalewatch.schedule.alerts import drift_alerts, drift_subject_prefix, unconfirmed
from scalewatch.store.connection.address import address_of
from scalewatch.store.connection.store import Store, Transaction
from scalewatch.store.scheduling.alerts import add_alert, subjects
from scalewatch.store.scheduling.interruption import Interruption
from scalewatch.store.scheduling.recovery import latest_sweeps
from scalewatch.store.scheduling.slots import end_slot, ended_sweeps

# As a program, this module's own name is __main__.
_log = logger_for(JOB_MODULE)


class _Job:
    def __init__(self, lease: HeldLease, slot: int, file: ExperimentFile) -> None:
        self._lease = lease
        self._slot = slot
        self._file = file
        self._experiment = file.experiment
        self._name = f"{file.experiment.service} / {file.experiment.name}"

    def run(self) -> SlotStatus:
        """Each step first looks at what is stored, so that a slot can be taken up anywhere."""
        schedule = self._experiment.schedule
        if not self._completed_series():
            if schedule.only_new_versions and (label := self._version_measured_before()):
                _log.info("%s: %s has a complete sweep, and only new versions are measured", self._name, label)
                return SlotStatus.SKIPPED
            self._sweep()
        swept_once = len(self._completed_series()) == 1
        if swept_once and any(map(unconfirmed, self._drifts())):
            _log.info("%s: Measuring again, to confirm a change", self._name)
            self._sweep()
        for series_drift in self._drifts():
            self._lease.write(partial(self._raise_alerts, series_drift))
        if schedule.prune_after:
            self._prune(schedule.prune_after)
        return SlotStatus.COMPLETE

    def _sweep(self) -> None:
        """The run logs its own progress."""
        run(self._lease.store, RunRequest(self._file.path, resume=True), lambda _: None, self._lease)

    def _completed_series(self) -> list[str]:
        """The series of each sweep that the slot has completed. Raises RunError where one has failed."""
        sweeps = self._lease.write(lambda transaction: ended_sweeps(transaction, self._slot))
        for sweep in sweeps:
            if sweep.status == SweepStatus.FAILED:
                raise RunError(str(sweep.error))
        return [sweep.series_id for sweep in sweeps]

    def _version_measured_before(self) -> str | None:
        """The label of the version to measure, if its latest sweep is complete."""
        with Runner(self._file) as runner:
            label = runner.version()
        sweeps = self._lease.write(lambda transaction: latest_sweeps(transaction, self._experiment, [label]))
        latest = max(sweeps, key=lambda sweep: sweep.key.id, default=None)
        return label if latest and latest.status == SweepStatus.COMPLETE else None

    def _drifts(self) -> list[Drift]:
        drifts: list[Drift] = []
        for series in set(self._completed_series()):
            selection = Selection(self._experiment.service, series=series)
            drifts += patiently(partial(drift, self._lease.store, selection, None, None))
        return drifts

    def _raise_alerts(self, series_drift: Drift, transaction: Transaction) -> None:
        schedule = self._experiment.schedule
        scheduled_file = ScheduledFile(str(self._file.path), series_drift.service, series_drift.experiment)
        told = subjects(transaction, drift_subject_prefix(series_drift))
        for alert in drift_alerts(series_drift, told, schedule.dashboard):
            add_alert(transaction, scheduled_file, alert, routes(schedule.alerts))

    def _prune(self, seconds: float) -> None:
        pruned = prune(self._lease.store, Selection(self._experiment.service, self._experiment.name), seconds)
        _log.info("%s: Dropped %s", self._name, counted(pruned.task_rows, "task row"))


def _run_slot(lease: HeldLease, order: JobOrder) -> None:
    """Run it and store its outcome, which the scheduler logs."""
    error = None
    try:
        status = _Job(lease, order.slot, read_experiment(Path(order.file))).run()
    except LeaseLostError:
        raise
    except ScalewatchError as failure:
        status, error = SlotStatus.FAILED, str(failure)
    except Exception as bug:
        status, error = SlotStatus.FAILED, lease.store.address.hide(f"This is a bug in scalewatch: {bug!r}")
    lease.write(lambda transaction: end_slot(transaction, order.slot, status, error))


def _stop(signal_number: int, _: object) -> None:
    # A second signal must not cut the cleaning up short.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    sys.exit(128 + signal_number)


def _watch_scheduler(lease: HeldLease) -> None:
    """The scheduler holds standard input open for as long as it lives."""
    os.read(0, 1)
    lease.cause = Interruption.PROCESS_DIED
    _log.warning("The scheduler is gone, so slot %s stops", lease.slot)
    os.kill(os.getpid(), signal.SIGTERM)


def main() -> None:
    signal.signal(signal.SIGTERM, _stop)
    order = JobOrder.from_line(sys.stdin.readline())
    show_log(order.log_level)
    with HeldLease(Store(address_of(order.database)), order.lease, slot=order.slot) as lease:
        threading.Thread(target=_watch_scheduler, args=(lease,), daemon=True).start()
        try:
            _run_slot(lease, order)
        except ScalewatchError as failure:
            _log.error("The outcome of slot %d cannot be stored. %s", order.slot, failure)
            sys.exit(1)


if __name__ == "__main__":
    main()
