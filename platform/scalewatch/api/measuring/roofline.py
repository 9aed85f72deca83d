"""Measuring the roofs of an experiment's workers, or of this machine."""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from scalewatch.analysis.hardware.roofline import place, placement_warnings, roof_warnings, roofs_of
from scalewatch.api.measuring.renames import under_current_name
from scalewatch.api.measuring.request import RunRequest
from scalewatch.api.measuring.standalone_trials import StandaloneTrials, standalone_trials
from scalewatch.api.results import Results
from scalewatch.domain.answers.hardware import Placement, Roof, Roofline
from scalewatch.domain.config.experiment import Cluster, Experiment, ExperimentFile, Workload
from scalewatch.domain.measured.sweep import Progress
from scalewatch.domain.measured.trial import TrialKind
from scalewatch.domain.warning import CodedWarning, WarningCode
from scalewatch.runner.runner import Runner
from scalewatch.store.connection.locks import Scope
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
        request, _ = under_current_name(store, request, report)
        file, _ = request.read()
        rooflines = [_measure(store, file, request.first_label(), report, expects_work=True)]
    else:
        rooflines = _measure_this_machine(store, report)
    services = [workload.service for measured in rooflines for workload in measured.workloads]
    with store.writing(Scope(services)) as transaction:
        for measured in rooflines:
            add_roofline(transaction, measured)
    return Results(rooflines)


def _measure_this_machine(store: Store, report: Callable[[Progress], None]) -> list[Roofline]:
    with Runner(_this_machine(gpus=0)) as runner:
        gpus, fault = runner.gpus()
    of_cpu = _measure(store, _this_machine(gpus=0), None, report)
    if fault:
        warning = CodedWarning(WarningCode.NOT_MEASURED, "No GPU was measured.", fault)
        return [replace(of_cpu, warnings=(*of_cpu.warnings, warning))]
    if not gpus:
        return [of_cpu]
    return [of_cpu, _measure(store, _this_machine(gpus), None, report, cpu_roofs=of_cpu.roofs)]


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
    expects_work: bool = False,
    cpu_roofs: tuple[Roof, ...] = (),
) -> Roofline:
    """`expects_work` warns of a workload that declares none. `cpu_roofs` are not measured again."""
    with standalone_trials(store, file, label, report) as bench:
        report(Progress.note("Measuring the roofs"))
        hardware = bench.cluster.hardware
        roofs = cpu_roofs + roofs_of(bench.runner.roofs(cpu=not cpu_roofs), hardware)
        placement = _place_workload(bench, file.experiment, roofs) if file.experiment.workload.flops else None
    warnings: list[CodedWarning] = []
    if placement:
        warnings += placement_warnings(placement)
    elif expects_work:
        warnings.append(_UNDECLARED)
    warnings += roof_warnings(roofs, hardware.cores)
    return Roofline(
        environment=bench.environment,
        measured_at=datetime.now(UTC),
        roofs=roofs,
        workloads=(placement,) if placement else (),
        warnings=tuple(warnings),
    )


def _place_workload(bench: StandaloneTrials, experiment: Experiment, roofs: tuple[Roof, ...]) -> Placement:
    """Run it at its smallest count."""
    workers, size = experiment.workers[0], experiment.size
    bench.trial(TrialKind.WARM_UP, workers, size)
    trials = [bench.trial(TrialKind.TIMED, workers, size, round) for round in range(1, experiment.repeats + 1)]
    return place(experiment, bench.label, trials, roofs, bench.cluster.hardware)
