"""The operations on a database, as the Python API offers them."""

import os
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO

from scalewatch.api.answers.fits import stored_fits, stored_services
from scalewatch.api.data.exporting import export
from scalewatch.api.data.marks import set_accepted, set_excluded
from scalewatch.api.data.upgrade import Upgrade, upgrade
from scalewatch.api.results import Results
from scalewatch.domain.answers.drift import Comparison, Drift
from scalewatch.domain.answers.explanation import Explanation
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.answers.hardware import MeasuredOffload, Roofline
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.answers.sizing import Sizing, SizingQuestion
from scalewatch.domain.answers.whatif import GroupWhatIf
from scalewatch.domain.config.units import bytes_of, parse_moment, seconds_of
from scalewatch.domain.json_values import as_list
from scalewatch.domain.measured.marks import Mark
from scalewatch.domain.measured.reading import ReadingOptions
from scalewatch.domain.measured.scheduling import ExperimentStatus, Pruned, SlotOutcome
from scalewatch.domain.measured.sweep import NightPlan, Plan, Progress
from scalewatch.store.connection.address import address_of
from scalewatch.store.connection.store import Store
from scalewatch.store.derived import hardware

if TYPE_CHECKING:
    from scalewatch.api.data.importing import Imported


class Database:
    """Holds no connection between calls, so it needs no closing. Printing it hides its password."""

    def __init__(self, url: str | os.PathLike[str] | None = None) -> None:
        self._store = Store(address_of(url))

    def __str__(self) -> str:
        return str(self._store.address)

    def __repr__(self) -> str:
        return f"Database({str(self)!r})"

    def run(
        self,
        file: str | os.PathLike[str],
        *,
        version: str | Sequence[str] = (),
        released: str | date | None = None,
        candidate: bool = False,
        workers: Sequence[int] | None = None,
        size: float | Sequence[float] = (),
        repeats: int | None = None,
        resume: bool = False,
        progress: Callable[[Progress], None] | None = None,
    ) -> Results[VersionFit]:
        """Measure an experiment, store its trials, and give the fit of each version and size.

        Raises RunError where a trial failed; its `fits` are those of the trials that did not.
        """
        from scalewatch.api.measuring.request import RunRequest
        from scalewatch.api.measuring.run import run

        counts = None if workers is None else as_list(workers)
        labels, sizes = as_list(version), as_list(size)
        request = RunRequest(Path(file), labels, released, candidate, counts, sizes, repeats, resume)
        return run(self._store, request, progress or (lambda _: None))

    def plan(
        self,
        file: str | os.PathLike[str],
        *,
        version: str | Sequence[str] = (),
        workers: Sequence[int] | None = None,
        size: float | Sequence[float] = (),
        repeats: int | None = None,
    ) -> Results[Plan]:
        """What `run` would measure, with its time and cost as the last sweep suggests. Starts no cluster."""
        from scalewatch.api.measuring.plan import plan
        from scalewatch.api.measuring.request import RunRequest

        counts = None if workers is None else as_list(workers)
        return plan(self._store, RunRequest(Path(file), as_list(version), None, False, counts, as_list(size), repeats))

    def fits(
        self,
        service: str | None = None,
        *,
        version: str | None = None,
        since: str | date | None = None,
        experiment: str | None = None,
        environment: str | None = None,
        series: str | None = None,
    ) -> Results[VersionFit]:
        """Stored fits, oldest version first."""
        moment = None if since is None else parse_moment(since, "--since")
        return stored_fits(self._store, Selection(service, experiment, environment, series, version, moment))

    def size(
        self,
        service: str | None = None,
        *,
        version: str | None = None,
        at: Sequence[float] = (),
        deadline: str | float | timedelta | None = None,
        throughput: float | None = None,
        size: float | None = None,
        grow: float | None = None,
        cold: bool = False,
        efficiency: float = 0.5,
        memory: str | int | None = None,
        cost_per_worker_hour: float | None = None,
        runs_per_month: float | None = None,
        experiment: str | None = None,
        environment: str | None = None,
        series: str | None = None,
    ) -> Results[Sizing]:
        """Forecasts, and the fewest workers that meet a deadline or a throughput."""
        from scalewatch.api.answers.size import size as answer

        question = SizingQuestion(
            at=tuple(as_list(at)),
            deadline=None if deadline is None else seconds_of(deadline, "--deadline"),
            throughput=throughput,
            size=size,
            grow=grow,
            cold=cold,
            efficiency=efficiency,
            memory=None if memory is None else bytes_of(memory, "--memory"),
            cost_per_worker_hour=cost_per_worker_hour,
            runs_per_month=runs_per_month,
        )
        return answer(self._store, Selection(service, experiment, environment, series, version), question)

    def drift(
        self,
        service: str | None = None,
        *,
        since: str | date | None = None,
        until: str | date | None = None,
        experiment: str | None = None,
        environment: str | None = None,
        series: str | None = None,
    ) -> Results[Drift]:
        """Each series' parameters over its versions, and where they changed."""
        from scalewatch.api.answers.drift import drift

        first = None if since is None else parse_moment(since, "--since")
        last = None if until is None else parse_moment(until, "--until", end_of_day=True)
        return drift(self._store, Selection(service, experiment, environment, series), first, last)

    def compare(
        self,
        service: str | None = None,
        *,
        old: str | None = None,
        new: str | None = None,
        baseline: str | None = None,
        tolerance: float = 0.08,
        gate_speed: bool = False,
        experiment: str | None = None,
        environment: str | None = None,
        series: str | None = None,
    ) -> Results[Comparison]:
        """Two versions in each series; by default the newest release against the one before."""
        from scalewatch.analysis.drift.comparison import Rules
        from scalewatch.api.answers.compare import compare

        selection = Selection(service, experiment, environment, series)
        return compare(self._store, selection, old, new, baseline, Rules(tolerance, gate_speed))

    def explain(
        self,
        service: str | None = None,
        *,
        version: str | None = None,
        against: str | None = None,
        at: Sequence[float] = (),
        experiment: str | None = None,
        environment: str | None = None,
        series: str | None = None,
    ) -> Results[Explanation]:
        """Where the time goes, from the traces of each series' newest release."""
        from scalewatch.api.answers.explain import explain

        return explain(self._store, Selection(service, experiment, environment, series, version), against, at)

    def whatif_group(
        self,
        service: str,
        group: str,
        *,
        speedup: float | None = None,
        split: int | None = None,
        at: int | None = None,
        **narrowing: Any,
    ) -> GroupWhatIf:
        """What making a group's tasks faster, or splitting each of them, would buy at best."""
        from scalewatch.api.answers.explain import whatif_group

        return whatif_group(self._store, Selection(service, **narrowing), group, speedup, split, at)

    def exclude(
        self, service: str | None = None, *, reason: str, sweep: int | None = None, all: bool = False, **narrowing: Any
    ) -> Results[Mark]:
        """Set a sweep aside. `narrowing` is by version, experiment, environment or series."""
        return set_excluded(self._store, Selection(service, **narrowing), sweep, all, reason, excluded=True)

    def include(
        self, service: str | None = None, *, reason: str, sweep: int | None = None, all: bool = False, **narrowing: Any
    ) -> Results[Mark]:
        """Take an excluded sweep back."""
        return set_excluded(self._store, Selection(service, **narrowing), sweep, all, reason, excluded=False)

    def accept(self, service: str, *, version: str, reason: str, undo: bool = False, **narrowing: Any) -> Results[Mark]:
        """Acknowledge a version's change, so that it stops failing the gate."""
        return set_accepted(self._store, Selection(service, version=version, **narrowing), reason, accepted=not undo)

    def import_file(self, file: str | os.PathLike[str], **options: Any) -> "Imported":
        """Store a file of measurements, all or nothing. `options` are the reading options."""
        from scalewatch.api.data.importing import import_file

        return import_file(self._store, Path(file), ReadingOptions(**options))

    def export(
        self,
        file: TextIO,
        service: str | None = None,
        *,
        version: str | None = None,
        experiment: str | None = None,
        environment: str | None = None,
        series: str | None = None,
        as_json: bool = False,
    ) -> None:
        """Write the successful timed trials to an open text file, as a CSV that `import_file` reads back."""
        export(self._store, Selection(service, experiment, environment, series, version), file, as_json)

    def offload(
        self,
        file: str | os.PathLike[str],
        *,
        size: float | Sequence[float] = (),
        at: float | Sequence[float] = (),
        workers: int | None = None,
        version: str | None = None,
        repeats: int | None = None,
        progress: Callable[[Progress], None] | None = None,
    ) -> MeasuredOffload:
        """Measure a workload on CPU and on GPU at several sizes, and store the verdict."""
        from scalewatch.api.measuring.offload import offload
        from scalewatch.api.measuring.request import RunRequest

        counts = None if workers is None else [workers]
        request = RunRequest(Path(file), as_list(version), workers=counts, sizes=as_list(size), repeats=repeats)
        return offload(self._store, request, as_list(at), progress or (lambda _: None))

    def roofline(
        self,
        file: str | os.PathLike[str] | None = None,
        *,
        version: str | None = None,
        repeats: int | None = None,
        progress: Callable[[Progress], None] | None = None,
    ) -> Results[Roofline]:
        """Measure and store the roofs of an experiment's workers, or of this machine."""
        from scalewatch.api.measuring.request import RunRequest
        from scalewatch.api.measuring.roofline import roofline

        request = None if file is None else RunRequest(Path(file), as_list(version), repeats=repeats)
        return roofline(self._store, request, progress or (lambda _: None))

    def offloads(self) -> Results[MeasuredOffload]:
        """The stored verdicts: each version's newest, newest first."""
        with self._store.reading() as transaction:
            return Results(hardware.offloads(transaction))

    def rooflines(self) -> Results[Roofline]:
        """The stored roofs of each environment, with the workloads placed under them."""
        with self._store.reading() as transaction:
            return Results(hardware.rooflines(transaction))

    def schedule(
        self,
        folder: str | os.PathLike[str],
        *,
        once: bool = False,
        jobs: int = 1,
        note: Callable[[str], None] | None = None,
    ) -> Results[SlotOutcome]:
        """Run a folder's experiments when they are due. It returns only with `once`."""
        from scalewatch.api.scheduling.scheduler import Scheduler

        return Scheduler(self._store, Path(folder), jobs, note or (lambda _: None)).run(once)

    def plan_schedule(self, folder: str | os.PathLike[str]) -> NightPlan:
        """The hours, cost and disk that a folder's experiments would take in the next 24 hours."""
        from scalewatch.api.scheduling.night import night

        return night(self._store, Path(folder))

    def status(self) -> Results[ExperimentStatus]:
        """Where each experiment stands, trouble first."""
        from scalewatch.api.scheduling.status import status

        return status(self._store)

    def prune(
        self,
        service: str | None = None,
        *,
        older_than: str | float | timedelta = "90d",
        dry_run: bool = False,
        **narrowing: Any,
    ) -> Pruned:
        """Drop old task rows. Trials, summaries and fits stay."""
        from scalewatch.api.data.prune import prune

        return prune(self._store, Selection(service, **narrowing), seconds_of(older_than, "--older-than"), dry_run)

    def services(self) -> list[str]:
        """The names of the stored services."""
        return stored_services(self._store)

    def upgrade(self) -> Upgrade:
        """Create or migrate the database, and rebuild fits that an earlier method made."""
        return upgrade(self._store)


def connect(url: str | os.PathLike[str] | None = None) -> Database:
    """A PostgreSQL URL or a SQLite file; by default SCALEWATCH_DB, else scalewatch.db."""
    return Database(url)
