"""What is derived from the trials: fits, drift, sizings, explanations and roofs."""
