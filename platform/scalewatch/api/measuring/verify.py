"""Running the advised count, and moving up or down until the fewest that meets the target is proven."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from scalewatch.analysis.sizing.proof import is_too_close, next_to_verify
from scalewatch.analysis.sizing.target import target_of
from scalewatch.api.answers.evidence import current_verifications
from scalewatch.api.answers.size import check_question, size
from scalewatch.api.measuring.renames import under_current_name
from scalewatch.api.measuring.request import RunRequest
from scalewatch.api.measuring.run import run, series_of
from scalewatch.api.results import Results
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.answers.sizing import Sizing, SizingQuestion, Tally
from scalewatch.domain.config.experiment import ExperimentFile
from scalewatch.domain.errors import InputError, RunError
from scalewatch.domain.measured.sweep import Progress
from scalewatch.domain.measured.verification import FEWEST_PROVING_RUNS, Goal, Verification
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.domain.words import counted
from scalewatch.readers.experiment import read_shapes
from scalewatch.reports.sizing import verification_note
from scalewatch.runner.runner import Runner
from scalewatch.store.connection.store import Store
from scalewatch.store.measurements.verifications import latest_environment
from scalewatch.store.measurements.versions import versions_of

# A search over a thousand counts needs fewer steps than this, so more would only chase noise.
_MOST_COUNTS = 20


def verify(
    store: Store, path: Path, selection: Selection, question: SizingQuestion, report: Callable[[Progress], None]
) -> Results[Sizing]:
    """Of several shapes, the cheapest is verified. Gives the answers for them all, as they stand afterwards."""
    check_question(question)
    if not question.has_target:
        raise InputError("--verify needs a target. Give --deadline or --throughput.")
    request, _ = under_current_name(store, RunRequest(path), report)
    files = read_shapes(path, request.other_keys)
    selection = _narrowed(selection, files[0])
    shape_by_environment = _shapes_by_environment(store, files, selection)

    def answers() -> Results[Sizing]:
        asked = question if question.size or question.grow else replace(question, size=files[0].experiment.size)
        if files[0].experiment.metric[0] == "throughput":
            asked = question
        return _of_the_file(size(store, selection, asked), files[0], shape_by_environment)

    first = answers()[0]
    if first.grow and first.size is None:
        raise InputError(f"{path} has no size, so it cannot be run with more data. Leave out --grow.")
    shape = shape_by_environment[first.series.environment]
    search = _Search(store, files[shape], shape, question, report)

    def renewed() -> Sizing:
        return next(each for each in answers() if each.series.environment == first.series.environment)

    warnings = search.run(first, renewed)
    return Results(
        replace(each, warnings=(*warnings, *each.warnings)) if each.series == first.series else each
        for each in answers()
    )


def _narrowed(selection: Selection, file: ExperimentFile) -> Selection:
    """To the file's experiment. Where a command or a package tells its version, only that one can be run."""
    experiment = file.experiment
    for kind, named, own in (
        ("service", selection.service, experiment.service),
        ("experiment", selection.experiment, experiment.name),
    ):
        if named not in (None, own):
            raise InputError(f"{file} measures the {kind} {own!r}, and not {named!r}.")
    version = selection.version
    if not version and not experiment.version.label:
        with Runner(file) as runner:
            version = runner.version()
    return replace(selection, service=experiment.service, experiment=experiment.name, version=version)


def _shapes_by_environment(store: Store, files: list[ExperimentFile], selection: Selection) -> dict[str, int]:
    if selection.environment and len(files) == 1:
        return {selection.environment: 0}
    environments = []
    if store.format() is not None:
        with store.reading() as transaction:
            environments = [latest_environment(transaction, file.experiment) for file in files]
    if not any(environments):
        raise _not_swept(files[0])
    return {environment: shape for shape, environment in enumerate(environments) if environment}


def _of_the_file(sizings: Results[Sizing], file: ExperimentFile, environments: dict[str, int]) -> Results[Sizing]:
    own = [series_of(file.experiment, environment) for environment in environments]
    if file.experiment.metric[0] == "throughput":
        kept = [sizing for sizing in sizings if sizing.series.identity in {series.identity for series in own}]
    else:
        kept = [sizing for sizing in sizings if sizing.series.family in {series.family for series in own}]
    if not kept:
        raise _not_swept(file)
    return Results(kept)


def _not_swept(file: ExperimentFile) -> InputError:
    return InputError(
        f"No release has been swept with the settings of {file}, so there is no advice to verify. "
        "Measure one with `scalewatch run`, or name a candidate with --version."
    )


