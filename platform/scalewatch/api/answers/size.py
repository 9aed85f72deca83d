"""Sizing a cluster from stored fits."""

import dataclasses
import math
from collections import defaultdict
from collections.abc import Sequence

from scalewatch.analysis.hardware.roofline import bandwidth_warning
from scalewatch.analysis.sizing.advice import advise, unanswerable
from scalewatch.api.answers.fit import checked_counts
from scalewatch.api.answers.fits import fits_in
from scalewatch.api.results import Results
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.answers.selection import Selection
from scalewatch.domain.answers.sizing import Sizing, SizingQuestion
from scalewatch.domain.errors import InputError
from scalewatch.store.connection.store import Store
from scalewatch.store.derived.hardware import placement_of
from scalewatch.store.measurements.sweep_facts import cluster_facts, production_of

_MOST_GROWTH = 1e6


def size(store: Store, selection: Selection, question: SizingQuestion) -> Results[Sizing]:
    """An answer for each series that the question fits, by its newest release unless a version is named.

    For another data size, the series that differ only in size give one answer together.
    """
    _check(question)
    resized = bool(question.size or question.grow)
    with store.reading() as transaction:
        fits: list[VersionFit] = fits_in(transaction, selection)
        if selection.series and resized and fits:
            # The other sizes of the series that was named show how its time grows.
            widened = dataclasses.replace(selection, service=fits[0].service, series=None)
            fits = [fit for fit in fits_in(transaction, widened) if fit.series.family == fits[0].series.family]
        groups: dict[str, list[VersionFit]] = defaultdict(list)
        for fit in fits:
            if selection.version or not fit.candidate:
                groups[fit.series.family if resized else fit.series.id].append(fit)
        answers, refusals = Results[Sizing](), []
        for group in groups.values():
            named = [fit for fit in group if selection.series in (None, fit.series.id)]
            if not named:
                continue
            own = _by_nearness([fit for fit in group if fit.version == named[-1].version], question, selection.series)
            if why := unanswerable(own[0], question):
                refusals.append(f"{own[0].service} / {own[0].experiment} {why}.")
                continue
            facts = cluster_facts(transaction, [fit.series for fit in own], own[0].version)
            one = advise(own, _for(own, question, selection.series), facts, production_of(transaction, own[0].series))
            limited = bandwidth_warning(placement_of(transaction, own[0].series), own[0])
            answers.append(dataclasses.replace(one, warnings=(*limited, *one.warnings)))
    if refusals and not answers:
        raise InputError(refusals[0])
    return answers


def _wanted_size(fits: Sequence[VersionFit], question: SizingQuestion, series: str | None) -> float | None:
    """--grow counts from the series named, or else from the largest size measured."""
    start = max(fit.series.size or 0 for fit in fits if series in (None, fit.series.id))
    return question.size or (start * question.grow if start and question.grow else None)


def _by_nearness(fits: list[VersionFit], question: SizingQuestion, series: str | None) -> list[VersionFit]:
    """The nearest size first, among those with a curve where there are any."""
    wanted = _wanted_size(fits, question, series)
    if not wanted:
        return fits
    return sorted(fits, key=lambda fit: (fit.alpha is None, abs(math.log((fit.series.size or wanted) / wanted))))


def _for(fits: Sequence[VersionFit], question: SizingQuestion, series: str | None) -> SizingQuestion:
    wanted, measured = _wanted_size(fits, question, series), fits[0].series.size
    factor = wanted / measured if wanted and measured else question.grow or 1
    if not 1 / _MOST_GROWTH <= factor <= _MOST_GROWTH:
        raise InputError(f"That is {factor:g} times the size measured, past the limit of a million either way.")
    return dataclasses.replace(question, size=wanted, grow=None) if wanted else question


def _check(question: SizingQuestion) -> None:
    checked_counts(question.at)
    for one, other in (("deadline", "throughput"), ("size", "grow")):
        if getattr(question, one) is not None and getattr(question, other) is not None:
            raise InputError(f"Give --{one} or --{other}, not both.")
    for name in ("deadline", "throughput", "size", "grow", "memory", "cost_per_worker_hour", "runs_per_month"):
        number = getattr(question, name)
        if number is not None and not 0 < number < 1e100:
            raise InputError(f"--{name.replace('_', '-')} must be a positive number, not {number:g}.")
    if not 0 < question.efficiency < 1:
        raise InputError(f"--efficiency must be between 0 and 1, such as 0.7 or 70%, not {question.efficiency:g}.")
