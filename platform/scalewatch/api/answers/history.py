"""Reading the one history of a service, on which every answer rests."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from scalewatch.analysis.fitting.method import METHOD
from scalewatch.analysis.history.experiment import ExperimentHistory
from scalewatch.analysis.history.lineage import Lineage
from scalewatch.analysis.history.series import SeriesHistory
from scalewatch.api.answers.derive import DerivedFits, KnownFits, derive_fits
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.measured.series import Series
from scalewatch.store.connection.store import Transaction
from scalewatch.store.derived.fits import select_fits
from scalewatch.store.measurements.history import CurrentSweeps, with_trials
from scalewatch.store.measurements.marks import ListedSweep, listed_sweeps, marks_of
from scalewatch.store.measurements.settings import production_of
from scalewatch.store.measurements.sweeps import FitKey
from scalewatch.store.measurements.versions import versions_of


@dataclass(frozen=True)
class ServiceHistory:
    experiments: list[ExperimentHistory]
    """By name. Each has all its series, as the others show breaks and other sizes."""
    sweeps: list[ListedSweep]
    current_sweeps: set[int]
    new_fits: DerivedFits
    """Those that are not stored as they should be."""


def history_of(
    transaction: Transaction,
    service: str,
    *,
    is_settled: bool = False,
    with_new_trials: Collection[FitKey] = (),
    known: KnownFits | None = None,
) -> ServiceHistory:
    """Where it `is_settled`, the store knows which sweeps are current."""
    return _history(
        transaction, service, listed_sweeps(transaction, Selection(service)), is_settled, with_new_trials, known
    )


def history_until(transaction: Transaction, service: str, until: datetime, *, is_settled: bool) -> ServiceHistory:
    """As it was at that date."""
    today = history_of(transaction, service, is_settled=is_settled)
    sweeps = [sweep for sweep in today.sweeps if (sweep.version.released_at or sweep.started_at) <= until]
    then = _history(transaction, service, sweeps)
    whole = {series: experiment for experiment in today.experiments for series in experiment.series}
    experiments = [replace(experiment, whole=whole[next(iter(experiment.series))]) for experiment in then.experiments]
    return replace(then, experiments=experiments)


def _history(
    transaction: Transaction,
    service: str,
    sweeps: list[ListedSweep],
    is_settled: bool = False,
    with_new_trials: Collection[FitKey] = (),
    known: KnownFits | None = None,
) -> ServiceHistory:
    lineage = Lineage(versions_of(transaction, service))
    known_current = {sweep.id for sweep in sweeps if sweep.is_current} if is_settled else None

    trials_by_series = defaultdict(list)
    for trials in with_trials(transaction, service, sweeps):
        trials_by_series[trials.series].append(trials)
    histories = {
        series: SeriesHistory(series, trials, lineage, known_current) for series, trials in trials_by_series.items()
    }
    keys = {(sweep.series, sweep.version.label): sweep.key for sweep in sweeps}
    current = {key: _current_sweeps(histories[series], label) for (series, label), key in keys.items()}
    fits, new_fits = _fits(transaction, service, current, with_new_trials, known)
    version_fits = [
        VersionFit.of(*dated_fit, series=series, version=label, candidate=not lineage.is_release(label))
        for (series, label), key in keys.items()
        if (dated_fit := fits[key])
    ]
    return ServiceHistory(
        experiments=_by_experiment(transaction, service, lineage, histories, version_fits),
        sweeps=sweeps,
        current_sweeps={sweep_id for of_fit in current.values() for sweep_id in of_fit.ids},
        new_fits=new_fits,
    )


def _current_sweeps(history: SeriesHistory, label: str) -> CurrentSweeps:
    current = history.current.get(label, [])
    return CurrentSweeps(
        ids=tuple(sorted(sweep.id for sweep in current)), earlier=len(history.counted.get(label, [])) - len(current)
    )


def _fits(
    transaction: Transaction,
    service: str,
    current: Mapping[FitKey, CurrentSweeps],
    with_new_trials: Collection[FitKey],
    known: KnownFits | None,
) -> tuple[DerivedFits, DerivedFits]:
    """Every key's fit, and apart those that had to be derived."""
    still_right: DerivedFits = {}
    for stored in select_fits(transaction, Selection(service), METHOD):
        wanted = current.get(stored.key)
        is_usable = stored.fit and wanted and stored.key not in with_new_trials
        if is_usable and stored.fit and CurrentSweeps(stored.fit.sweeps, stored.fit.earlier_sweeps) == wanted:
            still_right[stored.key] = stored.fit, stored.measured_at
    derived = derive_fits(
        transaction, {key: sweeps for key, sweeps in current.items() if key not in still_right}, known
    )
    return still_right | derived, derived


def _by_experiment(
    transaction: Transaction,
    service: str,
    lineage: Lineage,
    histories: Mapping[Series, SeriesHistory],
    fits: Sequence[VersionFit],
) -> list[ExperimentHistory]:
    marks = marks_of(transaction, service)
    series_by_experiment = defaultdict(list)
    for series in histories:
        series_by_experiment[series.experiment].append(series)
    return [
        ExperimentHistory(
            lineage=lineage,
            series={series: histories[series] for series in all_series},
            fits=[fit for fit in fits if fit.experiment == experiment],
            marks=marks,
            production={series: production_of(transaction, series) for series in all_series},
        )
        for experiment, all_series in sorted(series_by_experiment.items())
    ]
