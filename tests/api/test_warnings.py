"""Each warning code has a case that raises it, and a near one that does not. All the measurements are simulated."""

import dataclasses
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

import pytest

import scalewatch
from scalewatch.analysis.hardware.roofline import placement_warnings
from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.answers.hardware import Bottleneck, Hardware, Placement, Roofline
from scalewatch.domain.config.experiment import Experiment
from scalewatch.domain.measured.sweep import StartedCluster
from scalewatch.domain.measured.trial import ResultDigest
from scalewatch.domain.warning import WarningCode
from scalewatch.store.connection.address import address_of
from scalewatch.store.connection.store import Store
from scalewatch.store.derived.hardware import add_roofline
from tests.api.databases import default_database
from tests.api.histories import Simulated, day, releases, stored
from tests.api.usage import usage_with
from tests.support import records
from tests.support.commands import sql
from tests.support.spark_logs import two_stages
from tests.support.traces import Task, simulated

DATABASE = "scalewatch.db"
COUNTS = (1, 2, 4, 8, 16, 32)
HOST = Hardware(
    cluster="local", cpu="chip", cores=8, threads=1, memory_bytes=10**11, worker_memory_bytes=10**10, system="Linux"
)


def store(trials, production=(), startup_seconds=1.0, same_code_as=None):
    """As the only sweep of an experiment on a local cluster."""
    experiment = Experiment(
        service="svc", name="job", workers=[1], workload={"function": "a:b"}, production=dict(production)
    )
    cluster = StartedCluster(HOST, {}, startup_seconds)
    sweep = dataclasses.replace(
        records.sweep(size=1), experiment=experiment, cluster=cluster, same_code_as=same_code_as
    )
    database = default_database()
    records.keep(Store(address_of(DATABASE)), sweep, trials)
    return database


def with_usage(trial, **usage):
    return dataclasses.replace(trial, usage=usage_with(**usage))


def of_a_curve(at=(), factor_at_4=1.0, first_factor=1.0, **shape):
    """The factors slow down every trial at four workers, and the very first trial."""
    trials = records.curve(**{"alpha": 0.05, "counts": COUNTS, "repeats": 5, **shape})
    seconds = [trial.value * (factor_at_4 if trial.planned.workers == 4 else 1) for trial in trials]
    seconds[0] *= first_factor
    return scalewatch.fit([trial.planned.workers for trial in trials], seconds, at=at).warnings


def of_usage(**usage):
    return store([with_usage(trial, **usage) for trial in records.curve()]).fits()[0].warnings


def of_a_last_result(total):
    *trials, last = (dataclasses.replace(trial, result=ResultDigest("a", ((1.0, 1.0),))) for trial in records.curve())
    return store([*trials, dataclasses.replace(last, result=ResultDigest("a", ((total, 1.0),)))]).fits()[0].warnings


def of_a_trial_with_an_error(discarded):
    return store([*records.curve(), records.trial(8, 1.0, error="boom", discarded=discarded)]).fits()[0].warnings


def of_a_twin(label):
    return store(records.curve(), same_code_as=label).fits()[0].warnings


def of_an_edit(second_code):
    for code in ("first", second_code):
        measured = dataclasses.replace(records.sweep(), cluster=StartedCluster(HOST, {}, 1.0, code=code))
        records.keep(Store(address_of(DATABASE)), measured, records.curve())
    return scalewatch.connect(DATABASE).size(at=[4])[0].warnings


def of_a_neighbour(alpha):
    stored(releases(0.05, 0.05, alpha, service="neighbour"))
    return stored(releases(0.05, 0.05, 0.15)).drift("svc")[0].warnings


def of_an_acceptance(machine):
    database = stored(releases(0.05, 0.05, 0.15))
    database.accept("svc", version="1.2", reason="known", machine=machine)
    return database.compare()[0].warnings


def of_a_stop(reason):
    database = store(records.curve())
    sql(DATABASE, "UPDATE sweep SET stop = :reason", reason=reason)
    # An upgrade rebuilds the fits of another method.
    sql(DATABASE, "UPDATE fit SET method = 0")
    database.upgrade()
    return database.fits()[0].warnings


