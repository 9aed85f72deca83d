"""Listing what is stored."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import fields, replace

from scalewatch.api.results import Results
from scalewatch.domain.answers.inventory import (
    Amount,
    ProductionSettings,
    StoredSeries,
    StoredService,
    StoredSweep,
    StoredVersion,
)
from scalewatch.domain.config.overrides import Overrides
from scalewatch.domain.measured.series import Series
from scalewatch.domain.measured.versions import in_release_order
from scalewatch.store.connection.store import Store, Transaction
from scalewatch.store.measurements.names import current_names, series_of_service
from scalewatch.store.measurements.settings import overrides_by_service, overrides_of, production_of
from scalewatch.store.measurements.versions import versions_of
from scalewatch.store.upkeep import inventory
from scalewatch.store.upkeep.services import check_stored, stored_names


def list_services(store: Store, service: str | None) -> Results[StoredService]:
    with store.reading() as transaction:
        if service is not None:
            return Results([in_detail(transaction, service)])
        return Results(_outlines(transaction, stored_names(transaction), inventory.amounts_by_service(transaction)))


def in_detail(transaction: Transaction, service: str) -> StoredService:
    check_stored(transaction, service)
    sweeps = inventory.sweeps_of(transaction, service)
    (outline,) = _outlines(transaction, [service], {service: Amount.of(sweeps)})
    return replace(
        outline,
        series=_series(transaction, outline, sweeps),
        versions=_versions(transaction, service, sweeps),
        sweeps=tuple(sweeps),
    )


def _outlines(transaction: Transaction, services: Sequence[str], amounts: dict[str, Amount]) -> list[StoredService]:
    owners, measured_at = inventory.owners_from_files(transaction), inventory.last_measured(transaction)
    overrides = overrides_by_service(transaction)
    former_names = defaultdict(list)
    for former, current in sorted(current_names(transaction).items()):
        former_names[current].append(former)
    return [
        StoredService(
            service=service,
            owner=overrides.get(service, Overrides()).owner(None, owners.get(service)),
            former_names=tuple(former_names[service]),
            measured_at=measured_at.get(service),
            amount=amounts.get(service, Amount()),
        )
        for service in services
    ]


def _series(
    transaction: Transaction, service: StoredService, sweeps: Sequence[StoredSweep]
) -> tuple[StoredSeries, ...]:
    overrides = overrides_of(transaction, service.service)
    by_series = defaultdict(list)
    for sweep in sweeps:
        by_series[sweep.series].append(sweep)

    def order(series: Series) -> tuple[str, int]:
        return series.experiment, min((sweep.id for sweep in by_series[series.id]), default=0)

    return tuple(
        StoredSeries(
            id=series.id,
            experiment=series.experiment,
            environment=series.environment,
            mode=series.mode,
            size=series.size,
            params=series.params,
            revision=series.revision,
            owner=overrides.owner(series.experiment, service.owner),
            production=_production(transaction, series),
            amount=Amount.of(by_series[series.id]),
        )
        for series in sorted(series_of_service(transaction, service.service), key=order)
    )


def _production(transaction: Transaction, series: Series) -> ProductionSettings:
    production = production_of(transaction, series)
    return ProductionSettings(**{field.name: getattr(production, field.name) for field in fields(ProductionSettings)})


def _versions(transaction: Transaction, service: str, sweeps: Sequence[StoredSweep]) -> tuple[StoredVersion, ...]:
    by_label = defaultdict(list)
    for sweep in sweeps:
        by_label[sweep.version].append(sweep)
    versions = versions_of(transaction, service)
    return tuple(
        StoredVersion(
            version=version.label,
            released_at=version.released_at,
            candidate=version.candidate,
            commit=version.commit,
            amount=Amount.of(by_label[version.label]),
        )
        for version in [*in_release_order(versions), *(version for version in versions if version.candidate)]
    )
