"""A list of results that converts to JSON and to a pandas frame."""

import json
from typing import TYPE_CHECKING, TypeVar

from scalewatch.domain.json_values import json_value
from scalewatch.domain.viewable import WithTrials

if TYPE_CHECKING:
    import pandas as pd

Record = TypeVar("Record")


def to_json(value: object) -> str:
    """Any record, or list of records, as strict JSON."""
    return json.dumps(json_value(value), indent=2, allow_nan=False)


class Results(WithTrials, list[Record]):
    """An ordinary list of records."""

    def to_json(self) -> str:
        """Return the records as JSON text, as the command prints them with --json."""
        return to_json(self)

    def to_frame(self) -> "pd.DataFrame":
        """Return a pandas frame with a row per record, and with nested names joined by dots, as in `usl.alpha.low`."""
        import pandas as pd

        frame = pd.json_normalize(json_value(self))
        # What is None in one record and nested in another would leave an empty column of its own.
        stems = [name for name in frame if any(str(other).startswith(f"{name}.") for other in frame)]
        return frame.drop(columns=stems)
