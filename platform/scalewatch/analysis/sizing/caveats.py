"""Warnings about what a sizing answer rests on, and what it leaves out."""

from collections.abc import Iterator, Sequence

from scalewatch.analysis.sizing.forecast import from_one_run
from scalewatch.analysis.sizing.scenario import Scenario
from scalewatch.domain.answers.sizing import ClusterFacts, SizingQuestion
from scalewatch.domain.config.experiment import Production
from scalewatch.domain.warning import CodedWarning, WarningCode


def about_size(scenario: Scenario, question: SizingQuestion, production: Production) -> Iterator[CodedWarning]:
    size_was_asked = question.size or scenario.grow is not None
    production_differs = production.run_time or production.size not in (None, scenario.fit.series.size)
    if scenario.bounds:
        message = "Only one size was measured, so whether the serial time grows with the data is not determined."
        yield CodedWarning(
            WarningCode.ONE_SIZE, message, "Sweep this version at a second size, with `scalewatch run FILE --size S`."
        )
    elif scenario.is_outside_measured_sizes:
        sizes = scenario.measured_sizes
        message = f"Size {scenario.size:,} lies outside the measured {sizes[0]:,} to {sizes[-1]:,}."
        yield CodedWarning(WarningCode.EXTRAPOLATED, message, "Check it with a sweep at that size, even of one count.")
    elif production_differs and not size_was_asked and not scenario.curves.history:
        message = "These figures are for the experiment's own size, and not for the production run."
        flag = "--size" if scenario.measured_sizes else "--grow"
        yield CodedWarning(WarningCode.NOT_PRODUCTION_SIZE, message, f"Ask for the production size with {flag}.")


def not_measured(scenario: Scenario, question: SizingQuestion, facts: ClusterFacts) -> Iterator[CodedWarning]:
    if question.cold and scenario.cold_seconds is None:
        yield _left_out("--cold needs a start-up time")
    if question.memory and not facts.footprints:
        yield _left_out("--memory needs the workers' peak memory")
    if question.cost_per_worker_hour and scenario.fit.metric != "time" and not question.has_target:
        yield _left_out("A cost needs the time of a run")


def unverified(scenario: Scenario, advised: int | None, proven: int | None) -> Iterator[CodedWarning]:
    """Between two counts, few equal tasks make a staircase that no curve shows."""
    counts = scenario.measured_counts
    if not advised or advised in counts or not counts[0] < advised < counts[-1] or scenario.hopeful.basis.steps:
        return
    message = f"N = {advised} was not measured, and the time may fall in steps between the counts that were."
    if proven and proven > advised:
        message += f" Fewer than {proven} workers are unverified."
    yield CodedWarning(WarningCode.UNVERIFIED, message, "Run that count before you rely on it.")


def of_the_fit(scenario: Scenario, relied_on: Sequence[float]) -> Iterator[CodedWarning]:
    """The fit's own warnings, which hold only for the size that was measured."""
    if scenario.curves.history:
        yield from scenario.curves.history.what_is_not_determined()
        return
    if scenario.hopeful.basis.steps and len(scenario.measured_counts) == 1:
        yield from_one_run(scenario.measured_counts[0])
    # At a count that was measured, a forecast follows no law.
    leans_on_the_law = scenario.grow is not None or not set(relied_on) <= set(scenario.measured_counts)
    for warning in scenario.fit.warnings:
        if warning.code == WarningCode.POOR_FIT and not leans_on_the_law:
            continue
        if scenario.grow is None:
            yield warning
        else:
            remedy = "The turn moves with the size." if warning.code == WarningCode.RETROGRADE else warning.remedy
            yield CodedWarning(warning.code, f"At the size measured: {warning.message}", remedy)


def _left_out(need: str) -> CodedWarning:
    message = f"{need}, which this series does not have, so the answer leaves it out."
    return CodedWarning(WarningCode.NOT_MEASURED, message, "Measure the service with `scalewatch run`.")
