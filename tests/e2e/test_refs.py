"""`run --ref` on real clusters. Each workload notes which code ran, so no test rests on a time."""

import os
import re
import signal
import subprocess
import sys
import sysconfig
from itertools import groupby
from pathlib import Path

import pytest

from tests.support.clusters import running_cluster
from tests.support.commands import COMMAND, eventually, processes_in, sql
from tests.support.repositories import PRINTING_EXPERIMENT, Repo, printing_job

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("forking")]

EXPERIMENT = 'service = "svc"\nworkers = [1, 2]\nrepeats = 2\nwarmup = 0\n[workload]\nfunction = "job.py:run"\n'
JOB = """
import os

def in_task():
    import service
    return service.CODE

def run(trial):
    code = trial.client.submit(in_task, pure=False).result()
    with open(os.environ["NOTES"], "a") as notes:
        print(code, file=notes)
"""


@pytest.fixture
def notes(tmp_path, monkeypatch):
    """Gives the code that each trial ran."""
    monkeypatch.setenv("NOTES", str(tmp_path / "notes"))
    return lambda: (tmp_path / "notes").read_text().split()


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    """The temporary folder of commands that have a process of their own."""
    (tmp_path / "scratch").mkdir()
    monkeypatch.setenv("TMPDIR", str(tmp_path / "scratch"))
    return tmp_path / "scratch"


def two_releases(service="service.py", bench="", experiment=EXPERIMENT):
    """And a third state in the working tree."""
    repo = Repo("repo")
    files = {f"{bench}job.toml": "outdated", f"{bench}job.py": JOB, "pyproject.toml": ""}
    repo.commit({**files, service: "CODE = 'one'"}, tag="v1")
    repo.commit({service: "CODE = 'two'"}, tag="v2", date="2026-02-01T00:00:00Z")
    repo.write({service: "CODE = 'today'", f"{bench}job.toml": experiment})
    return repo


def interpreter(folder, **installed):
    """A new environment that sees this one's packages. Each keyword is a file to put among its own."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    (packages,) = Path(folder).glob("lib/*/site-packages")
    (packages / "z.pth").write_text(sysconfig.get_path("purelib"))
    for name, text in installed.items():
        (packages / name.replace("_", ".")).write_text(text)
    return Path(folder, "bin/python").absolute()


def test_each_ref_runs_its_own_code_in_turns_and_the_repository_stays_as_it_was(cli, notes, url):
    repo = two_releases()
    repo.git("switch", "--quiet", "--create", "topic")
    repo.git("add", "service.py")
    repo.git("commit", "--quiet", "--message=Topic")
    repo.write({"service.py": "CODE = 'staged'"})
    repo.git("add", "service.py")
    hashes = [repo.git("rev-parse", f"{ref}^{{commit}}") for ref in ("v1", "v2", "topic")]
    before = repo.fingerprint()

    fits = cli("run", "repo/job.toml", "--ref", "topic", "--ref", "v2", "--ref", "v1", "--db", url, "--json").json
    assert [(fit["version"], fit["candidate"]) for fit in fits] == [
        ("v1", False),
        ("v2", False),
        (hashes[2][:10], True),
    ]
    assert not any(warning["code"] == "same-code" for fit in fits for warning in fit["warnings"])
    assert [set(notes()[first : first + 3]) for first in range(0, 12, 3)] == [{"one", "two", "today"}] * 4
    assert repo.fingerprint() == before
    stored = sql(url, "SELECT DISTINCT version, commit_hash, dirty, committed_at FROM trials")
    assert {(version, commit, bool(dirty)) for version, commit, dirty, _ in stored} == {
        (fit["version"], commit, False) for fit, commit in zip(fits, hashes, strict=True)
    }
    assert next(str(row.committed_at) for row in stored if row.version == "v2").startswith("2026-02-01")
    (drift,) = cli("drift", "--db", url, "--json").json
    assert [(each["commit"], each["predecessor"], each["released_at"][:7]) for each in drift["versions"]] == [
        (hashes[0], None, "2026-01"),
        (hashes[1], "v1", "2026-02"),
    ]
    assert cli("compare", "--new", hashes[2], "--db", url, "--json").json[0]["old"] == "v2"


FINDER = """
import importlib.util, sys
class Finder:
    def find_spec(name, *_):
        return importlib.util.spec_from_file_location(name, {!r}) if name == "service" else None
