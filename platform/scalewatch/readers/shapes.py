"""An experiment whose `cluster.threads` is a list stands for one experiment for each kind of worker."""

from typing import Any

from scalewatch.domain.errors import InputError

_MOST_SHAPES = 16
_PRICES = ("cost_per_worker_hour", "cost_per_gpu_worker_hour")


def table_of_each_shape(table: dict[str, Any]) -> list[dict[str, Any]]:
    """Each has one number of threads and one price. What is wrong in other ways is left for the validation."""
    cluster, production = table.get("cluster"), table.get("production")
    threads = cluster.get("threads") if isinstance(cluster, dict) else None
    prices = {key: production.get(key) for key in _PRICES} if isinstance(production, dict) else {}
    price_lists = {key: listed for key, listed in prices.items() if isinstance(listed, list)}
    for key, listed in price_lists.items():
        if not isinstance(threads, list) or len(listed) != len(threads):
            raise InputError(f"production.{key} is a list, so cluster.threads must be one of the same length.")
    if not isinstance(threads, list):
        return [table]
    if not 0 < len(threads) <= _MOST_SHAPES or len(set(map(repr, threads))) < len(threads):
        raise InputError(f"cluster.threads must list 1 to {_MOST_SHAPES} different numbers, such as [1, 2, 4].")

    def of_shape(place: int) -> dict[str, Any]:
        own = {**table, "cluster": {**table["cluster"], "threads": threads[place]}}
        if price_lists:
            own["production"] = table["production"] | {key: listed[place] for key, listed in price_lists.items()}
        # The default label has the threads already.
        if isinstance(label := table.get("environment"), str) and label.strip():
            own["environment"] = f"{label}, {threads[place]} thread{'' if threads[place] == 1 else 's'} per worker"
        return own

    return [of_shape(place) for place in range(len(threads))]
