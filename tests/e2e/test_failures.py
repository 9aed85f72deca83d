import signal
import subprocess
from pathlib import Path

import pytest

from tests.support.commands import COMMAND, eventually, experiment, processes_in, sql

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("forking")]

# The second trial misbehaves, and the others are sound.
SECOND_FAILS = """
import ctypes, pathlib, re, signal, subprocess, sys
def explode():
    raise ValueError("bad row " + os.environ.get("MY_KEY", ""))
def stall():
    time.sleep(600)
def run(trial):
    if len(list(pathlib.Path().glob("torn-*"))) == 1:
        pathlib.Path("misbehaving").touch()
        {}
    return trial.client.submit(time.sleep, 0.01)
def clean(trial):
    print("cleaning")
    pathlib.Path("torn-" + trial.id).touch()
"""
HOOK = 'teardown = "job.py:clean"\npass_env = ["MY_*"]'


@pytest.mark.parametrize(
    ("fault", "messages"),
    [
        ("return trial.client.submit(explode)", ["in explode", "ValueError: bad row ***"]),
        ("sys.exit(0)", ["in run", "SystemExit"]),
        ("ctypes.string_at(0)", ["crashed", "Segmentation fault", "in run"]),
        ("return trial.client.submit(stall)", ["timeout of 3 s", "in stall"]),
        ("signal.signal(signal.SIGALRM, signal.SIG_IGN); stall()", ["timeout of 3 s", "in stall"]),
        ("return trial.client.submit(os._exit, 7)", ["lost a worker", "exited with 7"]),
    ],
    ids=["raises", "exits", "crashes", "hangs", "hangs-deaf", "loses-worker"],
)
def test_a_failed_trial_is_stored_shown_and_left_out(cli, monkeypatch, tmp_path, fault, messages):
    monkeypatch.setenv("MY_KEY", "hunter22")
    path = experiment(tmp_path, SECOND_FAILS.format(fault), "workers = [1]\nrepeats = 3\nwarmup = 0\ntimeout = 3", HOOK)
    done = cli("run", path, "--json", status=3)
    assert all(part in done.err for part in messages), done.err
    assert "probe" not in done.err
    trials = sql("scalewatch.db", "SELECT status, value, error FROM trials ORDER BY trial")
    assert [trial.status for trial in trials] == ["ok", "failed", "ok"]
    assert messages[-1] in trials[1].error
    assert done.json[0]["points"][0]["values"] == [trials[0].value, trials[2].value]
    assert len(list(tmp_path.glob("torn-*"))) == 3
    assert "hunter22" not in done.err + Path("scalewatch.db").read_text(errors="ignore")
    assert processes_in(tmp_path) == []


def test_a_failed_warm_up_ends_the_sweep(cli, tmp_path):
    done = cli("run", experiment(tmp_path, "def run(trial): raise KeyError('\\0\\ud800')"), "--json", status=3)
    assert done.json == []
    assert sql("scalewatch.db", "SELECT kind, status, sweep_status FROM trials") == [("warm-up", "failed", "failed")]


@pytest.mark.parametrize(
    ("stop", "stuck"),
    [
        (signal.SIGINT, "stall()"),
        (signal.SIGTERM, "return trial.client.submit(stall)"),
        (
            signal.SIGKILL,
            "subprocess.Popen(['sleep', '600'], start_new_session=True); ctypes.PyDLL(None).pause()",
        ),
        (signal.SIGKILL, "signal.signal(signal.SIGTERM, signal.SIG_IGN); stall()"),
    ],
    ids=["ctrl-c", "terminated", "killed", "killed-deaf"],
)
def test_stopping_keeps_finished_trials_and_leaves_no_process(cli, tmp_path, request, stop, stuck):
    if stop == signal.SIGKILL:
        # The guard is then left alone to find the processes, by their session and their variables.
        request.getfixturevalue("new_interpreters")
    path = experiment(tmp_path, SECOND_FAILS.format(stuck), "workers = [2]\nrepeats = 3\nwarmup = 0", HOOK)
    with subprocess.Popen([*COMMAND, "run", path], stderr=subprocess.PIPE, text=True) as runner:
        eventually(Path("misbehaving").exists)
        assert len(processes_in(tmp_path)) >= 6
        runner.send_signal(stop)
        assert "Traceback" not in runner.stderr.read()
    eventually(lambda: not processes_in(tmp_path), 20)
    assert sql("scalewatch.db", "SELECT status, tasks FROM trials") == [("ok", 1)]
    assert len(cli("fits", "--json").json) == 1
    if stop != signal.SIGKILL:
        assert runner.returncode == 128 + stop
        assert sql("scalewatch.db", "SELECT status FROM sweep") == [("interrupted",)]
    assert len(list(tmp_path.glob("torn-*"))) == (1 if "SIG_IGN" in stuck else 2)
