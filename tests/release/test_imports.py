import subprocess
import sys

import pytest

from tests.support import records

LOADED = """
import atexit, sys
from scalewatch.cli.main import main
atexit.register(lambda: print(sorted({"dask", "distributed", "streamlit"} & sys.modules.keys())))
main()
"""


@pytest.mark.parametrize("command", ["fits", "size", "drift", "compare", "explain", "export", "status", "--help"])
def test_a_read_command_imports_neither_dask_nor_streamlit(cli, command):
    cli("import", records.table(records.rows({"version": "1"}) + records.rows({"version": "2"}, seed=1)))
    assert subprocess.check_output([sys.executable, "-c", LOADED, command], text=True).endswith("\n[]\n")
