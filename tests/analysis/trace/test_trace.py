"""Simulated traces whose right answers are known."""

import dataclasses
import json
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import scalewatch
from scalewatch.analysis.trace.analysed_trial import AnalysedTrial
from scalewatch.analysis.trace.causes import causes
from scalewatch.analysis.trace.findings import findings
from scalewatch.domain.answers.explanation import TracedTrial
from scalewatch.store.connection.address import address_of
from scalewatch.store.connection.store import Store
from tests.support.records import keep, rows, sweep, table
from tests.support.traces import Task, simulated

ALL = tuple(range(32))


def mapped(seconds=0.1, count=32, group="map", **more):
    return [Task(group, seconds, **more) for _ in range(count)]


def analysed(tasks, workers=8, threads=1, **options):
    trial = simulated(tasks, workers, threads, **options)
    return AnalysedTrial.of(TracedTrial(1, workers, threads, trial.wall, trial.usage, trial.trace))


def stage(number, uneven=True):
    first = Task(f"stage{number}", 0.5 if uneven else 0.1, after_all=number > 0)
    return [first, *mapped(0.1, 7, f"stage{number}")]


def first_slow(workers):
    return [*mapped(0.6, workers), *mapped(0.1, 32 - workers)]


@pytest.mark.parametrize(
    ("pattern", "group", "tasks", "options"),
    [
        ("shared-resource", "map", lambda n: mapped(0.1 * n**0.5), {}),
        ("memory-bandwidth", "map", lambda n: mapped(0.1 * n**0.5, cpu=0.1 * n**0.5), {}),
        ("lock", "map", lambda n: mapped(0.1 * n, lock=0.1 * (n - 1)), {}),
        ("lock", "map", lambda n: mapped(), {"after": 1.0, "fetches": 32, "last_fetch_seconds": 1.38}),
        ("lock", "map", lambda n: mapped(after_all=True), {}),
        ("start-up", "map", first_slow, {}),
        ("gc-pause", "map", lambda n: mapped(gc=0.05), {}),
        ("coordinator", "map", lambda n: mapped(0.0001, 400), {"dispatch": 0.01}),
        ("coordinator", "map", lambda n: mapped(), {"after": 1.0, "fetches": 1}),
        ("fan-in", "merge", lambda n: [*mapped(), Task("merge", 0.5, ALL)], {}),
        ("fan-in", "map", lambda n: [*mapped(), Task("map", 0.5, ALL)], {}),
        (
            "fan-in",
            "fold",
            lambda n: [*mapped(), *(Task("fold", 0.05, (k, 30 + k if k > 1 else 0)) for k in range(1, 32))],
            {},
        ),
        ("serial-task", "seal", lambda n: [*mapped(), Task("join", 0.001, ALL), Task("seal", 0.5, (32,))], {}),
        ("stage-barrier", "stage0", lambda n: [task for number in range(3) for task in stage(number)], {}),
        ("straggler", "map", lambda n: [Task("map", 1.5), *mapped()], {}),
        ("straggler", "map", lambda n: [Task("map", 0.8), *mapped(0.05, 7)], {}),
        ("too-few-tasks", "map", lambda n: mapped(1.0, 3), {}),
        ("placement", "map", lambda n: mapped(worker=0), {}),
        ("transfer", "map", lambda n: mapped(transfer=0.1), {}),
        ("spill", "map", lambda n: mapped(spill=0.1), {}),
    ],
)
def test_the_top_finding_is_the_planted_pattern(pattern, group, tasks, options):
    large = analysed(tasks(8), **options)
    ranked = findings(large, analysed(tasks(1), 1, **options), weak=False)
    assert (ranked[0].pattern, ranked[0].group[:5]) == (pattern, group[:5])
    assert 0.3 * large.trial.wall < ranked[0].seconds <= sum(finding.seconds for finding in ranked) <= large.trial.wall


