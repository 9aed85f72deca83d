"""hyperfine's --export-json, from a parameter scan."""

import os
import re
from collections import Counter, defaultdict

from pydantic import BaseModel

from scalewatch.domain.config.secrets import Secrets
from scalewatch.domain.measured.reading import ReadResult
from scalewatch.readers.collector import Collector
from scalewatch.readers.tools.runs import Run, collect, count_parameter, require_count, validated


class _Result(BaseModel):
    command: str
    times: list[float | None]
    exit_codes: list[int | None] | None = None
    parameters: dict[str, str | int | float] | None = None


class _Export(BaseModel):
    results: list[_Result]


def read_hyperfine(document: object, collector: Collector) -> ReadResult:
    results = validated(_Export, document, "hyperfine", collector).results
    params = [result.parameters or {} for result in results]
    names = {name for one in params for name in one}
    count = count_parameter(params, "the scan", collector, scan=True)
    described = require_count([count], sorted(names), collector)

    # hyperfine runs every command for one set of parameters before the next set.
    seen: Counter[str] = Counter()
    commands: dict[int, list[tuple[int, _Result]]] = defaultdict(list)
    for number, (result, own) in enumerate(zip(results, params, strict=True), 1):
        if count in own:
            key = repr(sorted(own.items()))
            seen[key] += 1
            commands[seen[key]].append((number, result))
        else:
            collector.skip(f"result {number}", f"it has no {count}")
    templates = {ordinal: _template([result for _, result in own]) for ordinal, own in commands.items()}
    distinct = len(set(templates.values())) == len(templates)
    runs = []
    for ordinal, own_results in commands.items():
        # A lone command stays out of the series, so that a new path to the program continues its history.
        label = {"command": templates[ordinal] if distinct else ordinal} if len(commands) > 1 else {}
        for number, result in own_results:
            others = dict(result.parameters or {})
            workers = others.pop(str(count))
            place = f"result {number}, {count} = {workers}"
            codes = result.exit_codes or [0] * len(result.times)
            if len(codes) != len(result.times):
                raise collector.refuse(f"{place} has {len(result.times)} times but {len(codes)} exit codes.")
            for code in filter(lambda code: code != 0, codes):
                collector.skip(place, "a signal ended it" if code is None else f"it exited with {code}")
            times = [time for time, code in zip(result.times, codes, strict=True) if code == 0]
            runs.append(Run(place, {**label, **others}, workers, times))
    collect(runs, collector)
    return collector.reading(f"hyperfine's JSON: the parameter {described} as the workers; each run as a time")


def _template(results: list[_Result]) -> str:
    """The command with `{name}` where all the results have that parameter's value."""
    words = [re.split(r"([^\w.]+|(?<=[a-zA-Z_])(?=\d))", result.command) for result in results]
    template = list(words[0])
    if all(len(one) == len(template) for one in words):
        for name in results[0].parameters or {}:
            values = [str((result.parameters or {}).get(name)) for result in results]
            for place, column in enumerate(zip(*words, strict=True)):
                if list(column) == values:
                    template[place] = f"{{{name}}}"
    return Secrets(os.environ).hide(" ".join("".join(template).split()))[:200]
