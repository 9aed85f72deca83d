"""A JSON list that is written item by item, so that it is never held in memory."""

import json
from collections.abc import Iterable, Iterator


def json_list_pieces(items: Iterable[object]) -> Iterator[str]:
    """The list's text, in which each item has a line of its own."""
    yield "["
    separator = "\n"
    for item in items:
        yield separator + json.dumps(item)
        separator = ",\n"
    yield "\n]"
