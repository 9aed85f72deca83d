"""GPU experiments on real workers with a simulated CuPy, and the CPU's roofs."""

import importlib.util
import itertools
import json
import tomllib
from pathlib import Path

import pytest

from scalewatch.runner.runner import Runner
from tests.support.clusters import running_cluster
from tests.support.commands import experiment, sql

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("forking")]

SIMULATED = {"PYTHONPATH": str(Path(__file__).parents[1] / "support" / "simulated_gpu"), "CUDA_VISIBLE_DEVICES": "4,7"}
GPU = '[cluster]\ndevice = "gpu"\n'
SEEN = """
def seen(_, xp):
    getattr(xp, "kernel", time.sleep)(0.05)
    return os.environ.get("CUDA_VISIBLE_DEVICES")
def run(trial):
    assert dask.config.get("array.backend") == trial.xp.__name__
    devices = trial.client.gather(trial.client.map(seen, range(12), xp=trial.xp))
    print(trial.workers, *sorted(set(devices)), file=open("seen", "a"), flush=True)
"""
# On the GPU: 20 ms of copying, 100 ms of set-up in the driver, and a tenth of the CPU's time.
OFFLOADED = """
import numpy as np
def solve(size, xp):
    data = xp.asarray(np.ones(1000))
    xp.kernel(size / 10_000) if xp.__name__ == "cupy" else time.sleep(size / 1000)
    return data.sum() + (size == 13 and xp.__name__ == "cupy")
def run(trial):
    time.sleep(0.1 * (trial.device == "gpu"))
    return trial.client.submit(solve, trial.size, trial.xp)
"""


@pytest.fixture
def simulated(monkeypatch):
    for name, value in SIMULATED.items():
        monkeypatch.setenv(name, value)


def test_workers_share_gpus_in_order_and_a_task_includes_its_kernel(simulated, cli, tmp_path):
    (fit,) = cli(
        "run", experiment(tmp_path, SEEN, "workers = [2, 3]\nrepeats = 1", GPU + "workers_per_gpu = 2"), "--json"
    ).json
    assert set(Path("seen").read_text().splitlines()) == {"2 4", "3 4 7"}
    assert fit["series"]["environment"].endswith("local, Simulated GPU, 2 workers per GPU")
    assert sql("scalewatch.db", "SELECT min(compute_seconds) FROM tasks")[0][0] >= 0.05
    hardware = json.loads(sql("scalewatch.db", "SELECT hardware FROM trials")[0][0])
    assert (hardware["gpu_driver"].endswith("CUDA 12.8"), hardware["gpu_memory_bytes"]) == (True, 2**20)


def test_on_a_mixed_cluster_each_device_gets_its_own_workers(simulated, cli, tmp_path):
    with running_cluster(0) as cluster:
        cluster.add_worker(CUDA_VISIBLE_DEVICES="cpu")
        cluster.add_worker("--resources", "GPU=1", CUDA_VISIBLE_DEVICES="7")
        for device in ("gpu", "cpu"):
            settings = f'[cluster]\ndevice = "{device}"\naddress = "{cluster.address}"'
            cli("run", experiment(tmp_path, SEEN, "workers = [1]\nrepeats = 1", settings))
    assert Path("seen").read_text().splitlines() == ["1 7", "1 7", "1 cpu", "1 cpu"]


@pytest.mark.parametrize(
    ("variables", "message"),
    [({}, "needs CuPy"), ({**SIMULATED, "CUDA_VISIBLE_DEVICES": ""}, "no usable GPU"), (SIMULATED, "3 workers need 3")],
    ids=["no-cupy", "no-driver", "too-few"],
)
def test_a_missing_gpu_exits_with_2_and_stores_nothing(cli, tmp_path, monkeypatch, variables, message):
    if not variables and importlib.util.find_spec("cupy"):
        pytest.skip("CuPy is installed")
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert message in cli("run", experiment(tmp_path, SEEN, "workers = [3]", GPU), status=2).err
    assert not Path("scalewatch.db").exists()


