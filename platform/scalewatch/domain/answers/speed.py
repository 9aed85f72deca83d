"""Whether a version is as fast as another."""

from scalewatch.domain.text_enum import TextEnum


class SpeedVerdict(TextEnum):
    """How fast the new version is at one count, against the old one."""

    SLOWER = "slower"
    FASTER = "faster"
    SAME = "same"
    UNKNOWN = "unknown"
