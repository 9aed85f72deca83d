"""Choosing what a page is about: a service, one of its series, and a release."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from scalewatch.api.answers.drift import service_summaries
from scalewatch.api.viewer import Viewer
from scalewatch.domain.answers.drift import Drift
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.answers.overview import SeriesSummary
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.errors import NoDatabaseError
from scalewatch.domain.measured.series import Series
from scalewatch.reports.fits import series_text, version_label
from scalewatch.reports.report import unlabelled
from scalewatch.reports.web import pieces
from scalewatch_dashboard import address, controls, downloads
from scalewatch_dashboard.parts import NothingToShowError, show

# The keys that mean nothing once another release, series or service is chosen, or that may then have another unit.
_KEYS_OF_VERSION = ("against", "group", "from", "to")
_TARGETS = ("deadline", "throughput", "latency", "price", "size", "grow")
_KEYS_OF_SERIES = ("version", *_KEYS_OF_VERSION, *_TARGETS, "up-to", "show", "law")
_KEYS_OF_SERVICE = ("series", *_KEYS_OF_SERIES)


@dataclass(frozen=True)
class Subject:
    series: Series
    drift: Drift | None
    """Of all time. None without a release."""
    summaries: Sequence[SeriesSummary]
    """Of all the service's series that have a release, worst first."""
    names: dict[str, str]
    """What tells each series from the service's others, by its id."""


def choose_series(place: Any, viewer: Viewer) -> Subject:
    """Two controls: the service, and by default its worst series."""
    services = viewer.services()
    if not services:
        raise NoDatabaseError
    service = controls.choose(place, "Service", "service", {name: name for name in services}, clears=_KEYS_OF_SERVICE)
    by_id = {series.id: series for series in viewer.series(service)}
    if not by_id:
        raise NothingToShowError("This service has no sweep yet. The page Runs says why.")
    drifts = {drift.series.id: drift for drift in viewer.drift(service)}
    summaries = [each for whole in service_summaries(drifts.values()) for each in (*whole.series, *whole.other_series)]
    in_order = dict.fromkeys([*(summary.series for summary in summaries), *by_id])
    names = _names([by_id[series_id] for series_id in in_order])
    chosen = controls.choose(place, "Series", "series", names, clears=_KEYS_OF_SERIES)
    address.pin(service=service, series=chosen)
    if drifts:
        downloads.offer_report(lambda: viewer.service_page(service), service)
    return Subject(by_id[chosen], drifts.get(chosen), summaries, names)


def _names(of_service: Sequence[Series]) -> dict[str, str]:
    """An experiment's name is enough where it has one series. Else what differs comes first."""
    namesakes = Counter(series.experiment for series in of_service)
    names = {}
    for series in of_service:
        others = [series_text(each).split("; ") for each in of_service if each.experiment == series.experiment]
        differing = [part for part in series_text(series).split("; ") if not all(part in each for each in others)]
        names[series.id] = (
            f"{series.experiment}: {'; '.join(differing)}" if namesakes[series.experiment] > 1 else series.experiment
        )
    return names


def measured_fits(viewer: Viewer, series: Series) -> list[VersionFit]:
    """Oldest first. It says which newer releases have no fit, and why. Without any fit, the page ends here."""
    passed_over = viewer.releases_without_a_fit(Selection(series.service, series=series.id))
    show(pieces.warnings(unlabelled(warning for _, warning in passed_over)))
    if fits := viewer.fits(series.service, series=series.id):
        return fits
    raise NothingToShowError("This series has no successful trial that counts.")


def choose_version(place: Any, viewer: Viewer, fits: Sequence[VersionFit]) -> VersionFit:
    """By default the main line's newest release, as for `size` and `explain`."""
    by_label = {fit.version: fit for fit in reversed(fits)}
    options = {label: version_label(fit) for label, fit in by_label.items()}
    default = viewer.newest_release(fits) or fits[-1]
    label = controls.choose(place, "Release", "version", options, default=default.version, clears=_KEYS_OF_VERSION)
    address.pin(version=label)
    return by_label[label]
