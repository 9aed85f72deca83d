import pytest

from scalewatch.analysis.sizing.cluster_facts import cluster_facts
from scalewatch.domain.answers.sizing import ClusterFacts, MemoryFootprint
from scalewatch.domain.measured.trial import TrialKind
from scalewatch.domain.measured.trial_resources import TrialResources

USUAL = {
    "series_id": "small",
    "size": 10,
    "kind": TrialKind.TIMED,
    "position": 1,
    "workers": 2,
    "wall_seconds": 5.0,
    "compute_seconds": 100.0,
    "spill_seconds": 0.0,
    "peak_memory_bytes": 100,
    "host_cpu_share": 0.5,
    "foreign_cpu_share": None,
    "cluster": "local",
    "worker_memory_bytes": 1000,
    "startup_seconds": 2.0,
}


def trial(**fields):
    return TrialResources(**{**USUAL, **fields})


def warm_up(**fields):
    return trial(kind=TrialKind.WARM_UP, **fields)


def of_larger_size(**fields):
    return trial(series_id="large", size=20, **fields)


def facts_of(*trials):
    return cluster_facts(trials, "small")


def test_a_series_without_trials_of_its_own_has_no_facts():
    assert facts_of() == facts_of(of_larger_size()) == ClusterFacts()


def test_the_start_up_is_the_median_of_those_that_the_series_measured():
    trials = [trial(startup_seconds=seconds) for seconds in (1, 2, 30, None)]
    assert facts_of(*trials, of_larger_size(startup_seconds=99)).startup_seconds == 2
    assert facts_of(trial(startup_seconds=None)).startup_seconds is None


def test_only_first_warm_ups_are_first_runs():
    first_runs = [warm_up(wall_seconds=seconds) for seconds in (8, 9, 40)]
    later_runs = [warm_up(position=2, wall_seconds=6), trial(wall_seconds=5)]
    assert facts_of(*first_runs, *later_runs).first_run_seconds == 9
    assert facts_of(*later_runs).first_run_seconds is None


def test_the_memory_limit_is_that_of_the_newest_trial_of_the_series():
    facts = facts_of(trial(), trial(worker_memory_bytes=500), of_larger_size(worker_memory_bytes=9000))
    assert facts.worker_memory_bytes == 500


def test_footprints_are_medians_of_timed_trials_at_every_count_and_size():
    facts = facts_of(
        *(trial(peak_memory_bytes=peak) for peak in (100, 110, 900, None)),
        warm_up(peak_memory_bytes=5000),
        trial(workers=4, peak_memory_bytes=60),
        of_larger_size(peak_memory_bytes=200),
    )
    assert facts.footprints == (
        MemoryFootprint(workers=2, size=10, peak_bytes=110, spilled=False),
        MemoryFootprint(workers=4, size=10, peak_bytes=60, spilled=False),
        MemoryFootprint(workers=2, size=20, peak_bytes=200, spilled=False),
    )


@pytest.mark.parametrize(
    ("spill_seconds", "spilled"), [([5], False), ([5.1], True), ([50, 0], False), ([50, 50, 0], True)]
)
def test_a_count_spilled_where_most_trials_spent_over_a_twentieth_on_it(spill_seconds, spilled):
    (footprint,) = facts_of(*(trial(spill_seconds=seconds) for seconds in spill_seconds)).footprints
    assert footprint.spilled is spilled


def test_host_shares_are_those_of_timed_trials_on_a_local_cluster_without_other_processes():
    facts = facts_of(
        *(trial(host_cpu_share=share) for share in (0.2, 0.3, 0.9, None)),
        warm_up(host_cpu_share=1.0),
        of_larger_size(host_cpu_share=1.0),
        trial(workers=4, host_cpu_share=0.75, foreign_cpu_share=0.25),
        trial(workers=8, cluster="running"),
    )
    assert facts.host_shares == {2: 0.3, 4: 0.5}
