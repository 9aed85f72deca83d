"""What the names of columns and parameters mean, where they leave no doubt."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from scalewatch.domain.config.units import SECONDS_IN
from scalewatch.domain.measured.series import MEAN, WORKER, Metric

SPEEDUP = "speedup"
"""The unit of a throughput that is known only as a multiple of another."""

# What a worker count may count. Those of a load test each wait for one request at a time.
_LOAD_NOUNS = ("client", "user", "connection", "conn", "vu")
_NOUNS = "|".join(
    [
        *_LOAD_NOUNS,
        "worker|thread|core|v?cpu|node|processor|process|proc|rank|gpu|goroutine|replica|instance|pe|executor|pod",
        # In the singular, these name one and count nothing.
        "(?:machine|host|server|device|socket|container|consumer|producer)(?=s| count)",
    ]
)
_NUMBER_OF = "n|no|nr|nb|num|number"
_QUALIFIERS = (
    f"{_NUMBER_OF}|of|total|concurrent|parallel|simultaneous|virtual|active|max|alloc|compute|physical|logical|"
    "mpi|omp|openmp|mkl|rayon|julia|spark|dask|cpu|gpu|worker|client"
)
_COUNT = re.compile(
    rf"(?:(?:{_QUALIFIERS}) ?){{0,4}}(?P<noun>{_NOUNS})(?:e?s)?(?: ?count| n| num| used| per (?:task|node|rank))?"
    rf"|(?:(?:{_NUMBER_OF}|of) )*(?:n|concurrent |parallel |mpi )tasks|(?:n|num)? ?jobs|n|np|p|j|load"
    r"|concurrency(?: level)?|(?:degree of )?parallelism|dop|gomaxprocs|(?:world|pool|cluster) size"
)
_NOUNS_AS_WRITTEN = {
    "cpu": "CPU",
    "vcpu": "vCPU",
    "gpu": "GPU",
    "pe": "PE",
    "vu": "VU",
    "proc": "process",
    "conn": "connection",
}
_CAMEL_BREAK = re.compile(r"(?<=[a-z]{2})(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})")
_PER_NOUN = re.compile(rf"(?:\bper|/) ?(?P<noun>{_NOUNS})\b")
_TIME = re.compile(r"\b(?:time|times|runtime|walltime|wall|wallclock|elapsed|duration|latency|latencies|makespan)\b")
_RATE = re.compile(r"\b(?:throughput|tput|bandwidth|tps|qps|rps|iops|fps|[kmgt]?flops|ops|fom)\b")
# Such as req_sec, where the slash could not be written.
_THINGS_PER_SECOND = re.compile(
    r"\b(?:reqs?|requests|ops|operations|rows|records|items|events|trans|transactions|txn?s?|queries|msgs?|messages|"
    r"samples|tokens|images|frames|iters|iterations|steps|lines|files|[kmgt]i?b|bytes) (?:s|sec|second)$"
)
# Simulations report the time that they simulate in a day.
_SIMULATED_PER_DAY = re.compile(r"\b(?:[fpnuμ]s|days?|years?) ?(?:/|per )? ?day\b|\bsypd\b")
_WALL = re.compile(r"\b(?:wall|walltime|wallclock|elapsed|real|makespan|job|total)\b")
_LATENCY = re.compile(r"\b(?:latency|latencies|lat|response time|resp time|rtt)\b")
_PERCENTILE = re.compile(
    r"(?<![a-z\d.])(?:p[ (]?(?P<after>50|75|9[0589](?:[._]?9{1,2})?)(?!\d)"
    r"|(?P<before>\d\d(?:\.\d+)?) ?(?:th(?![a-z])|%|pct))"
)
_SIZE = re.compile(
    r"\b(?:n|num)? ?(?:size|cells|elements|rows|records|atoms|particles|points|dofs?|unknowns|zones|vertices|edges|"
    r"grid|mesh|problem|items|files|samples|bodies|n[xyz])\b"
)
_SCALE_FACTOR = re.compile(
    r"[(\[][^()\[\]]*(?:10 ?(?:\^|\*\*|[⁻⁰¹²³⁴⁵⁶⁷⁸⁹])|\b1e[+-]?\d"
    r"|[x×*/] ?1,?000(?:,?000)?\s*(?:[a-zµ]{1,3})?[)\]]|thousand|million)",
    re.IGNORECASE,
)
_PER_WORD = re.compile(r"(?:/|\bper )\s*([a-zµμ]+)\b")
# Figures that stand beside a measurement without being one.
_DERIVED = re.compile(
    r"\b(?:ideal|expected|predicted|model|target|std|stdev|stddev|sd|err|error|var|variance|min|max|speedup|"
    r"efficiency|cpu|user|sys|system|start|end|started|finished|stamp|date|limit|timeout|setup|startup|queue)\b"
    rf"|\b(?:{_NOUNS}) (?:hour|minute|second)s?\b"
)
_REPEAT = re.compile(r"(?:run|repeat|rep|trial|try|sample|round|attempt|time|seconds|throughput|t|r) ?\d{1,3}(?: \D+)?")
_SUMMARIES = {"total", "totals", "grand total", "sum", "average", "avg", "mean", "median"}
_BRACKETED = re.compile(r"[(\[]([^()\[\]]+)[)\]]")
# The unit of the first part of a clock time, or seconds where it has all three parts.
_CLOCKS = {"mm:ss": "min", "m:ss": "min", "hh:mm": "h", "h:mm": "h", "hh:mm:ss": "s", "h:mm:ss": "s"}
# On their own, these units are no sign of a time.
_LETTER_UNITS = ("m", "h", "d")
_DOUBTFUL_UNITS = (*_LETTER_UNITS, "min", "day", "days")


@dataclass(frozen=True)
class Meaning:
    """What a header or a unit says of its values. None is what it does not say."""

    metric: Metric | None = None
    unit: str | None = None
    """As the file spells it."""
    unit_seconds: float | None = None
    """The seconds in that unit, where it is a unit of time."""


def folded(name: str) -> str:
    """Lower-case words with single spaces, so that `No._Cores` is `no cores`, and `WallTime` is `wall time`."""
    text = _CAMEL_BREAK.sub(" ", unicodedata.normalize("NFKC", name)).casefold().replace("# of", " ").replace("#", " ")
    return " ".join(re.sub(r"[^\w/%:]|_", " ", text).split())


def is_same_name(one: str, other: str) -> bool:
    return folded(one).replace(" ", "") == folded(other).replace(" ", "")


def is_count(name: str) -> bool:
    """Whether it names a worker count, as `threads` or `No. of cores` do."""
    return bool(_as_count(name))


def count_columns(names: Sequence[str]) -> list[int]:
    """The places of those that name a count. Beside `sys`, `user` is CPU time, as the shell's `time` prints it."""
    has_cpu_times = not {"sys", "system", "real"}.isdisjoint(map(folded, names))
    return [at for at, name in enumerate(names) if is_count(name) and not (has_cpu_times and folded(name) == "user")]


