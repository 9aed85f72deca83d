"""Runs that happened outside a sweep: recording, explaining and storing them."""
