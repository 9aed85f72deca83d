"""A dry run: what would be measured, and what it would take."""

from contextlib import ExitStack

from scalewatch.analysis.planning.spending import plan_of
from scalewatch.api.measuring.provenance import Provenance
from scalewatch.api.measuring.request import RunRequest
from scalewatch.api.results import Results
from scalewatch.domain.config.experiment import Experiment, ExperimentFile
from scalewatch.domain.measured.sweep import Plan
from scalewatch.runner.runner import Runner
from scalewatch.store.connection.store import Store
from scalewatch.store.measurements.settings import experiment_in_force
from scalewatch.store.measurements.sweep_facts import reference_sweep


def plan(store: Store, request: RunRequest) -> Results[Plan]:
    """Checks all that can be checked with no cluster and no `prepare`."""
    return Results(each for of_shape in request.of_each_shape() for each in _plans(store, of_shape))


def _plans(store: Store, request: RunRequest) -> list[Plan]:
    file, experiments = request.read()
    with ExitStack() as stack:
        provenance = Provenance(request, file, stack, note=lambda _: None)
        labels = provenance.labels or [_label_without_running(file)]
        for label in labels:
            with Runner(provenance.file(label), label) as runner:
                runner.check(label)
                if not file.experiment.cluster.prepare:
                    runner.load()
    return [estimated(store, experiment, label) for label in labels for experiment in experiments]


def _label_without_running(file: ExperimentFile) -> str:
    """A stand-in where only `prepare` or the cluster could tell the package's version."""
    cluster, package = file.experiment.cluster, file.experiment.version.package
    with Runner(file) as runner:
        if package and (cluster.prepare or not cluster.is_local):
            return f"of-{package}"
        return runner.version(prepared=False)


def estimated(store: Store, experiment: Experiment, label: str) -> Plan:
    if store.format() is None:
        return plan_of(experiment, label, None)
    with store.reading() as transaction:
        experiment = experiment_in_force(transaction, experiment)
        return plan_of(experiment, label, reference_sweep(transaction, experiment, experiment.size))
