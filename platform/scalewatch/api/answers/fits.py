"""Reading stored fits."""

from datetime import datetime

from scalewatch.analysis.fitting.method import METHOD
from scalewatch.api.answers.newest import NewestReleases
from scalewatch.api.results import Results
from scalewatch.domain.answers.fit import Fit, VersionFit
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.measured.series import Series
from scalewatch.domain.warning import CodedWarning
from scalewatch.store.connection.store import Store, Transaction
from scalewatch.store.derived.fits import fitted_labels, select_fits
from scalewatch.store.measurements.sweeps import FitKey


def stored_fits(store: Store, selection: Selection) -> Results[VersionFit]:
    with store.reading() as transaction:
        return fits_in(transaction, selection)


def fits_in(transaction: Transaction, selection: Selection) -> Results[VersionFit]:
    """Within a series, the oldest version comes first."""
    rows = select_fits(transaction, selection, METHOD)
    # Until `db upgrade` stores them anew, fits by another method are derived on each read.
    fresh: dict[FitKey, tuple[Fit, datetime] | None] = {}
    for service in {row.series.service for row in rows if row.fit is None}:
        from scalewatch.api.answers.history import history_of

        fresh |= history_of(transaction, service).new_fits
    fits = Results[VersionFit]()
    for row in rows:
        if dated_fit := (row.fit, row.measured_at) if row.fit else fresh[row.key]:
            version = row.version
            fits.append(
                VersionFit.of(*dated_fit, series=row.series, version=version.label, candidate=version.candidate)
            )
    return fits


def releases_without_a_fit(store: Store, selection: Selection) -> list[tuple[Series, CodedWarning]]:
    """The releases above a series' highest fit, all of whose sweeps are excluded or have no successful trial."""
    with store.reading() as transaction:
        labels = fitted_labels(transaction, selection)
        return list(NewestReleases(transaction, selection).without_a_fit(labels))
