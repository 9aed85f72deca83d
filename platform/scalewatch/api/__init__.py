"""A module per operation, joining the runner, the readers, the store and the analysis."""
