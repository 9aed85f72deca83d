"""Owners and production settings: those of the experiments' files, and those that `set` puts over them."""

import sqlalchemy as sa

from scalewatch.domain.config.experiment import Experiment, Production
from scalewatch.domain.config.overrides import Override, Overrides
from scalewatch.domain.measured.series import Series
from scalewatch.store.connection.store import Transaction
from scalewatch.store.measurements.names import current_name
from scalewatch.store.table_objects import SERIES, SERVICE, SETTING, SWEEP

# In the place of an experiment's name, which is never empty.
_WHOLE_SERVICE = ""


def overrides_by_service(transaction: Transaction, service: str | None = None) -> dict[str, Overrides]:
    """Only of the services that have any."""
    query = sa.select(SETTING) if service is None else sa.select(SETTING).where(SETTING.c.service == service)
    by_service: dict[str, Overrides] = {}
    for row in transaction.connection().execute(query):
        override = Override(row.owner, Production(**row.production))
        by_service.setdefault(row.service, Overrides()).by_experiment[row.experiment or None] = override
    return by_service


def overrides_of(transaction: Transaction, service: str) -> Overrides:
    return overrides_by_service(transaction, service).get(service, Overrides())


def put_override(transaction: Transaction, service: str, experiment: str | None, override: Override) -> None:
    """Without an experiment, that of the whole service. The service must then be settled."""
    key = {"service": service, "experiment": experiment or _WHOLE_SERVICE}
    connection = transaction.connection()
    connection.execute(sa.delete(SETTING).filter_by(**key))
    if override != Override():
        production = override.production.model_dump(exclude_none=True)
        connection.execute(sa.insert(SETTING).values(**key, owner=override.owner, production=production))


def production_of(transaction: Transaction, series: Series) -> Production:
    """As the experiment's latest sweep had it, since prices are today's whichever version is asked about."""
    query = (
        sa.select(SWEEP.c.experiment)
        .select_from(SWEEP.join(SERIES).join(SERVICE))
        .where(SERVICE.c.name == series.service, SERIES.c.experiment == series.experiment)
        .where(SWEEP.c.experiment.is_not(None))
        .order_by((SERIES.c.environment == series.environment).desc(), SWEEP.c.id.desc())
    )
    settings = transaction.connection().scalar(query.limit(1))
    of_file = Production(**settings["production"]) if settings else Production()
    device = settings["cluster"]["device"] if settings else "cpu"
    return overrides_of(transaction, series.service).production(series.experiment, of_file).on(device)


def experiment_in_force(transaction: Transaction, experiment: Experiment) -> Experiment:
    """A file's experiment under its service's name of today, and with what `set` has put over it."""
    service = current_name(transaction, experiment.service)
    overrides = overrides_of(transaction, service)
    return experiment.model_copy(
        update={
            "service": service,
            "owner": overrides.owner(experiment.name, experiment.owner),
            "production": overrides.production(experiment.name, experiment.production),
        }
    )
