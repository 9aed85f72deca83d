"""The manual's examples are run, or checked where they need what a test does not have."""

import re
import shlex
import subprocess
import sys
import tomllib
from typing import get_args

import pytest
import typer
from pydantic import BaseModel

import scalewatch
from scalewatch.cli.main import app
from scalewatch.domain.config.experiment import Experiment
from scalewatch.domain.warning import WarningCode
from scalewatch.readers.shapes import table_of_each_shape
from tests.support import records
from tests.support.commands import sql
from tests.support.manual import PAGES, ROOT, blocks, run_guides

pytestmark = pytest.mark.usefixtures("forking")


def commands(text):
    lines = (shlex.split(line.split(" > ")[0], comments=True) for line in text.replace("\\\n", " ").splitlines())
    return [words[1:] for words in lines if words[:1] == ["scalewatch"]]


@pytest.mark.slow
@pytest.mark.usefixtures("new_interpreters")
def test_the_guides_run_as_written_and_each_answer_fits_a_screen(tmp_path):
    shown, printed = zip(*((block.text, text) for block, text in run_guides(tmp_path)), strict=True)
    for said in ("The gate fails", "`audit` is new", "Add an audit", "finish within", "on 4 workers, busy for"):
        assert said in "".join(shown)
        assert said in "".join(printed)


def test_the_site_builds_without_a_broken_link(tmp_path):
    build = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", tmp_path / "site"]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    assert "```" not in "".join(page.read_text() for page in (tmp_path / "site").rglob("*.html"))


@pytest.mark.parametrize(
    "words", [words for block in blocks("sh|bash") for words in commands(block.text)], ids=" ".join
)
def test_every_command_and_option_exists(words):
    command = typer.main.get_command(app)
    while hasattr(command, "commands"):
        command, words = command.commands[words[0]], words[1:]
    known = {option for parameter in command.params for option in parameter.opts}
    assert {word for word in words if word.startswith("--")} <= known


def test_every_experiment_is_valid():
    for block in blocks("toml"):
        table = tomllib.loads(block.text)
        workload = table.get("workload", {})
        least = {} if "command" in workload else {"function": "a.py:run"}
        whole = {"service": "s", "name": "e", "size": 1, "workers": [1], **table, "workload": least | workload}
        for of_shape in table_of_each_shape(whole):
            Experiment.model_validate(of_shape)


def test_the_references_python_and_sql_run():
    scalewatch.connect().import_file(records.table(records.rows({"service": "etl"})))
    for block in blocks("python", [ROOT / "docs" / "reference.md"]):
        exec(block.text, {})
    assert all(sql("scalewatch.db", block.text) for block in blocks("sql", [ROOT / "docs" / "database.md"]))


def table_rows(page):
    """Of each row that has a meaning in its last cell: its table's first heading, and the names in its first cell."""
    for table in re.findall(r"(?m)(?:^\|.*\n)+", page.read_text()):
        header, _, *rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines())
        for cells in rows:
            if cells[-1]:
                yield header[0], re.findall(r"`([^`]+)`", cells[0])


def described_keys():
    """In full. A key's section is in its table's heading, or before the first key of its row."""
    keys = set()
    for heading, names in (row for page in PAGES for row in table_rows(page)):
        if of_section := re.fullmatch(r"`\[(\w+)\]` key", heading):
            keys |= {f"{of_section[1]}.{name}" for name in names}
        elif heading == "Key":
            first, *others = names
            section, dot, _ = first.rpartition(".")
            keys |= {first, *(section + dot + name for name in others)}
    return keys


def keys_of(model, prefix=""):
    """In full, each with whether it is a table of further keys."""
    is_table = {}
    for name, field in model.model_fields.items():
        key = prefix + (field.alias or name)
        kinds = (field.annotation, *get_args(field.annotation))
        tables = [kind for kind in kinds if isinstance(kind, type) and issubclass(kind, BaseModel)]
        is_table[key] = bool(tables)
        for table in tables:
            is_table |= keys_of(table, f"{key}.")
    return is_table


def test_every_key_is_described_and_every_described_key_exists():
    keys, described = keys_of(Experiment), described_keys()
    # A label is written as `version = "1.4"`.
    needed = {key for key, is_table in keys.items() if not is_table} - {"version.label"}
    assert needed - described == set()
    assert {key.removesuffix(".*") for key in described} - keys.keys() == set()


def test_every_warning_is_described_and_every_described_warning_exists():
    assert {code for _, codes in table_rows(ROOT / "docs" / "warnings.md") for code in codes} == set(WarningCode)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        path = page.parent / target if target else page
        headings = re.findall(r"(?m)^#+ (.*)", path.read_text()) if anchor else []
        assert path.exists(), target
        anchors = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
        assert anchor in ["", *anchors], anchor
