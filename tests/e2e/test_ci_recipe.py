"""The manual's workflow for pull requests, run as it is written in a clone such as GitHub Actions makes."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from markdown_it import MarkdownIt

from tests.support.repositories import PRINTING_EXPERIMENT, Repo, printing_job

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("forking")]

EXPERIMENT = 'service = "svc"\nworkers = [1, 4]\nrepeats = 6\n[workload]\nfunction = "scaling.py:run"\n'
CODE = """import time
import dask

def seal(parts):
    time.sleep({})

def run(trial):
    return dask.delayed(seal)([dask.delayed(time.sleep)(0.1) for _ in range(8)])
"""


def run_workflow(base, change):
    """The exit status of its steps that call scalewatch, and the job's summary."""
    manual = (Path(__file__).parents[2] / "docs" / "commits.md").read_text()
    (job,) = yaml.safe_load(re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1])["jobs"].values()
    checkout = clone_of_a_pull_request(base, change, job["steps"][0]["with"]["fetch-depth"])
    steps = [step["run"] for step in job["steps"] if step.get("run", "").startswith("scalewatch")]
    assert len(steps) == 2
    summary = Path("summary.md").absolute()
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    variables = {**os.environ, "PATH": path, "GITHUB_STEP_SUMMARY": str(summary)}
    done = subprocess.run(["bash", "-ec", "\n".join(steps)], cwd=checkout.folder, env=variables)
    return done.returncode, summary.read_text()


def clone_of_a_pull_request(base, change, depth):
    """Shallow, without branches or tags, and detached at the merge of the change into a target that has moved on."""
    origin = Repo("origin")
    origin.commit(base, tag="v1")
    origin.git("switch", "--quiet", "--create", "change")
    origin.commit(change)
    origin.commit({"more": ""})
    origin.git("switch", "--quiet", "main")
    origin.commit({"other": ""})
    origin.git("switch", "--quiet", "--detach")
    origin.git("merge", "--quiet", "--no-edit", "change")
    origin.git("update-ref", "refs/pull/1/merge", "HEAD")
    checkout = Repo("checkout")
    refs = "+refs/pull/1/merge:refs/remotes/pull/1/merge"
    checkout.git("fetch", "--quiet", "--no-tags", f"--depth={depth}", f"file://{origin.folder}", refs)
    checkout.git("checkout", "--quiet", "--force", "refs/remotes/pull/1/merge")
    assert checkout.git("rev-parse", "--is-shallow-repository") == "true"
    return checkout


def test_a_pull_request_that_scales_as_before_passes(cli, monkeypatch):
    base = {"scaling.toml": PRINTING_EXPERIMENT, "job.sh": printing_job(0.05)}
    status, summary = run_workflow(base, {"job.sh": printing_job(0.05, seconds=10.1)})
    assert status == 0
    assert re.match(r"### svc: \w{10} scales as \w{10} does. The gate passes.\n", summary)
    monkeypatch.chdir("checkout")
    assert cli("compare", "--gate", "--markdown").out == summary
    assert len(cli("explain", "--version", "HEAD", "--against", "HEAD^", "--json").json) == 1


def test_a_pull_request_that_adds_a_serial_step_fails_with_a_clean_comment():
    base = {"scaling.toml": EXPERIMENT, "scaling.py": CODE.format(0)}
    status, summary = run_workflow(base, {"scaling.py": CODE.format(0.6)})
    assert status == 1
    assert "\\" not in summary
    page = MarkdownIt().render(summary)
    assert re.match(r"<h3>svc: \w{10} scales worse than \w{10}. The gate fails.</h3>", page)
    assert re.search(r"<code>seal</code> .* Its busiest line is scaling.py:5\.", page)
    assert "Next: <code>scalewatch explain svc" in page
