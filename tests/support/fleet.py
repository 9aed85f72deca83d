"""A few simulated services, each with something to show."""

from datetime import UTC, datetime, timedelta

import scalewatch
from tests.support.records import rows, table

# By service: its owner, its price for a worker-hour, and its currency.
PRICES = {"billing": ("Data Platform", 2, "EUR"), "search": ("Search", 0.3, "EUR"), "ranking": ("Search", 60, "JPY")}


def releases(service, alphas, experiment="job", **shape):
    for number, alpha in enumerate(alphas):
        released = datetime.now(UTC) - timedelta(days=len(alphas) - number)
        labels = {"service": service, "experiment": experiment, "version": f"1.{number}", "released": f"{released:%F}"}
        yield from rows(labels, alpha=alpha, seed=number, **shape)


def small_fleet(url, folder):
    """`billing` is the dearest in EUR, and `ranking` has the largest number and the smallest slowdown."""
    measured = [
        *releases("billing", [0.05, 0.05, 0.3], "load"),
        *releases("billing", [0.05] * 3, "export"),
        *releases("search", [0.05, 0.05, 0.2]),
        *releases("ranking", [0.05, 0.05, 0.1]),
        *releases("steady", [0.05] * 3),
    ]
    database = scalewatch.connect(url)
    database.import_file(table(measured, folder / "fleet.csv"))
    for service, (owner, price, currency) in PRICES.items():
        production = {"workers": 8, "run_time": "1h", "runs_per_month": 720}
        database.set(service, owner=owner, cost_per_worker_hour=price, currency=currency, **production)
    return database
