"""See cupy.py."""

from numpy import zeros as zeros_pinned

__all__ = ["zeros_pinned"]
