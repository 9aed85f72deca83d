"""Fits in words and tables."""

import json
import shlex
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Protocol, TypeVar

from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.answers.fit import Fit, LawName, Point, VersionFit
from scalewatch.domain.measured.series import MEAN, UNVERSIONED, Series, percentile_of
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.domain.words import (
    NOT_DETERMINED,
    counted,
    estimate_text,
    figure,
    limit_text,
    plural,
    share_estimate_text,
)
from scalewatch.reports.figures import SERIAL_SHARE, at_workers, subject_of, value_text, with_own_noun
from scalewatch.reports.report import Figure, Figures, Part, Report, TextTable, unlabelled
from scalewatch.reports.screen import fits_a_screen, within_a_screen

# Stands for a beta that the data does not set apart from 0.
NO_BETA = "none seen"

# One screen has room for a table of so many versions.
_MOST_ROWS = 8
# For the line that says how a file was read.
_ACCOUNT_ROWS = 3
_OF_SINGLE_RUNS = (WarningCode.FEW_POINTS, WarningCode.FEW_REPEATS)


class _OfSeries(Protocol):
    @property
    def series(self) -> Series: ...


Record = TypeVar("Record", bound=_OfSeries)


def by_series(records: Iterable[Record]) -> dict[Series, list[Record]]:
    grouped: dict[Series, list[Record]] = {}
    for record in records:
        grouped.setdefault(record.series, []).append(record)
    return grouped


def series_text(series: Series) -> str:
    """What sets a series apart from the others of its experiment."""
    parts = [f"{series.mode} scaling"]
    if series.metric == "latency":
        parts = [f"{percentile_of(series.metric, series.unit) or MEAN} latency"]
    if series.size is not None:
        per_worker = " per worker" if series.mode == "weak" else ""
        parts.append(f"size {series.size:,}{per_worker}")
    parts += [f"{name} = {json.dumps(value, ensure_ascii=False)}" for name, value in series.params.items()]
    if series.revision != 1:
        parts.append(f"revision {series.revision}")
    return f"{', '.join(parts)}; {series.environment}; series {series.id}"


def series_subtitle(series: Series, among_others: bool, details: bool) -> str:
    """Empty where the headline says enough."""
    if among_others:
        return series_text(series)
    return f"experiment {series.experiment}; {series_text(series)}" if details else ""


def value_title(fit: Fit) -> str:
    return f"{fit.metric} ({fit.unit})"


def best_law(fits: Sequence[Fit]) -> LawName:
    """The USL, unless no fit has the counts for it."""
    return "usl" if any(fit.usl for fit in fits) else "amdahl"


def version_label(fit: VersionFit) -> str:
    return f"{fit.version} (candidate)" if fit.candidate else fit.version


def run_history_report(fits: Sequence[VersionFit]) -> Report:
    """In place of a report for each size, none of which has a curve."""
    first = fits[0]
    sizes = [fit.series.size or 0 for fit in fits]
    counts = [point.workers for fit in fits for point in fit.points]
    runs = sum(len(point.values) for fit in fits for point in fit.points)
    answer = f"{first.service} / {first.experiment}: {runs} runs of {first.version}, which `size` fits together"
    ranges = [("Workers", f"{min(counts):,} to {max(counts):,}"), ("Sizes", f"{min(sizes):,} to {max(sizes):,}")]
    command = shlex.join(["scalewatch", "size", first.service, "--size", f"{max(sizes)}"])
    of_the_file = dict.fromkeys(each for fit in fits for each in fit.warnings if each.code not in _OF_SINGLE_RUNS)
    return within_a_screen(Report("", "", [answer, Figures.of(ranges)], unlabelled(of_the_file), f"Next: {command}"))


