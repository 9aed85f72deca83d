"""The text of `go test -bench`, with -cpu or with a sub-benchmark such as /workers=4."""

import io
import re
from collections import defaultdict
from dataclasses import dataclass

from scalewatch.domain.measured.reading import ReadResult
from scalewatch.readers.collector import Collector
from scalewatch.readers.tools.runs import Run, collect, count_parameter, require_count

RESULT = re.compile(r"^Benchmark\S*[ \t]+\S+[ \t].{0,200}?ns/op", re.MULTILINE)
_SUFFIX = re.compile(r"(.+)-(\d{1,8})")
_CPU = "cpu"


@dataclass(frozen=True)
class _Result:
    line: int
    package: str
    name: str
    seconds: float


def read_go_benchmark(text: str, collector: Collector) -> ReadResult:
    results = _results(text, collector)
    cpus = _cpu_counts({result.name for result in results})
    several = len({result.package for result in results}) > 1
    families: dict[str, list[tuple[_Result, dict[str, str]]]] = defaultdict(list)
    for result in results:
        name, cpu = cpus[result.name]
        parts = name.split("/")
        params = dict(part.split("=", 1) for part in parts if "=" in part[1:])
        family = "/".join([result.package] * several + [part for part in parts if "=" not in part[1:]])
        families[family].append((result, {**params, _CPU: cpu}))
    runs, counts = [], []
    for family, own in families.items():
        count = count_parameter([params for _, params in own], family, collector)
        counts.append(count)
        for result, params in own:
            workers = params.pop(count or "", None)
            runs.append(Run(result.line, {"benchmark": family, **params}, workers, [result.seconds]))
    described = require_count(counts, [_CPU, *(name for run in runs for name in run.params)], collector) if runs else ""
    collect(runs, collector)
    return collector.reading(f"Go benchmark text: {described} as the workers; ns/op as a time")


def _results(text: str, collector: Collector) -> list[_Result]:
    results, package = [], ""
    for line, content in enumerate(io.StringIO(text, newline=None), 1):
        words = content.split()
        if words[:1] == ["pkg:"]:
            package = words[-1]
        elif words[:2] == ["---", "FAIL:"]:
            collector.skip(line, "the benchmark failed")
        elif len(words) > 1 and words[0].startswith("Benchmark"):
            try:
                # Fields come in pairs, so a number that is split or has a word before it is out of step.
                nanoseconds = float(dict(zip(words[3::2], words[2::2], strict=False))["ns/op"])
            except (KeyError, ValueError):
                collector.skip(line, "it has no plain number of ns/op")
            else:
                results.append(_Result(line, package, words[0], nanoseconds / 1e9))
    return results


def _cpu_counts(names: set[str]) -> dict[str, tuple[str, str]]:
    """Each name without Go's suffix for the CPUs, and that count.

    Go leaves the suffix out at 1, so `sha-256` may be a whole name. It is one where the file also
    has it with a suffix.
    """
    split = {name: match for name in names if (match := _SUFFIX.fullmatch(name))}
    stems = {match[1] for match in split.values()}
    # Without a run at one CPU, a number this large is a size.
    stems |= {name for name, match in split.items() if int(match[2]) > 512 and match[1] not in names}
    return {
        name: (split[name][1], split[name][2]) if name in split and name not in stems else (name, "1") for name in names
    }