@pytest.mark.parametrize("pattern", ["transfer", "spill"])
def test_idling_behind_one_tasks_data_is_not_the_schedulers(pattern):
    tasks = [*mapped(), Task("join", 0.001, ALL, **{pattern: 2.0})]
    (finding,) = findings(analysed(tasks), analysed(tasks, 1), weak=False)
    assert (finding.pattern, finding.seconds) == (pattern, pytest.approx(2.0))


@pytest.mark.parametrize(("threads", "weak"), [(1, False), (4, False), (1, True)])
def test_a_workload_that_scales_has_no_large_finding(threads, weak):
    seconds = np.random.default_rng(0).uniform(0.08, 0.12, 256)
    large, base = (
        analysed([Task("map", taken) for taken in seconds[: 32 * n if weak else 256]], n, threads, dispatch=0.002)
        for n in (8, 1)
    )
    assert all(finding.seconds < 0.1 * large.trial.wall for finding in findings(large, base, weak))


def test_dasks_usual_overhead_is_no_finding_in_a_short_run():
    assert findings(analysed(mapped(0.09, 16), dispatch=0.005, before=0.03, after=0.02), None, weak=False) == ()


@st.composite
def graphs(draw):
    tasks = []
    for place in range(draw(st.integers(1, 14))):
        needs = tuple(draw(st.sets(st.integers(0, place - 1), max_size=3))) if place else ()
        seconds, transfer, spill = (draw(st.sampled_from([0.0, 0.01, 0.3])) for _ in range(3))
        tasks.append(
            Task(
                draw(st.sampled_from("ab")),
                seconds + 1e-3,
                needs,
                transfer=transfer,
                spill=spill,
                after_all=draw(st.integers(0, 5)) == 0,
            )
        )
    return tasks


@given(graphs(), graphs(), st.integers(1, 4), st.sampled_from([1, 4]))
def test_any_trace_adds_up(tasks, others, workers, threads):
    new, old = (analysed(graph, workers, threads, dispatch=0.002) for graph in (tasks, others))
    work, span = new.graph.seconds.sum(), new.graph.seconds[new.critical_path].sum()
    work_per_thread = work / (workers * threads)
    assert min(new.breakdown.seconds.values()) >= 0
    assert sum(new.breakdown.seconds.values()) == pytest.approx(new.trial.wall)
    assert new.breakdown.seconds["compute"] == pytest.approx(work_per_thread)
    assert new.replay.ideal(1000) == pytest.approx(span)
    assert max(work_per_thread, span) <= new.replay.ideal(workers) * (1 + 1e-9) <= work_per_thread + span + 1e-6
    assert sum(finding.seconds for finding in findings(new, None, weak=False)) <= new.trial.wall
    accounted = sum(cause.seconds for cause in causes(old.trial, new.trial))
    assert accounted == pytest.approx(new.trial.wall - old.trial.wall, abs=1e-9)


def stored(version, tasks, counts=(1, 2, 8), url="scalewatch.db", **options):
    trials = [simulated(tasks, n, dispatch=0.001 + 1e-5 * k) for k in range(3) for n in counts]
    if options.pop("pruned", False):
        trials = [dataclasses.replace(trial, trace=dataclasses.replace(trial.trace, tasks=None)) for trial in trials]
    keep(Store(address_of(url)), sweep(version, **options), trials)


JOINED = [*mapped(), Task("join", 0.1, ALL)]
SEALED = [*JOINED, Task("seal", 0.9, (32,))]


