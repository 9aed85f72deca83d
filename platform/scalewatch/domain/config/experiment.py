"""An experiment: a workload, a cluster and the worker counts to try."""

import os
import shlex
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
    MAY_BE_LABEL,
    MAY_HAVE_VERSION,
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
from scalewatch.domain.measured.commits import short_hash
from scalewatch.domain.measured.series import UNVERSIONED, Metric, Mode


class VersionSource(Section):
    """Where the version's label comes from. Exactly one is set."""

    label: Name | None = None
    """The label itself."""
    command: PlainCommand | None = None
    """A command that prints the label."""
    package: Name | None = None
    """An installed package, whose version is the label."""

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        given = [source for source in (self.label, self.command, self.package) if source is not None]
        if len(given) != 1:
            raise ValueError('must be one of "1.4.2", { command = "..." } and { package = "..." }')
        return self


class OutputMetric(Section):
    """A number in a command's output. Times are stored in seconds."""

    kind: Literal["time", "throughput"]
    """Whether the number is a time or a throughput."""
    pattern: Pattern
    """Its group is the number. The last match counts."""
    unit: Name | None = None
    """Such as "ms" or "txn/s". None means seconds, or "1/s" for a throughput."""

    @model_validator(mode="after")
    def _known_unit(self) -> Self:
        if self.kind == "time" and (self.unit or "s") not in SECONDS_IN:
            raise ValueError(f'must have a unit of time such as "s" or "ms", not {self.unit!r}')
        return self


class OutputLatency(Section):
    """A latency in a command's output, beside its throughput."""

    pattern: Pattern
    """Its group is the number, which may bring its own unit, as in 1.5ms. The last match counts."""
    unit: Name = "s"
    """Of a number without one."""

    @model_validator(mode="after")
    def _known_unit(self) -> Self:
        if self.unit not in SECONDS_IN:
            raise ValueError(f'must have a unit of time such as "s" or "ms", not {self.unit!r}')
        return self


class Workload(Section):
    """The hooks are of the workload's own kind: functions, or commands."""

    function: Function | None = None
    """What is timed: a function that takes the trial. None where there is a command."""
    command: Command | None = None
    """What is timed: a command. None where there is a function."""
    setup: str | None = None
    """A hook that runs untimed before each trial. A function's result is `trial.data`."""
    check: str | None = None
    """A hook that gives what must agree between trials. None compares a function's result itself."""
    teardown: str | None = None
    """A hook that runs untimed after each trial, also after one that failed."""
    metric: OutputMetric | None = None
    """Where a command prints its own measurement. None takes its wall time."""
    latency: OutputLatency | None = None
    """Where a command prints a latency beside its throughput."""
    noun: Name | None = None
    """What N counts, in the singular, such as "connection". None means client beside a latency, and else worker."""
    dask: bool = False
    """Whether the command is a Dask script, whose `Client()` gets the trial's workers."""
    include: list[str] = []
    """More files or folders to import from, relative to the experiment's file."""
    pass_env: list[str] = []
    """Patterns of environment variables, such as "AWS_*", that are handed on to the workers."""
    params: Table = {}
    """Handed to the workload, and part of the series."""
    flops: str | Positive | None = None
    """Floating-point operations per trial, for the roofline: a number, or a formula of `size` and the params."""
    bytes: str | Positive | None = None
    """Bytes moved to and from memory per trial, written as `flops` is."""
    dtype: Literal["float64", "float32", "float16"] = "float64"
    """The type of number whose roof applies."""
    allow_task_errors: bool = False
    """Whether a trial stands although a task raised and the workload carried on."""
    tolerance: Annotated[float, Field(ge=0)] = 1e-5
    """The relative difference that is allowed between the floats of two results."""

    @field_validator("setup", "check", "teardown")
    @classmethod
    def _hook(cls, hook: str, info: ValidationInfo) -> str:
        # A command that failed its own check is missing here, and still makes the hooks commands.
        is_command = bool(info.data.get("command", True))
        return checked_hook(hook, is_command)

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if bool(self.function) == bool(self.command):
            raise ValueError('must have either function = "file.py:run" or command = "program {workers}"')
        if (self.flops is None) != (self.bytes is None):
            raise ValueError("must declare both flops and bytes, or neither")
        if self.function and (self.metric or self.dask):
            raise ValueError("has metric or dask, which are for a command and not for a function")
        if self.latency and not (self.metric and self.metric.kind == "throughput"):
            raise ValueError('has a latency, which stands beside a metric of kind = "throughput"')
        return self

    @property
    def functions(self) -> dict[str, str]:
        """The workload and the hooks that are set, by key."""
        return self._steps(self.function)

    @property
    def function_files(self) -> list[str]:
        """Of the functions that are named by their file, and not by their module."""
        sources = (function.rpartition(":")[0] for function in self.functions.values())
        return [source for source in sources if source.endswith(".py")]

    @property
    def commands(self) -> dict[str, str]:
        """Under the same keys as `functions`."""
        return self._steps(self.command)

    @property
    def is_plain_command(self) -> bool:
        """Whether it is a command that does not use Dask."""
        return bool(self.command) and not self.dask

    def _steps(self, main: str | None) -> dict[str, str]:
        if not main:
            return {}
        named = {"function": main, "setup": self.setup, "check": self.check, "teardown": self.teardown}
        return {key: step for key, step in named.items() if step}


