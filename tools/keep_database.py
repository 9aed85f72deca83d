"""Keeps a small database of today's format on both back ends, with what today's commands say of it.

Run it once a new format is final: python -m tools.keep_database
To keep a further one of the same format, give it a name: python -m tools.keep_database NAME

Every table must get a row, so a new table needs a step in `fill`. All the work measured is simulated.
"""

import getpass
import json
import math
import re
import shlex
import signal
import socket
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from scalewatch import connect
from tests.support import records
from tests.support.commands import COMMAND, eventually, processes_in, scalewatch, sql
from tests.support.postgres import Postgres
from tests.support.repositories import PRINTING_EXPERIMENT, Repo, printing_job
from tests.support.spark_logs import two_stages
from tests.support.unattended import receiver

ROOT = Path(__file__).resolve().parents[1]
KEPT = ROOT / "tests" / "release" / "kept"
READING_COMMANDS = (
    "fits",
    "drift",
    "compare",
    "compare 'simulated é' --new pr-7",
    "size --at 16",
    "explain",
    "explain simulated-tasks --version 1.0",
    "whatif group simulated-tasks merge --speedup 2",
    "export",
    "status",
    "list",
    "list simulated-tasks",
)
# No command shows what these read.
READING_METHODS = ("rooflines", "offloads")

DEFAULTS = """environment = "simulated"
owner = "nobody"
version = "1.1"
workers = [1, 2]
repeats = 2
"""
TASKS = """service = "simulated-tasks"
size = 4
[workload]
function = "scalewatch_experiments.starter:run"
params = { seconds_per_item = 0.02 }
flops = "1e9 * size"
bytes = "1e11 * size"
[production]
cost_per_worker_hour = 0.2
[schedule]
cron = "0 2 * * *"
"""
FAILING = """service = "simulated-failure"
workload.command = "false {workers}"
[schedule]
cron = "0 3 * * *"
alerts = ["${WORKING_HOOK}", "${BROKEN_HOOK}"]
"""
OFFLOADED = """service = "simulated-gpu"
workload.function = "offloaded.py:run"
"""
OFFLOADED_CODE = """import time
def solve(size, xp):
    data = xp.asarray([1.0, 2.0])
    xp.kernel(size / 10_000) if xp.__name__ == "cupy" else time.sleep(size / 1000)
    return data.sum()
def run(trial):
    return trial.client.submit(solve, trial.size, trial.xp)
"""
STALLING = """service = "simulated-stall"
workload.command = "sh stall.sh {workers}"
workload.metric = { kind = "throughput", unit = "rows/s", pattern = "(.+)" }
"""
STALLING_CODE = """echo >> calls
test $(wc -l < calls) -gt 3 && touch stalled && sleep 60
echo $((100 * $1))
"""
FILES = {
    "defaults.toml": DEFAULTS,
    "nightly/defaults.toml": DEFAULTS,
    "nightly/tasks.toml": TASKS,
    "nightly/failing.toml": FAILING,
    "nightly/invalid.toml": "service = ",
    "offloaded.toml": OFFLOADED,
    "offloaded.py": OFFLOADED_CODE,
    "stalling.toml": STALLING,
    "stall.sh": STALLING_CODE,
}
SIMULATED_GPU = {"PYTHONPATH": str(ROOT / "tests" / "support" / "simulated_gpu"), "CUDA_VISIBLE_DEVICES": "0"}
SIMULATED_HOST = {
    "cpu": "Simulated CPU",
    "cores": 8,
    "memory_bytes": 16 * 10**9,
    "worker_memory_bytes": 2 * 10**9,
    "system": "Simulated system",
}
FAR_FUTURE = "'2200-01-01 00:00:00.000000'"


def fill(folder: Path, url: str) -> None:
    (folder / "nightly").mkdir(parents=True)
    for name, text in FILES.items():
        (folder / name).write_text(text)
    _import_and_mark(folder, url)
    _measure_and_prune(folder, url)
    _bisect(folder, url)
    _run_schedule(folder, url)
    scalewatch("roofline", folder / "nightly/tasks.toml", "--db", url)
    scalewatch("offload", folder / "offloaded.toml", "--size", 10, "--size", 200, "--db", url, **SIMULATED_GPU)
    _stop_midway(folder, url, "1.0", signal.SIGTERM)
    # Last, as the next writer would clear away the lease that this leaves.
    _stop_midway(folder, url, "1.1", signal.SIGKILL)


