"""Worker counts inside the names of benchmarks, commands, jobs and files."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from scalewatch.readers.vocabulary import folded, is_count, is_same_name, is_sure_count

PLACEHOLDER = "{workers}"

_NUMBER = re.compile(r"(?<![\d.])(\d{1,9})(?!\d|\.\d)")
_WORD_BEFORE = re.compile(r"(?P<word>[A-Za-z][A-Za-z_-]*?)(?P<link>[=:]?|[_ /-])$")
_WORD_AFTER = re.compile(r"(?P<link>[_ -]?)(?P<word>[A-Za-z]+)")
# No more of the text beside a number is searched for its word.
_LONGEST_WORD = 40


class CountInName(NamedTuple):
    word: str
    """What the name calls it, or `arg1` and so on where it does not."""
    workers: str
    template: str
    """The name with a placeholder for the count."""


def counts_in_names(names: Iterable[str], wanted: str | None = None) -> dict[str, CountInName]:
    """For the names in which one number is called a count, or else is called `wanted`."""
    found: dict[str, CountInName] = {}
    for siblings in _by_text(names):
        numbers = list(_numbers(siblings))
        varying = [number for number in numbers if len({each.workers for each in number.values()}) > 1]
        if wanted:
            chosen = [number for number in numbers if is_same_name(_word_of(number), wanted)]
        else:
            # A fixed count beside something else that varies is a sweep of that other thing.
            chosen = [number for number in varying or numbers if is_sure_count(_word_of(number))]
        if len({tuple(each.workers for each in number.values()) for number in chosen}) == 1:
            found |= chosen[0]
    return found


def lone_numbers(names: Iterable[str]) -> list[dict[str, CountInName]]:
    """For each set of names that differ in just one number, whatever it is called, that number."""
    found = []
    for siblings in _by_text(names):
        by_counts = {
            tuple(each.workers for each in number.values()): number for number in reversed([*_numbers(siblings)])
        }
        varying = [number for counts, number in by_counts.items() if len(set(counts)) > 1]
        if len(varying) == 1:
            found += varying
    return found


def _word_of(number: dict[str, CountInName]) -> str:
    return next(iter(number.values())).word


def _by_text(names: Iterable[str]) -> list[list[str]]:
    """The names of each list differ only in their numbers."""
    siblings = defaultdict(list)
    for name in dict.fromkeys(names):
        siblings[tuple(_NUMBER.split(name)[::2])].append(name)
    return list(siblings.values())


def _numbers(siblings: Sequence[str]) -> Iterator[dict[str, CountInName]]:
    """For each number in the names, its reading as the count."""
    pieces = [_NUMBER.split(name) for name in siblings]
    columns = [tuple(int(each[place]) for each in pieces) for place in range(1, len(pieces[0]), 2)]
    for word, counts in zip(_words(pieces[0][::2]), columns, strict=True):
        # A count may be written twice, as in `-j4 -o out4`.
        places = {2 * index + 1 for index, other in enumerate(columns) if other == counts and len(set(counts)) > 1}
        places = places or {2 * index + 1 for index, other in enumerate(columns) if other is counts}
        yield {
            name: CountInName(
                word, str(count), "".join(PLACEHOLDER if at in places else piece for at, piece in enumerate(own))
            )
            for name, count, own in zip(siblings, counts, pieces, strict=True)
        }


def _words(texts: Sequence[str]) -> list[str]:
    """What each number between these texts is called. A word belongs to one number only."""
    words = []
    is_taken = False
    for index, (before, after) in enumerate(pairwise(texts), 1):
        leading = None if is_taken and before.strip("_ -").isalpha() else _WORD_BEFORE.search(before[-_LONGEST_WORD:])
        if index > 1 and len(before) == 1:
            # As the j of log4j2.
            leading = None
        following = _WORD_AFTER.match(after)
        leading_word = _last_words(leading["word"]) if leading else ""
        # In `size100_np4` the 100 has its word, and in `run_4threads` it has the closer one.
        is_bound = bool(leading and leading["link"] in ("", "=", ":")) or is_count(leading_word)
        binds_the_next = following and following["link"] and index < len(texts) - 1 and after == following[0]
        is_taken = bool(
            following
            and not is_bound
            and not binds_the_next
            and len(following["word"]) > 1
            and (is_count(following["word"]) or not leading)
        )
        words.append(following["word"] if following and is_taken else leading_word or f"arg{index}")
    return words


def _last_words(text: str) -> str:
    """`threads` of `bench_threads`, but all of `n_jobs`. A single letter keeps its case."""
    if is_count(text) or len(text) == 1:
        return text
    return folded(text).rpartition(" ")[2]
