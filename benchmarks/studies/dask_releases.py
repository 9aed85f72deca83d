"""How Dask's scheduler time per task and its fitted parameters moved over four releases."""

import subprocess
import tempfile

from benchmarks.studies import HERE, PLOTS
from tests.support.commands import COMMAND

RELEASES = ("2025.1.0", "2025.9.1", "2026.3.0", "2026.11.0")

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for arguments in (
            ["run", HERE / "dask_releases.toml", *(f"--version={release}" for release in RELEASES)],
            ["drift", "--markdown", "--plot", PLOTS / "dask.png"],
            ["compare", "--markdown", "--old", RELEASES[0]],
        ):
            subprocess.run([*COMMAND, *arguments, "--db", f"{folder}/study.db"], check=True)
