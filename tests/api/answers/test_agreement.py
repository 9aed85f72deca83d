"""Whatever the history, every surface gives the same figure for the same thing."""

import dataclasses
import math
import os
import random

import pytest

from scalewatch.api.answers.drift import service_summaries
from scalewatch.domain.answers.drift import Parameter, events_of
from scalewatch.domain.answers.estimate import UNKNOWN
from scalewatch.domain.words import estimate_text
from scalewatch.reports.comparison import comparison_report
from scalewatch.reports.drift import drift_report
from scalewatch.reports.figures import cost_figures, time_change_text
from scalewatch.reports.markdown import as_markdown
from scalewatch.schedule.alerts import drift_alerts
from scalewatch.schedule.recipient import Recipient
from scalewatch.store.connection.address import address_of
from scalewatch.store.connection.store import Store
from scalewatch.store.measurements.sweeps import version_ids
from tests.api.databases import default_database
from tests.api.histories import COUNTS, PRICES, PRODUCTION, Simulated, codes, day, placed, stored
from tests.support.commands import sql

# Between them, these draw every kind of event. Set SCALEWATCH_TEST_HISTORIES to a number for a longer search.
SEEDS = range(int(os.environ.get("SCALEWATCH_TEST_HISTORIES", 0))) or (13, 17, 25, 29, 54)

PRODUCTIONS = [None, PRODUCTION, {**PRODUCTION, "workers": 12}, {"workers": 24, "run_time": "47m", **PRICES}]
OTHER_COUNTS = [(1, 2, 4), (4, 8, 16, 32), (1, 2, 4, 8, 16, 32), (1, 16), (16,), (1,)]


@dataclasses.dataclass
class Drawn:
    sweeps: list[Simulated]
    """In the order measured. A sweep's id is its place, from 1."""
    excluded: set[int]
    predecessors: dict[str, str | None]
    """Of every release."""


def drawn(seed):
    """Releases of a main line and its branches, with all that can happen to them."""
    rng = random.Random(seed)
    first = Simulated(
        "1.0.0",
        beta=rng.choice([0, 0, 0.001]),
        repeats=rng.choice([1, 3, 3, 5]),
        noise=rng.choice([0.005, 0.02, 0.05]),
        production=rng.choice(PRODUCTIONS),
        **rng.choice([{}, {}, {"metric": "throughput"}, {"mode": "weak"}]),
    )
    sweeps, predecessors, tips = [], {}, []
    for number in range(rng.randint(2, 9)):
        is_branch = len(tips) > 1 and rng.random() < 0.2
        line = rng.randrange(len(tips) - 1) if is_branch else len(tips)
        parent = tips[line if is_branch else -1] if tips else None
        label = f"1.{line}.{number if is_branch else 0}"
        release = dataclasses.replace(changed(rng, parent, 0.4) if parent else first, version=label, released=number)
        predecessors[label] = parent.version if parent else None
        if rng.random() < 0.2:
            sweeps.append(dataclasses.replace(changed(rng, release, 1), candidate=True, released=None))
        for run in range(rng.choice([1, 1, 1, 2, 6])):
            release = changed(rng, release, 0.6) if run == 3 else release
            sweeps.append(as_measured(rng, release))
        tips[line : line + 1] = [release]
    for _ in range(rng.choice([0, 1, 3])):
        sweeps.append(dataclasses.replace(changed(rng, tips[-1], 0.7), version="pr-7", candidate=True, released=None))
    if rng.random() < 0.3:
        other = rng.choice([{"experiment": "other"}, {"environment": "new"}])
        sweeps += [dataclasses.replace(changed(rng, tip, 0.5), **other) for tip in tips[-2:]]
    sweeps = [dataclasses.replace(sweep, seed=rng.getrandbits(32)) for sweep in placed(sweeps)]
    return Drawn(sweeps, {place + 1 for place in range(len(sweeps)) if rng.random() < 0.1}, predecessors)


