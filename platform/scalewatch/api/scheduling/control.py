"""The run that tells code from machine: a release and its predecessor, interleaved."""

from scalewatch.api.measuring.request import RunRequest
from scalewatch.domain.answers.drift import Change, Drift
from scalewatch.domain.config.experiment import ExperimentFile
from scalewatch.runner.git.repository import Repository
from scalewatch.store.connection.store import Transaction
from scalewatch.store.measurements.sweep_facts import code_of_sweep


def control_request(
    transaction: Transaction, file: ExperimentFile, drift: Drift, change: Change, tonight: str
) -> RunRequest | None:
    """None where either can no longer be built. `tonight` is the label of the files as they are."""
    labels = [change.since, change.version]
    if file.experiment.uses_label:
        return RunRequest(file.path, versions=labels, resume=True)
    repository = Repository.holding_if_any(file.folder)
    commits = _commits_of(transaction, drift, change)
    pinned = {label: commits.get(label) or "" for label in labels if label != tonight}
    if change.since == tonight or not repository or not all(map(repository.commit_if_any, pinned.values())):
        return None
    return RunRequest(file.path, versions=labels, pinned=pinned, resume=True)


def _commits_of(transaction: Transaction, drift: Drift, change: Change) -> dict[str, str | None]:
    """Those that the labels stand for, or else those at which the two were measured.

    The latter hold the release only if the workload's files are what changed. Else the service may come from
    elsewhere, and the old commit would run the new release, and seem to clear it.
    """
    commits = {version.version: version.commit for version in drift.versions}
    old, new = (code_of_sweep(transaction, ids[-1]) for ids in (change.sweeps_before, change.sweeps_after))
    if old.digest != new.digest and old.libraries == new.libraries:
        commits[change.since] = commits[change.since] or old.clean_commit
        commits[change.version] = commits[change.version] or new.clean_commit
    return commits
