"""Following a series across sweeps and versions."""
