"""What is wrong with an experiment file, in words that say how to mend it."""

import difflib
import re
from typing import get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from scalewatch.domain.config.experiment import Experiment
from scalewatch.domain.errors import suggest

# Only the first are shown, and each may cost a search for a similar key.
_MOST_ERRORS_WORDED = 100
# A key this similar to a key of its own table is taken for a typing slip, and not for a key in the wrong table.
_SLIP_SIMILARITY = 0.8
# By the type of pydantic's error.
_EXPECTED = {
    "int_type": "a whole number",
    "float_type": "a number",
    "string_type": "text in quotes",
    "list_type": "a list in square brackets",
    "dict_type": "a table",
    "bool_type": "true or false",
    "model_type": "a table",
}


def valid_keys(model: type[BaseModel], prefix: str = "") -> list[str]:
    """Every key that a file may have, with those of tables dotted, as in `cluster.threads`."""
    keys = []
    for name, field in model.model_fields.items():
        keys.append(prefix + (field.alias or name))
        for kind in (field.annotation, *get_args(field.annotation)):
            if isinstance(kind, type) and issubclass(kind, BaseModel):
                keys += valid_keys(kind, f"{prefix}{name}.")
    # A file spells that as `version = "..."`.
    return [key for key in keys if key != "version.label"]


def faults_in_words(failure: ValidationError) -> list[str]:
    """A sentence or two for each distinct fault."""
    # An unknown key goes first, as it is usually why another is missing.
    errors = sorted(failure.errors(), key=lambda error: error["type"] != "extra_forbidden")
    return list(dict.fromkeys(_fault(error) for error in errors[:_MOST_ERRORS_WORDED]))


def _fault(error: ErrorDetails) -> str:
    location, kind, given = error["loc"], error["type"], error["input"]
    key = ".".join(part for part in location if isinstance(part, str)).removesuffix(".label")
    is_in_list = bool(location) and isinstance(location[-1], int)
    subject = f"each entry of {key}" if is_in_list else key
    if kind == "extra_forbidden":
        return _unknown_key(key)
    if kind == "missing":
        how = ' Add a [workload] table with function = "file.py:run".' if key == "workload" else ""
        return f"{key} is missing.{how}"
    if kind == "value_error":
        return f"{subject} {error['ctx']['error']}".strip().rstrip(".?") + "."
    may_hold_secrets = isinstance(given, dict | list) or key.endswith(("alerts", "dashboard"))
    shown = "" if may_hold_secrets else f", not {given!r:.60}"
    if kind in _EXPECTED:
        return f"{subject} must be {_EXPECTED[kind]}{shown}."
    if kind == "literal_error" and isinstance(given, str):
        choices = re.findall("'(.*?)'", error["ctx"]["expected"])
        return f"{subject} must be {error['ctx']['expected']}{shown}. {suggest(given[:60], choices, 'choices')}"
    if kind == "string_pattern_mismatch":
        return f"{subject} must be an http or https address, with no password in it."
    if kind == "too_short":
        return f"{subject} is empty."
    return f"{subject} {error['msg'].replace('Input should', 'must')}{shown}."


def _unknown_key(key: str) -> str:
    table, _, name = key.rpartition(".")
    names_in_table, tables_with_name = [], []
    for valid_key in valid_keys(Experiment):
        valid_table, _, valid_name = valid_key.rpartition(".")
        if valid_table == table:
            names_in_table.append(valid_name)
        if valid_name == name:
            tables_with_name.append(valid_table)
    is_slip = bool(difflib.get_close_matches(name, names_in_table, cutoff=_SLIP_SIMILARITY))
    if tables_with_name and not is_slip:
        right_table = tables_with_name[0]
        place = f"under [{right_table}]" if right_table else "at the top, above the first [table]"
        return f"unknown key {key!r}. {name} belongs {place}."
    return f"unknown key {key!r}. {suggest(name, names_in_table, 'valid keys')}"
