"""Turns what was collected into sweeps, with the reading options applied."""

import math
from datetime import datetime

import numpy as np

from scalewatch.domain.config.names import checked_name
from scalewatch.domain.config.units import parse_moment
from scalewatch.domain.errors import InputError, suggest
from scalewatch.domain.measured.reading import ReadingOptions
from scalewatch.domain.measured.series import UNVERSIONED, Series
from scalewatch.domain.measured.sweep_trials import SweepTrials
from scalewatch.domain.measured.versions import Version
from scalewatch.readers.collector import Collector
from scalewatch.readers.draft import LABELS, SweepDraft


def finished_sweeps(collector: Collector, service: str) -> list[SweepTrials]:
    """`service` is for those whose file and options name none."""
    options, drafts = collector.options, collector.drafts_with_trials()
    for name in LABELS:
        drafts = _picked_by_option(drafts, name, collector)
    _check_options(drafts, collector)
    released = parse_moment(options.released, "--released") if options.released else None
    return [_finished(draft, options, service, released) for draft in drafts]


def _picked_by_option(drafts: list[SweepDraft], name: str, collector: Collector) -> list[SweepDraft]:
    """An option picks its label where the file has several. Otherwise it sets the label, in `_label`."""
    given: str | None = getattr(collector.options, name)
    in_file = dict.fromkeys(draft.labels.get(name, "") for draft in drafts)
    if given is None or len(in_file) <= 1:
        return drafts
    if given not in in_file:
        raise collector.refuse(f"it has no {name} {given!r}. {suggest(given, in_file, f'{name}s in it')}")
    return [draft for draft in drafts if draft.labels.get(name) == given]


def _check_options(drafts: list[SweepDraft], collector: Collector) -> None:
    """Refuse an option that gives one value where the file has several."""
    if collector.options.size is not None:
        if not 0 < collector.options.size < math.inf:
            raise InputError("--size must be a positive number.")
        if len({draft.size for draft in drafts}) > 1:
            raise collector.refuse("it has several sizes, which --size would mix. Leave the option out.")
    if collector.options.released and len({draft.labels.get("version") for draft in drafts}) > 1:
        raise collector.refuse("it has several versions, and --released is the date of one. Add a column `released`.")


def _label(draft: SweepDraft, options: ReadingOptions, name: str, default: str) -> str:
    """The option's, else the file's, else the default."""
    label: str | None = getattr(options, name)
    if label is None:
        label = draft.labels.get(name) or default
    return checked_name(label, name)


def _finished(
    draft: SweepDraft, options: ReadingOptions, default_service: str, released: datetime | None
) -> SweepTrials:
    service = _label(draft, options, "service", default=default_service)
    experiment = _label(draft, options, "experiment", default="imported")
    version = _label(draft, options, "version", default=UNVERSIONED)
    environment = _label(draft, options, "environment", default="imported")
    series = Series(
        service=service,
        experiment=experiment,
        environment=environment,
        mode="weak" if draft.metric == "latency" else options.mode or draft.mode or "strong",
        size=options.size or draft.size,
        params=draft.params,
        revision=draft.revision,
        metric=draft.metric,
        unit=checked_name(draft.unit, "unit"),
        noun=draft.noun,
    )
    return SweepTrials(
        series=series,
        version=Version(version, released or draft.released, options.candidate or draft.candidate),
        workers=np.asarray(draft.workers),
        values=np.asarray(draft.values),
        rounds=np.asarray(draft.rounds),
        label=draft.name,
        measured_at=draft.measured_at,
        excluded=draft.excluded,
        extras={name: np.asarray(column) for name, column in draft.extras.items()},
        latency_statistic=draft.latency_statistic,
        failed_workers=tuple(draft.failed_workers),
    )
