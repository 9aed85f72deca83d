"""Run as a script: loads this folder as a package, then calls `main` of the module named."""

import faulthandler
import importlib
import importlib.util
import signal
import sys
from pathlib import Path

PACKAGE = "scalewatch_probe"

if __name__ == "__main__":
    folder = Path(__file__).resolve().parent
    # The probe's modules must not shadow the workload's.
    sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() != folder]
    spec = importlib.util.spec_from_file_location(PACKAGE, folder / "__init__.py")
    assert spec is not None
    sys.modules[PACKAGE] = importlib.util.module_from_spec(spec)
    if not importlib.util.find_spec("distributed"):
        sys.exit(f"{sys.executable} has no Dask. Install dask[distributed] for it.")
    faulthandler.enable(all_threads=False)
    faulthandler.register(signal.SIGUSR1, all_threads=False)
    importlib.import_module(f"{PACKAGE}.{sys.argv[1]}").main(*sys.argv[2:])