def _import_and_mark(folder: Path, url: str) -> None:
    service, releases = "simulated é", []
    for number, alpha in enumerate((0.05, 0.05, 0.15)):
        labels = {"service": service, "version": f"1.{number}", "released": f"2026-0{number + 1}-01"}
        releases += records.rows(labels, alpha=alpha, seed=number)
    candidate = records.rows({"service": service, "version": "pr-7"}, alpha=0.3, seed=3)
    scalewatch("import", records.table(releases, folder / "releases.csv"), "--db", url)
    scalewatch("import", records.table(candidate, folder / "candidate.csv"), "--candidate", "--db", url)
    scalewatch("import", two_stages().write(folder / "simulated-spark"), "--db", url)
    load_test = folder / "simulated-load.csv"
    load_test.write_text("connections,req/s,p99 (ms)\n1,100,12\n2,190,13\n4,340,17\n8,560,25\n")
    scalewatch("import", load_test, "--db", url)
    scalewatch("mute", service, "--reason", "flaky", "--db", url)
    scalewatch("mute", service, "--undo", "--reason", "mended", "--db", url)
    scalewatch("exclude", service, "--version", "1.0", "--reason", "a noisy host", "--db", url)
    scalewatch("accept", service, "--version", "1.2", "--reason", "planned", "--db", url)
    scalewatch("rename", "simulated-load", "simulated-clients", "--db", url)
    price = ("--workers", 8, "--cost-per-worker-hour", 0.2, "--currency", "EUR", "--runs-per-month", 30)
    scalewatch("set", service, "--owner", "nobody", *price, "--db", url)


def _measure_and_prune(folder: Path, url: str) -> None:
    scalewatch("run", folder / "nightly/tasks.toml", "--version", "1.0", "--db", url)
    scalewatch("db", "prune", "--older-than", "0s", "--db", url)


def _bisect(folder: Path, url: str) -> None:
    """Leaves two tagged releases, verifications, the visits between the tags, and the search's last two candidates."""
    repository = Repo(folder / "repository")
    experiment = 'environment = "simulated"\n' + PRINTING_EXPERIMENT.replace("svc", "simulated-commits")
    repository.commit({"job.toml": experiment, "job.sh": printing_job(0.05)}, tag="v1")
    repository.commit({"job.sh": "false"})
    repository.commit({"job.sh": printing_job(0.05, seconds=12)})
    repository.commit({"job.sh": printing_job(0.2, seconds=12)}, tag="v2")
    scalewatch("run", repository.folder / "job.toml", "--ref", "v1", "--ref", "v2", "--db", url)
    scalewatch("size", "--deadline", 5, "--verify", repository.folder / "job.toml", "--db", url)
    scalewatch("bisect", repository.folder / "job.toml", "--good", "v1", "--bad", "v2", "--db", url)


def _run_schedule(folder: Path, url: str) -> None:
    """Leaves a complete slot and a failed one, whose alert is delivered to one address and waits for another."""
    with receiver() as (working, _), receiver(*[500] * 100) as (broken, _):
        hooks = {"WORKING_HOOK": working, "BROKEN_HOOK": broken}
        scalewatch("schedule", folder / "nightly", "--once", "--db", url, status=3, **hooks)


def _stop_midway(folder: Path, url: str, version: str, stop: signal.Signals) -> None:
    command = [*COMMAND, "run", folder / "stalling.toml", "--version", version, "--db", url]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            eventually((folder / "stalled").exists)
        finally:
            process.send_signal(stop)
    eventually(lambda: not processes_in(folder))
    (folder / "stalled").unlink()
    (folder / "calls").unlink()


def disguise_machine(url: str) -> None:
    """Puts a simulated machine in the place of the one that runs this."""
    sql(url, """UPDATE trial SET hosts = '["simulated-host"]' WHERE hosts IS NOT NULL""")
    sql(url, "UPDATE mark SET marked_by = 'simulated-user'")
    sql(
        url,
        "UPDATE drift SET record = replace(record, :user, :simulated)",
        user=f'"marked_by":"{getpass.getuser()}"',
        simulated='"marked_by":"simulated-user"',
    )
    sql(url, "UPDATE lease SET system = 'simulated-host', resource = 'simulated', pid = 1000, born = 1")
    for sweep in sql(url, "SELECT id, CAST(hardware AS text), CAST(libraries AS text) FROM sweep"):
        sweep_id, hardware, libraries = sweep
        if hardware:
            simulated = json.dumps(json.loads(hardware) | SIMULATED_HOST)
            dask_only = json.dumps({name: json.loads(libraries)[name] for name in ("dask", "distributed")})
            update = "UPDATE sweep SET hardware = :hardware, libraries = :libraries WHERE id = :id"
            sql(url, update, hardware=simulated, libraries=dask_only, id=sweep_id)
    for roofline_id, record in sql(url, "SELECT id, record FROM roofline"):
        simulated = json.dumps(json.loads(record, object_hook=_disguised_roofline_part), separators=(",", ":"))
        sql(url, "UPDATE roofline SET record = :record WHERE id = :id", record=simulated, id=roofline_id)