def of_a_waiting_experiment(minutes):
    """Its grace is an hour."""
    database = store(records.curve())
    sql(
        DATABASE,
        "INSERT INTO schedule_entry (key, folder, file, service, experiment, cron, timezone, grace, listed_at) "
        "VALUES ('job', 'folder', 'job.toml', 'svc', 'job', '0 2 * * *', 'UTC', 3600, :listed_at)",
        listed_at=f"{datetime.now(UTC) - timedelta(minutes=minutes):%Y-%m-%d %H:%M:%S.%f}",
    )
    return database.status()[0].warnings


def placement(flops_per_second=1e9, saturates_at=100.0):
    """Under a roof of 1e9 FLOP/s, on a host of eight workers."""

    def about(value):
        return Estimate(value, 0.99 * value, 1.01 * value)

    return Placement(
        service="svc",
        experiment="job",
        version="1.0",
        size=1,
        dtype="float64",
        intensity=0.1,
        ridge=about(4.0),
        bound=Bottleneck("memory-bound"),
        flops_per_second=about(flops_per_second),
        attainable=about(1e9),
        saturates_at=about(saturates_at),
        workers_per_host=8,
    )


def of_a_rate(flops_per_second):
    return list(placement_warnings(placement(flops_per_second)))


def of_a_bandwidth(saturates_at):
    database = store(records.curve())
    workloads = (placement(saturates_at=saturates_at),)
    with Store(address_of(DATABASE)).writing() as transaction:
        add_roofline(transaction, Roofline(environment="test", measured_at=records.NOW, roofs=(), workloads=workloads))
    return database.size(at=[8])[0].warnings


def of_a_comparison(new_sweeps=({},), environment="old", counts=COUNTS, excluded=None):
    """Version 3, with a sweep of each shape, against the two before it."""
    rows = []
    for place, (version, shape) in enumerate([("1", {}), ("2", {}), *(("3", shape) for shape in new_sweeps)]):
        labels = {"version": version, "sweep": place, "environment": environment if version == "3" else "old"}
        rows += records.rows(labels, counts=counts, seed=place, **shape)
    database = default_database()
    database.import_file(records.table(rows))
    if excluded:
        database.exclude("svc", version=excluded, reason="a noisy host")
    return database.compare()[0].warnings


def of_nights(later_nights):
    """Five nights, and then these with twice the alpha."""
    return stored([Simulated("1.0")] * 5 + [Simulated("1.0", 0.1)] * later_nights).fits()[0].warnings


def of_a_second_release(**shape):
    return stored([Simulated("1.0", repeats=10), Simulated("1.1", repeats=10, **shape)]).compare()[0].warnings


def of_a_period(first_day):
    """The regression is measured on day 2."""
    return stored(releases(0.05, 0.05, 0.1, 0.1)).drift(since=day(first_day))[0].warnings


def of_traces(driver_seconds=0.01, pinned_to=None, task_rows=True):
    tasks = [Task("map", 0.1, worker=pinned_to)] * 32 + [Task("merge", 0.1, tuple(range(32)))]
    trials = [simulated(tasks, workers, before=driver_seconds) for workers in (1, 2, 8)]
    if not task_rows:
        trials[-1] = dataclasses.replace(trials[-1], trace=dataclasses.replace(trials[-1].trace, tasks=None))
    return store(trials).explain(at=[16])[0].warnings


def of_a_file(text):
    Path("measured.csv").write_text(text)
    return scalewatch.fit_file("measured.csv")[0].warnings


def of_a_folder(other):
    Path("results").mkdir()
    for name in ("times.csv", other):
        Path("results", name).write_text(f"workers,seconds\n{TIMES}")
    return scalewatch.fit_file("results")[0].warnings


def of_two_engines(second_takes):
    rows = [*records.rows({"engine": "a"}), *records.rows({"engine": "b"}, t1=100 * second_takes, seed=1)]
    return scalewatch.fit_file(records.table(rows), value_columns=["seconds"])[0].warnings


def of_a_sizing(production=(), startup_seconds=1.0, **question):
    """Measured up to eight workers, which take 1 GB each and 60% of their host's CPUs."""
    trials = [
        with_usage(trial, peak_memory_bytes=10**9, host_cpu_share=0.6 * trial.planned.workers / 8)
        for trial in records.curve(alpha=0)
    ]
    return store(trials, production, startup_seconds).size(**question)[0].warnings


def of_production_runs(counts):
    runs = [{"workers": n, "size": size, "seconds": 9 * size / n} for size, n in enumerate(counts, 1)]
    database = default_database()
    database.import_file(records.table(runs), mode="strong")
    return database.size()[0].warnings


