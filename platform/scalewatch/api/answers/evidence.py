"""Reading what is known of a version beside its fit."""

from collections.abc import Sequence

from scalewatch.analysis.history.lineage import Lineage
from scalewatch.analysis.sizing.evidence import Evidence, typical_seconds
from scalewatch.analysis.trace.analysed_trial import AnalysedTrial
from scalewatch.analysis.trace.best_case import BestCase, is_cut_by_count, source_count
from scalewatch.domain.answers.fit import VersionFit
from scalewatch.domain.measured.verification import Verification
from scalewatch.store.connection.store import Transaction
from scalewatch.store.measurements.traced_trials import kept_task_counts, traced_trial, typical_trials
from scalewatch.store.measurements.verifications import failed_workers, verifications_of


def evidence_of(
    transaction: Transaction, fit: VersionFit, size: float | None, of_series: Sequence[VersionFit], lineage: Lineage
) -> Evidence:
    """For an answer at that size. `of_series` are the fits of all versions in the fit's series."""
    by_label = {other.version: other for other in of_series}
    verifications = current_verifications(transaction, fit, size)
    return Evidence(
        earlier=[by_label[label] for label in lineage.line_to(fit.version, by_label)[:-1]],
        best_case=_best_case(transaction, fit, verifications) if size == fit.series.size else None,
        verifications=verifications,
        failed_workers=failed_workers(transaction, fit.sweeps),
    )


def current_verifications(transaction: Transaction, fit: VersionFit, size: float | None) -> list[Verification]:
    """Those from before the fit's sweeps were of an earlier push, or came before a confirmed change."""
    all_sizes = verifications_of(transaction, fit.series, fit.version, after=min(fit.sweeps, default=0))
    return [verification for verification in all_sizes if verification.size == size]


def _best_case(transaction: Transaction, fit: VersionFit, verifications: Sequence[Verification]) -> BestCase | None:
    """A weak-scaling graph belongs to its own count."""
    if fit.mode == "weak" or fit.metric != "time":
        return None
    trial_by_count = typical_trials(transaction, fit.sweeps)
    if not (tasks := kept_task_counts(transaction, trial_by_count.values())):
        return None
    source = AnalysedTrial.of(traced_trial(transaction, trial_by_count[source_count(tasks)]))
    return BestCase(source, typical_seconds(fit, verifications), is_cut_by_count(tasks)) if source else None
