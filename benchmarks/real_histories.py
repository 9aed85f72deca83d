"""The gate and `drift` on published nightly histories: shuffled, so that nothing changes, and with a planted step."""

import json
from collections import Counter
from dataclasses import replace
from pathlib import Path
from statistics import median

import numpy as np

from benchmarks import simulate
from benchmarks.drift import at_least, at_most, otava_change_points, place_of
from benchmarks.figure import Figure
from scalewatch.analysis.drift.comparison import comparison_with_predecessor
from scalewatch.domain.answers.drift import ChangeKind, GateVerdict, Parameter, events_of
from scalewatch.domain.measured.series import Series
from scalewatch.domain.measured.sweep_trials import SweepTrials
from scalewatch.domain.measured.versions import Version

HISTORIES = Path(__file__).parents[2] / "shared" / "data" / "corpus" / "histories.jsonl"
WINDOW = 20
SHUFFLES = 4
ADDED_SHARE = 0.3
# A planted step has at least this many versions on either side.
MARGIN = 5


def read_histories(path=HISTORIES):
    """Each as its sweeps, in the order of time."""
    for line in path.read_text().splitlines():
        history = json.loads(line)
        series = Series(service=history["repo"], experiment=history["series"], environment="real", mode=history["mode"])
        yield in_order(
            SweepTrials(
                series=series,
                version=Version(""),
                workers=np.array(version["workers"], dtype=float),
                values=np.array(version["seconds"], dtype=float),
                rounds=np.ones(len(version["workers"]), dtype=int),
            )
            for version in history["versions"]
        )


def in_order(sweeps):
    return [replace(sweep, version=Version(f"v{place}"), id=place + 1) for place, sweep in enumerate(sweeps)]


def shuffled_windows(histories, rng, shuffles=SHUFFLES):
    for history in histories:
        for first in range(0, len(history) - WINDOW + 1, WINDOW):
            for _ in range(shuffles):
                yield in_order(history[first + place] for place in rng.permutation(WINDOW))


def with_serial_work(window, first):
    """From that version on. It adds nothing at the smallest count, and a share of the usual time at the largest."""
    smallest, largest = min(min(sweep.counts) for sweep in window), max(max(sweep.counts) for sweep in window)
    usual = median(sweep.values[sweep.workers == largest][0] for sweep in window if largest in sweep.counts)

    def added(workers):
        if window[0].series.mode == "weak":
            return ADDED_SHARE * usual * (workers - smallest) / (largest - smallest)
        return ADDED_SHARE * usual * (1 - smallest / workers) / (1 - smallest / largest)

    return [*window[:first], *(replace(sweep, values=sweep.values + added(sweep.workers)) for sweep in window[first:])]


def gate_of(window):
    return comparison_with_predecessor(simulate.experiment(window), window[-1].series, window[-1].version.label).gate


def lasting(changes):
    return [change for change in changes if change.kind != ChangeKind.SPIKE and not change.provisional]


def is_placed(changes, first):
    """As a step for the worse in scaling, within one version."""
    steps = (change for change in changes if change.kind == ChangeKind.STEP and change.parameter != Parameter.SPEED)
    return any(change.worse and abs(place_of(change) - first) <= 1 for change in steps)


def gate_figures(windows):
    what = f"The gate, {len(windows)} shuffled windows of real histories"
    unchanged = Counter(map(gate_of, windows))
    yield at_most(0.02).figure(f"{what}: it fails", unchanged[GateVerdict.FAIL] / len(windows))
    yield at_least(0.85).figure("The same: it passes", unchanged[GateVerdict.PASS] / len(windows))
    caught = np.mean([gate_of(with_serial_work(window, WINDOW - 1)) == GateVerdict.FAIL for window in windows])
    yield at_least(0.85).figure("The same: serial work adds 30% in the newest version, and it fails", caught)


def otava_rate(windows, is_hit):
    """Otava gets the ratio of the largest count's time to the smallest's, as a law's alpha is often at a bound here."""
    ratios = [[float(sweep.values[-1] / sweep.values[0]) for sweep in window] for window in windows]
    points = otava_change_points(ratios)
    return (
        "Otava: not installed"
        if points is None
        else f"Otava: {np.mean(list(map(is_hit, points, range(len(points))))):.1%}"
    )


def drift_figures(windows, rng):
    what = f"`drift`, {len(windows)} shuffled windows of real histories"
    invented = np.mean([bool(lasting(simulate.drift(window).changes)) for window in windows])
    baseline = otava_rate(windows, lambda places, _: bool(places))
    yield at_most(0.03).figure(f"{what}: a lasting change", invented, baseline)

    firsts = rng.integers(MARGIN, WINDOW - MARGIN + 1, len(windows))
    planted = list(map(with_serial_work, windows, firsts))
    placed = np.mean(
        [is_placed(simulate.drift(each).changes, first) for each, first in zip(planted, firsts, strict=True)]
    )
    baseline = otava_rate(planted, lambda places, number: any(abs(place - firsts[number]) <= 1 for place in places))
    yield at_least(0.9).figure(
        "The same: serial work adds 30% midway, and is placed within a version", placed, baseline
    )


def unshuffled_figure(histories):
    events = [len(events_of(simulate.drift(history).changes)) for history in histories]
    what = f"`drift`, the {len(histories)} real histories as they are, of up to 120 versions: the changes told"
    return Figure(what, f"median {median(events):g}, at most {max(events)}")


def measure():
    if not HISTORIES.exists():
        yield Figure("The gate and `drift` on real histories", "not run: the reference data is not here")
        return
    rng, histories = np.random.default_rng(2027), list(read_histories())
    windows = list(shuffled_windows(histories, rng))
    yield from gate_figures(windows)
    yield from drift_figures(windows, rng)
    yield unshuffled_figure(histories)
