"""Where the experiments stand."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from markupsafe import Markup

from scalewatch.domain.measured.scheduling import ExperimentState, ExperimentStatus
from scalewatch.domain.words import duration
from scalewatch.reports.status import failed_and_overdue, moment_text, name_of, progress_text, state_text, trouble_text
from scalewatch.reports.web import pieces
from scalewatch.reports.web.pieces import Tile, Tone

_HEADERS = (
    "Experiment",
    "State",
    "Version",
    "Trials",
    "Started (UTC)",
    "Took",
    "Last complete (UTC)",
    "Next due (UTC)",
)
_TONES = {ExperimentState.OK: Tone.GOOD, ExperimentState.INTERRUPTED: Tone.DOUBT}
# Each may be a whole traceback.
_MOST_ERRORS = 20


def summary(statuses: Sequence[ExperimentStatus]) -> Markup:
    tone = Tone.BAD if any(status.trouble for status in statuses) else Tone.GOOD
    return pieces.verdict(trouble_text(statuses), tone) + pieces.tiles(_tiles(statuses))


def _tiles(statuses: Sequence[ExperimentStatus]) -> Iterator[Tile]:
    failed, overdue = failed_and_overdue(statuses)
    for label, number in (("Failed", failed), ("Overdue", overdue)):
        yield Tile(label, f"{number:,}", tone=Tone.BAD if number else Tone.PLAIN)
    for label, state in (("Running", ExperimentState.RUNNING), ("Fine", ExperimentState.OK)):
        yield Tile(label, f"{sum(status.state == state and not status.trouble for status in statuses):,}")


def table(statuses: Sequence[ExperimentStatus], now: datetime) -> Markup:
    return pieces.grid(_HEADERS, pieces.joined(_row(status, now) for status in statuses))


def _row(status: ExperimentStatus, now: datetime) -> Markup:
    progress = Markup.escape(progress_text(status))
    if status.state == ExperimentState.RUNNING and status.planned_trials:
        progress += Markup('<progress value="{}" max="{}"></progress>').format(status.trials, status.planned_trials)
    tone = Tone.BAD if status.trouble else _TONES.get(status.state, Tone.PLAIN)
    times = (
        moment_text(status.started_at),
        _took(status, now),
        *map(moment_text, (status.measured_at, status.next_due)),
    )
    cells = [
        pieces.cell(name_of(status), "name"),
        pieces.cell(pieces.badge(state_text(status), tone)),
        pieces.cell(status.version or ""),
        *(pieces.cell(text, "tight") for text in (progress, *times)),
    ]
    return pieces.row_of(cells)


def _took(status: ExperimentStatus, now: datetime) -> str:
    if status.started_at and status.finished_at:
        return duration((status.finished_at - status.started_at).total_seconds())
    if status.started_at and status.state == ExperimentState.RUNNING:
        return f"{duration(max((now - status.started_at).total_seconds(), 1))} so far"
    return ""


def errors(statuses: Sequence[ExperimentStatus]) -> Markup:
    with_errors = [status for status in statuses if status.error and status.muted is None]
    return pieces.joined(map(_error_card, with_errors[:_MOST_ERRORS]))


def _error_card(status: ExperimentStatus) -> Markup:
    first_line, _, rest = (status.error or "").partition("\n")
    body = pieces.heading(f"{name_of(status)}: {status.state}") + pieces.paragraph(pieces.with_code(first_line))
    if rest:
        body += pieces.folded("The whole error", pieces.command(rest))
    return pieces.card(body, Tone.BAD if status.trouble else Tone.DOUBT)
