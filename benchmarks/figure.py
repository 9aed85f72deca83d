"""One row of the benchmark table."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """`met` is None for a figure that is reported without a target."""

    what: str
    measured: str
    baseline: str = ""
    target: str = ""
    met: bool | None = None

    def __str__(self) -> str:
        verdict = "" if self.met is None else "met" if self.met else "**missed**"
        return f"| {self.what} | {self.measured} | {self.baseline} | {self.target} | {verdict} |"
