"""Trials at one count that belong to no sweep, for `offload` and `roofline`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from scalewatch.domain.config.experiment import ExperimentFile
from scalewatch.domain.errors import RunError
from scalewatch.domain.measured.sweep import Progress
from scalewatch.domain.measured.trial import PlannedTrial, Trial, TrialKind
from scalewatch.runner.runner import Runner


class StandaloneTrials:
    def __init__(self, file: ExperimentFile, runner: Runner, label: str, report: Callable[[Progress], None]) -> None:
        self._experiment, self.runner, self.label, self._report = file.experiment, runner, label, report
        self.cluster = runner.start()
        self.environment = file.experiment.environment_on(self.cluster.hardware)

    def trial(self, kind: TrialKind, workers: int, size: float | None, round: int = 0) -> Trial:
        """Raises RunError where it fails."""
        at_size = "" if size is None else f", size {size:,}"
        stage = f"round {round} of {self._experiment.repeats}" if round else "warm-up"
        self._report(Progress(f"{self._experiment.cluster.device.upper()}{at_size}, {stage}", 0, 0, None))
        for attempt in range(1, self._experiment.cluster.retries + 2):
            self.runner.provide(workers)
            trial = self.runner.measure(PlannedTrial(kind, workers, round, 1, attempt), self.label, size)
            if not trial.discarded:
                break
        if trial.error:
            raise RunError(f"A trial on the {self._experiment.cluster.device.upper()}{at_size} failed.\n{trial.error}")
        return trial


@contextmanager
def lone_trials(
    file: ExperimentFile, label: str | None, report: Callable[[Progress], None]
) -> Iterator[StandaloneTrials]:
    if not label:
        with Runner(file) as runner:
            label = runner.version()
    with Runner(file, label, lambda step: report(Progress(step, 0, 0, None))) as runner:
        runner.check(label)
        runner.prepare(label)
        runner.load()
        runner.check_label(label)
        yield StandaloneTrials(file, runner, label, report)
