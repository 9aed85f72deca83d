"""Each customer's median order: a shuffle between all workers, then a group-by."""

from typing import Any

import dask.dataframe as dd
import numpy as np
import pandas as pd


def orders(partition: int, rows: int, customers: int) -> pd.DataFrame:
    rng = np.random.default_rng(partition)
    return pd.DataFrame({"customer": rng.integers(customers, size=rows), "amount": rng.lognormal(3, 1, rows)})


def medians(part: pd.DataFrame) -> pd.DataFrame:
    return part.groupby("customer")[["amount"]].median()


def run(trial: Any) -> Any:
    partitions, customers = trial.params["partitions"], trial.params["customers"]
    empty = orders(0, 0, customers)
    table = dd.from_map(orders, range(partitions), args=[int(trial.size) // partitions, customers], meta=empty)
    return table.shuffle("customer").map_partitions(medians, meta=medians(empty))
