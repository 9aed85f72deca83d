"""Where a sequence of sweeps changed. `shifts.py` joins the steps."""