class Cluster(Section):
    """Local processes, unless there is an `address` or a `class`."""

    address: Annotated[str, MAY_HAVE_VERSION] | None = None
    """The scheduler of a cluster that already runs."""
    manager: Annotated[Class | None, Field(alias="class")] = None
    """The Dask cluster manager that starts a cluster. Its key in the file is `class`."""
    options: Annotated[Table, MAY_HAVE_VERSION] = {}
    """The manager's arguments."""
    python: Annotated[str, MAY_HAVE_VERSION] | None = None
    """The interpreter of the driver and of a local cluster. None means scalewatch's own."""
    prepare: Annotated[PlainCommand, MAY_HAVE_VERSION] | None = None
    """A command that runs once on this machine before a version is measured."""
    threads: Annotated[int, Field(ge=1, le=limits.THREADS)] = 1
    """Threads per worker of a local cluster."""
    memory: Annotated[int, BeforeValidator(parse_bytes), Field(ge=50_000_000, lt=2**63)] | None = None
    """Bytes per worker of a local cluster. None leaves it to Dask."""
    config: Table = {}
    """Dask's settings, for the driver and for a cluster that it starts."""
    device: Literal["cpu", "gpu"] = "cpu"
    """What the workers compute on."""
    workers_per_gpu: Annotated[int, Field(ge=1, le=1024)] = 1
    """How many workers of a local cluster share each GPU."""
    placement: Literal["fill", "spread"] = "fill"
    """"fill" uses up one host before the next, and "spread" takes a worker from each in turn."""
    resize: Literal["each-trial", "once", "never"] = "each-trial"
    """When a manager's cluster is scaled: for each trial, once to each count, or never from the largest."""
    wait: Duration = 600.0
    """The most seconds to wait for a manager's workers, for other clients, or for another sweep."""
    retries: Annotated[int, Field(ge=0, le=100)] = 5
    """How often a trial that gave way is tried again."""
    allow_mixed_hardware: bool = False
    """Whether the workers may differ in CPU, cores, threads or GPU."""

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if self.address and self.manager:
            raise ValueError("has both address and class. Name either a cluster that runs, or a manager to start one")
        if not self.manager and (self.options or self.resize != "each-trial"):
            raise ValueError("has options or resize, which are for a cluster manager. Name one with class")
        shapes_workers = self.threads != 1 or self.memory or self.workers_per_gpu != 1
        if shapes_workers and not self.is_local:
            where = "in options" if self.manager else "where the workers are started"
            raise ValueError(
                f"has threads, memory or workers_per_gpu, which shape only a local cluster. Set them {where}"
            )
        return self

    @property
    def is_local(self) -> bool:
        return not (self.address or self.manager)


class Schedule(Section):
    """When `scalewatch schedule` runs the experiment, and whom it tells."""

    cron: Cron | None = None
    """When it is due. None means never."""
    timezone: Timezone = "UTC"
    """The zone of the times in `cron`."""
    only_new_versions: bool = False
    """Whether a slot is skipped where the version's latest sweep is complete."""
    quick: bool = False
    """Whether a night measures only the smallest and the largest count, unless those show a change."""
    full_every: Annotated[float, BeforeValidator(parse_duration), Field(gt=0, le=1e9)] = 28 * 86_400.0
    """With `quick`, the most seconds between two sweeps of all counts."""
    grace: Duration = 3600.0
    """Seconds that a slot may wait before it is overdue."""
    prune_after: Annotated[float, BeforeValidator(parse_duration), Field(gt=0, le=1e9)] | None = None
    """The age in seconds at which task rows are dropped, after each slot. None keeps them."""
    dashboard: Annotated[str, Field(pattern=r"^https?://[^\s@]+$")] = "http://127.0.0.1:8501"
    """Where the links in alerts lead."""
    alerts: Annotated[list[str], Field(exclude=True, repr=False)] = []
    """Apprise addresses. They hold tokens, so they stay out of the stored copy."""


