"""hyperfine's --export-json, from a parameter scan."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from pydantic import BaseModel

from scalewatch.domain import limits
from scalewatch.domain.config.secrets import Secrets
from scalewatch.readers.collector import Collector
from scalewatch.readers.reader import MeasurementFile
from scalewatch.readers.tools.runs import Run, collect, count_parameter, require_count, validated

NAME = "hyperfine"

# Also between a letter and a digit, as in -T4. A split keeps the breaks.
_WORD_BREAK = re.compile(r"([^\w.]+|(?<=[a-zA-Z_])(?=\d))")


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
    results = validated(_Export, file.document, NAME, collector).results
    count_name = count_parameter([result.params for result in results], "the scan", collector, is_scan=True) or ""
    counts = require_count([count_name], sorted({name for result in results for name in result.params}), collector)
    commands = _by_command(results, count_name, collector)
    runs = []
    for command, label in zip(commands, _labels(commands), strict=True):
        for number, result in command.items():
            params = dict(result.params)
            workers = params.pop(count_name)
            place = f"result {number}, {count_name} = {workers}"
            times, failures = _times_and_failures(result, place, collector)
            runs.append(Run(place=place, params={**label, **params}, workers=workers, values=times, failures=failures))
    collect(runs, collector)
    return f"{NAME}'s JSON: the parameter {counts} as the workers; each run as a time"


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
    command = " ".join("".join(template).split())
    return Secrets(os.environ).hide(command)[: limits.NAME_LENGTH]
