"""The operations on a database, as the Python API offers them."""

import math
import os
from collections.abc import Callable, Sequence
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from numpy.typing import ArrayLike

from scalewatch.api.answers.fits import stored_fits
from scalewatch.api.results import Results
from scalewatch.api.upkeep import Upkeep
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.arguments import checks_arguments, checks_arguments_of_methods
from scalewatch.domain.config.units import bytes_of, parse_moment, seconds_of
from scalewatch.domain.errors import InputError
from scalewatch.domain.json_values import as_list
from scalewatch.domain.measured.marks import Mark
from scalewatch.domain.measured.reading import DecimalMark, ReadingOptions
from scalewatch.domain.measured.series import Metric, Mode
from scalewatch.domain.measured.sweep import NightPlan, Plan, Progress

# Each method imports what it needs, so that a command starts without the others' libraries.
if TYPE_CHECKING:
    from scalewatch.api.data.importing import Imported
    from scalewatch.domain.answers.bisection import Bisection
    from scalewatch.domain.answers.drift import Comparison, Drift
    from scalewatch.domain.answers.explanation import Explanation
    from scalewatch.domain.answers.hardware import MeasuredOffload, Roofline
    from scalewatch.domain.answers.sizing import Sizing
    from scalewatch.domain.answers.whatif import GroupWhatIf
    from scalewatch.domain.measured.scheduling import ExperimentStatus, SentTest, SlotOutcome


