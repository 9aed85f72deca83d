"""Keeps a small database of today's format on both back ends, with what today's commands say of it.

Run it once a new format is final: python -m tools.keep_database
"""

import json
import socket
import sqlite3
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support import records
from tests.support.commands import scalewatch, sql
from tests.support.postgres import Postgres

KEPT = Path(__file__).parents[1] / "tests" / "release" / "kept"
READS = (["fits"], ["drift"], ["compare"], ["size", "--at", "16"], ["explain"], ["export"])
EXPERIMENT = """service = "traced"
version = "1.0"
size = 4
workers = [1, 2]
repeats = 2
[workload]
function = "scalewatch_experiments.starter:run"
params = { seconds_per_item = 0.02 }
[production]
cost_per_worker_hour = 0.2
[schedule]
cron = "0 2 * * *"
"""


def fill(folder: Path, url: str, scheduled: bool) -> dict[str, object]:
    rows = []
    for number, alpha in enumerate((0.05, 0.05, 0.15)):
        rows += records.rows({"service": "simulated é", "version": f"1.{number}"}, alpha=alpha, seed=number)
    (folder / "job.toml").write_text(EXPERIMENT)
    for arguments in (
        ["import", records.table(rows, folder / "rows.csv")],
        ["exclude", "simulated é", "--version", "1.0", "--reason", "a noisy host"],
        ["accept", "simulated é", "--version", "1.2", "--reason", "planned"],
        *([["schedule", folder, "--once"], ["roofline"]] if scheduled else [["run", folder / "job.toml"]]),
    ):
        scalewatch(*arguments, "--db", url)
    return {" ".join(read): scalewatch(*read, "--db", url, "--json").json for read in READS}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name, Postgres() as server:
        for kind, url in (("sqlite", f"{name}/kept.db"), ("postgresql", server.new_database())):
            said = fill(Path(name), url, scheduled="--unscheduled" not in sys.argv)
            if kind == "sqlite":
                dump = "\n".join(sqlite3.connect(url).iterdump())
            else:
                lines = subprocess.check_output(
                    [server.programs / "pg_dump", "--no-owner", url], text=True
                ).splitlines()
                dump = "\n".join(
                    line for line in lines if line and not line.startswith(("--", "\\restrict", "\\unrestrict"))
                )
            target = KEPT / f"{sql(url, 'SELECT version_num FROM alembic_version')[0][0]}.{kind}"
            for suffix, text in (("sql", dump), ("json", json.dumps(said))):
                # A kept database is never made again.
                with Path(f"{target}.{suffix}").open("x", encoding="utf-8") as file:
                    file.write(text.replace(name, "folder").replace(f'"{socket.gethostname()}', '"host') + "\n")