def _disguised_roofline_part(part: dict) -> dict:
    """Of a measured rate, only the order of magnitude stays."""
    if part.keys() == {"value", "low", "high"}:
        magnitude = 10.0 ** round(math.log10(part["value"]))
        return {"value": magnitude, "low": magnitude / 2, "high": magnitude * 2}
    if part.get("unit") == "host":
        return part | {"name": f"host of {SIMULATED_HOST['cores']} cores"}
    if "workers_per_host" in part:
        return part | {"workers_per_host": SIMULATED_HOST["cores"]}
    if "warnings" in part:
        return part | {"warnings": [warning for warning in part["warnings"] if warning["code"] != "foreign-load"]}
    return part


def stop_ageing(url: str) -> None:
    """No lease runs out, no experiment gets overdue and no alert is given up, so `status` says the same in any year."""
    sql(url, f"UPDATE lease SET expires_at = {FAR_FUTURE}")
    sql(url, f"UPDATE schedule_entry SET listed_at = {FAR_FUTURE}")
    sql(url, f"UPDATE schedule_alert SET raised_at = {FAR_FUTURE}, next_at = {FAR_FUTURE} WHERE sent_at IS NULL")


def answer(question: str, url: str, run_command=scalewatch) -> object:
    """The JSON that a reading command or method gives."""
    if question in READING_METHODS:
        return json.loads(getattr(connect(url), question)().to_json())
    # A kept database has a failed experiment, which is trouble to `status`.
    exit_status = 1 if question == "status" else 0
    return run_command(*shlex.split(question), "--db", url, "--json", status=exit_status).json


def dump_sqlite(path: str) -> str:
    with closing(sqlite3.connect(path)) as connection:
        return "\n".join(connection.iterdump())


def dump_postgresql(server: Postgres, url: str) -> str:
    lines = subprocess.check_output([server.programs / "pg_dump", "--no-owner", url], text=True).splitlines()
    return "\n".join(line for line in lines if line and not line.startswith(("--", "\\restrict", "\\unrestrict")))


def empty_tables(dump: str) -> set[str]:
    """Of a dump of either back end."""
    created = re.findall(r'(?m)^CREATE TABLE (?:public\.)?"?(\w+)', dump)
    inserted = re.findall(r'(?m)^INSERT INTO "(\w+)"', dump)
    copied = re.findall(r'(?m)^COPY public\."?(\w+).*\n(?!\\\.$)', dump)
    return set(created) - {*inserted, *copied}


def keep(target: Path, dump: str, answers: str) -> None:
    """Writes the target's `.sql` and `.json`, unless they are unfit to keep."""
    if empty := empty_tables(dump):
        sys.exit(f"Nothing was kept, as these tables have no row: {', '.join(sorted(empty))}. Extend `fill`.")
    for detail in (socket.gethostname(), str(ROOT), sys.prefix):
        if re.search(rf"(?<![\w-]){re.escape(detail)}(?![\w-])", dump + answers):
            sys.exit(f"Nothing was kept, as it names this machine's {detail!r}. Extend `disguise_machine`.")
    for suffix, text in (("sql", dump), ("json", answers)):
        # A kept database is never made again.
        with Path(f"{target}.{suffix}").open("x", encoding="utf-8") as file:
            file.write(text + "\n")


def main(name: list[str]) -> None:
    with tempfile.TemporaryDirectory() as temporary, Postgres() as server:
        for back_end, url in (("sqlite", f"{temporary}/kept.db"), ("postgresql", server.new_database())):
            folder = Path(temporary, back_end)
            fill(folder, url)
            disguise_machine(url)
            stop_ageing(url)
            answers = {question: answer(question, url) for question in (*READING_COMMANDS, *READING_METHODS)}
            dump = dump_sqlite(url) if back_end == "sqlite" else dump_postgresql(server, url)
            ((format,),) = sql(url, "SELECT version_num FROM alembic_version")
            target = KEPT / ".".join([format, *name, back_end])
            keep(target, dump.replace(str(folder), "folder"), json.dumps(answers).replace(str(folder), "folder"))


if __name__ == "__main__":
    main(sys.argv[1:])
