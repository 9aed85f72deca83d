"""`size --verify` and shapes, on a command that reports a simulated time without taking it."""

import re
from pathlib import Path

import pytest

import scalewatch
from tests.support.commands import sql
from tests.support.repositories import PRINTING_EXPERIMENT, Repo, printing_job

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("forking")]

# Thirty-two tasks of ten seconds.
STAIRCASE = 'echo "took $(( (32 + $1 - 1) / $1 * 10 + 2 ))"\n'


def swept(cli, job, top="", counts="[1, 2, 4, 8, 16]", *options):
    Path("job.toml").write_text(top + PRINTING_EXPERIMENT.replace("[1, 2, 8]", counts))
    Path("job.sh").write_text(job)
    cli("run", "job.toml", *options)


def runs_by_count(url="scalewatch.db"):
    query = "SELECT workers, count(*) FROM trials WHERE verifies AND kind = 'timed' GROUP BY workers"
    return {int(workers): runs for workers, runs in sql(url, query)}


def test_it_climbs_a_staircase_and_leaves_the_history_alone(cli, url, monkeypatch):
    monkeypatch.setenv("SCALEWATCH_DB", url)
    swept(cli, STAIRCASE, "", "[1, 2, 4, 8, 16]", "--version", "1.0")
    before = [cli(command, "--json").json for command in ("fits", "drift", "export", "status")]
    assert cli("size", "--deadline", 28, "--json").json[0]["workers_advised"] < 16

    done = cli("size", "--deadline", 28, "--verify", "job.toml", "--cost-per-worker-hour", 1, "--json")
    (answer,) = done.json
    assert answer["verified"] == {"workers": 16, "runs": 3, "met": 3}
    assert (answer["workers_advised"], answer["workers_proven"]) == (16, 16)
    assert "of worker time, costing" in done.err.splitlines()[0]
    runs = runs_by_count(url)
    assert (runs.pop(16), runs[15], set(runs.values())) == (3, 1, {1})
    assert [cli(command, "--json").json for command in ("fits", "drift", "export", "status")] == before
    assert cli("size", "--deadline", 28, "--json").json[0]["verified"] == answer["verified"]
    assert cli("size", "--deadline", 100, "--json").json[0]["verified"] is None

    ((sweep,),) = sql(url, "SELECT DISTINCT sweep FROM trials WHERE verifies AND workers = 16")
    cli("exclude", "--sweep", sweep, "--reason", "a lucky hour")
    assert cli("size", "--deadline", 28, "--json").json[0]["verified"] is None


def test_it_moves_down_from_cautious_advice_and_runs_the_releases_commit(cli):
    repository = Repo(".")
    repository.commit(
        {"job.toml": PRINTING_EXPERIMENT, "job.sh": printing_job(0.02, 100), ".gitignore": "*.db*"}, tag="v1"
    )
    cli("run", "job.toml", "--ref", "v1")
    Path("job.sh").write_text("false")
    database = scalewatch.connect()
    assert database.size(deadline=12.5)[0].workers_advised > 10
    assert database.size(deadline=12.5, verify="job.toml")[0].verified.workers == 10
    assert runs_by_count()[9] == 1
    assert "use 10 workers" in cli("size", "--deadline", 12.5).out


def test_at_another_size_its_runs_correct_the_forecast(cli):
    Path("job.sh").write_text('echo "took $(( $2 * $2 / $1 ))"')
    Path("job.toml").write_text("size = 10\n" + PRINTING_EXPERIMENT.replace("{workers}", "{workers} {size}"))
    cli("run", "job.toml")
    (answer,) = cli("size", "--size", 20, "--deadline", 100, "--verify", "job.toml", "--json").json
    assert (answer["size"], answer["verified"]["workers"]) == (20, 4)
    assert len(cli("fits", "--json").json) == 1


def test_it_keeps_the_budget_and_runs_nothing_for_a_hopeless_target(cli):
    swept(cli, STAIRCASE)
    assert "nothing was run" in cli("size", "--deadline", 0.1, "--verify", "job.toml").err
    assert runs_by_count() == {}
    Path("job.toml").write_text('budget = "1s"\n' + Path("job.toml").read_text())
    Path("job.sh").write_text(f"sleep 0.4\n{STAIRCASE}")
    (answer,) = cli("size", "--deadline", 45, "--verify", "job.toml", "--json").json
    assert (answer["verified"], answer["warnings"][0]["code"]) == (None, "budget-reached")


def test_an_answer_without_a_count_names_the_verification_that_missed(cli):
    swept(cli, 'echo "took $(( $1 > 4 ? 80 : 320 / $1 ))"\n', "", "[1, 2, 4]")
    done = cli("size", "--deadline", 60, "--verify", "job.toml")
    assert "no count can be expected" in done.out
    assert re.search(rf"Missed +0 of 1 run at {max(runs_by_count())} met it \(80\.0 s\)", done.out)


def test_a_failure_ends_the_search(cli):
    swept(cli, STAIRCASE, "", "[1, 2, 4]")
    Path("job.sh").write_text("false")
    assert "The verification on 4 workers failed" in cli("size", "--deadline", 90, "--verify", "job.toml", status=3).err
    assert runs_by_count() == {4: 1}


@pytest.mark.parametrize(
    ("options", "message"),
    [((), "needs a target"), (("other", "--deadline", 1), "not 'other'"), (("--deadline", 1), "no advice to verify")],
)
def test_what_cannot_be_verified_is_refused(cli, options, message):
    Path("job.toml").write_text(PRINTING_EXPERIMENT)
    assert message in cli("size", *options, "--verify", "job.toml", status=2).err
    assert not Path("scalewatch.db").exists()


def test_each_shape_is_a_series_with_its_price_and_the_cheapest_is_verified(cli):
    Path("job.toml").write_text(
        'environment = "lab"\n'
        + PRINTING_EXPERIMENT
        + "[cluster]\nthreads = [1, 2]\n[production]\ncost_per_worker_hour = [7.2, 3.6]\n"
    )
    Path("job.sh").write_text(printing_job(0.05))
    assert len(cli("run", "job.toml", "--dry-run", "--json").json) == 2
    fits = cli("run", "job.toml", "--json").json
    assert [fit["series"]["environment"] for fit in fits] == ["lab, 1 thread per worker", "lab, 2 threads per worker"]
    cheapest, other = scalewatch.connect().size(deadline=11, verify="job.toml")
    assert (cheapest.series.environment, cheapest.rank, other.rank) == ("lab, 2 threads per worker", 1, 2)
    assert (cheapest.costs[0].per_run.value, other.costs[0].per_run.value) == pytest.approx((0.01, 0.02))
    assert (cheapest.verified.workers, other.verified) == (1, None)


@pytest.mark.parametrize(
    "keys",
    [
        "cluster.threads = []",
        "cluster.threads = [2, 2]",
        'cluster.threads = [1, "a"]',
        "cluster.threads = [1, 2]\nproduction.cost_per_worker_hour = [1.0]",
        "production.cost_per_worker_hour = [1.0]",
        'cluster = { threads = [1, 2], address = "tcp://127.0.0.1:1" }',
    ],
)
def test_bad_shapes_are_refused(cli, keys):
    Path("job.toml").write_text(f"{keys}\n{PRINTING_EXPERIMENT}")
    assert "threads" in cli("run", "job.toml", status=2).err
