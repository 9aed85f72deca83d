"""Which sweeps and fits make up each version of a series."""
