"""Stored fits."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import sqlalchemy as sa
from pydantic import TypeAdapter

from scalewatch.domain.answers.estimate import UNKNOWN
from scalewatch.domain.answers.fit import Fit
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.measured.series import Series
from scalewatch.domain.measured.versions import Version
from scalewatch.store.connection.store import Transaction
from scalewatch.store.derived.drifts import forget_drift_of
from scalewatch.store.measurements.selection import conditions, series_by_id
from scalewatch.store.measurements.sweeps import FitKey
from scalewatch.store.table_objects import FIT, SERIES, SERVICE, VERSION

_RECORD = TypeAdapter(Fit)


@dataclass(frozen=True)
class StoredFit:
    """`fit` is None where it was made by another version of the method."""

    key: FitKey
    series: Series
    version: Version
    measured_at: datetime
    fit: Fit | None


def put_fits(transaction: Transaction, fits: Mapping[FitKey, tuple[Fit, datetime] | None], method: int) -> None:
    """Replace these fits, each with the time of its newest sweep. None removes one."""
    connection = transaction.connection()
    forget_drift_of(transaction, {key.series for key in fits})
    one = (FIT.c.series_id == sa.bindparam("series")) & (FIT.c.version_id == sa.bindparam("version"))
    connection.execute(sa.delete(FIT).where(one), [key._asdict() for key in fits])
    if rows := [{**_row(key, *fit), "method": method} for key, fit in fits.items() if fit]:
        connection.execute(sa.insert(FIT), rows)


def select_fits(transaction: Transaction, selection: Selection, method: int) -> list[StoredFit]:
    """By service and experiment, then oldest version first, with candidates last."""
    source = FIT.join(SERIES).join(SERVICE).join(VERSION, VERSION.c.id == FIT.c.version_id)
    where = conditions(transaction, selection)
    if selection.since:
        where.append(sa.func.coalesce(VERSION.c.released_at, FIT.c.measured_at) >= selection.since)
    series = series_by_id(transaction, sa.select(FIT.c.series_id).select_from(source).where(*where).correlate(None))
    own = (FIT.c[name] for name in ("series_id", "version_id", "method", "measured_at", "record"))
    of_version = (VERSION.c[name] for name in ("label", "released_at", "candidate", "position", "appearance"))
    rows = transaction.connection().execute(sa.select(*own, *of_version).select_from(source).where(*where))

    def order(row: Any) -> tuple[Any, ...]:
        one = series[row.series_id]
        place = (row.candidate, row.position or row.appearance)
        return one.service, one.experiment, place, one.size or 0, row.measured_at, one.id

    return [
        StoredFit(
            FitKey(row.series_id, row.version_id),
            series[row.series_id],
            Version(row.label, row.released_at, row.candidate),
            row.measured_at,
            _RECORD.validate_json(row.record) if row.method == method else None,
        )
        for row in sorted(rows, key=order)
    ]


def outdated_fits(transaction: Transaction, method: int) -> list[FitKey]:
    found = sa.select(FIT.c.series_id, FIT.c.version_id).where(FIT.c.method != method)
    return [FitKey(*row) for row in transaction.connection().execute(found.order_by(FIT.c.series_id))]


def _row(key: FitKey, fit: Fit, measured_at: datetime) -> dict[str, Any]:
    amdahl, usl, law = fit.amdahl, fit.usl, fit.usl or fit.amdahl
    row = {
        "series_id": key.series,
        "version_id": key.version,
        "measured_at": measured_at,
        "trials": sum(len(point.values) for point in fit.points),
        "min_workers": fit.points[0].workers,
        "max_workers": fit.points[-1].workers,
        "law": fit.law,
        "warnings": ",".join(warning.code for warning in fit.warnings),
        "record": _RECORD.dump_json(fit).decode(),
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
