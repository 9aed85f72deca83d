"""All code that runs inside the user's driver, scheduler and workers.

It runs from source in the service's interpreter, under another package name, so its imports are
relative and it needs only Dask.
"""
