"""The numerical steps of a fit. Every array holds many fits, one per row."""
