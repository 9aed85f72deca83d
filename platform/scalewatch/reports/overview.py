"""Every service at a glance, in words that need no knowledge of the laws. The terminal and the dashboard share them."""

from collections.abc import Iterator, Sequence

from scalewatch.domain.answers.drift import ChangeEvent, ChangeKind, DriftStatus, MachineEvidence, SpotCheck
from scalewatch.domain.answers.estimate import UNKNOWN, Estimate
from scalewatch.domain.answers.overview import SeriesSummary, ServiceSummary
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.domain.words import abridged, counted, money_text, share_estimate_text
from scalewatch.reports.events import cause_of
from scalewatch.reports.figures import SERIAL_SHARE, directed_text
from scalewatch.reports.report import Part, Report, TextTable

STATUS_LABELS = {
    DriftStatus.WORSE: "⚠ Got worse",
    DriftStatus.UNKNOWN: "? Cannot tell",
    DriftStatus.STABLE: "• Stable",
    DriftStatus.BETTER: "✓ Got better",
    DriftStatus.MUTED: "◦ Muted",
}
ACCEPTED_LABEL = "◦ Accepted"
EXCLUDED_LABEL = "◦ Newest excluded"
# These say that a status leaves something out, so they are spelt out. A service's own page has the others.
_GAP_NOTES = {
    WarningCode.BEFORE_PERIOD: "got worse before this period",
    WarningCode.PROBABLY_MACHINE: "probably the machine",
    WarningCode.EXCLUDED: "a release is excluded",
    WarningCode.TRIALS_FAILED: "trials failed",
    WarningCode.SLOW_RUNS: "some runs are slow",
    WarningCode.RANGE_SHRANK: "counts went unchecked",
}
_MOST_EXCLUDED = 3


def summary_report(summaries: Sequence[ServiceSummary]) -> Report:
    """The overview for a terminal: a row for each service, and then a line for each regression."""
    columns = {
        "service": [service.service for service in summaries],
        "status": [status_label(service) for service in summaries],
        "serial share": [_alpha_text(service) for service in summaries],
        "extra cost a month": [costs_text(service) for service in summaries],
    }
    table = TextTable.from_columns({header: cells for header, cells in columns.items() if any(cells)})
    parts: list[Part] = [verdict_text(summaries), table]
    if lines := [line for service in summaries for line in labelled_regressions(service)]:
        parts.append("\n".join(lines))
    return Report("", "", parts, gap_warnings(summaries))


def verdict_text(services: Sequence[ServiceSummary]) -> str:
    """It holds none of the users' text."""
    worse = sum(service.status == DriftStatus.WORSE for service in services)
    unknown = sum(service.status == DriftStatus.UNKNOWN for service in services)
    earlier = sum(service.status != DriftStatus.WORSE and got_worse_before_period(service) for service in services)
    of_all = counted(len(services), "service")
    sentences = [f"{worse:,} of {of_all} got worse." if worse else f"Of {of_all}, none is known to have got worse."]
    if earlier:
        sentences.append(f"That is for this period: {earlier:,} got worse before it, and did not recover.")
    if unknown:
        sentences.append(f"For {unknown:,}, the data cannot tell.")
    return " ".join(sentences)


def got_worse_before_period(service: ServiceSummary) -> bool:
    return any(warning.code == WarningCode.BEFORE_PERIOD for warning in _warnings(service))


def status_label(summary: SeriesSummary | ServiceSummary) -> str:
    """What is stable only because somebody accepted a change says so."""
    of_series = summary.series if isinstance(summary, ServiceSummary) else (summary,)
    is_accepted = summary.status in (DriftStatus.STABLE, DriftStatus.BETTER) and any(
        each.accepted for each in of_series
    )
    if is_accepted:
        return ACCEPTED_LABEL
    leaves_out = any(warning.code == WarningCode.EXCLUDED for each in of_series for warning in each.warnings)
    return EXCLUDED_LABEL if leaves_out and summary.status == DriftStatus.STABLE else STATUS_LABELS[summary.status]


def labelled_regressions(service: ServiceSummary) -> list[str]:
    """For a list that holds several services."""
    return [f"{service.service} / {line}" for line in regression_lines(service)]


def regression_lines(service: ServiceSummary) -> Iterator[str]:
    """A line for each regression that still stands and each failed spot check, after its experiment's name."""
    for series in service.series:
        name = _name_within(service, series)
        for regression in series.regressions:
            yield f"{name}: {' '.join(_regression_sentences(regression, series.noun))}"
        check = series.basis.failed_check
        if check and not (series.basis.is_muted or check.repeats_a_regression(series.changes)):
            yield f"{name}: {_failed_check_text(check, series.noun)}"


