"""Simulated Spark event logs, spelt as Spark spells them."""

import json
from heapq import heapreplace

EPOCH = 1_750_000_000_000


class SparkLog:
    """Times are seconds since the application's start."""

    def __init__(self, executors=2, cores=2, properties=()):
        self.events = [
            {"Event": "SparkListenerLogStart", "Spark Version": "3.5.3"},
            {"Event": "SparkListenerEnvironmentUpdate", "Spark Properties": dict(properties)},
            {"Event": "SparkListenerApplicationStart", "App Name": "simulated", "Timestamp": EPOCH},
        ]
        self.now = 0.0
        self._slots = []
        self._tasks = 0
        for executor in range(executors):
            self.add_executor(str(executor), cores)

    def add_executor(self, name, cores, at=0.0):
        self._add(
            "ExecutorAdded", {"Timestamp": moment(at), "Executor ID": name, "Executor Info": {"Total Cores": cores}}
        )
        self._slots = sorted([*self._slots, *[(at, name)] * cores])

    def remove_executor(self, name):
        self._add("ExecutorRemoved", {"Timestamp": moment(self.now), "Executor ID": name})
        self._slots = sorted(slot for slot in self._slots if slot[1] != name)

    def stage(self, number, seconds, at=None, parents=(), attempt=0, failing=(), site="count at /jobs/etl.py:12"):
        """Gives its end. By default it is submitted a millisecond after the last."""
        at = self.now + 0.001 if at is None else at
        ids = {"Stage ID": number, "Stage Attempt ID": attempt}
        info = {**ids, "Stage Name": site, "Parent IDs": list(parents), "Submission Time": moment(at)}
        self._add("StageSubmitted", {"Stage Info": info})
        end = at
        for place, length in enumerate(seconds):
            free, executor = self._slots[0]
            start = max(free, at)
            heapreplace(self._slots, (start + length, executor))
            end = max(end, start + length)
            task = {"Task ID": self._tasks, "Launch Time": moment(start), "Executor ID": executor}
            self._tasks += 1
            self._add("TaskStart", {**ids, "Task Info": task})
            ended = {**task, "Finish Time": moment(start + length), "Accumulables": [{"Name": 'a ]},"Task Metrics":'}]}
            reason = {"Reason": "ExecutorLostFailure" if place in failing else "Success"}
            metrics = {} if place in failing else {"Task Metrics": {"Executor CPU Time": 10**6, "JVM GC Time": 0}}
            self._add("TaskEnd", {**ids, "Task End Reason": reason, "Task Info": ended, **metrics})
        self.now = max(self.now, end)
        return end

    def end(self, after=0.0):
        self._add("ApplicationEnd", {"Timestamp": moment(self.now + after)})
        return self

    def lines(self):
        return [json.dumps(event, separators=(",", ":")).encode() + b"\n" for event in self.events]

    def write(self, path):
        path.write_bytes(b"".join(self.lines()))
        return path

    def _add(self, kind, fields):
        self.events.append({"Event": f"SparkListener{kind}", **fields})


def moment(seconds):
    return EPOCH + round(1000 * seconds)


def two_stages(executors=2, merge=5.0):
    """Ten seconds of the driver, 32 tasks of 2 s, and one that merges."""
    log = SparkLog(executors)
    log.stage(0, [2.0] * 32, at=10)
    log.stage(1, [merge], parents=[0], site="collect at /jobs/etl.py:31")
    return log.end()
