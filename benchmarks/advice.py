"""Sizing advice on real workers: how often later runs meet the deadline, as advised and once verified."""

import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path

import scalewatch
from benchmarks.figure import Figure

HERE = Path(__file__).parent
WAITING = HERE / "waiting_workloads.py"
WORKLOADS = {
    "smooth": WAITING,
    "staircase": WAITING,
    "uneven_stages": WAITING,
    "locked": WAITING,
    "heavy_users": HERE / "studies" / "workloads.py",
}
EXPERIMENT = """service = "{name}"
size = 48
workers = [1, 2, 3, 4, 6]
[workload]
function = "{file}:{name}"
"""
# As shares of the time at the largest count that was swept, so that they are chosen without a look at the answer.
DEADLINES = (1.3, 0.9, 0.75)
LATER_RUNS = 8


@dataclass(frozen=True)
class Case:
    deadline: float
    by_estimate: int | None
    advised: int | None
    verified: int | None


def cases_and_later_runs(folder, name):
    shutil.copy(WORKLOADS[name], folder)
    file = folder / f"{name}.toml"
    file.write_text(EXPERIMENT.format(name=name, file=WORKLOADS[name].name))
    swept = folder / "swept.db"
    (fit,) = scalewatch.connect(swept).run(file)
    cases = []
    for share in DEADLINES:
        deadline = share * fit.points[-1].typical.value
        # Each verification starts from the sweep alone.
        database = scalewatch.connect(shutil.copy(swept, folder / f"{share}.db"))
        (advice,), (verified,) = database.size(deadline=deadline), database.size(deadline=deadline, verify=file)
        cases.append(
            Case(deadline, advice.workers, advice.workers_advised, verified.verified and verified.verified.workers)
        )
    counts = sorted({count for case in cases for count in (case.by_estimate, case.advised, case.verified) if count})
    (later,) = scalewatch.connect(folder / "later.db").run(file, workers=counts, repeats=LATER_RUNS)
    return cases, {point.workers: point.values for point in later.points}


def met(cases, runs, kind):
    return [run <= case.deadline for case in cases if (count := getattr(case, kind)) for run in runs[count]]


def measure():
    totals = {"by_estimate": [], "advised": [], "verified": []}
    for name in WORKLOADS:
        with tempfile.TemporaryDirectory() as folder:
            cases, runs = cases_and_later_runs(Path(folder), name)
        texts = {}
        for kind, total in totals.items():
            total += (own := met(cases, runs, kind))
            counts = ", ".join(str(getattr(case, kind) or "none") for case in cases)
            texts[kind] = f"{counts} workers, met in {sum(own)} of {len(own)} runs"
        yield Figure(
            f"Advice for `{name}` at three deadlines",
            f"at 90%: {texts['advised']}; verified: {texts['verified']}",
            f"by the estimate: {texts['by_estimate']}",
        )

    def share(kind):
        return f"{sum(totals[kind]) / len(totals[kind]):.1%} of {len(totals[kind])} runs"

    for kind, what, least in (("advised", "Advice at 90%", 0.85), ("verified", "Verified advice", 0.95)):
        is_met = sum(totals[kind]) >= least * len(totals[kind])
        baseline = f"by the estimate: {share('by_estimate')}"
        yield Figure(f"{what}, all five workloads", f"met in {share(kind)}", baseline, f"≥ {least:.0%}", is_met)