@checks_arguments_of_methods
class Database(Upkeep):
    """The stored trials, and what is derived from them.

    It holds no connection between calls, so it needs no closing. Printing it hides its password. Where a method
    reads or marks what is stored, `service`, `experiment`, `environment` and `series` narrow what is meant,
    and None means all.
    """

    @property
    def _user(self) -> str | None:
        """Under whose name marks are made."""
        from scalewatch.runner.machine import user_name

        return user_name()

    def run(
        self,
        file: str | os.PathLike[str],
        *,
        version: str | Sequence[str] | None = (),
        ref: str | Sequence[str] | None = (),
        released: str | date | None = None,
        candidate: bool = False,
        workers: int | Sequence[int] | None = None,
        size: float | Sequence[float] | None = (),
        repeats: int | None = None,
        resume: bool = False,
        progress: Callable[[Progress], None] | None = None,
    ) -> Results[VersionFit]:
        """Measure an experiment file, store its trials, and return the fit of each version and size.

        `ref` measures the code at git refs of the file's repository, in place of the files as they are.
        `workers`, `size` and `repeats` replace the file's own. `progress` is called as the sweep goes on.
        Raises RunError where a trial failed; its `fits` are those of the trials that did not.
        """
        from scalewatch.api.measuring.request import RunRequest
        from scalewatch.api.measuring.run import run

        request = RunRequest(
            Path(file),
            versions=as_list(version),
            refs=as_list(ref),
            released=released,
            candidate=candidate,
            workers=None if workers is None else as_list(workers),
            sizes=as_list(size),
            repeats=repeats,
            resume=resume,
        )
        return run(self._store, request, progress or _ignore)

    def plan(
        self,
        file: str | os.PathLike[str],
        *,
        version: str | Sequence[str] | None = (),
        ref: str | Sequence[str] | None = (),
        workers: int | Sequence[int] | None = None,
        size: float | Sequence[float] | None = (),
        repeats: int | None = None,
    ) -> Results[Plan]:
        """Return what `run` would measure, with its time and cost as the last sweep suggests. Starts no cluster."""
        from scalewatch.api.measuring.plan import plan
        from scalewatch.api.measuring.request import RunRequest

        request = RunRequest(
            Path(file),
            versions=as_list(version),
            refs=as_list(ref),
            workers=None if workers is None else as_list(workers),
            sizes=as_list(size),
            repeats=repeats,
        )
        return plan(self._store, request)

    def bisect(
        self,
        file: str | os.PathLike[str],
        *,
        good: str,
        bad: str,
        budget: str | float | timedelta | None = None,
        restart: bool = False,
        progress: Callable[[Progress], None] | None = None,
    ) -> "Bisection":
        """Search the commits between two git refs for the first that made scaling worse, and return what was found.

        Its `commit` is None where the search is undecided. `budget` is worker time, and a number is seconds. What an
        earlier call measured is used again, unless `restart` is given. Raises RunError where an end does not run.
        """
        from scalewatch.api.bisecting.bisect import bisect

        budget_seconds = None if budget is None else seconds_of(budget, "--budget")
        return bisect(self._store, Path(file), (good, bad), budget_seconds, restart, progress or _ignore)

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
        """Return the stored fits, oldest version first and candidates last.

        `since` goes by the release date, else by the last measurement.
        """
        selection = Selection(
            service=service,
            experiment=experiment,
            environment=environment,
            series=series,
            version=version,
            since=_moment(since, "--since"),
        )
        return stored_fits(self._store, selection)

    def size(
        self,
        service: str | None = None,
        *,
        version: str | None = None,
        at: ArrayLike | None = (),
        deadline: str | float | timedelta | None = None,
        throughput: float | None = None,
        latency: str | float | timedelta | None = None,
        confidence: float = 0.9,
        verify: str | os.PathLike[str] | None = None,
        size: float | None = None,
        grow: float | None = None,
        cold: bool = False,
        efficiency: float = 0.5,
        memory: str | float | None = None,
        cost_per_worker_hour: float | None = None,
        runs_per_month: float | None = None,
        experiment: str | None = None,
        environment: str | None = None,
        series: str | None = None,
        progress: Callable[[Progress], None] | None = None,
    ) -> "Results[Sizing]":
        """Size a cluster, and return an answer for each series, by its newest release unless `version` is given.

        An answer has forecasts for the counts in `at`, and the fewest workers that meet `deadline` (a number is
        seconds) or `throughput` with the chance `confidence`. `size` asks about another data size, and `grow` about a
        multiple of the one measured. `verify` names the experiment's file: the advice is then run, and moved until it
        is proven. That calls `progress`, and raises RunError where a trial fails. With `latency`, the answer is the
        most clients that stay within it.
        """
        from scalewatch.api.answers.size import size as answer
        from scalewatch.domain.answers.sizing import SizingQuestion

        question = SizingQuestion(
            at=tuple(as_list(at)),
            deadline=None if deadline is None else seconds_of(deadline, "--deadline"),
            throughput=throughput,
            latency=None if latency is None else seconds_of(latency, "--latency"),
            confidence=confidence,
            size=size,
            grow=grow,
            cold=cold,
            efficiency=efficiency,
            memory=None if memory is None else _bytes(memory, "--memory"),
            cost_per_worker_hour=cost_per_worker_hour,
            runs_per_month=runs_per_month,
        )
        selection = Selection(
            service=service, experiment=experiment, environment=environment, series=series, version=version
        )
        if verify is None:
            return answer(self._store, selection, question)
        from scalewatch.api.measuring.verify import verify as verified

        return verified(self._store, Path(verify), selection, question, progress or _ignore)

    def drift(
        self,
        service: str | None = None,
        *,
        since: str | date | None = None,
        until: str | date | None = None,
        experiment: str | None = None,
        environment: str | None = None,
        series: str | None = None,
    ) -> "Results[Drift]":
        """Return each series' parameters over its versions, with the changes that were found in them."""
        from scalewatch.api.answers.drift import drift

        selection = Selection(service=service, experiment=experiment, environment=environment, series=series)
        return drift(self._store, selection, _moment(since, "--since"), _moment(until, "--until", end_of_day=True))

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
    ) -> "Results[Comparison]":
        """Compare two versions, by default the newest release and the one before, and return a verdict per series.

        `tolerance` is a share, so 0.08 is 8%. With `gate_speed`, a version that is only slower fails the gate too.
        """
        from scalewatch.analysis.drift.comparison import Rules
        from scalewatch.api.answers.compare import compare

        selection = Selection(service=service, experiment=experiment, environment=environment, series=series)
        return compare(self._store, selection, old, new, baseline, Rules(tolerance, gate_speed))

    def report(
        self, service: str | None = None, *, output: str | os.PathLike[str], since: str | date | None = None
    ) -> None:
        """Write one HTML page on a service, or on all, and return nothing. The page works offline."""
        from scalewatch.api.report_page import write_report

        write_report(self._store, service, _moment(since, "--since"), Path(output))

    def explain(
        self,
        service: str | None = None,
        *,
        version: str | None = None,
        against: str | None = None,
        at: ArrayLike | None = (),
        experiment: str | None = None,
        environment: str | None = None,
        series: str | None = None,
    ) -> "Results[Explanation]":
        """Return where the time goes in each series, from the traces of `version` or else the newest release.

        `against` names a version to set it against, and `at` worker counts to replay its graph at.
        """
        from scalewatch.api.answers.explain import explain

        selection = Selection(
            service=service, experiment=experiment, environment=environment, series=series, version=version
        )
        return explain(self._store, selection, against, as_list(at))

    def whatif_group(
        self,
        service: str | None,
        group: str,
        *,
        speedup: float | None = None,
        split: int | None = None,
        at: float | str | None = None,
        version: str | None = None,
        since: str | date | None = None,
        experiment: str | None = None,
        environment: str | None = None,
        series: str | None = None,
    ) -> "GroupWhatIf":
        """Replay a trace with one group of tasks changed, and return what that would buy at best.

        Each task becomes `speedup` times faster, or is `split` into that many. `at` is the worker count, by default the
        largest measured.
        """
        from scalewatch.api.answers.explain import whatif_group
        from scalewatch.api.answers.fit import checked_counts

        selection = Selection(
            service=service,
            experiment=experiment,
            environment=environment,
            series=series,
            version=version,
            since=_moment(since, "--since"),
        )
        workers = None if at is None else checked_counts(at)[0]
        return whatif_group(self._store, selection, group, speedup, split, workers)

    def exclude(
        self,
        service: str | None = None,
        *,
        reason: str,
        sweep: int | None = None,
        all: bool = False,
        version: str | None = None,
        experiment: str | None = None,
        environment: str | None = None,
        series: str | None = None,
        since: str | date | None = None,
    ) -> Results[Mark]:
        """Set a sweep aside, refit without it, and return a mark for each sweep that was excluded.

        Name it by its id in `sweep`, or by `service` and `version`; with `all`, several may fit.
        `since` is accepted, and has no effect.
        """
        from scalewatch.api.data.marks import set_excluded

        selection = Selection(
            service=service, experiment=experiment, environment=environment, series=series, version=version
        )
        return set_excluded(self._store, selection, sweep, every=all, reason=reason, excluded=True, user=self._user)

    def include(
        self,
        service: str | None = None,
        *,
        reason: str,
        sweep: int | None = None,
        all: bool = False,
        version: str | None = None,
        experiment: str | None = None,
        environment: str | None = None,
        series: str | None = None,
        since: str | date | None = None,
    ) -> Results[Mark]:
        """Take an excluded sweep back, refit with it, and return a mark for each sweep that was included.

        It is named as for `exclude`. `since` is accepted, and has no effect.
        """
        from scalewatch.api.data.marks import set_excluded

        selection = Selection(
            service=service, experiment=experiment, environment=environment, series=series, version=version
        )
        return set_excluded(self._store, selection, sweep, every=all, reason=reason, excluded=False, user=self._user)

    def accept(
        self,
        service: str | None,
        *,
        version: str,
        reason: str,
        undo: bool = False,
        machine: bool = False,
        experiment: str | None = None,
        environment: str | None = None,
        series: str | None = None,
        since: str | date | None = None,
    ) -> Results[Mark]:
        """Acknowledge a version's change, so that it stops failing the gate, and return a mark for each series.

        With `machine`, the change is put down to the machine and not to the version. `undo` withdraws the acceptance.
        `since` is accepted, and has no effect.
        """
        from scalewatch.api.data.marks import set_accepted

        selection = Selection(
            service=service, experiment=experiment, environment=environment, series=series, version=version
        )
        return set_accepted(self._store, selection, reason, accepted=not undo, of_machine=machine, user=self._user)

    def mute(
        self,
        service: str,
        *,
        reason: str,
        undo: bool = False,
        experiment: str | None = None,
        environment: str | None = None,
        series: str | None = None,
    ) -> Results[Mark]:
        """Take a service's series out of the status, the gate and the alerts, and return a mark for each.

        They are still measured and stored. `undo` takes them back in.
        """
        from scalewatch.api.data.marks import set_muted

        selection = Selection(service=service, experiment=experiment, environment=environment, series=series)
        return set_muted(self._store, selection, reason, muted=not undo, user=self._user)

    def import_file(
        self,
        file: str | os.PathLike[str] | Sequence[str | os.PathLike[str]],
        *,
        service: str | None = None,
        experiment: str | None = None,
        version: str | None = None,
        environment: str | None = None,
        size: float | None = None,
        released: str | date | None = None,
        candidate: bool = False,
        workers_column: str | None = None,
        value_columns: str | Sequence[str] | None = (),
        repeat_columns: str | Sequence[str] | None = (),
        group_by: str | Sequence[str] | None = (),
        metric: Metric | None = None,
        unit: str | None = None,
        mode: Mode | None = None,
        per_worker: bool = False,
        decimal: DecimalMark | None = None,
        sheet: str | None = None,
        latency_column: str | None = None,
        format: str | None = None,
        workers_pattern: str | None = None,
        value_pattern: str | None = None,
    ) -> "Imported":
        """Store files or folders of measurements, or a recording, all or nothing. The keywords are the reading options.

        Returns an `account` of how the file was read, its `warnings`, the numbers of trials `stored` and already
        `known`, and their `fits()`.
        """
        from scalewatch.api.data.importing import import_file
        from scalewatch.api.data.recordings import import_recording
        from scalewatch.readers.recordings.recording import is_recording

        options = ReadingOptions(
            service=service,
            experiment=experiment,
            version=version,
            environment=environment,
            size=size,
            released=released,
            candidate=candidate,
            workers_column=workers_column,
            value_columns=as_list(value_columns),
            repeat_columns=as_list(repeat_columns),
            group_by=as_list(group_by),
            metric=metric,
            unit=unit,
            mode=mode,
            per_worker=per_worker,
            decimal=decimal,
            sheet=sheet,
            latency_column=latency_column,
            format=format,
            workers_pattern=workers_pattern,
            value_pattern=value_pattern,
        )
        paths = list(map(Path, as_list(file)))
        if len(paths) == 1 and not (format or value_pattern) and is_recording(paths[0]):
            return import_recording(self._store, paths[0], options)
        return import_file(self._store, paths, options)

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
        """Write the successful timed trials to an open text file, and return nothing.

        They are a CSV that `import_file` reads back, or with `as_json` a list of the same rows.
        """
        from scalewatch.api.data.exporting import export

        selection = Selection(
            service=service, experiment=experiment, environment=environment, series=series, version=version
        )
        export(self._store, selection, file, as_json)

    def offload(
        self,
        file: str | os.PathLike[str],
        *,
        size: float | Sequence[float] | None = (),
        at: float | Sequence[float] | None = (),
        workers: int | None = None,
        version: str | Sequence[str] | None = None,
        repeats: int | None = None,
        progress: Callable[[Progress], None] | None = None,
    ) -> "MeasuredOffload":
        """Measure a workload on CPU and on GPU at several sizes, store the verdict, and return it.

        `at` are further sizes to forecast.
        """
        from scalewatch.api.measuring.offload import offload
        from scalewatch.api.measuring.request import RunRequest

        counts = None if workers is None else [workers]
        request = RunRequest(Path(file), as_list(version), workers=counts, sizes=as_list(size), repeats=repeats)
        return offload(self._store, request, as_list(at), progress or _ignore)

    def roofline(
        self,
        file: str | os.PathLike[str] | None = None,
        *,
        version: str | Sequence[str] | None = None,
        repeats: int | None = None,
        progress: Callable[[Progress], None] | None = None,
    ) -> "Results[Roofline]":
        """Measure and store the roofs of an experiment's workers, or of this machine, and return them."""
        from scalewatch.api.measuring.request import RunRequest
        from scalewatch.api.measuring.roofline import roofline

        request = None if file is None else RunRequest(Path(file), as_list(version), repeats=repeats)
        return roofline(self._store, request, progress or _ignore)

    def offloads(self) -> "Results[MeasuredOffload]":
        """Return the stored verdicts on CPU against GPU: each version's newest, newest first."""
        from scalewatch.store.derived import hardware

        with self._store.reading() as transaction:
            return Results(hardware.offloads(transaction))

    def rooflines(self) -> "Results[Roofline]":
        """Return the stored roofs of each environment, with the workloads placed under them."""
        from scalewatch.store.derived import hardware

        with self._store.reading() as transaction:
            return Results(hardware.rooflines(transaction))

    def schedule(
        self,
        folder: str | os.PathLike[str],
        *,
        once: bool = False,
        jobs: int = 1,
        note: Callable[[str], None] | None = None,
    ) -> "Results[SlotOutcome]":
        """Run a folder's experiments when they are due, `jobs` at a time. `note` is called with each message.

        It returns only with `once`, and then gives the outcome of each experiment that was due.
        """
        from scalewatch.api.scheduling.scheduler import Scheduler

        return Scheduler(self._store, Path(folder), jobs, note or _ignore).run(once)

    def send_test_alert(self, folder: str | os.PathLike[str]) -> "Results[SentTest]":
        """Send a test to each address of a folder's experiments, and return what became of each. Stores nothing."""
        from scalewatch.api.scheduling.trying_addresses import send_test_alerts

        return send_test_alerts(self._store, Path(folder))

    def plan_schedule(self, folder: str | os.PathLike[str]) -> NightPlan:
        """Return the hours, cost and disk that a folder's experiments would take in the next 24 hours."""
        from scalewatch.api.scheduling.night import night

        return night(self._store, Path(folder))

    def status(self) -> "Results[ExperimentStatus]":
        """Return where each experiment stands, trouble first."""
        from scalewatch.api.scheduling.status import status

        return status(self._store)


@checks_arguments
def connect(url: str | os.PathLike[str] | None = None) -> Database:
    """Return the database at a PostgreSQL URL or in a SQLite file; by default SCALEWATCH_DB, else scalewatch.db."""
    return Database(url)


def _moment(given: str | date | None, option: str, end_of_day: bool = False) -> datetime | None:
    return None if given is None else parse_moment(given, option, end_of_day)


def _bytes(given: str | float, option: str) -> int:
    if isinstance(given, str):
        return bytes_of(given, option)
    if not math.isfinite(given):
        raise InputError(f"{option} must be a positive number, not {given:g}.")
    return int(given)


def _ignore(_: object) -> None:
    """Stands in where no callback is given."""
