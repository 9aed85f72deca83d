"""Forecasts on public curves and histories: their tails, and the shape that earlier versions lend."""

import json
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from benchmarks.figure import Figure
from benchmarks.real_histories import HISTORIES, read_histories, with_serial_work
from scalewatch.analysis.fitting.fit import fit_all
from scalewatch.analysis.sizing.advice import advise
from scalewatch.analysis.sizing.basis import TAILS, Basis, Tails
from scalewatch.analysis.sizing.evidence import Evidence
from scalewatch.analysis.sizing.forecast import basis_of
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.answers.sizing import ClusterFacts, SizingQuestion
from scalewatch.domain.config.experiment import Production
from scalewatch.domain.measured.measurements import Measurements, to_unit_time
from scalewatch.domain.measured.sweep_trials import measurements_of

CURVES = Path(__file__).parents[2] / "shared" / "data" / "corpus" / "curves.jsonl"
FEWEST_COUNTS = 4
ABOUT_TWICE = (1.5, 2.7)
NARROW_TAILS = Tails(2.0, 1.6, 2.5)
EARLIER_VERSIONS, EVERY_NTH_VERSION = 20, 3


@dataclass(frozen=True)
class Cut:
    """A curve up to some count, and the runs at about twice that."""

    repository: str
    basis: Basis
    workers: np.ndarray
    log_times: np.ndarray


def measurements(curve, most=np.inf):
    workers, seconds = np.array(curve["workers"], dtype=float), np.array(curve["seconds"])
    kept = workers <= most
    zeros = np.zeros(kept.sum(), dtype=int)
    return Measurements(workers[kept], seconds[kept], sweeps=zeros, rounds=zeros, mode=curve["mode"])


def read_curves():
    return [json.loads(line) for line in CURVES.read_text().splitlines()]


def cuts_of(curves):
    chosen = []
    for curve in curves:
        counts = np.unique(curve["workers"])
        for last in counts[FEWEST_COUNTS - 1 : -1]:
            target = counts[np.abs(np.log(counts / (2 * last))).argmin()]
            if ABOUT_TWICE[0] <= target / last <= ABOUT_TWICE[1]:
                chosen.append((curve, last, np.array([target], dtype=float)))
    fits = fit_all([measurements(curve, last) for curve, last, _ in chosen])
    cuts = []
    for (curve, _, target), fit in zip(chosen, fits, strict=True):
        runs = np.array(curve["seconds"])[np.array(curve["workers"]) == target]
        cuts.append(Cut(curve["repo"], basis_of(fit), target, np.log(to_unit_time(runs, target, "time", fit.mode))))
    return cuts


def scores(cut, tails):
    """The shares inside the interval and within `p90`, the interval score, the width and the error; in log time."""
    times = cut.basis.at(cut.workers, tails)
    value, low, p90, high = np.log([times.value, times.low, times.p90, times.high])[:, 0]
    runs = cut.log_times
    outside = np.maximum(low - runs, 0) + np.maximum(runs - high, 0)
    score = np.mean(high - low + 2 / 0.05 * outside)
    return np.mean(outside == 0), np.mean(runs <= p90), score, high - low, abs(np.median(runs) - value)


def errors_in_doubts(cut):
    centre, doubt = cut.basis.centre_and_doubt(cut.workers)
    return (cut.log_times - centre) / doubt


def tuned_without(repository, cuts, errors):
    """Every cut counts alike, however many runs it has."""
    own = [each for cut, each in zip(cuts, errors, strict=True) if cut.repository != repository]
    weights = np.concatenate([np.full(len(each), 1 / len(each)) for each in own])
    low, p90, high = np.quantile(np.concatenate(own), [0.025, 0.9, 0.975], weights=weights, method="inverted_cdf")
    return Tails(-low, p90, high)


def summary(rows):
    inside, within, score, widths, errors = np.array(rows).T
    text = (
        f"{inside.mean():.1%} inside, `p90` holds {within.mean():.1%}; interval score {score.mean():.2f}, median width "
        f"×{np.exp(np.median(widths)):.2f}; median and mean log error {np.median(errors):.3f}, {errors.mean():.3f}"
    )
    return text, inside.mean(), within.mean(), score.mean()


