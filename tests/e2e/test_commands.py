"""Commands as workloads, and versions in environments of their own."""

import json
import sys
from pathlib import Path
from urllib.parse import urlsplit

import dask
import pytest

from tests.support.commands import experiment, processes_in, sql
from tests.support.postgres import PASSWORD
from tests.support.programs import needed

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("forking")]

ONCE = "workers = [1]\nrepeats = 1\nwarmup = 0"


def command(line, workload="", top=ONCE):
    Path("job.toml").write_text(f'service = "svc"\n{top}\n[workload]\ncommand = {json.dumps(line)}\n{workload}')
    return "job.toml"


def test_a_label_stays_one_argument_and_a_secret_stays_hidden(cli, monkeypatch):
    monkeypatch.setenv("KEY", "hunter22")
    Path("echo.py").write_text(
        "import sys\nprint(sys.argv[1:], file=open('seen', 'a'))\nprint('took 5 ms, took 250 ms')"
    )
    metric = "metric = { kind = 'time', unit = 'ms', pattern = 'took (\\d+)' }"
    path = command("python echo.py {version} ${KEY} {workers}", metric, "workers = [64]\nrepeats = 1\nwarmup = 0")
    (fit,) = cli("run", path, "--version", "a b; rm x ${KEY}", "--json").json
    assert Path("seen").read_text().strip() == "['a b; rm x ${KEY}', 'hunter22', '64']"
    assert fit["points"][0]["values"] == [0.25]
    assert b"hunter22" not in Path("scalewatch.db").read_bytes()
    for label in ("../up", "/etc", "--force"):
        assert "out of its folder" in cli("run", path, "--version", label, status=2).err


def test_a_timeout_ends_the_whole_tree_and_the_teardown_follows(cli, tmp_path):
    teardown = """teardown = "sh -c 'ps -eo args > after'"\nsetup = "sh -c 'sleep 987 &'" """
    path = command("sh -c 'setsid sleep 654 & env -i sleep 321 & echo begun; wait'", teardown, ONCE + "\ntimeout = 1")
    assert "timeout of 1 s.\nIts last output was:\nbegun" in cli("run", path, status=3).err
    assert [f"\nsleep {seconds}" in Path("after").read_text() for seconds in (654, 321, 987)] == [False, False, True]
    assert processes_in(tmp_path) == []


@pytest.mark.parametrize(
    ("line", "workload", "message"),
    [
        ("echo fine", "metric = { kind = 'throughput', pattern = 'tps (.*)' }", "lacks the metric"),
        ("no-such-program", "", "cannot be started: no-such-program"),
        ("true", "dask = true", "ran no task on the cluster"),
        (
            "true",
            "[cluster]\nprepare = \"sh -c 'echo no disk; exit 4'\"",
            "exited with 4.\nIts last output was:\nno disk",
        ),
    ],
    ids=range(4),
)
def test_a_failure_names_its_cause(cli, line, workload, message):
    assert message in cli("run", command(line, workload), status=3).err


def test_each_version_runs_in_its_own_interpreter_and_they_are_interleaved(cli, tmp_path):
    Path("build.py").write_text(f"""
import pathlib, sys, venv
folder = pathlib.Path("envs", sys.argv[1])
venv.create(folder, symlinks=True)
(site,) = folder.glob("lib/*/site-packages")
(site / "dask.pth").write_text({str(Path(dask.__file__).parents[1])!r})
(site / "etl-0.dist-info").mkdir(exist_ok=True)
(site / "etl-0.dist-info" / "METADATA").write_text("Name: etl\\nVersion: " + sys.argv[1][:3])
""")
    code = """
    import importlib.util, sys
    def run(trial):
        assert importlib.util.find_spec("scalewatch") is None
        assert trial.client.submit(lambda: sys.prefix).result().endswith(trial.version)
    """
    settings = '[cluster]\npython = "envs/{version}/bin/python"\nprepare = "python build.py {version}"'
    path = experiment(tmp_path, code, 'workers = [1]\nrepeats = 2\nwarmup = 0\nversion.package = "etl"', settings)
    cli("run", path, "--version", "1.0", "--version", "2.0")
    trials = sql("scalewatch.db", "SELECT version, libraries FROM trials ORDER BY trial")
    assert {trial.version for trial in trials[:2]} == {"1.0", "2.0"}
    assert all(json.loads(trial.libraries)["etl"] == trial.version for trial in trials)
    assert "is 2.0.1, but etl 2.0 is installed" in cli("run", path, "--version", "2.0.1", status=2).err
    assert "Give --version" in cli("run", path, status=2).err


def test_versions_that_prepare_one_place_take_turns(cli):
    settings = f'[cluster]\nprepare = "ln -sf {{version}} current"\npython = "{sys.executable}"'
    metric = "metric = { kind = 'time', pattern = '(.+)' }\n"
    fits = cli("run", command("readlink current", metric + settings), "--version", "1", "--version", "2", "--json").json
    assert [fit["points"][0]["values"] for fit in fits] == [[1], [2]]


def test_a_dry_run_estimates_from_the_last_sweep(cli):
    top = "workers = [1, 2]\nrepeats = 2\nproduction.cost_per_worker_hour = 3600"
    path = command("sleep 0.{workers}", top=top)
    assert cli("run", path, "--dry-run", "--json").json[0]["seconds"] is None
    cli("run", path)
    # The warm-up counts as a timed trial at its count, since on a loaded machine it may take any time.
    usual = "SELECT avg(worker_seconds) FROM trials WHERE kind = 'timed' AND workers = stored.workers"
    ((spent,),) = sql("scalewatch.db", f"SELECT sum(({usual})) FROM trials AS stored")
    (plan,) = cli("run", path, "--dry-run", "--json").json
    assert plan["cost"]["low"] < spent < plan["cost"]["high"]
    assert "worker-hours, costing" in cli("run", path, "--dry-run").out


def test_the_bundled_commands(cli, postgres, monkeypatch):
    needed("xz")
    url = urlsplit(postgres.new_database())
    place = {
        "HOST": url.hostname,
        "PORT": url.port,
        "USER": url.username,
        "PASSWORD": PASSWORD,
        "DATABASE": url.path[1:],
    }
    for name, value in place.items():
        monkeypatch.setenv(f"PG{name}", str(value))
    for example in ("pgbench", "compress"):
        cli("init", example, "--example", example)
        path = Path(f"{example}.toml")
        path.write_text("warmup = 0\n" + path.read_text().replace("--time 5", "--transactions 50"))
        cli("run", path, "--workers", "1,2", "--repeats", 1, "--size", 1)
    assert [(fit["unit"], len(fit["points"])) for fit in cli("fits", "--json").json] == [("s", 2), ("txn/s", 2)]


def test_a_password_in_the_parameters_is_no_part_of_the_series(cli):
    done = cli("run", command("true", 'params = { dsn = "postgresql://bob:hunter22@host/x" }'), "--json")
    assert done.json[0]["series"]["params"] == {"dsn": "postgresql://bob:***@host/x"}
    assert b"hunter22" not in Path("scalewatch.db").read_bytes()


def test_a_prepare_that_changes_the_version_runs_before_it_is_read(cli):
    Path("version").write_text("old")
    top = ONCE + """\nversion.command = "cat version"\ncluster.prepare = "sh -c 'echo new > version; echo >> calls'" """
    assert (cli("run", command("true", top=top), "--json").json[0]["version"], Path("calls").read_text()) == (
        "new",
        "\n",
    )