sys.meta_path.{}Finder)
"""


@pytest.mark.parametrize("how", ["path", "finder", "installed"])
def test_the_code_is_the_refs_however_the_service_is_installed(cli, notes, tmp_path, how):
    package = tmp_path / "repo/src/service"
    installs = {
        "path": {"service_pth": str(package.parent)},
        "finder": {"finder_py": FINDER.format(str(package / "__init__.py"), "append("), "finder_pth": "import finder"},
        "installed": {"service_py": "CODE = 'installed'"},
    }
    python = interpreter("env", **installs[how])
    two_releases("src/service/__init__.py", "bench/", f'{EXPERIMENT}[cluster]\npython = "{python}"')
    cli("run", "repo/bench/job.toml", "--ref", "v1", "--workers", 1, "--repeats", 1)
    assert notes() == ["one"]


def test_a_module_that_still_comes_from_todays_tree_is_refused(cli, tmp_path):
    finder = FINDER.format(str(tmp_path / "repo/service.py"), "insert(0, ")
    python = interpreter("env", finder_py=finder, finder_pth="import finder")
    repo = two_releases(experiment=f'{EXPERIMENT}[cluster]\npython = "{python}"')
    repo.commit({"job.py": f"import service\n{JOB}"})
    assert "service comes from today's" in cli("run", "repo/job.toml", "--ref", "HEAD", status=2).err


def test_prepare_and_python_build_an_environment_per_commit(cli, notes):
    build = f"""
        python -m venv --without-pip env
        cd env/lib/*/site-packages
        echo {sysconfig.get_path("purelib")} > outer.pth
        echo "CODE = 'built-$(git describe)'" > service.py
    """
    experiment = f'{EXPERIMENT}[cluster]\nprepare = "sh build.sh"\npython = "env/bin/python"'
    repo = two_releases("src/service/__init__.py", experiment=experiment)
    repo.write({"build.sh": build})
    done = cli("run", "repo/job.toml", "--ref", "v1", "--ref", "v2", "--workers", 1, "--repeats", 1)
    assert sorted(notes()) == ["built-v1", "built-v2"]
    assert "v1 runs with today's build.sh" in done.err
    assert not (repo.folder / "env").exists()


def test_on_a_running_cluster_each_refs_code_is_shipped_round_by_round(cli, notes):
    with running_cluster(2) as cluster:
        two_releases(experiment=f'{EXPERIMENT}[cluster]\naddress = "{cluster.address}"')
        cli("run", "repo/job.toml", "--ref", "v1", "--ref", "v2")
        assert not any(cluster.client.run(lambda: "service" in sys.modules).values())
    assert [len(list(turn)) for _, turn in groupby(notes())] == [2, 4, 2]
    labels = [label for (label,) in sql("scalewatch.db", "SELECT version FROM trials ORDER BY trial")]
    assert notes() == [{"v1": "one", "v2": "two"}[label] for label in labels]
    sources = sql("scalewatch.db", "SELECT DISTINCT source_file FROM task_groups")
    assert sources == [("job.py",)]


def test_on_a_managed_cluster_too(cli, notes):
    options = '{ n_workers = 1, threads_per_worker = 1, dashboard_address = "127.0.0.1:0" }'
    two_releases(experiment=f'{EXPERIMENT}[cluster]\nclass = "distributed.LocalCluster"\noptions = {options}')
    cli("run", "repo/job.toml", "--ref", "v1", "--ref", "v2", "--workers", 1, "--repeats", 1)
    assert sorted(notes()) == ["one", "two"]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL], ids=lambda stop: stop.name)
def test_nothing_is_left_after_a_stop(stop, scratch, tmp_path):
    repo = Repo("repo")
    repo.commit({"job.toml": PRINTING_EXPERIMENT, "job.sh": f"touch {tmp_path}/began; sleep 60"})
    before = repo.fingerprint()
    with subprocess.Popen([*COMMAND, "run", "repo/job.toml", "--ref", "HEAD"], env=os.environ) as runner:
        eventually((tmp_path / "began").exists)
        assert list(scratch.glob("*/repo/job.sh"))
        runner.send_signal(stop)
    # All runs of a host share this empty folder, to see each other by its lock.
    shared = {scratch / "scalewatch-measuring"}
    eventually(lambda: set(scratch.rglob("*")) <= shared and not processes_in(scratch))
    assert repo.fingerprint() == before


