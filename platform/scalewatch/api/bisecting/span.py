"""What a bisection searches: an experiment at two counts, and the commits between two refs."""

import hashlib
import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from scalewatch.api.measuring.request import RunRequest
from scalewatch.domain.config.experiment import ExperimentFile
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.commits import Commit, short_hash
from scalewatch.runner.git.checkout import checked_out
from scalewatch.runner.git.repository import Repository
from scalewatch.runner.runner import Runner

# The keys that have no bearing on what a visit measures.
_IDLE_KEYS = ("owner", "version", "repeats", "precision", "budget", "keep_tasks", "schedule", "production")
_KEY_LENGTH = 32


@dataclass(frozen=True)
class Span:
    file: ExperimentFile
    """With only its smallest and its largest count."""
    repository: Repository
    commits: list[Commit]
    """From the good end to the bad one."""
    borrowed: tuple[str, ...]
    """Today's files that the good end lacks. Any other might bring the fault into a commit that does not have it."""
    key: str
    """The same for runs whose visits may be pooled."""

    @classmethod
    def between(cls, request: RunRequest, good: str, bad: str) -> Self:
        """Refuses whatever can be seen to be wrong without a cluster."""
        counts = request.read()[0].experiment.workers
        if len(counts) < 2:
            raise InputError(
                f"{request.path} has a single worker count, and scaling shows only between two. Add one to workers."
            )
        file, _ = replace(request, workers=[counts[0], counts[-1]]).read()
        repository = Repository.holding(file.folder)
        commits = repository.path_between(good, bad)
        label = short_hash(commits[0].hash)
        Runner(file, label).check(label)
        with checked_out(repository, commits[0].hash, file) as at_good_end:
            borrowed = at_good_end.borrowed
        return cls(
            file, repository, commits, borrowed, _key(file, commits, [repository.root / name for name in borrowed])
        )

    @property
    def hashes(self) -> list[str]:
        return [commit.hash for commit in self.commits]


def _key(file: ExperimentFile, commits: list[Commit], borrowed: list[Path]) -> str:
    settings = {name: value for name, value in file.experiment.stored_copy().items() if name not in _IDLE_KEYS}
    digest = hashlib.sha256(json.dumps([settings, commits[0].hash, commits[-1].hash], sort_keys=True).encode())
    for path in borrowed:
        for each in sorted(path.rglob("*")) if path.is_dir() else [path]:
            if each.is_file() and "__pycache__" not in each.parts:
                with each.open("rb") as content:
                    digest.update(hashlib.file_digest(content, "sha256").digest())
    return digest.hexdigest()[:_KEY_LENGTH]
