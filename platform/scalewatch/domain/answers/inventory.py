"""What a database holds, and what was done to it."""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Self

from scalewatch.domain.measured.series import Mode
from scalewatch.domain.measured.sweep import SweepStatus

# With their indexes, in SQLite. A sweep's are mostly those of its version's fit and drift.
_SWEEP_BYTES = 4500
_TRIAL_BYTES = 80
TASK_ROW_BYTES = 120
"""For keys of about 50 characters."""
POSTGRESQL_FACTOR = 1.9
"""How much more room the same task rows take in PostgreSQL."""


@dataclass(frozen=True)
class Amount:
    """How much of each kind of thing."""

    series: int = 0
    versions: int = 0
    sweeps: int = 0
    trials: int = 0
    """Warm-ups and failed ones too."""
    task_rows: int = 0
    bytes: int = field(init=False)
    """Roughly the room in SQLite, reckoned from the counts. So it is the same for a copy on either back end."""

    def __post_init__(self) -> None:
        room = self.sweeps * _SWEEP_BYTES + self.trials * _TRIAL_BYTES + self.task_rows * TASK_ROW_BYTES
        object.__setattr__(self, "bytes", room)

    @classmethod
    def of(cls, sweeps: Collection["StoredSweep"]) -> Self:
        return cls(
            series=len({sweep.series for sweep in sweeps}),
            versions=len({sweep.version for sweep in sweeps}),
            sweeps=len(sweeps),
            trials=sum(sweep.amount.trials for sweep in sweeps),
            task_rows=sum(sweep.amount.task_rows for sweep in sweeps),
        )


@dataclass(frozen=True, kw_only=True)
class StoredSweep:
    id: int
    """What `--sweep` takes."""
    series: str
    """The series' id."""
    experiment: str
    version: str
    status: SweepStatus
    started_at: datetime
    excluded: str | None
    """The reason, while it is set aside."""
    candidate: bool
    verifies: bool
    """Whether `size --verify` ran it."""
    current: bool
    """Whether its version's fit rests on it."""
    amount: Amount


@dataclass(frozen=True, kw_only=True)
class StoredVersion:
    version: str
    released_at: datetime | None
    candidate: bool
    commit: str | None
    amount: Amount


@dataclass(frozen=True, kw_only=True)
class ProductionSettings:
    """Those that hold, as the section `[production]` describes them."""

    workers: int | None
    run_time: float | None
    """In seconds."""
    size: float | None
    cost_per_worker_hour: float | None
    currency: str | None
    runs_per_month: float | None


@dataclass(frozen=True, kw_only=True)
class StoredSeries:
    id: str
    """What `--series` takes."""
    experiment: str
    environment: str
    mode: Mode
    size: float | None
    params: dict[str, Any] = field(hash=False)
    revision: int
    owner: str | None
    production: ProductionSettings
    amount: Amount


@dataclass(frozen=True, kw_only=True)
class StoredService:
    service: str
    owner: str | None
    former_names: tuple[str, ...]
    measured_at: datetime | None
    """When its newest sweep started."""
    amount: Amount
    # These are None unless the service was asked for by name.
    series: tuple[StoredSeries, ...] | None = None
    versions: tuple[StoredVersion, ...] | None = None
    """In release order, with candidates last."""
    sweeps: tuple[StoredSweep, ...] | None = None


@dataclass(frozen=True, kw_only=True)
class Deletion:
    """What goes, or has gone."""

    service: str
    deleted: bool
    """False for a dry run."""
    whole_service: bool
    """Whether nothing of it stays: neither its settings nor its nights, alerts, bisections and roofs."""
    versions: tuple[str, ...]
    """Those that lose their last sweep."""
    sweeps: tuple[int, ...]
    marks: int
    """Exclusions, acceptances and their undoings."""
    amount: Amount


@dataclass(frozen=True, kw_only=True)
class Copied:
    target: str
    """Without its password."""
    format: str
    rows: dict[str, int] = field(hash=False)
    """By table. Each was read back and compared."""
    running_sweeps: int
    """Those that were under way. The copy has their trials up to its start."""
    left_out: tuple[str, ...]
    """The source's tables that are not scalewatch's."""
