"""Where the code of each of a run's versions comes from: the files as they are, or a commit."""

import os
from collections.abc import Callable, Collection, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace

from scalewatch.analysis.history.ancestry import with_ancestry
from scalewatch.api.measuring.request import RunRequest
from scalewatch.domain.config.experiment import ExperimentFile
from scalewatch.domain.config.names import checked_name, printable
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.commits import Commit, MeasuredCommit, short_hash
from scalewatch.domain.measured.versions import Version
from scalewatch.domain.words import abridged
from scalewatch.runner.git.checkout import checked_out
from scalewatch.runner.git.command import GitError
from scalewatch.runner.git.repository import Repository

ONLY_TRACKED_FILES = (
    "A commit's folder has only the files that git tracks. Name others that the workload needs in workload.include, "
    "or make them with cluster.prepare."
)
# Commits that differ only in such files run the same code.
_DOCUMENT_SUFFIXES = (".md", ".rst")
_MOST_FILES_NAMED = 5


@dataclass(frozen=True)
class _Ref:
    commit: Commit
    is_tag: bool = False


class Provenance:
    """Refs are resolved at once, and checked out when their files are first asked for. `stack` removes the copies."""

    def __init__(
        self, request: RunRequest, file: ExperimentFile, stack: ExitStack, note: Callable[[str], None]
    ) -> None:
        self._request = request
        self._file = file
        self._stack = stack
        self._note = note
        self._repository = (Repository.holding if request.refs or request.pinned else Repository.holding_if_any)(
            file.folder
        )
        self._refs = self._resolved_refs()
        self._checked_out: dict[str, ExperimentFile] = {}
        self.has_commits = bool(self._refs)
        """Whether any version's files are a commit's."""
        self.labels = request.labels() or list(self._refs)
        """Empty where the file is to name the version."""
        request.check_released(self.labels)

    @property
    def path_in_repository(self) -> str | None:
        """Of the experiment's file."""
        path = self._file.todays_folder / self._file.path.name
        return printable(os.path.relpath(path, self._repository.root)) if self._repository else None

    def file(self, label: str) -> ExperimentFile:
        """The experiment as it runs for this version."""
        if label not in self._refs:
            return self._file
        if label not in self._checked_out:
            assert self._repository is not None
            copying = checked_out(self._repository, self._refs[label].commit.hash, self._file)
            file = self._checked_out[label] = self._stack.enter_context(copying)
            note_borrowed(label, file.borrowed, self._note)
        return self._checked_out[label]

    def commit(self, label: str) -> MeasuredCommit | None:
        """Of the files as they are at this moment, unless the version is a ref."""
        if ref := self._refs.get(label):
            return MeasuredCommit(ref.commit.hash, ref.commit.date, dirty=False)
        try:
            return self._repository.state() if self._repository else None
        except GitError as error:
            self._note(f"The commit is not recorded, as git failed: {error}")
            return None

    def version(self, label: str, commit: MeasuredCommit | None) -> Version:
        """`commit` is the version's own."""
        version = self._request.version(label)
        if label in self._request.pinned:
            return version
        if ref := self._refs.get(label):
            return replace(version, candidate=not ref.is_tag, commit=ref.commit.hash)
        if not (commit and self._repository):
            return version
        # The repository may hold only the experiment, and the service come from elsewhere.
        if version.candidate:
            is_that_commit = not self._file.experiment.uses_label
        else:
            is_that_commit = not commit.dirty and self._repository.label_names(label, commit.hash)
        return replace(version, commit=commit.hash) if is_that_commit else version

    def check_tags(self, stored: Sequence[Version], counted_labels: Collection[str]) -> None:
        """Refuse a tag that has moved since it was measured, unless those sweeps were all excluded."""
        for version in stored:
            ref = self._refs.get(version.label)
            has_moved = ref and ref.is_tag and version.commit not in (None, ref.commit.hash) and not version.candidate
            if has_moved and version.label in counted_labels:
                raise InputError(
                    f"The tag {version.label} was measured at {short_hash(version.commit or '')}, and has moved since. "
                    "A release has one code: set its sweeps aside with `scalewatch exclude`, or give --candidate."
                )

    def placed_among(self, stored: Sequence[Version], measured: Sequence[Version]) -> list[Version]:
        """All the service's versions, with what the commits say of their dates and their order."""
        by_label = {version.label: version for version in stored}
        for version in measured:
            by_label[version.label] = self._merged(by_label.get(version.label), version)
        versions = list(by_label.values())
        hashes = {version.commit for version in versions if version.commit}
        if not (self._repository and any(version.commit for version in measured)):
            return versions
        return with_ancestry(
            versions, self._repository.parents(hashes), together=self._refs.keys() - self._request.pinned.keys()
        )

    def twin(self, label: str) -> str | None:
        """The first of the run's other versions, if it comes before this one and has the same code."""
        if self._request.pinned:
            return None
        for earlier in self.labels[: self.labels.index(label)] if label in self.labels else ():
            if not self._refs or not self._differ_in_code(self._refs[earlier].commit, self._refs[label].commit):
                return earlier
        return None

    def _differ_in_code(self, first: Commit, second: Commit) -> bool:
        assert self._repository is not None
        changed = self._repository.changed_files(first.hash, second.hash)
        return not all(name.endswith(_DOCUMENT_SUFFIXES) for name in changed)

    def _merged(self, stored: Version | None, measured: Version) -> Version:
        """A tag is dated by its commit, unless the user has given a date."""
        ref = self._refs.get(measured.label)
        tagged_at = ref.commit.date if ref and ref.is_tag else None
        if stored is None:
            return replace(measured, released_at=measured.released_at or tagged_at)
        # A candidate's commit does not outlast its promotion.
        commit = measured.commit or (stored.commit if stored.candidate == measured.candidate else None)
        return replace(measured, released_at=measured.released_at or stored.released_at or tagged_at, commit=commit)

    def _resolved_refs(self) -> dict[str, _Ref]:
        """By label."""
        request = self._request
        if request.refs and request.versions:
            raise InputError("Give --ref or --version, not both. A ref is labelled with its tag, or with its commit.")
        if self._repository is None:
            return {}
        refs = {label: _Ref(self._repository.commit(commit)) for label, commit in request.pinned.items()}
        for given in dict.fromkeys(request.refs):
            commit = self._repository.commit(given)
            tag = None if request.candidate else self._repository.tag_named(given)
            label = checked_name(tag, "tag") if tag else short_hash(commit.hash)
            if label in refs:
                self._note(f"{given} is {label} again, which is measured once")
            elif not commit.hash.startswith(given) and given != label:
                self._note(f"{given} is {label}")
            refs[label] = _Ref(commit, is_tag=tag is not None)
        return refs


def note_borrowed(label: str, borrowed: Sequence[str], note: Callable[[str], None]) -> None:
    if borrowed:
        note(f"{label} runs with today's {abridged(list(borrowed), _MOST_FILES_NAMED)}, which it lacks")
