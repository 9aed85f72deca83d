"""The explanation of one recorded run, on one screen."""

from collections.abc import Iterator

from scalewatch.domain.answers.explanation import Activity, Explanation
from scalewatch.domain.words import counted, duration, share_estimate_text, share_text
from scalewatch.reports.explanation import BREAKDOWN_LABELS, MOVE_TEXTS, explanation_report, forecast_table, gain_text
from scalewatch.reports.figures import SERIAL_SHARE
from scalewatch.reports.report import CAUSE, WHAT_IF, Figure, Figures, Part, Report, unlabelled
from scalewatch.reports.screen import within_a_screen

# Smaller parts of the time, and smaller gains, are left to the details.
_LEAST_SHARE = 0.02
_LEAST_SPEEDUP = 1.03


def recording_report(explanation: Explanation, details: bool = False) -> Report:
    (run,) = explanation.by_workers
    wall = run.wall or 0.0
    computing = share_text(run.breakdown[Activity.COMPUTE] / wall)
    answer = f"{explanation.service}: {duration(wall)} on {counted(run.workers, 'worker')}, busy for {computing} of it"
    parts: list[Part] = [answer, Figures.of(_figures(explanation, wall))]
    warnings = unlabelled(explanation.warnings)
    if details:
        return Report("", "", [*parts, *explanation_report(explanation).parts], warnings)
    return within_a_screen(
        Report("", "", [*parts, forecast_table(explanation)], warnings, "Add --details for the rest.")
    )


def _figures(explanation: Explanation, wall: float) -> Iterator[Figure]:
    breakdown = explanation.by_workers[0].breakdown
    rest = sorted((kind for kind in breakdown if kind != Activity.COMPUTE), key=lambda kind: -breakdown[kind])
    texts = [
        f"{BREAKDOWN_LABELS[kind]} {share_text(breakdown[kind] / wall)}"
        for kind in rest
        if breakdown[kind] >= _LEAST_SHARE * wall
    ]
    if texts:
        yield "The rest", "; ".join(texts)
    yield SERIAL_SHARE, f"{share_estimate_text(explanation.alpha)} of one worker's time, by replay (alpha)"
    for finding in explanation.findings[:1]:
        cost = f"`{finding.group}` costs {duration(finding.seconds)} ({finding.pattern})."
        yield CAUSE, f"{cost} {finding.evidence} {MOVE_TEXTS[finding.move]}"
    best = max(explanation.gains, key=lambda gain: gain.speedup, default=None)
    if best and best.speedup >= _LEAST_SPEEDUP:
        yield WHAT_IF, gain_text(best)
