"""What a simulated trial used."""

import dataclasses

from scalewatch.domain.measured.trial import Usage

_IDLE = Usage(
    hosts=(),
    workers_used=1,
    tasks=1,
    unfinished_tasks=0,
    peak_memory_bytes=0,
    host_cpu_share=0,
    cpu_wait_share=0,
    scheduler_cpu_seconds=0,
    driver_cpu_seconds=0,
    build_seconds=0,
    submit_seconds=0,
    first_task_seconds=0,
    gather_seconds=0,
)


def usage_with(**fields):
    """Otherwise a single task, which took nothing."""
    return dataclasses.replace(_IDLE, **fields)
