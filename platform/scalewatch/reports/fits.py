"""Fits as tables."""

import json
from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

from scalewatch.domain.answers.estimate import Estimate
from scalewatch.domain.answers.fit import Fit, LawName, VersionFit
from scalewatch.domain.measured.series import Series
from scalewatch.domain.words import NOT_DETERMINED, estimate_text, limit_text
from scalewatch.reports.report import Report, TextTable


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
        parts.append(f"size {series.size:,}" + (" per worker" if series.mode == "weak" else ""))
    parts += [f"{name} = {json.dumps(value, ensure_ascii=False)}" for name, value in series.params.items()]
    if series.revision != 1:
        parts.append(f"revision {series.revision}")
    return f"{', '.join(parts)}; {series.environment}; series {series.id}"


def value_title(fit: Fit) -> str:
    return "time (s)" if fit.metric == "time" else f"throughput ({fit.unit})"


def law_table(fits: Sequence[VersionFit], law: LawName) -> TextTable:
    single = f"1-worker {value_title(fits[0])}"
    names = ["USL alpha", "beta", "peak (workers)"] if law == "usl" else ["Amdahl alpha", "speedup ceiling", single]
    rows = []
    for fit in fits:
        cells = [NOT_DETERMINED, "", ""]
        if law == "usl" and fit.usl:
            cells = [estimate_text(fit.usl.alpha), estimate_text(fit.usl.beta, 2), limit_text(fit.usl.peak)]
        elif law == "amdahl" and (amdahl := fit.amdahl):
            cells = [estimate_text(amdahl.alpha), limit_text(amdahl.ceiling), estimate_text(amdahl.single_worker)]
        rows.append([fit.version + (" (candidate)" if fit.candidate else ""), *cells])
    return TextTable(["version", *names], rows)


def point_table(fit: Fit) -> TextTable:
    baseline = fit.points[0]
    speedup = "speedup" if baseline.workers == 1 else f"speedup over {baseline.workers:g}"

    def text(estimate: Estimate | None, digits: int = 3) -> str:
        # Without repeats no count has an interval, which the warning few-repeats says once.
        return estimate_text(estimate, digits).removesuffix(" (no interval)")

    rows = []
    for point in fit.points:
        ratios = [text(point.speedup), text(point.efficiency, 2), text(point.karp_flatt, 2)]
        measured = [f"{point.workers:.10g}", str(len(point.values)), text(point.typical)]
        rows.append(measured + (["1", "1", ""] if point is baseline else ratios))
    return TextTable(["N", "trials", value_title(fit), speedup, "efficiency", "Karp-Flatt"], rows)


def fits_report(fits: Sequence[VersionFit], points: bool) -> Report:
    """For fits of one series."""
    series = fits[0].series
    parts: list[str | TextTable] = []
    for fit in fits if points else ():
        parts += [f"Version {fit.version}", point_table(fit)]
    parts += [law_table(fits, "usl"), law_table(fits, "amdahl")]
    if rows := [[fit.version, f"{f.workers:,}", estimate_text(f.estimate)] for fit in fits for f in fit.forecasts]:
        parts.append(TextTable(["version", "N", f"forecast {value_title(fits[0])}"], rows))
    parts.append("Brackets hold 95% intervals.")
    warnings = [(fit.version if len(fits) > 1 else "", warning) for fit in fits for warning in fit.warnings]
    return Report(f"{series.service} / {series.experiment}", series_text(series), parts, warnings)
