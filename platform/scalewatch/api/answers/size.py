"""Sizing a cluster from stored fits."""

import dataclasses
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

from scalewatch.analysis.hardware.roofline import bandwidth_warning
from scalewatch.analysis.sizing.advice import advise, unanswerable
from scalewatch.analysis.sizing.cluster_facts import cluster_facts
from scalewatch.api.answers.fit import checked_counts
from scalewatch.api.answers.fits import fits_in
from scalewatch.api.answers.newest import NewestReleases
from scalewatch.api.results import Results
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.answers.sizing import Sizing, SizingQuestion
from scalewatch.domain.errors import InputError
from scalewatch.domain.warning import CodedWarning
from scalewatch.store.connection.store import Store, Transaction
from scalewatch.store.derived.hardware import placement_of
from scalewatch.store.measurements.sweep_facts import production_of, trial_resources

# A size further than this factor from the one measured is refused.
_MOST_GROWTH = 1e6
# A number in a question must be below this, so that products of them stay finite.
_LARGEST_NUMBER = 1e100


def size(store: Store, selection: Selection, question: SizingQuestion) -> Results[Sizing]:
    """An answer for each series that the question fits, by its main line's newest release unless a version is named.

    For another data size, the series that differ only in size give one answer together.
    """
    _check(question)
    answers, refusals = Results[Sizing](), []
    with store.reading() as transaction:
        newest = NewestReleases(transaction, selection)
        for fits in _fits_for_each_answer(transaction, selection, question, newest):
            wanted_size = _wanted_size(fits, question, selection)
            nearest_first = _by_nearness(fits, wanted_size)
            nearest = nearest_first[0]
            if reason := unanswerable(nearest, question):
                refusals.append(f"{nearest.service} / {nearest.experiment} {reason}.")
                continue
            _check_growth(nearest, question, wanted_size)
            asked = dataclasses.replace(question, size=wanted_size, grow=None) if wanted_size else question
            passed_over = newest.passed_over(nearest.series, nearest.version)
            answers.append(_answer(transaction, nearest_first, asked, passed_over))
    if refusals and not answers:
        raise InputError(refusals[0])
    return answers


def _answer(
    transaction: Transaction, fits: Sequence[VersionFit], question: SizingQuestion, passed_over: Sequence[CodedWarning]
) -> Sizing:
    """For the first of the fits."""
    series = fits[0].series
    facts = cluster_facts(trial_resources(transaction, fits), series.id)
    sizing = advise(fits, question, facts, production_of(transaction, series))
    bandwidth_warnings = bandwidth_warning(placement_of(transaction, series), fits[0])
    return dataclasses.replace(sizing, warnings=(*passed_over, *bandwidth_warnings, *sizing.warnings))


def _fits_for_each_answer(
    transaction: Transaction, selection: Selection, question: SizingQuestion, newest: NewestReleases
) -> Iterator[list[VersionFit]]:
    """Each list is of one version: in one series or, for another data size, in all that differ only in size."""
    for_another_size = bool(question.size or question.grow)
    fits: list[VersionFit] = fits_in(transaction, selection)
    if selection.series and for_another_size and fits:
        # The other sizes of the series that was named show how its time grows.
        any_series = dataclasses.replace(selection, service=fits[0].service, series=None)
        family = fits[0].series.family
        fits = [fit for fit in fits_in(transaction, any_series) if fit.series.family == family]

    histories: dict[str, list[VersionFit]] = defaultdict(list)
    for fit in fits:
        histories[fit.series.family if for_another_size else fit.series.id].append(fit)
    for history in histories.values():
        if chosen := newest.among(_in_selected_series(history, selection)):
            yield [fit for fit in history if fit.version == chosen.version]


def _in_selected_series(fits: Sequence[VersionFit], selection: Selection) -> list[VersionFit]:
    return [fit for fit in fits if selection.series in (None, fit.series.id)]


def _wanted_size(fits: Sequence[VersionFit], question: SizingQuestion, selection: Selection) -> float | None:
    """--grow counts from the series named, or else from the largest size measured. None where no size follows."""
    if question.size:
        return question.size
    start = max(fit.series.size or 0 for fit in _in_selected_series(fits, selection))
    return start * question.grow if start and question.grow else None


def _by_nearness(fits: list[VersionFit], wanted_size: float | None) -> list[VersionFit]:
    """The nearest size first, among those with a curve where there are any."""
    if not wanted_size:
        return fits

    def distance(fit: VersionFit) -> float:
        return abs(math.log((fit.series.size or wanted_size) / wanted_size))

    return sorted(fits, key=lambda fit: (fit.alpha is None, distance(fit)))


def _check_growth(fit: VersionFit, question: SizingQuestion, wanted_size: float | None) -> None:
    factor = wanted_size / fit.series.size if wanted_size and fit.series.size else (question.grow or 1)
    if not 1 / _MOST_GROWTH <= factor <= _MOST_GROWTH:
        raise InputError(f"That is {factor:g} times the size measured, past the limit of a million either way.")


def _check(question: SizingQuestion) -> None:
    checked_counts(question.at)
    if question.deadline is not None and question.throughput is not None:
        raise InputError("Give --deadline or --throughput, not both.")
    if question.size is not None and question.grow is not None:
        raise InputError("Give --size or --grow, not both.")
    numbers = {
        "--deadline": question.deadline,
        "--throughput": question.throughput,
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