def of_two_shapes(prices):
    database = default_database()
    for environment, price in zip("ab", prices, strict=True):
        settings = {"workers": [1], "workload": {"function": "a:b"}, "production": {"cost_per_worker_hour": price}}
        experiment = Experiment(service="svc", name="job", **settings)
        sweep = dataclasses.replace(records.sweep(environment=environment), experiment=experiment)
        records.keep(Store(address_of(DATABASE)), sweep, records.curve())
    return database.size(deadline=60)[0].warnings


def of_a_recording(ended=True, stream=False, stored=()):
    """`stored` are the counts of executors of runs that are imported."""
    log = two_stages()
    log.events = log.events if ended else log.events[:-1]
    path = log.write(Path("run"))
    if stream:
        path.write_text('[{"key": "a", "worker": "w", "startstops": [["compute", 1, 2]]}]')
    for executors in stored:
        default_database().import_file(two_stages(executors).write(path))
    return (default_database().explain()[0] if stored else scalewatch.explain_file(path)).warnings


class Case(NamedTuple):
    warnings_of: Callable
    raising: dict
    """The arguments that must give the warning."""
    near: dict
    """Similar ones that must not."""


TIMES = "1,100\n2,55\n4,32\n8,21\n"


def of_an_import_after_renaming(service):
    database = scalewatch.connect()
    database.import_file(records.table(records.rows({"service": "old"})))
    database.rename("old", "new")
    return database.import_file(records.table(records.rows({"service": service}))).warnings