def test_from_a_regression_to_its_task_and_its_fix(url, cli):
    stored("1.0", JOINED, url=url)
    stored("1.1", SEALED, url=url)
    (explanation,) = cli("explain", "svc", "--against", "1.0", "--at", 32, "--db", url, "--json").json
    largest = explanation["by_workers"][-1]
    assert (largest["work"], largest["span"], largest["tasks"]) == (pytest.approx(4.2), pytest.approx(1.1), 34)
    assert explanation["graph_alpha"] == pytest.approx(1 / 4.2)
    assert [(finding["pattern"], finding["group"]) for finding in explanation["findings"][:2]] == [
        ("serial-task", "seal"),
        ("fan-in", "join"),
    ]
    assert (explanation["changes"][0]["group"], explanation["changes"][0]["seconds"]) == (
        "seal",
        pytest.approx(0.9, abs=0.01),
    )
    assert explanation["forecasts"][0]["value"] == pytest.approx(simulated(SEALED, 32, dispatch=0.001).wall, rel=0.01)
    for command in (["drift"], ["compare"], ["explain", "--against", "1.0"]):
        assert "`seal` is new: it runs alone and takes 900 ms" in cli(*command, "--db", url).out

    assert "Splitting it 8 ways would give at best 2.2 times" in explanation["changes"][0]["evidence"]
    split = cli("whatif", "group", "svc", "seal", "--split", 8, "--at", 32, "--db", url, "--json").json
    assert split["speedup"] == pytest.approx(1.12 / (0.22 + 0.9 / 8), rel=0.02)
    assert split["limit"] == pytest.approx(1.12 / 0.22, rel=0.02)
    assert "the work of `map`" in cli("whatif", "group", "svc", "seal", "--speedup", 9, "--db", url).out
    assert "'seal'" in cli("whatif", "group", "svc", "sael", "--split", 2, "--db", url, status=2).err


def test_one_trace_is_enough_to_replay_and_a_drivers_barriers_stay():
    stored("1", [task for number in range(3) for task in stage(number)], counts=(2,))
    (explanation,) = scalewatch.connect().explain(at=[64])
    assert explanation.forecasts[0].value == pytest.approx(1.5 + 0.02, rel=0.02)
    assert explanation.graph_alpha is not None


def test_weak_scaling_has_a_scaled_speedup():
    trials = [
        simulated([*mapped(count=4 * n), Task("join", 0.1, tuple(range(4 * n)))], n, before=0, after=0) for n in (1, 8)
    ]
    keep(Store(address_of(None)), sweep(mode="weak"), trials)
    assert [at_count.scaled_speedup for at_count in scalewatch.connect().explain()[0].by_workers] == pytest.approx(
        [1, 3.3 / 0.5]
    )


def test_without_task_rows_or_traces_it_says_what_is_missing(cli):
    stored("1.0", JOINED, pruned=True)
    stored("1.1", SEALED, pruned=True)
    cli("import", table(rows({"service": "sheet"})))
    sheet, pruned = scalewatch.connect().explain(against="1.0")
    for explanation in (sheet, pruned):
        assert (explanation.findings, explanation.graph_alpha, explanation.warnings[0].code) == ((), None, "no-traces")
        assert all(
            sum(at_count.breakdown.values()) == pytest.approx(at_count.wall) for at_count in explanation.by_workers
        )
    assert (pruned.by_workers[0].work, pruned.by_workers[0].span) == (pytest.approx(4.2), None)
    assert "seal" in [cause.group for cause in pruned.changes[:2]]
    assert "no traces" in cli("explain", "sheet", "--plot", "plot.svg").out
    assert "task rows" in cli("explain", "--trace", "trace.json", status=2).err


def test_pictures(cli):
    stored("1.0", [*JOINED, Task("seal", 0.9, (32,), transfer=0.1)])
    cli("explain", "--plot", "plot.svg", "--trace", "trace.json")
    assert {"seal", "compute", "The tasks at N = 8"} <= set(ElementTree.parse("plot.svg").getroot().itertext())
    events = json.loads(Path("trace.json").read_text())["traceEvents"]
    tasks = [event for event in events if event["ph"] == "X"]
    assert (len(tasks), tasks[-1]["name"], tasks[-1]["dur"]) == (34, "seal", pytest.approx(9e5))
    assert [event["name"] for event in tasks if event["args"]["critical_path"]] == ["map", "join", "seal"]
    assert [event["ph"] for event in events if event["name"] == "transfer"] == ["b", "e"]
