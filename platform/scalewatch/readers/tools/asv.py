"""The results folder of airspeed velocity. Each file holds one commit, which becomes a version."""

import math
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from functools import lru_cache
from itertools import product
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field, RootModel

from scalewatch.domain import limits
from scalewatch.domain.errors import InputError
from scalewatch.domain.measured.commits import short_hash
from scalewatch.domain.measured.reading import ReadingOptions
from scalewatch.readers.collector import Collector
from scalewatch.readers.draft import SweepDraft
from scalewatch.readers.files import read_bytes
from scalewatch.readers.reader import MeasurementFile
from scalewatch.readers.tools.runs import Run, collect, count_parameter, validated

NAME = "asv"
FORMATS = ("asv",)

_DESCRIPTIONS = "benchmarks.json"
# In milliseconds since 1970: the year 3000.
_LAST_DATE = 32_503_680_000_000


class _Description(BaseModel):
    param_names: list[str] = []
    unit: str = "seconds"


class _Result(BaseModel):
    result: list[float | None] | None = None
    """For each combination of the parameters: None where it failed, and NaN where it was skipped."""
    params: list[list[str]] = []
    samples: list[list[float] | None] | None = None


class _Commit(BaseModel):
    commit_hash: Annotated[str, Field(min_length=1)]
    date: Annotated[int, Field(ge=0, le=_LAST_DATE)]
    env_name: str = ""
    params: dict[str, Any] = {}
    result_columns: list[str] = []
    results: dict[str, Any]


def recognises(file: MeasurementFile) -> bool:
    return file.has_json_key("commit_hash") and file.has_json_key("results")


def only_describes(path: Path) -> bool:
    """Whether it is one of the files beside asv's results."""
    if path.name == "machine.json":
        return (path.absolute().parent.parent / _DESCRIPTIONS).is_file()
    return path.name == _DESCRIPTIONS and any(path.parent.glob("*/machine.json"))


def read(file: MeasurementFile, collector: Collector) -> str:
    commit = validated(_Commit, file.document, NAME, collector)
    path = file.path.absolute().parent.parent / _DESCRIPTIONS
    if not path.is_file():
        raise collector.refuse(
            f"the names of its parameters are in {NAME}'s {_DESCRIPTIONS}, which is not in the folder above it."
        )
    descriptions = _descriptions(path, path.stat().st_mtime_ns)
    runs = [
        run
        for name in commit.results
        if name in descriptions
        for run in _runs(name, descriptions[name], commit, collector)
    ]
    collect(runs, collector)
    if not any(_count_name(name, description, collector) for name, description in descriptions.items()):
        raise collector.refuse(
            "no benchmark has a parameter that is clearly the worker count. Name it with --workers-column."
        )
    counts = " or ".join(sorted({repr(run.count_name) for run in runs}))
    return (
        counts and f"{NAME}'s results: {counts} as the workers; commits as versions; only timed benchmarks with a count"
    )


def oldest_first(drafts: Sequence[SweepDraft]) -> list[SweepDraft]:
    """The files are named by their hashes, which have no order."""
    return sorted(drafts, key=lambda draft: draft.released or datetime.max.replace(tzinfo=UTC))


@lru_cache(maxsize=1)
def _descriptions(path: Path, _changed_at: int) -> dict[str, _Description]:
    """Every commit's file needs them."""
    document = MeasurementFile(path, read_bytes(path, limits.IMPORT_BYTES)).document
    if not isinstance(document, dict):
        raise InputError(f"{path} is not as {NAME} writes it.")
    benchmarks = {name: each for name, each in document.items() if name != "version"}
    return validated(RootModel[dict[str, _Description]], benchmarks, NAME, Collector(path, ReadingOptions())).root


def _count_name(name: str, description: _Description, collector: Collector) -> str | None:
    if description.unit != "seconds":
        return None
    # Two sets that differ in everything, so that every parameter counts as one that varies.
    return count_parameter([dict.fromkeys(description.param_names, each) for each in (1, 2)], name, collector)


def _runs(name: str, description: _Description, commit: _Commit, collector: Collector) -> Iterator[Run]:
    count_name, stored = _count_name(name, description, collector), commit.results[name]
    if not count_name or not isinstance(stored, list | dict):
        return
    fields = dict(zip(commit.result_columns, stored, strict=False)) if isinstance(stored, list) else stored
    result = validated(_Result, fields, NAME, collector)
    combinations = math.prod(map(len, result.params))
    if not result.result or len(result.params) != len(description.param_names) or len(result.result) != combinations:
        collector.skip(name, "it did not run, or had other parameters")
        return
    all_samples = result.samples if result.samples and len(result.samples) == combinations else [None] * combinations
    machine = str(commit.params.get("machine") or "")
    for values, seconds, samples in zip(product(*result.params), result.result, all_samples, strict=True):
        if seconds is not None and math.isnan(seconds):
            continue
        params = {
            key: value.strip("'\"").partition(" at 0x")[0][: limits.NAME_LENGTH]
            for key, value in zip(description.param_names, values, strict=True)
        }
        workers = params.pop(count_name)
        yield Run(
            place=name,
            params={"benchmark": name[-limits.NAME_LENGTH :], **params},
            workers=workers,
            count_name=count_name,
            values=[] if seconds is None else samples or [seconds],
            failures=["it failed"] if seconds is None else (),
            labels={
                "version": short_hash(commit.commit_hash),
                "environment": f"{machine} {commit.env_name}".strip() or NAME,
            },
            released=datetime.fromtimestamp(commit.date / 1000, UTC),
            is_certain=True,
        )