def _name_within(service: ServiceSummary, series: SeriesSummary) -> str:
    namesakes = sum(other.experiment == series.experiment for other in service.series)
    return series.experiment if namesakes == 1 else f"{series.experiment} (series {series.series})"


def _regression_sentences(regression: ChangeEvent, noun: str) -> Iterator[str]:
    change, effect = regression.lead, regression.effect
    spans_releases = change.kind == ChangeKind.CREEP and change.by_code
    when = f"from {change.since} to {change.version}" if spans_releases else f"in {change.version}"
    if change.is_the_machines:
        when = "when the machine changed"
    loss = directed_text(effect.time_change, rise="more time", fall="less time")
    yield f"{when}, {loss} at {counted(effect.workers, noun)}{', by forecast' if effect.is_forecast else ''}."
    if cause := cause_of(regression):
        yield f"The top cause is “{cause.group}”."
    if change.machine == MachineEvidence.PROBABLE:
        yield "Most services there got worse that day, so it is probably the machine."
    elif not change.by_code:
        yield "The version is the same, so look at the machines, the data, or edits under that label."
    if change.provisional:
        yield "Measured once so far."


def _failed_check_text(check: SpotCheck, noun: str) -> str:
    workers = counted(check.workers, noun)
    return f"in {check.version}, a spot check at {workers} was slower than {check.against} led to expect."


def costs_text(service: ServiceSummary) -> str:
    """Per month, each currency on its own. Empty where no regression has a cost."""
    return " and ".join(money_text(cost, currency) for currency, cost in sorted(service.costs.items()))


def gap_warnings(services: Sequence[ServiceSummary]) -> list[tuple[str, CodedWarning]]:
    """What the statuses leave out, each after its service and experiment."""
    return [
        (f"{service.service} / {_name_within(service, series)}", warning)
        for service in services
        for series in service.series
        for warning in series.warnings
        if warning.code in _GAP_NOTES
    ]


def overview_table(services: Sequence[ServiceSummary]) -> TextTable:
    """For a spreadsheet: plain numbers, and a row for each currency of a service. Alpha is its worst series'."""
    headers = ["Service", "Owner", "Status", "Changed in", "Currency", *_with_ends("Extra cost a month")]
    headers += ["Experiment", *_with_ends(SERIAL_SHARE), "Measured", "Notes"]
    rows = []
    for service in services:
        worst = service.worst
        names = [
            service.service,
            service.owner or "",
            status_label(service)[2:],
            ", ".join(releases_behind_status(service)),
        ]
        measured = f"{worst.measured_at:%Y-%m-%d}" if worst.measured_at else ""
        rest = [worst.experiment, *_numbers(worst.alpha), measured, "; ".join(dict.fromkeys(notes(service)))]
        for currency, cost in sorted(service.costs.items()) or [("", UNKNOWN)]:
            rows.append([*names, currency, *_numbers(cost), *rest])
    return TextTable(headers, rows)


def _with_ends(header: str) -> list[str]:
    return [header, f"{header}, low", f"{header}, high"]


def _numbers(estimate: Estimate) -> list[str]:
    return ["" if number is None else f"{number:.6g}" for number in (estimate.value, estimate.low, estimate.high)]


def _alpha_text(service: ServiceSummary) -> str:
    """Among several experiments, it says whose."""
    text = share_estimate_text(service.worst.alpha)
    is_only = all(series.experiment == service.worst.experiment for series in service.series)
    return text if is_only else f"{text} in {service.worst.experiment}"


def releases_behind_status(service: ServiceSummary) -> list[str]:
    labels = []
    for series in service.series:
        labels += [regression.lead.version for regression in series.regressions if not regression.lead.is_the_machines]
        if not series.basis.is_muted and (check := series.basis.failed_check):
            labels.append(check.version)
        if service.status == DriftStatus.BETTER:
            gains = (change for change in series.changes if not (change.worse or change.undone))
            labels += [gain.version for gain in gains if not gain.branch]
    return list(dict.fromkeys(labels))


def notes(service: ServiceSummary) -> Iterator[str]:
    """What people decided, and what the status leaves out."""
    for series in service.series:
        for event in series.accepted:
            yield f"{event.lead.version} got worse, and was accepted: {event.lead.accepted}"
    if service.excluded:
        yield f"sweeps of {abridged(list(reversed(service.excluded)), _MOST_EXCLUDED)} are excluded"
    for series_break in service.breaks:
        yield f"new {' and '.join(series_break.changed)} since {series_break.version}"
    if service.stale:
        yield "overdue"
    for warning in _warnings(service):
        if warning.code in _GAP_NOTES and not (warning.code == WarningCode.EXCLUDED and service.excluded):
            yield _GAP_NOTES[warning.code]


def _warnings(service: ServiceSummary) -> list[CodedWarning]:
    return [warning for series in service.series for warning in series.warnings]
