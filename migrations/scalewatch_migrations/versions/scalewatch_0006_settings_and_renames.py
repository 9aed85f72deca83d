"""What a team does to its database: settings without a file, renamed services, and who made a mark."""

import sqlalchemy as sa
from alembic import op

revision = "scalewatch_0006"
down_revision = "scalewatch_0005"

_FITS = """
    SELECT service.name AS service, series.experiment, version.label AS version,
        version.position AS version_order, version.candidate, series.id AS series, series.environment,
        series.mode, series.size, COALESCE(of_experiment.owner, of_service.owner, service.owner) AS owner,
        version.released_at, fit.measured_at, series.metric, series.unit,
        fit.trials, fit.min_workers, fit.max_workers, fit.law,
        COALESCE(fit.usl_alpha, fit.amdahl_alpha) AS alpha,
        CASE fit.law WHEN 'usl' THEN fit.usl_alpha_low ELSE fit.amdahl_alpha_low END AS alpha_low,
        CASE fit.law WHEN 'usl' THEN fit.usl_alpha_high ELSE fit.amdahl_alpha_high END AS alpha_high,
        fit.amdahl_alpha, fit.amdahl_alpha_low, fit.amdahl_alpha_high,
        fit.ceiling, fit.ceiling_low, fit.ceiling_high,
        fit.usl_alpha, fit.usl_alpha_low, fit.usl_alpha_high,
        fit.usl_beta, fit.usl_beta_low, fit.usl_beta_high, fit.peak, fit.peak_low, fit.peak_high,
        fit.single_worker, fit.single_worker_low, fit.single_worker_high, fit.warnings
    FROM fit JOIN series ON series.id = fit.series_id
        JOIN service ON service.id = series.service_id
        JOIN version ON version.id = fit.version_id
        LEFT JOIN service_setting of_service ON of_service.service = service.name AND of_service.experiment = ''
        LEFT JOIN service_setting of_experiment
            ON of_experiment.service = service.name AND of_experiment.experiment = series.experiment"""


def upgrade() -> None:
    op.add_column("mark", sa.Column("marked_by", sa.String(), nullable=True))
    op.add_column("lease", sa.Column("service", sa.String(), nullable=True))
    op.add_column("lease", sa.Column("taken_at", sa.DateTime(timezone=True), nullable=True))
    op.create_table(
        "service_setting",
        sa.Column("service", sa.String(), nullable=False),
        sa.Column("experiment", sa.String(), nullable=False),
        sa.Column("owner", sa.String(), nullable=True),
        sa.Column("production", sa.JSON(none_as_null=True), nullable=True),
        sa.PrimaryKeyConstraint("service", "experiment", name=op.f("pk_service_setting")),
    )
    op.create_table(
        "former_name",
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("service", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("name", name=op.f("pk_former_name")),
    )
    # PostgreSQL would refuse to drop a view on which users have built their own.
    if op.get_bind().dialect.name == "postgresql":
        op.execute(f"CREATE OR REPLACE VIEW fits AS {_FITS}")
    else:
        op.execute("DROP VIEW fits")
        op.execute(f"CREATE VIEW fits AS {_FITS}")
