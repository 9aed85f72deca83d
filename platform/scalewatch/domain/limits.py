"""The sizes past which input is refused."""

EXPERIMENT_BYTES = 1_000_000
IMPORT_BYTES = 200_000_000
WORKERS = 10_000_000
TASKS_PER_TRIAL = 5_000_000
NAME_LENGTH = 200
REASON_LENGTH = 2000
ROUNDS = 10_000
LEAST_WORKERS = 1e-6
# Of a time or a throughput. Beyond these the arithmetic of a fit overflows.
VALUES = (1e-30, 1e30)