def changed(rng, sweep, chance):
    if rng.random() >= chance:
        return sweep
    alpha, beta, t1 = min(sweep.alpha * rng.choice([0.5, 1.6, 2]), 0.6), sweep.beta + 0.002, sweep.t1
    changes = [{"alpha": alpha}] * 3 + [{"beta": beta}, {"t1": t1 * 0.7}, {"t1": t1 * 1.3, "alpha": alpha}]
    return dataclasses.replace(sweep, **rng.choice(changes))


def as_measured(rng, sweep):
    mishaps = [{"counts": counts} for counts in OTHER_COUNTS] + [{"failing": (16,)}, {"failing": COUNTS}]
    return dataclasses.replace(sweep, **rng.choice(mishaps)) if rng.random() < 0.15 else sweep


@pytest.mark.parametrize("seed", SEEDS)
def test_every_surface_gives_the_same_figures(seed):
    history = drawn(seed)
    half = len(history.sweeps) // 2
    stored(history.sweeps[:half])
    database = stored(history.sweeps[half:])
    for sweep in history.excluded:
        database.exclude(sweep=sweep, reason="a noisy host")

    drifts = database.drift()
    fits = {(fit.series, fit.version): fit for fit in database.fits()}
    check_what_counts(history, fits)
    check_views(fits)
    for drift in drifts:
        check_versions(history, drift, fits)
        check_changes(drift, fits)
        check_comparisons(database, drift, fits)
        check_newest(database, drift, fits)
        check_words(drift)
    middle = day(len(history.predecessors) // 2)
    for since in (None, middle, day(1000)):
        check_overview(database, since)
    check_earlier_days(database, drifts, middle)
    assert database.drift(until=day(1000)) == drifts, "the stored drift is not the one that is derived"
    assert differences(answers(database), answers(without_excluded(history, seed))) == {}


def check_what_counts(history, fits):
    for fit in fits.values():
        counted = [
            number
            for number, sweep in enumerate(history.sweeps, 1)
            if (sweep.trials().series, sweep.version, sweep.candidate) == (fit.series, fit.version, fit.candidate)
            and number not in history.excluded
        ]
        assert list(fit.sweeps) == (counted[-1:] if fit.candidate else counted[fit.earlier_sweeps :])
        values = [value for number in fit.sweeps for value in history.sweeps[number - 1].trials().values]
        assert sorted(value for point in fit.points for value in point.values) == sorted(values)
        assert ("earlier-sweeps" in codes(fit)) == bool(fit.earlier_sweeps)


def check_views(fits):
    rows = sql("scalewatch.db", "SELECT series, version, alpha, alpha_low, alpha_high, ceiling FROM fits")
    assert {(series, version): figures for series, version, *figures in rows} == {
        (series.id, version): [*dataclasses.astuple(fit.alpha or UNKNOWN), ceiling_of(fit)]
        for (series, version), fit in fits.items()
    }
    current = sql("scalewatch.db", "SELECT series, version, value FROM trials WHERE current_sweep AND status = 'ok'")
    assert sorted(map(tuple, current)) == sorted(
        (series.id, version, value)
        for (series, version), fit in fits.items()
        for point in fit.points
        for value in point.values
    )


def ceiling_of(fit):
    return fit.amdahl.ceiling.value if fit.amdahl else None


def check_versions(history, drift, fits):
    labels = [version.version for version in drift.versions]
    assert labels == [label for (series, label), fit in fits.items() if series == drift.series and not fit.candidate]
    for version in drift.versions:
        fit = fits[drift.series, version.version]
        assert (version.alpha, version.speed) == (fit.alpha or UNKNOWN, fit.single_worker or UNKNOWN)
        assert version.beta == (fit.usl.beta if fit.usl else UNKNOWN)
        assert set(version.current_sweeps) <= set(fit.sweeps)
        ancestor = history.predecessors[version.version]
        while ancestor and ancestor not in labels:
            ancestor = history.predecessors[ancestor]
        assert version.predecessor == ancestor
        changed_within = any(
            change.since == change.version == version.version and change.kind != "spike" and not change.provisional
            for change in drift.changes
        )
        assert bool(fit.earlier_sweeps) == changed_within


def check_changes(drift, fits):
    versions = {version.version: version for version in drift.versions}
    for change in drift.changes:
        old, new = versions[change.since], versions[change.version]
        before, after = (getattr(version, change.parameter).value for version in (old, new))
        worsening = -1 if change.parameter == "speed" and drift.metric == "throughput" else 1
        direction = worsening if change.worse else -worsening
        assert change.change.value == pytest.approx(change.after - change.before)
        assert change.change.value * direction > 0
        assert change.branch == new.branch
        if change.basis == "versions":
            assert (change.before, change.after) == (before, after)
        if (change.sweeps_before, change.sweeps_after) == (old.current_sweeps, new.current_sweeps):
            sides = [fits[drift.series, version.version] for version in (old, new)]
            assert [change.effect.ceiling_before, change.effect.ceiling_after] == list(map(ceiling_of, sides))
            if old.workers == new.workers and None not in (before, after):
                assert (after - before) * direction > 0, "it points against its neighbours' estimates"
    for event in events_of(drift.changes):
        assert {part.effect for part in event.parts} == {event.effect}
        assert not any(part.monthly_cost for part in event.parts if part is not event.lead)


def check_comparisons(database, drift, fits):
    predecessors = {version.version: version.predecessor for version in drift.versions}
    for event in events_of(drift.changes):
        if not any(part.basis == "versions" for part in event.parts):
            continue
        lead = event.lead
        comparison = database.compare(series=drift.series.id, old=lead.since, new=lead.version)[0]
        assert comparison.effect == event.effect
        # A longer change leaves out the cost of those within it.
        if lead.kind == "step" and predecessors[lead.version] == lead.since:
            assert comparison.monthly_cost == lead.monthly_cost
        assert time_text(event, drift) in printed(comparison_report(comparison, gated=True, details=False))
        for part in event.parts:
            if part.basis == "versions" and part.parameter != "speed":
                assert getattr(comparison, f"{part.parameter}_change").value == part.change.value

    for version in drift.versions[-3:]:
        for comparison in database.compare(series=drift.series.id, new=version.version)[:1]:
            old, new = fits.get((drift.series, comparison.old)), fits[drift.series, version.version]
            if old and old.alpha and new.alpha:
                assert comparison.alpha_change.value == new.alpha.value - old.alpha.value
            if version.predecessor and fits[drift.series, version.predecessor].alpha:
                assert comparison.old == version.predecessor
            is_worse = any(change.is_open and change.version == version.version for change in drift.changes)
            if is_worse and comparison.gate != "fail":
                assert "gate-differs" in codes(comparison)
            has_lost_a_count = any("no successful trial" in warning.message for warning in comparison.warnings)
            if version.version == drift.basis.newest and has_lost_a_count and not comparison.check:
                assert drift.status in ("worse", "unknown")


def check_newest(database, drift, fits):
    """`size` and `explain` answer for the release that the status is of, from its one fit."""
    explanations = database.explain(series=drift.series.id)
    if not drift.versions:
        assert (explanations, database.size(series=drift.series.id)) == ([], [])
        assert {"excluded", "trials-failed"} & set(codes(drift))
        return
    fit = fits[drift.series, drift.basis.newest]
    assert not any(version.branch for version in drift.versions if version.version == fit.version)
    assert [explanation.version for explanation in explanations] == [fit.version]
    if fit.alpha:
        assert explanations[0].alpha == fit.amdahl.alpha
        (sizing,) = database.size(series=drift.series.id)
        assert (sizing.version, sizing.fit.alpha, sizing.fit.points) == (fit.version, fit.alpha, fit.points)
        passed_over = {warning for warning in drift.warnings if warning.code == "excluded"}
        assert passed_over <= set(sizing.warnings)


def check_words(drift):
    """Each confirmed regression has one alert, whose figures are those that `drift` prints."""
    short, detailed = (printed(drift_report(drift, details=details)) for details in (False, True))
    alerts = [alert for alert in drift_alerts(drift, (), Recipient("")) if alert.subject.split()[2] in set(Parameter)]
    regressions = [event for event in events_of(drift.changes) if event.lead.is_open]
    confirmed = [event for event in regressions if not event.lead.provisional]
    for event, alert in zip(confirmed, alerts, strict=True):
        assert event.lead.version in alert.title
        assert time_text(event, drift) in alert.body
        for _, cost in cost_figures(event.lead.monthly_cost, drift.currency, details=False):
            assert cost in alert.body
    for event in regressions:
        assert time_text(event, drift) in detailed
        assert event.lead.version in short
    for version in drift.versions:
        assert estimate_text(version.alpha) in detailed


def time_text(event, drift):
    return time_change_text(event.effect.time_change, drift.series)


def printed(report):
    return as_markdown(report).replace("\\", "")


def check_overview(database, since):
    def figures(services):
        """Only the dashboard shows a trend, which is always the whole history's."""
        return [
            (service.status, service.costs, [dataclasses.replace(series, trend=()) for series in service.series])
            for service in services
        ]

    drifts = database.drift(since=since)
    assert figures(database.overview(since)) == figures(service_summaries(drifts))
    for drift in drifts:
        assert printed(drift_report(drift, details=True))
    narrowed = {drift.series: drift for drift in drifts}
    for whole in database.drift():
        if whole.status == "worse" and whole.current:
            drift = narrowed[whole.series]
            assert drift.status == "worse" or "before-period" in codes(drift), "the period hides a regression"


def check_earlier_days(database, drifts, until):
    """A change between the same two fits costs the same, whichever day the history is read to."""

    def effects(some_drifts):
        return {
            (change.sweeps_before, change.sweeps_after): change.effect
            for drift in some_drifts
            for change in drift.changes
        }

    whole, earlier = effects(drifts), effects(database.drift(until=until))
    for sides in whole.keys() & earlier.keys():
        assert whole[sides] == earlier[sides]


def without_excluded(history, seed):
    """A database that knows of the same releases, and is given the other sweeps in any order, at once."""
    default_database("other.db")
    with Store(address_of("other.db")).writing() as transaction:
        version_ids(transaction, "svc", [sweep.trials().version for sweep in history.sweeps])
    kept = [sweep for number, sweep in enumerate(history.sweeps, 1) if number not in history.excluded]
    random.Random(seed).shuffle(kept)
    return stored(kept, "other.db")


def answers(database):
    """Every figure, by its path. What is said of exclusions is left out."""
    figures = {}
    for fit in database.fits():
        figures |= leaves([fit.amdahl, fit.usl, [point.typical for point in fit.points]], fit.series.id, fit.version)
    for drift in database.drift():
        warnings = [warning for warning in drift.warnings if warning.code != "excluded"]
        if drift.versions:
            figures |= leaves([drift.status, drift.versions, drift.changes, drift.checks, warnings], drift.series.id)
    for comparison in database.compare():
        figures |= leaves([comparison.gate, comparison.effect], comparison.series.id, comparison.old, comparison.new)
    return figures


def differences(ours, theirs):
    """Sums in another order differ in their last digits, and an interval's ends are only searched so finely."""

    def is_same(path, first, second):
        if not (isinstance(first, float) and isinstance(second, float)):
            return first == second
        return math.isclose(first, second, rel_tol=1e-2 if path[-1] in ("low", "high") else 1e-5, abs_tol=1e-6)

    pairs = {path: (ours.get(path), theirs.get(path)) for path in ours | theirs}
    return {path: pair for path, pair in pairs.items() if not is_same(path, *pair)}


def leaves(value, *path):
    """Sweeps' ids differ between databases, so they are left out."""
    if dataclasses.is_dataclass(value):
        parts = [(field.name, getattr(value, field.name)) for field in dataclasses.fields(value)]
    elif isinstance(value, list | tuple):
        parts = enumerate(value)
    else:
        return {path: value if isinstance(value, float) else str(value)}
    return {
        key: leaf for name, part in parts if "sweep" not in str(name) for key, leaf in leaves(part, *path, name).items()
    }
