"""Recordings of single runs: Dask's reports and task streams, Spark's event logs, and scalewatch's own."""
