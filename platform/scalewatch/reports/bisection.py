"""A bisection in words."""

from collections.abc import Iterator
from statistics import median

from scalewatch.domain.answers.bisection import Bisection, Outcome
from scalewatch.domain.config.experiment import Experiment
from scalewatch.domain.measured.commits import short_hash
from scalewatch.domain.measured.visit import Visit
from scalewatch.domain.words import abridged, counted, figure
from scalewatch.reports.comparison import comparison_figures
from scalewatch.reports.figures import command_text, directed_text
from scalewatch.reports.report import Figure, Figures, Part, Report, TextTable
from scalewatch.reports.screen import by_version, within_a_screen

_MOST_FILES = 8
_MOST_SUSPECTS = 12
_MOST_HASHES = 5
# Git's own advice for a subject.
_LONGEST_SUBJECT = 72

_NEXT_STEPS = {
    Outcome.NO_DIFFERENCE: "Next: give the experiment a larger count, at which a loss would show more.",
    Outcome.GRADUAL: "Next: for the cause, measure both ends with `scalewatch run --ref`, and `compare` them.",
    Outcome.BROKEN: "Next: read the suspects, or mend them with cluster.prepare and run this again.",
    Outcome.BUDGET: "Next: run the same command again. It goes on from here, with a new budget.",
    Outcome.NOISY: "Next: run the same command again to measure more, or give --restart on a quieter machine.",
}


def bisection_report(bisection: Bisection) -> Report:
    parts: list[Part] = [f"{bisection.service}: {_answer(bisection)}"]
    if figures := list(_figures(bisection)):
        parts.append(Figures.of(figures))
    if not bisection.commit and bisection.suspects:
        parts.append(_suspects_table(bisection))
    parts.append(" ".join(_remarks(bisection)))
    warnings = by_version(bisection.comparison.warnings if bisection.comparison else ())
    return within_a_screen(Report("", "", parts, warnings, _next_step(bisection)))


def _next_step(bisection: Bisection) -> str:
    if bisection.outcome == Outcome.BUDGET and not bisection.trials:
        return "Next: raise --budget, which was too small for one trial. It counts the time of every worker."
    if not bisection.commit:
        return _NEXT_STEPS[bisection.outcome]
    step, comparison = f"Next: git show {short_hash(bisection.commit)}", bisection.comparison
    if not (comparison and comparison.old and comparison.cause):
        return step
    versions = ("--version", comparison.new, "--against", comparison.old)
    return f"{step}\nFor its tasks: {command_text('explain', comparison.series, False, *versions)}"


def visit_text(visit: Visit, experiment: Experiment) -> str:
    """A line of progress."""
    label = short_hash(visit.commit)
    if visit.pairs:
        smallest, largest = experiment.workers
        ratio = median(at_largest / at_smallest for at_smallest, at_largest in visit.pairs)
        return f"{label} takes {figure(ratio)} times as long at {largest} workers as at {smallest}"
    if visit.timed_out:
        return f"{label} timed out, which counts as slow"
    return f"{label} does not run, and is stepped around: {(visit.error or '').strip().splitlines()[-1]}"


def _answer(bisection: Bisection) -> str:
    good, bad = bisection.ends_as_given
    if bisection.commit:
        return f"commit {short_hash(bisection.commit)} made scaling worse"
    suspects = counted(len(bisection.suspects), "commit")
    return {
        Outcome.NO_DIFFERENCE: f"{bad} could not be shown to scale worse than {good}, so there is no commit to find",
        Outcome.GRADUAL: f"the loss is gradual. It builds up within {suspects}, and no single one is to blame",
        Outcome.BROKEN: f"one of {suspects} made scaling worse. Those that would tell which do not run",
        Outcome.BUDGET: f"undecided, as the budget ran out with {suspects} still suspected",
        Outcome.NOISY: f"undecided, as the trials disagree too much, with {suspects} still suspected",
    }[bisection.outcome]


def _figures(bisection: Bisection) -> Iterator[Figure]:
    if bisection.commit:
        yield "Subject", _shortened(bisection.subject or "(none)")
        yield "Author", _shortened(bisection.author or "(none)")
        yield "Changed", abridged(list(bisection.changed_files), _MOST_FILES) or "no file"
    if bisection.comparison:
        yield from comparison_figures(bisection.comparison, gated=False, details=False)
    if bisection.speedup_change.value is not None:
        (good, bad), (smallest, largest) = bisection.ends_as_given, bisection.workers
        change = directed_text(bisection.speedup_change, rise="higher", fall="lower")
        yield "Whole range", f"the speedup from {smallest} to {largest} workers is {change} in {bad} than in {good}"


def _suspects_table(bisection: Bisection) -> TextTable:
    suspects = set(bisection.suspects)
    rows = [
        [short_hash(commit.hash), _shortened(commit.author), _shortened(commit.subject)]
        for commit in bisection.commits
        if commit.hash in suspects
    ]
    if len(rows) > _MOST_SUSPECTS:
        shown = _MOST_SUSPECTS // 2 - 1
        rows[shown:-shown] = [["...", "", f"{len(rows) - 2 * shown:,} more, which --json lists"]]
    return TextTable(["commit", "author", "subject"], rows)


def _remarks(bisection: Bisection) -> Iterator[str]:
    if bisection.comparison:
        yield f"It is set against its parent, {bisection.comparison.old}."
        if bisection.cause and bisection.cause.source:
            yield "The line's number is that commit's."
    elif bisection.commit in bisection.timed_out:
        yield "It passes the timeout, and its parent does not. Raise timeout to see how slow it is, and why."
    if bisection.commit and bisection.loss_goes_on:
        yield f"A later commit adds to the loss: search again with --good {short_hash(bisection.commit)}."
    commits = counted(len(bisection.commits) - 1, "commit")
    yield f"The search of {commits} took {counted(bisection.trials, 'timed trial')}."
    if bisection.skipped:
        yield f"These do not run: {_hashes(bisection.skipped)}."
    if bisection.timed_out:
        yield f"These timed out, and count as slow: {_hashes(bisection.timed_out)}."


def _hashes(commits: tuple[str, ...]) -> str:
    return abridged(list(map(short_hash, commits)), _MOST_HASHES)


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_SUBJECT else f"{text[:_LONGEST_SUBJECT]}..."
