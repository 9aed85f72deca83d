"""Sizing a cluster from stored fits."""

import dataclasses
import math
from collections.abc import Iterator, Mapping, Sequence

from scalewatch.analysis.hardware.roofline import bandwidth_warning
from scalewatch.analysis.sizing.advice import advise, unanswerable
from scalewatch.analysis.sizing.capacity import own_latencies, with_capacity
from scalewatch.analysis.sizing.cluster_facts import cluster_facts
from scalewatch.analysis.sizing.evidence import Evidence
from scalewatch.analysis.sizing.shapes import ranked
from scalewatch.api.answers.evidence import evidence_of
from scalewatch.api.answers.fit import checked_counts
from scalewatch.api.answers.fits import fits_in
from scalewatch.api.answers.newest import NewestReleases
from scalewatch.api.results import Results
from scalewatch.domain.answers.capacity import Latencies
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.answers.run_history import is_run_history
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.answers.sizing import Sizing, SizingQuestion
from scalewatch.domain.errors import InputError
from scalewatch.reports.fits import by_series
from scalewatch.store.connection.store import Store, Transaction
from scalewatch.store.derived.hardware import placement_of
from scalewatch.store.measurements.latencies import latencies_of
from scalewatch.store.measurements.settings import production_of
from scalewatch.store.measurements.sweep_facts import trial_resources
from scalewatch.store.measurements.verifications import failed_workers

# A size further than this factor from the one measured is refused.
_MOST_GROWTH = 1e6
# A number in a question must be below this, so that products of them stay finite.
_LARGEST_NUMBER = 1e100
_HOW_TO_GET_LATENCIES = "Set workload.latency in its experiment, or import a column of them that has a unit."


def size(store: Store, selection: Selection, question: SizingQuestion) -> Results[Sizing]:
    """An answer for each series that the question fits, by its main line's newest release unless a version is named.

    For another data size, the series that differ only in size give one answer together.
    """
    check_question(question)
    answers, refusals = [], []
    with store.reading() as transaction:
        newest = NewestReleases(transaction, selection)
        of_all_versions = _fits_of_families(transaction, selection)
        for fits in _fits_for_each_answer(of_all_versions, selection, question, newest):
            wanted_size = _wanted_size(transaction, fits, question, selection)
            nearest_first = _by_nearness(fits, wanted_size)
            nearest = nearest_first[0]
            if reason := unanswerable(nearest, question):
                refusals.append(f"{nearest.service} / {nearest.experiment} {reason}.")
                continue
            latencies = _latencies(transaction, nearest) if question.latency else None
            if question.latency and not latencies:
                refusals.append(f"{nearest.service} / {nearest.experiment} has no latencies. {_HOW_TO_GET_LATENCIES}")
                continue
            _check_growth(nearest, question, wanted_size)
            asked = dataclasses.replace(question, size=wanted_size, grow=None) if wanted_size else question
            of_series = [fit for fit in of_all_versions[nearest.series.family] if fit.series == nearest.series]
            answer = _answer(transaction, nearest_first, asked, of_series, newest)
            if question.latency and latencies:
                answer = with_capacity(answer, latencies, question.latency, failed_workers(transaction, nearest.sweeps))
            answers.append(answer)
    if refusals and not answers:
        raise InputError(refusals[0])
    return Results(ranked(answers) if question.has_target else answers)


def _latencies(transaction: Transaction, fit: VersionFit) -> Latencies | None:
    return latencies_of(transaction, fit.sweeps) or (own_latencies(fit) if fit.metric == "latency" else None)


def _answer(
    transaction: Transaction,
    fits: Sequence[VersionFit],
    question: SizingQuestion,
    of_series: Sequence[VersionFit],
    newest: NewestReleases,
) -> Sizing:
    """For the first of the fits. `of_series` are those of all versions in its series."""
    fit, series = fits[0], fits[0].series
    facts = cluster_facts(trial_resources(transaction, fits), series.id)
    evidence = evidence_of(transaction, fit, question.size or series.size, of_series, newest.lineage(series.service))
    if question.grow not in (None, 1):
        # Nothing has run at that multiple of a series without a size.
        evidence = Evidence(earlier=evidence.earlier)
    sizing = advise(fits, question, facts, production_of(transaction, series), evidence)
    bandwidth_warnings = bandwidth_warning(placement_of(transaction, series), fit)
    passed_over = newest.passed_over(series, fit.version)
    return dataclasses.replace(sizing, warnings=(*passed_over, *bandwidth_warnings, *sizing.warnings))


