"""An experiment: a workload, a cluster and the worker counts to try."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from scalewatch.domain import limits
from scalewatch.domain.answers.hardware import Hardware
from scalewatch.domain.config.formula import evaluated
from scalewatch.domain.config.placeholders import names_in
from scalewatch.domain.config.secrets import masked
from scalewatch.domain.config.settings import (
    AS_SOURCE,
    OF_VERSION,
    Class,
    Command,
    Count,
    Counts,
    Cron,
    Duration,
    Function,
    Name,
    Pattern,
    PlainCommand,
    Positive,
    Section,
    Size,
    Table,
    Timezone,
    checked_hook,
)
from scalewatch.domain.config.units import SECONDS_IN, parse_bytes, parse_duration
from scalewatch.domain.measured.series import Metric, Mode


class VersionSource(Section):
    label: Name | None = None
    command: PlainCommand | None = None
    package: Name | None = None

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if [self.label, self.command, self.package].count(None) != 2:
            raise ValueError('must be one of "1.4.2", { command = "..." } and { package = "..." }')
        return self


class OutputMetric(Section):
    """A number in a command's output. Times are stored in seconds."""

    kind: Metric
    pattern: Pattern
    unit: Name | None = None

    @model_validator(mode="after")
    def _known_unit(self) -> Self:
        if self.kind == "time" and (self.unit or "s") not in SECONDS_IN:
            raise ValueError(f'must have a unit of time such as "s" or "ms", not {self.unit!r}')
        return self


class Workload(Section):
    """The hooks are of the workload's own kind: functions, or commands."""

    function: Function | None = None
    command: Command | None = None
    setup: str | None = None
    check: str | None = None
    teardown: str | None = None
    metric: OutputMetric | None = None
    dask: bool = False
    include: list[str] = []
    pass_env: list[str] = []
    params: Table = {}
    flops: str | Positive | None = None
    bytes: str | Positive | None = None
    dtype: Literal["float64", "float32", "float16"] = "float64"
    allow_task_errors: bool = False
    tolerance: Annotated[float, Field(ge=0)] = 1e-5

    @field_validator("setup", "check", "teardown")
    @classmethod
    def _hook(cls, hook: str, info: ValidationInfo) -> str:
        return checked_hook(hook, bool(info.data.get("command", True)))

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if bool(self.function) == bool(self.command):
            raise ValueError('must have either function = "file.py:run" or command = "program {workers}"')
        if (self.flops is None) != (self.bytes is None):
            raise ValueError("must declare both flops and bytes, or neither")
        if self.function and (self.metric or self.dask):
            raise ValueError("has metric or dask, which are for a command and not for a function")
        return self

    @property
    def functions(self) -> dict[str, str]:
        """The workload and the hooks that are set, by key."""
        return self._steps(self.function)

    @property
    def commands(self) -> dict[str, str]:
        """Under the same keys as `functions`."""
        return self._steps(self.command)

    @property
    def is_plain_command(self) -> bool:
        return bool(self.command) and not self.dask

    def _steps(self, main: str | None) -> dict[str, str]:
        named = {"function": main, "setup": self.setup, "check": self.check, "teardown": self.teardown}
        return {key: step for key, step in named.items() if step and main}


class Cluster(Section):
    address: Annotated[str, OF_VERSION] | None = None
    manager: Annotated[Class | None, Field(alias="class")] = None
    options: Annotated[Table, OF_VERSION] = {}
    python: Annotated[str, OF_VERSION] | None = None
    prepare: Annotated[PlainCommand, OF_VERSION] | None = None
    threads: Annotated[int, Field(ge=1, le=4096)] = 1
    memory: Annotated[int, BeforeValidator(parse_bytes), Field(ge=50_000_000, lt=2**63)] | None = None
    config: Table = {}
    device: Literal["cpu", "gpu"] = "cpu"
    workers_per_gpu: Annotated[int, Field(ge=1, le=1024)] = 1
    placement: Literal["fill", "spread"] = "fill"
    resize: Literal["each-trial", "once", "never"] = "each-trial"
    wait: Duration = 600.0
    retries: Annotated[int, Field(ge=0, le=100)] = 5
    allow_mixed_hardware: bool = False

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if self.address and self.manager:
            raise ValueError("has both address and class. Name either a cluster that runs, or a manager to start one")
        if not self.manager and (self.options or self.resize != "each-trial"):
            raise ValueError("has options or resize, which are for a cluster manager. Name one with class")
        if not self.is_local and (self.threads != 1 or self.memory or self.workers_per_gpu != 1):
            where = "in options" if self.manager else "where the workers are started"
            raise ValueError(
                f"has threads, memory or workers_per_gpu, which shape only a local cluster. Set them {where}"
            )
        return self

    @property
    def is_local(self) -> bool:
        return not (self.address or self.manager)


