"""The records that the runner, the driver, the scheduler and the workers send each other.

They need only the standard library. The runner sends `requests`, which carry `settings`. The driver answers with
`replies`, which carry the `readings` that it took from the cluster. `encoding` makes any of them plain data.
"""
