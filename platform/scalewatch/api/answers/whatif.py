"""The public calculators. They need no database."""

from scalewatch.analysis.planning.whatif import mix, offload, profile, stage

__all__ = ["mix", "offload", "profile", "stage"]
