"""What is due, and what to alert. It knows no database, Dask, clock or terminal."""
