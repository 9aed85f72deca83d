"""The trace of one run that happened outside a sweep."""

import math
from dataclasses import dataclass
from datetime import datetime

import numpy as np

from scalewatch.domain.measured.trace import Tasks, Trace
from scalewatch.domain.measured.trial import Usage
from scalewatch.domain.text_enum import TextEnum
from scalewatch.domain.warning import CodedWarning


class Recorder(TextEnum):
    """What wrote a recording, which decides what it can show."""

    SCALEWATCH = "scalewatch"
    TASK_STREAM = "dask-task-stream"
    """Also within a performance report. It has no dependencies, so those are inferred."""
    SPARK = "spark"


@dataclass(frozen=True, kw_only=True)
class Origin:
    """What the analysis must know of a recorded run beside its trace. It is stored with the trial."""

    recorder: Recorder
    threads: int
    """Per worker."""
    threads_present: tuple[tuple[float, int], ...] = ()
    """From each moment on, how many the cluster had. Empty where that never changed."""
    warnings: tuple[CodedWarning, ...] = ()
    """What the recording lacks, and what was inferred."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Recording:
    """Stored, it is a trial."""

    origin: Origin
    account: str
    """What was read, in words that follow "Read FILE as"."""
    started_at: datetime | None
    """None where the file does not say."""
    workers: int
    """At their peak."""
    wall: float
    usage: Usage
    trace: Trace
    """It has task rows."""
    is_whole: bool
    """Whether it is known to cover a run that ended well, so that its time is that of the job."""

    @property
    def environment(self) -> str:
        """The default label, which keeps engines and shapes apart."""
        engine = "Spark" if self.origin.recorder == Recorder.SPARK else "Dask"
        threads = self.origin.threads
        return f"{engine}, {threads} thread{'' if threads == 1 else 's'} per worker"


def usage_of(tasks: Tasks, wall: float, unfinished: int = 0) -> Usage:
    """All that the tasks themselves show. A CPU time of 0 is one that was not recorded."""
    return Usage(
        hosts=(),
        workers_used=len(np.unique(tasks.worker)),
        tasks=len(tasks.keys),
        unfinished_tasks=unfinished,
        peak_memory_bytes=None,
        host_cpu_share=None,
        cpu_wait_share=None,
        scheduler_cpu_seconds=0.0,
        driver_cpu_seconds=0.0,
        build_seconds=float(tasks.submitted.min()),
        submit_seconds=None,
        first_task_seconds=float(tasks.start.min()),
        gather_seconds=wall - float(tasks.stop.max()),
        # The file does not say when the driver waited for results, so it is taken to have done so throughout.
        first_fetch_seconds=math.ulp(0),
    )