def fits_report(
    fits: Sequence[VersionFit],
    points: bool,
    *,
    details: bool = False,
    among_others: bool = False,
    newest: VersionFit | None = None,
    passed_over: Sequence[CodedWarning] = (),
    next_step: str = "",
) -> Report:
    """For fits of one series. It answers for `newest`, or else for the last release.

    `points` adds each version's table by worker count. Without that and `details`, it fits one screen.
    """
    series, is_single = fits[0].series, len(fits) == 1
    newest = newest or next((fit for fit in reversed(fits) if not fit.candidate), fits[-1])
    parts: list[Part] = [f"{subject_of(series, among_others)}: {_answer(newest)}", Figures.of(_figures(newest))]
    if details:
        parts += [_usl_table(fits), _amdahl_table(fits)]
    elif not is_single:
        parts += _latest_versions(fits)
    if is_single and (points or details):
        parts.append(point_table(newest))
    elif points:
        for fit in fits:
            parts += [f"Version {fit.version}", point_table(fit)]
    if not is_single and any(fit.forecasts for fit in fits):
        parts.append(_forecast_table(fits))
    if details:
        parts.append("The serial share is the USL's alpha, or Amdahl's with two counts. Brackets hold 95% intervals.")
    of_fits = [
        ("" if is_single else fit.version, with_own_noun(warning, series)) for fit in fits for warning in fit.warnings
    ]
    subtitle = series_subtitle(series, among_others, details)
    report = Report("", subtitle, parts, [*unlabelled(passed_over), *of_fits], "" if details else next_step)
    if details or points:
        return report
    if is_single and len(newest.points) > 1:
        # The table by count comes unasked only where it takes no warning's room.
        with_points = replace(report, parts=[*parts, point_table(newest, karp_flatt=False)])
        if fits_a_screen(with_points, spare_rows=_ACCOUNT_ROWS):
            return with_points
    return within_a_screen(report)


def _answer(fit: VersionFit) -> str:
    label = "it" if fit.version == UNVERSIONED else version_label(fit)
    smallest, largest = fit.points[0], fit.points[-1]
    if smallest is largest:
        return f"{label} was measured at one count, so how it scales is not determined"
    if percentile := percentile_of(fit.metric, fit.unit):
        clients = counted(largest.workers, fit.series.noun)
        return f"the {percentile} latency of {version_label(fit)} is {_typical_text(fit, largest)} at {clients}"
    if largest.speedup.value is None:
        return f"the speedup of {label} on {counted(largest.workers, fit.series.noun)} is not determined"
    is_same_job = fit.mode == "strong" and fit.metric == "time"
    verb, gain = ("runs", "times as fast") if is_same_job else ("does", "times as much work per second")
    counts = f"on {counted(largest.workers, fit.series.noun)} as on {smallest.workers:g}"
    return f"{label} {verb} {figure(largest.speedup.value)} {gain} {counts}"


def _figures(fit: VersionFit) -> Iterator[Figure]:
    smallest, largest = fit.points[0], fit.points[-1]
    text = _typical_text(fit, largest)
    if smallest is not largest:
        text += f", against {_typical_text(fit, smallest)} at {smallest.workers:g}"
    yield at_workers(largest.workers, fit.series), text
    for forecast in fit.forecasts:
        spelt = estimate_text(forecast.estimate, written=lambda value: value_text(value, fit.series))
        yield at_workers(forecast.workers, fit.series), f"{spelt}, by forecast"
    nouns = plural(fit.series.noun)
    if fit.metric == "latency" and fit.alpha and largest.typical.value:
        rate = figure(largest.workers / largest.typical.value)
        yield "Throughput", f"{rate} a second there, by Little's law, if {nouns} do not pause between requests"
    if fit.alpha:
        share = share_estimate_text(fit.alpha)
        yield SERIAL_SHARE, f"{share}: the work that more {nouns} do not speed up (alpha)"
    if fit.peak:
        yield "Peak", f"{limit_text(fit.peak)} {nouns}; past it, more are slower"


def _typical_text(fit: VersionFit, point: Point | None) -> str:
    return value_text(point.typical.value, fit.series) if point and point.typical.value else ""


