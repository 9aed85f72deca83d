"""One event of a series' history in words, as drift and alerts both tell it."""

from collections.abc import Iterator

from scalewatch.domain.answers.drift import (
    Change,
    ChangeBasis,
    ChangeEvent,
    ChangeKind,
    Drift,
    MachineEvidence,
    Parameter,
)
from scalewatch.domain.answers.explanation import Cause
from scalewatch.domain.measured.series import Series, percentile_of
from scalewatch.domain.words import figure
from scalewatch.reports.figures import (
    alpha_figure,
    cost_figures,
    effect_figure,
    peak_figures,
    run_time_figures,
    value_pair,
)
from scalewatch.reports.report import CAUSE, Figure

_BASIS_TEXTS = {
    ChangeBasis.VERSIONS: "",
    ChangeBasis.SOME_SWEEPS: " of the sweeps on either side",
    ChangeBasis.SHARED_COUNTS: " on the counts that both have",
}


def event_headline(event: ChangeEvent) -> str:
    """Such as `1.2.0 scales worse than 1.1.0`."""
    lead = event.lead
    of_speed = lead.parameter == Parameter.SPEED
    how = _direction_text(event)
    if lead.is_the_machines:
        return f"the machine got {'slower' if lead.worse else 'faster'}, and no release is the cause"
    if lead.kind == ChangeKind.CREEP:
        span = f"from {lead.since} to {lead.version}" if lead.by_code else f"over the sweeps of {lead.version}"
        return f"{'it' if of_speed else 'scaling'} gradually got {how} {span}"
    if lead.kind == ChangeKind.SPIKE:
        where = lead.version if lead.by_code else f"some sweeps of {lead.version}"
        return f"{'it was' if of_speed else 'scaling was'} {how} for a while, up to {where}"
    before = lead.since if lead.by_code else "in its earlier sweeps"
    if lead.harmless:
        return f"{lead.version} scales worse than {before}, but is faster at every count"
    return f"{lead.version} {'is' if of_speed else 'scales'} {how} than {before}"


def _direction_text(event: ChangeEvent) -> str:
    lead = event.lead
    if lead.parameter != Parameter.SPEED:
        return "worse" if lead.worse else "better"
    direction = "slower" if lead.worse else "faster"
    return direction if _effect_follows_lead(event) else f"{direction} on few workers"


def _effect_follows_lead(event: ChangeEvent) -> bool:
    """A single worker may lose while many gain, or the other way round."""
    return ((event.effect.time_change.value or 0) > 0) == event.lead.worse


def event_figures(event: ChangeEvent, drift: Drift, details: bool) -> list[Figure]:
    figures = [effect_figure(event.effect, drift.series)]
    if percentile_of(drift.metric, drift.unit):
        return figures
    speed = _part(event, Parameter.SPEED)
    if speed and (details or (speed is event.lead and not _effect_follows_lead(event))):
        figures.append(_speed_figure(speed, drift))
    if alphas := alphas_of(event, drift):
        figures.append(alpha_figure(*alphas))
    figures += _coordination_figures(event, drift.series, details)
    if details:
        figures += _ceiling_figures(event) + run_time_figures(event.effect)
    for label, text in cost_figures(event.lead.monthly_cost, drift.currency, details):
        figures.append((label, f"{text}{_cost_remark(event.lead)}"))
    if cause := cause_of(event):
        figures.append((CAUSE, cause.evidence))
    return figures


def _cost_remark(lead: Change) -> str:
    if lead.undone:
        return ", while it lasted"
    return ", apart from any step within it" if lead.kind == ChangeKind.CREEP else ""


def alphas_of(event: ChangeEvent, drift: Drift) -> tuple[float, float, str] | None:
    """Alpha before and after, and what they are where they are not the table's. None where they are not known."""
    if percentile_of(drift.metric, drift.unit):
        return None
    if change := _part(event, Parameter.ALPHA):
        return change.before, change.after, _BASIS_TEXTS[change.basis]
    lead = event.lead
    alpha_by_version = {version.version: version.alpha.value for version in drift.versions}
    before, after = alpha_by_version.get(lead.since), alpha_by_version.get(lead.version)
    laws = {version.law for version in drift.versions if version.version in (lead.since, lead.version)}
    if lead.basis != ChangeBasis.VERSIONS or len(laws) > 1 or before is None or after is None:
        return None
    return before, after, ""


def cause_of(event: ChangeEvent) -> Cause | None:
    """The lead's, or else that of a part which points the same way."""
    lead = event.lead
    return next((part.cause for part in (lead, *event.parts) if part.cause and part.worse == lead.worse), None)


def event_remarks(event: ChangeEvent) -> Iterator[str]:
    """What else is known of it, as sentences."""
    lead = event.lead
    if lead.branch:
        yield "This lies on a branch, so it leaves the status alone."
    if lead.machine == MachineEvidence.MEASURED:
        yield (
            f"{lead.since} was measured again beside a later release, and had moved too. So look at the machines, the "
            f"data or the libraries. To make this the new normal, give `scalewatch accept` with "
            f"`--version {lead.version} --machine`."
        )
    elif not (lead.by_code or lead.is_the_machines):
        yield f"It began at sweep {lead.sweep}, within one version. Look at the machines, the data, or edits since."
    if lead.is_controlled and lead.by_code:
        yield "It also showed while the two were measured side by side, so it is not the machine."
    if lead.provisional:
        yield "Measured once so far: it is provisional until a second sweep confirms it."
    if lead.undone and lead.kind != ChangeKind.SPIKE:
        yield "A later change took it back."
    if lead.accepted:
        yield f"Accepted: {lead.accepted}"


def _part(event: ChangeEvent, parameter: Parameter) -> Change | None:
    return next((part for part in event.parts if part.parameter == parameter), None)


def _speed_figure(change: Change, drift: Drift) -> Figure:
    values = ", was ".join(value_pair(change.after, change.before, drift.series))
    if change.basis == ChangeBasis.SHARED_COUNTS:
        return "Fewest workers", f"{values} (at the smallest count that both have)"
    return f"One {drift.series.noun}", f"{values} (the fit{_BASIS_TEXTS[change.basis]})"


def _coordination_figures(event: ChangeEvent, series: Series, details: bool) -> list[Figure]:
    """Beta has figures only where the data sets it apart from 0."""
    peaks, beta = peak_figures(event.effect, series), _part(event, Parameter.BETA)
    if beta is None:
        return peaks if details else []
    text = f"each further {series.noun} costs {'more' if beta.worse else 'less'} than before"
    if details and peaks:
        sides = ((beta.after, event.effect.peak_after), (beta.before, event.effect.peak_before))
        after, before = (figure(value, 2) if peak else "none seen" for value, peak in sides)
        text = f"{after}, was {before} (beta{_BASIS_TEXTS[beta.basis]})"
    return [("Coordination", text), *peaks]


def _ceiling_figures(event: ChangeEvent) -> list[Figure]:
    effect = event.effect
    if not _part(event, Parameter.ALPHA):
        return []
    after, before = (figure(limit) if limit else "none seen" for limit in (effect.ceiling_after, effect.ceiling_before))
    basis = "" if event.lead.basis == ChangeBasis.VERSIONS else ", on the sweeps on either side"
    return [("Ceiling", f"{after}, was {before} (the most speedup, by Amdahl's law{basis})")]
