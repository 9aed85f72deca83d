"""Fits as tables."""

import json
from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.answers.fit import Fit, LawName, Point, VersionFit
from scalewatch.domain.measured.series import Series
from scalewatch.domain.words import NOT_DETERMINED, estimate_text, limit_text
from scalewatch.reports.report import Part, Report, TextTable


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
    if series.size is not None:
        per_worker = " per worker" if series.mode == "weak" else ""
        parts.append(f"size {series.size:,}{per_worker}")
    parts += [f"{name} = {json.dumps(value, ensure_ascii=False)}" for name, value in series.params.items()]
    if series.revision != 1:
        parts.append(f"revision {series.revision}")
    return f"{', '.join(parts)}; {series.environment}; series {series.id}"


def value_title(fit: Fit) -> str:
    return "time (s)" if fit.metric == "time" else f"throughput ({fit.unit})"


def best_law(fits: Sequence[Fit]) -> LawName:
    """The USL, unless no fit has the counts for it."""
    return "usl" if any(fit.usl for fit in fits) else "amdahl"


def version_label(fit: VersionFit) -> str:
    return f"{fit.version} (candidate)" if fit.candidate else fit.version


def fits_report(fits: Sequence[VersionFit], points: bool) -> Report:
    """For fits of one series. With `points`, each version's table by worker count comes first."""
    parts: list[Part] = []
    if points:
        for fit in fits:
            parts += [f"Version {fit.version}", point_table(fit)]
    parts += [_usl_table(fits), _amdahl_table(fits)]
    if any(fit.forecasts for fit in fits):
        parts.append(_forecast_table(fits))
    parts.append("Brackets hold 95% intervals.")
    several = len(fits) > 1
    warnings = [(fit.version if several else "", warning) for fit in fits for warning in fit.warnings]
    series = fits[0].series
    return Report(f"{series.service} / {series.experiment}", series_text(series), parts, warnings)


def law_table(fits: Sequence[VersionFit], law: LawName) -> TextTable:
    """A row for each version."""
    return _usl_table(fits) if law == "usl" else _amdahl_table(fits)


def _usl_table(fits: Sequence[VersionFit]) -> TextTable:
    rows = []
    for fit in fits:
        if usl := fit.usl:
            cells = [estimate_text(usl.alpha), estimate_text(usl.beta, 2), limit_text(usl.peak)]
        else:
            cells = [NOT_DETERMINED, "", ""]
        rows.append([version_label(fit), *cells])
    return TextTable(["version", "USL alpha", "beta", "peak (workers)"], rows)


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


def point_table(fit: Fit) -> TextTable:
    """A row for each worker count. The smallest is the baseline of the ratios."""
    baseline, *larger = fit.points
    rows = [[*_measured_cells(baseline), "1", "1", ""]]
    for point in larger:
        ratios = [_point_text(point.speedup), _point_text(point.efficiency, 2), _point_text(point.karp_flatt, 2)]
        rows.append([*_measured_cells(point), *ratios])
    speedup_title = "speedup" if baseline.workers == 1 else f"speedup over {baseline.workers:g}"
    return TextTable(["N", "trials", value_title(fit), speedup_title, "efficiency", "Karp-Flatt"], rows)


def _measured_cells(point: Point) -> list[str]:
    return [f"{point.workers:.10g}", str(len(point.values)), _point_text(point.typical)]


def _point_text(estimate: Estimate | None, digits: int = 3) -> str:
    # Without repeats no count has an interval, which the warning few-repeats says once.
    return estimate_text(estimate, digits).removesuffix(" (no interval)")
