"""What a trial took beside its wall time, from the readings around it."""

from collections import defaultdict
from dataclasses import dataclass

from scalewatch.domain.measured.trial import HostUsage, Usage
from scalewatch.probe.messages.readings import WorkerReading
from scalewatch.probe.messages.replies import DaskActivity, TrialReport

# A host's counters advance in hundredths of a second, too coarsely to tell others' share of less than this.
_LEAST_HOST_SECONDS = 1


@dataclass(frozen=True)
class _WorkerUsage:
    """The difference of a worker's two readings, whose fields say what these hold."""

    host: str
    """One name for all workers of a machine, though each container has its own."""
    thread_seconds: float
    """The time between the readings, for each of its threads."""
    host_total_seconds: float
    host_idle_seconds: float
    own_cpu_seconds: float
    cpu_wait_seconds: float | None
    device_copy_seconds: float | None
    peak_memory_bytes: int


def usage_from(report: TrialReport) -> Usage | HostUsage | None:
    """None where the trial ended before its second reading."""
    if not (readings := report.readings):
        return None
    names: dict[str, str] = {}
    for reading in sorted(readings.after.values(), key=lambda reading: reading.host):
        names.setdefault(reading.machine, reading.host)
    workers = [
        _between(readings.before[address], after, names[after.machine]) for address, after in readings.after.items()
    ]
    if not report.activity:
        return _host_usage(workers)
    assert report.wall_seconds is not None
    return _dask_usage(report.activity, report.wall_seconds, workers)


def _between(before: WorkerReading, after: WorkerReading, host: str) -> _WorkerUsage:
    return _WorkerUsage(
        host=host,
        thread_seconds=_rise(before.clock_seconds, after.clock_seconds) * after.threads,
        host_total_seconds=_rise(before.host_total_seconds, after.host_total_seconds),
        host_idle_seconds=_rise(before.host_idle_seconds, after.host_idle_seconds),
        own_cpu_seconds=_rise(before.own_cpu_seconds, after.own_cpu_seconds),
        cpu_wait_seconds=_rise_if_read(before.cpu_wait_seconds, after.cpu_wait_seconds),
        device_copy_seconds=_rise_if_read(before.device_copy_seconds, after.device_copy_seconds),
        peak_memory_bytes=after.peak_memory_bytes,
    )


def _rise(before: float, after: float) -> float:
    return max(after - before, 0.0)


def _rise_if_read(before: float | None, after: float | None) -> float | None:
    return None if before is None or after is None else _rise(before, after)


def _host_usage(workers: list[_WorkerUsage]) -> HostUsage:
    busy_shares = [
        1 - worker.host_idle_seconds / worker.host_total_seconds for worker in workers if worker.host_total_seconds
    ]
    hosts = tuple(sorted({worker.host for worker in workers}))
    return HostUsage(hosts=hosts, host_cpu_share=max(busy_shares, default=None))


def _dask_usage(activity: DaskActivity, wall_seconds: float, workers: list[_WorkerUsage]) -> Usage:
    totals = activity.totals
    host_usage = _host_usage(workers)
    first_graph_seconds = _rise_if_read(activity.began, totals.first_graph)
    last_task_seconds = _rise_if_read(activity.began, totals.last_stop)
    copy_seconds = [worker.device_copy_seconds for worker in workers if worker.device_copy_seconds is not None]
    return Usage(
        hosts=host_usage.hosts,
        host_cpu_share=host_usage.host_cpu_share,
        workers_used=len(totals.workers),
        tasks=sum(group.tasks for group in totals.groups),
        unfinished_tasks=totals.unfinished_tasks,
        peak_memory_bytes=max((worker.peak_memory_bytes for worker in workers), default=None),
        cpu_wait_share=_cpu_wait_share(workers),
        device_copy_seconds=sum(copy_seconds) if copy_seconds else None,
        foreign_cpu_share=_foreign_cpu_share(activity, workers),
        scheduler_cpu_seconds=totals.scheduler_cpu_seconds,
        driver_cpu_seconds=activity.driver_cpu_seconds,
        build_seconds=activity.build_seconds,
        submit_seconds=_rise_if_read(activity.build_seconds, first_graph_seconds),
        first_task_seconds=_rise_if_read(activity.began, totals.first_start),
        fetches=activity.fetches,
        first_fetch_seconds=activity.first_fetch_seconds,
        last_fetch_seconds=activity.last_fetch_seconds,
        gather_seconds=_rise_if_read(last_task_seconds, wall_seconds),
    )


def _cpu_wait_share(workers: list[_WorkerUsage]) -> float | None:
    waits = [worker.cpu_wait_seconds for worker in workers if worker.cpu_wait_seconds is not None]
    thread_seconds = sum(worker.thread_seconds for worker in workers)
    return sum(waits) / thread_seconds if waits and thread_seconds else None


def _foreign_cpu_share(activity: DaskActivity, workers: list[_WorkerUsage]) -> float | None:
    """Of the busiest host. Where the scheduler and the driver run is not known, so every host is spared them."""
    coordination_seconds = activity.totals.scheduler_cpu_seconds + activity.driver_cpu_seconds
    own_seconds_by_host: dict[str, float] = defaultdict(lambda: coordination_seconds)
    for worker in workers:
        own_seconds_by_host[worker.host] += worker.own_cpu_seconds
    shares = []
    for worker in workers:
        if worker.host_total_seconds >= _LEAST_HOST_SECONDS:
            explained_seconds = worker.host_idle_seconds + own_seconds_by_host[worker.host]
            shares.append(max(1 - explained_seconds / worker.host_total_seconds, 0))
    return max(shares, default=None)
