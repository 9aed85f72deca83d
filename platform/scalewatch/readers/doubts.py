"""Questions for a file whose numbers disagree with its names."""

import numpy as np

from scalewatch.domain.words import plural
from scalewatch.readers.collector import Collector, Readings
from scalewatch.readers.draft import Standing, SweepDraft

# With fewer counts, a curve has no shape to disagree with.
_LEAST_COUNTS = 3
# A curve gains from its workers where some count is better than the smallest by this factor.
_LEAST_GAIN = 1.15


def check_curves(collector: Collector, is_table: bool) -> None:
    """Where any curve of a file gains from its workers, its names hold for the others too."""
    options = collector.options
    curves = [draft for draft in collector.drafts if len(set(draft.workers)) >= _LEAST_COUNTS]
    if not curves or any(draft.standing == Standing.CERTAIN or draft.mode or _gains(draft) for draft in curves):
        return
    first = curves[0]
    nouns, is_plain = plural(first.noun), first.standing == Standing.PLAIN
    if first.metric == "time" and not options.mode:
        readings: Readings = {
            "the work grows with them (weak scaling)": ["--mode", "weak"],
            "it is the mean latency of a load test": ["--metric", "latency"],
            **({"it is a throughput": ["--metric", "throughput"]} if is_table else {}),
            "the same job is really no faster": ["--mode", "strong"],
        }
        collector.doubt(f"the time does not fall with more {nouns}.", readings, is_plain)
    # A load test often starts at saturation.
    elif first.metric == "throughput" and min(first.workers) == 1 and not (options.metric or options.per_worker):
        readings = {
            f"it is that of each {first.noun}": ["--per-worker"],
            "it is a time": ["--metric", "time"],
            "it really is the total": ["--metric", "throughput"],
        }
        collector.doubt(f"the throughput does not rise with more {nouns}.", readings, is_plain)


def _gains(draft: SweepDraft) -> bool:
    _, count_of_trial = np.unique(draft.workers, return_inverse=True)
    typical = np.exp(np.bincount(count_of_trial, np.log(draft.values)) / np.bincount(count_of_trial))
    gain = typical.max() / typical[0] if draft.metric == "throughput" else typical[0] / typical.min()
    return bool(gain >= _LEAST_GAIN)
