"""The demo: a small service's history, measured, searched for its bad commit, and sized."""

import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from scalewatch.api.bundled import bundled
from scalewatch.api.database import Database
from scalewatch.api.results import Results
from scalewatch.domain.answers.demo import Story
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.measured.sweep import Progress
from scalewatch.runner.git.command import git

DEADLINE_SECONDS = 1.0
# Each commit that the search visits starts a cluster, and so large a loss shows on a small one.
_SMALL_EXPERIMENT = """
service = "{service}"
size = 6
workers = [1, 3]
workload.function = "pipeline.py:run"
"""


class _Commit(NamedTuple):
    subject: str
    release: str | None
    edit: tuple[str, str] | None
    """The text of the workload that it replaces, and with what."""


# The bundled workload is the last of these. Those before it are made by taking the edits back.
_HISTORY = (
    _Commit("Total the orders", "1.0.0", None),
    _Commit("Make each call quicker", "1.1.0", ("CALL_SECONDS = 0.1", "CALL_SECONDS = 0.09")),
    _Commit("Say that orders come in pages", None, ("fetches orders", "fetches pages of orders")),
    _Commit("Seal the total", None, ("delayed(publish)(totals)", "delayed(seal)(delayed(publish)(totals))")),
    _Commit("Spell out a page's length", "1.2.0", ("k=10**3", "k=1000")),
)
_RELEASES = [commit.release for commit in _HISTORY if commit.release]
# With fixed names and dates, every demo has the same commits, and so adds to the same releases.
_AUTHOR = {"NAME": "scalewatch demo", "EMAIL": "demo@example.org"}


@dataclass(frozen=True)
class Demo:
    """Without git, the releases are measured one after another, and no commit is searched for."""

    database: Database
    file: Path
    has_git: bool
    progress: Callable[[Progress], None]

    def measure(self) -> Results[VersionFit]:
        if self.has_git:
            return self.database.run(self.file, ref=_RELEASES, progress=self.progress)
        fits = Results[VersionFit]()
        for commit, workload in _workloads():
            if commit.release:
                self.file.with_suffix(".py").write_text(workload, encoding="utf-8")
                fits += self.database.run(self.file, version=commit.release, progress=self.progress)
        return fits

    def story(self) -> Story:
        series = self.measure()[-1].series
        *_, good, bad = _RELEASES
        bisection = None
        if self.has_git:
            # The search stores candidates, which would only puzzle in a first look at the dashboard.
            scratch = Database(self.file.parent.with_name("search.db"))
            small = self.file.with_name("small.toml")
            small.write_text(_SMALL_EXPERIMENT.format(service=series.service), encoding="utf-8")
            bisection = scratch.bisect(small, good=good, bad=bad, progress=self.progress)
        before, after = (
            self.database.size(series.service, version=version, deadline=DEADLINE_SECONDS, series=series.id)[0]
            for version in (good, bad)
        )
        return Story(self.database.drift(series.service, series=series.id)[0], bisection, before, after)


@contextmanager
def demo_in(database: Database, progress: Callable[[Progress], None]) -> Iterator[Demo]:
    with tempfile.TemporaryDirectory(prefix="scalewatch-demo-") as name:
        folder = Path(name, "pipeline")
        folder.mkdir()
        file = Path(shutil.copy(bundled("pipeline"), folder))
        has_git = shutil.which("git") is not None
        if has_git:
            _write_history(file)
        yield Demo(database, file, has_git, progress)


def _workloads() -> list[tuple[_Commit, str]]:
    """Each commit with its code, oldest first."""
    workload = bundled("pipeline").with_suffix(".py").read_text(encoding="utf-8")
    states = []
    for commit in reversed(_HISTORY):
        states.append((commit, workload))
        if commit.edit:
            old, new = commit.edit
            workload = workload.replace(new, old)
    return states[::-1]


def _write_history(file: Path) -> None:
    # The user's own settings may sign commits, or ask for a key.
    variables = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    git(file.parent, "init", "--quiet", variables=variables)
    for day, (commit, workload) in enumerate(_workloads(), 1):
        file.with_suffix(".py").write_text(workload, encoding="utf-8")
        person = {**_AUTHOR, "DATE": f"2026-12-{day:02}T12:00:00+00:00"}
        variables |= {f"GIT_{role}_{key}": value for role in ("AUTHOR", "COMMITTER") for key, value in person.items()}
        git(file.parent, "add", "--all", variables=variables)
        git(file.parent, "commit", "--quiet", "--message", commit.subject, variables=variables)
        if commit.release:
            git(file.parent, "tag", commit.release, variables=variables)
