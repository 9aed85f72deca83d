"""Reading stored fits."""

from scalewatch.analysis.fitting.fit import METHOD
from scalewatch.api.answers.derive import derive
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
    stored = select_fits(transaction, selection, METHOD)
    # Until `db upgrade` stores them anew, fits by another method are derived on each read.
    parts = derive(transaction, [one.key for one in stored if one.fit is None])
    fresh = {key: derived[0] for part in parts for key, derived in part.items() if derived}
    return Results(
        VersionFit(
            **vars(one.fit or fresh[one.key]),
            service=one.series.service,
            experiment=one.series.experiment,
            series=one.series,
            version=one.version.label,
            candidate=one.version.candidate,
            measured_at=one.measured_at,
        )
        for one in stored
    )


def stored_services(store: Store) -> list[str]:
    with store.reading() as transaction:
        return service_names(transaction)
