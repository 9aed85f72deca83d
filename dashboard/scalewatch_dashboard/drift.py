"""A service's history: where it changed, why, and what people decided."""

from collections.abc import Container

from markupsafe import Markup

from scalewatch.api.viewer import Viewer
from scalewatch.charts.drift import DriftQuantity, drift_chart, first_quantity
from scalewatch.domain.answers.drift import Drift, Parameter
from scalewatch.domain.words import counted
from scalewatch.reports.drift import version_table
from scalewatch.reports.fits import series_text
from scalewatch.reports.screen import by_version
from scalewatch.reports.web import changes, pieces
from scalewatch.reports.web.fleet import status_badge
from scalewatch.reports.web.tiles import ALPHA_MEANING, INTERVALS, drift_tiles
from scalewatch_dashboard import acting, address, controls, downloads
from scalewatch_dashboard.parts import BETA, NothingToShowError, database_options, section, show, show_chart
from scalewatch_dashboard.subject import Subject, choose_series

_MEANINGS = {
    DriftQuantity.ALPHA: f"{ALPHA_MEANING} A pale band is the median between two changes.",
    DriftQuantity.BETA: BETA,
    DriftQuantity.SPEED: "Speed is what a single worker achieves. It shifts the whole curve alike.",
    DriftQuantity.SCHEDULER: "The scheduler handles one task at a time, so its time per task limits any cluster.",
}
# The control has every series.
_MOST_OTHERS = 8


def page(viewer: Viewer) -> None:
    row = controls.row()
    subject = choose_series(row, viewer)
    series = subject.series
    since = controls.period(row)
    by_date = controls.choose(row, "Along the axis", "by", {"release": "Releases", "date": "Dates"}) == "date"
    acting.show_outcome()
    with section():
        if not subject.drift:
            raise NothingToShowError("This series has no release. Candidates are on the page Compare.")
        drift = subject.drift
        if since:
            in_period = viewer.drift(series.service, series=series.id, since=since)
            if not in_period:
                raise NothingToShowError("This series has no release in that period.")
            drift = in_period[0]
        downloads.offer_report(lambda: viewer.service_page(series.service, since), series.service)
        _show_drift(viewer, drift, subject, by_date)
    acting.offer_exclusion(viewer, series)


def _show_drift(viewer: Viewer, drift: Drift, subject: Subject, by_date: bool) -> None:
    show(changes.drift_verdict(drift), _other_series(subject), pieces.tiles(drift_tiles(drift)))
    if first := first_quantity(drift):
        show_chart(drift_chart(drift, first, by_date=by_date, every_change=True), height=280)
        show(pieces.aside(f"{_MEANINGS[first]} {INTERVALS}"))
    show(pieces.warnings(by_version(drift.warnings)))
    standing, others = changes.events_to_tell(drift)
    drawn = {first}
    if any(event.lead.parameter == Parameter.SPEED for event in standing) and first != DriftQuantity.SPEED:
        drawn.add(DriftQuantity.SPEED)
        show(pieces.paragraph(_MEANINGS[DriftQuantity.SPEED]))
        show_chart(drift_chart(drift, DriftQuantity.SPEED, by_date=by_date), height=200)
    for event in standing:
        show(changes.change_card(event, drift, database_options()))
        acting.offer_acceptance(viewer, drift, event)
    cards = pieces.joined(changes.change_card(event, drift, database_options()) for event in others)
    folded_cards = pieces.folded(counted(len(others), "other change"), cards) if others else Markup()
    show(
        changes.cost_basis(viewer.production(drift.series)),
        folded_cards,
        changes.side_notes(drift),
        changes.decisions(drift),
    )
    if drift.versions:
        _show_details(drift, drawn, by_date)


def _other_series(subject: Subject) -> Markup:
    if len(subject.summaries) < 2:
        return Markup()
    filters = address.kept(*address.FILTERS)
    entries = []
    for summary in subject.summaries[:_MOST_OTHERS]:
        name = subject.names[summary.series]
        target = address.link("drift", service=subject.series.service, series=summary.series, **filters)
        is_shown = summary.series == subject.series.id
        label = Markup("<strong>{}</strong>").format(name) if is_shown else pieces.link(name, target)
        entries.append(Markup("<span>{} {}</span>").format(label, status_badge(summary)))
    return Markup('<nav class="others" aria-label="Its series">{}</nav>').format(pieces.joined(entries))


def _show_details(drift: Drift, drawn: Container[DriftQuantity | None], by_date: bool) -> None:
    details = controls.fold("Speed, and every release's figures", "details")
    if not details.open:
        return
    with details:
        show(pieces.aside(series_text(drift.series)))
        for quantity, meaning in _MEANINGS.items():
            if quantity not in drawn and quantity.is_worth_drawing(drift):
                show(pieces.paragraph(meaning))
                show_chart(drift_chart(drift, quantity, by_date=by_date), height=220)
        downloads.show_table(version_table(drift), "drift")
