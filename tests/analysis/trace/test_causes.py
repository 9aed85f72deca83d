"""A cause's words point the way of its seconds."""

import re

import pytest
from hypothesis import given

from scalewatch.analysis.trace.causes import causes
from scalewatch.analysis.trace.findings import findings
from scalewatch.analysis.trace.patterns.blocked import blocked_threads
from tests.analysis.trace.test_trace import ALL, analysed, graphs, mapped
from tests.support.traces import Task


def validate(seconds, count, **more):
    return mapped(seconds, count, "validate", **more)


CHAIN = [Task("validate", 0.099, (place - 1,) if place else ()) for place in range(8)]


@pytest.mark.parametrize(
    ("quick", "slow", "worse", "better"),
    [
        (
            validate(0.1, 8),
            validate(0.796, 1),
            "was 8 tasks side by side, and is now one that runs alone.",
            "was one that ran alone, and is now 8 tasks side by side.",
        ),
        (
            validate(0.1, 8),
            CHAIN,
            "was 8 tasks side by side, and is now 8 tasks one after another.",
            "was 8 tasks one after another, and is now 8 tasks side by side.",
        ),
        (
            validate(0.1, 8),
            validate(0.39, 2),
            "has fewer, larger tasks, so threads idle 292 ms longer",
            "has more, smaller",
        ),
        (
            validate(0.1, 8),
            validate(0.79, 1) + validate(0.001, 7),
            "keeps idle threads waiting 690 ms longer",
            "keeps idle threads waiting 690 ms less",
        ),
        (
            validate(0.1, 8),
            validate(0.05, 8, transfer=0.3),
            "waits 300 ms longer for data from",
            "waits 300 ms less for",
        ),
        (
            validate(0.1, 8),
            validate(0.05, 8, spill=0.3),
            "waits 300 ms longer for data that is",
            "waits 300 ms less for",
        ),
        (validate(0.1, 8), validate(0.05, 32), "takes 800 ms longer in all: 32 tasks of", "takes 800 ms less in all"),
        (
            validate(0.1, 1),
            validate(0.4, 1),
            "runs alone and takes 300 ms longer.",
            "runs alone and takes 300 ms less.",
        ),
    ],
)
def test_the_evidence_tells_what_changed(quick, slow, worse, better):
    quick, slow = analysed(quick).trial, analysed(slow).trial
    loss, gain = causes(quick, slow)[0], causes(slow, quick)[0]
    assert loss.seconds == pytest.approx(slow.wall - quick.wall) == -gain.seconds
    assert loss.evidence.startswith(f"`validate` {worse}")
    assert gain.evidence.startswith(f"`validate` {better}")


@given(graphs(), graphs())
def test_no_evidence_reads_backwards(old, new):
    for cause in causes(analysed(old, 4).trial, analysed(new, 4).trial):
        backwards = r" less|is gone|smaller|now .* side" if cause.seconds > 0 else r" longer|is new|larger|now .* alone"
        assert not re.search(backwards, cause.evidence)


@pytest.mark.parametrize("inputs", [ALL, (0,)], ids=["many inputs", "a chain"])
def test_a_task_that_is_submitted_alone_counts_once(inputs):
    merges = [Task("merge", 1.0, (*inputs, 31 + place), after_all=True) for place in range(6)]
    trial = analysed([*mapped(), *merges])
    assert [finding.pattern for finding in blocked_threads(trial)] == ["lock"]
    assert sum(finding.seconds for finding in findings(trial, None, weak=False)) <= trial.trial.wall