def _latest_versions(fits: Sequence[VersionFit]) -> Iterator[Part]:
    """Candidates come last, and take at most half the rows that releases could fill."""
    releases = [fit for fit in fits if not fit.candidate]
    room_for_candidates = max(_MOST_ROWS // 2, _MOST_ROWS - len(releases))
    candidates = [fit for fit in fits if fit.candidate][-room_for_candidates:]
    room_for_releases = _MOST_ROWS - len(candidates)
    shown = [*(releases[-room_for_releases:] if room_for_releases else []), *candidates]
    yield share_table(shown)
    if len(shown) < len(fits):
        yield f"These are the last {len(shown)} of {len(fits):,} versions."


def share_table(fits: Sequence[VersionFit]) -> TextTable:
    """A row for each version, with its one alpha."""
    workers = max(fit.points[-1].workers for fit in fits)
    columns = {
        "version": [version_label(fit) for fit in fits],
        "serial share (alpha)": [share_estimate_text(fit.alpha) for fit in fits],
        at_workers(workers, fits[0].series).lower(): [_typical_text(fit, fit.point_at(workers)) for fit in fits],
    }
    if percentile_of(fits[0].metric, fits[0].unit):
        del columns["serial share (alpha)"]
    if any(fit.peak for fit in fits):
        columns[f"peak ({plural(fits[0].series.noun)})"] = [
            limit_text(fit.peak) if fit.peak else NO_BETA for fit in fits
        ]
    return TextTable.from_columns(columns)


def law_table(fits: Sequence[VersionFit], law: LawName) -> TextTable:
    """A row for each version."""
    return _usl_table(fits) if law == "usl" else _amdahl_table(fits)


def _usl_table(fits: Sequence[VersionFit]) -> TextTable:
    columns = {
        "version": [version_label(fit) for fit in fits],
        "USL alpha": [estimate_text(fit.usl.alpha if fit.usl else None) for fit in fits],
    }
    if any(fit.peak for fit in fits):
        columns["beta"] = [estimate_text(fit.usl.beta, 2) if fit.usl and fit.peak else NO_BETA for fit in fits]
        columns[f"peak ({plural(fits[0].series.noun)})"] = [limit_text(fit.peak) if fit.peak else "" for fit in fits]
    return TextTable.from_columns(columns)


def _amdahl_table(fits: Sequence[VersionFit]) -> TextTable:
    rows = []
    for fit in fits:
        if amdahl := fit.amdahl:
            cells = [estimate_text(amdahl.alpha), limit_text(amdahl.ceiling), estimate_text(amdahl.single_worker)]
        else:
            cells = [NOT_DETERMINED, "", ""]
        rows.append([version_label(fit), *cells])
    return TextTable(["version", "Amdahl alpha", "speedup ceiling", f"1-worker {value_title(fits[0])}"], rows)


def _forecast_table(fits: Sequence[VersionFit]) -> TextTable:
    rows = [
        [fit.version, f"{forecast.workers:,}", estimate_text(forecast.estimate)]
        for fit in fits
        for forecast in fit.forecasts
    ]
    return TextTable(["version", "N", f"forecast {value_title(fits[0])}"], rows)


def point_table(fit: Fit, karp_flatt: bool = True) -> TextTable:
    """A row for each worker count. The smallest is the baseline of the ratios."""
    if percentile_of(fit.metric, fit.unit):
        return TextTable(["N", "trials", value_title(fit)], list(map(_measured_cells, fit.points)))
    baseline, *larger = fit.points
    rows = [[*_measured_cells(baseline), "1", "1", ""]]
    for point in larger:
        ratios = [_point_text(point.speedup), _point_text(point.efficiency, 2), _point_text(point.karp_flatt, 2)]
        rows.append([*_measured_cells(point), *ratios])
    speedup_title = "speedup" if baseline.workers == 1 else f"speedup over {baseline.workers:g}"
    headers = ["N", "trials", value_title(fit), speedup_title, "efficiency", "Karp-Flatt"]
    return TextTable(headers, rows) if karp_flatt else TextTable(headers[:-1], [row[:-1] for row in rows])


def _measured_cells(point: Point) -> list[str]:
    return [f"{point.workers:.10g}", str(len(point.values)), _point_text(point.typical)]


def _point_text(estimate: Estimate | None, digits: int = 3) -> str:
    # Without repeats no count has an interval, which the warning few-repeats says once.
    return estimate_text(estimate, digits).removesuffix(" (no interval)")
