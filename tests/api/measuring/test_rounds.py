"""The order of trials and the rules for failures, with a scripted runner."""

import dataclasses
from contextlib import nullcontext

import pytest

from scalewatch.api.measuring.lease import HeldLease
from scalewatch.api.measuring.opening import open_sweeps
from scalewatch.api.measuring.rounds import Rounds
from scalewatch.domain.config.experiment import Experiment
from scalewatch.domain.measured.sweep import ProvisionedWorkers
from scalewatch.store.connection.address import address_of
from scalewatch.store.connection.store import Store
from tests.api.databases import default_database
from tests.support import records
from tests.support.commands import sql


class Scripted:
    def __init__(self, script):
        self.script, self.calls, self.running, self.epoch = script, [], True, 1

    def provide(self, workers):
        if not self.running:
            self.calls.append("start")
            self.running, self.epoch = True, self.epoch + 1
        return ProvisionedWorkers(self.epoch, 2)

    def measure(self, planned, version, size, allowed):
        event = self.script.get(len(self.calls))
        self.calls.append(f"{'warm ' * (planned.kind == 'warm-up')}{planned.workers}{version}")
        if event == "interrupt":
            raise KeyboardInterrupt
        self.running = event != "crash"
        trial = records.trial(
            planned.workers, 1.0, error=event, trace=records.random_trace(2), discarded=event == "yield"
        )
        return dataclasses.replace(trial, planned=planned, held_seconds=1, worker_seconds=planned.workers)


def run(script, versions=("",), **settings):
    default_database()
    store = Store(address_of("scalewatch.db"))
    experiment = Experiment(service="s", name="e", workers=[1, 2], repeats=2, workload={"function": "a:b"}, **settings)
    sweeps, runner, reports = [records.sweep(version) for version in versions], Scripted(script), []
    sweeps = [dataclasses.replace(sweep, experiment=experiment, rounds=((2, 1), (1, 2))) for sweep in sweeps]
    stopped = pytest.raises(KeyboardInterrupt) if "interrupt" in script.values() else nullcontext()
    with stopped, HeldLease.begun(store, experiment, print) as lease:
        opened = open_sweeps(lease, sweeps, dict.fromkeys(versions, runner), [], print)
        Rounds(lease, experiment, opened, reports.append).run()
    return runner.calls, [status for (status,) in sql("scalewatch.db", "SELECT status FROM sweep ORDER BY id")], reports


@pytest.mark.parametrize(
    ("script", "calls", "status"),
    [
        ({}, ["warm 2", "2", "1", "1", "2"], "complete"),
        ({0: "raise"}, ["warm 2"], "failed"),
        ({1: "raise", 3: "raise"}, ["warm 2", "2", "1", "1", "2"], "failed"),
        ({1: "raise", 2: "raise"}, ["warm 2", "2", "1"], "failed"),
        ({2: "crash"}, ["warm 2", "2", "1", "start", "warm 2", "1", "2"], "failed"),
        ({1: "yield", 2: "yield"}, ["warm 2", "2", "2", "2", "1", "1", "2"], "complete"),
        (dict.fromkeys(range(9), "yield"), ["warm 2"] * 6, "failed"),
        ({2: "interrupt"}, ["warm 2", "2", "1"], "interrupted"),
    ],
)
def test_what_follows_a_failure(script, calls, status):
    assert run(script)[:2] == (calls, [status])


def test_versions_are_interleaved():
    calls = [call for call in run({}, "ab")[0] if "warm" not in call]
    assert [sorted(calls[i : i + 2]) for i in range(0, 8, 2)] == [[f"{n}a", f"{n}b"] for n in (2, 1, 1, 2)]


def test_one_versions_failure_does_not_end_the_other():
    assert sorted(run({0: "raise"}, "ab")[1]) == ["complete", "failed"]


def test_progress_counts_every_trial():
    reports = run({}, warmup=2)[2]
    assert [(report.done, report.total) for report in reports] == [(done, 6) for done in range(6)]
    assert [report.seconds_left is None for report in reports] == [True] + [False] * 5


def test_keeping_the_tasks_of_one_trial_per_count():
    run({}, keep_tasks="one")
    assert sql(
        "scalewatch.db", "SELECT workers, round, count(*) FROM tasks JOIN trials USING (trial) GROUP BY 1, 2"
    ) == [
        (1, 1, 2),
        (2, 1, 2),
    ]
    assert sql("scalewatch.db", "SELECT count(DISTINCT trial) FROM task_groups") == [(5,)]


def test_a_budget_ends_the_sweep_before_the_trial_that_would_pass_it():
    assert run({}, budget=7)[:2] == (["warm 2", "2", "1", "1"], ["complete"])
    assert "budget-reached" in sql("scalewatch.db", "SELECT warnings FROM fits")[0][0]
