"""What the capture hook costs the scheduler, and whether a trace stays complete past 100,000 tasks."""

import json
import tempfile
from pathlib import Path
from statistics import median

import scalewatch
from benchmarks.figure import Figure
from tests.support.commands import experiment, sql

# A difference between whole runs would drown in their noise, so every call of the hook is timed.
# It is timed in CPU seconds, as the scheduler is, less what the timer itself takes just before.
WORKLOAD = """
def time_the_hook(dask_scheduler):
    plugin, clock = dask_scheduler.plugins["scalewatch-capture"], time.thread_time
    plugin.spent = 0.0
    def timed(hook):
        def call(*arguments, **options):
            clock()
            first, second = clock(), clock()
            hook(plugin, *arguments, **options)
            plugin.spent += (clock() - second) - (second - first)
        return call
    plugin.transition, plugin.update_graph = timed(type(plugin).transition), timed(type(plugin).update_graph)

def setup(trial):
    trial.client.run_on_scheduler(time_the_hook)

def teardown(trial):
    spent = trial.client.run_on_scheduler(lambda dask_scheduler: dask_scheduler.plugins["scalewatch-capture"].spent)
    with open("spent", "a") as file:
        print(spent, file=file)

def add(*values):
    return sum(values)

def run(trial):
    level = [dask.delayed(add)(number) for number in range(trial.size)]
    while len(level) > 1:
        level = [dask.delayed(add)(*level[first : first + 8]) for first in range(0, len(level), 8)]
    return level[0]
"""
HOOKS = 'setup = "job.py:setup"\nteardown = "job.py:teardown"'
DASK_DEFAULTS = """
[cluster.config]
"distributed.scheduler.work-stealing-interval" = "1s"
"distributed.worker.profile.enabled" = true
"distributed.admin.tick.interval" = "20ms"
"distributed.admin.system-monitor.interval" = "500ms"
"distributed.worker.memory.monitor-interval" = "100ms"
"""


def hook_share(folder, database):
    path = experiment(folder, WORKLOAD, "workers = [2]\nwarmup = 0", HOOKS + DASK_DEFAULTS)
    scalewatch.connect(database).run(path, size=17_500, repeats=3)
    trials = sql(database, "SELECT tasks, scheduler_cpu_seconds FROM trials ORDER BY trial")
    (tasks, *_), scheduler_seconds = zip(*trials, strict=True)
    hook_seconds = map(json.loads, (folder / "spent").read_text().split())
    share = median(hook / scheduler for hook, scheduler in zip(hook_seconds, scheduler_seconds, strict=True))
    return Figure(
        f"The capture hook's share of the scheduler's CPU, {tasks:,} trivial tasks",
        f"{share:.1%}",
        f"the scheduler: {median(scheduler_seconds) / tasks * 1e6:.0f} µs per task",
        "≤ 2%",
        share <= 0.02,
    )


def large_trace(folder, database):
    # 98,304 leaves, then 12,288 + 1,536 + 192 + 24 + 3 + 1 sums.
    path = experiment(folder, WORKLOAD, "workers = [2]\nwarmup = 0")
    scalewatch.connect(database).run(path, size=98_304, repeats=1)
    # The database already holds the three trials of `hook_share`.
    ((tasks, edges),) = sql(database, "SELECT count(*), sum(length(dependencies)) / 4 FROM tasks WHERE trial = 4")
    return Figure(
        "A large trace",
        f"{tasks:,} tasks, {edges:,} dependencies",
        "the graph: 112,348 and 112,347",
        "complete",
        (tasks, edges) == (112_348, 112_347),
    )


def measure():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        database = folder / "capture.db"
        yield hook_share(folder, database)
        yield large_trace(folder, database)
