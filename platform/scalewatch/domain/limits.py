"""The sizes past which input is refused."""

EXPERIMENT_BYTES = 1_000_000
"""Of an experiment's TOML file."""
IMPORT_BYTES = 200_000_000
"""Of all the files of measurements that are read together, and of a workbook once it is unpacked."""
IMPORT_FILES = 20_000
"""How many files are read together."""
LOG_BYTES = 20_000_000_000
"""Of a Spark event log, once it is unpacked."""
WORKERS = 10_000_000
"""The largest worker count."""
THREADS = 4096
"""Of one worker."""
LEAST_WORKERS = 1e-6
"""The smallest worker count. In a file, a count need not be whole."""
TASKS_PER_TRIAL = 5_000_000
"""The most tasks of a trial whose rows are kept, or of a replay."""
NAME_LENGTH = 200
"""Characters in a name or a version label."""
REASON_LENGTH = 2000
"""Characters in the reason for a mark."""
ROUNDS = 10_000
"""The most timed rounds of a sweep, and the most warm-ups."""
VALUES = (1e-30, 1e30)
"""The least and the most for a time or a throughput. Beyond these the arithmetic of a fit overflows."""