class Schedule(Section):
    cron: Cron | None = None
    timezone: Timezone = "UTC"
    only_new_versions: bool = False
    grace: Duration = 3600.0
    prune_after: Annotated[float, BeforeValidator(parse_duration), Field(gt=0, le=1e9)] | None = None
    dashboard: Annotated[str, Field(pattern=r"^https?://[^\s@]+$")] = "http://127.0.0.1:8501"
    # Alert addresses hold tokens, so they stay out of the stored copy.
    alerts: Annotated[list[str], Field(exclude=True, repr=False)] = []


class Production(Section):
    workers: Count | None = None
    run_time: Duration | None = None
    size: Size | None = None
    cost_per_worker_hour: Annotated[float, Field(ge=0)] | None = None
    cost_per_gpu_worker_hour: Annotated[float, Field(ge=0)] | None = None
    currency: Name | None = None
    runs_per_month: Positive | None = None

    def on(self, device: str) -> "Production":
        """With the price of that device's workers as `cost_per_worker_hour`."""
        price = self.cost_per_gpu_worker_hour
        return (
            self.model_copy(update={"cost_per_worker_hour": price}) if device == "gpu" and price is not None else self
        )


class Experiment(Section):
    service: Name
    name: Name
    owner: Name | None = None
    mode: Mode = "strong"
    size: Size | None = None
    workers: Counts
    repeats: Annotated[int, Field(ge=1, le=limits.ROUNDS)] = 5
    warmup: Annotated[int, Field(ge=0, le=limits.ROUNDS)] = 1
    timeout: Duration = 600.0
    version: Annotated[VersionSource, AS_SOURCE] = VersionSource(label="unversioned")
    revision: Annotated[int, Field(ge=0, lt=2**31)] = 1
    environment: Name | None = None
    precision: Annotated[float, Field(gt=0, lt=1)] | None = None
    budget: Annotated[float, BeforeValidator(parse_duration), Field(gt=0)] | None = None
    keep_tasks: Literal["all", "one"] = "all"
    workload: Workload
    cluster: Cluster = Cluster()
    schedule: Schedule = Schedule()
    production: Production = Production()

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        used = set(names_in(self.workload.commands))
        if "size" in used and self.size is None and self.mode == "strong":
            raise ValueError("size is missing, though a command has {size}")
        if self.workload.is_plain_command and len(self.workers) > 1 and "workers" not in used:
            raise ValueError(
                "workload.command has no {workers}, so every count would do the same. Add it, or set dask = true"
            )
        if self.cluster.device == "gpu" and not self.warmup:
            raise ValueError("warmup must be at least 1 on a GPU, or compiling kernels would count as a trial's time")
        if self.cluster.device == "cpu" and self.workload.dtype == "float16":
            raise ValueError("workload.dtype is float16, whose roof is measured only on a GPU")
        if self.workload.flops:
            self.work(1)
        if self.precision and self.cluster.resize == "once":
            raise ValueError('precision returns to earlier counts, which cluster.resize = "once" rules out')
        return self

    @property
    def metric(self) -> tuple[Metric, str]:
        """What a trial's value is, and its unit."""
        given = self.workload.metric
        return ("throughput", given.unit or "1/s") if given and given.kind == "throughput" else ("time", "s")

    def dask_workers(self, workers: int) -> int:
        """To a plain command, the count is only an argument."""
        return 1 if self.workload.is_plain_command else workers

    def work(self, workers: int) -> tuple[float, float]:
        """The FLOPs and the bytes that the workload declares for a trial."""
        size = (self.size or 1) * workers if self.mode == "weak" else self.size
        found = []
        for key in ("flops", "bytes"):
            try:
                found.append(evaluated(getattr(self.workload, key), {**self.workload.params, "size": size}))
            except ValueError as error:
                raise ValueError(f"workload.{key} {error}") from None
        return found[0], found[1]

    def environment_on(self, hardware: Hardware) -> str:
        """A GPU is named also after the file's own label, so that two devices never share a series."""
        return self.environment + hardware.of_gpu if self.environment else hardware.environment

    def stored_copy(self) -> dict[str, Any]:
        copy: dict[str, Any] = masked(self.model_dump(mode="json", by_alias=True))
        return copy


@dataclass(frozen=True)
class ExperimentFile:
    """An experiment with its place, against which its paths resolve."""

    path: Path
    experiment: Experiment

    @property
    def folder(self) -> Path:
        return self.path.parent
