"""Running git, so that it changes nothing that it is not asked to."""

import os
import subprocess
from collections.abc import Mapping
from pathlib import Path

from scalewatch.domain.errors import InputError

# Even `git status` would write the index, run hooks, or leave a daemon behind.
_WITHOUT_SIDE_EFFECTS = ("--no-optional-locks", "-c", f"core.hooksPath={os.devnull}", "-c", "core.fsmonitor=false")
# Within one of git's own hooks, these would lead every command to the hook's repository.
_REDIRECTING_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_PREFIX")


class GitError(InputError):
    """Git is missing, or refused."""


def git(folder: Path, *arguments: str, given: str = "", variables: Mapping[str, str] | None = None) -> str:
    """What the command prints, without its last line break. `given` is its standard input."""
    inherited = {name: value for name, value in os.environ.items() if name not in _REDIRECTING_VARIABLES}
    try:
        done = subprocess.run(
            ["git", *_WITHOUT_SIDE_EFFECTS, *arguments],
            cwd=folder,
            env={**inherited, **(variables or {})},
            input=os.fsencode(given),
            capture_output=True,
            check=False,
        )
    except (OSError, ValueError) as error:
        raise GitError(f"git cannot be started: {getattr(error, 'strerror', None) or error}") from None
    if done.returncode:
        raise GitError(done.stderr.decode(errors="replace").strip())
    return os.fsdecode(done.stdout).removesuffix("\n")


def entries(printed: str) -> list[str]:
    """Of the output of a command with `-z`."""
    return [entry for entry in printed.split("\0") if entry]