class _Search:
    def __init__(
        self,
        store: Store,
        file: ExperimentFile,
        shape: int,
        question: SizingQuestion,
        report: Callable[[Progress], None],
    ) -> None:
        self._store = store
        self._file = file
        self._shape = shape
        self._question = question
        self._report = report
        self._runs = max(file.experiment.repeats, FEWEST_PROVING_RUNS)
        self._budget_left = file.experiment.budget
        self._tried: list[Tally] = []

    def run(self, sizing: Sizing, renewed: Callable[[], Sizing]) -> list[CodedWarning]:
        """Gives a warning where it had to stop early."""
        while (workers := next_to_verify(sizing, self._tried)) and len(self._tried) < _MOST_COUNTS:
            if self._is_spent:
                return [_out_of_budget(workers)]
            tally = self._try(sizing, workers)
            if not (tally.is_proven or tally.has_missed):
                return [_out_of_budget(workers)]
            sizing = renewed()
            if tally.is_proven and is_too_close(sizing, workers) and not self._is_spent:
                self._note("That was close, so it is run once more")
                again = self._try(sizing, workers)
                tally, sizing = again if again.has_missed else tally, renewed()
            self._tried.append(tally)
        if not self._tried:
            self._note("No count has a fair chance of meeting the target, so nothing was run")
        return []

    @property
    def _is_spent(self) -> bool:
        return self._budget_left is not None and self._budget_left <= 0

    def _try(self, sizing: Sizing, workers: int) -> Tally:
        target = target_of(self._question, sizing.fit, sizing.size or sizing.grow or 1, sizing.cold_seconds)
        assert target is not None
        self._note(self._expected_cost(sizing, workers))
        earlier = self._stored(sizing)
        failure = None
        try:
            run(self._store, self._request(sizing, workers, target.as_measured(workers, sizing.fit)), self._report)
        except RunError as error:
            failure = error
        new = self._stored(sizing)[len(earlier) :]
        values, failed = (new[-1].values, new[-1].failed) if new else ((), 0)
        # Below a proven count, a failure shows that so few will not do. Above, trying more would be a guess.
        is_a_miss = failed and any(tally.is_proven for tally in self._tried)
        ran_out = self._budget_left is not None and new and not failed
        if failure and not (is_a_miss or ran_out):
            raise RunError(f"The verification on {counted(workers, 'worker')} failed.\n{failure}")
        if self._budget_left is not None:
            self._budget_left -= sum(verification.worker_seconds for verification in new)
        met = target.runs_that_meet_it(values, workers, sizing.fit)
        self._note(f"{met} of {counted(len(values) + failed, 'run')} on {counted(workers, 'worker')} met the target")
        return Tally(workers, runs=len(values) + failed, met=met, values=values, needed=self._runs)

    def _expected_cost(self, sizing: Sizing, workers: int) -> str:
        experiment = self._file.experiment
        question = SizingQuestion(at=(workers,), size=sizing.size if sizing.grow else None)
        selection = Selection(sizing.service, series=sizing.series.id, version=sizing.version)
        (forecast,) = size(self._store, selection, question)[0].forecasts
        return verification_note(sizing, forecast, self._runs, experiment.warmup, experiment.dask_workers(workers))

    def _request(self, sizing: Sizing, workers: int, limit: float) -> RunRequest:
        with self._store.reading() as transaction:
            commits = {version.label: version.commit for version in versions_of(transaction, sizing.service)}
        commit = commits[sizing.version]
        return RunRequest(
            self._file.path,
            versions=[sizing.version],
            pinned={sizing.version: commit} if commit else {},
            candidate=sizing.fit.candidate,
            workers=[workers],
            sizes=[sizing.size] if sizing.size else (),
            repeats=self._runs,
            other_keys={"precision": None} | ({} if self._budget_left is None else {"budget": self._budget_left}),
            shape=self._shape,
            goal=Goal(sizing.metric, limit, sizing.series.family),
        )

    def _stored(self, sizing: Sizing) -> list[Verification]:
        with self._store.reading() as transaction:
            return current_verifications(transaction, sizing.fit, sizing.size)

    def _note(self, step: str) -> None:
        self._report(Progress.note(step))


def _out_of_budget(workers: int) -> CodedWarning:
    message = f"The experiment's budget ran out before {counted(workers, 'worker')} could be verified."
    return CodedWarning(WarningCode.BUDGET_REACHED, message, "Raise budget, and verify again.")
