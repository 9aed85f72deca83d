"""Imported recordings, of simulated Spark runs."""

from pathlib import Path

import pytest

import scalewatch
from tests.support import spark_logs
from tests.support.commands import sql


def night(cli, monkeypatch, number, *options, **job):
    monkeypatch.setattr(spark_logs, "EPOCH", 1_750_000_000_000 + number * 86_400_000)
    return cli("import", spark_logs.two_stages(**job).write(Path(f"night{number}")), "--service", "etl", *options)


def test_one_recording_is_one_trial_with_the_same_answer_everywhere(cli, monkeypatch, url):
    monkeypatch.setenv("SCALEWATCH_DB", url)
    assert "Stored 1 trial." in night(cli, monkeypatch, 1).out
    assert "Stored 0 trials." in night(cli, monkeypatch, 1).out
    assert sql(url, "SELECT workers, tasks, environment FROM trials") == [(2, 33, "Spark, 2 threads per worker")]
    of_file, (stored,) = scalewatch.explain_file("night1", at=[4]), scalewatch.connect().explain(at=[4])
    assert (stored.findings, stored.forecasts, stored.alpha) == (of_file.findings, of_file.forecasts, of_file.alpha)
    (sized,) = scalewatch.connect().size(at=[4], deadline=28)
    assert sized.forecasts == of_file.forecasts
    assert (sized.workers, sized.workers_proven) == (3, None)
    assert "one-run" in {warning.code for warning in sized.warnings}
    cli("db", "prune", "--older-than", "0s")
    assert scalewatch.connect().explain()[0].findings == stored.findings


def test_nights_at_several_counts_feed_size_and_versions_are_set_against_each_other(cli, monkeypatch):
    for number, executors in enumerate((2, 4, 2, 8)):
        night(cli, monkeypatch, number, "--version", "1.0", executors=executors)
    assert scalewatch.connect().size(at=[3])[0].forecasts[0].value == pytest.approx(27, rel=0.02)
    night(cli, monkeypatch, 9, "--version", "1.1", merge=9.0)
    top, *_ = cli("explain", "--against", "1.0", "--json").json[0]["changes"]
    assert (top["source"], top["seconds"]) == ({"file": "etl.py", "line": 31}, pytest.approx(4, abs=0.01))
    cli("drift")


def test_options_that_do_not_apply_are_refused(cli):
    log = spark_logs.two_stages().write(Path("night"))
    assert "--workers-column does not apply" in cli("import", log, "--workers-column", "n", status=2).err
    assert "only that file" in cli("explain", "etl", "--from", log, status=2).err
    assert "whole number" in cli("explain", "--from", log, "--at", 1.5, status=2).err
    assert "no file" in cli("explain", "--from", "absent", status=2).err


def test_the_answer_fits_a_screen_and_is_drawn(cli):
    log = spark_logs.two_stages().write(Path("night.jsonl"))
    printed = cli("explain", "--from", log, "--plot", "night.svg", "--trace", "night.json").out
    assert printed.startswith("night: 31.0 s on 2 workers")
    assert len(printed.splitlines()) <= 24
    assert "stage 1 (collect" in Path("night.svg").read_text()
    assert "`stage 1 (collect at etl.py:31)`" in cli("explain", "--from", log, "--details", "--markdown").out
