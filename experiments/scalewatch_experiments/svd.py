"""The singular values of a tall random matrix: a QR factorisation per chunk, then one of all their factors."""

from typing import Any

import dask.array as da


def run(trial: Any) -> Any:
    rows, columns = int(trial.size), trial.params["columns"]
    chunks = (max(rows // trial.params["chunks"], columns), columns)
    matrix = da.random.default_rng(0).standard_normal((rows, columns), chunks=chunks)
    return da.linalg.svd(matrix - matrix.mean(axis=0))[1]
