"""Trials at one count that belong to no sweep, for `offload` and `roofline`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from scalewatch.api.measuring.host_turn import turn_on_host
from scalewatch.api.measuring.lease import HeldLease
from scalewatch.api.upgrade import prepare_for_writing
from scalewatch.domain.config.experiment import ExperimentFile
from scalewatch.domain.errors import RunError
from scalewatch.domain.measured.sweep import Progress
from scalewatch.domain.measured.trial import PlannedTrial, Trial, TrialKind
from scalewatch.log import logger_for
from scalewatch.runner.runner import Runner
from scalewatch.store.connection.store import Store

_log = logger_for(__name__)


class StandaloneTrials:
    """A started cluster, on which one version is run."""

    def __init__(self, file: ExperimentFile, runner: Runner, label: str, report: Callable[[Progress], None]) -> None:
        self._experiment = file.experiment
        self._report = report
        self.runner = runner
        self.label = label
        self.cluster = runner.start()
        self.environment = file.experiment.environment_on(self.cluster.hardware)

    def trial(self, kind: TrialKind, workers: int, size: float | None, round: int = 0) -> Trial:
        """Raises RunError where it fails."""
        device = self._experiment.cluster.device.upper()
        subject = device if size is None else f"{device}, size {size:,}"
        stage = f"round {round} of {self._experiment.repeats}" if round else "warm-up"
        self._report(replace(Progress.note(f"{subject}, {stage}"), is_routine=True))
        attempts = 1 + self._experiment.cluster.retries
        for attempt in range(1, attempts + 1):
            _log.info("%s, %s, attempt %d", subject, stage, attempt)
            self.runner.provide(workers)
            planned = PlannedTrial(kind=kind, workers=workers, round=round, position=1, attempt=attempt)
            trial = self.runner.measure(planned, self.label, size)
            if not trial.discarded:
                break
            _log.warning("The trial was discarded. %s", trial.error)
        if trial.error:
            raise RunError(f"A trial on the {subject} failed.\n{trial.error}")
        return trial


@contextmanager
def standalone_trials(
    store: Store, file: ExperimentFile, label: str | None, report: Callable[[Progress], None]
) -> Iterator[StandaloneTrials]:
    """The cluster starts first, so that a missing GPU leaves nothing behind, not even a new database."""

    def note(step: str) -> None:
        report(Progress.note(step))

    if not label:
        with Runner(file) as runner:
            label = runner.version()
    with Runner(file, label, note) as runner:
        runner.check(label)
        runner.prepare(label)
        runner.load()
        runner.check_label(label)
        trials = StandaloneTrials(file, runner, label, report)
        prepare_for_writing(store)
        with HeldLease.begun(store, file.experiment, note) as lease, turn_on_host(lease, file.experiment.cluster, note):
            yield trials