class Production(Section):
    """The real job, by which a change in time becomes one in money. None is what was not described."""

    workers: Count | None = None
    """The count that it runs on."""
    run_time: Duration | None = None
    """Seconds that a run takes at that count."""
    size: Size | None = None
    """Its amount of data, in the unit of the experiment's `size`. `run_time` comes first."""
    cost_per_worker_hour: Annotated[float, Field(ge=0)] | None = None
    """The price of one worker for an hour, in `currency`."""
    cost_per_gpu_worker_hour: Annotated[float, Field(ge=0)] | None = None
    """The same on a GPU. None means the price above."""
    currency: Name | None = None
    """A label such as "EUR". Nothing is converted."""
    runs_per_month: Positive | None = None
    """How often it runs."""

    def on(self, device: str) -> "Production":
        """With the price of that device's workers as `cost_per_worker_hour`."""
        if device == "gpu" and self.cost_per_gpu_worker_hour is not None:
            return self.model_copy(update={"cost_per_worker_hour": self.cost_per_gpu_worker_hour})
        return self


class Experiment(Section):
    """An experiment's file, checked and with its defaults."""

    service: Name
    """The software that is watched."""
    name: Name
    """Sets it apart from the service's other experiments. By default the file's name."""
    owner: Name | None = None
    """Who looks after the service."""
    mode: Mode = "strong"
    """In strong scaling the work stays the same. In weak scaling the workload gets `size` × workers."""
    size: Size | None = None
    """Handed to the workload, in a unit of its own. In weak scaling it is per worker, and None means 1."""
    workers: Counts
    """The counts to try."""
    repeats: Annotated[int, Field(ge=1, le=limits.ROUNDS)] = 5
    """Timed rounds. With `precision`, the most trials per count."""
    warmup: Annotated[int, Field(ge=0, le=limits.ROUNDS)] = 1
    """Untimed runs on fresh workers."""
    timeout: Duration = 600.0
    """Seconds allowed for each trial, warm-up and hook."""
    version: Annotated[VersionSource, MAY_BE_LABEL] = VersionSource(label=UNVERSIONED)
    """Where the label of the version that is measured comes from."""
    revision: Annotated[int, Field(ge=0, lt=2**31)] = 1
    """Raised by the user, when the workload changes enough to start a new series."""
    environment: Name | None = None
    """A label for the hardware, and part of the series. None derives it from the workers."""
    precision: Annotated[float, Field(gt=0, lt=1)] | None = None
    """Half the width of alpha's interval at which the sweep may stop. None runs every round."""
    budget: Annotated[float, BeforeValidator(parse_duration), Field(gt=0)] | None = None
    """Worker-seconds per sweep, warm-ups and hooks included. None sets no limit."""
    keep_tasks: Literal["all", "one"] = "all"
    """Whether task rows are kept for all trials, or for one per count."""
    workload: Workload
    """What is measured."""
    cluster: Cluster = Cluster()
    """Where it runs."""
    schedule: Schedule = Schedule()
    """When it runs unattended."""
    production: Production = Production()
    """The real job that it stands for."""

    @model_validator(mode="after")
    def _placeholders_agree(self) -> Self:
        used = set(names_in(self.workload.commands))
        if "size" in used and self.size is None and self.mode == "strong":
            raise ValueError("size is missing, though a command has {size}")
        if self.workload.is_plain_command and len(self.workers) > 1 and "workers" not in used:
            raise ValueError(
                "workload.command has no {workers}, so every count would do the same. Add it, or set dask = true"
            )
        return self

    @model_validator(mode="after")
    def _suits_device(self) -> Self:
        if self.cluster.device == "gpu" and not self.warmup:
            raise ValueError("warmup must be at least 1 on a GPU, or compiling kernels would count as a trial's time")
        if self.cluster.device == "cpu" and self.workload.dtype == "float16":
            raise ValueError("workload.dtype is float16, whose roof is measured only on a GPU")
        return self

    @model_validator(mode="after")
    def _formulas_work_out(self) -> Self:
        if self.workload.flops:
            self.work(workers=1)
        return self

    @model_validator(mode="after")
    def _precision_is_possible(self) -> Self:
        if self.precision and self.cluster.resize == "once":
            raise ValueError('precision returns to earlier counts, which cluster.resize = "once" rules out')
        return self

    @property
    def metric(self) -> tuple[Metric, str]:
        """What a trial's value is, and its unit."""
        printed = self.workload.metric
        if printed and printed.kind == "throughput":
            return "throughput", printed.unit or "1/s"
        return "time", "s"

    @property
    def command_words(self) -> list[str]:
        """Of the workload's commands and of `prepare`. Some may name a script."""
        commands = [*self.workload.commands.values(), self.cluster.prepare or ""]
        return [word for command in commands for word in shlex.split(command)]

    @property
    def uses_label(self) -> bool:
        """Whether `{version}` stands in a command or in the cluster's keys."""
        cluster = self.cluster
        places = [self.workload.commands, cluster.prepare, cluster.python, cluster.options, cluster.address]
        return "version" in names_in(places)

    def dask_workers(self, workers: int) -> int:
        """The workers that a trial at this count needs. To a plain command, the count is only an argument."""
        return 1 if self.workload.is_plain_command else workers

    def work(self, workers: int) -> tuple[float, float]:
        """The FLOPs and the bytes that the workload declares for a trial."""
        size = (self.size or 1) * workers if self.mode == "weak" else self.size
        names = {**self.workload.params, "size": size}

        def declared(key: str) -> float:
            try:
                return evaluated(getattr(self.workload, key), names)
            except ValueError as error:
                raise ValueError(f"workload.{key} {error}") from None

        return declared("flops"), declared("bytes")

    def environment_on(self, hardware: Hardware) -> str:
        """A GPU is named also after the file's own label, so that two devices never share a series."""
        return self.environment + hardware.of_gpu if self.environment else hardware.environment

    def stored_copy(self) -> dict[str, Any]:
        """The settings as JSON values, without secrets."""
        copy: dict[str, Any] = masked(self.model_dump(mode="json", by_alias=True))
        return copy


