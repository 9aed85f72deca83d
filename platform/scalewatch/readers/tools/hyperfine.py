"""hyperfine's exports as JSON, CSV and Markdown."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from pydantic import BaseModel

from scalewatch.domain import limits
from scalewatch.domain.config.secrets import Secrets, masked
from scalewatch.domain.config.units import SECONDS_IN
from scalewatch.readers.collector import Collector
from scalewatch.readers.counts_in_names import lone_numbers
from scalewatch.readers.reader import MeasurementFile
from scalewatch.readers.tables.grid import Grid
from scalewatch.readers.tools.runs import (
    Run,
    collect,
    count_parameter,
    counts_by_name,
    is_shown_to_count,
    require_count,
    table_records,
    validated,
    varying_names,
)

NAME = "hyperfine"
FORMATS = ("hyperfine",)

# Also between a letter and a digit, as in -T4. A split keeps the breaks.
_WORD_BREAK = re.compile(r"([^\w.]+|(?<=[a-zA-Z_])(?=\d))")
_MEAN_COLUMN = re.compile(r"mean(?: \[(?P<unit>\w+)\])?", re.IGNORECASE)
_PARAMETER_PREFIX = "parameter_"


class _Result(BaseModel):
    command: str
    times: list[float | None]
    """The seconds of each run."""
    exit_codes: list[int | None] | None = None
    """Of each run; None for a run that a signal ended."""
    parameters: dict[str, str | int | float] | None = None

    @property
    def params(self) -> dict[str, str | int | float]:
        return self.parameters or {}


class _Export(BaseModel):
    results: list[_Result]


# One command's results, by their numbers in the file.
_Command = dict[int, _Result]


def recognises(file: MeasurementFile) -> bool:
    return file.has_json_key("results")


def read(file: MeasurementFile, collector: Collector) -> str:
    counts = _collect(validated(_Export, file.document, NAME, collector).results, collector)
    return f"{NAME}'s JSON: {counts} as the workers; each run as a time"


def recognises_table(grid: Grid) -> bool:
    names = [name.lower() for name in grid.header]
    return "command" in names and any(map(_MEAN_COLUMN.fullmatch, names)) and ("relative" in names or "stddev" in names)


def read_table(grid: Grid, collector: Collector) -> str:
    mean = next(filter(None, map(_MEAN_COLUMN.fullmatch, grid.header)))
    command = next(name for name in grid.header if name.lower() == "command")
    if (unit := (mean["unit"] or "s").lower()) not in SECONDS_IN:
        raise collector.refuse(f"{mean[0]!r} has no unit of time.")
    parameters = {
        name: name[len(_PARAMETER_PREFIX) :] for name in grid.header if name.lower().startswith(_PARAMETER_PREFIX)
    }
    results = [
        _Result(
            command=record[command],
            times=[record[mean[0]] and record[mean[0]] * SECONDS_IN[unit]],
            parameters={name: record[column] for column, name in parameters.items() if record[column]},
        )
        for _, record in table_records(grid, [mean[0]], collector)
    ]
    return f"{NAME}'s table: {_collect(results, collector)} as the workers; each mean as a time"


def _collect(results: Sequence[_Result], collector: Collector) -> str:
    """Returns what was taken for the workers, in words."""
    count_name = _count_parameter(results, collector)
    runs = list(_scan(results, count_name, collector) if count_name else _by_their_commands(results, collector))
    unnamed = [each.word for lone in lone_numbers(result.command for result in results) for each in lone.values()]
    counts = require_count(runs, collector, () if any(result.params for result in results) else dict.fromkeys(unnamed))
    collect(runs, collector)
    return counts


def _count_parameter(results: Sequence[_Result], collector: Collector) -> str | None:
    all_params = [result.params for result in results]
    if name := count_parameter(all_params, "the scan", collector, is_scan=True):
        return name
    match varying_names(all_params):
        case [name]:
            seconds = [(result.params.get(name), _first_time(result)) for result in results]
            return name if is_shown_to_count(name, seconds, collector) else None
    return None


def _first_time(result: _Result) -> float | None:
    return result.times[0] if result.times else None


def _scan(results: Sequence[_Result], count_name: str, collector: Collector) -> Iterator[Run]:
    commands = _by_command(results, count_name, collector)
    for command, label in zip(commands, _labels(commands), strict=True):
        for number, result in command.items():
            params = dict(result.params)
            workers = params.pop(count_name)
            place = f"result {number}, {count_name} = {workers}"
            times, failures = _times_and_failures(result, place, collector)
            yield Run(
                place=place,
                params={**label, **params},
                workers=workers,
                count_name=count_name,
                values=times,
                failures=failures,
            )


def _by_their_commands(results: Sequence[_Result], collector: Collector) -> Iterator[Run]:
    """Without a parameter for it, the count is in the command, or in the file's name."""
    counts = counts_by_name({result.command: _first_time(result) for result in results}, collector)
    templates = {count.template for count in counts.values()} or {result.command for result in results}
    for number, result in enumerate(results, 1):
        count = counts.get(result.command)
        times, failures = _times_and_failures(result, f"result {number}", collector)
        command = _without_secrets(count.template if count else result.command)
        yield Run(
            place=f"result {number}",
            params={**({"command": command} if len(templates) > 1 else {}), **({} if count else result.params)},
            workers=count.workers if count else None,
            count_name=count.word if count else "",
            values=times,
            failures=failures,
        )


