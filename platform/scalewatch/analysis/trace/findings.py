"""The patterns of a trial, ranked by what they cost. The patterns themselves are in `patterns`."""

from collections.abc import Iterable
from dataclasses import replace

from scalewatch.analysis.trace.analysed_trial import AnalysedTrial
from scalewatch.analysis.trace.evidence import with_source
from scalewatch.analysis.trace.patterns.blocked import blocked_threads
from scalewatch.analysis.trace.patterns.data import moved_data
from scalewatch.analysis.trace.patterns.slowed import slowed_tasks
from scalewatch.analysis.trace.patterns.waiting import waiting_threads
from scalewatch.domain.answers.explanation import Finding, Pattern
from scalewatch.domain.measured.trace import Source

# A finding that costs less than this share of the wall time is not reported.
_LEAST_SHARE_OF_WALL = 0.02
# Tasks that mostly wait for each other also end one by one. Such a tail is the same fault as the wait,
_TAILS = (Pattern.STRAGGLER, Pattern.TOO_FEW_TASKS, Pattern.STAGE_BARRIER)
# where the wait takes more than one part in this many of the group's time.
_WAITING_ONE_PART_IN = 3


def findings(analysed: AnalysedTrial, base: AnalysedTrial | None, weak: bool) -> tuple[Finding, ...]:
    """`base` is a trial at fewer workers. No second is counted twice, so together they are less than the wall time."""
    candidates = [
        *_with_tails_merged(analysed, blocked_threads(analysed), slowed_tasks(analysed, base, weak)),
        *waiting_threads(analysed),
        *moved_data(analysed),
    ]
    least_seconds = _LEAST_SHARE_OF_WALL * analysed.trial.wall
    sources = {group.name: group.source for group in analysed.trial.trace.groups}
    notable = [_finished(each, sources.get(each.group)) for each in candidates if each.seconds >= least_seconds]
    return tuple(sorted(notable, key=lambda finding: -finding.seconds))


def _finished(finding: Finding, source: Source | None) -> Finding:
    evidence = with_source(finding.evidence, source)
    return replace(finding, seconds=float(finding.seconds), evidence=evidence, source=source)


def _with_tails_merged(analysed: AnalysedTrial, blocked: Iterable[Finding], slowed: Iterable[Finding]) -> list[Finding]:
    """Both kinds of finding, with each tail of idling added to the slowing that causes it."""
    compute = analysed.sum_by_group(analysed.graph.seconds) / analysed.trial.total_threads
    compute_seconds = dict(zip(analysed.group_names, compute, strict=True))
    slowings = list(slowed)
    separate = []
    for idling in blocked:
        slowing = _dearest_slowing(slowings, idling.group) if idling.pattern in _TAILS else None
        if slowing and slowing.seconds > compute_seconds[idling.group] / _WAITING_ONE_PART_IN:
            slowings[slowings.index(slowing)] = replace(slowing, seconds=slowing.seconds + idling.seconds)
        else:
            separate.append(idling)
    return [*separate, *slowings]


def _dearest_slowing(slowings: Iterable[Finding], group: str) -> Finding | None:
    """Start-up is left out, as it is no wait for other tasks."""
    of_group = [finding for finding in slowings if finding.group == group and finding.pattern != Pattern.START_UP]
    return max(of_group, key=lambda finding: finding.seconds, default=None)