CASES = {
    "few-points": Case(of_a_curve, {"counts": (1, 2, 4)}, {"counts": (1, 2, 4, 8)}),
    "few-repeats": Case(of_a_curve, {"repeats": 2}, {"repeats": 3}),
    "noisy": Case(of_a_curve, {"noise": 0.25}, {"noise": 0.12}),
    "outliers": Case(of_a_curve, {"first_factor": 1.5}, {"first_factor": 1.01}),
    "superlinear": Case(of_a_curve, {"alpha": -0.005}, {"alpha": 0}),
    "retrograde": Case(of_a_curve, {"beta": 0.003}, {"beta": 0.0015}),
    "poor-fit": Case(of_a_curve, {"factor_at_4": 1.4}, {"factor_at_4": 1.15}),
    "alpha-varies": Case(of_a_curve, {"beta": 0.002}, {"beta": 0.0002}),
    "extrapolated": Case(of_a_curve, {"at": [64]}, {"at": [32]}),
    "host-saturated": Case(of_usage, {"host_cpu_share": 0.91}, {"host_cpu_share": 0.89}),
    "foreign-load": Case(of_usage, {"foreign_cpu_share": 0.31}, {"foreign_cpu_share": 0.29}),
    "no-tasks": Case(of_usage, {"tasks": 0}, {"tasks": 1}),
    "unfinished-tasks": Case(of_usage, {"unfinished_tasks": 1}, {"unfinished_tasks": 0}),
    "too-many-tasks": Case(of_usage, {"tasks": 5_000_001}, {"tasks": 5_000_000}),
    "result-changed": Case(of_a_last_result, {"total": 1.00002}, {"total": 1.000005}),
    "quick-night": Case(of_a_stop, {"reason": "quick"}, {"reason": "done"}),
    "probably-machine": Case(of_a_neighbour, {"alpha": 0.15}, {"alpha": 0.05}),
    "machine-changed": Case(of_an_acceptance, {"machine": True}, {"machine": False}),
    "same-code": Case(of_a_twin, {"label": "0.9"}, {"label": None}),
    "mixed-code": Case(of_an_edit, {"second_code": "edited"}, {"second_code": "first"}),
    "trials-failed": Case(of_a_trial_with_an_error, {"discarded": False}, {"discarded": True}),
    "budget-reached": Case(of_a_stop, {"reason": "budget"}, {"reason": "done"}),
    "precision-missed": Case(of_a_stop, {"reason": "imprecise"}, {"reason": "precise"}),
    "renamed": Case(of_an_import_after_renaming, {"service": "old"}, {"service": "new"}),
    "stale": Case(of_a_waiting_experiment, {"minutes": 65}, {"minutes": 55}),
    "above-roof": Case(of_a_rate, {"flops_per_second": 1.3e9}, {"flops_per_second": 1.2e9}),
    "memory-bandwidth": Case(of_a_bandwidth, {"saturates_at": 7.0}, {"saturates_at": 9.0}),
    "series-changed": Case(of_a_comparison, {"environment": "new"}, {"environment": "old"}),
    "sweeps-differ": Case(of_a_comparison, {"new_sweeps": [{"alpha": 0.2}, {"alpha": 0.4}]}, {"new_sweeps": [{}, {}]}),
    "excluded": Case(of_a_comparison, {"excluded": "3"}, {"excluded": "2"}),
    "earlier-sweeps": Case(of_nights, {"later_nights": 2}, {"later_nights": 1}),
    "range-shrank": Case(of_a_second_release, {"counts": (1, 2, 4, 8)}, {"counts": (1, 2, 4, 16)}),
    "slow-runs": Case(of_a_second_release, {"slow_rounds": (2, 7)}, {"slow_rounds": (2,)}),
    "before-period": Case(of_a_period, {"first_day": 3}, {"first_day": 2}),
    "gate-differs": Case(of_a_second_release, {"t1": 130}, {"alpha": 0.1}),
    "small-counts": Case(of_a_comparison, {"counts": (1, 2, 4)}, {"counts": (1, 2, 4, 8)}),
    "overhead-dominates": Case(of_traces, {"driver_seconds": 0.15}, {"driver_seconds": 0.05}),
    "no-traces": Case(of_traces, {"task_rows": False}, {"task_rows": True}),
    "poor-replay": Case(of_traces, {"pinned_to": 0}, {"pinned_to": None}),
    "rows-skipped": Case(
        of_a_file, {"text": f"workers,seconds\n{TIMES}16,\n"}, {"text": f"workers,seconds\n{TIMES}\n"}
    ),
    "unit-assumed": Case(of_a_file, {"text": f"workers,time\n{TIMES}"}, {"text": f"workers,time (ms)\n{TIMES}"}),
    "mixed-series": Case(of_two_engines, {"second_takes": 2}, {"second_takes": 1}),
    "reading-in-doubt": Case(
        of_a_file, {"text": "workers,seconds\n1,4\n2,5\n4,6"}, {"text": f"workers,seconds\n{TIMES}"}
    ),
    "files-skipped": Case(of_a_folder, {"other": "plot.py"}, {"other": "more.csv"}),
    "percentile": Case(of_a_file, {"text": "users,p99_ms\n1,4\n2,5"}, {"text": "users,latency_ms\n1,4\n2,5"}),
    "unverified": Case(of_a_sizing, {"deadline": 18}, {"deadline": 26}),
    "count-follows-size": Case(of_production_runs, {"counts": (3, 4, 6, 9, 10)}, {"counts": (2, 8, 4, 10, 6)}),
    "same-price": Case(of_two_shapes, {"prices": (1.0, 1.0)}, {"prices": (1.0, 2.0)}),
    "one-run": Case(of_a_recording, {"stored": [2]}, {"stored": [2, 4]}),
    "graph-inferred": Case(of_a_recording, {"stream": True}, {"stream": False}),
    "partial-recording": Case(of_a_recording, {"ended": False}, {"ended": True}),
    "one-size": Case(of_a_sizing, {"at": [8], "grow": 2}, {"at": [8], "grow": 1}),
    "memory": Case(of_a_sizing, {"deadline": 30, "memory": "1.4GB"}, {"deadline": 30, "memory": "1.5GB"}),
    "host-limit": Case(of_a_sizing, {"at": [13]}, {"at": [11]}),
    "not-measured": Case(of_a_sizing, {"cold": True, "startup_seconds": None}, {"cold": True, "startup_seconds": 1.0}),
    "not-production-size": Case(of_a_sizing, {"production": {"size": 2}}, {"production": {"size": 1}}),
}


@pytest.mark.parametrize("code", WarningCode, ids=str)
def test_a_warning_is_raised_with_a_message_and_a_remedy(code):
    case = CASES[code]
    raised = [warning for warning in case.warnings_of(**case.raising) if warning.code == code]
    assert raised
    assert all(warning.message and warning.remedy for warning in raised)


@pytest.mark.parametrize("code", WarningCode, ids=str)
def test_a_near_case_does_not_raise_it(code):
    case = CASES[code]
    assert code not in [warning.code for warning in case.warnings_of(**case.near)]
