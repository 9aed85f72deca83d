"""An experiment: a workload, a cluster and the worker counts to try."""

import json
import shlex
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from zoneinfo import available_timezones

from cronsim import CronSim, CronSimError
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from scalewatch.domain import limits
from scalewatch.domain.errors import suggest
from scalewatch.domain.names import name_fault
from scalewatch.domain.plain import whole
from scalewatch.domain.series import Mode
from scalewatch.domain.units import parse_bytes, parse_duration

_A_YEAR = 365 * 86400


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
    if text not in available_timezones():
        raise ValueError(f"is no time zone. {suggest(text, sorted(available_timezones()), 'time zones')}")
    return text


def _version(value: object) -> object:
    if isinstance(value, int | float):
        raise ValueError("must be in quotes, since the numbers 1.10 and 1.1 are the same")
    return {"label": value} if isinstance(value, str) else value


Name = Annotated[str, AfterValidator(_name)]
Function = Annotated[str, AfterValidator(_function)]
Duration = Annotated[float, BeforeValidator(parse_duration), Field(gt=0, le=_A_YEAR)]
Positive = Annotated[float, Field(gt=0)]
Size = Annotated[Positive, AfterValidator(whole)]
Count = Annotated[int, Field(ge=1, le=limits.WORKERS)]
Table = Annotated[dict[str, Any], AfterValidator(_table)]


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, extra="forbid", allow_inf_nan=False)


class VersionSource(Section):
    label: Name | None = None
    command: Annotated[str, AfterValidator(_command)] | None = None
    package: Name | None = None

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if [self.label, self.command, self.package].count(None) != 2:
            raise ValueError('must be one of "1.4.2", { command = "..." } and { package = "..." }')
        return self


class Workload(Section):
    function: Function
    setup: Function | None = None
    check: Function | None = None
    teardown: Function | None = None
    include: list[str] = []
    pass_env: list[str] = []
    params: Table = {}
    allow_task_errors: bool = False
    tolerance: Annotated[float, Field(ge=0)] = 1e-5

    @property
    def functions(self) -> dict[str, str]:
        """The workload and the hooks that are set, by key."""
        named = {"function": self.function, "setup": self.setup, "check": self.check, "teardown": self.teardown}
        return {key: function for key, function in named.items() if function}


class Cluster(Section):
    threads: Annotated[int, Field(ge=1, le=4096)] = 1
    memory: Annotated[int, BeforeValidator(parse_bytes), Field(ge=50_000_000, lt=2**63)] | None = None
    config: Table = {}
    device: Literal["cpu"] = "cpu"


class Schedule(Section):
    cron: Annotated[str, AfterValidator(_cron)] | None = None
    timezone: Annotated[str, AfterValidator(_timezone)] = "UTC"
    # Alert addresses hold tokens, so they stay out of the stored copy.
    alerts: Annotated[list[str], Field(exclude=True, repr=False)] = []


class Production(Section):
    workers: Count | None = None
    run_time: Duration | None = None
    size: Size | None = None
    cost_per_worker_hour: Annotated[float, Field(ge=0)] | None = None
    currency: Name | None = None
    runs_per_month: Positive | None = None


class Experiment(Section):
    service: Name
    name: Name
    owner: Name | None = None
    mode: Mode = "strong"
    size: Size | None = None
    workers: Annotated[list[Count], Field(min_length=1), AfterValidator(_counts)]
    repeats: Annotated[int, Field(ge=1, le=limits.ROUNDS)] = 5
    warmup: Annotated[int, Field(ge=0, le=limits.ROUNDS)] = 1
    timeout: Duration = 600.0
    version: Annotated[VersionSource, BeforeValidator(_version)] = VersionSource(label="unversioned")
    revision: Annotated[int, Field(ge=0, lt=2**31)] = 1
    environment: Name | None = None
    keep_tasks: Literal["all", "one"] = "all"
    workload: Workload
    cluster: Cluster = Cluster()
    schedule: Schedule = Schedule()
    production: Production = Production()


@dataclass(frozen=True)
class ExperimentFile:
    """An experiment with its place, against which its paths resolve."""

    path: Path
    experiment: Experiment

    @property
    def folder(self) -> Path:
        return self.path.parent
