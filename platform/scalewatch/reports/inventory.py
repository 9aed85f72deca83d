"""What a database holds, and what was done to it, in words."""

import shlex
from collections.abc import Iterator, Sequence
from datetime import datetime

from scalewatch.domain.answers.inventory import (
    Amount,
    Copied,
    Deletion,
    ProductionSettings,
    StoredSeries,
    StoredService,
    StoredSweep,
)
from scalewatch.domain.words import abridged, counted, duration, listed, room_text
from scalewatch.reports.report import Figures, Part, Report, TextTable

# Without --details, so many of the newest sweeps are shown.
_MOST_ROWS = 6
_MOST_NAMED = 8


def inventory_reports(services: Sequence[StoredService], details: bool) -> Iterator[Report]:
    yield _services_report(services) if services[0].sweeps is None else _service_report(services[0], details)


def _services_report(services: Sequence[StoredService]) -> Report:
    table = TextTable.from_columns(
        {
            "Service": [stored.service for stored in services],
            "Owner": [stored.owner or "" for stored in services],
            "Series": [f"{stored.amount.series:,}" for stored in services],
            "Versions": [f"{stored.amount.versions:,}" for stored in services],
            "Sweeps": [f"{stored.amount.sweeps:,}" for stored in services],
            **_room_columns([stored.amount for stored in services]),
            "Last measured": [_day(stored.measured_at) for stored in services],
        }
    )
    room = room_text(sum(stored.amount.bytes for stored in services))
    next_step = f"Next: scalewatch list {shlex.quote(services[0].service)}"
    return Report(f"{counted(len(services), 'service')}, in about {room}", "", [table], next_step=next_step)


def _service_report(stored: StoredService, details: bool) -> Report:
    shown = slice(None if details else -_MOST_ROWS, None)
    series, versions, sweeps = stored.series or (), stored.versions or (), (stored.sweeps or ())[shown]
    series_columns = {
        "Series": [each.id for each in series],
        "Experiment": [each.experiment for each in series],
        "Environment": [each.environment for each in series],
        "Settings": list(map(_series_settings, series)),
        "Sweeps": [f"{each.amount.sweeps:,}" for each in series],
        "Room": [room_text(each.amount.bytes) for each in series],
    }
    version_columns = {
        "Version": [version.version for version in versions],
        "Released": ["candidate" if version.candidate else _day(version.released_at) for version in versions],
        "Sweeps": [f"{version.amount.sweeps:,}" for version in versions],
        **_room_columns([version.amount for version in versions]),
    }
    sweep_columns = {
        "Sweep": [str(sweep.id) for sweep in sweeps],
        "Version": [sweep.version for sweep in sweeps],
        "Series": [sweep.series for sweep in sweeps],
        "Started (UTC)": [f"{sweep.started_at:%Y-%m-%d %H:%M}" for sweep in sweeps],
        "State": list(map(_sweep_state, sweeps)),
        **_room_columns([sweep.amount for sweep in sweeps]),
    }
    tables = (series_columns, version_columns, sweep_columns) if details else (series_columns, sweep_columns)
    parts: list[Part] = [_filled(columns) for columns in tables if sweeps]
    if _has_settings(stored):
        parts.append(_settings_table(stored.series or ()))
    about = [f"Owner: {stored.owner}"] if stored.owner else []
    about += [f"Formerly {', '.join(stored.former_names)}"] if stored.former_names else []
    return Report(
        f"{stored.service}: {_amount_text(stored.amount)}",
        ". ".join(about),
        parts,
        next_step="" if details else "Add --details for every version and sweep.",
    )


def _filled(columns: dict[str, list[str]]) -> TextTable:
    return TextTable.from_columns({header: cells for header, cells in columns.items() if any(cells)})


def _room_columns(amounts: Sequence[Amount]) -> dict[str, list[str]]:
    return {
        "Trials": [f"{amount.trials:,}" for amount in amounts],
        "Task rows": [f"{amount.task_rows:,}" for amount in amounts],
        "Room": [room_text(amount.bytes) for amount in amounts],
    }


def _series_settings(series: StoredSeries) -> str:
    """What may set it apart from the experiment's other series."""
    words = [f"{name}={value}" for name, value in series.params.items()]
    words += [f"size {series.size:,}"] if series.size else []
    words += ["weak"] if series.mode == "weak" else []
    words += [f"revision {series.revision}"] if series.revision != 1 else []
    return ", ".join(words)


