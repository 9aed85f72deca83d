"""Tables whose sizes grow with the worker count."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from scalewatch.readers.collector import Collector
from scalewatch.readers.draft import SweepDraft

# Sizes per worker that agree to this many significant digits are the same.
_SIZE_DIGITS = 4


def join_growing_sizes(collector: Collector) -> None:
    """Sizes that grow with the count are the totals of weak scaling, whose series go by the size per worker."""
    for family in _differing_only_in_size(collector.drafts):
        sizes_per_worker = {
            _size_per_worker(draft, workers) for draft in family for workers in {*draft.workers, *draft.failed_workers}
        }
        grows_with_workers = len(sizes_per_worker) < len(family)
        if not grows_with_workers:
            continue
        if (collector.options.mode or family[0].mode) != "weak":
            # Among production runs, a few may have the same size per worker by chance.
            if collector.options.mode or len(sizes_per_worker) > len(family) / 2:
                continue
            readings = {
                "it is weak scaling": ["--mode", "weak"],
                "they are runs of a job that grew": ["--mode", "strong"],
            }
            raise collector.ask("the size grows in step with the workers.", readings)
        _regroup(family, sizes_per_worker, collector)


def _differing_only_in_size(drafts: Sequence[SweepDraft]) -> list[list[SweepDraft]]:
    families: dict[str, list[SweepDraft]] = defaultdict(list)
    for draft in drafts:
        if draft.has_trials and draft.size:
            families[repr((draft.labels, draft.params, draft.name))].append(draft)
    return list(families.values())


def _regroup(family: Sequence[SweepDraft], sizes_per_worker: Collection[float], collector: Collector) -> None:
    """Replace the family's sweeps by one for each size per worker."""
    joined = {size: collector.begin(family[0].empty_at_size(size)) for size in sorted(sizes_per_worker)}
    for draft in family:
        for trial, (workers, value, round) in enumerate(zip(draft.workers, draft.values, draft.rounds, strict=True)):
            sweep = joined[_size_per_worker(draft, workers)]
            collector.add(sweep, "", workers, value, round)
            for name, column in draft.extras.items():
                sweep.add_extra(name, column[trial])
        for workers in draft.failed_workers:
            collector.add_failure(joined[_size_per_worker(draft, workers)], workers)
        # The collector leaves out a sweep without trials.
        del draft.values[:], draft.failed_workers[:]


def _size_per_worker(draft: SweepDraft, workers: float) -> float:
    return float(f"{(draft.size or 0) / workers:.{_SIZE_DIGITS}g}")
