"""Experiment in, trials out: starts and watches the driver."""
