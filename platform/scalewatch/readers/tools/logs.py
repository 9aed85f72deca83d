"""Logs, read by patterns: those of a known tool, or the user's own."""

import os
import re
from bisect import bisect
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path

from scalewatch.domain.config.secrets import Secrets, masked
from scalewatch.domain.config.settings import checked_pattern
from scalewatch.domain.config.units import SECONDS_IN, duration_seconds
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.reading import ReadingOptions
from scalewatch.domain.measured.series import MEAN, Metric, latency_unit
from scalewatch.readers.collector import Collector
from scalewatch.readers.counts_in_names import PLACEHOLDER
from scalewatch.readers.reader import MeasurementFile
from scalewatch.readers.tables.numbers import AmbiguousError, parse_number, parse_rate, parse_seconds
from scalewatch.readers.tables.values import EITHER_METRIC
from scalewatch.readers.tools.runs import Run, collect
from scalewatch.readers.vocabulary import header_meaning, is_count, is_repeat, latency_statistic, unit_meaning

NAME = "a log"


@dataclass(frozen=True, kw_only=True)
class _Preset:
    """Each pattern but `start` and `failure` has one group."""

    start: str
    """The first line of a run."""
    workers: str
    count_name: str
    values: Mapping[str, str]
    """By the unit of a throughput. The first that matches is taken."""
    latencies: Mapping[str, str]
    """By statistic, likewise. A number without a unit is in milliseconds."""
    failure: str
    settings: Mapping[str, str] = field(default_factory=dict)
    """Runs at one count that differ in these are no repeats."""


_PRESETS = {
    "wrk": _Preset(
        start=r"^ *Running \S+ test @ ",
        workers=r"\d+ threads and (\d+) connections",
        count_name="connections",
        values={"req/s": r"^ *Requests/sec: +(\S+)"},
        latencies={"p99": r"^ +99(?:\.000)?% +(\S+)", MEAN: r"^ +Latency +(\d\S+)"},
        failure=r"Non-2xx or 3xx responses: \d+|Socket errors: .*|unable to connect",
        settings={"url": r"test @ ([^\s?]+)"},
    ),
    "sysbench": _Preset(
        start=r"^ *Running the test with following options:",
        workers=r"Number of threads: (\d+)",
        count_name="threads",
        values={
            "txn/s": r"transactions: +\d+ +\((\S+) per sec",
            "events/s": r"(?:events per second|events/s \(eps\)): +(\S+)",
            "ops/s": r"Total operations: \d+ \( *(\S+) per second",
        },
        latencies={"p99": r"99th percentile: +(\S+)", "p95": r"95th percentile: +(\S+)", MEAN: r"^ +avg: +(\S+)"},
        failure=r"^FATAL: ",
        settings={
            "primes": r"Prime numbers limit: (\d+)",
            "block": r"block size: (\S+)",
            "operation": r"operation: (\S+)",
        },
    ),
    "pgbench": _Preset(
        start=r"^ *transaction type: ",
        workers=r"number of clients: (\d+)",
        count_name="clients",
        values={"txn/s": r"^ *tps = (\S+)"},
        latencies={MEAN: r"^ *latency average[ =:]+(\S+) ms"},
        failure=r"Run was aborted",
        settings={
            "script": r"transaction type: (.+)",
            "scale": r"scaling factor: (\d+)",
            "protocol": r"query mode: (\S+)",
        },
    ),
}
FORMATS = (*_PRESETS, "log")

# A heading between the runs, as people add to say what they measured.
_TITLE = r"^(?:#+|={2,}) +([^\n=#]*[^\n=# ])"
_OWN_OPTIONS = ("--unit", "--per-worker")


def check_patterns(options: ReadingOptions) -> None:
    for flag, pattern in (("--workers-pattern", options.workers_pattern), ("--value-pattern", options.value_pattern)):
        try:
            if pattern is not None:
                checked_pattern(pattern)
        except ValueError as error:
            raise InputError(f"{flag} {error}.") from None


def count_in_path(path: Path, pattern: str) -> float | None:
    matches = re.findall(pattern, path.as_posix())
    return float(matches[-1]) if matches and matches[-1].isdecimal() else None


def recognises(file: MeasurementFile) -> bool:
    return not file.is_json and bool(_preset_names(file))


