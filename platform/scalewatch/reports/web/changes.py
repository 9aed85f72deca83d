"""One series' history: its verdict, and a card for each change."""

import shlex
from collections.abc import Iterator, Sequence

from markupsafe import Markup

from scalewatch.domain.answers.drift import ChangeEvent, Drift, DriftStatus, Parameter, events_of
from scalewatch.domain.config.experiment import Production
from scalewatch.domain.measured.commits import short_hash
from scalewatch.domain.warning import WarningCode
from scalewatch.domain.words import counted, duration
from scalewatch.reports.drift import break_text, check_text, commits_around, event_title, mark_text, status_text
from scalewatch.reports.events import cause_of, event_figures, event_remarks
from scalewatch.reports.report import Figure
from scalewatch.reports.web import pieces
from scalewatch.reports.web.fleet import STATUS_TONES
from scalewatch.reports.web.pieces import Tone


def drift_verdict(drift: Drift) -> Markup:
    tone = STATUS_TONES[drift.status]
    is_earlier = any(warning.code == WarningCode.BEFORE_PERIOD for warning in drift.warnings)
    if drift.status != DriftStatus.WORSE and is_earlier:
        tone = Tone.DOUBT
    return pieces.verdict(f"{drift.service}: {status_text(drift)}", tone)


def events_to_tell(drift: Drift) -> tuple[list[ChangeEvent], list[ChangeEvent]]:
    """The worsenings that are still there, open ones first, and the other changes. Each has its newest first."""
    events = list(reversed(events_of(drift.changes)))
    standing = [event for event in events if event.lead.worse and not (event.lead.undone or event.lead.harmless)]
    others = [event for event in events if not any(event is each for each in standing)]
    return sorted(standing, key=lambda event: not event.lead.is_open), others


def change_card(event: ChangeEvent, drift: Drift, database_options: Sequence[str]) -> Markup:
    """`database_options` go into its command."""
    lead = event.lead
    word, tone = _standing(event)
    body = pieces.heading(Markup("{} {}").format(pieces.badge(word, tone), event_title(event)))
    body += pieces.figures([*event_figures(event, drift, details=False), *_place_in_code(event, drift)])
    for remark in event_remarks(event):
        is_the_users = lead.accepted and remark.endswith(lead.accepted)
        body += pieces.paragraph(remark if is_the_users else pieces.advice(remark))
    if lead.is_open and lead.by_code and lead.parameter != Parameter.SPEED:
        body += _bisect_command(event, drift, database_options)
    return pieces.card(body, tone)


def _standing(event: ChangeEvent) -> tuple[str, Tone]:
    lead = event.lead
    if lead.undone:
        return "Undone", Tone.PLAIN
    if lead.accepted:
        return "Accepted", Tone.PLAIN
    if lead.harmless:
        return "Harmless", Tone.PLAIN
    if not lead.worse:
        return "Better", Tone.GOOD
    return ("Worse, on a branch", Tone.DOUBT) if lead.branch else ("Worse", Tone.BAD)


def _place_in_code(event: ChangeEvent, drift: Drift) -> Iterator[Figure]:
    if (cause := cause_of(event)) and cause.source:
        yield "Line", str(cause.source)
    if commits := commits_around(event.lead, drift):
        yield "Commit", "after {}, and up to {}".format(*map(short_hash, commits))


def _bisect_command(event: ChangeEvent, drift: Drift, database_options: Sequence[str]) -> Markup:
    commits = commits_around(event.lead, drift)
    good, bad = map(short_hash, commits) if commits else (event.lead.since, event.lead.version)
    words = ["scalewatch", "bisect", drift.experiment_file or "EXPERIMENT.toml", "--good", good, "--bad", bad]
    introduction = "To find the commit, run this in the repository:"
    if not (commits and drift.experiment_file):
        introduction = "To find the commit, run this with the experiment's file and the two releases' git refs:"
    return pieces.aside(introduction) + pieces.command(shlex.join([*words, *database_options]))


def side_notes(drift: Drift) -> Markup:
    """The breaks and the spot checks."""
    checks = (check_text(check, drift.series) for check in drift.checks)
    return pieces.joined(map(pieces.notice, (*map(break_text, drift.breaks), *checks)))


def decisions(drift: Drift) -> Markup:
    """Who decided what, and why, the latest first."""
    if not drift.marks:
        return Markup()
    return pieces.heading("Decisions") + pieces.joined(pieces.paragraph(mark_text(mark)) for mark in drift.marks[::-1])


def cost_basis(production: Production) -> Markup:
    """What the costs are for."""
    if not (production.workers and production.cost_per_worker_hour and production.runs_per_month):
        return Markup()
    run = f", whose run takes {duration(production.run_time)}" if production.run_time else ""
    price = f"{production.cost_per_worker_hour:g} {production.currency or ''}".strip()
    runs = f"{counted(production.runs_per_month, 'run')} a month on {counted(production.workers, 'worker')}"
    return pieces.aside(f"Costs are for the production job{run}: {runs}, at {price} a worker-hour.")