def _sweep_state(sweep: StoredSweep) -> str:
    if sweep.excluded:
        return "excluded"
    return f"{sweep.status}, verifies" if sweep.verifies else str(sweep.status)


def _day(moment: datetime | None) -> str:
    return f"{moment:%Y-%m-%d}" if moment else ""


def _amount_text(amount: Amount) -> str:
    kinds = [counted(amount.versions, "version"), counted(amount.sweeps, "sweep"), counted(amount.trials, "trial")]
    return f"{amount.series:,} series, {', '.join(kinds)}, in about {room_text(amount.bytes)}"


def _has_settings(stored: StoredService) -> bool:
    return any(each.owner != stored.owner or any(_production_cells(each.production)) for each in stored.series or ())


def _settings_table(series: Sequence[StoredSeries]) -> TextTable:
    """An experiment's series mostly share their settings, and then their row."""
    headers = ["Experiment", "Owner", "Workers", "Run time", "A worker-hour", "Runs a month"]
    rows = dict.fromkeys((each.experiment, each.owner or "", *_production_cells(each.production)) for each in series)
    return TextTable(headers, [[cell or "not set" for cell in row] for row in rows])


def _production_cells(production: ProductionSettings) -> list[str]:
    price = production.cost_per_worker_hour
    return [
        f"{production.workers:,}" if production.workers else "",
        duration(production.run_time) if production.run_time else "",
        "" if price is None else f"{price:,.10g} {production.currency or ''}".strip(),
        f"{production.runs_per_month:,.10g}" if production.runs_per_month else "",
    ]


def settings_report(stored: StoredService, experiment: str | None) -> Report:
    series = [each for each in stored.series or () if experiment in (None, each.experiment)]
    needed = {
        "--workers": all(each.production.workers for each in series),
        "--run-time": all(each.production.run_time or (each.production.size and each.size) for each in series),
        "--cost-per-worker-hour": all(each.production.cost_per_worker_hour is not None for each in series),
        "--runs-per-month": all(each.production.runs_per_month for each in series),
    }
    missing = [flag for flag, is_set in needed.items() if not is_set]
    next_step = f"A cost per month also needs {', '.join(missing)}."
    return Report(
        f"{stored.service} now has these settings",
        "What `set` gives wins over an experiment's file, until --clear.",
        [_settings_table(series)],
        next_step=next_step if missing else f"Next: scalewatch drift {shlex.quote(stored.service)}",
    )


def rename_report(old: str, stored: StoredService) -> Report:
    figures = [
        ("Kept", f"{_amount_text(stored.amount)}, with their ids"),
        ("Files", f"One that still names {old} adds to this history, with a warning. Write the new name there."),
    ]
    return Report(f"{old} is now {stored.service}", "", [Figures.of(figures)])


def deletion_text(deletion: Deletion) -> str:
    verb, amount = "Deleted" if deletion.deleted else "This would delete", deletion.amount
    if deletion.whole_service:
        what = f"all of {deletion.service}, with its settings, alerts and scheduled nights"
    else:
        what = f"{counted(amount.sweeps, 'sweep')} of {deletion.service}"
    lines = {
        "Versions": abridged(list(deletion.versions), _MOST_NAMED),
        "Sweep ids": listed(deletion.sweeps, _MOST_NAMED),
        "Trials": f"{amount.trials:,}, with {counted(amount.task_rows, 'task row')}: about {room_text(amount.bytes)}",
        "Marks": f"{deletion.marks:,} (exclusions and acceptances)" if deletion.marks else "",
    }
    return "\n".join([f"{verb} {what}:", *(f"  {label:<11}{text}" for label, text in lines.items() if text)])


def copy_text(copied: Copied) -> str:
    rows = copied.rows
    kinds = [
        counted(rows[table], noun) for table, noun in (("service", "service"), ("trial", "trial"), ("task", "task row"))
    ]
    lines = [f"Copied everything to {copied.target}: {', '.join(kinds)}. Every row was read back and compared."]
    if copied.running_sweeps:
        lines.append(f"{counted(copied.running_sweeps, 'sweep')} had not ended. Later trials are only in the source.")
    if copied.left_out:
        lines.append(f"These tables are not scalewatch's, and were left out: {', '.join(copied.left_out)}.")
    return "\n".join(lines)
