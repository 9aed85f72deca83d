"""From forecasts to advice: counts, costs, memory and other data sizes. `advice.py` joins the steps."""
