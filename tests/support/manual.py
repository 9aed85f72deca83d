"""The manual's pages, and running its guides as a reader would.

In a guide, a block with a `title` is a file to write, and `sh`, `python` and `sql` blocks are run. A `text` block right
after an `sh` one is what its last command prints. `bash` and `py` blocks need something of the reader's own.
"""

import fcntl
import os
import pty
import re
import struct
import subprocess
import sys
import termios
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from markdown_it import MarkdownIt

from tests.support.commands import sql

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
# Each goes on from those before it.
GUIDES = [
    ROOT / "docs" / f"{name}.md"
    for name in ("tutorial", "drift", "explain", "commits", "sizing", "dashboard", "operations", "files", "recordings")
]
ROWS, COLUMNS = 24, 100
_COMMITTER = {
    f"GIT_{role}_{key}": value
    for role in ("AUTHOR", "COMMITTER")
    for key, value in (("NAME", "you"), ("EMAIL", "you@example.org"))
}


@dataclass
class Block:
    page: Path
    language: str
    title: str | None
    text: str
    lines: tuple[int, int]
    """Where it starts and ends, with its fences."""


def blocks(languages, pages=PAGES):
    found = []
    for page in pages:
        for token in MarkdownIt().parse(page.read_text()):
            language, _, options = token.info.partition(" ")
            if token.type == "fence" and re.fullmatch(languages, language):
                title = re.search(r'title="(.+)"', options)
                found.append(Block(page, language, title and title[1], token.content, tuple(token.map)))
    return found


def on_a_terminal(line, folder):
    """The exit status and the standard output of a line of shell."""
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", ROWS, COLUMNS, 0, 0))
    variables = {
        **os.environ,
        **_COMMITTER,
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "GIT_CONFIG_GLOBAL": os.devnull,
        "COLUMNS": str(COLUMNS),
        "TERM": "xterm",
    }
    printed = b""
    with subprocess.Popen(["sh", "-c", line], cwd=folder, env=variables, stdout=theirs) as process:
        os.close(theirs)
        # Linux ends a terminal's output with an error.
        with suppress(OSError):
            while chunk := os.read(ours, 4096):
                printed += chunk
    os.close(ours)
    plain = re.sub(r"\x1b\[[\d;]*m", "", printed.decode())
    return process.returncode, "\n".join(row.rstrip() for row in plain.splitlines()).strip("\n")


def run_guides(folder):
    """Yields each block of output in the manual, with what was printed just now."""
    printed, last_command = "", None
    for block in blocks(".*", GUIDES):
        if block.title:
            (folder / block.title).parent.mkdir(exist_ok=True)
            (folder / block.title).write_text(block.text)
        elif block.language == "python":
            subprocess.run([sys.executable, "-c", block.text], cwd=folder, check=True)
        elif block.language == "sql":
            assert sql(folder / "scalewatch.db", block.text)
        elif block.language == "sh":
            # The dashboard and a lasting scheduler have tests of their own.
            for line in (line for line in block.text.splitlines() if "runs until stopped" not in line):
                status, printed = on_a_terminal(line, folder)
                assert status == int("exits with 1" in line), f"{line}\n{printed}"
                assert len(printed.splitlines()) <= ROWS or "--details" in line, f"{line}\n{printed}"
            last_command = (block.page, block.lines[1] + 1)
        elif block.language == "text" and last_command == (block.page, block.lines[0]):
            yield block, printed