@dataclass(frozen=True)
class Checkout:
    """One commit's files, apart from the working tree."""

    commit: str
    """Its hash."""
    working_tree: Path
    """The root of the repository as it is today."""
    copy: Path

    def counterpart(self, path: Path) -> Path:
        """A path outside the repository is the same for every commit."""
        return self.copy / path.relative_to(self.working_tree) if path.is_relative_to(self.working_tree) else path

    def lacks(self, path: Path) -> bool:
        return not self.counterpart(path).exists()


@dataclass(frozen=True)
class ExperimentFile:
    """An experiment with its place, against which its paths resolve."""

    path: Path
    experiment: Experiment
    checkout: Checkout | None = None
    """Where it runs at a commit, and not on the files as they are."""
    borrowed: tuple[str, ...] = ()
    """What it names and that commit lacks, and so was copied from today's tree. From the repository's root."""

    def __str__(self) -> str:
        return f"{self.path}, at {short_hash(self.checkout.commit)}" if self.checkout else str(self.path)

    @property
    def folder(self) -> Path:
        """In which it runs."""
        return self.checkout.counterpart(self.todays_folder) if self.checkout else self.path.parent

    @property
    def todays_folder(self) -> Path:
        return self.path.parent.resolve()

    def todays_path(self, named: str) -> Path:
        """Links within the repository are not followed, as a commit may have others."""
        return Path(os.path.normpath(self.todays_folder / named))

    def located(self, named: str) -> str:
        """One of the experiment's paths, as it must be written in `folder`."""
        if not self.checkout:
            return named
        return os.path.relpath(self.checkout.counterpart(self.todays_path(named)), self.folder)

    def located_word(self, word: str) -> str:
        """A command's word. One that names a file by a way that would not lead to the commit's is redirected."""
        leaves_folder = word.startswith(("/", "../"))
        if self.checkout and leaves_folder and os.path.isfile(self.folder / self.located(word)):  # noqa: PTH113
            return str(self.checkout.counterpart(self.todays_path(word)))
        return word
