"""The kinds of value in an experiment file, each with its check."""

import json
import re
import shlex
from datetime import UTC, date, datetime, time
from functools import cache
from typing import Annotated, Any
from zoneinfo import available_timezones

from cronsim import CronSim, CronSimError
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
)

from scalewatch.domain import limits
from scalewatch.domain.config.names import name_fault
from scalewatch.domain.config.placeholders import OF_COMMAND, misspelt
from scalewatch.domain.config.units import parse_duration
from scalewatch.domain.errors import suggest
from scalewatch.domain.json_values import int_if_whole

_A_YEAR = 365 * 86400
_timezones = cache(available_timezones)


def _name(text: str) -> str:
    if fault := name_fault(text):
        raise ValueError(fault)
    return text.strip()


def _function(text: str) -> str:
    source, _, name = text.rpartition(":")
    if not source or not name.isidentifier():
        raise ValueError('must name a function, as in "merge.py:run" or "package.module:run"')
    return text


def _command(text: str) -> str:
    if not shlex.split(text):
        raise ValueError("is empty")
    if "\xa0" in re.sub(r"""'[^']*'|"[^"]*\"""", "", text):
        raise ValueError("has a no-break space, as text pasted from a web page does. Type a plain one, or quote it")
    return text


def _with_placeholders(command: str) -> str:
    if fault := misspelt(command, OF_COMMAND):
        raise ValueError(fault)
    return command


def _of_version(value: Any) -> Any:
    if fault := misspelt(value, ["version"]):
        raise ValueError(fault)
    return value


def _class(text: str) -> str:
    if not re.fullmatch(r"\w+([.:]\w+)+", text):
        raise ValueError('must name a class with its module, as in "dask_jobqueue.SLURMCluster"')
    return text


def _pattern(text: str) -> str:
    try:
        groups = re.compile(text).groups
    except (re.error, RecursionError, OverflowError) as error:
        raise ValueError(f"is no regular expression ({error})") from None
    if groups != 1:
        raise ValueError("must have exactly one group in brackets, around the number, as in 'tps = ([\\d.]+)'")
    return text


def _counts(counts: list[int]) -> list[int]:
    if len(set(counts)) < len(counts):
        raise ValueError("lists a count twice; use repeats to measure it more often")
    return sorted(counts)


def _table(table: dict[str, Any]) -> dict[str, Any]:
    def spelt(moment: date | time) -> str:
        return moment.isoformat()

    try:
        plain: dict[str, Any] = json.loads(json.dumps(table, default=spelt, allow_nan=False))
    except ValueError:
        raise ValueError("may not hold nan or inf") from None
    return plain


def _cron(text: str) -> str:
    try:
        CronSim(text, datetime.fromtimestamp(0, UTC))
    except CronSimError as error:
        raise ValueError(f'is no cron expression such as "0 2 * * *" ({error})') from None
    return text


def _timezone(text: str) -> str:
    if text not in _timezones():
        raise ValueError(f"is no time zone. {suggest(text, sorted(_timezones()), 'time zones')}")
    return text


def _version(value: object) -> object:
    if isinstance(value, int | float):
        raise ValueError("must be in quotes, since the numbers 1.10 and 1.1 are the same")
    return {"label": value} if isinstance(value, str) else value


Name = Annotated[str, AfterValidator(_name)]
Function = Annotated[str, AfterValidator(_function)]
Command = Annotated[str, AfterValidator(_command), AfterValidator(_with_placeholders)]
Duration = Annotated[float, BeforeValidator(parse_duration), Field(gt=0, le=_A_YEAR)]
Positive = Annotated[float, Field(gt=0)]
Size = Annotated[Positive, AfterValidator(int_if_whole)]
Count = Annotated[int, Field(ge=1, le=limits.WORKERS)]
Table = Annotated[dict[str, Any], AfterValidator(_table)]


Class = Annotated[str, AfterValidator(_class)]
Pattern = Annotated[str, AfterValidator(_pattern)]
Counts = Annotated[list[Count], Field(min_length=1), AfterValidator(_counts)]
Cron = Annotated[str, AfterValidator(_cron)]
Timezone = Annotated[str, AfterValidator(_timezone)]
PlainCommand = Annotated[str, AfterValidator(_command)]
OF_VERSION = AfterValidator(_of_version)
AS_SOURCE = BeforeValidator(_version)


def checked_hook(hook: str, is_command: bool) -> str:
    return _with_placeholders(_command(hook)) if is_command else _function(hook)


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, extra="forbid", allow_inf_nan=False)
