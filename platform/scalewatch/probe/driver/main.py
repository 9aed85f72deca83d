"""The driver process: serves the runner's requests until it is told to stop or the runner is gone."""

import os
import signal
import socket
import sys
from contextlib import suppress
from types import FrameType

from distributed.comm import CommClosedError

from ..cluster.cluster import Announce, Cluster
from ..common import gpu
from ..common.by_value import probe_by_value
from ..common.code import UnusableError
from ..common.failures import Aborted, ClusterError, EvictedError, GpuError, Stopped, own_traceback
from ..common.signals import Alarm
from ..messages.readings import GpuFault
from ..messages.replies import (
    ClusterStarted,
    Failure,
    FailureKind,
    GpuCount,
    Loaded,
    Refusal,
    StepNotice,
    TrialReport,
    WorkersProvided,
)
from ..messages.requests import CountGpus, Load, MeasureRoofs, ProvideWorkers, RunTrial, StartCluster
from ..wire import Wire
from .commands import CommandMeasurement
from .loading import load
from .measurement import DriverContext, Measurement
from .roof_trial import RoofMeasurement


class Driver:
    """`messages.requests` says what each request does."""

    def __init__(self, announce: Announce) -> None:
        self._announce = announce
        self._alarm = Alarm()
        self._cluster: Cluster | None = None

    def close(self) -> None:
        if self._cluster:
            self._cluster.close()

    def answer(self, request: object) -> object:
        match request:
            case Load():
                return self._load(request)
            case CountGpus():
                return _count_gpus()
            case StartCluster():
                return self._start_cluster(request)
            case ProvideWorkers():
                return self._provide_workers(request)
            case RunTrial() | MeasureRoofs():
                return self._measure(request)
        raise TypeError(f"A {type(request).__name__} is no request.")

    def _load(self, request: Load) -> Loaded | Refusal:
        try:
            self._experiment = load(request.settings)
        except UnusableError as error:
            return Refusal(str(error), given=error.given, near=error.near)
        except GpuError as error:
            return Refusal(str(error))
        except Stopped:
            raise
        except BaseException as error:
            return Refusal(f"Importing the workload raised:\n{own_traceback(error)}")
        experiment = self._experiment
        return Loaded(experiment.package_version, experiment.code_digest, experiment.may_read_version)

    def _start_cluster(self, request: StartCluster) -> ClusterStarted | Failure:
        experiment = self._experiment
        self._cluster = self._new_cluster()
        try:
            return self._cluster.open(request.workers, experiment.shipment, experiment.package_version)
        except (Exception, Aborted) as error:
            return _failure(error, self._cluster)

    def _provide_workers(self, request: ProvideWorkers) -> WorkersProvided | Failure:
        assert self._cluster is not None
        try:
            return self._cluster.provide(request.workers)
        except Exception as error:
            return _failure(error, self._cluster)

    def _measure(self, request: RunTrial | MeasureRoofs) -> TrialReport:
        assert self._cluster is not None
        context = DriverContext(self._experiment.functions, self._cluster, self._alarm, self._announce)
        report = _measurement(request, context).run()
        report.lost_worker = self._cluster.lost_worker
        if deaths := self._cluster.deaths():
            report.healthy = False
            report.errors.append(f"During the trial, {', '.join(deaths)}.")
        return report

    def _new_cluster(self) -> Cluster:
        return Cluster(self._experiment.settings, self._alarm, self._announce)


def _serve(wire: Wire) -> None:
    def announce(step: StepNotice) -> None:
        # The teardown hook must run also when the runner is gone.
        with suppress(ConnectionError):
            wire.send(step)

    driver = Driver(announce)
    try:
        while True:
            wire.send(driver.answer(wire.receive()))
    except (EOFError, ConnectionError, Stopped):
        pass
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        driver.close()


def _measurement(request: RunTrial | MeasureRoofs, context: DriverContext) -> Measurement:
    if isinstance(request, MeasureRoofs):
        return RoofMeasurement(request, context)
    if request.commands:
        return CommandMeasurement(request, context)
    return Measurement(request, context)


def _count_gpus() -> GpuCount:
    description = gpu.describe()
    if isinstance(description, GpuFault):
        return GpuCount(0, description.message if gpu.is_expected() else None)
    return GpuCount(len(gpu.visible()))


def _failure(error: BaseException, cluster: Cluster) -> Failure:
    if isinstance(error, GpuError):
        return Failure(FailureKind.GPU, str(error))
    if isinstance(error, EvictedError):
        return Failure(FailureKind.EVICTED, str(error))
    if isinstance(error, ClusterError | Aborted):
        return Failure(FailureKind.CLUSTER, str(error))
    if isinstance(error, CommClosedError) and not cluster.deaths():
        advice = "Check that its workers and its scheduler run and can reach each other, then run again."
        return Failure(FailureKind.CLUSTER, f"A connection within the cluster broke ({error}). {advice}")
    return Failure(FailureKind.UNEXPECTED, ", ".join(cluster.deaths()) or repr(error))


def _stop(_signal: int, _frame: FrameType | None) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    raise Stopped


def main(descriptor: str) -> None:
    connection = socket.socket(fileno=int(descriptor))
    connection.set_inheritable(False)

    def close_in_fork() -> None:
        """A fork that kept the socket open would hide this process's death from the runner."""
        if connection.fileno() >= 0:
            os.close(connection.detach())

    os.register_at_fork(after_in_child=close_in_fork)
    signal.signal(signal.SIGTERM, _stop)
    with probe_by_value():
        _serve(Wire(connection))
    sys.stdout.flush()
    # Dask's exit handlers would wait for the cluster that has just been ended.
    os._exit(0)
