"""A calculator's result in words."""

from collections.abc import Iterator

from scalewatch.domain.answers.whatif import GroupWhatIf, Offload, Profile, WhatIf
from scalewatch.domain.words import counted, duration, figure, share_text
from scalewatch.reports.explanation import replay_text
from scalewatch.reports.report import WHAT_NEXT, Figure, Figures, Report, TextTable, unlabelled
from scalewatch.reports.screen import within_a_screen


def whatif_report(result: WhatIf, local_title: str) -> Report:
    """`local_title` says what the local speedup is, such as "Workers"."""
    rows = [[f"{step.local:,.4g}", _times_text(step.total)] for step in result.table]
    table = TextTable([local_title, "Total speedup"], rows)
    warnings = result.warnings if isinstance(result, GroupWhatIf) else ()
    return within_a_screen(Report("", "", [_answer(result), Figures.of(_figures(result)), table], unlabelled(warnings)))


def _answer(result: WhatIf) -> str:
    speedup = f"{_times_text(result.speedup)} as fast"
    match result:
        case Profile():
            return (
                f"The serial share (alpha) is {share_text(result.alpha, 4)}, and the run is {speedup} as on one worker"
            )
        case GroupWhatIf():
            return f"{result.service}: with that change to {result.group}, {result.version} would be at best {speedup}"
        case Offload():
            return f"The offload is {result.verdict}: the whole would be {speedup}"
        case _:
            return f"The whole would be {speedup}"


def _figures(result: WhatIf) -> Iterator[Figure]:
    if isinstance(result, GroupWhatIf):
        yield (
            f"At {counted(result.workers, 'worker')}",
            f"{duration(result.seconds_before)} becomes {duration(result.seconds_after)}",
        )
    yield "Limit", "none" if result.limit is None else f"{_times_text(result.limit)}, however far it is taken"
    match result:
        case Profile():
            if result.serial_dominates:
                yield "Mostly serial", f"from {figure(result.serial_dominates)} workers on"
        case GroupWhatIf():
            yield WHAT_NEXT, result.next_limit
            yield "Rests on", replay_text(result.replay)
        case _:
            if result.break_even is None:
                yield "Breaks even", "never, as the overhead is more than all that could be saved"
            elif result.break_even > 1:
                yield "Breaks even", f"where that part is {_times_text(result.break_even)} as fast"
    if isinstance(result, Offload) and result.break_even_cpu_time:
        yield "Pays", f"from {duration(result.break_even_cpu_time)} of CPU time on"


def _times_text(speedup: float) -> str:
    return f"{figure(speedup, 4)}×"
