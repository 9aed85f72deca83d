import json
import subprocess
import sys

from tests.support import records

READING_COMMANDS = ["fits", "size", "drift", "compare", "explain", "export", "status", "list", "--help"]
# Modules stay loaded, so one process shows as much as one for each command. The first to list a module imported it.
RUN_EACH = """
import json, sys
from scalewatch.cli.main import main
outcomes = {}
for command in sys.argv[1:]:
    sys.argv = ["scalewatch", command]
    try:
        main()
    except SystemExit as ended:
        outcomes[command] = [ended.code, sorted({"dask", "distributed", "streamlit"} & sys.modules.keys())]
print(json.dumps(outcomes))
"""


def test_a_read_command_imports_neither_dask_nor_streamlit(cli):
    cli("import", records.table(records.rows({"version": "1"}) + records.rows({"version": "2"}, seed=1)))
    printed = subprocess.check_output([sys.executable, "-c", RUN_EACH, *READING_COMMANDS], text=True)
    assert json.loads(printed.splitlines()[-1]) == {command: [0, []] for command in READING_COMMANDS}


def test_the_help_needs_no_heavy_library():
    code = "import sys, scalewatch.cli.main; print(sorted({'numpy', 'pydantic', 'sqlalchemy'} & sys.modules.keys()))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"


def test_stored_fits_are_read_without_scipy(cli):
    cli("import", records.table(records.rows()))
    code = RUN_EACH.replace('"dask", "distributed", "streamlit"', '"scipy", "pandas", "alembic"')
    assert subprocess.check_output([sys.executable, "-c", code, "fits"], text=True).endswith('{"fits": [0, []]}\n')
