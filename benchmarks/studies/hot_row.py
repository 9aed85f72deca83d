"""PostgreSQL under pgbench, with one hot row and with the updates spread out."""

import dataclasses
import os
import tempfile

import scalewatch
from benchmarks.studies import HERE, PLOTS
from scalewatch.charts.curves import curves_chart
from scalewatch.charts.files import beside, save, titled
from scalewatch.charts.style import Palette
from scalewatch.cli.fit_tables import print_fits
from scalewatch.domain.words import estimate_text
from tests.support.commands import sql
from tests.support.postgres import PASSWORD, Postgres

SMALL = 8


def forecast_from_small(fit):
    trials = [(point.workers, value) for point in fit.points if point.workers <= SMALL for value in point.values]
    large = [point for point in fit.points if point.workers > SMALL]
    workers, rates = zip(*trials, strict=True)
    small = scalewatch.fit(workers, throughput=rates, at=[point.workers for point in large])
    for point, forecast in zip(large, small.forecasts, strict=True):
        inside = sum(forecast.low <= value <= forecast.high for value in point.values)
        cells = (estimate_text(forecast.estimate), estimate_text(point.typical), f"{inside} of {len(point.values)}")
        print("|", " | ".join((fit.version, str(point.workers), *cells)), "|")
    return dataclasses.replace(fit, forecasts=small.forecasts)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Postgres(durable=True) as server:
        sql(server.url(), "CREATE TABLE counter AS SELECT generate_series(1, 10000) AS id, 0 AS n")
        sql(server.url(), "ALTER TABLE counter ADD PRIMARY KEY (id)")
        os.environ.update(PGHOST="127.0.0.1", PGPORT=str(server.port), PGUSER="watcher", PGPASSWORD=PASSWORD)
        os.environ["PGDATABASE"] = "postgres"
        fits = scalewatch.connect(f"{folder}/study.db").run(HERE / "hot_row.toml", version=["hot", "spread"])
    print_fits(fits)
    palette, subtitle = Palette([fit.version for fit in fits]), f"Dashed bars: forecasts from {SMALL} clients or fewer"
    charts = [curves_chart({fit.version: forecast_from_small(fit)}, palette, "measured") for fit in fits]
    save([beside(*(titled(chart, "pgbench", subtitle, 420) for chart in charts))], PLOTS / "postgresql.png")
