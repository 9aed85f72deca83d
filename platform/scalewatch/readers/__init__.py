"""Files in, records out: a module per format. `measurements.py` lists the formats of measurements."""
