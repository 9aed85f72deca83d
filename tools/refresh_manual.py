"""Runs the manual's guides, and writes what they print into their pages. Run it on a quiet machine:

python -m tools.refresh_manual
"""

import tempfile
from pathlib import Path

from tests.support.manual import run_guides

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        outputs = list(run_guides(Path(folder)))
    # From the last to the first, so that the earlier ones stay where they are.
    for block, printed in reversed(outputs):
        lines = block.page.read_text().splitlines()
        start, end = block.lines
        lines[start + 1 : end - 1] = printed.splitlines()
        block.page.write_text("\n".join(lines) + "\n")
