"""One slot of a scheduled experiment, in a process of its own that ends with its scheduler."""

import os
import signal
import sys
import threading
from functools import partial
from pathlib import Path

from scalewatch.analysis.drift.comparison import DEFAULT_RULES
from scalewatch.api.answers.compare import compare
from scalewatch.api.answers.drift import drift
from scalewatch.api.data.marks import set_excluded
from scalewatch.api.data.prune import prune
from scalewatch.api.measuring.lease import HeldLease, patiently
from scalewatch.api.measuring.renames import in_force
from scalewatch.api.measuring.request import RunRequest
from scalewatch.api.measuring.run import run
from scalewatch.api.scheduling.control import control_request
from scalewatch.api.scheduling.job_process import JOB_MODULE, JobOrder
from scalewatch.api.scheduling.notify import routes
from scalewatch.domain.answers.drift import Drift, GateVerdict, MachineEvidence
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.config.experiment import ExperimentFile
from scalewatch.domain.errors import InputError, LeaseLostError, RunError, ScalewatchError
from scalewatch.domain.measured.scheduling import AlertKind, ScheduledFile, SlotStatus
from scalewatch.domain.measured.sweep import SweepStatus
from scalewatch.domain.words import counted
from scalewatch.log import logger_for, show_log
from scalewatch.readers.experiment import read_experiment
from scalewatch.runner.runner import Runner
from scalewatch.schedule.alerts import drift_alerts, drift_subject_prefix, unconfirmed, untold_release_changes
from scalewatch.schedule.machine_alerts import machine_subject_prefix
from scalewatch.schedule.recipient import Recipient
from scalewatch.store.connection.address import address_of
from scalewatch.store.connection.store import Store, Transaction
from scalewatch.store.scheduling.alerts import add_alert, replace_held, subjects
from scalewatch.store.scheduling.interruption import Interruption
from scalewatch.store.scheduling.recovery import latest_sweeps
from scalewatch.store.scheduling.slots import EndedSweep, end_slot, ended_sweeps

# As a program, this module's own name is __main__.
_log = logger_for(JOB_MODULE)