def is_sure_count(name: str) -> bool:
    """Among a benchmark's parameters, `n` is as likely to be its size."""
    return is_count(name) and folded(name) not in ("n", "p", "load")


def _as_count(name: str) -> re.Match[str] | None:
    if count := _COUNT.fullmatch(folded(name)):
        return count
    # `Cores (physical)` counts, and `CPU (s)` does not.
    outside = folded(_BRACKETED.sub("", name))
    remarks = folded(" ".join(_BRACKETED.findall(name))).split()
    is_counted = outside.endswith("s") or any(word == "count" or _COUNT.fullmatch(word) for word in remarks)
    return _COUNT.fullmatch(outside) if is_counted else None


def noun_of(count_name: str) -> str:
    """What a count counts, in the singular, as its name has it."""
    count = _as_count(count_name)
    if count and count["noun"]:
        return _NOUNS_AS_WRITTEN.get(count["noun"], count["noun"])
    return "client" if is_load(count_name) else WORKER


def is_load(count_name: str) -> bool:
    """Whether it counts the clients of a load test."""
    count = _as_count(count_name)
    return bool(count and (count["noun"] in _LOAD_NOUNS or count[0].startswith("concurrency")))


def is_wall_time(name: str) -> bool:
    """Whether it says that it is the time of the whole run, beside those of its parts."""
    return bool(_WALL.search(folded(name)))


def is_summary(cell: str) -> bool:
    """Whether it marks a row that sums up others."""
    return cell.strip().lower().rstrip(":") in _SUMMARIES


def is_speedup(name: str) -> bool:
    return bool(re.fullmatch(r"(?:measured |actual |relative )?speed ?up(?: ratio| factor| x| vs .+)?", folded(name)))


def has_scale_factor(name: str) -> bool:
    """Whether its numbers are to be multiplied, as in `time (10^-3 s)` and `cores (x1000)`."""
    return bool(_SCALE_FACTOR.search(name))