def printing_repo():
    repo = Repo("repo")
    repo.commit({"job.toml": PRINTING_EXPERIMENT, "job.sh": printing_job(0.05)}, tag="v1")
    repo.commit({"job.sh": printing_job(0.2)}, tag="v2")
    return repo


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ("run repo/job.toml --ref v1 --ref v22", "'v22' is no commit of the repository .* Did you mean 'v2'"),
        ("run repo/job.toml --ref v1 --version 1", "--ref or --version, not both"),
        ("run repo/job.toml --ref v1 --ref v2 --released 2026-01-01", "the date of one version"),
        ("run repo/job.toml --ref v3 --dry-run", "'v3' is no commit"),
        ("run job.toml --ref v1", "is not in a git repository"),
        ("run shallow/job.toml --ref HEAD^", "This clone is shallow"),
        ("run shallow/job.toml --ref main", "Did you mean 'origin/main'"),
        ("bisect job.toml --good v1 --bad v2", "is not in a git repository"),
        ("bisect repo/job.toml --good v2 --bad v1", "no ancestor of 'v1'. .* swap"),
        ("bisect repo/job.toml --good side --bad v2", "no ancestor of 'v2'. .*merge-base"),
        ("bisect repo/job.toml --good v2 --bad main", "are the same commit"),
        ("bisect repo/job.toml --good v1 --bad v2 --budget 0s", "--budget"),
        ("bisect repo/single.toml --good v1 --bad v2", "a single worker count"),
    ],
)
def test_a_mistake_is_named_before_anything_starts(cli, arguments, error):
    repo = printing_repo()
    repo.git("branch", "side", repo.git("commit-tree", "-p", "v1^{commit}", "-m", "Aside", "v1^{tree}"))
    repo.git("clone", "--quiet", "--depth=1", f"file://{repo.folder}", "../shallow")
    shallow = Repo("shallow", create=False)
    shallow.git("switch", "--quiet", "--detach")
    shallow.git("branch", "--quiet", "--delete", "--force", "main")
    repo.write({"../job.toml": PRINTING_EXPERIMENT, "single.toml": PRINTING_EXPERIMENT.replace("1, 2, 8", "2")})
    done = cli(*arguments.split(), status=2)
    assert re.search(error, done.err), done.err
    assert "Starting" not in done.err
    assert not Path("scalewatch.db").exists()


def test_a_moved_tag_is_refused_until_its_sweeps_are_excluded(cli):
    repo = printing_repo()
    run = ("run", "repo/job.toml", "--ref", "v1", "--repeats", 1)
    cli(*run, "--released", "2020-05-05")
    repo.git("tag", "--force", "v1", "main")
    assert "has moved since" in cli(*run, status=2).err
    cli("exclude", "svc", "--version", "v1", "--reason", "moved")
    assert cli(*run, "--json").json[0]["amdahl"]["alpha"]["value"] == pytest.approx(0.2, abs=1e-3)
    assert str(sql("scalewatch.db", "SELECT released_at FROM fits")[0][0]).startswith("2020-05-05")


def test_drift_and_compare_lead_on_to_bisect(cli):
    repo = printing_repo()
    repo.write({"bench/other.toml": PRINTING_EXPERIMENT.replace("job.sh", "../job.sh")})
    assert "Nothing was run" in cli("run", "repo/bench/other.toml", "--ref", "v1", "--dry-run").out
    cli("run", "repo/bench/other.toml", "--ref", "v1", "--ref", "v2")
    good, bad = (repo.git("rev-parse", f"{tag}^{{commit}}")[:10] for tag in ("v1", "v2"))
    for command in ("drift", "compare"):
        assert f"scalewatch bisect bench/other.toml --good {good} --bad {bad}" in cli(command).out


def same_code(fits):
    return [fit["version"] for fit in fits if any(warning["code"] == "same-code" for warning in fit["warnings"])]


def test_versions_that_nothing_tells_apart_are_warned_of_at_once_and_for_good(cli):
    repo = printing_repo()
    done = cli("run", "repo/job.toml", "--version", "1", "--version", "2", "--json")
    assert same_code(done.json) == ["2"]
    assert done.err.index("same-code (2): It runs the same code as 1") < done.err.index("Starting")
    assert "same-code" in cli("compare").out
    repo.commit({"README.md": "Words"}, tag="v2.1")
    assert same_code(cli("run", "repo/job.toml", "--ref", "v1", "--ref", "v2", "--ref", "v2.1", "--json").json) == [
        "v2.1"
    ]
    repo.write({"job.toml": PRINTING_EXPERIMENT.replace("{workers}", "{workers} {version}")})
    assert same_code(cli("run", "repo/job.toml", "--version", "3", "--version", "4", "--json").json) == []


def test_every_sweep_in_a_repository_records_its_commit_and_a_second_label_for_it_is_warned_of(cli, notes):
    repo = two_releases()
    commit = repo.commit({".gitignore": "__pycache__"})

    def run(*labels):
        options = (f"--version={label}" for label in labels)
        return same_code(cli("run", "repo/job.toml", *options, "--workers", 1, "--repeats", 1, "--json").json)

    assert [run("a"), run("b")] == [[], ["b"]]
    repo.write({"job.py": f"{JOB}    return trial.version"})
    assert run("c", "d") == []
    stored = sql("scalewatch.db", "SELECT version, commit_hash, dirty FROM trials ORDER BY version")
    assert stored == [("a", commit, False), ("b", commit, False), ("c", commit, True), ("d", commit, True)]
