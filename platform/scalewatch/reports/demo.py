"""The demo's story in words."""

from collections.abc import Iterator

from scalewatch.domain.answers.bisection import Bisection
from scalewatch.domain.answers.demo import Story
from scalewatch.domain.answers.sizing import Sizing
from scalewatch.domain.measured.commits import short_hash
from scalewatch.domain.warning import WarningCode
from scalewatch.domain.words import counted
from scalewatch.reports.drift import drift_report
from scalewatch.reports.report import Figure, Figures, Report
from scalewatch.reports.screen import within_a_screen
from scalewatch.reports.sizing import target_text, with_interval

# They tell of the machine, on which the reader can act. The others are about a demo's small size.
_WORTH_SAYING = (WarningCode.HOST_SATURATED, WarningCode.FOREIGN_LOAD, WarningCode.TRIALS_FAILED)


def story_report(story: Story, dashboard_command: str) -> Report:
    of_drift = drift_report(story.drift, details=False)
    answer, parts = of_drift.heading_and_body()
    told = [(label, text) for part in parts if isinstance(part, Figures) for label, text in part.rows]
    tables = [part for part in parts if not isinstance(part, Figures | str)]
    figures = Figures.of([*told, ("Commit", _commit_text(story.bisection)), *_deadline_figures(story)])
    meaning = "The serial share is the part of the work that more workers do not speed up."
    warnings = [(label, warning) for label, warning in of_drift.warnings if warning.code in _WORTH_SAYING]
    return within_a_screen(Report("", "", [answer, *tables, figures, meaning], warnings, f"Next: {dashboard_command}"))


def _commit_text(bisection: Bisection | None) -> str:
    if bisection is None:
        return "not searched for, as git is not installed"
    if not bisection.commit:
        return f"not determined: the search ended as {bisection.outcome}, which a busy machine can cause"
    among = counted(len(bisection.commits) - 1, "commit")
    return f"{short_hash(bisection.commit)} “{bisection.subject}”, found by bisecting {among}"


def _deadline_figures(story: Story) -> Iterator[Figure]:
    yield "Deadline", f"to {target_text(story.after)}, {_need_text(story.after)}"
    yield "", _need_text(story.before)


def _need_text(sizing: Sizing) -> str:
    if not (choice := sizing.choice):
        return f"no count can be relied on for {sizing.version}"
    workers, tally = counted(choice.forecast.workers, sizing.series.noun), choice.tally
    grounds = f"by forecast, {with_interval(sizing, choice.forecast)}"
    if tally:
        grounds = f"{tally.met} of {counted(tally.runs, 'run')} met it"
    return f"{sizing.version} needs {workers}: {grounds}"
