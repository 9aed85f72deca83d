"""How a result shows itself in a notebook or at Python's prompt."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pandas as pd


def _views() -> Any:
    """Charts and reports lie above the records, and are slow to import, so they are fetched only when asked for."""
    return import_module("scalewatch.notebook.views")


class Viewable:
    """A dataclass keeps this `repr` only with `repr=False`."""

    def plot(self) -> Any:
        """Return an Altair chart of the result."""
        return _views().chart_of(self)

    def __repr__(self) -> str:
        return str(_views().short_text(self))

    def _repr_html_(self) -> str:
        return str(_views().html_of(self))


class WithTrials(Viewable):
    def trials(self) -> "pd.DataFrame":
        """Return a pandas frame with a row for each successful timed trial that the result rests on."""
        frame: pd.DataFrame = _views().trials_of(self)
        return frame
