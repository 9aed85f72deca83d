"""What a repository says of its refs and commits. Nothing here writes to it."""

import re
from collections.abc import Collection
from contextlib import suppress
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import Self

from scalewatch.domain.config.names import name_fault, printable
from scalewatch.domain.errors import InputError, excerpt, suggest
from scalewatch.domain.measured.commits import Commit, MeasuredCommit
from scalewatch.runner.git.command import GitError, entries, git

_COMMIT_FIELDS = "--format=%H%x00%ct%x00%an%x00%s"
# A hash by itself, or at the end of what `git describe` prints.
_HASH_IN_LABEL = re.compile(r"(?:.*-g)?([0-9a-f]{7,})")
_SHALLOW = (
    "This clone is shallow, so it may lack commits: run `git fetch --unshallow --tags`, or raise fetch-depth in CI."
)


class Repository:
    def __init__(self, root: Path) -> None:
        self.root = root
        """Of the working tree, with links resolved."""

    @classmethod
    def holding(cls, folder: Path) -> Self:
        try:
            return cls(Path(git(folder, "rev-parse", "--show-toplevel")).resolve())
        except GitError as error:
            raise InputError(
                f"{folder} is not in a git repository that can be used, so it has no refs ({error}). "
                "Keep the experiment's file in the repository of the code that it measures."
            ) from None

    @classmethod
    def holding_if_any(cls, folder: Path) -> Self | None:
        with suppress(InputError):
            return cls.holding(folder)
        return None

    def commit(self, ref: str) -> Commit:
        if commit := self.commit_if_any(ref):
            return commit
        raise InputError(f"{excerpt(ref)} is no commit of the repository {self.root}. {self._way_to(ref)}")

    def commit_if_any(self, ref: str) -> Commit | None:
        if name_fault(ref):
            return None
        try:
            # In two steps, as a suffix would become part of a ref such as `:/text`.
            found = git(self.root, "rev-parse", "--verify", "--quiet", "--end-of-options", ref)
            # `^main` names what is to be left out, and comes back with its sign.
            return None if found.startswith("^") else self._commits("--no-walk", f"{found}^{{commit}}")[0]
        except GitError:
            return None

    def tag_named(self, ref: str) -> str | None:
        name = ref.removeprefix("refs/").removeprefix("tags/")
        return name if name in self.tags else None

    @cached_property
    def tags(self) -> dict[str, str]:
        """By name, the hash of what each points to. That of an annotated tag is its commit's."""
        listed = git(self.root, "for-each-ref", "--format=%(refname:strip=2) %(objectname) %(*objectname)", "refs/tags")
        return {name: hashes[-1] for name, *hashes in (line.rstrip(" ").split(" ") for line in _lines(listed))}

    def label_names(self, label: str, commit_hash: str) -> bool:
        """Whether a version's label stands for this commit for good, as a tag or a hash does."""
        if commit_hash in (self.tags.get(label), self.tags.get(f"v{label}")):
            return True
        in_label = _HASH_IN_LABEL.fullmatch(label)
        return bool(in_label and commit_hash.startswith(in_label[1]))

    def state(self) -> MeasuredCommit | None:
        """None before the first commit. Of files that git does not track, only Python's make the tree dirty."""
        if not (head := self.commit_if_any("HEAD")):
            return None
        changed = git(self.root, "status", "--porcelain", "--untracked-files=no")
        new_code = git(self.root, "ls-files", "--others", "--exclude-standard", "--", "*.py")
        return MeasuredCommit(head.hash, head.date, dirty=bool(changed or new_code))

    def path_between(self, good: str, bad: str) -> list[Commit]:
        """The good commit, and then the bad one's first parents that have it as an ancestor, up to the bad one."""
        first, last = self.commit(good), self.commit(bad)
        if first == last:
            raise InputError(f"{excerpt(good)} and {excerpt(bad)} are the same commit. Name an earlier one as --good.")
        span = f"{first.hash}..{last.hash}"
        descendants = set(_lines(git(self.root, "rev-list", "--ancestry-path", span)))
        if not descendants:
            raise InputError(f"{excerpt(good)} is no ancestor of {excerpt(bad)}. {self._way_to_ancestor(first, last)}")
        return [
            first,
            *(each for each in self._commits("--first-parent", "--reverse", span) if each.hash in descendants),
        ]

    def parents(self, hashes: Collection[str]) -> dict[str, list[str]]:
        """Of these commits and all their ancestors, parents first. Those that the repository lacks are left out."""
        options = ("--ignore-missing", "--topo-order", "--reverse", "--parents", "--stdin")
        listed = git(self.root, "rev-list", *options, given="".join(f"{each}\n" for each in hashes))
        return {commit: parents for commit, *parents in map(str.split, _lines(listed))}

    def changed_files(self, old_hash: str, new_hash: str) -> list[str]:
        listed = git(self.root, "diff-tree", "-r", "-z", "--name-only", "--no-renames", old_hash, new_hash)
        return list(map(printable, entries(listed)))

    def _commits(self, *arguments: str) -> list[Commit]:
        commits = []
        for line in _lines(git(self.root, "rev-list", "--encoding=UTF-8", _COMMIT_FIELDS, *arguments, "--"))[1::2]:
            commit_hash, seconds, author, subject = line.split("\0")
            date = datetime.fromtimestamp(int(seconds or 0), UTC)
            commits.append(Commit(commit_hash, date, printable(author), printable(subject)))
        return commits

    def _way_to(self, ref: str) -> str:
        names = _lines(git(self.root, "for-each-ref", "--format=%(refname:short)"))
        if of_remotes := [name for name in names if name.partition("/")[2] == ref]:
            return f"Did you mean {of_remotes[0]!r}?"
        return _SHALLOW if self._is_shallow() else suggest(ref, names, "branches or tags")

    def _way_to_ancestor(self, good: Commit, bad: Commit) -> str:
        if git(self.root, "rev-list", "--ancestry-path", "-1", f"{bad.hash}..{good.hash}"):
            return "It is the later of the two: swap --good and --bad."
        return _SHALLOW if self._is_shallow() else "Name a commit that the bad one grew from, as `git merge-base` does."

    def _is_shallow(self) -> bool:
        return git(self.root, "rev-parse", "--is-shallow-repository") == "true"


def _lines(printed: str) -> list[str]:
    """Only at line feeds, as a subject may hold any other character at which Python would split."""
    return printed.split("\n") if printed else []
