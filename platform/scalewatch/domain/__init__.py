"""Frozen records and errors. No I/O."""
