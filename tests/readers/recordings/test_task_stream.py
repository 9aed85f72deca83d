"""Simulated task streams, whose true graph is known."""

import html
import json
from pathlib import Path

import pytest

import scalewatch
from scalewatch.readers.recordings import task_stream
from tests.support.traces import Task, simulated

STREAM = Path("stream.json")


def messages(tasks, workers=4):
    trace = simulated(tasks, workers, dispatch=0.001).trace
    rows = trace.tasks
    return [
        {
            "key": [f"{trace.groups[rows.group[task]].name}-{0:032x}", task],
            "worker": f"tcp://127.0.0.1:{rows.worker[task]}",
            "thread": 7,
            "status": "OK",
            "startstops": [{"action": "compute", "start": 1.75e9 + rows.start[task], "stop": 1.75e9 + rows.stop[task]}],
        }
        for task in range(len(tasks))
    ]


def stages():
    first = [Task("load", 0.5) for _ in range(32)]
    return [*first, Task("fit", 1.0, tuple(range(32))), *(Task("apply", 0.25, (32,)) for _ in range(32))]


def chains(width):
    return [Task("step", 0.2, (place - width,) if place >= width else ()) for place in range(20 * width)]


def pipelines():
    return [task for part in range(8) for task in (Task("load", 0.5), Task("parse", 0.5, (2 * part,)))]


def in_waves(tasks):
    """Four pipelines at a time, as Dask runs them."""
    order = [first + offset for wave in (0, 8) for offset in (0, 1) for first in range(wave, wave + 8, 2)]
    return [Task(tasks[old].group, 0.5, tuple(map(order.index, tasks[old].needs))) for old in order]


@pytest.mark.parametrize("tasks", [stages(), chains(2), in_waves(pipelines())], ids=["stages", "chains", "pipelines"])
def test_the_inferred_graph_gives_the_true_time_at_more_workers(tasks):
    STREAM.write_text(json.dumps(messages(tasks)))
    explanation = scalewatch.explain_file(STREAM, at=[16])
    assert explanation.forecasts[0].value == pytest.approx(simulated(tasks, 16, dispatch=0.001).wall, rel=0.06)
    assert [warning.code for warning in explanation.warnings] == ["graph-inferred", "one-run"]


def test_a_line_for_each_task_gives_the_same():
    STREAM.write_text(json.dumps(messages(stages()), indent=2))
    Path("lines").write_text("\ufeff" + "\r\n".join(map(json.dumps, messages(stages()))))
    assert scalewatch.explain_file("lines").by_workers == scalewatch.explain_file(STREAM).by_workers


def test_a_full_stream_has_dropped_tasks(monkeypatch):
    STREAM.write_text(json.dumps(messages(stages())))
    monkeypatch.setattr(task_stream, "DASKS_LIMIT", 65)
    assert "dropped" in scalewatch.explain_file(STREAM).warnings[0].message


def report(duration):
    """As Bokeh 2 writes it."""
    listed = messages(stages())
    spans = [message["startstops"][0] for message in listed]
    data = {
        "key": [str(tuple(message["key"])) for message in listed],
        "name": ["<b>load</b>"] * len(listed),
        "worker": [message["worker"] for message in listed],
        "worker_thread": [message["worker"] for message in listed],
        "start": [500 * (span["start"] + span["stop"]) for span in spans],
        "duration": [1000 * (span["stop"] - span["start"]) for span in spans],
        "color": ["red"] * len(listed),
        "alpha": [1] * len(listed),
    }
    text = f"Dask Performance Report <h2> Duration: {duration} </h2> <li> Workers: 6 </li> <li> Threads: 6 </li>"
    document = html.escape(json.dumps([{"data": data}, {"text": text}]), quote=False)
    return f'<!DOCTYPE html><script type="application/json" id="1">{document}</script>'


@pytest.mark.parametrize(("duration", "is_partial"), [("7.10 s", False), ("12m 3s", True), ("2hr 1m", True)])
def test_a_report_names_its_idle_workers_and_the_time_that_it_does_not_cover(duration, is_partial):
    Path("report.html").write_text(report(duration))
    explanation = scalewatch.explain_file("report.html")
    assert (explanation.by_workers[0].workers, explanation.by_workers[0].workers_used) == (6, 4)
    assert (explanation.warnings[0].code == "partial-recording") == is_partial
    assert "<b>" not in explanation._repr_html_()


@pytest.mark.parametrize("whole", [report("7 s"), json.dumps(messages(stages()))], ids=["report", "stream"])
def test_a_file_that_is_cut_off_is_refused(whole):
    STREAM.write_text(whole[: len(whole) // 2])
    with pytest.raises(scalewatch.InputError, match="cut off"):
        scalewatch.explain_file(STREAM)
