"""Tasks that look up and store an order within one transaction. `after` gives each worker its own database."""

import os
import shutil
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import Any


def store(order: int, folder: str, partitioned: bool) -> None:
    path = Path(folder, f"{os.getpid() if partitioned else 'all'}.db")
    with closing(sqlite3.connect(path, timeout=60, isolation_level=None)) as database:
        database.execute("PRAGMA synchronous = OFF")
        database.execute("BEGIN IMMEDIATE")
        database.execute("CREATE TABLE IF NOT EXISTS orders (id INTEGER)")
        time.sleep(0.04)  # A call to a pricing service.
        database.execute("INSERT INTO orders VALUES (?)", (order,))
        database.execute("COMMIT")


def make_folder(trial: Any) -> str:
    return tempfile.mkdtemp(prefix="orders-")


def run(trial: Any) -> Any:
    return trial.client.map(store, range(int(trial.size)), folder=trial.data, partitioned=trial.version == "after")


def rows(trial: Any) -> int:
    total = 0
    for path in Path(trial.data).glob("*.db"):
        with closing(sqlite3.connect(path)) as database:
            total += database.execute("SELECT count(*) FROM orders").fetchone()[0]
    return total


def remove_folder(trial: Any) -> None:
    if trial.data:
        shutil.rmtree(trial.data)
