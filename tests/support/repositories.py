"""Git repositories for the tests and benchmarks to measure."""

import hashlib
import os
import subprocess
import textwrap
from pathlib import Path

_APART_FROM_THE_USER = {
    "GIT_CONFIG_GLOBAL": os.devnull,
    "GIT_CONFIG_NOSYSTEM": "1",
    **{f"GIT_{role}_NAME": "test" for role in ("AUTHOR", "COMMITTER")},
    **{f"GIT_{role}_EMAIL": "test@example.invalid" for role in ("AUTHOR", "COMMITTER")},
}
# It reports a time without taking it, so a busy machine changes nothing.
PRINTING_EXPERIMENT = """service = "svc"
workers = [1, 2, 8]
repeats = 3
warmup = 0
[workload]
command = "sh job.sh {workers}"
metric = { kind = "time", pattern = "took (.+)" }
"""


def printing_job(alpha, seconds=10):
    """The script of `PRINTING_EXPERIMENT`, for a simulated job with that serial share."""
    return f"""awk -v n="$1" 'BEGIN {{ print "took", {seconds} * ({alpha} + (1 - {alpha}) / n) }}'\n"""


class Repo:
    def __init__(self, folder, create=True):
        self.folder = Path(folder).absolute()
        if create:
            self.folder.mkdir(parents=True, exist_ok=True)
            self.git("init", "--quiet", "--initial-branch=main")

    def git(self, *arguments, **variables):
        variables = {**os.environ, **_APART_FROM_THE_USER, **variables}
        return subprocess.check_output(["git", *map(str, arguments)], cwd=self.folder, env=variables, text=True).strip()

    def write(self, files):
        """None removes a file."""
        for name, text in files.items():
            path = self.folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            if text is None:
                path.unlink()
            else:
                path.write_text(textwrap.dedent(text))

    def commit(self, files=None, subject="A change", tag=None, date="2026-01-01T00:00:00Z"):
        """Gives its hash."""
        self.write(files or {})
        self.git("add", "--all")
        self.git("commit", "--quiet", "--allow-empty", f"--message={subject}", GIT_COMMITTER_DATE=date)
        if tag:
            self.git("tag", "--annotate", "--message=A release", tag)
        return self.git("rev-parse", "HEAD")

    def fingerprint(self):
        """Changes with any file, also with git's own."""
        files = (path for path in sorted(self.folder.rglob("*")) if path.is_file())
        return {path: (hashlib.sha256(path.read_bytes()).digest(), path.stat().st_mtime_ns) for path in files}
