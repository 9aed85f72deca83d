"""A Spark event log, 2.3 to 4: a file, or a rolling folder of them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import heapreplace
from pathlib import Path, PureWindowsPath

import numpy as np

from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.measurements import Floats, Ints
from scalewatch.domain.measured.recording import Origin, Recorder, Recording, usage_of
from scalewatch.domain.measured.trace import Source, SourceKind
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.domain.words import counted, duration
from scalewatch.readers.recordings.rows import Rows, as_name, busy_since, check_times, date_of
from scalewatch.readers.recordings.spark_events import TASK_FIELDS, SparkEvents, Stage
from scalewatch.readers.recordings.streams import DAMAGE, Part

NAME = "a Spark event log"

_FIRST_LINES = re.compile(rb'"Event"\s*:\s*"(SparkListener|DBCEventLogging|org\.apache\.spark)')
_ROLLED = re.compile(r"events_(\d+)_")
_CALL_SITE = re.compile(r"(.*?) at (.+):(\d+)")
# With more stages than this, those that repeat in a loop are one group, as none would be worth a finding alone.
_MOST_SINGLE_STAGES = 200


def recognises(parts: Sequence[Part]) -> bool:
    return any(_ROLLED.match(part.name) or _FIRST_LINES.search(part.head()) for part in parts)


def read(path: Path, parts: Sequence[Part]) -> Recording:
    events, gaps = _events_of(path, parts)
    table: dict[str, Floats] = dict(
        zip(TASK_FIELDS, np.frombuffer(events.tasks).reshape(-1, len(TASK_FIELDS)).T, strict=True)
    )
    check_times(path, table["start"], table["stop"])
    began = min(events.began or np.inf, float(table["start"].min()))
    wall = max(events.ended or events.last_moment, float(table["stop"].max())) - began

    rows, stage_of_task = _rows(events, table, began), table["stage"].astype(int)
    present = _threads_present(events, rows, began)
    threads = max(threads for _, _, threads in present)
    totals = _totals_over_time(present)
    rows.columns["thread"] = _thread_numbers(rows, threads)
    _connect_stages(rows, stage_of_task, events.stages, began)
    trace = rows.trace()
    assert trace.tasks is not None

    workers = -(-max(total for _, total in totals) // threads)
    failed = int(table["failed"].sum())
    retries = f", of which {failed:,} failed or were killed" if failed else ""
    account = (
        f"a Spark {as_name(events.version)} event log of {as_name(events.name)!r}: {counted(len(rows.keys), 'task')}"
        f"{retries}, on at most {counted(workers, 'executor')} of {counted(threads, 'slot')}. A task's time includes "
        "its waits for shuffles, spills and locks, and the log does not show what the driver did"
    )
    warnings = tuple(_warnings(events, gaps, wall))
    return Recording(
        origin=Origin(recorder=Recorder.SPARK, threads=threads, threads_present=totals, warnings=warnings),
        account=account,
        started_at=date_of(began),
        workers=workers,
        wall=wall,
        usage=usage_of(trace.tasks, wall, unfinished=0 if events.ended else len(events.running)),
        trace=trace,
        is_whole=not warnings,
    )


def _events_of(path: Path, parts: Sequence[Part]) -> tuple[SparkEvents, list[str]]:
    """With what is missing from the files, in words."""
    rolled = sorted(
        ((int(match[1]), part) for part in parts if (match := _ROLLED.match(part.name))), key=lambda x: x[0]
    )
    logs = [part for _, part in rolled] or [part for part in parts if recognises([part])]
    gaps = []
    if [number for number, _ in rolled] != list(range(1, len(rolled) + 1)):
        gaps.append("files of the rolling log are missing or doubled")
    if any(part.name.endswith(".compact") for part in logs):
        gaps.append("Spark has compacted it, which drops the jobs that had ended")
    events = SparkEvents(path)
    for part in logs:
        if part.name.removesuffix(".inprogress").endswith((".lz4", ".lzf", ".snappy")):
            raise packed_otherwise(path)
        try:
            with part.open() as stream:
                events.read(stream)
        except DAMAGE:
            gaps.append(f"{as_name(part.name)} is cut off or damaged")
    return events, gaps


def packed_otherwise(path: Path) -> InputError:
    return InputError(
        f"{path} is packed with lz4, lzf or snappy, which scalewatch does not read. "
        "Have Spark write it with spark.eventLog.compression.codec=zstd."
    )


def _rows(events: SparkEvents, table: dict[str, Floats], began: float) -> Rows:
    stage_of_task = table["stage"].astype(int)
    group_of_stage, names, sources = _groups(events.stages, np.bincount(stage_of_task, minlength=len(events.stages)))
    start, stop = table["start"] - began, table["stop"] - began
    columns = {
        "group": group_of_stage[stage_of_task],
        "worker": table["executor"],
        "start": start,
        "stop": stop,
        "cpu_seconds": table["cpu_seconds"],
        "gc_seconds": np.clip(table["gc_seconds"], 0, stop - start),
        "output_bytes": table["output_bytes"],
        "failed": table["failed"],
    }
    return Rows([f"task {number:.0f}" for number in table["id"].tolist()], columns, names, sources)


def _groups(stages: Sequence[Stage], task_counts: Ints) -> tuple[Floats, list[str], dict[int, Source]]:
    """Each stage's group, and the groups' names and lines. All attempts at a stage are one group."""
    with_tasks = np.flatnonzero(task_counts).tolist()
    members: dict[object, list[int]] = defaultdict(list)
    for place in with_tasks:
        stage = stages[place]
        repeating = stage.name, bool(stage.parents), task_counts[place]
        members[repeating if len(with_tasks) > _MOST_SINGLE_STAGES else stage.id].append(place)
    group_of_stage, names, sources = np.zeros(len(stages)), [], {}
    for number, places in enumerate(members.values()):
        group_of_stage[places] = number
        stage = stages[places[0]]
        site = stage.name.partition("\n")[0]
        if match := _CALL_SITE.fullmatch(site):
            file = as_name(PureWindowsPath(match[2]).name)
            site = f"{match[1]} at {file}:{match[3]}"
            if int(match[3][:9]) > 0:
                sources[number] = Source(file, int(match[3][:9]), SourceKind.COMPUTED)
        stage_text = (
            f"stage {stage.id}" if len({stages[place].id for place in places}) == 1 else f"stages like {stage.id}"
        )
        names.append(f"{stage_text} ({site})" if site else stage_text)
    return group_of_stage, names, sources


def _threads_present(events: SparkEvents, rows: Rows, began: float) -> list[tuple[float, int, int]]:
    """As `executor_changes`, in slots. An executor whose arrival the log lacks is known by its tasks."""
    changes = [
        (max(moment - began, 0), executor, cores and max(cores // events.cpus_per_task, 1))
        for moment, executor, cores in events.executor_changes
    ]
    announced = {executor for _, executor, slots in changes if slots}
    for executor in set(np.unique(rows.columns["worker"]).astype(int).tolist()) - announced:
        own = rows.columns["worker"] == executor
        start, stop = np.sort(rows.columns["start"][own]), np.sort(rows.columns["stop"][own])
        running = np.arange(1, len(start) + 1) - np.searchsorted(stop, start, side="right")
        changes.append((float(start[0]), executor, max(int(np.quantile(running, 0.5)), 1)))
    return sorted(changes, key=lambda change: change[0])


def _totals_over_time(present: Sequence[tuple[float, int, int]]) -> tuple[tuple[float, int], ...]:
    slots_of: dict[int, int] = {}
    totals, total = [], 0
    for moment, executor, slots in present:
        total += slots - slots_of.get(executor, 0)
        slots_of[executor] = slots
        totals.append((moment, total))
    return tuple(totals)


def _thread_numbers(rows: Rows, threads: int) -> Floats:
    """The log names no thread, so each task gets the one of its executor that has been free longest."""
    free: dict[float, list[tuple[float, int]]] = defaultdict(lambda: [(0.0, thread) for thread in range(threads)])
    order = np.argsort(rows.columns["start"], kind="stable")
    ends = zip(rows.columns["worker"][order].tolist(), rows.columns["stop"][order].tolist(), strict=True)
    numbers = np.empty(len(order))
    numbers[order] = [heapreplace(own := free[worker], (stop, own[0][1]))[1] for worker, stop in ends]
    return numbers


def _connect_stages(rows: Rows, stage_of_task: Ints, stages: Sequence[Stage], began: float) -> None:
    """Stages that follow a pause need no dependencies, as a replay keeps the pause.

    An adaptive plan names parents that never ran. Such a stage waits for the last that ended before it was submitted.
    """
    start, stop = rows.columns["start"], rows.columns["stop"]
    since = busy_since(start, stop)
    by_stage = np.argsort(stage_of_task, kind="stable")
    places, firsts = np.unique(stage_of_task[by_stage], return_index=True)
    tasks_of = dict(zip(places.tolist(), np.split(by_stage, firsts[1:]), strict=True))

    def submitted(place: int) -> float:
        """A wait for executors in which nothing ran is a pause too."""
        first = tasks_of[place][start[tasks_of[place]].argmin()]
        stated = stages[place].submitted
        return float(np.clip(start[first] if stated is None else stated - began, since[first], start[first]))

    rows.columns["submitted"] = np.empty(len(start))
    end_of: dict[int, float] = {}
    for moment, place in sorted((submitted(place), place) for place in tasks_of):
        rows.columns["submitted"][tasks_of[place]] = moment
        if moment > max(end_of.values(), default=0):
            end_of.clear()
        ended = [other for other, end in end_of.items() if end <= moment]
        parents = [other for other in ended if stages[other].id in stages[place].parents]
        for parent in {*parents, *sorted(ended, key=end_of.__getitem__)[-1:]}:
            rows.let_wait_for_all(tasks_of[place], tasks_of[parent])
        end_of[place] = float(stop[tasks_of[place]].max())


def _warnings(events: SparkEvents, gaps: list[str], wall: float) -> Iterator[CodedWarning]:
    if events.unreadable_lines:
        gaps.append(f"{counted(events.unreadable_lines, 'line')} could not be read")
    if events.began is None:
        gaps.append("the application's start is missing")
    if events.ended is None:
        gaps.append(f"the application has not ended, and {counted(len(events.running), 'task')} still ran")
    elif events.has_failed_last_job:
        gaps.append("its last job failed")
    if gaps:
        message = f"This is not a whole run: {'; '.join(gaps)}. What was read covers {duration(wall)}."
        yield CodedWarning(
            WarningCode.PARTIAL_RECORDING,
            message,
            "Its times are not those of the job. Give the log of a run that has ended well.",
        )
