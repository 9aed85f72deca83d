"""Chooses the line of the user's code that stands for each group of tasks."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path, PurePath

from scalewatch.domain.config.names import printable
from scalewatch.domain.measured.trace import Source, SourceKind
from scalewatch.probe.common.own_code import is_installed
from scalewatch.probe.messages.readings import CodeLine, GroupLines, GroupTotals
from scalewatch.probe.messages.replies import DriverLines, TrialReport

# A line is where a group's time went only if it was seen there this often,
_LEAST_SAMPLES = 3
# and if the user's code was seen for this share of the group's time. Else most of it is Dask's own work.
_LEAST_OWN_SHARE = 0.25


def sources_in(report: TrialReport, folders: Sequence[Path]) -> dict[str, Source]:
    """By the group's name. A file is named from the first of the `folders` that holds it."""
    if not (report.activity and report.readings):
        return {}
    sources = {}
    for group in report.activity.totals.groups:
        readings = report.readings.after.values()
        on_workers = [reading.lines[group.name] for reading in readings if group.name in reading.lines]
        lines = _lines_by_kind(group, on_workers, report.activity.lines)
        for kind in SourceKind:
            if line := lines[kind]:
                sources[group.name] = Source(printable(_file_name(line, folders)), line.number, kind)
                break
    return sources


def _lines_by_kind(
    group: GroupTotals, on_workers: Sequence[GroupLines], in_driver: DriverLines
) -> dict[SourceKind, CodeLine | None]:
    return {
        SourceKind.SAMPLED: _busiest_line(group, on_workers),
        SourceKind.FUNCTION: next((lines.function for lines in on_workers if lines.function), None),
        SourceKind.BUILT: in_driver.built.get(group.name),
        SourceKind.COMPUTED: in_driver.computed.get(group.name),
        SourceKind.RESULT: in_driver.of_result.get(group.name),
    }


def _busiest_line(group: GroupTotals, on_workers: Sequence[GroupLines]) -> CodeLine | None:
    samples: Counter[CodeLine] = Counter()
    seconds: dict[CodeLine, float] = {}
    for seen in (seen for lines in on_workers for seen in lines.samples):
        samples[seen.line] += seen.samples
        seconds[seen.line] = seconds.get(seen.line, 0) + seen.seconds
    if not seconds or sum(seconds.values()) < _LEAST_OWN_SHARE * group.compute_seconds:
        return None
    busiest = max(seconds, key=seconds.__getitem__)
    return busiest if samples[busiest] >= _LEAST_SAMPLES else None


def _file_name(line: CodeLine, folders: Sequence[Path]) -> str:
    """Never a path of the machine, which would mean nothing to whoever reads it later."""
    path = PurePath(line.path)
    for folder in folders:
        if path.is_relative_to(folder) and not is_installed(path.relative_to(folder)):
            return path.relative_to(folder).as_posix()
    depth = line.module.count(".") + 1 + (path.name == "__init__.py")
    return "/".join(path.parts[1:][-depth:])