@pytest.mark.parametrize(
    ("fault", "advice"),
    [
        ("no-driver", "There is no NVIDIA driver"),
        ("old-driver", "the driver has CUDA 11.4"),
        ("no-nvrtc", "Install cupy-cuda12x[ctk]"),
        ("no-memory", "See with nvidia-smi what else holds it"),
    ],
)
def test_each_usual_fault_of_a_gpu_has_its_remedy(simulated, cli, tmp_path, monkeypatch, fault, advice):
    monkeypatch.setenv("SIMULATED_FAULT", fault)
    said = " ".join(cli("run", experiment(tmp_path, SEEN, "workers = [1]", GPU), status=2).err.split())
    assert advice in said
    assert "Traceback" not in said
    assert not Path("scalewatch.db").exists()


@pytest.mark.parametrize(("fault", "advice"), [("no-driver", "no NVIDIA driver"), ("no-nvrtc", "NVRTC is missing")])
def test_a_faulty_gpu_leaves_the_cpus_roofs_and_says_why(simulated, cli, monkeypatch, fault, advice):
    monkeypatch.setenv("SIMULATED_FAULT", fault)
    done = cli("roofline")
    said = " ".join((done.out + done.err).split())
    assert "No GPU was measured" in said
    assert advice in said


def test_the_extras_need_only_a_driver():
    extras = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    cupys = [name for extra in extras["optional-dependencies"].values() for name in extra if "cupy" in name]
    assert ["[ctk]" in name for name in cupys] == [True, True]


def test_running_out_of_gpu_memory_is_the_cause(simulated, cli, tmp_path):
    code = "def run(trial): raise MemoryError('Out of memory allocating 8,000 bytes')"
    cli("run", experiment(tmp_path, code, "workers = [1]", GPU), status=3)
    assert sql("scalewatch.db", "SELECT error FROM trials")[0][0].startswith("The GPU ran out of memory")


def test_offload_separates_transfer_and_set_up_and_withholds_a_verdict_on_a_wrong_result(simulated, cli, tmp_path):
    path = experiment(tmp_path, OFFLOADED, "workers = [1]\nrepeats = 2\nproduction.cost_per_gpu_worker_hour = 3600")
    offload = cli("offload", path, "--size", 30, "--size", 800, "--plot", "offload.png", "--json").json
    small, large = offload["sizes"]
    assert (small["verdict"], large["agree"], 30 < offload["break_even_size"]["value"] < 800) == (
        "not worthwhile",
        True,
        True,
    )
    assert [
        large[part]["value"] >= least for part, least in (("compute", 0.08), ("transfer", 0.02), ("setup", 0.1))
    ] == [True] * 3
    assert large["gpu_cost"] == pytest.approx(large["gpu_seconds"])
    assert large["groups"][0]["group"] == "solve"
    assert "no verdict" in cli("offload", path, "--size", 13, "--repeats", 1).out


def test_the_roofs_place_a_reduction_as_memory_bound_and_size_warns(cli):
    cli("init", "sum", "--example", "reduction")
    path = Path("sum.toml")
    path.write_text(path.read_text().replace("16_000_000", "100_000").replace("* 8 * size", "* 8e3 * size"))
    (roofline,) = cli("roofline", path, "--repeats", 2, "--plot", "roofs.png", "--json").json
    assert [roof["unit"] for roof in roofline["roofs"]] == ["core", "host"]
    assert (roofline["workloads"][0]["bound"], roofline["warnings"][0]["code"]) == ("memory-bound", "above-roof")
    cli("run", path, "--repeats", 1)
    for command in ("size", "explain"):
        assert cli(command, "--json").json[0]["warnings"][0]["code"] == "memory-bandwidth"


def test_this_machines_roofs_include_each_gpu(simulated, cli, monkeypatch):
    measure, rates = Runner.roofs, itertools.count(10**9, 10**8)

    def with_scripted_cpu(runner, *, cpu):
        """Measuring the CPU is slow, and the test above does it. Like real samples, these never repeat."""
        samples = measure(runner, cpu=False)
        for unit in ("core", "host") if cpu else ():
            samples[unit] = {key: list(itertools.islice(rates, 9)) for key in ("float64", "float32", "bandwidth")}
        return samples

    monkeypatch.setattr(Runner, "roofs", with_scripted_cpu)
    cpu, gpu = cli("roofline", "--json").json
    assert (cpu["workloads"], [roof["name"] for roof in gpu["roofs"][2:]]) == (
        [],
        [f"GPU {n}: Simulated GPU" for n in (0, 1)],
    )
    assert gpu["roofs"][:2] == cpu["roofs"]
    assert gpu["roofs"][2]["host_to_device"]["value"] > 0
