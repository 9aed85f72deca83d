"""The kinds of value in an experiment file, each with its check."""

import json
import re
import shlex
from datetime import UTC, date, datetime, time
from functools import cache
from typing import Annotated, Any
from zoneinfo import available_timezones

from cronsim import CronSim, CronSimError
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from scalewatch.domain import limits
from scalewatch.domain.config.names import name_fault
from scalewatch.domain.config.placeholders import COMMAND_PLACEHOLDERS, placeholder_fault
from scalewatch.domain.config.units import parse_duration
from scalewatch.domain.errors import suggest
from scalewatch.domain.json_values import int_if_whole

_LONGEST_DURATION = 365 * 86400
_QUOTED = re.compile(r"""'[^']*'|"[^"]*\"""")
_NO_BREAK_SPACE = "\xa0"
_timezones = cache(available_timezones)


def _checked_name(text: str) -> str:
    if fault := name_fault(text):
        raise ValueError(fault)
    return text.strip()


def _checked_function(text: str) -> str:
    source, _, name = text.rpartition(":")
    if not source or not name.isidentifier():
        raise ValueError('must name a function, as in "merge.py:run" or "package.module:run"')
    return text


def _checked_command(text: str) -> str:
    if not shlex.split(text):
        raise ValueError("is empty")
    if _NO_BREAK_SPACE in _QUOTED.sub("", text):
        raise ValueError("has a no-break space, as text pasted from a web page does. Type a plain one, or quote it")
    return text


def _checked_command_placeholders(command: str) -> str:
    if fault := placeholder_fault(command, COMMAND_PLACEHOLDERS):
        raise ValueError(fault)
    return command


def _checked_version_placeholder(value: Any) -> Any:
    if fault := placeholder_fault(value, ["version"]):
        raise ValueError(fault)
    return value


def _checked_class(text: str) -> str:
    if not re.fullmatch(r"\w+([.:]\w+)+", text):
        raise ValueError('must name a class with its module, as in "dask_jobqueue.SLURMCluster"')
    return text


def checked_pattern(text: str) -> str:
    try:
        groups = re.compile(text).groups
    except (re.error, RecursionError, OverflowError) as error:
        raise ValueError(f"is no regular expression ({error})") from None
    if groups != 1:
        raise ValueError("must have exactly one group in brackets, around the number, as in 'tps = ([\\d.]+)'")
    return text


def _checked_counts(counts: list[int]) -> list[int]:
    if len(set(counts)) < len(counts):
        raise ValueError("lists a count twice; use repeats to measure it more often")
    return sorted(counts)


def _checked_table(table: dict[str, Any]) -> dict[str, Any]:
    """With TOML's dates and times as text, as it will be stored."""

    def spelt(moment: date | time) -> str:
        return moment.isoformat()

    try:
        plain: dict[str, Any] = json.loads(json.dumps(table, default=spelt, allow_nan=False))
    except ValueError:
        raise ValueError("may not hold nan or inf") from None
    return plain


def _checked_cron(text: str) -> str:
    try:
        CronSim(text, datetime.fromtimestamp(0, UTC))
    except CronSimError as error:
        raise ValueError(f'is no cron expression such as "0 2 * * *" ({error})') from None
    return text


def _checked_timezone(text: str) -> str:
    if text not in _timezones():
        raise ValueError(f"is no time zone. {suggest(text, sorted(_timezones()), 'time zones')}")
    return text


def _as_version_source(value: object) -> object:
    if isinstance(value, int | float):
        raise ValueError("must be in quotes, since the numbers 1.10 and 1.1 are the same")
    return {"label": value} if isinstance(value, str) else value


Name = Annotated[str, AfterValidator(_checked_name)]
Function = Annotated[str, AfterValidator(_checked_function)]
"""Such as `merge.py:run` or `package.module:run`."""
Class = Annotated[str, AfterValidator(_checked_class)]
"""Such as `dask_jobqueue.SLURMCluster`."""
PlainCommand = Annotated[str, AfterValidator(_checked_command)]
"""A program and its arguments, quoted as for a shell but run without one."""
Command = Annotated[PlainCommand, AfterValidator(_checked_command_placeholders)]
"""A command that may have every placeholder."""
Pattern = Annotated[str, AfterValidator(checked_pattern)]
"""A regular expression with one group."""
Cron = Annotated[str, AfterValidator(_checked_cron)]
Timezone = Annotated[str, AfterValidator(_checked_timezone)]
Table = Annotated[dict[str, Any], AfterValidator(_checked_table)]

Duration = Annotated[float, BeforeValidator(parse_duration), Field(gt=0, le=_LONGEST_DURATION)]
"""Seconds, written as a number or as text such as "1h30m"."""
Positive = Annotated[float, Field(gt=0)]
Size = Annotated[Positive, AfterValidator(int_if_whole)]
"""An amount of data, in a unit of the workload's own choosing."""
Count = Annotated[int, Field(ge=1, le=limits.WORKERS)]
"""A number of workers."""
Counts = Annotated[list[Count], Field(min_length=1), AfterValidator(_checked_counts)]
"""Different numbers of workers, which are kept in rising order."""

MAY_HAVE_VERSION = AfterValidator(_checked_version_placeholder)
"""Marks a setting whose only placeholder is `{version}`."""
MAY_BE_LABEL = BeforeValidator(_as_version_source)
"""Lets `version = "1.4.2"` stand for `version = { label = "1.4.2" }`."""


def checked_hook(hook: str, is_command: bool) -> str:
    if is_command:
        return _checked_command_placeholders(_checked_command(hook))
    return _checked_function(hook)


class Section(BaseModel):
    """A table of an experiment file. An unknown key is refused, and no value is converted to another type."""

    model_config = ConfigDict(frozen=True, strict=True, extra="forbid", allow_inf_nan=False)