def tail_figures(curves):
    cuts = cuts_of(curves)
    errors = list(map(errors_in_doubts, cuts))
    tuned = {name: tuned_without(name, cuts, errors) for name in {cut.repository for cut in cuts}}
    without_slow_runs = [replace(cut, basis=replace(cut.basis, slow_runs=None)) for cut in cuts]
    _, narrow_inside, _, narrow_score = summary([scores(cut, NARROW_TAILS) for cut in without_slow_runs])
    baseline = f"tails of 2 and 2.5 doubts: {narrow_inside:.1%} inside, score {narrow_score:.2f}"
    for what, tails_of in (
        (f"{len(cuts)} cuts of real curves at twice the count, each repository left out of its tuning", tuned.get),
        ("Cuts of real curves with the tails that scalewatch has, which were tuned on them all", lambda _: TAILS),
    ):
        text, inside, within, score = summary([scores(cut, tails_of(cut.repository)) for cut in cuts])
        met = inside >= 0.95 and 0.87 <= within <= 0.94 and score <= narrow_score
        yield Figure(what, text, baseline, "≥ 95%; 87% to 94%; no worse a score", met)
    fits = fit_all(list(map(measurements, curves)))
    warned = np.mean([any(warning.code == "poor-fit" for warning in fit.warnings) for fit in fits])
    lacking = f"the law misses by more than the noise: {np.mean([fit.lacks_fit for fit in fits]):.0%}"
    yield Figure(f"`poor-fit` on {len(curves)} real curves", f"{warned:.0%}", lacking)


def version_fits(sweeps, counts=None):
    fits = fit_all([measurements_of([sweep], counts) for sweep in sweeps])
    return [
        VersionFit.of(fit, None, series=sweep.series, version=sweep.version.label, candidate=False)
        for fit, sweep in zip(fits, sweeps, strict=True)
    ]


def borrowing_scores(histories, planted, every=EVERY_NTH_VERSION):
    """For the forecast with the earlier versions and without: its error, whether it held, and its width."""
    rows = []
    for history in histories:
        fits = version_fits(history)
        for place in range(1, len(history), every):
            window = history[max(place - EARLIER_VERSIONS, 0) : place + 1]
            newest = with_serial_work(window, -1)[-1] if planted else window[-1]
            largest = max(newest.counts)
            half = {count for count in newest.counts if count <= largest / 2}
            if len(half) < 2:
                continue
            actual = np.median(newest.values[newest.workers == largest])
            own, question = version_fits([newest], half), SizingQuestion(at=(largest,))
            row = []
            for evidence in (Evidence(earlier=fits[:place]), None):
                (forecast,) = advise(own, question, ClusterFacts(), Production(), evidence).forecasts
                held = forecast.low <= actual <= forecast.high
                row.append((abs(np.log(forecast.value / actual)), held, forecast.high / forecast.low))
            rows.append(row)
    return np.array(rows).transpose(1, 2, 0)


def borrowing_figures(histories):
    def text(errors, held, widths):
        return f"median error {np.median(errors):.3f}; {held.mean():.1%} inside; median width ×{np.median(widths):.2f}"

    for planted in (False, True):
        borrowed, alone = borrowing_scores(histories, planted)
        errors, held, widths = borrowed
        what = f"{len(errors)} versions of real histories, measured to half the count and forecast at the largest"
        yield Figure(
            "The same after serial work that adds 30% there" if planted else what,
            text(*borrowed),
            f"its own curve alone: {text(*alone)}",
            "≤ 0.03; ≥ 90%; ≤ ×1.5",
            np.median(errors) <= 0.03 and held.mean() >= 0.9 and np.median(widths) <= 1.5,
        )


def measure():
    if not (CURVES.exists() and HISTORIES.exists()):
        yield Figure("Forecasts on real curves and histories", "not run: the reference data is not here")
        return
    yield from tail_figures(read_curves())
    yield from borrowing_figures(list(read_histories()))
