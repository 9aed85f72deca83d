"""Tasks that need a model on their worker. `after` keeps it there between runs."""

import time
from typing import Any

_MODELS: dict[str, list[int]] = {}


def score(item: int, model_key: str) -> int:
    if model_key not in _MODELS:
        time.sleep(0.4)  # Fetching it from a model store.
        _MODELS[model_key] = list(range(100))
    time.sleep(0.04)
    return _MODELS[model_key][item % 100]


def run(trial: Any) -> Any:
    return trial.client.map(score, range(int(trial.size)), model_key="kept" if trial.version == "after" else trial.id)
