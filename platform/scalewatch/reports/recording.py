"""The explanation of one recorded run, on one screen."""

from collections.abc import Iterator

from scalewatch.domain.answers.explanation import Activity, Explanation
from scalewatch.domain.words import counted, duration, share_estimate_text, share_text
from scalewatch.reports.explanation import (
    detail_parts,
    finding_text,
    forecast_table,
    gain_text,
    time_shares_text,
)
from scalewatch.reports.figures import SERIAL_SHARE
from scalewatch.reports.report import CAUSE, WHAT_IF, Figure, Figures, Part, Report, unlabelled
from scalewatch.reports.screen import within_a_screen

# Smaller gains are left to the details.
_LEAST_SPEEDUP = 1.03


def recording_report(explanation: Explanation, details: bool = False) -> Report:
    (run,) = explanation.by_workers
    wall = run.wall or 0.0
    computing = share_text(run.breakdown[Activity.COMPUTE] / wall)
    answer = f"{explanation.service}: {duration(wall)} on {counted(run.workers, 'worker')}, busy for {computing} of it"
    parts: list[Part] = [answer, Figures.of(_figures(explanation))]
    warnings = unlabelled(explanation.warnings)
    if details:
        return Report("", "", [*parts, *detail_parts(explanation)], warnings)
    return within_a_screen(
        Report("", "", [*parts, forecast_table(explanation)], warnings, "Add --details for the rest.")
    )


def _figures(explanation: Explanation) -> Iterator[Figure]:
    if rest := time_shares_text(explanation.by_workers[0], leaving_out=[Activity.COMPUTE]):
        yield "The rest", rest
    yield SERIAL_SHARE, f"{share_estimate_text(explanation.alpha)} of one worker's time, by replay (alpha)"
    for finding in explanation.findings[:1]:
        yield CAUSE, finding_text(finding)
    best = max(explanation.gains, key=lambda gain: gain.speedup, default=None)
    if best and best.speedup >= _LEAST_SPEEDUP:
        yield WHAT_IF, gain_text(best)
