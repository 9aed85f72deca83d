"""Reading a service's history, on which drift and comparisons rest."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from scalewatch.analysis.history.experiment import ExperimentHistory
from scalewatch.api.answers.fits import fits_in
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.measured.series import Series
from scalewatch.store.connection.store import Transaction
from scalewatch.store.measurements.marks import ListedSweep, listed_sweeps, marks_of
from scalewatch.store.measurements.sweep_facts import production_of
from scalewatch.store.measurements.transfer import stored_sweeps


def histories_of(transaction: Transaction, service: str) -> Iterator[ExperimentHistory]:
    """Each experiment with all its series, as the others show breaks and other sizes."""
    whole_service = Selection(service)
    all_sweeps = listed_sweeps(transaction, whole_service)
    releases = list(dict.fromkeys(sweep.version.label for sweep in all_sweeps if not sweep.version.candidate))
    trials_by_sweep = {sweep.id: sweep for sweep in stored_sweeps(transaction, whole_service)}
    fits = fits_in(transaction, whole_service)
    marks = marks_of(transaction, service)

    by_experiment = defaultdict(list)
    for sweep in all_sweeps:
        if not sweep.excluded:
            by_experiment[sweep.series.experiment].append(sweep)
    for experiment, sweeps in sorted(by_experiment.items()):
        versions_tried = _versions_by_series(sweeps)
        yield ExperimentHistory(
            releases=releases,
            versions_tried=versions_tried,
            sweeps=[trials_by_sweep[sweep.id] for sweep in sweeps if sweep.id in trials_by_sweep],
            fits=[fit for fit in fits if fit.experiment == experiment],
            marks=marks,
            production={series: production_of(transaction, series) for series in versions_tried},
        )


def _versions_by_series(sweeps: Sequence[ListedSweep]) -> dict[Series, list[str]]:
    labels_by_series = defaultdict(list)
    for sweep in sweeps:
        labels_by_series[sweep.series].append(sweep.version.label)
    return {series: list(dict.fromkeys(labels)) for series, labels in labels_by_series.items()}
