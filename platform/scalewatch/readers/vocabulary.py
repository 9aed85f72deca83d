"""What the names of columns and parameters mean, where they leave no doubt."""

import re
import unicodedata
from dataclasses import dataclass

from scalewatch.domain.config.units import SECONDS_IN
from scalewatch.domain.measured.series import Metric

# What a worker count may count.
_NOUNS = (
    "worker|thread|core|cpu|node|processor|process|proc|rank|gpu|client|user|goroutine|replica|instance|pe|executor"
)
_COUNT = re.compile(
    rf"(?:(?:n|no|nr|num|number|total|concurrent)(?: of)? ?)?(?P<noun>{_NOUNS})(?:e?s)?(?: count| n| used)?"
    r"|(?:n|num)? ?jobs|n|np|p|j|concurrency|parallelism|load"
)
_PER_NOUN = re.compile(rf"(?:\bper|/) ?(?P<noun>{_NOUNS})\b")
_TIME = re.compile(r"\b(?:time|times|runtime|walltime|wall|wallclock|elapsed|duration|latency|makespan)\b")
_RATE = re.compile(r"\b(?:throughput|tput|bandwidth|tps|qps|rps|iops|fps|[kmgt]?flops|ops|fom)\b")
_PER_WORD = re.compile(r"(?:/|\bper )\s*([a-zµμ]+)\b")
# Figures that stand beside a measurement without being one.
_DERIVED = re.compile(
    r"\b(?:ideal|expected|predicted|model|target|std|stdev|stddev|sd|err|error|var|variance|min|max|speedup|"
    r"efficiency|cpu|user|sys|system|start|end|started|finished|stamp|date|limit|timeout|setup|startup|queue)\b"
    rf"|\b(?:{_NOUNS}) (?:hour|minute|second)s?\b"
)
_REPEAT = re.compile(r"(?:run|repeat|rep|trial|try|sample|round|attempt|time|seconds|throughput|t|r) ?\d{1,3}(?: \D+)?")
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
    """Lower-case words with single spaces, so that `No._Cores` is `no cores`."""
    text = unicodedata.normalize("NFKC", name).casefold().replace("# of", " ").replace("#", " ")
    return " ".join(re.sub(r"[^\w/%:]|_", " ", text).split())


def is_count(name: str) -> bool:
    """Whether it names a worker count, as `threads` or `No. of cores` do."""
    return bool(_COUNT.fullmatch(folded(name)))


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
    count = _COUNT.fullmatch(folded(count_name))
    counted_noun = count["noun"] if count else None
    # Only a node holds several of the others, so only a rate per node may be the total.
    return per["noun"] != "node" or counted_noun in ("node", None)


def unit_meaning(unit: str) -> Meaning:
    """A time per something, such as ns/op, is a time; something per time is a throughput."""
    text = folded(unit)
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

    if names_a_time and "throughput" not in words:
        # Unless it comes last, min is the minimum.
        units = [word for word in words if word in SECONDS_IN and (word != "min" or word == words[-1])]
        return _time_in(units[0]) if units else Meaning("time", in_brackets.unit)

    numerator_words = _numerator(text).split()
    units = [word for word in numerator_words if word in SECONDS_IN and word not in _DOUBTFUL_UNITS]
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
