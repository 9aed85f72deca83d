"""The most clients within a latency, in words."""

from collections.abc import Iterator

from scalewatch.domain.answers.capacity import Capacity
from scalewatch.domain.answers.sizing import Sizing
from scalewatch.domain.words import chance_text, counted, duration, estimate_text, plural
from scalewatch.reports.figures import at_workers, subject_of
from scalewatch.reports.fits import series_subtitle
from scalewatch.reports.report import Figure, Figures, Part, Report, TextTable, unlabelled


def capacity_report(sizing: Sizing, capacity: Capacity, *, details: bool, among_others: bool) -> Report:
    parts: list[Part] = [f"{subject_of(sizing.series, among_others)}: {_answer(sizing, capacity)}"]
    parts.append(Figures.of(_figures(sizing, capacity)))
    if details:
        rows = [[f"{each.workers:,}", str(each.runs), duration(each.seconds)] for each in capacity.curve if each.runs]
        parts.append(TextTable(["N", "trials", capacity.name], rows))
    next_step = f"To find the limit, measure more {plural(sizing.series.noun)}." if _is_open(sizing, capacity) else ""
    subtitle = series_subtitle(sizing.series, among_others, details)
    return Report("", subtitle, parts, unlabelled(sizing.warnings), next_step)


def _is_open(sizing: Sizing, capacity: Capacity) -> bool:
    """Whether the limit lies beyond what was measured."""
    return sizing.workers_advised == capacity.curve[-1].workers


def _answer(sizing: Sizing, capacity: Capacity) -> str:
    within = f"within a {capacity.name} of {duration(capacity.limit)}"
    if not sizing.workers_advised:
        return f"no count that was measured can be expected to stay {within}"
    bound = "at least" if _is_open(sizing, capacity) else "up to"
    return f"it serves {bound} {counted(sizing.workers_advised, sizing.series.noun)} {within}"


def _figures(sizing: Sizing, capacity: Capacity) -> Iterator[Figure]:
    advised, noun = sizing.workers_advised, sizing.series.noun
    if advised:
        yield at_workers(advised, sizing.series), estimate_text(capacity.latency, written=duration)
        yield "Throughput", _throughput_text(sizing, capacity)
    if sizing.chance is not None:
        yield "Chance", chance_text(sizing.chance, sizing.confidence)
    if sizing.workers and sizing.workers != advised:
        yield "By the estimate", f"{counted(sizing.workers, noun)}, where about every other run would pass the limit"
    if sizing.workers_proven:
        yield "Proven", f"{counted(sizing.workers_proven, noun)}: every run stayed within it"
    if beyond := capacity.first_beyond:
        yield "Too many", f"{counted(beyond.workers, noun)} took {duration(beyond.seconds)}"
    least, most = capacity.curve[0].workers, capacity.curve[-1].workers
    counts = f"{least:,} to {counted(most, noun)}" if least < most else counted(most, noun)
    yield "Rests on", f"{sizing.version} on {counts}"


def _throughput_text(sizing: Sizing, capacity: Capacity) -> str:
    if not capacity.throughput:
        return "not determined, as a percentile gives none"
    by_law = ", by Little's law" if sizing.metric == "latency" else ""
    return f"{estimate_text(capacity.throughput)} {capacity.throughput_unit}{by_law}"
