"""Patterns in which threads wait for a task's data."""

from collections.abc import Iterator

from scalewatch.analysis.trace.analysed_trial import AnalysedTrial
from scalewatch.domain.answers.explanation import Finding, Move, Pattern
from scalewatch.domain.measured.trace import Group
from scalewatch.domain.words import duration


def moved_data(analysed: AnalysedTrial) -> Iterator[Finding]:
    groups = analysed.trial.trace.groups
    transfer_seconds = analysed.sum_by_group(analysed.breakdown.transfer_cost).tolist()
    all_spill_seconds = sum(group.spill_seconds for group in groups)
    for group, seconds in zip(groups, transfer_seconds, strict=True):
        if seconds:
            yield _transfer(group, seconds)
        if group.spill_seconds:
            yield _spill(analysed, group, all_spill_seconds)


def _transfer(group: Group, seconds: float) -> Finding:
    """Tasks wait for inputs from other workers."""
    evidence = f"Its tasks waited {duration(group.transfer_seconds)} in all for inputs from other workers."
    return Finding(Pattern.TRANSFER, group.name, seconds, Move.COLOCATE, evidence)


def _spill(analysed: AnalysedTrial, group: Group, all_spill_seconds: float) -> Finding:
    """Tasks wait for the disk. The groups share that part of the breakdown by how much each spilled."""
    seconds = analysed.breakdown.spill_cost * group.spill_seconds / all_spill_seconds
    evidence = f"Its tasks spent {duration(group.spill_seconds)} in all on reading and writing spilled data."
    return Finding(Pattern.SPILL, group.name, seconds, Move.STREAM, evidence)