def _by_command(results: Sequence[_Result], count_name: str, collector: Collector) -> list[_Command]:
    """hyperfine runs every command for each set of parameters, so a set's second result is the second command's."""
    occurrences: Counter[str] = Counter()
    commands: dict[int, _Command] = defaultdict(dict)
    for number, result in enumerate(results, 1):
        if count_name not in result.params:
            collector.skip(f"result {number}", f"it has no {count_name}")
            continue
        parameter_set = repr(sorted(result.params.items()))
        occurrences[parameter_set] += 1
        commands[occurrences[parameter_set]][number] = result
    return list(commands.values())


def _labels(commands: Sequence[_Command]) -> list[Mapping[str, object]]:
    """For each command, the parameter that tells its series from the others'."""
    if len(commands) == 1:
        # A lone command stays out of the series, so that a new path to the program continues its history.
        return [{}]
    templates = [_template(list(command.values())) for command in commands]
    if len(set(templates)) == len(templates):
        return [{"command": template} for template in templates]
    return [{"command": ordinal} for ordinal in range(1, len(commands) + 1)]


def _times_and_failures(result: _Result, place: str, collector: Collector) -> tuple[list[float | None], list[str]]:
    """The seconds of the runs that succeeded, and why each of the others failed."""
    exit_codes = result.exit_codes or [0] * len(result.times)
    if len(exit_codes) != len(result.times):
        raise collector.refuse(f"{place} has {len(result.times)} times but {len(exit_codes)} exit codes.")
    times, failures = [], []
    for seconds, exit_code in zip(result.times, exit_codes, strict=True):
        if exit_code == 0:
            times.append(seconds)
        elif exit_code is None:
            failures.append("a signal ended it")
        else:
            failures.append(f"it exited with {exit_code}")
    return times, failures


def _template(results: Sequence[_Result]) -> str:
    """The command with `{name}` where all the results have that parameter's value."""
    words_of_results = [_WORD_BREAK.split(result.command) for result in results]
    template = list(words_of_results[0])
    if all(len(words) == len(template) for words in words_of_results):
        for name in results[0].params:
            values = tuple(str(result.params.get(name)) for result in results)
            for position, words_there in enumerate(zip(*words_of_results, strict=True)):
                if words_there == values:
                    template[position] = f"{{{name}}}"
    return _without_secrets("".join(template))


def _without_secrets(command: str) -> str:
    return Secrets(os.environ).hide(masked(" ".join(command.split())))[: limits.NAME_LENGTH]
