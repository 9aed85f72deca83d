"""Roofs, and CPU against GPU."""
