"""`bisect` on real repositories and clusters. Most jobs report a simulated time, so a busy machine changes nothing."""

import signal
import subprocess

import pytest

import scalewatch
from tests.support.commands import COMMAND, eventually, sql
from tests.support.repositories import PRINTING_EXPERIMENT, Repo, printing_job

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("forking")]

GOOD, BAD = printing_job(0.05), printing_job(0.2)
BISECT = ("bisect", "repo/job.toml", "--good", "good", "--bad", "main")


def history(jobs, experiment=PRINTING_EXPERIMENT):
    """A commit for each script, of which the first is tagged `good`. Gives the repository and the hashes."""
    repo = Repo("repo")
    hashes = [
        repo.commit({"job.toml": experiment, "job.sh": job, "number": str(number)}, f"[red]Change {number} $(x)")
        for number, job in enumerate(jobs)
    ]
    repo.git("tag", "good", hashes[0])
    return repo, hashes


def test_it_passes_broken_and_merely_slower_commits_and_keeps_out_of_the_history(cli, url):
    slower, slower_and_bad = printing_job(0.05, seconds=25), printing_job(0.2, seconds=25)
    repo, hashes = history([GOOD, GOOD, slower, slower, "exit 1", slower, slower, slower_and_bad, BAD])
    before = repo.fingerprint()
    done = cli(*BISECT, "--db", url, "--json")
    found = done.json
    assert (found["outcome"], found["commit"], found["suspects"]) == ("found", hashes[7], [hashes[7]])
    assert (found["subject"], found["author"]) == ("[red]Change 7 $(x)", "test")
    assert (found["changed_files"], found["skipped"]) == (["job.sh", "number"], [hashes[4]])
    comparison = found["comparison"]
    assert (comparison["old"], comparison["new"], comparison["scaling"]) == (hashes[6][:10], hashes[7][:10], "worse")
    assert comparison["alpha_change"]["value"] == pytest.approx(0.15, abs=1e-3)
    assert found["speedup_change"]["value"] == pytest.approx(1.35 / 2.4 - 1, abs=1e-3)
    assert done.err.count(", pair ") < 5 < found["trials"]
    assert repo.fingerprint() == before
    assert cli("drift", "--db", url, "--json").json == []
    assert sql(url, "SELECT count(*) FROM trials WHERE NOT candidate") == [(0,)]

    again = cli(*BISECT, "--db", url)
    assert f"svc: commit {hashes[7][:10]} made scaling worse" in again.out
    assert "[red]Change 7 $(x)" in again.out
    assert "workers;" not in again.err


def test_after_a_kill_and_after_its_budget_it_goes_on_where_it_was(cli, tmp_path):
    counting = f"echo >> {tmp_path}/calls\n"
    stalling = f"test -e {tmp_path}/go || {{ touch {tmp_path}/stalled; sleep 60; }}\n"
    _, hashes = history([counting + GOOD, counting + stalling + BAD, counting + BAD])
    with subprocess.Popen([*COMMAND, *BISECT]) as killed:
        eventually((tmp_path / "stalled").exists)
        killed.send_signal(signal.SIGKILL)
    # The budget cuts the stalled trial off, long before its timeout.
    spent = cli(*BISECT, "--budget", "3s", "--json", status=3).json
    assert (spent["outcome"], spent["commit"], spent["suspects"], spent["trials"]) == ("budget", None, hashes[1:], 12)
    (tmp_path / "go").touch()
    (tmp_path / "calls").write_text("")
    found = scalewatch.connect().bisect("repo/job.toml", good="good", bad="main")
    assert (found.commit, found.trials) == (hashes[1], 12 + len((tmp_path / "calls").read_text()))
    restarted = cli(*BISECT, "--restart", "--budget", "0.001s", status=3)
    assert "budget ran out with 2 commits still suspected" in restarted.out
    assert "took 0 timed trials" in restarted.out


def test_a_timeout_is_slow(cli):
    _, hashes = history([GOOD, GOOD, "sleep 60"], f'timeout = "2s"\n{PRINTING_EXPERIMENT}')
    found = cli(*BISECT, "--json").json
    assert (found["commit"], found["timed_out"], found["comparison"]) == (hashes[2], [hashes[2]], None)
    assert "It passes the timeout, and its parent does not." in cli(*BISECT).out


def test_a_throughput_is_worse_where_it_is_lower(cli):
    experiment = PRINTING_EXPERIMENT.replace('"time"', '"throughput"')
    _, hashes = history(["echo took $((100 * $1))", "echo took $((50 * $1 + 50))"], experiment)
    assert cli(*BISECT, "--json").json["commit"] == hashes[1]


def test_undecided_it_lists_the_suspects(cli):
    # Today's script has the fault, and must not stand in for the one that a commit lacks.
    _, hashes = history([GOOD, None, BAD])
    done = cli(*BISECT, status=3)
    assert "one of 2 commits made scaling worse" in done.out
    assert [commit[:10] in done.out for commit in hashes] == [False, True, True]
    assert "It has no job.sh" in done.err


def test_a_gradual_change_is_called_gradual(cli):
    history([printing_job(0.05 + 0.02 * number) for number in range(9)])
    assert "the loss is gradual" in cli(*BISECT, status=3).out


def test_it_first_confirms_the_difference(cli):
    history([GOOD, BAD, printing_job(0.05, seconds=30)])
    found = cli(*BISECT, "--json", status=3).json
    assert (found["outcome"], found["commit"], found["suspects"], found["cause"]) == ("no-difference", None, [], None)


def test_an_end_that_does_not_run_is_an_error(cli):
    history(["echo no data; exit 1", BAD])
    error = cli(*BISECT, status=3).err
    assert "The good end" in error
    assert "no data" in error


PIPELINE = """import time
import dask

def seal(parts):
    total = len(parts)
    time.sleep({})
    return total

def run(trial):
    return dask.delayed(seal)([dask.delayed(time.sleep)(0.1) for _ in range(8)])
"""


def test_it_reaches_the_line_of_a_planted_commit(cli):
    repo = Repo("repo")
    repo.write({"bench/job.toml": 'service = "svc"\nworkers = [1, 4]\n[workload]\nfunction = "pipeline.py:run"'})
    hashes = [repo.commit({"bench/pipeline.py": PIPELINE.format(0.5 * (number >= 2))}) for number in range(4)]
    found = cli("bisect", "repo/bench/job.toml", "--good", hashes[0], "--bad", "HEAD", "--json").json
    assert found["commit"] == hashes[2]
    assert (found["cause"]["group"], found["cause"]["source"]) == ("seal", {"file": "bench/pipeline.py", "line": 6})