def counts_failures(name: str) -> bool:
    """Whether it names the share or the number of a load test's requests that failed."""
    return bool(
        re.fullmatch(
            r"(?:% )?(?:errors|error ?(?:%|rate|pct|count)|fail(?:ed|ures?)\b.*|timeouts)(?: ?%)?", folded(name)
        )
    )


def is_size(name: str) -> bool:
    """Whether it may name the amount of work, as `cells` does."""
    return bool(_SIZE.search(folded(name))) and not header_meaning(name).metric


def latency_statistic(name: str) -> str | None:
    """`mean`, or a percentile such as `p99`. None where it names no latency."""
    text = folded(name)
    if percentile := _PERCENTILE.search(_CAMEL_BREAK.sub(" ", name).casefold()):
        digits = re.sub(r"\D", "", percentile["after"] or percentile["before"])
        return f"p{digits[:2]}.{digits[2:]}".rstrip("0").rstrip(".") if digits[2:] else f"p{digits}"
    if not _LATENCY.search(text):
        return None
    return "p50" if re.search(r"\bmed(?:ian)?\b", text) else MEAN


def is_repeat(name: str) -> bool:
    """Whether it names a numbered repeat, as `run 2` does."""
    return bool(_REPEAT.fullmatch(folded(name)))


def is_derived(name: str) -> bool:
    """Whether it names a figure that stands beside a measurement, as `ideal time` does."""
    # In (min), `time min` and `/min`, the word is minutes and not the minimum.
    without_unit = folded(_BRACKETED.sub("", name)).removesuffix("time min").removesuffix("/min")
    return bool(_DERIVED.search(without_unit))


def is_per(name: str, count_name: str) -> bool:
    """Whether the values are per whatever the count column counts."""
    per = _PER_NOUN.search(folded(name))
    if not per:
        return False
    count = _as_count(count_name)
    counted_noun = count["noun"] if count else None
    # Only a node holds several of the others, so only a rate per node may be the total.
    return per["noun"] != "node" or counted_noun in ("node", None)


def unit_meaning(unit: str) -> Meaning:
    """A time per something, such as ns/op, is a time; something per time is a throughput."""
    text = folded(unit)
    if _SIMULATED_PER_DAY.search(text):
        return Meaning("throughput", unit.strip())
    numerator = _numerator(text).strip()
    numerator = _CLOCKS.get(numerator, numerator)
    is_rate = _is_per_time(text) or bool(_RATE.search(text))
    # In M/s the M is millions, and not minutes.
    if numerator in SECONDS_IN and not (is_rate and numerator == "m"):
        return Meaning("time", unit.strip(), SECONDS_IN[numerator])
    return Meaning("throughput" if is_rate else None, unit.strip())


def header_meaning(name: str) -> Meaning:
    """What a column's header says of its values. A unit in brackets counts before its other words."""
    text = folded(name)
    words = text.replace("/", " / ").split()
    names_a_time = bool(_TIME.search(_numerator(text)))

    bracketed = _BRACKETED.findall(name)
    in_brackets = unit_meaning(bracketed[-1]) if bracketed else Meaning()
    if in_brackets.metric == "throughput":
        return in_brackets
    if in_brackets.metric == "time" and (names_a_time or folded(in_brackets.unit or "") not in _LETTER_UNITS):
        return in_brackets

    if _SIMULATED_PER_DAY.search(text) or (_THINGS_PER_SECOND.search(text) and not (names_a_time or bracketed)):
        return Meaning("throughput", name.strip())

    if names_a_time and "throughput" not in words:
        # Unless it comes last, min is the minimum.
        units = [word for word in words if word in SECONDS_IN and (word != "min" or word == words[-1])]
        return _time_in(units[0]) if units else Meaning("time", in_brackets.unit)

    numerator_words = _numerator(text).split()
    # S(p) is a speedup.
    unit_words = numerator_words[1:] if numerator_words[:1] == ["s"] and bracketed else numerator_words
    units = [word for word in unit_words if word in SECONDS_IN and word not in _DOUBTFUL_UNITS]
    if units and not _RATE.search(" ".join(numerator_words)):
        return _time_in(units[-1])

    if _is_per_time(text):
        return Meaning("throughput", name.strip())
    if _RATE.search(text):
        return Meaning("throughput", in_brackets.unit)
    return Meaning()


def _numerator(text: str) -> str:
    """What comes before a slash or `per`."""
    return text.partition("/")[0].partition(" per ")[0]


def _is_per_time(text: str) -> bool:
    return any(word in SECONDS_IN for word in _PER_WORD.findall(text))


def _time_in(unit: str) -> Meaning:
    return Meaning("time", unit, SECONDS_IN[unit])
