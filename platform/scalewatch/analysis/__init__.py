"""Arrays in, records out. No database, Dask, clock or terminal."""
