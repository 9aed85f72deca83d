"""Stored fits."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from scalewatch.domain.answers.estimate import UNKNOWN
from scalewatch.domain.answers.fit import Fit
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.measured.series import Series
from scalewatch.domain.measured.versions import Version
from scalewatch.domain.words import counted
from scalewatch.log import logger_for
from scalewatch.store import forms
from scalewatch.store.connection.store import Transaction
from scalewatch.store.measurements.invalidation import forget_drift_of_series
from scalewatch.store.measurements.selection import conditions, series_by_id
from scalewatch.store.measurements.sweeps import FitKey
from scalewatch.store.table_objects import FIT, SERIES, SERVICE, VERSION

_log = logger_for(__name__)

_FITS_WITH_NAMES = FIT.join(SERIES).join(SERVICE).join(VERSION, VERSION.c.id == FIT.c.version_id)


@dataclass(frozen=True)
class StoredFit:
    """One version's fit in one series."""

    key: FitKey
    series: Series
    version: Version
    measured_at: datetime
    """When its newest sweep started."""
    fit: Fit | None
    """None where it was made by another version of the method, or stored in another form."""


def put_fits(transaction: Transaction, fits: Mapping[FitKey, tuple[Fit, datetime] | None], method: int) -> None:
    """Replace these fits, each with the time of its newest sweep. None removes one."""
    connection, stamp = transaction.connection(), forms.fit_stamp(method)
    forget_drift_of_series(transaction, {key.series for key in fits})
    has_key = (FIT.c.series_id == sa.bindparam("series")) & (FIT.c.version_id == sa.bindparam("version"))
    connection.execute(sa.delete(FIT).where(has_key), [key._asdict() for key in fits])
    rows = [_row(key, *dated_fit, stamp) for key, dated_fit in fits.items() if dated_fit]
    if rows:
        _log.debug("Storing %s", counted(len(rows), "fit"))
        connection.execute(sa.insert(FIT), rows)


def select_fits(transaction: Transaction, selection: Selection, method: int) -> list[StoredFit]:
    """By service and experiment, then oldest version first, with candidates last."""
    source, where = _FITS_WITH_NAMES, _conditions(transaction, selection)
    series_ids = sa.select(FIT.c.series_id).select_from(source).where(*where).correlate(None)
    series_of = series_by_id(transaction, series_ids)
    query = sa.select(
        *FIT.c["series_id", "version_id", "method", "measured_at", "record"],
        *VERSION.c["label", "released_at", "candidate", "position", "appearance"],
    )
    rows = transaction.connection().execute(query.select_from(source).where(*where))

    def order(row: Any) -> tuple[Any, ...]:
        series = series_of[row.series_id]
        version_place = (row.candidate, row.position or row.appearance)
        return series.service, series.experiment, version_place, series.size or 0, row.measured_at, series.id

    stamp = forms.fit_stamp(method)
    fits = [
        StoredFit(
            key=FitKey(row.series_id, row.version_id),
            series=series_of[row.series_id],
            version=Version(row.label, row.released_at, row.candidate),
            measured_at=row.measured_at,
            fit=forms.FIT.load(row.record) if row.method == stamp else None,
        )
        for row in sorted(rows, key=order)
    ]
    outdated = sum(stored.fit is None for stored in fits)
    _log.debug("Read %s, %d of them out of date", counted(len(fits), "fit"), outdated)
    return fits


def fitted_labels(transaction: Transaction, selection: Selection) -> dict[str, list[str]]:
    """By the series' id, the versions that `select_fits` would give."""
    query = sa.select(FIT.c.series_id, VERSION.c.label).select_from(_FITS_WITH_NAMES)
    labels = defaultdict(list)
    for series, label in transaction.connection().execute(query.where(*_conditions(transaction, selection))):
        labels[series].append(label)
    return labels


def _conditions(transaction: Transaction, selection: Selection) -> list[sa.ColumnElement[bool]]:
    where = conditions(transaction, selection)
    if selection.since:
        where.append(sa.func.coalesce(VERSION.c.released_at, FIT.c.measured_at) >= selection.since)
    return where


def with_outdated_fits(transaction: Transaction, method: int) -> list[str]:
    """The services that have a fit by another version of the method, or in another form."""
    query = sa.select(SERVICE.c.name).select_from(FIT.join(SERIES).join(SERVICE)).distinct()
    return list(transaction.connection().scalars(query.where(FIT.c.method != forms.fit_stamp(method))))


def _row(key: FitKey, fit: Fit, measured_at: datetime, stamp: int) -> dict[str, Any]:
    amdahl, usl = fit.amdahl, fit.usl
    law = usl or amdahl
    row = {
        "series_id": key.series,
        "version_id": key.version,
        "method": stamp,
        "measured_at": measured_at,
        "trials": sum(len(point.values) for point in fit.points),
        "min_workers": fit.points[0].workers,
        "max_workers": fit.points[-1].workers,
        "law": fit.law,
        "warnings": ",".join(warning.code for warning in fit.warnings),
        "record": forms.FIT.dump(fit),
    }
    estimates = {
        "amdahl_alpha": amdahl.alpha if amdahl else None,
        "ceiling": amdahl.ceiling if amdahl else None,
        "usl_alpha": usl.alpha if usl else None,
        "usl_beta": usl.beta if usl else None,
        "peak": usl.peak if usl else None,
        "single_worker": law.single_worker if law else None,
    }
    for name, given in estimates.items():
        estimate = given or UNKNOWN
        row |= {name: estimate.value, f"{name}_low": estimate.low, f"{name}_high": estimate.high}
    return row
