"""The facts: versions, sweeps, trials, traces and marks."""
