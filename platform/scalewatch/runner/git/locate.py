"""Run as a script by the service's interpreter: says where it would import modules from, and imports none.

Its argument is a file with the modules' names, which it replaces with the answer.
"""

import importlib.util
import json
import sys
from contextlib import suppress
from pathlib import Path


def places_of(name: str) -> list[str]:
    """A package's folders, or a module's file."""
    with suppress(ImportError, ValueError):
        if spec := importlib.util.find_spec(name):
            if spec.has_location and spec.origin:
                origin = Path(spec.origin).resolve()
                return [str(origin.parent if spec.submodule_search_locations else origin)]
            return list(spec.submodule_search_locations or ())
    return []


if __name__ == "__main__":
    # The first entry is this script's own folder.
    sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() != Path(__file__).resolve().parent]
    exchange = Path(sys.argv[1])
    places = {name: places_of(name) for name in json.loads(exchange.read_bytes())}
    exchange.write_text(json.dumps({"search_path": sys.path, "places": places}))
