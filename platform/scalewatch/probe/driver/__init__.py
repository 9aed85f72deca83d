"""The driver process: it serves the runner's requests and runs each trial."""
