"""One row of the benchmark table."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    what: str
    measured: str
    baseline: str = ""
    """What it is compared with, measured in the same run."""
    target: str = ""
    met: bool | None = None
    """None for a figure that is reported without a target."""

    def __str__(self) -> str:
        return f"| {self.what} | {self.measured} | {self.baseline} | {self.target} | {self.verdict} |"

    @property
    def verdict(self) -> str:
        if self.met is None:
            return ""
        return "met" if self.met else "**missed**"
