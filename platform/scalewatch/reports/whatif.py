"""A calculator's result in words."""

from collections.abc import Iterator

from scalewatch.domain.answers.whatif import GroupWhatIf, Offload, Profile, WhatIf
from scalewatch.domain.words import duration, figure
from scalewatch.reports.explanation import replay_text
from scalewatch.reports.report import Report, TextTable, unlabelled


def whatif_report(result: WhatIf, title: str, local_title: str) -> Report:
    """`local_title` says what the local speedup is, such as "Workers"."""
    rows = [[f"{step.local:,.4g}", _times_text(step.total)] for step in result.table]
    table = TextTable([local_title, "Total speedup"], rows)
    warnings = result.warnings if isinstance(result, GroupWhatIf) else ()
    return Report(title, "", ["\n".join(_answer_lines(result)), table], unlabelled(warnings))


def _answer_lines(result: WhatIf) -> Iterator[str]:
    match result:
        case Profile():
            yield f"Alpha is {figure(result.alpha, 4)}."
            yield _speedup_text(result)
            if result.serial_dominates:
                yield f"From {figure(result.serial_dominates)} workers on, most of the time is serial."
        case GroupWhatIf():
            yield _speedup_text(result)
            yield f"At best {duration(result.seconds_before)} becomes {duration(result.seconds_after)}."
            yield f"The next limit is {result.next_limit}."
            yield replay_text(result.replay)
        case Offload():
            yield _speedup_text(result)
            yield _break_even_text(result)
            yield _verdict_text(result)
        case _:
            yield _speedup_text(result)
            yield _break_even_text(result)


def _speedup_text(result: WhatIf) -> str:
    limit = "There is no limit." if result.limit is None else f"The limit is {_times_text(result.limit)}."
    return f"Total speedup: {_times_text(result.speedup)}. {limit}"


def _break_even_text(result: WhatIf) -> str:
    if result.break_even is None:
        return "No local speedup breaks even: the overhead is more than all that could be saved."
    return f"It breaks even at a local speedup of {_times_text(result.break_even)}."


def _verdict_text(offload: Offload) -> str:
    text = f"Verdict: {offload.verdict}."
    if offload.break_even_cpu_time:
        text += f" It pays from {duration(offload.break_even_cpu_time)} of CPU time on."
    return text


def _times_text(speedup: float) -> str:
    return f"{figure(speedup, 4)}×"
