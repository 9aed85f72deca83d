"""A commit's files in a folder of their own, with today's experiment in it."""

import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from scalewatch.domain.config.experiment import Checkout, ExperimentFile
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.commits import short_hash
from scalewatch.runner.git.command import GitError, entries, git
from scalewatch.runner.git.repository import Repository
from scalewatch.runner.guarded import Guard

# The user's own settings must not thin the copy out, nor leave a part of its index in their repository.
_WHOLE_AND_APART = ("-c", "core.sparseCheckout=false", "-c", "core.splitIndex=false", "-c", "submodule.recurse=false")
_SUBMODULE_MODE = "160000"


@contextmanager
def checked_out(repository: Repository, commit_hash: str, file: ExperimentFile) -> Iterator[ExperimentFile]:
    """The experiment as it runs at that commit. A guard removes the copy, also where this process is killed."""
    guard = Guard()
    try:
        copy = Path(guard.scratch).resolve() / repository.root.name
        try:
            _copy_commit(repository.root, commit_hash, copy, guard.mark)
        except GitError as error:
            raise InputError(f"The commit {short_hash(commit_hash)} cannot be checked out: {error}") from None
        checkout = Checkout(commit=commit_hash, working_tree=repository.root, copy=copy)
        yield replace(file, checkout=checkout, borrowed=_borrow(file, checkout))
    finally:
        guard.close()


def _copy_commit(source: Path, commit_hash: str, copy: Path, mark: Mapping[str, str]) -> None:
    """Unlike `git worktree add`, this leaves no record in the source."""
    _share_history(source, commit_hash, copy, mark)
    # The source does the writing, since its filters and its remotes may be needed for the files.
    variables = {**mark, "GIT_INDEX_FILE": str(copy / ".git" / "index")}
    git(
        source, *_WHOLE_AND_APART, f"--work-tree={copy}", "read-tree", "-u", "--reset", commit_hash, variables=variables
    )
    for entry in entries(git(copy, "ls-files", "-z", "--stage")):
        description, _, path = entry.partition("\t")
        mode, its_commit, _stage = description.split()
        if mode == _SUBMODULE_MODE and (source / path / ".git").exists():
            _copy_commit(source / path, its_commit, copy / path, mark)


def _share_history(source: Path, commit_hash: str, copy: Path, mark: Mapping[str, str]) -> None:
    """Make the copy a repository that reads the source's commits, for builds that ask `git describe`."""
    hash_kind = git(source, "rev-parse", "--show-object-format")
    git(source, "init", "--quiet", "--template=", f"--object-format={hash_kind}", str(copy), variables=mark)
    common = source / git(source, "rev-parse", "--git-common-dir")
    (copy / ".git" / "objects" / "info" / "alternates").write_bytes(bytes(common / "objects"))
    with suppress(FileNotFoundError):
        shutil.copy(common / "shallow", copy / ".git")
    tags = git(source, "for-each-ref", "--format=create %(refname) %(objectname)", "refs/tags")
    git(copy, "update-ref", "--stdin", given=f"{tags}\n".lstrip(), variables=mark)
    git(copy, "update-ref", "--no-deref", "HEAD", commit_hash, variables=mark)


def _borrow(file: ExperimentFile, checkout: Checkout) -> tuple[str, ...]:
    """Copy today's experiment file, and what it names that the commit lacks. Gives the paths of the latter."""
    _copy_in(file.todays_folder / file.path.name, checkout)
    lacking = [path for path in _named_paths(file, checkout) if checkout.lacks(path)]
    # A workload that is newer than the commit may import modules that are as new.
    neighbours = [other for path in lacking if path.suffix == ".py" for other in path.parent.glob("*.py")]
    borrowed = sorted({*lacking, *filter(checkout.lacks, neighbours)})
    for path in borrowed:
        _copy_in(path, checkout)
    return tuple(str(path.relative_to(checkout.working_tree)) for path in borrowed)


def _named_paths(file: ExperimentFile, checkout: Checkout) -> list[Path]:
    """In today's tree: the workload's files, what it includes, and the scripts of its commands."""
    workload = file.experiment.workload
    paths = [file.todays_path(named) for named in (*workload.function_files, *workload.include)]
    for word in file.experiment.command_words:
        # A word may be too long for a path.
        with suppress(OSError, ValueError):
            path = file.todays_path(word)
            if checkout.lacks(path) and path.is_file() and not _is_built(path, checkout.working_tree):
                paths.append(path)
    return paths


def _is_built(path: Path, working_tree: Path) -> bool:
    """Such a program has today's code in it, and must be built anew for a commit."""
    is_in_environment = (path.parent.parent / "pyvenv.cfg").exists()
    ignored = git(
        working_tree, "--literal-pathspecs", "ls-files", "--others", "--ignored", "--exclude-standard", "--", str(path)
    )
    return is_in_environment or bool(ignored)


def _copy_in(path: Path, checkout: Checkout) -> None:
    target = checkout.counterpart(path)
    # The commit may have a link here, or above, through which today's files would be written.
    if not target.parent.resolve().is_relative_to(checkout.copy):
        raise InputError(f"{path} cannot be added to the commit's files, where a link leads out of the repository.")
    target.parent.mkdir(parents=True, exist_ok=True)
    target.unlink(missing_ok=True)
    if path.is_dir():
        shutil.copytree(path, target, ignore=shutil.ignore_patterns("__pycache__"), ignore_dangling_symlinks=True)
    else:
        shutil.copy2(path, target)
