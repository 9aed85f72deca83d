"""What the names of columns and parameters mean, where they leave no doubt."""

import re
import unicodedata
from dataclasses import dataclass

from scalewatch.domain.config.units import SECONDS_IN
from scalewatch.domain.measured.series import Metric

_NOUNS = (
    "worker|thread|core|cpu|node|processor|process|proc|rank|gpu|client|user|goroutine|replica|instance|pe|executor"
)
_COUNT = re.compile(
    rf"(?:(?:n|no|nr|num|number|total|concurrent)(?: of)? ?)?(?P<noun>{_NOUNS})(?:e?s)?(?: count| n| used)?"
    r"|(?:n|num)? ?jobs|n|np|p|j|concurrency|parallelism|load"
)
_PER = re.compile(rf"(?:\bper|/) ?({_NOUNS})\b")
_TIME = re.compile(r"\b(?:time|times|runtime|walltime|wall|wallclock|elapsed|duration|latency|makespan)\b")
_RATE = re.compile(r"\b(?:throughput|tput|bandwidth|tps|qps|rps|iops|fps|[kmgt]?flops|ops|fom)\b")
_PER_TIME = re.compile(r"(?:/|\bper )\s*([a-zµμ]+)\b")
# Figures that stand beside a measurement without being one.
_DERIVED = re.compile(
    r"\b(?:ideal|expected|predicted|model|target|std|stdev|stddev|sd|err|error|var|variance|min|max|speedup|"
    r"efficiency|cpu|user|sys|system|start|end|started|finished|stamp|date|limit|timeout|setup|startup|queue)\b"
    rf"|\b(?:{_NOUNS}) (?:hour|minute|second)s?\b"
)
_REPEAT = re.compile(r"(?:run|repeat|rep|trial|try|sample|round|attempt|time|seconds|throughput|t|r) ?\d{1,3}(?: \D+)?")
_BRACKETED = re.compile(r"[(\[]([^()\[\]]+)[)\]]")
_CLOCKS = {"mm:ss": "min", "m:ss": "min", "hh:mm": "h", "h:mm": "h", "hh:mm:ss": "s", "h:mm:ss": "s"}


@dataclass(frozen=True)
class Meaning:
    """What a header or a unit says of its values. `seconds` is how long one of them is."""

    metric: Metric | None = None
    unit: str | None = None
    seconds: float | None = None


def folded(name: str) -> str:
    """Lower-case words with single spaces, so that `No._Cores` is `no cores`."""
    text = unicodedata.normalize("NFKC", name).casefold().replace("# of", " ").replace("#", " ")
    return " ".join(re.sub(r"[^\w/%:]|_", " ", text).split())


def is_count(name: str) -> bool:
    return bool(_COUNT.fullmatch(folded(name)))


def is_repeat(name: str) -> bool:
    return bool(_REPEAT.fullmatch(folded(name)))


def is_derived(name: str) -> bool:
    """A unit in brackets does not count: (min) means minutes."""
    return bool(_DERIVED.search(folded(_BRACKETED.sub("", name)).removesuffix("time min").removesuffix("/min")))


def is_per(name: str, count_name: str) -> bool:
    """Whether the values are per whatever the count column counts."""
    per, count = _PER.search(folded(name)), _COUNT.fullmatch(folded(count_name))
    # Only a node holds several of the others, so only a rate per node may be the total.
    return bool(per and (per[1] != "node" or not count or count["noun"] in ("node", None)))


def unit_meaning(unit: str) -> Meaning:
    """A time per something, such as ns/op, is a time; something per time is a throughput."""
    first = folded(unit).partition("/")[0].partition(" per ")[0].strip()
    first = _CLOCKS.get(first, first)
    rate = any(word in SECONDS_IN for word in _PER_TIME.findall(folded(unit))) or _RATE.search(folded(unit))
    if first in SECONDS_IN and not (rate and first == "m"):
        return Meaning("time", unit.strip(), SECONDS_IN[first])
    if rate:
        return Meaning("throughput", unit.strip())
    return Meaning(None, unit.strip())


def header_meaning(name: str) -> Meaning:
    text, bracketed = folded(name), _BRACKETED.findall(name)
    inside = unit_meaning(bracketed[-1]) if bracketed else Meaning()
    words = text.replace("/", " / ").split()
    timed = bool(_TIME.search(text.partition("/")[0].partition(" per ")[0]))
    # On their own, units as short as m, h or d are no sign of a time.
    if inside.metric == "throughput" or (inside.seconds and (timed or folded(inside.unit or "") not in "mhd")):
        return inside
    if timed and "throughput" not in words:
        units = [word for word in words if word in SECONDS_IN and (word != "min" or word == words[-1])]
        return Meaning("time", units[0], SECONDS_IN[units[0]]) if units else Meaning("time", inside.unit)
    before = folded(name).partition("/")[0].partition(" per ")[0].split()
    units = [word for word in before if word in SECONDS_IN and word not in ("m", "h", "d", "min", "day", "days")]
    if units and not _RATE.search(" ".join(before)):
        return Meaning("time", units[-1], SECONDS_IN[units[-1]])
    if any(word in SECONDS_IN for word in _PER_TIME.findall(text)):
        return Meaning("throughput", name.strip())
    return Meaning("throughput", inside.unit) if _RATE.search(text) else Meaning()
