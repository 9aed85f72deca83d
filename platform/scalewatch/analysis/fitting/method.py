"""The version of the fitting. It stands apart, so that reading a stored fit needs no SciPy."""

# Raise this when the same trials would give another fit or record: stored fits are then rebuilt.
METHOD = 4
