"""Measuring the roofs of an experiment's workers, or of this machine."""

from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from scalewatch.analysis.hardware.roofline import doubts, place, roof_doubts, roofs_of
from scalewatch.api.measuring.request import RunRequest
from scalewatch.api.measuring.standalone_trials import lone_trials
from scalewatch.api.results import Results
from scalewatch.domain.answers.hardware import Roof, Roofline
from scalewatch.domain.config.experiment import Cluster, Experiment, ExperimentFile, Workload
from scalewatch.domain.measured.sweep import Progress
from scalewatch.domain.measured.trial import TrialKind
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.runner.runner import Runner
from scalewatch.store.connection.store import Store
from scalewatch.store.derived.hardware import add_roofline

_UNDECLARED = CodedWarning(
    WarningCode.NOT_MEASURED,
    "The workload does not declare its work, so it has no place under the roofs.",
    'Set workload.flops and workload.bytes, as in flops = "2 * size**3".',
)


def roofline(store: Store, request: RunRequest | None, report: Callable[[Progress], None]) -> Results[Roofline]:
    """With no request, this machine's CPU, and its GPUs where CuPy finds any."""
    if request:
        found = [_measure(store, request.read()[0], next(iter(request.labels()), None), report, named=True)]
    else:
        with Runner(_this_machine(0)) as runner:
            gpus = runner.gpus()
        found = [_measure(store, _this_machine(0), None, report)]
        if gpus:
            found.append(_measure(store, _this_machine(gpus), None, report, cpu_roofs=found[0].roofs))
    with store.writing() as transaction:
        for one in found:
            add_roofline(transaction, one)
    return Results(found)


def _this_machine(gpus: int) -> ExperimentFile:
    workload, cluster = Workload(function="builtins:id"), Cluster(device="gpu" if gpus else "cpu")
    experiment = Experiment(service="machine", name="roofs", workers=[gpus or 1], workload=workload, cluster=cluster)
    # A folder with no code of the user's, which could shadow a library.
    return ExperimentFile(Path(__file__).parents[2] / "py.typed", experiment)


def _measure(
    store: Store,
    file: ExperimentFile,
    label: str | None,
    report: Callable[[Progress], None],
    *,
    named: bool = False,
    cpu_roofs: tuple[Roof, ...] = (),
) -> Roofline:
    experiment, workers = file.experiment, file.experiment.workers[0]
    with lone_trials(file, label, report) as on:
        store.upgrade()
        report(Progress("Measuring the roofs", 0, 0, None))
        roofs = cpu_roofs + roofs_of(on.runner.roofs(cpu=not cpu_roofs), on.cluster.hardware)
        placed = []
        if experiment.workload.flops:
            on.trial(TrialKind.WARM_UP, workers, experiment.size)
            trials = [
                on.trial(TrialKind.TIMED, workers, experiment.size, round + 1) for round in range(experiment.repeats)
            ]
            placed.append(place(experiment, on.label, trials, roofs, on.cluster.hardware))
    warnings = doubts(placed[0]) if placed else [_UNDECLARED] * named
    return Roofline(
        environment=on.environment,
        measured_at=datetime.now(UTC),
        roofs=roofs,
        workloads=tuple(placed),
        warnings=(*warnings, *roof_doubts(roofs, on.cluster.hardware.cores)),
    )
