"""Turns the driver's replies into records, and decides whether a trial stands."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from scalewatch.domain.answers.hardware import Hardware
from scalewatch.domain.config.experiment import Workload
from scalewatch.domain.config.secrets import Secrets
from scalewatch.domain.measured.sweep import StartedCluster
from scalewatch.domain.measured.trial import ResultDigest, Trial
from scalewatch.domain.words import counted
from scalewatch.probe.common.gpu_faults import advice_on
from scalewatch.probe.messages.readings import CaptureTotals, TaskError
from scalewatch.probe.messages.replies import ClusterStarted, ResultSummary, Roofs, TrialReport
from scalewatch.runner.metric import latency_in, value_in
from scalewatch.runner.sources import sources_in
from scalewatch.runner.traces import trace_from
from scalewatch.runner.usage import usage_from

# A longer error is stored without its middle.
_LONGEST_ERROR = 20_000
_OUT_OF_BUDGET = "The budget ran out during the trial."
_NO_TASKS = (
    "The script ran no task on the cluster. It must connect with a plain Client(), which takes its address "
    "from DASK_SCHEDULER_ADDRESS, and not start a cluster of its own."
)


def started_cluster(reply: ClusterStarted, code_digest: str) -> StartedCluster:
    worker, gpu = reply.hardware, reply.hardware.gpu
    hardware = Hardware(
        cluster=reply.kind,
        cpu=worker.cpu,
        cores=worker.cores,
        threads=worker.threads,
        memory_bytes=worker.memory_bytes,
        worker_memory_bytes=worker.worker_memory_bytes,
        system=worker.system,
        gpu=gpu.name if gpu else None,
        gpu_driver=gpu.driver if gpu else None,
        gpu_memory_bytes=gpu.memory_bytes if gpu else None,
        workers_per_gpu=reply.workers_per_gpu,
    )
    return StartedCluster(hardware, reply.libraries, reply.startup_seconds, code_digest)


def roof_samples(roofs: Roofs) -> dict[str, Any]:
    """By unit, as the analysis takes them."""
    of_cpu = {"core": roofs.cpu.core, "host": roofs.cpu.host} if roofs.cpu else {}
    return {**of_cpu, "gpus": roofs.gpus}


def completed_trial(
    blank: Trial, report: TrialReport, workload: Workload, folders: Sequence[Path], secrets: Secrets
) -> Trial:
    """`blank` has what the runner knows by itself: the trial's place, its start and its cost.

    The user's files are named from the first of the `folders` that holds them.
    """
    if report.discarded or report.out_of_budget:
        return replace(blank, error=secrets.clean(report.discarded or _OUT_OF_BUDGET), discarded=True)
    errors = _errors(report, workload)
    value, latency = report.wall_seconds, None
    if workload.metric and not errors:
        try:
            value = value_in(report.output, workload.metric)
            latency = latency_in(report.output, workload.latency) if workload.latency else None
        except ValueError as error:
            errors.append(str(error))
    sources = sources_in(report, folders)
    return replace(
        blank,
        wall=report.wall_seconds,
        value=None if errors else value,
        latency=latency,
        error=error_text(errors, secrets) if errors else None,
        usage=usage_from(report),
        trace=trace_from(report.activity, report.workers, sources, secrets) if report.activity else None,
        result=_digest(report.result) if report.result else None,
        timed_out=report.timed_out,
    )


def _errors(report: TrialReport, workload: Workload) -> list[str]:
    """The driver's own, and those that only the trace shows."""
    if not report.activity:
        return list(report.errors)
    totals = report.activity.totals
    if errors := [*report.errors, *_trace_faults(totals, report.workers)]:
        return errors
    # A workload that only waits for its futures does not see them fail, and would look quick.
    if totals.first_error and not workload.allow_task_errors:
        return [_unseen_task_error(totals.first_error)]
    if workload.dask and not totals.groups:
        return [_NO_TASKS]
    return []


def _trace_faults(totals: CaptureTotals, workers: list[str]) -> list[str]:
    """Why the trace does not confirm the trial, if it does not."""
    faults = []
    if totals.fault:
        faults.append(f"This version of Dask reports tasks in a way that cannot be traced: {totals.fault}")
    if others := set(totals.workers) - set(workers):
        faults.append(f"Tasks ran on {counted(len(others), 'worker')} beyond the trial's {len(workers)}.")
    return faults


def _unseen_task_error(error: TaskError) -> str:
    frames = re.split(r'(?m)^(?=  File ")', error.traceback)
    own_frames = "".join(frame for frame in frames if not re.search(r"/(dask|distributed)/", frame))
    hint = "If the workload expects that, set workload.allow_task_errors = true."
    return f"The task {error.key} raised, though the workload did not:\n{own_frames}{error.exception}\n{hint}"


def error_text(errors: list[str], secrets: Secrets) -> str:
    if advice := advice_on("\n".join(errors)):
        errors = [advice, *errors]
    text = secrets.clean("\n".join(errors))
    if len(text) <= _LONGEST_ERROR:
        return text
    half = _LONGEST_ERROR // 2
    return f"{text[:half]}\n[...]\n{text[-half:]}"


def _digest(summary: ResultSummary) -> ResultDigest:
    return ResultDigest(summary.exact, tuple((total, size) for total, size in summary.sums))
