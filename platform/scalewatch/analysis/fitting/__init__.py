"""From measurements to fits, and the warnings that come with them. `fit.py` joins the steps."""
