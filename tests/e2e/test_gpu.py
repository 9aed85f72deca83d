"""What only a real GPU can show. `tools/gpu.sh` runs these."""

import os

import pytest

from tests.support.commands import experiment, scalewatch, sql

pytestmark = pytest.mark.gpu
GPU = '[cluster]\ndevice = "gpu"'


@pytest.fixture(autouse=True)
def _a_gpu():
    try:
        __import__("cupy").cuda.runtime.getDeviceCount()
    except (ImportError, RuntimeError) as error:
        (pytest.fail if os.environ.get("NEEDS_GPU") else pytest.skip)(f"there is no GPU: {error}")


def test_dask_arrays_live_on_the_device(tmp_path):
    code = """
    import cupy, dask.array as da
    def run(trial):
        total = da.ones((512, 512), chunks=128).sum(0).compute()
        assert isinstance(total, cupy.ndarray) and trial.xp is cupy
        return total
    """
    (fit,) = scalewatch(
        "run", experiment(tmp_path, code, 'mode = "weak"\nworkers = [1]\nrepeats = 2', GPU), "--json"
    ).json
    assert "NVIDIA" in fit["series"]["environment"] or "Tesla" in fit["series"]["environment"]


def test_running_out_of_memory(tmp_path):
    code = "def run(trial): return trial.client.submit(trial.xp.empty, 2**37)"
    scalewatch("run", experiment(tmp_path, code, "workers = [1]", GPU), status=3)
    assert "ran out of memory" in sql("scalewatch.db", "SELECT error FROM trials")[0][0]


@pytest.mark.parametrize(("example", "size"), [("matmul", 512), ("stencil", 512), ("reduction", 1_000_000)])
def test_the_bundled_experiments_agree_on_both_devices(example, size):
    scalewatch("init", "copy", "--example", example)
    (at,) = scalewatch("offload", "copy.toml", "--size", size, "--repeats", 2, "--json").json["sizes"]
    assert at["agree"] is True
    assert at["transfer"]["value"] > 0
