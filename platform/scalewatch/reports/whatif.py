"""A calculator's result in words."""

from scalewatch.domain.answers.whatif import GroupWhatIf, Offload, Profile, WhatIf
from scalewatch.domain.words import duration, figure
from scalewatch.reports.explanation import replay_text
from scalewatch.reports.report import Report, TextTable


def whatif_report(result: WhatIf, title: str, local: str) -> Report:
    limit = "There is no limit." if result.limit is None else f"The limit is {figure(result.limit, 4)}×."
    lines = [f"Total speedup: {figure(result.speedup, 4)}×. {limit}"]
    if isinstance(result, Profile):
        lines.insert(0, f"Alpha is {figure(result.alpha, 4)}.")
        if result.serial_dominates:
            lines.append(f"From {figure(result.serial_dominates)} workers on, most of the time is serial.")
    elif isinstance(result, GroupWhatIf):
        lines.append(f"At best {duration(result.seconds_before)} becomes {duration(result.seconds_after)}.")
        lines += [f"The next limit is {result.next_limit}.", replay_text(result.replay)]
    elif result.break_even is None:
        lines.append("No local speedup breaks even: the overhead is more than all that could be saved.")
    else:
        lines.append(f"It breaks even at a local speedup of {figure(result.break_even, 4)}×.")
    if isinstance(result, Offload):
        least = result.break_even_cpu_time
        lines.append(
            f"Verdict: {result.verdict}." + (f" It pays from {duration(least)} of CPU time on." if least else "")
        )
    rows = [[f"{step.local:,.4g}", f"{figure(step.total, 4)}×"] for step in result.table]
    warnings = [("", warning) for warning in result.warnings] if isinstance(result, GroupWhatIf) else []
    return Report(title, "", ["\n".join(lines), TextTable([local, "Total speedup"], rows)], warnings)