def _preset_names(file: MeasurementFile) -> list[str]:
    # Most files are tables, and the plain words are far quicker to miss than the patterns.
    if not any(words in file.data for words in (b" test @ ", b"Running the test", b"transaction type: ")):
        return []
    return [name for name, preset in _PRESETS.items() if re.search(preset.start, file.plain_text(), re.MULTILINE)]


def read(file: MeasurementFile, collector: Collector) -> str:
    options = collector.options
    if options.value_pattern:
        return _read_by_own_patterns(file.plain_text(), options.value_pattern, collector)
    names = [options.format] if options.format in _PRESETS else _preset_names(file)
    if not names:
        raise collector.refuse("a log needs --value-pattern, and --workers-pattern for its counts.")
    if len(names) > 1:
        raise collector.ask(
            "it holds the output of several tools.", {f"you mean {name}": ["--format", name] for name in names}
        )
    preset = _PRESETS[names[0]]
    runs = list(_runs(file.plain_text(), preset, collector))
    collect(runs, collector)
    figures = [f"{preset.count_name} as the workers", *dict.fromkeys(f"{run.unit} as the throughput" for run in runs)]
    figures += dict.fromkeys(f"the {run.latency[0]} latency beside it" for run in runs if run.latency)
    return f"{names[0]}'s output: {'; '.join(figures)}"


def _parts(text: str, starts: Sequence[int]) -> Iterator[tuple[int, str]]:
    """The text from each start to the next, after its first line's number."""
    line = text.count("\n", 0, starts[0]) + 1 if starts else 1
    for start, stop in pairwise([*starts, len(text)]):
        yield line, text[start:stop]
        line += text.count("\n", start, stop)


def _runs(text: str, preset: _Preset, collector: Collector) -> Iterator[Run]:
    starts = [match.start() for match in re.finditer(preset.start, text, re.MULTILINE)] or [0]
    parts = [(line, part, _first_match(preset.values, part)) for line, part in _parts(text, starts)]
    latencies = [_first_match(preset.latencies, part) for _, part, _ in parts]
    usual_unit = next((value[0] for _, _, value in parts if value), next(iter(preset.values)))
    hide = Secrets(os.environ).hide
    next_title = _last_match(_TITLE, text[: starts[0]])
    for (line, part, value), latency in zip(parts, latencies, strict=True):
        title, next_title = next_title, _last_match(_TITLE, part) or next_title
        workers = _last_match(preset.workers, part)
        settings = {name: _last_match(pattern, part) for name, pattern in preset.settings.items()}
        if title and not is_repeat(title):
            settings["title"] = re.sub(rf"\b{workers}\b", PLACEHOLDER, title)
        failure = re.search(preset.failure, part, re.MULTILINE)
        seconds = latency and (duration_seconds(latency[1]) or (_number(latency[1]) or 0) * SECONDS_IN["ms"])
        if not (value or failure):
            collector.skip(line, "the run has no result")
            continue
        yield Run(
            place=line,
            params={},
            minor_params={name: hide(masked(setting.strip()))[-100:] for name, setting in settings.items() if setting},
            workers=workers,
            count_name=preset.count_name,
            values=[_number(value[1])] if value and not failure else [],
            failures=[failure[0].strip(": ")] if failure else (),
            metric="throughput",
            unit=value[0] if value else usual_unit,
            latency=(latency[0], seconds) if latency and seconds else None,
        )


def _first_match(patterns: Mapping[str, str], text: str) -> tuple[str, str] | None:
    """The key of the first pattern that matches, and what it matched."""
    return next(((key, found) for key, pattern in patterns.items() if (found := _last_match(pattern, text))), None)


def _last_match(pattern: str, text: str) -> str | None:
    return next(reversed(re.findall(pattern, text, re.MULTILINE)), None)


def _number(text: str) -> float | None:
    """These tools write no thousands marks."""
    return parse_number(text.replace(",", "."), ".")