class _Job:
    def __init__(self, lease: HeldLease, slot: int, file: ExperimentFile) -> None:
        self._lease = lease
        self._slot = slot
        self._file = file
        self._experiment = patiently(partial(in_force, lease.store, file.experiment))
        self._has_run_control = False
        self._name = f"{self._experiment.service} / {file.experiment.name}"

    def run(self) -> SlotStatus:
        """Each step first looks at what is stored, so that a slot can be taken up anywhere."""
        schedule = self._experiment.schedule
        if not self._completed():
            if schedule.only_new_versions and (label := self._version_measured_before()):
                _log.info("%s: %s has a complete sweep, and only new versions are measured", self._name, label)
                return SlotStatus.SKIPPED
            self._run(RunRequest(self._file.path, resume=True, quick=schedule.quick))
        if not self._was_measured_again():
            self._run_control()
        if not self._was_measured_again() and any(map(self._is_in_doubt, self._drifts())):
            _log.info("%s: Measuring again, to confirm a change", self._name)
            self._run(RunRequest(self._file.path, resume=True))
            if not self._has_run_control:
                self._run_control()
        for series_drift in self._drifts():
            self._lease.write(partial(self._raise_alerts, series_drift), schedule=True)
        if schedule.prune_after:
            self._prune(schedule.prune_after)
        return SlotStatus.COMPLETE

    def _run(self, request: RunRequest) -> None:
        """The run logs its own progress."""
        run(self._lease.store, request, lambda _: None, self._lease)

    def _ended(self) -> list[EndedSweep]:
        return self._lease.write(lambda transaction: ended_sweeps(transaction, self._slot))

    def _completed(self) -> list[EndedSweep]:
        """The sweeps that the slot has completed. Raises RunError where one has failed."""
        sweeps = self._ended()
        for sweep in sweeps:
            if sweep.status == SweepStatus.FAILED:
                raise RunError(str(sweep.error))
        return sweeps

    def _was_measured_again(self) -> bool:
        """Whether tonight's version has a second sweep."""
        labels = [sweep.version for sweep in self._completed()]
        return not labels or labels.count(labels[0]) > 1

    def _is_in_doubt(self, series_drift: Drift) -> bool:
        """After quick nights the history says less, so drift may not yet name what the gate already fails."""
        if unconfirmed(series_drift):
            return True
        tonight = self._completed()[0].version
        is_new = any(each.version == tonight and len(each.sweeps) == 1 for each in series_drift.versions)
        if not (self._experiment.schedule.quick and is_new):
            return False
        selection = Selection(series_drift.service, series=series_drift.series.id)
        comparisons = patiently(partial(compare, self._lease.store, selection, None, tonight, None, DEFAULT_RULES))
        return any(comparison.gate == GateVerdict.FAIL for comparison in comparisons)

    def _run_control(self) -> None:
        """For the latest regression of which nobody has been told, where both its releases can still be built."""
        tonight = self._completed()[0].version
        requests = (self._lease.write(partial(self._control_for, each, tonight)) for each in self._drifts())
        if not (request := next(filter(None, requests), None)):
            return
        _log.info(
            "%s: Measuring %s again, to tell the code from the machine", self._name, " beside ".join(request.versions)
        )
        self._has_run_control = True
        try:
            self._run(request)
        except LeaseLostError:
            raise
        except (RunError, InputError) as error:
            _log.warning("%s: The control did not run. %s", self._name, error)
            self._set_aside_failed_control(tonight)

    def _control_for(self, series_drift: Drift, tonight: str, transaction: Transaction) -> RunRequest | None:
        changes = untold_release_changes(series_drift, subjects(transaction, drift_subject_prefix(series_drift)))
        # Without an address nothing is ever told, and an old regression would be measured again every night.
        if not self._experiment.schedule.alerts:
            tonights_sweeps = {sweep.id for sweep in ended_sweeps(transaction, self._slot)}
            changes = [change for change in changes if change.sweep in tonights_sweeps]
        if not changes or series_drift.muted is not None:
            return None
        return control_request(transaction, self._file, series_drift, changes[-1], tonight)

    def _set_aside_failed_control(self, tonight: str) -> None:
        """That an old release no longer runs says nothing of how it ran."""
        for sweep in self._ended():
            if sweep.status == SweepStatus.FAILED and sweep.version != tonight:
                reason = "It failed when it was measured again as a control."
                patiently(
                    partial(
                        set_excluded,
                        self._lease.store,
                        Selection(),
                        sweep.id,
                        False,
                        reason,
                        excluded=True,
                        user="scalewatch",
                    )
                )

    def _version_measured_before(self) -> str | None:
        """The label of the version to measure, if its latest sweep is complete."""
        with Runner(self._file) as runner:
            label = runner.version()
        sweeps = self._lease.write(lambda transaction: latest_sweeps(transaction, self._experiment, [label]))
        latest = max(sweeps, key=lambda sweep: sweep.key.id, default=None)
        return label if latest and latest.status == SweepStatus.COMPLETE else None

    def _drifts(self) -> list[Drift]:
        drifts: list[Drift] = []
        for series in {sweep.series_id for sweep in self._completed()}:
            selection = Selection(self._experiment.service, series=series)
            drifts += patiently(partial(drift, self._lease.store, selection, None, None))
        return drifts

    def _raise_alerts(self, series_drift: Drift, transaction: Transaction) -> None:
        schedule = self._experiment.schedule
        scheduled_file = ScheduledFile(str(self._file.path), series_drift.service, series_drift.experiment)
        tonights_sweeps = {sweep.id for sweep in ended_sweeps(transaction, self._slot)}
        is_probable_tonight = any(
            change.machine == MachineEvidence.PROBABLE and change.sweep in tonights_sweeps
            for change in series_drift.changes
        )
        told = subjects(transaction, drift_subject_prefix(series_drift))
        told |= subjects(transaction, machine_subject_prefix(series_drift))
        for alert in drift_alerts(series_drift, told, Recipient.of(schedule, self._experiment)):
            add_alert(transaction, scheduled_file, alert, routes(schedule.alerts))
            if alert.kind == AlertKind.MACHINE and is_probable_tonight:
                replace_held(transaction, alert)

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
    lease.write(lambda transaction: end_slot(transaction, order.slot, status, error), schedule=True)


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
    with HeldLease(Store(address_of(order.database)), order.lease, order.service, slot=order.slot) as lease:
        threading.Thread(target=_watch_scheduler, args=(lease,), daemon=True).start()
        try:
            _run_slot(lease, order)
        except ScalewatchError as failure:
            _log.error("The outcome of slot %d cannot be stored. %s", order.slot, failure)
            sys.exit(1)


if __name__ == "__main__":
    main()
