"""From forecasts to advice: counts, costs, memory and other data sizes."""