def _read_by_own_patterns(text: str, value_pattern: str, collector: Collector) -> str:
    options = collector.options
    values = list(re.finditer(value_pattern, text, re.MULTILINE))
    counts = list(re.finditer(options.workers_pattern, text, re.MULTILINE)) if options.workers_pattern else []
    if not (counts or collector.count_of_file):
        raise collector.refuse("no count was found in it or in its name. Give a --workers-pattern that matches one.")
    if not values:
        collector.skip("the file", "nothing matches --value-pattern")
        return ""
    metric, unit = _meaning(values[0], collector)
    words = re.findall(r"[A-Za-z_]{2,}", counts[0][0]) if counts else []
    template = Run(
        place="", params={}, workers=None, values=(), metric=metric, count_name=next(filter(is_count, words), "")
    )
    if metric == "throughput":
        template = replace(template, unit=unit or "1/s")
    elif metric == "latency":
        template = replace(template, unit=latency_unit(latency_statistic(_around(values[0])) or MEAN))
    runs = []
    lines = [line for line, _ in _parts(text, [value.start() for value in values])]
    for line, value, count in zip(lines, values, _count_of_each(values, counts, collector), strict=True):
        number = _value(value[1] or "", metric, unit, line, collector)
        if number and options.per_worker and metric == "throughput":
            number *= _number(count or "") or collector.count_of_file or 1
        runs.append(replace(template, place=line, workers=count, values=[number]))
    collect(runs, collector, own_options=_OWN_OPTIONS)
    source = "--workers-pattern" if counts else "the number in the file's name"
    return f"{NAME}: {source} as the workers; --value-pattern as the {metric}" + (f" in {unit}" if unit else "")


def _around(value: re.Match[str]) -> str:
    """What the pattern matched beside its group."""
    return f"{value.string[value.start() : value.start(1)]} {value.string[value.end(1) : value.end()]}"


def _meaning(value: re.Match[str], collector: Collector) -> tuple[Metric, str | None]:
    """By the options, and else by the words that were matched."""
    options = collector.options
    if options.unit:
        meaning = unit_meaning(options.unit)
    else:
        after = value.string[value.end(1) : value.end(1) + 20].split("\n")[0].split()[:1]
        by_words = header_meaning(_around(value).strip(" :="))
        by_unit = unit_meaning(after[0].strip(",;.()")) if after else by_words
        meaning = by_unit if by_unit.metric else by_words
    has_own_unit = duration_seconds(value[1] or "") is not None
    metric = options.metric or ("time" if has_own_unit else meaning.metric)
    if metric is None:
        raise collector.ask("what --value-pattern matches may be a time or a throughput.", EITHER_METRIC)
    if metric == "throughput":
        return metric, meaning.unit if meaning.metric != "time" else None
    if options.unit and not meaning.unit_seconds:
        raise InputError(f"--unit {options.unit!r} is no unit of time. Use ns, us, ms, s, min, h or d.")
    if not (meaning.unit_seconds or has_own_unit):
        raise collector.ask(
            "the times have no unit.", {f"they are in {each}": ["--unit", each] for each in ("s", "ms")}
        )
    return metric, meaning.unit if meaning.unit_seconds else None


def _count_of_each(
    values: Sequence[re.Match[str]], counts: Sequence[re.Match[str]], collector: Collector
) -> Iterator[str | None]:
    """A count stands before its values, or else after them."""
    if not counts:
        yield from [None] * len(values)
        return
    places = [count.start(1) for count in counts]
    comes_after = values[0].start(1) < places[0]
    if comes_after and values[-1].start(1) > places[-1]:
        raise collector.refuse("values stand both before the first count and after the last. Narrow --value-pattern.")
    for value in values:
        yield counts[bisect(places, value.start(1)) - (not comes_after)][1]


def _value(text: str, metric: Metric, unit: str | None, line: int, collector: Collector) -> float | None:
    text, mark = text.strip().rstrip(".,"), collector.options.decimal or "."
    try:
        if not collector.options.decimal and re.fullmatch(r"\d+,\d+", text):
            raise AmbiguousError("may have a decimal comma. Give --decimal . or --decimal ,")
        if metric == "throughput":
            return parse_rate(text, mark, unit)
        unit_seconds = unit_meaning(unit or "").unit_seconds
        number = parse_number(text, mark)
        return parse_seconds(text, mark, unit_seconds) if number is None else unit_seconds and number * unit_seconds
    except AmbiguousError as doubt:
        raise collector.refuse(f"line {line} has {text[:30]!r}, which {doubt}.") from None