def _fits_of_families(transaction: Transaction, selection: Selection) -> dict[str, list[VersionFit]]:
    """Of all versions and sizes, as earlier versions lend their shape and other sizes show how the time grows."""
    selected = fits_in(transaction, selection)
    families: dict[str, list[VersionFit]] = {fit.series.family: [] for fit in selected}
    services = list(dict.fromkeys(fit.service for fit in selected))
    if selection.series or selection.version:
        selected = Results(fit for service in services for fit in fits_in(transaction, Selection(service)))
    for fit in selected:
        families.get(fit.series.family, []).append(fit)
    return families


def _fits_for_each_answer(
    families: Mapping[str, Sequence[VersionFit]], selection: Selection, question: SizingQuestion, newest: NewestReleases
) -> Iterator[list[VersionFit]]:
    """Each list is of one version: in one series or, for another size or a history of runs, at all its sizes."""
    for of_family in families.values():
        selected = [
            fit for fit in _in_selected_series(of_family, selection) if selection.version in (None, fit.version)
        ]
        chosen = newest.among(selected)
        at_all_sizes = [fit for fit in of_family if chosen and fit.version == chosen.version]
        if at_all_sizes and (question.size or question.grow or is_run_history(at_all_sizes)):
            yield at_all_sizes
        else:
            yield from ([fit] for fit in map(newest.among, by_series(selected).values()) if fit)


def _in_selected_series(fits: Sequence[VersionFit], selection: Selection) -> list[VersionFit]:
    return [fit for fit in fits if selection.series in (None, fit.series.id)]


def _wanted_size(
    transaction: Transaction, fits: Sequence[VersionFit], question: SizingQuestion, selection: Selection
) -> float | None:
    """--grow counts from the series named, or else from the largest size measured. None where no size follows.

    A history of runs is asked about the production size, or else that of its latest run.
    """
    if question.size:
        return question.size
    if not question.grow and is_run_history(fits):
        latest = max(_in_selected_series(fits, selection), key=lambda fit: (fit.measured_at, fit.sweeps))
        return (not selection.series and production_of(transaction, latest.series).size) or latest.series.size
    start = max(fit.series.size or 0 for fit in _in_selected_series(fits, selection))
    return start * question.grow if start and question.grow else None


def _by_nearness(fits: list[VersionFit], wanted_size: float | None) -> list[VersionFit]:
    """The nearest size first, among those with a curve where there are any."""
    if not wanted_size:
        return fits

    def distance(fit: VersionFit) -> float:
        return abs(math.log((fit.series.size or wanted_size) / wanted_size))

    if is_run_history(fits):
        return sorted(fits, key=distance)
    return sorted(fits, key=lambda fit: (fit.alpha is None, distance(fit)))


def _check_growth(fit: VersionFit, question: SizingQuestion, wanted_size: float | None) -> None:
    factor = wanted_size / fit.series.size if wanted_size and fit.series.size else (question.grow or 1)
    if not 1 / _MOST_GROWTH <= factor <= _MOST_GROWTH:
        raise InputError(f"That is {factor:g} times the size measured, past the limit of a million either way.")


def check_question(question: SizingQuestion) -> None:
    checked_counts(question.at)
    if question.deadline is not None and question.throughput is not None:
        raise InputError("Give --deadline or --throughput, not both.")
    if question.latency is not None and (question.has_target or question.size or question.grow):
        raise InputError("--latency goes with none of --deadline, --throughput, --size and --grow.")
    if question.size is not None and question.grow is not None:
        raise InputError("Give --size or --grow, not both.")
    numbers = {
        "--deadline": question.deadline,
        "--throughput": question.throughput,
        "--latency": question.latency,
        "--size": question.size,
        "--grow": question.grow,
        "--memory": question.memory,
        "--cost-per-worker-hour": question.cost_per_worker_hour,
        "--runs-per-month": question.runs_per_month,
    }
    for option, number in numbers.items():
        if number is not None and not 0 < number < _LARGEST_NUMBER:
            raise InputError(f"{option} must be a positive number, not {number:g}.")
    if not 0 < question.efficiency < 1:
        raise InputError(f"--efficiency must be between 0 and 1, such as 0.7 or 70%, not {question.efficiency:g}.")
    if not 0 < question.confidence < 1:
        raise InputError(f"--confidence must be between 0 and 1, such as 0.95 or 95%, not {question.confidence:g}.")
