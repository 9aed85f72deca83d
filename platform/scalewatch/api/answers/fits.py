"""Reading stored fits."""

from scalewatch.analysis.fitting.fit import METHOD
from scalewatch.api.answers.derive import fresh_fits
from scalewatch.api.results import Results
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.answers.selection import Selection
from scalewatch.store.connection.store import Store, Transaction
from scalewatch.store.derived.fits import select_fits
from scalewatch.store.measurements.selection import service_names


def stored_fits(store: Store, selection: Selection) -> Results[VersionFit]:
    with store.reading() as transaction:
        return fits_in(transaction, selection)


def fits_in(transaction: Transaction, selection: Selection) -> Results[VersionFit]:
    """Within a series, the oldest version comes first."""
    rows = select_fits(transaction, selection, METHOD)
    # Until `db upgrade` stores them anew, fits by another method are derived on each read.
    fresh = fresh_fits(transaction, [row.key for row in rows if row.fit is None])
    return Results(
        VersionFit(
            **vars(row.fit or fresh[row.key]),
            service=row.series.service,
            experiment=row.series.experiment,
            series=row.series,
            version=row.version.label,
            candidate=row.version.candidate,
            measured_at=row.measured_at,
        )
        for row in rows
    )


def stored_services(store: Store) -> list[str]:
    with store.reading() as transaction:
        return service_names(transaction)
