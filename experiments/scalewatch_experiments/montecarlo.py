"""Prices an Asian call option by simulating daily share prices."""

from typing import Any

import dask.array as da

PRICE, STRIKE, YEARLY_VOLATILITY = 100.0, 105.0, 0.2


def run(trial: Any) -> Any:
    days = trial.params["days"]
    daily = YEARLY_VOLATILITY / days**0.5
    chunks = (trial.params["paths_per_task"], days)
    moves = da.random.default_rng(0).normal(-(daily**2) / 2, daily, (int(trial.size), days), chunks=chunks)
    prices = PRICE * da.exp(moves.cumsum(axis=1))
    return da.maximum(prices.mean(axis=1) - STRIKE, 0).mean()
