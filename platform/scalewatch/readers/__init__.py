"""Files in, records out: a module per format."""
